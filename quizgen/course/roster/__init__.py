"""Read a class list."""
