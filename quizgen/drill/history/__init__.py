"""A student's stored answers."""
