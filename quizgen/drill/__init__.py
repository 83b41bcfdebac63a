"""Practice in the terminal, and the history that schedules it."""
