"""Values, and the one way they are rounded and written.

A Python `int` is a count. Anything else is a `Fraction`, even when it happens to be whole, so that the form
of an answer box never depends on the draw.
"""

from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

DEFAULT_PLACES = 4
TRUSTED_PLACES = 30
_PLAIN_POWERS = range(-6, 9)


class Undefined(Struct, frozen=True):
    """No number at all. `reason` is a clause that follows "because"; x/0 with x > 0 is `unbounded`."""

    reason: str
    unbounded: bool = False


class Inexact(Fraction):
    """A root, logarithm or the like, held to more digits than are ever shown."""

    __slots__ = ()


Number: TypeAlias = int | Fraction
Value: TypeAlias = Number | Undefined


# A class's papers share most of their numbers, and this saves a fifth of the cost of marking.
@lru_cache(maxsize=1 << 16)
def parsed(text: str) -> Fraction:
    """The number that stored text stands for: 0.25, 1/4, 2.5e-1 or 25%."""
    return Fraction(text[:-1]) / 100 if text.endswith("%") else Fraction(text)


def trusted_digits(number: Number) -> Number:
    """Drop an inexact number's last digits, so that sqrt(2) * sqrt(2) compares and rounds as 2."""
    return rounded(Fraction(number), TRUSTED_PLACES) if type(number) is Inexact else number


def in_order(low: Number, high: Number) -> bool:
    """`low <= high`, several times quicker than fractions compare."""
    (a, b), (c, d) = low.as_integer_ratio(), high.as_integer_ratio()
    return a * d <= c * b


def in_units(number: Number, places: int) -> int:
    """The number in units of its last place, rounded half away from zero."""
    top, bottom = trusted_digits(number).as_integer_ratio()
    units: int = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return -units if top < 0 else units


def is_tie(number: Number, places: int) -> bool:
    """Whether the number lies exactly half way between two of its roundings."""
    top, bottom = trusted_digits(number).as_integer_ratio()
    return bool(2 * (top * 10**places % bottom) == bottom)


def rounded(number: Number, places: int) -> Fraction:
    return Fraction(in_units(number, places), 10**places)


def decimal(number: Number, places: int) -> str:
    """The number to exactly `places` decimals, with no separators."""
    units = in_units(number, places)
    if not places:
        return str(units)
    digits = str(abs(units)).zfill(places + 1)
    return f"{'-' if units < 0 else ''}{digits[:-places]}.{digits[-places:]}"


def leading_power(number: Number) -> int:
    """The power of ten of the first digit: 2 for 345, and -2 for 0.03."""
    size = abs(Fraction(trusted_digits(number)))
    power = len(str(size.numerator)) - len(str(size.denominator))
    return power - 1 if 0 < size < Fraction(10) ** power else power


def last_figure(number: Number, figures: int) -> Fraction:
    """What one unit of the last significant figure is worth."""
    return Fraction(10) ** (leading_power(number) + 1 - figures)


def to_figures(number: Number, figures: int) -> Fraction:
    unit = last_figure(number, figures)
    return in_units(trusted_digits(number) / unit, 0) * unit


def significant(number: Number, figures: int) -> str:
    """The number to so many significant figures, as 0.0120, or as 6.02e23 if it is very large or small."""
    value = to_figures(number, figures)
    power = leading_power(value)
    if power in _PLAIN_POWERS:
        return decimal(value, max(figures - 1 - power, 0))
    return f"{decimal(value / Fraction(10) ** power, figures - 1)}e{power}"


def vanishes(number: Number, places: int | None) -> bool:
    """Whether a number that is not 0 would print as 0.00 or the like."""
    return bool(places and not in_units(number, places) and trusted_digits(number))


def places_needed(number: Number, most: int) -> int | None:
    """How many decimals write the number exactly, if `most` are enough."""
    denominator, places = trusted_digits(number).denominator, 0
    if 10**most % denominator:
        return None
    while 10**places % denominator:
        places += 1
    return places


def grouped(digits: str, least: int = 5) -> str:
    """Add thousands separators. Four digits stay solid by default, which spares years."""
    if digits.startswith("0.") or digits.endswith("%") or "e" in digits:
        return digits
    whole, point, rest = digits.partition(".")
    return f"{int(whole):,}{point}{rest}" if len(whole.lstrip("-")) >= least else digits


def plain(value: Value) -> str:
    """A value as prose shows it: in full where that is short, otherwise to the default places."""
    if type(value) is int:
        return str(value) if -10_000 < value < 10_000 else f"{value:,}"
    if isinstance(value, Undefined):
        return "undefined"
    places = places_needed(value, 12)
    return grouped(decimal(value, DEFAULT_PLACES if places is None else places))
