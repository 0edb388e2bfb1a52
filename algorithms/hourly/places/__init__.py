"""How many people each place can take, and when it is open."""
