"""Find, read and compile problem files."""
