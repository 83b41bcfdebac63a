"""Mathematics and lists, for any subject."""

from collections.abc import Callable
from typing import Any

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact import Formula, Numeric, Undefined, apply, number, total, value_of
from quizgen.exact.vectors import Aggregate, Vector, apply_to_any, mean_of
from quizgen.language.registry import function, items


def _offer(operation: str, description: str) -> None:
    def call(x: Numeric) -> Formula | Vector:
        return apply_to_any(operation, x)

    call.__name__, call.__doc__ = operation, description
    function(call)


_offer("sqrt", "The square root.")
_offer("exp", "e to the power `x`.")
_offer("ln", "The natural logarithm.")
_offer("log2", "The logarithm to base 2.")
_offer("log10", "The logarithm to base 10.")
_offer("abs", "The size of `x`, without its sign.")
_offer("floor", "The nearest whole number at or below `x`.")
_offer("ceil", "The nearest whole number at or above `x`.")
_offer("normal_cdf", "The standard normal probability of at most `x`.")
_offer("normal_quantile", "The standard normal value with probability `x` below it.")


@function
def round_(x: Numeric, places: Numeric = 0) -> Formula | Vector:
    """Round half away from zero."""
    return apply_to_any("round", x, places)


def _extreme(operation: str, values: tuple[object, ...]) -> Formula | Vector:
    if len(values) == 1 and isinstance(values[0], Vector):
        return Aggregate(operation, values[0])
    return apply_to_any(operation, *items(*values))


@function
def min_(*values: object) -> Formula | Vector:
    """The smallest of a list, or of the arguments."""
    return _extreme("min", values)


@function
def max_(*values: object) -> Formula | Vector:
    """The largest of a list, or of the arguments."""
    return _extreme("max", values)


@function
def sum_(*values: object) -> Formula:
    """The total of a list, or of the arguments."""
    if len(values) == 1 and isinstance(values[0], Vector):
        return Aggregate("+", values[0])
    return total(items(*values))


@function
def mean(*values: object) -> Formula:
    """The average of a list, or of the arguments. Undefined for an empty list."""
    if len(values) == 1 and isinstance(values[0], Vector):
        return mean_of(values[0])
    return total(items(*values)) / len(items(*values))


@function
def products(first: list[Numeric], second: list[Numeric]) -> list[Formula]:
    """Two lists multiplied item by item, ready for `sum`."""
    return [apply("*", a, b) for a, b in zip(first, second, strict=True)]


@function
def undefined(x: Numeric) -> bool:
    """Whether `x` is undefined."""
    return isinstance(value_of(x), Undefined)


@function
def defined(x: Numeric) -> bool:
    """Whether `x` is a number."""
    return not undefined(x)


@function
def whole(x: Numeric) -> bool:
    """Whether `x` is a whole number."""
    return defined(x) and number(x).denominator == 1


@function
def distinct(*values: object) -> bool:
    """Whether no two values are equal."""
    return len(set(items(*values))) == len(items(*values))


@function
def length(values: list[Any]) -> int:
    """How many items a list has."""
    return len(values)


@function
def range_(*ends: Numeric) -> list[int]:
    """Whole numbers from a start (or 0) up to, but not including, an end; a third argument is the step."""
    if not all(map(whole, ends)):
        raise FormulaError("range() takes whole numbers.")
    numbers = range(*(int(number(end)) for end in ends))
    if numbers[limits.LIST_ITEMS :]:
        raise FormulaError(f"This range is too long: the limit is {limits.LIST_ITEMS:,} items.")
    return list(numbers)


@function
def sort(values: list[Any], reverse: bool = False) -> list[Any]:
    """A list in rising order, or falling with `reverse=true`."""
    key: Callable[[Any], Any] = str if all(isinstance(value, str) for value in values) else number
    return sorted(values, key=key, reverse=reverse)


@function
def zip_(*lists: list[Any]) -> list[list[Any]]:
    """Lists of equal length paired off, for a `for` loop or a `table`."""
    return [list(row) for row in zip(*lists, strict=True)]
