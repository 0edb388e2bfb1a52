"""Reference counts."""
