"""People in areas."""
