"""The tables and rasters from which an activity grid is made."""
