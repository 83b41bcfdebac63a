"""A question bank for Moodle."""
