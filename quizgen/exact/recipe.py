"""A formula in terms of a student's earlier answers, as plain data that a record can hold.

A recipe is a part's label, a number such as "3/4", or a list of an operation and its operands.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from quizgen.exact.formula import Formula, Quantity
from quizgen.exact.numbers import Undefined, Value, parsed, places_needed, rounded
from quizgen.exact.operations import calculate

Recipe: TypeAlias = str | list[Any]


def recipe(node: Formula, labels: Mapping[int, str]) -> Recipe | None:
    """`labels` maps the `id` of each quantity already asked for to its part. None if none is used."""
    if id(node) in labels:
        return labels[id(node)]
    if not labels or not node.operands:
        return None
    operands = []
    for each in node.operands:
        operands.append(recipe(each, labels) if each.operands else labels.get(id(each)))
    if not any(operands):
        return None
    if isinstance(node, Quantity):
        return operands[0]
    constants = ("undefined" if isinstance(o.value, Undefined) else str(o.value) for o in node.operands)
    return [node.operation, *(used or constant for used, constant in zip(operands, constants, strict=True))]


def follow(steps: Recipe, answer: Callable[[str], Value]) -> Value:
    """Work a recipe out, with `answer` giving the value of each label."""
    if isinstance(steps, list):
        return calculate(steps[0], [follow(operand, answer) for operand in steps[1:]])
    if steps == "undefined":
        return Undefined("it builds on an undefined value")
    return answer(steps) if steps.isalpha() else parsed(steps)


def _is_computed(node: Quantity) -> bool:
    return type(node.value) is not int and node.definition is not None


def _with_rounding(node: Formula, which: str, places: int) -> Value:
    if not node.operands or type(node.value) is int:
        return node.value
    if not isinstance(node, Quantity):
        values = [_with_rounding(operand, which, places) for operand in node.operands]
        unchanged = all(value is operand.value for value, operand in zip(values, node.operands, strict=True))
        return node.value if unchanged else calculate(node.operation, values)
    if (definition := node.definition) is None:
        return node.value
    value = node.value if which == "last" else _with_rounding(definition, which, places)
    keep = which == "first" and any(map(_is_computed, definition.inputs()))
    if keep or isinstance(value, Undefined) or places_needed(value, places) is not None:
        return value
    return rounded(value, places)


def rounded_early(quantity: Quantity, places: int) -> set[Value]:
    """What a student gets by correctly rounding the last intermediate results, the first, or all of them."""
    routes = [quantity.definition, *(route for alias in quantity.aliases() for route in alias.routes())]
    values = set()
    for route in routes:
        if route is not None and (inputs := list(filter(_is_computed, route.inputs()))):
            # With one layer of intermediate results, the three ways are the same.
            layered = any(_is_computed(inner) for each in inputs for inner in each.aliases()[-1].inputs())
            ways = ("last", "first", "all") if layered else ("last",)
            values |= {_with_rounding(route, which, places) for which in ways}
    return values
