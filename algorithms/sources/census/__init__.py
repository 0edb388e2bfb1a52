"""Census zones from what a statistics office publishes."""
