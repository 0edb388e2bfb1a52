"""What every method shares: layers as arrays, the journal, errors, limits, and numbers as text."""
