"""The census zones, their buildings, and where each of their people goes."""
