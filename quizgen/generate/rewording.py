"""Put a drawn problem into a course's words. No key, value or fingerprint changes."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import replace

from quizgen.model.figure import Axis, Branch, Figure
from quizgen.model.problem import Choice, Grid, Part, Problem
from quizgen.text.conventions import Conventions

_Reword: TypeAlias = Callable[[str], str]


def _choices(part: Part, reword: _Reword) -> tuple[Choice, ...]:
    texts = [reword(choice.text) for choice in part.choices]
    # Options that are two names for one thing must still differ.
    if len(set(texts)) < len(texts):
        texts = [choice.text for choice in part.choices]
    return tuple(replace(each, text=text, say=reword(each.say)) for each, text in zip(part.choices, texts, strict=True))


def reworded_part(part: Part, reword: _Reword) -> Part:
    """The part with `reword` applied to all of its text."""
    return replace(
        part,
        prompt=reword(part.prompt),
        answer=reword(part.answer) if part.kind == "written" else part.answer,
        mistakes=tuple(replace(each, name=reword(each.name), say=reword(each.say)) for each in part.mistakes),
        reason=reword(part.reason),
        choices=_choices(part, reword),
        checklist=tuple(map(reword, part.checklist)),
        hints=tuple(map(reword, part.hints)),
        working=reword(part.working),
    )


def _grid(grid: Grid, reword: _Reword) -> Grid:
    rows = tuple(tuple(map(reword, row)) for row in grid.rows)
    return replace(grid, prompt=reword(grid.prompt), rows=rows, explanation=reword(grid.explanation))


def _axis(axis: Axis, reword: _Reword) -> Axis:
    return replace(axis, label=reword(axis.label), ticks=tuple(map(reword, axis.ticks)))


def _branch(branch: Branch, reword: _Reword) -> Branch:
    below = tuple(_branch(each, reword) for each in branch.branches)
    return replace(
        branch, heading=reword(branch.heading), caption=reword(branch.caption), link=reword(branch.link), branches=below
    )


def reworded_figure(figure: Figure, reword: _Reword) -> Figure:
    return replace(
        figure,
        alt=reword(figure.alt),
        title=reword(figure.title),
        panels=tuple(reworded_figure(panel, reword) for panel in figure.panels),
        x=_axis(figure.x, reword),
        y=_axis(figure.y, reword),
        series=tuple(
            replace(each, label=reword(each.label), names=tuple(map(reword, each.names))) for each in figure.series
        ),
        tree=_branch(figure.tree, reword) if figure.tree else None,
    )


def reworded(problem: Problem, conventions: Conventions) -> Problem:
    if not conventions:
        return problem
    parts = [reworded_part(part, conventions.reword) for part in problem.parts]
    return replace(
        problem,
        title=conventions.reword_plain(problem.title),
        question=conventions.reword(problem.question),
        solution=conventions.reword(problem.solution),
        takeaway=conventions.reword(problem.takeaway),
        parts=tuple(replace(part, decimal_comma=conventions.decimal_comma) for part in parts),
        grids=tuple(_grid(grid, conventions.reword) for grid in problem.grids),
        figures=tuple(reworded_figure(figure, conventions.reword_plain) for figure in problem.figures),
    )
