"""Rosters, responses and grading."""
