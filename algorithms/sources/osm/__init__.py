"""OpenStreetMap extracts as input layers."""
