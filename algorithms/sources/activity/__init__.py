"""Builds the 24-hour activity grid from the tables and rasters that people really have."""
