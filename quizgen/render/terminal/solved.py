"""A solved problem as terminal text."""

from quizgen.model.problem import Problem
from quizgen.render.solved import summary
from quizgen.render.terminal.problems import solution_text
from quizgen.render.terminal.writer import TextWriter


def solved_text(problem: Problem, writer: TextWriter, working: bool = True) -> str:
    """What was given and the answers, then the `working`."""
    answers = writer.block(summary(problem)) + "\n"
    return f"{answers}\n{solution_text(problem, writer)}" if working else answers
