"""Solve a problem that the user brings: counts, rates, a likelihood ratio, or labels and scores."""

from quizgen.model.subject import load_subject

# The tables of metrics fill as the subject's modules load.
load_subject("classification")

# ruff: noqa: E402
from quizgen.subjects.classification.solve.counts import solve_counts
from quizgen.subjects.classification.solve.likelihood import solve_post_test, solve_test
from quizgen.subjects.classification.solve.rates import solve_rates, solve_totals
from quizgen.subjects.classification.solve.scores import solve_score_lists, solve_scores

__all__ = [
    "solve_counts",
    "solve_post_test",
    "solve_rates",
    "solve_score_lists",
    "solve_scores",
    "solve_test",
    "solve_totals",
]
