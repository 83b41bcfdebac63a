"""Read set files."""
