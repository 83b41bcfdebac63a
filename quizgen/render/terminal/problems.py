"""A problem and its solution as terminal text."""

from quizgen.model.problem import Grid, Part, Problem
from quizgen.render.page import Box, BoxTable, box_of, question_of
from quizgen.render.terminal.writer import TextWriter


def _box_text(problem: Problem, box: Box, writer: TextWriter) -> str:
    first, gap, rest = box.prompt.partition("\n\n")
    text = writer.block(f"**({box.label})** {first} *({box.instruction})*{gap}{rest}", problem.figures)
    return f"{text}\n{writer.options(box.choices, problem.figures)}" if box.choices else text


def part_text(problem: Problem, part: Part, writer: TextWriter) -> str:
    """One part, as the drill asks it."""
    return _box_text(problem, box_of(part), writer)


def grid_text(problem: Problem, grid: Grid, writer: TextWriter) -> str:
    return f"{writer.inline(grid.prompt, problem.figures)}\n\n{writer.grid(grid)}"


def question_text(problem: Problem, writer: TextWriter) -> str:
    """What a student's copy shows."""
    blocks = (
        grid_text(problem, block.grid, writer) if isinstance(block, BoxTable) else _box_text(problem, block, writer)
        for block in question_of(problem).blocks
    )
    return "\n\n".join([writer.block(problem.question, problem.figures), *blocks])


def solution_text(problem: Problem, writer: TextWriter) -> str:
    return writer.block(problem.solution, problem.figures)
