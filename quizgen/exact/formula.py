"""Arithmetic that remembers how it was done, so that one formula gives key, worked step and follow-through."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from fractions import Fraction
from typing import TYPE_CHECKING, TypeAlias, TypeGuard

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact.numbers import Inexact, Number, Undefined, Value, in_order, plain, trusted_digits
from quizgen.exact.operations import calculate

if TYPE_CHECKING:
    from quizgen.exact.mistakes import WrongValue


def _arithmetic(operation: str, flipped: bool = False) -> Callable[[Formula, Numeric], Formula]:
    if flipped:
        return lambda self, other: apply(operation, other, self)
    return lambda self, other: apply(operation, self, other)


def _ordering(compare: Callable[[Number, Number], bool]) -> Callable[[Formula, Numeric], bool]:
    return lambda self, other: compare(trusted_digits(number(self)), trusted_digits(number(other)))


class Formula:
    """A value with the operation and operands that gave it. A literal has no operation."""

    __slots__ = ("depth", "operands", "operation", "terms", "value")

    def __init__(self, value: Value, operation: str = "", operands: tuple[Formula, ...] = ()) -> None:
        self.value = value
        self.operation = operation
        self.operands = operands
        depth = terms = 0
        for operand in operands:
            terms += operand.terms
            if operand.depth > depth:
                depth = operand.depth
        self.depth: int = depth + 1
        self.terms: int = terms + 1
        if depth > limits.FORMULA_DEPTH or terms > limits.FORMULA_TERMS:
            raise FormulaError(
                f"This calculation is too long: the limits are {limits.FORMULA_DEPTH} levels and "
                f"{limits.FORMULA_TERMS:,} terms, counting the lines that it builds on."
            )

    __add__, __radd__ = _arithmetic("+"), _arithmetic("+", True)
    __sub__, __rsub__ = _arithmetic("-"), _arithmetic("-", True)
    __mul__, __rmul__ = _arithmetic("*"), _arithmetic("*", True)
    __truediv__, __rtruediv__ = _arithmetic("/"), _arithmetic("/", True)
    __pow__, __rpow__ = _arithmetic("**"), _arithmetic("**", True)
    __le__, __gt__ = _ordering(in_order), _ordering(lambda a, b: not in_order(a, b))
    __ge__, __lt__ = _ordering(lambda a, b: in_order(b, a)), _ordering(lambda a, b: not in_order(b, a))

    def __neg__(self) -> Formula:
        return apply("neg", self)

    def __eq__(self, other: object) -> bool:
        """Compare values. Undefined equals no number, and any other undefined."""
        if not is_numeric(other):
            return False
        mine, theirs = self.value, value_of(other)
        if isinstance(mine, Undefined) or isinstance(theirs, Undefined):
            return type(mine) is type(theirs)
        return trusted_digits(mine) == trusted_digits(theirs)

    def __hash__(self) -> int:
        return 0 if isinstance(self.value, Undefined) else hash(trusted_digits(self.value))

    def __bool__(self) -> bool:
        return number(self) != 0

    def __str__(self) -> str:
        return plain(self.value)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    def inputs(self) -> list[Quantity]:
        """The named quantities that appear in this formula as it is written."""
        found = []
        for operand in self.operands:
            if isinstance(operand, Quantity):
                found.append(operand)
            else:
                found += operand.inputs()
        return found


Numeric: TypeAlias = Formula | Value


class Scenario:
    """What quantities are taken from, such as a sample or a table. It supplies a solution's default sections.

    Problem files can read only what a subclass declares with `readable`.
    """

    heading = "Setting up."

    def __str__(self) -> str:
        """The drawn values, for the record."""
        return type(self).__name__

    def method(self) -> str:
        return ""

    def opening(self) -> str:
        """A sentence to go before a `working` that starts with a table or a formula, if the author has none."""
        return ""

    def working(self) -> str:
        """Markdown for the solution's second section, under `heading`."""
        return ""

    def derived(self) -> Iterable[Quantity]:
        """The quantities that `working` explains, which later steps need not explain again."""
        return ()

    def check(self) -> str:
        return ""

    def interpretation(self) -> str:
        return ""


class Quantity(Formula):
    """A named value, and what a tutor would say about it.

    `symbol` is TeX. `hint` names the idea without numbers; `lead` is Markdown that opens the worked step.
    `routes` are other formulas for the same value, which a student might take with rounded inputs.
    `bounds` say which answers are feasible, and `among` lists them if the answer is picked from a few. `unit` and
    `or_undefined` are defaults for the keys of a part that asks for it. `metric` says which of its subject's
    measures it is, and `counts` is the table that it is taken from: the record keeps both. Text and mistakes are
    callables since most are never asked for.
    """

    __slots__ = (
        "among",
        "bounds",
        "counts",
        "definition",
        "hint",
        "lead",
        "metric",
        "mistakes",
        "name",
        "or_undefined",
        "routes",
        "source",
        "symbol",
        "typeset",
        "unit",
    )

    def __init__(
        self,
        name: str,
        definition: Numeric,
        symbol: str = "",
        *,
        hint: str = "",
        lead: Callable[[], str] = str,
        mistakes: Callable[[], Iterable[WrongValue]] = tuple,
        routes: Callable[[], Iterable[Formula]] = tuple,
        bounds: tuple[Number | None, Number | None] = (None, None),
        source: Scenario | None = None,
        metric: str | None = None,
        counts: Mapping[str, int] | None = None,
        unit: str = "",
        or_undefined: bool | None = None,
        among: Sequence[Numeric] = (),
    ) -> None:
        # The arithmetic behind the name, or None for a value that is simply given.
        self.definition: Formula | None = None
        if isinstance(definition, Formula) and (definition.operation or isinstance(definition, Quantity)):
            Formula.__init__(self, definition.value, "=", (definition,))
            self.definition = definition.definition if isinstance(definition, Quantity) else definition
        else:
            Formula.__init__(self, value_of(definition))
        self.name = name
        self.symbol = symbol or rf"\text{{{name}}}"
        self.hint = hint
        self.lead = lead
        self.mistakes = mistakes
        self.routes = routes
        self.bounds = bounds
        self.source = source
        self.metric = metric
        self.counts = counts
        self.unit = unit
        self.or_undefined = or_undefined
        self.among = among
        # The definition in symbols and in numbers, kept by `typeset` since hints and steps both need it.
        self.typeset: tuple[str, str] | None = None

    @property
    def is_listed_count(self) -> bool:
        """Whether it is a whole number that can be read off its source's table of counts."""
        return self.source is not None and self.counts is not None and type(self.value) is int

    def restated(self, symbol: str) -> Quantity:
        """The same quantity under another symbol, as a step that builds on this one."""
        again = copy(self)
        again.symbol, again.operation, again.operands = symbol, "=", (self,)
        return again

    def aliases(self) -> list[Quantity]:
        """This quantity, then each one that it merely renames."""
        chain = [self]
        while chain[-1].operands and isinstance(inner := chain[-1].operands[0], Quantity):
            chain.append(inner)
        return chain


_VALUE_TYPES = {int, Fraction, Inexact, Undefined}


def is_numeric(value: object) -> TypeGuard[Numeric]:
    """Whether it is a number, undefined or a formula. True and false are not."""
    return type(value) in _VALUE_TYPES or isinstance(value, Formula)


def value_of(numeric: object) -> Value:
    if type(numeric) in _VALUE_TYPES:
        return numeric  # type: ignore[return-value]
    if isinstance(numeric, Formula):
        return numeric.value
    if isinstance(numeric, bool):
        return int(numeric)
    if isinstance(numeric, str):
        raise FormulaError(
            f"A number is needed here, not the text '{numeric[:40]}'. "
            "A filter takes only the value just before it, so write (a / b) | percent, with the brackets."
        )
    if isinstance(numeric, list):
        advice = " For arithmetic item by item, write vector(...) around it." if type(numeric) is list else ""
        raise FormulaError(f"A number is needed here, not a list.{advice}")
    raise FormulaError(f"A number is needed here, not a {type(numeric).__name__}.")


def formula(numeric: object) -> Formula:
    return numeric if isinstance(numeric, Formula) else Formula(value_of(numeric))


def given(name: str, numeric: Numeric, symbol: str = "") -> Quantity:
    """A value that the student is told, so that no step explains it."""
    return Quantity(name, value_of(numeric), symbol)


def number(numeric: object) -> Number:
    """The plain number, for a use that undefined cannot have."""
    value = value_of(numeric)
    if isinstance(value, Undefined):
        what = numeric.name if isinstance(numeric, Quantity) else "This value"
        raise FormulaError(
            f"{what} is undefined, because {value.reason}, so it cannot be ordered or used as a number. "
            "Test it first with defined(...)."
        )
    return value


def count(numeric: object, name: str) -> int:
    value = value_of(numeric)
    if type(value) is int and value >= 0:
        return value
    if isinstance(value, Undefined) or value < 0 or value.denominator != 1:
        raise FormulaError(f"{name} is {plain(value)}, but a count must be a whole number, 0 or more.")
    return int(value)


def apply(operation: str, *operands: object) -> Formula:
    """Carry out one of `OPERATIONS`, such as "+" or "sqrt"."""
    formulas, values = [], []
    for operand in operands:
        formulas.append(each := formula(operand))
        values.append(each.value)
    return Formula(calculate(operation, values), operation, tuple(formulas))


def total(terms: Iterable[Numeric]) -> Formula:
    operands: Sequence[Numeric] = list(terms) or [0]
    return apply("+", *operands) if len(operands) > 1 else formula(operands[0])


def ratio(top: Numeric, bottom: Numeric, reason: str) -> Formula:
    """A quotient that gives its own `reason` when the denominator is 0."""
    quotient = apply("/", top, bottom)
    if isinstance(quotient.value, Undefined) and not any(type(each.value) is Undefined for each in quotient.operands):
        quotient.value = Undefined(reason, quotient.value.unbounded)
    return quotient
