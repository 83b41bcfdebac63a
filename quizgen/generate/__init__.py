"""Seeds, draws, constraints and distinct variants."""

from quizgen.generate.papers import make_papers
from quizgen.generate.variants import Dealer, draw_problem, draw_variants

__all__ = ["Dealer", "draw_problem", "draw_variants", "make_papers"]
