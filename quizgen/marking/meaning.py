"""What a typed number stands for in a given box: where a percentage is asked, 45.7 and 45.7% are one answer."""

import re
from fractions import Fraction

from quizgen.exact import Undefined, Value
from quizgen.marking.answers import read_answer
from quizgen.marking.ranges import takes_percent_sign
from quizgen.marking.reading import Reading, Unreadable
from quizgen.model.problem import PERCENT, Part

_COMMA_AND_THREE_DIGITS = re.compile(r"(?<![\d.,])(\d+),(\d{3})(?![\d.,])")


def read_for(part: Part, typed: str) -> Reading | Unreadable:
    if part.decimal_comma and part.places:
        # Where the comma is the decimal mark, 7,407 has only one meaning.
        typed = _COMMA_AND_THREE_DIGITS.sub(r"\1.\2", typed)
    return read_answer(typed, whole=not part.places)


def meanings(part: Part, reading: Reading) -> list[Value]:
    """The values that the student may have meant, on the scale of the key, and the likeliest first."""
    value = reading.value
    if isinstance(value, Undefined):
        return [value]
    if reading.percent:
        return [value * 100, value] if takes_percent_sign(part) else [value]
    if part.unit != PERCENT:
        return [value]
    return [value, Fraction(value, 100)] if reading.places is None else [Fraction(value, 100), value]
