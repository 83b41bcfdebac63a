"""Write a bank as one file for Moodle, for Canvas, or for practice in a browser."""

from quizgen.export.exporting import TARGETS, Export, export_bank

__all__ = ["TARGETS", "Export", "export_bank"]
