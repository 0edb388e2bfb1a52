"""The daily curves of an activity grid, and what its signal measures."""
