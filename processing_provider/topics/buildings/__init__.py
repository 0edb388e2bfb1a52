"""Buildings, with their floors and uses."""
