"""What marking and printing assume of a stored problem, beyond the types of its fields. Records get edited by hand."""

import re
from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from string import ascii_uppercase

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact.numbers import parsed
from quizgen.exact.operations import OPERATIONS, calculate
from quizgen.model.problem import PERCENT, UNDEFINED, Choice, Grid, Part, Problem

_NUMBER = re.compile(r"-?\d{1,2000}((\.\d{1,50})?(e-?\d{1,4})?%?|/[1-9]\d{0,2000})", re.ASCII)
_MOST_POINTS = 10**13


def _is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


@lru_cache(maxsize=1 << 16)
def _is_value(text: str) -> bool:
    return text == UNDEFINED or _is_number(text)


@lru_cache(maxsize=256)
def _is_share(text: str) -> bool:
    return _is_number(text) and 0 <= parsed(text) <= 1


@lru_cache(maxsize=256)
def _takes(operation: str, operands: int) -> bool:
    try:
        calculate(operation, [Fraction(1)] * operands)
    except (TypeError, ValueError, FormulaError):
        return False
    return True


def _is_recipe(steps: object, labels: Collection[str], depth: int = 0) -> bool:
    if isinstance(steps, str):
        return steps in labels or _is_value(steps)
    if not isinstance(steps, list) or not steps or depth > limits.FORMULA_DEPTH:
        return False
    operation, *operands = steps
    is_known = isinstance(operation, str) and operation in OPERATIONS and _takes(operation, len(operands))
    return is_known and all(_is_recipe(operand, labels, depth + 1) for operand in operands)


def _is_option(choice: Choice, earlier: Collection[str]) -> bool:
    recipes = (steps for steps in (choice.follows, choice.value) if steps is not None)
    return _is_share(choice.credit) and all(_is_recipe(steps, earlier) for steps in recipes)


def _faulty_field(part: Part, earlier: Collection[str]) -> str:
    if not 0 <= part.points <= _MOST_POINTS:
        return "points"
    if not all(map(_is_share, {mistake.credit for mistake in part.mistakes})):
        return "mistakes"
    if part.kind == "text":
        return "" if all(map(str.strip, (part.answer, *part.also))) else "answer"
    for field in ("exact", "value", "unreduced", "tolerance", "low", "high"):
        if (text := getattr(part, field)) is not None and not _is_number(text):
            return field
    for field in ("early", "also", "among"):
        if not all(map(_is_number, getattr(part, field))):
            return field
    if part.unit == PERCENT and (part.places or 0) < 2:
        return "places"
    if part.kind == "choice":
        if not all(_is_option(choice, earlier) for choice in part.choices):
            return "choices"
        letters = [choice.letter for choice in part.choices]
        if not letters or letters != list(ascii_uppercase[: len(letters)]):
            return "choices"
        key = part.key_letters
        is_from_number = part.exact or part.value or part.reason
        return "" if set(key) <= set(letters) and not (is_from_number and key[1:]) else "answer"
    if part.kind == "number":
        if not _is_value(part.answer) or (part.answer == UNDEFINED) == bool(part.exact or part.value):
            return "answer"
        if not all(map(_is_value, [mistake.answer for mistake in part.mistakes])):
            return "mistakes"
        if part.follows is not None and not _is_recipe(part.follows, earlier):
            return "follows"
    return ""


def _is_whole(grid: Grid, labels: Collection[str]) -> bool:
    widths = set(map(len, grid.rows))
    if len(widths) != 1 or not grid.boxes:
        return False
    rows, columns = range(len(grid.rows)), range(widths.pop())
    return all(label in labels and row in rows and column in columns for label, (row, column) in grid.boxes.items())


def inconsistency_in(problem: Problem) -> str:
    """A clause that names the first fault, or nothing."""
    labels: set[str] = set()
    for part in problem.parts:
        if field := "label" if part.label in labels else _faulty_field(part, labels):
            return f"'{field}' of part ({part.label}) is not what quizgen wrote"
        labels.add(part.label)
    if any(part.plot and part.plot.figure not in range(len(problem.figures)) for part in problem.parts):
        return "a part's grid is missing"
    if any(figure.picture and not figure.picture.content for figure in problem.figures):
        return "an image is missing"
    return "" if all(_is_whole(grid, labels) for grid in problem.grids) else "a table does not fit its parts"
