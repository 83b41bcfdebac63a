"""Write a bank as one file for Moodle, for Canvas, or for practice in a browser."""
