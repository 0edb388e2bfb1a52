"""Which fields of a buildings layer are read, and the numbers in them."""
