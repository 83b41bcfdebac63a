"""Practice in the terminal, and its history."""
