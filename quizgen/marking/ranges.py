"""Which numbers count as a given answer. Marking, distractors and exports all use these ranges."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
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


# A class's papers share most of their numbers, and parsing them is most of the cost of marking.
parsed: Callable[[str], Fraction] = lru_cache(maxsize=1 << 16)(Fraction)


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
    return _rounding_to(Fraction(text), places, early)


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
    return ranges_around(key, part) + [_written_as(early, part.places, True) for early in part.early]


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
        and (part.low is None or number >= parsed(part.low))
        and (part.high is None or number <= parsed(part.high))
    )


def mistake_range(part: Part, wrong: WrongAnswer) -> Range | None:
    """The numbers that show this mistake, or None if it gives "undefined"."""
    return None if wrong.answer == UNDEFINED else _written_as(wrong.answer, part.places)
