"""Solve a problem that the user brings: four counts, three rates, or a file of labels and scores."""

from quizgen.solve.counts import solve_counts
from quizgen.solve.rates import solve_rates
from quizgen.solve.report import write_report
from quizgen.solve.scores import solve_scores

__all__ = ["solve_counts", "solve_rates", "solve_scores", "write_report"]
