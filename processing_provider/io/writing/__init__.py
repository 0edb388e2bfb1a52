"""Writes a run's results: all of them, or none."""
