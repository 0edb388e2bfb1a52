"""Ages and groups."""
