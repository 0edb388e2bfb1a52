"""Who is where at each hour."""
