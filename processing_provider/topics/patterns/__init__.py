"""Daily patterns."""
