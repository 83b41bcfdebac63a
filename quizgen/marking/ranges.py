"""Which numbers count as a given answer. Marking, distractors and exports all use these ranges."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from quizgen.exact import DEFAULT_PLACES, Number, Undefined, Value
from quizgen.exact.numbers import (
    in_order,
    in_units,
    is_tie,
    last_figure,
    parsed,
    plain,
    to_figures,
    trusted_digits,
    vanishes,
)
from quizgen.model.problem import PERCENT, UNDEFINED, Part, WrongAnswer

# As an author asks for a percentage. After a number, as in "at 5 percent", the word is about something else.
_ASKS_FOR_PERCENT = re.compile(r"(?<!\d )\bper ?cent(age)?\b|\b(in|as an?|what) %|\(%\)", re.IGNORECASE)


class Range(NamedTuple):
    """The numbers from `low` to `high`, with both ends. `early` marks an answer reached by rounding along the way."""

    low: Number
    high: Number
    early: bool = False

    def holds(self, number: Number) -> bool:
        return in_order(self.low, number) and in_order(number, self.high)


def key_of(part: Part) -> Value:
    """The exact key of a number part."""
    digits = part.exact or part.value
    return Undefined(part.reason, part.unbounded) if digits is None else parsed(digits)


def _rounding_to(number: Number, places: int | None, significant: int | None, early: bool = False) -> Range:
    """The numbers that round as this one does. One that is lost at these places must have its first digit right."""
    if places is None or (significant and not number):
        return Range(number, number, early)
    if figures := significant or (1 if vanishes(number, places) else None):
        middle, half = to_figures(number, figures), last_figure(number, figures) / 2
        return Range(middle - half, middle + half, early)
    units, halves = in_units(number, places), 2 * 10**places
    return Range(Fraction(2 * units - 1, halves), Fraction(2 * units + 1, halves), early)


@lru_cache(maxsize=1 << 16)
def _written_as(text: str, places: int | None, significant: int | None, early: bool = False) -> Range:
    return _rounding_to(parsed(text), places, significant, early)


def _around(value: Number, places: int | None, significant: int | None, tolerance: Number | None) -> list[Range]:
    value = trusted_digits(value)
    rounding = _rounding_to(value, places, significant)
    ranges = [rounding]
    if rounding.low != rounding.high and value in (rounding.low, rounding.high):
        # An exact tie may be rounded the other way too.
        other_way = 2 * value - Fraction(rounding.low + rounding.high, 2)
        ranges.append(Range(other_way, other_way))
    if tolerance is not None:
        ranges.append(Range(value - tolerance, value + tolerance))
    return ranges


def _tolerance_at(part: Part, value: Number) -> Number | None:
    if part.tolerance is None:
        return None
    key, width = key_of(part), parsed(part.tolerance)
    return abs(width * value / key) if part.relative and not isinstance(key, Undefined) and key else width


def ranges_around(part: Part, value: Number) -> list[Range]:
    """What would be right if the part's exact answer were `value`."""
    return _around(value, part.places, part.significant, _tolerance_at(part, value))


@lru_cache(maxsize=1 << 16)
def _around_key(key: str, places: int | None, significant: int | None, tolerance: str | None) -> list[Range]:
    return _around(parsed(key), places, significant, None if tolerance is None else parsed(tolerance))


def accepted_ranges(part: Part) -> tuple[Range, ...]:
    """Every number that is right on its own. The key's ranges come first."""
    ranges = []
    for key in filter(None, (part.exact or part.value, *part.also)):
        ranges += _around_key(key, part.places, part.significant, part.tolerance)
    for each in part.early:
        ranges.append(_written_as(each, part.places, part.significant, early=True))
    return tuple(ranges)


def is_widened(part: Part, key: Value) -> bool:
    """Whether `accepted_ranges` holds more than the numbers that print as the key. Quicker than building them."""
    if part.early or part.tolerance or part.also or part.significant:
        return True
    if part.places is None or isinstance(key, Undefined):
        return False
    return is_tie(key, part.places) or vanishes(key, part.places)


def takes_percent_sign(part: Part) -> bool:
    """Whether the key counts percentage points although the part has no unit, so that 45.7% means 45.7."""
    if part.unit or part.in_percent:
        return part.in_percent
    key = key_of(part)
    # A key up to 1 may be a rate, whatever the author's prompt calls it.
    is_large = not isinstance(key, Undefined) and abs(key.numerator) > key.denominator
    return is_large and _ASKS_FOR_PERCENT.search(part.prompt) is not None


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


def impossibilities(part: Part) -> dict[str, str]:
    """What to say of an answer below `low`, above `high` or not `whole`, if the part rules that out."""

    def bound(text: str) -> str:
        return f"{plain(parsed(text) * 100)}%" if part.unit == PERCENT else plain(parsed(text)).replace("-", "−")

    reasons = {}
    if part.low is not None:
        reasons["low"] = "it is never negative" if part.low == "0" else f"it is never below {bound(part.low)}"
    if part.high is not None:
        reasons["high"] = f"it is never above {bound(part.high)}"
    if part.places is None:
        reasons["whole"] = "it must be a whole number"
    return {kind: f"This value is impossible here: {reason}." for kind, reason in reasons.items()}


def why_impossible(part: Part, number: Number) -> str:
    """A sentence on why no such quantity has this value, or nothing if one could."""
    if possible(part, number):
        return ""
    reasons = impossibilities(part)
    if part.low is not None and number < parsed(part.low):
        return reasons["low"]
    return reasons["high" if part.high is not None and number > parsed(part.high) else "whole"]


def is_share(part: Part, number: Number) -> bool:
    """Whether a share stands where a nearest whole number is asked for. Rounded, it would pass for a 0 or a 1."""
    return part.places == 0 and number != 0 and -1 < number < 1


def mistake_range(part: Part, wrong: WrongAnswer) -> Range | None:
    """The numbers that show this mistake, or None if it gives "undefined"."""
    if wrong.answer == UNDEFINED:
        return None
    places = DEFAULT_PLACES if part.places == 0 and is_share(part, parsed(wrong.answer)) else part.places
    return _written_as(wrong.answer, places, part.significant)
