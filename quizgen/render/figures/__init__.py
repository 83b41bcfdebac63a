"""Figures, drawn for each output."""
