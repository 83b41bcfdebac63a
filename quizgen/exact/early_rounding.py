"""The answers that a student reaches by rounding correctly, but before the last step."""

from collections.abc import Callable
from typing import TypeAlias

from quizgen.exact.formula import Formula, Quantity
from quizgen.exact.numbers import Undefined, Value, places_needed, rounded
from quizgen.exact.operations import calculate

# Whether a student writes down, and so rounds, this operand of this calculation.
_Habit: TypeAlias = Callable[[Formula, Formula], bool]


def _is_term(operand: Formula, whole: Formula) -> bool:
    return whole.operation in ("+", "-")


def _is_weighted(operand: Formula, whole: Formula) -> bool:
    """What a weight multiplies. The weight itself, such as 1/3, is easily kept as a fraction."""
    return whole.operation == "*" and operand is whole.operands[-1]


_HABITS: tuple[_Habit, ...] = (
    _is_term,
    _is_weighted,
    lambda operand, whole: _is_term(operand, whole) or _is_weighted(operand, whole),
    lambda operand, whole: operand.operation != "*",
    lambda operand, whole: True,
)


def _written_down(value: Value, places: int) -> Value:
    return value if isinstance(value, Undefined) or places_needed(value, places) is not None else rounded(value, places)


def _again(node: Formula, values: list[Value]) -> Value:
    """The node's operation on other values."""
    unchanged = all(value is operand.value for value, operand in zip(values, node.operands, strict=True))
    return node.value if unchanged else calculate(node.operation, values)


def _is_computed(node: Quantity) -> bool:
    return type(node.value) is not int and node.definition is not None


def _with_named_rounded(node: Formula, which: str, places: int) -> Value:
    """`which` of the named results are rounded: the "last" before the answer, the "first", or "all"."""
    if not node.operands or type(node.value) is int:
        return node.value
    if not isinstance(node, Quantity):
        return _again(node, [_with_named_rounded(operand, which, places) for operand in node.operands])
    if (definition := node.definition) is None:
        return node.value
    value = node.value if which == "last" else _with_named_rounded(definition, which, places)
    keep = which == "first" and any(map(_is_computed, definition.inputs()))
    return value if keep else _written_down(value, places)


def _with_habit(node: Formula, habit: _Habit, places: int) -> Value:
    if not node.operands or type(node.value) is int:
        return node.value
    if isinstance(node, Quantity):
        return node.value if node.definition is None else _with_habit(node.definition, habit, places)
    values = []
    for operand in node.operands:
        value = _with_habit(operand, habit, places)
        values.append(_written_down(value, places) if operand.operands and habit(operand, node) else value)
    return _again(node, values)


def _has_long_step(node: Formula, places: int) -> bool:
    """Whether any result on the way to this one has more decimals than are kept."""
    return any(
        _written_down(operand.value, places) is not operand.value or _has_long_step(operand, places)
        for operand in node.operands
        if operand.operands and type(operand.value) is not int
    )


def rounded_early(quantity: Quantity, places: int) -> set[Value]:
    """What each of the usual habits of rounding to `places` gives, by each route to the quantity."""
    routes = [quantity.definition, *(route for alias in quantity.aliases() for route in alias.routes())]
    values = set()
    for route in routes:
        if route is None or not (isinstance(route, Quantity) or _has_long_step(route, places)):
            continue
        values |= {_with_habit(route, habit, places) for habit in _HABITS}
        if inputs := list(filter(_is_computed, route.inputs())):
            # With one layer of intermediate results, the three ways are the same.
            layered = any(_is_computed(inner) for each in inputs for inner in each.aliases()[-1].inputs())
            ways = ("last", "first", "all") if layered else ("last",)
            values |= {_with_named_rounded(route, which, places) for which in ways}
    return values
