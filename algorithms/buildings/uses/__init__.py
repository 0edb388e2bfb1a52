"""What use values mean, and the type that they give a building."""
