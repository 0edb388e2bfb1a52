"""Reads QGIS layers into arrays."""
