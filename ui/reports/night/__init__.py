"""What is said of the census and the night estimate."""
