"""Lists of numbers whose arithmetic goes item by item, and remembers how it was done."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import repeat

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact.formula import Formula, Quantity, apply, formula, given, value_of
from quizgen.exact.numbers import Value
from quizgen.exact.operations import calculate

# Nobody works a longer sum by hand, so follow-through and early rounding do not look inside one.
_ITEMS_BY_HAND, _TERMS_BY_HAND = 50, 2_000
_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge", "and")


class Vector(list[Value]):
    """Values, with the operation and operands that gave them. Data has no operation.

    `pattern` is the formula of a typical item, such as y_i - b x_i. Only its shape counts, not its value.
    A vector with a name has a `letter` and perhaps a `subscript`, both TeX. `summaries` keeps its mean and the like,
    so that each is one quantity, explained once.
    """

    def __init__(self, values: Iterable[object], name: str = "", letter: str = "x", subscript: str = "") -> None:
        members = list(values)
        super().__init__(map(value_of, members))
        self.name, self.letter, self.subscript = name, letter, subscript
        self.operation = ""
        self.operands: tuple[Vector | Formula, ...] = ()
        self.pattern: Formula = given(name, 0, f"{letter}_{{{subscript}i}}")
        self.summaries: dict[str, Quantity] = {}
        # Items that are calculations, and so may rest on a student's earlier answers.
        self._formulas = {
            index: member
            for index, member in enumerate(members)
            if isinstance(member, Quantity) or (isinstance(member, Formula) and member.inputs())
        }
        # The size of an item's calculation, through any names.
        self.terms = max((each.terms for each in self._formulas.values()), default=1)

    def __bool__(self) -> bool:
        if self.operation in _COMPARISONS:
            raise FormulaError(
                "Comparing a vector gives an answer for each item. "
                "For 'every item', write min(x > 0) == 1; for 'any item', max(x > 0) == 1."
            )
        return len(self) > 0

    def named(self, name: str, letter: str, subscript: str, is_given: bool) -> Vector:
        """The same values under a name. Those that are given need no working."""
        again = Vector(self, name, letter, subscript)
        if not is_given:
            again.operation, again.operands, again._formulas = self.operation, self.operands, self._formulas
            again.terms = self.terms
        return again

    @property
    def definition(self) -> Formula:
        """The pattern behind this vector's name."""
        return Formula(
            0, self.operation, tuple(each.pattern if isinstance(each, Vector) else each for each in self.operands)
        )

    def columns(self) -> Iterator[Vector]:
        """The vectors that this one is worked from, in the order of working, and then itself."""
        for operand in self.operands:
            if isinstance(operand, Vector):
                yield from operand.columns()
        yield self

    def scalars(self) -> Iterator[Formula]:
        """The single values that go into it."""
        for column in self.columns():
            yield from column._formulas.values()
            yield from (operand for operand in column.operands if isinstance(operand, Formula))

    def item(self, index: int) -> Formula:
        """One item, with its own calculation."""
        if not self.operation:
            return self._formulas[index] if index in self._formulas else Formula(self[index])
        operands = (each.item(index) if isinstance(each, Vector) else each for each in self.operands)
        return Formula(self[index], self.operation, tuple(operands))


def itemwise(operation: str, *operands: object) -> Vector:
    """Carry out an operation on each item. A single value goes with every item, and a list counts as a vector."""
    sides = tuple(map(_side, operands))
    sizes = sorted({len(side) for side in sides if isinstance(side, Vector)})
    if len(sizes) > 1:
        raise FormulaError(f"These vectors have {sizes[0]} and {sizes[-1]} items, so they cannot be paired off.")
    columns = [side if isinstance(side, Vector) else repeat(side.value) for side in sides]
    result = Vector(calculate(operation, values) for values in zip(*columns, strict=False))
    result.operation, result.operands = operation, sides
    result.pattern = result.definition
    result.terms = 1 + sum(side.terms for side in sides)
    if result.terms > limits.FORMULA_TERMS:
        raise FormulaError(f"This calculation is too long: the limit is {limits.FORMULA_TERMS:,} terms.")
    return result


def _side(operand: object) -> Vector | Formula:
    if isinstance(operand, Vector):
        return operand
    return Vector(operand) if isinstance(operand, list) else formula(operand)


def apply_to_any(operation: str, *operands: object) -> Formula | Vector:
    """Carry out an operation, item by item if any operand is a vector."""
    if Vector in map(type, operands):
        return itemwise(operation, *operands)
    return apply(operation, *operands)


class Aggregate(Formula):
    """The sum ("+"), "min" or "max" of a vector."""

    __slots__ = ("vector",)

    def __init__(self, operation: str, vector: Vector) -> None:
        if len(vector) == 0 and operation != "+":
            raise FormulaError(f"An empty vector has no {operation}.")
        self.vector = vector
        is_worked = bool(vector.operation) or any(True for _ in vector.scalars())
        is_short = len(vector) <= _ITEMS_BY_HAND and len(vector) * vector.terms <= _TERMS_BY_HAND
        items = tuple(map(vector.item, range(len(vector)))) if is_worked and is_short else ()
        super().__init__(calculate(operation, list(vector) or [0]), operation, items)

    def inputs(self) -> list[Quantity]:
        found = []
        for scalar in self.vector.scalars():
            found += [scalar] if isinstance(scalar, Quantity) else scalar.inputs()
        return found


def aggregates_in(node: Formula) -> Iterator[Aggregate]:
    """The aggregates in a formula as it is written, innermost first."""
    if isinstance(node, Quantity):
        return
    for operand in node.vector.scalars() if isinstance(node, Aggregate) else node.operands:
        yield from aggregates_in(operand)
    if isinstance(node, Aggregate):
        yield node


def size_of(vector: Vector) -> Quantity:
    return given("n", len(vector), f"n_{{{vector.subscript}}}" if vector.subscript else "n")


def mean_of(vector: Vector) -> Formula:
    """The mean. That of a named vector is a quantity, with a bar over its letter."""
    mean = Aggregate("+", vector) / size_of(vector)
    if not vector.name and vector.operation:
        return mean
    if "mean" not in vector.summaries:
        symbol = rf"\bar{{{vector.letter}}}" if len(vector.letter) == 1 else rf"\overline{{{vector.letter}}}"
        vector.summaries["mean"] = Quantity(
            f"mean of {vector.name}" if vector.name else "mean",
            mean,
            f"{symbol}_{{{vector.subscript}}}" if vector.subscript else symbol,
            hint="Add the values, and divide by how many there are.",
        )
    return vector.summaries["mean"]
