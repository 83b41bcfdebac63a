"""An assignment's decisions, kept in a file beside its record."""
