"""A quiz for Canvas."""
