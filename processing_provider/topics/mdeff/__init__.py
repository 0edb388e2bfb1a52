"""The inputs of MDEFF."""
