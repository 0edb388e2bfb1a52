"""What the user knows better than the model, and what is planned."""
