"""What to practice next, and when."""
