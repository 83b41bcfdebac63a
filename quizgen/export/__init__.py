"""Question banks for Moodle and Canvas, and the offline practice page."""
