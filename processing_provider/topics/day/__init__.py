"""People by hour."""
