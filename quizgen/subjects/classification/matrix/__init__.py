"""Confusion matrices and their metrics."""
