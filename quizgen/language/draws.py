"""Random draws for any subject."""

from fractions import Fraction
from typing import Any

from quizgen import limits
from quizgen.errors import FormulaError, Redraw
from quizgen.exact import Formula, Number, Numeric, count, number, plain
from quizgen.language.registry import Scope, function, items


def _values_between(start: Number, end: Number, step: Number | None) -> int:
    if step is None and start.denominator != 1:
        raise FormulaError(f"between({plain(start)}, {plain(end)}) needs a step, such as step=0.01.")
    stride = 1 if step is None else step
    if stride <= 0:
        raise FormulaError("The step must be above 0.")
    if end < start:
        raise Redraw(f"between({plain(start)}, {plain(end)}) has nothing to draw from")
    if step is None and 0 < end - start < 1:
        raise FormulaError(f"between({plain(start)}, {plain(end)}) needs a step, such as step=0.01.")
    return (end - start) // stride + 1


@function
def between(scope: Scope, low: Numeric, high: Numeric, step: Numeric | None = None) -> Number:
    """One of `low`, `low + step`, ... up to `high`, both ends included. Decimal ends need a `step`."""
    start, end, stride = number(low), number(high), None if step is None else number(step)
    size = _values_between(start, end, stride)
    index = scope.stream.below(size)
    return int(start) + index if stride is None else start + stride * index


@function
def pick(scope: Scope, *options: object) -> Any:
    """One of the options, each equally likely."""
    choices = items(*options)
    if not choices:
        raise FormulaError("pick() needs something to pick from.")
    chosen = scope.stream.choice(choices)
    kinds = {type(option.value if isinstance(option, Formula) else option) for option in choices}
    # pick(0.5, 1) is never a count, whichever comes up.
    return Fraction(chosen) if Fraction in kinds and type(chosen) is int else chosen


@function
def sample(scope: Scope, options: list[Any], size: Numeric) -> list[Any]:
    """`size` different members of a list, in random order."""
    if (wanted := count(size, "The size")) > len(options):
        raise FormulaError(f"Cannot take {wanted} different items from {len(options)}.")
    return shuffle(scope, options)[:wanted]


@function
def shuffle(scope: Scope, *options: object) -> list[Any]:
    """A list in random order."""
    return scope.stream.shuffled(items(*options))


def list_size(size: Numeric) -> int:
    """How many items to draw. Too many are refused before any is drawn."""
    if (wanted := count(size, "The size")) > limits.LIST_ITEMS:
        raise FormulaError(f"This list is too long: the limit is {limits.LIST_ITEMS:,} items.")
    return wanted


@function
def several(scope: Scope, size: Numeric, low: Numeric, high: Numeric, step: Numeric | None = None) -> list[Number]:
    """A list of `size` independent draws of `between(low, high, step)`."""
    return [between(scope, low, high, step) for _ in range(list_size(size))]
