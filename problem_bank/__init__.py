"""The built-in problems, a folder for each topic."""
