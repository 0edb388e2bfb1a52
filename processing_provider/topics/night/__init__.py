"""Residents at night."""
