"""A problem as Markdown for a lesson: asked, worked in full, or worked up to its last parts."""

from collections.abc import Iterable, Sequence

from quizgen.model.lesson import Example
from quizgen.model.problem import Grid, Problem
from quizgen.render.page import Box, BoxTable, question_of
from quizgen.text.markup import paragraphs, table


def _labels(block: Box | BoxTable) -> list[str]:
    return [box.label for box in block.boxes] if isinstance(block, BoxTable) else [block.label]


def _prompt(block: Box | BoxTable, note: str = "") -> str:
    """The labels and what is asked, then any options."""
    first, *more = _labels(block)
    label = f"({first})–({more[-1]})" if more else f"({first})"
    opening, _, rest = block.prompt.partition("\n\n")
    choices = block.choices if isinstance(block, Box) else ()
    options = "\n".join(f"- **{choice.letter}.** {' '.join(choice.text.split())}" for choice in choices)
    return paragraphs(f"**{label}** {opening} {note}".rstrip(), rest, options)


def _cells(grid: Grid, contents: Iterable[str]) -> str:
    rows = [list(row) for row in grid.rows]
    for (row, column), content in zip(grid.boxes.values(), contents, strict=True):
        rows[row][column] = content
    return table(rows, "lc")


def _asked(block: Box | BoxTable) -> str:
    blanks = _cells(block.grid, (f"({box.label})" for box in block.boxes)) if isinstance(block, BoxTable) else ""
    return paragraphs(_prompt(block, f"*({block.instruction})*"), blanks)


def _done(block: Box | BoxTable) -> str:
    if isinstance(block, Box):
        # A step with no lead of its own opens with the prompt again.
        lead, _, rest = block.part.working.partition("\n\n")
        return paragraphs(_prompt(block), rest if lead in (block.prompt, f"{block.prompt}:") else block.part.working)
    steps = (box.part.working for box in block.boxes)
    filled = _cells(block.grid, (box.answer for box in block.boxes))
    return paragraphs(_prompt(block), block.grid.explanation, *steps, filled)


def _blocks(problem: Problem, labels: Sequence[str]) -> list[Box | BoxTable]:
    return [block for block in question_of(problem).blocks if _labels(block)[0] in labels]


def asked(problem: Problem, labels: Sequence[str]) -> str:
    """These parts, as questions."""
    return paragraphs(*map(_asked, _blocks(problem, labels)))


def answered(problem: Problem, labels: Sequence[str]) -> str:
    """These parts, each with its working."""
    return paragraphs(*map(_done, _blocks(problem, labels)))


def as_example(problem: Problem, leave: int) -> Example:
    """The problem, worked but for its last `leave` parts. The solution would give those away, so it is left out."""
    blocks = question_of(problem).blocks
    if not leave:
        return Example(problem, paragraphs(problem.question, *map(_prompt, blocks), problem.solution))
    left = tuple(label for block in blocks[-leave:] for label in _labels(block))
    return Example(problem, paragraphs(problem.question, *map(_done, blocks[:-leave])), left)
