"""A problem and its solution as terminal text."""

from collections.abc import Iterator

from quizgen.model.problem import Grid, Part, Problem
from quizgen.render.terminal.writer import TextWriter


def _with_label(label: str, text: str, instruction: str) -> str:
    first, gap, rest = text.partition("\n\n")
    return f"**({label})** {first} *({instruction})*{gap}{rest}"


def part_text(problem: Problem, part: Part, writer: TextWriter) -> str:
    text = writer.block(_with_label(part.label, part.prompt, part.instruction), problem.figures)
    return f"{text}\n{writer.options(part.choices, problem.figures)}" if part.choices else text


def grid_text(problem: Problem, grid: Grid, writer: TextWriter) -> str:
    return f"{writer.inline(grid.prompt, problem.figures)}\n\n{writer.grid(grid)}"


def _pieces(problem: Problem, writer: TextWriter) -> Iterator[str]:
    yield writer.block(problem.question, problem.figures)
    for block in problem.blocks():
        yield (grid_text(problem, block, writer) if isinstance(block, Grid) else part_text(problem, block, writer))


def question_text(problem: Problem, writer: TextWriter) -> str:
    """What a student's copy shows."""
    return "\n\n".join(_pieces(problem, writer))


def solution_text(problem: Problem, writer: TextWriter) -> str:
    return writer.block(problem.solution, problem.figures)
