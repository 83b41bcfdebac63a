"""See quizgen.render.report."""

from quizgen.render.report import report_path, summary

__all__ = ["report_path", "summary"]
