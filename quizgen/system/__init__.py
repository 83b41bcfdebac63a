"""What quizgen asks of the computer: files, archives, cores and random streams."""
