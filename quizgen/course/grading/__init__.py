"""Match answers to students, and score them."""
