"""The published table, grid or raster from which census zones are made."""
