"""A problem as Markdown for a lesson: asked, worked in full, or worked up to its last parts."""

from collections.abc import Iterable, Sequence

from quizgen.model.lesson import Example
from quizgen.model.problem import Grid, Part, Problem
from quizgen.text.markup import paragraphs, table


def _labels(block: Grid | Part) -> list[str]:
    return list(block.boxes) if isinstance(block, Grid) else [block.label]


def _prompt(block: Grid | Part, note: str = "") -> str:
    """The labels and what is asked, then any options."""
    first, *more = _labels(block)
    label = f"({first})–({more[-1]})" if more else f"({first})"
    opening, _, rest = block.prompt.partition("\n\n")
    choices = block.choices if isinstance(block, Part) else ()
    options = "\n".join(f"- **{choice.letter}.** {' '.join(choice.text.split())}" for choice in choices)
    return paragraphs(f"**{label}** {opening} {note}".rstrip(), rest, options)


def _cells(grid: Grid, contents: Iterable[str]) -> str:
    rows = [list(row) for row in grid.rows]
    for (row, column), content in zip(grid.boxes.values(), contents, strict=True):
        rows[row][column] = content
    return table(rows, "lc")


def _asked(block: Grid | Part) -> str:
    if isinstance(block, Grid):
        return paragraphs(_prompt(block), _cells(block, (f"({label})" for label in block.boxes)))
    return _prompt(block, f"*({block.instruction})*")


def _done(problem: Problem, block: Grid | Part) -> str:
    if isinstance(block, Part):
        # A step with no lead of its own opens with the prompt again.
        lead, _, rest = block.working.partition("\n\n")
        return paragraphs(_prompt(block), rest if lead in (block.prompt, f"{block.prompt}:") else block.working)
    parts = [problem.part(label) for label in block.boxes]
    steps = (part.working for part in parts)
    return paragraphs(_prompt(block), block.explanation, *steps, _cells(block, (part.answer for part in parts)))


def asked(problem: Problem, labels: Sequence[str]) -> str:
    """These parts, as questions."""
    return paragraphs(*(_asked(block) for block in problem.blocks() if _labels(block)[0] in labels))


def answered(problem: Problem, labels: Sequence[str]) -> str:
    """These parts, each with its working."""
    return paragraphs(*(_done(problem, block) for block in problem.blocks() if _labels(block)[0] in labels))


def as_example(problem: Problem, leave: int) -> Example:
    """The last `leave` parts are left to the student. The solution would give them away, so only steps are shown."""
    blocks = list(problem.blocks())
    if not leave:
        return Example(problem, paragraphs(problem.question, *map(_prompt, blocks), problem.solution))
    steps = (_done(problem, block) for block in blocks[:-leave])
    left = tuple(label for block in blocks[-leave:] for label in _labels(block))
    return Example(problem, paragraphs(problem.question, *steps), left)
