"""OpenStreetMap, from a file or from an Overpass server."""
