"""How the lists of a problem file become vectors, and how operators treat them."""

from collections.abc import Sequence
from typing import Any

from quizgen.errors import FormulaError
from quizgen.exact import Numeric
from quizgen.exact.vectors import Vector, itemwise
from quizgen.language.registry import Scope, function
from quizgen.language.symbols import letter_and_subscript


def name_of(scope: Scope, values: object) -> str:
    """The name that a list was drawn under, if it has one."""
    return next((name for name, value in scope.names.items() if value is values), "")


def as_vector(scope: Scope, values: object, letter: str = "x") -> Vector:
    """A list as a vector, under the name that it was drawn with, or else `letter`."""
    if isinstance(values, Vector):
        return values
    if not isinstance(values, list):
        raise FormulaError("A list of numbers is needed here, such as [3, 5, 8].")
    if not (name := name_of(scope, values)):
        return Vector(values, letter=letter)
    known: dict[str, Vector] = scope.memory.setdefault("vectors", {})
    if name not in known or known[name] != values:
        known[name] = Vector(values, name, *letter_and_subscript(name))
    return known[name]


@function
def vector(scope: Scope, values: Sequence[Numeric]) -> Vector:
    """A list of numbers on which arithmetic, comparisons and functions work item by item."""
    return as_vector(scope, values)


def operate(scope: Scope, operation: str, left: Any, right: Any) -> list[Any]:
    """An operator with a vector on one side at least. Adding a list of text joins them, as for a row of a table."""
    lists = [side for side in (left, right) if isinstance(side, list)]
    if operation == "+" and len(lists) == 2 and any(isinstance(item, str) for side in lists for item in side):
        return [*left, *right]
    first, second = (as_vector(scope, side) if isinstance(side, list) else side for side in (left, right))
    if len(lists) == 2 and first is not second and not (first.name or second.name or second.operation):
        # Two lists without names must not both be x.
        second = Vector(map(second.item, range(len(second))), letter="y")
    return itemwise(operation, first, second)
