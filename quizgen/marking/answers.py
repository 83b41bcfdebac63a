"""Read a student's answer, with any working, name or unit around it. templates/practice/answers.js does the same."""

import re
from fractions import Fraction
from typing import Any

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact import Undefined
from quizgen.exact.numbers import trusted_digits
from quizgen.marking.arithmetic import DEEPEST, NotArithmeticError, work_out
from quizgen.marking.reading import (
    INFINITE_WORDS,
    NOT_A_COUNT,
    NOT_A_NUMBER,
    UNDEFINED_WORDS,
    Reading,
    Unreadable,
    read_number,
    tidy,
)

LONGEST = 3 * limits.ANSWER_CHARACTERS

_HEDGES = "or maybe perhaps between"
_NOT_UNITS = f"""
    {_HEDGES} either not and to least most than more less fewer above below over under up down higher lower
    max min against off plus minus half halves third thirds quarter quarters fifths tenths hundredths squared cubed
    zero one two three four five six seven eight nine ten dozen hundred hundreds thousand thousands million millions
    billion billions grand lakh mn bn mil mille permille ppm bp bps basis pp percentage cent cents pence pi
    exp ln log sqrt undefined undef defined dne na nan inf infinite infinity unbounded
    jan feb mar apr may jun jul aug sep sept oct nov dec am pm
"""
"""Words that would change the number before them, or make a date of it."""

_HEDGED = Unreadable("Give one answer only.")
_DISAGREES = Unreadable("Those values do not agree. Check your working, or type only the result.")
_WHICH_LOGARITHM = Unreadable("Say which logarithm: ln, log2 or log10.")
_TOO_LARGE = Unreadable("That number is too large or too small to work out.")
_SPREADSHEET_ERROR = Unreadable("That is a spreadsheet's error value, not an answer.")

_RAISED = re.compile("[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_VULGAR_FRACTION = re.compile("(?<![0-9])(?<![0-9] )[¼-¾⅐-⅞]")
_SIGNS = str.maketrans("×·⋅∗≈~{}", "****==()")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^(?:about|approx\.?|approximately|roughly) ", ""),
        (r"(?<=[0-9])\.\.\.|\.$", ""),
        (r"log ([0-9]) ?(?=[0-9]?\()", r"log\1"),
        (r" ?(?:per ?cent|pct)(?![a-z])", "%"),
        (r"(?<=[0-9]) (?:out of|in) (?=[0-9])", "/"),
        (r"(?<![^ =])([0-9]+) to (?=[0-9]+(?![0-9.,%]))", r"\1:"),
    )
]
_LETTER = "a-zß-öø-ÿα-ω"
_WORD = re.compile(f"[{_LETTER}]+")
_WORDS_ONLY = re.compile(f"[{_LETTER}]{{2,}}(?:[- ][{_LETTER}]{{2,}})*")
_UNIT = re.compile(rf"(.*?[0-9%)])(?: ?[$€£x]|((?: [{_LETTER}][-{_LETTER}]+){{1,4}}))")
_REMARK = re.compile(r"(.+) \((.+)\)")
_NAME = re.compile(rf"(?=.*[{_LETTER}])[-{_LETTER}0-9 _()+*/^.,|'√]+")
_VALUE_BESIDE_WORD = re.compile(rf"(?<![{_LETTER}0-9_])[0-9]+,? [{_LETTER}]|[{_LETTER}],? \.?[0-9]")
# A date, a time, a margin of error, or a loss as accountants write it.
_ONLY_LOOKS_LIKE_ARITHMETIC = re.compile(
    r"^[0-9]{1,2}/[0-9]{1,2}/[0-9]{1,4}$|^(?:19|20)[0-9]{2}([-/])[0-9]{1,2}\1[0-9]{1,2}$"
    r"|(?<![0-9.,' e])(?<!e[-+])0[0-9]|\+-|^\([$€£][0-9.,]+\)$"
)


def vocabulary() -> dict[str, Any]:
    """The words, limits and advice with which the practice page reads answers."""
    return {
        "undefined": UNDEFINED_WORDS,
        "infinite": INFINITE_WORDS,
        "hedges": _HEDGES.split(),
        "notUnits": _NOT_UNITS.split(),
        "longest": limits.ANSWER_CHARACTERS,
        "longestWorking": LONGEST,
        "deepest": DEEPEST,
        "digits": limits.NUMBER_DIGITS,
        "distributionSize": limits.DISTRIBUTION_SIZE,
        "notANumber": NOT_A_NUMBER.advice,
        "notACount": NOT_A_COUNT.advice,
        "hedged": _HEDGED.advice,
        "disagrees": _DISAGREES.advice,
        "whichLogarithm": _WHICH_LOGARITHM.advice,
        "tooLarge": _TOO_LARGE.advice,
        "spreadsheetError": _SPREADSHEET_ERROR.advice,
    }


def _normalized(typed: str) -> str:
    text = _RAISED.sub(lambda power: f"^({tidy(power[0]).replace(' ', '')})", typed)
    text = tidy(_VULGAR_FRACTION.sub(r"(\g<0>)", text)).translate(_SIGNS)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _has_any(text: str, words: str) -> bool:
    return not set(words.split()).isdisjoint(_WORD.findall(text))


def _is_unit(text: str) -> bool:
    return bool(_WORDS_ONLY.fullmatch(text)) and not _has_any(text, _NOT_UNITS)


def _is_name(text: str) -> bool:
    """Whether this is what the answer is called, or its formula in symbols."""
    return bool(_NAME.fullmatch(text)) and not _VALUE_BESIDE_WORD.search(text)


def _value(text: str, whole: bool) -> Reading | Unreadable | None:
    """A number or some arithmetic, with any unit."""
    if (unit := _UNIT.fullmatch(text)) and (not unit[2] or _is_unit(unit[2].strip())):
        text = unit[1]
    reading = read_number(text, whole)
    if isinstance(reading, Reading) or reading.ambiguous:
        return reading
    if _ONLY_LOOKS_LIKE_ARITHMETIC.search(text):
        return None
    try:
        value = work_out(text)
    except NotArithmeticError:
        return None
    except FormulaError:
        return _TOO_LARGE
    if isinstance(value, Undefined):
        return Reading(value)
    return Reading(Fraction(trusted_digits(value)), percent="%" in text)


def _values(side: str, whole: bool) -> list[Reading | Unreadable | None]:
    """The values on one side of an equation: two, if it is said again in brackets, as in undefined (0/0)."""
    value = _value(side, whole)
    if value is not None or not (remark := _REMARK.fullmatch(side)):
        return [value]
    again = _value(remark[2], whole)
    return [_value(remark[1], whole)] if again is None and _is_unit(remark[2]) else [_value(remark[1], whole), again]


def _agrees(reading: Reading, exact: Reading) -> bool:
    if isinstance(reading.value, Undefined) or isinstance(exact.value, Undefined):
        return isinstance(reading.value, Undefined) and isinstance(exact.value, Undefined)
    slack = 0 if reading.places is None else Fraction(1, 2 * 10**reading.places)
    return abs(Fraction(reading.value - exact.value)) <= slack


def _most_exact(readings: list[Reading]) -> Reading:
    return max(reversed(readings), key=lambda each: LONGEST if each.places is None else each.places)


def _hundredth(reading: Reading) -> Reading:
    is_working = reading.places is None
    return Reading(reading.value / 100) if is_working and isinstance(reading.value, Fraction) else reading


def _agreed(readings: list[Reading], whole: bool) -> Reading | Unreadable:
    """The most exact of several values, if the others are roundings of it. For a whole number, the last one."""
    last = readings[-1]
    if last.percent and not _agrees(last, _most_exact(readings)):
        # 36/150 * 100 = 24% is loose, but clear.
        readings = [*map(_hundredth, readings[:-1]), last]
    exact = _most_exact(readings)
    if not all(_agrees(each, exact) for each in readings):
        return _DISAGREES
    if whole and last.places == 0:
        return last
    return Reading(exact.value, exact.places, percent=any(each.percent for each in readings))


def read_answer(typed: str, whole: bool = False) -> Reading | Unreadable:
    """Read a number as `read_number` does, or arithmetic, odds, a unit, or an equation whose sides agree."""
    plain = read_number(typed, whole)
    if isinstance(plain, Reading) or plain.ambiguous or len(typed.strip()) > LONGEST:
        return plain
    text = _normalized(typed)
    if re.match("#[a-z]|err:[0-9]", text):
        return _SPREADSHEET_ERROR
    # At the start, OR is the name of an odds ratio.
    if _has_any(text.removeprefix("or"), _HEDGES):
        return _HEDGED if re.search("[0-9]", text) else plain
    if re.search(r"log ?\(", text):
        return _WHICH_LOGARITHM
    sides = [side.strip() for side in text.split("=") if side.strip()]
    # The U of U = 12 is a name, though on its own it stands for undefined.
    while len(sides) > 1 and _is_name(sides[0]) and (sides[0] == "u" or _values(sides[0], whole)[0] is None):
        del sides[0]
    readings = []
    for side in sides:
        for value in _values(side, whole):
            if not isinstance(value, Reading):
                return value or plain
            readings.append(value)
    return _agreed(readings, whole) if readings else plain
