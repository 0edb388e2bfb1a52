"""Published building footprints."""
