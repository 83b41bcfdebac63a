"""A drawn problem as data for the page's script, which lays out its parts."""

from collections.abc import Container, Sequence
from functools import partial

from quizgen.export.web.lookup import AsHtml, Table, lookup
from quizgen.export.web.writer import LEFT_OUT, PageWriter
from quizgen.model.figure import Axis, Figure
from quizgen.model.problem import Part, Plot, Problem
from quizgen.render.page import Box, BoxTable, question_of

_SAME_IN_SUBSTANCE = "Says the same in substance"


def _axis(axis: Axis) -> Table:
    return {"label": axis.label, "low": axis.low, "high": axis.high, "cells": axis.cells, "ticks": axis.ticks}


def _plot(plot: Plot, figures: Sequence[Figure]) -> Table:
    grid = figures[plot.figure]
    key = [f"{across},{up}" for across, up in plot.points]
    return {"kind": "plot", "instruction": "", "key": key, "x": _axis(grid.x), "y": _axis(grid.y)}


def _particulars(part: Part, html: AsHtml) -> Table:
    if part.kind == "written":
        checklist = [html(item) for item in part.checklist or [_SAME_IN_SUBSTANCE]]
        written: Table = {"model": html(part.answer), "checklist": checklist, "lines": part.lines}
        return written if part.lines else written | {"instruction": "answer here, or on paper"}
    return lookup(part, html) | {
        "options": [(choice.letter, html(choice.text)) for choice in part.choices],
        "offersUndefined": part.offers_undefined,
        "isCount": part.kind == "number" and part.places is None and not (part.low or "-").startswith("-"),
    }


def _part(box: Box, problem: Problem, html: AsHtml) -> Table:
    part = box.part
    common = {
        "label": part.label,
        "kind": part.kind,
        "prompt": html(part.prompt),
        "instruction": box.instruction,
        "worth": part.points,
        "hints": [html(hint) for hint in part.hints],
        "invites": [mistake.id for mistake in part.mistakes],
    }
    return common | (_plot(part.plot, problem.figures) if part.plot else _particulars(part, html))


def _block(block: Box | BoxTable, writer: PageWriter, html: AsHtml) -> Table:
    if isinstance(block, Box):
        return {"labels": [block.label]}
    return {
        "labels": [box.label for box in block.boxes],
        "prompt": html(block.prompt),
        "instruction": block.instruction,
        "table": writer.filled(block.grid, {label: f'<slot name="{label}"></slot>' for label in block.grid.boxes}),
    }


def variant_data(problem: Problem, writer: PageWriter, asked: Container[str] | None = None) -> Table:
    """If only some labels are `asked`, the other parts get no box, though answers may still follow from them."""
    plotted = {part.plot.figure for part in problem.parts if part.plot}
    figures = [LEFT_OUT if index in plotted else figure for index, figure in enumerate(problem.figures)]
    html = partial(writer.inline, figures=figures)
    question = question_of(problem)
    blocks = [_block(block, writer, html) for block in question.blocks]
    section = writer.block(problem.section) if problem.section else ""
    return {
        "id": problem.variant,
        "title": problem.title,
        "question": section + writer.block(problem.question, figures),
        "solution": writer.block(problem.solution, figures),
        "blocks": [block for block in blocks if asked is None or any(label in asked for label in block["labels"])],
        "parts": [_part(box, problem, html) for box in question.boxes],
    }
