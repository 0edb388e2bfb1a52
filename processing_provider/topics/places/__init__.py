"""Jobs, schools, beds and opening hours."""
