"""The report on a student's progress."""
