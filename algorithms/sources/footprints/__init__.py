"""Published building footprints, read within an extent."""
