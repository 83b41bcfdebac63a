"""Recognise a cell that holds a spreadsheet's own doing, and not what the student wrote."""

from fractions import Fraction

from quizgen.exact import Undefined
from quizgen.marking.judging import Verdict
from quizgen.marking.ranges import accepts, key_of
from quizgen.marking.reading import Reading, read_number
from quizgen.model.problem import Part
from quizgen.tables import is_date, is_error

# Spreadsheets count days from 1900. They read 1/30 as January 1930 at the earliest, and 9/10 as a day of this year.
_DAY_NUMBERS = range(10_959, 73_051)
# Where the key is this large, a number of five digits may be an honest answer.
_LARGE_KEY = 1_000
_MINUTES_A_DAY = 24 * 60
_RETYPE = "Format the cell as text, and type it again."


def _is_day_number(part: Part, value: Fraction) -> bool:
    if value.denominator != 1 or value.numerator not in _DAY_NUMBERS:
        return False
    key = key_of(part)
    return isinstance(key, Undefined) or -_LARGE_KEY < key < _LARGE_KEY


def _is_key_as_time(part: Part, reading: Reading) -> bool:
    """Whether right odds were read as a time: 1:4 becomes four minutes past one, stored as 0.04444444."""
    if isinstance(reading.value, Undefined) or (reading.places or 0) < 8:
        return False
    exact = Fraction(reading.value * _MINUTES_A_DAY)
    hours, minutes = divmod(round(exact), 60)
    return minutes > 0 and abs(exact - round(exact)) < Fraction(1, 10_000) and accepts(part, Fraction(hours, minutes))


def how_spoiled(typed: str, part: Part, verdict: Verdict) -> str:
    """What has happened to the cell and how to mend it, in words that follow its text; or "" if it is sound."""
    if is_error(typed):
        return "is a spreadsheet's error, not an answer. Type what the student wrote, such as undefined."
    # A date such as 2027-09-10 would pass for arithmetic.
    if is_date(typed) and (verdict.status == "unreadable" or (part.kind == "number" and not verdict.points)):
        return f"cannot be read. A spreadsheet has made a date of it, as it does of 6/25. {_RETYPE}"
    if verdict.status != "wrong" or verdict.mistakes or part.kind != "number":
        return ""
    reading = read_number(typed)
    if not isinstance(reading, Reading) or isinstance(reading.value, Undefined) or reading.percent:
        return ""
    if reading.places is not None and _is_day_number(part, Fraction(reading.value)):
        return f"may be a spreadsheet's number for a date, which it makes of a fraction such as 9/10. {_RETYPE}"
    if _is_key_as_time(part, reading):
        return f"may be a spreadsheet's number for a time, which it makes of odds such as 1:4. {_RETYPE}"
    return ""
