"""Which numbers count as a given answer. Marking, distractors and exports all use these ranges."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from quizgen.exact import Number, Undefined, Value, rounded
from quizgen.exact.numbers import in_order, in_units, is_tie, parsed, settled
from quizgen.problem import UNDEFINED, Part, WrongAnswer


class Range(NamedTuple):
    """Both ends are included. `early` marks an answer reached by rounding along the way."""

    low: Number
    high: Number
    early: bool = False

    def holds(self, number: Number) -> bool:
        return in_order(self.low, number) and in_order(number, self.high)


def key_of(part: Part) -> Value:
    """The exact key of a number part."""
    digits = part.exact or part.value
    return Undefined(part.reason, part.unbounded) if digits is None else parsed(digits)


def _rounding_to(number: Number, places: int | None, early: bool = False) -> Range:
    if places is None:
        return Range(number, number, early)
    units, halves = in_units(number, places), 2 * 10**places
    return Range(Fraction(2 * units - 1, halves), Fraction(2 * units + 1, halves), early)


@lru_cache(maxsize=1 << 16)
def _written_as(text: str, places: int | None, early: bool = False) -> Range:
    return _rounding_to(parsed(text), places, early)


def ranges_around(value: Number, places: int | None, tolerance: str | None) -> list[Range]:
    """What is right when the exact answer is `value`."""
    value = settled(value)
    ranges = [_rounding_to(value, places)]
    if places is not None and is_tie(value, places):
        other_way = 2 * value - rounded(value, places)
        ranges.append(Range(other_way, other_way))
    if tolerance is not None:
        ranges.append(Range(value - parsed(tolerance), value + parsed(tolerance)))
    return ranges


@lru_cache(maxsize=1 << 16)
def _accepted(key: str, places: int | None, tolerance: str | None, early: tuple[str, ...]) -> tuple[Range, ...]:
    return (*ranges_around(parsed(key), places, tolerance), *(_written_as(each, places, True) for each in early))


def accepted_ranges(part: Part) -> tuple[Range, ...]:
    """Every number that is right on its own. Empty when the key is undefined."""
    key = part.exact or part.value
    return () if key is None else _accepted(key, part.places, part.tolerance, part.early)


def is_widened(part: Part, key: Value) -> bool:
    """Whether `accepted_ranges` holds more than the numbers that round to the key. Quicker than building them."""
    tie = part.places is not None and not isinstance(key, Undefined) and is_tie(key, part.places)
    return bool(tie or part.early or part.tolerance)


def accepts(part: Part, value: Value) -> bool:
    if isinstance(value, Undefined):
        return part.answer == UNDEFINED and (part.unbounded or not value.unbounded)
    return any(accepted.holds(value) for accepted in accepted_ranges(part))


def possible(part: Part, number: Number) -> bool:
    """Whether a quantity of this kind could have this value at all: no negative count, no rate above 1."""
    return (
        (part.places is not None or number.denominator == 1)
        and (part.low is None or in_order(parsed(part.low), number))
        and (part.high is None or in_order(number, parsed(part.high)))
    )


def mistake_range(part: Part, wrong: WrongAnswer) -> Range | None:
    """The numbers that show this mistake, or None if it gives "undefined"."""
    return None if wrong.answer == UNDEFINED else _written_as(wrong.answer, part.places)
