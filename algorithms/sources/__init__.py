"""Published data as layers: OpenStreetMap, footprints, census tables and activity tables."""
