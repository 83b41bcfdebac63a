"""Solve a problem that the user brings: four counts, three rates, or a file of labels and scores."""

from quizgen.model.subject import load_subject

# The tables of metrics fill as the subject's modules load.
load_subject("classification")

# ruff: noqa: E402
from quizgen.subjects.classification.solve.counts import solve_counts
from quizgen.subjects.classification.solve.rates import solve_rates
from quizgen.subjects.classification.solve.scores import solve_scores

__all__ = ["solve_counts", "solve_rates", "solve_scores"]
