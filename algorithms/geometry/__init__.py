"""Overlays, neighbour searches, densities and the land that a layer covers."""
