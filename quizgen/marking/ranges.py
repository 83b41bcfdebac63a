"""Which numbers count as a given answer. Marking, distractors and exports all use these ranges."""

from fractions import Fraction
from typing import NamedTuple

from quizgen.exact import Number, Undefined, Value, rounded
from quizgen.exact.numbers import in_units, is_tie, settled
from quizgen.problem import UNDEFINED, Part, WrongAnswer


class Range(NamedTuple):
    """Both ends are included. `early` marks an answer reached by rounding along the way."""

    low: Number
    high: Number
    early: bool = False

    def holds(self, number: Number) -> bool:
        return self.low <= number <= self.high


def key_of(part: Part) -> Value:
    """The exact key of a number part."""
    digits = part.exact or part.value
    return Undefined(part.reason, part.unbounded) if digits is None else Fraction(digits)


def _rounding_to(number: Number, places: int | None, early: bool = False) -> Range:
    if places is None:
        return Range(number, number, early)
    units, halves = in_units(number, places), 2 * 10**places
    return Range(Fraction(2 * units - 1, halves), Fraction(2 * units + 1, halves), early)


def ranges_around(value: Number, part: Part) -> list[Range]:
    """What is right when the exact answer is `value`."""
    value = settled(value)
    ranges = [_rounding_to(value, part.places)]
    if part.places is not None and is_tie(value, part.places):
        other_way = 2 * value - rounded(value, part.places)
        ranges.append(Range(other_way, other_way))
    if part.tolerance is not None:
        ranges.append(Range(value - Fraction(part.tolerance), value + Fraction(part.tolerance)))
    return ranges


def accepted_ranges(part: Part) -> list[Range]:
    """Every number that is right on its own. Empty when the key is undefined."""
    key = key_of(part)
    if isinstance(key, Undefined):
        return []
    return ranges_around(key, part) + [_rounding_to(Fraction(early), part.places, True) for early in part.early]


def accepts(part: Part, value: Value) -> bool:
    if isinstance(value, Undefined):
        return part.answer == UNDEFINED and (part.unbounded or not value.unbounded)
    return any(accepted.holds(value) for accepted in accepted_ranges(part))


def mistake_range(part: Part, wrong: WrongAnswer) -> Range | None:
    """The numbers that show this mistake, or None if it gives "undefined"."""
    return None if wrong.answer == UNDEFINED else _rounding_to(Fraction(wrong.answer), part.places)
