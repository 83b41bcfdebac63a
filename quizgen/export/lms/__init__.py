"""What Moodle and Canvas have in common."""
