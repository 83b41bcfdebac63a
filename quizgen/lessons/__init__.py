"""Lessons and the glossary: read their files, draw them, and print them as a study guide."""
