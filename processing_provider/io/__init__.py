"""Moves data between QGIS layers and arrays."""
