"""A formula in terms of a student's earlier answers, as plain data that a record can hold.

A recipe is a part's label, a number such as "3/4", or a list of an operation and its operands.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from quizgen.exact.formula import Formula, Quantity
from quizgen.exact.numbers import Undefined, Value, parsed
from quizgen.exact.operations import calculate

Recipe: TypeAlias = str | list[Any]


def _same(first: Formula, second: Formula) -> bool:
    """Whether two formulas are one calculation, on the same named values, however often it was carried out."""
    if first is second:
        return True
    if type(first) is not type(second) or first.terms != second.terms or first.operation != second.operation:
        return False
    if isinstance(first, Quantity) and isinstance(second, Quantity):
        if (first.name, first.symbol) != (second.name, second.symbol):
            return False
        if first.source is not second.source and str(first.source) != str(second.source):
            return False
    return first.value == second.value and all(map(_same, first.operands, second.operands))


class Asked:
    """The quantities that earlier parts have asked for, each with its part's label."""

    def __init__(self) -> None:
        self._by_name: dict[str, list[tuple[Quantity, str]]] = {}

    def __bool__(self) -> bool:
        return bool(self._by_name)

    def add(self, quantities: Iterable[Quantity], label: str) -> None:
        for quantity in quantities:
            self._by_name.setdefault(quantity.name, []).insert(0, (quantity, label))

    def label_of(self, node: Formula) -> str | None:
        """The latest part that asked for this very quantity or, failing that, for the same calculation."""
        if not isinstance(node, Quantity) or not (namesakes := self._by_name.get(node.name)):
            return None
        labels = [label for quantity, label in namesakes if quantity is node]
        labels = labels or [label for quantity, label in namesakes if _same(quantity, node)]
        return labels[0] if labels else None

    def recipe(self, node: Formula) -> Recipe | None:
        """The formula in terms of the earlier parts. None if it uses none."""
        if not self._by_name:
            return None
        if label := self.label_of(node):
            return label
        if not node.operands:
            return None
        operands = [self.recipe(each) for each in node.operands]
        if not any(operands):
            return None
        if isinstance(node, Quantity):
            return operands[0]
        return [node.operation, *(used or constant(each) for used, each in zip(operands, node.operands, strict=True))]


def constant(node: Formula) -> str:
    """The recipe of a value that depends on no answer."""
    return "undefined" if isinstance(node.value, Undefined) else str(node.value)


def labels_in(steps: Recipe | None) -> set[str]:
    if isinstance(steps, list):
        return set().union(*map(labels_in, steps[1:]))
    return {steps} if steps and steps.isalpha() and steps != "undefined" else set()


def follow(steps: Recipe, answer: Callable[[str], Value]) -> Value:
    """Work a recipe out, with `answer` giving the value of each label."""
    if isinstance(steps, list):
        return calculate(steps[0], [follow(operand, answer) for operand in steps[1:]])
    if steps == "undefined":
        return Undefined("it builds on an undefined value")
    return answer(steps) if steps.isalpha() else parsed(steps)
