"""Pages and charts that present a run."""
