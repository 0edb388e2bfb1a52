"""Counted groups, such as people aged 75 and over."""
