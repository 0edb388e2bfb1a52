"""The household model, which says how many people a home holds."""
