"""What is said of the day."""
