"""The ways to type a right answer, for systems that only compare text. Marking accepts every one of them."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import permutations
from math import ceil, floor

from quizgen.exact import Number, Undefined, decimal
from quizgen.exact.numbers import grouped, in_units
from quizgen.marking import Reading, accepted_ranges, read_letters, read_number
from quizgen.marking.ranges import key_of
from quizgen.marking.reading import INFINITE_WORDS, UNDEFINED_WORDS
from quizgen.problem import UNDEFINED, Part

STEPS_OF_TOLERANCE = 25
"""How many steps of the last place are listed on each side of a key that has a tolerance."""
_EXTRA_PLACES = 2
_LONGEST_FRACTION = 15
_LETTERS_IN_ANY_ORDER = 3
_WORKED_FRACTION = re.compile(r"\\frac\{(-?\d+)\}\{(\d+)\}")


def _shortened(digits: str) -> list[str]:
    """0.7500, 0.750, 0.75."""
    forms = [digits]
    while "." in digits and digits.endswith("0"):
        digits = digits[:-1].removesuffix(".")
        forms.append(digits)
    return forms


@lru_cache(maxsize=4096)
def usual_forms(digits: str) -> tuple[str, ...]:
    """A decimal with and without its trailing zeros, then each without its leading zero."""
    forms = _shortened(digits)
    if digits.startswith(("0.", "-0.")):
        forms += [form.replace("0.", ".", 1) for form in forms if "." in form]
    return tuple(forms)


@lru_cache(maxsize=4096)
def _all_forms(digits: str, places: int | None) -> tuple[str, ...]:
    forms = _shortened(digits)
    with_commas = [form.replace(".", ",") for form in dict.fromkeys((digits, forms[-1])) if "." in form]
    with_commas += [thousands for form in forms if (thousands := grouped(form, least=4)) != form]
    # Marking finds 7,407 ambiguous unless a whole number is asked for.
    clear = [form for form in with_commas if form[-4:-3] != "," or isinstance(read_number(form, not places), Reading)]
    whole, _, decimals = digits.partition(".")
    if whole.lstrip("-") in ("0", "1") and len(decimals) >= 2:
        percent = f"{'-' * digits.startswith('-')}{int(whole.lstrip('-') + decimals[:2])}.{decimals[2:]}"
        clear += [f"{form}%" for form in _shortened(percent.removesuffix("."))]
    return (*usual_forms(digits), *clear)


def _neighbours(part: Part, key: Number) -> Iterator[str]:
    """Other right answers to the places asked: the far side of a tie, early rounding, and the tolerance."""
    scale = 10 ** (part.places or 0)
    if not (part.tolerance or part.early or 2 * scale % key.denominator == 0 != scale % key.denominator):
        return
    middle = in_units(key, part.places or 0)
    for low, high, early in accepted_ranges(part):
        first, last = ceil(low * scale), floor(high * scale)
        if not early:
            first, last = max(first, middle - STEPS_OF_TOLERANCE), min(last, middle + STEPS_OF_TOLERANCE)
        yield from (decimal(Fraction(units, scale), part.places or 0) for units in range(first, last + 1))


def _fractions(part: Part, key: Number) -> list[str]:
    """The key in lowest terms, and as its worked step has it."""
    if part.exact is None:
        return []
    texts = [part.exact]
    for digits in _WORKED_FRACTION.findall(part.working.replace(",", "")):
        top, bottom = map(int, digits)
        if bottom and top * key.denominator == bottom * key.numerator:
            texts.append(f"{top}/{bottom}")
    return [text for text in texts if len(text) <= _LONGEST_FRACTION]


def _numbers(part: Part) -> list[str]:
    key = key_of(part)
    if isinstance(key, Undefined):
        return [UNDEFINED, *UNDEFINED_WORDS, "0/0", *(INFINITE_WORDS if part.unbounded else ())]
    texts = list(_all_forms(part.answer, part.places))
    for digits in _neighbours(part, key):
        texts += usual_forms(digits)
    if part.places is None:
        texts.append(f"{part.answer}.0")
    else:
        if 10**part.places % key.denominator:
            for extra in range(1, _EXTRA_PLACES + 1):
                texts += usual_forms(decimal(key, part.places + extra))
        texts += _fractions(part, key)
    return texts + [text.replace("-", "−") for text in texts if text[0] == "-"]


def _letters(part: Part) -> list[str]:
    key = part.key_letters
    if len(key) == 1:
        return [part.answer, f"{part.answer}.", f"{part.answer})", f"({part.answer})"]
    orders = list(permutations(key)) if len(key) <= _LETTERS_IN_ANY_ORDER else [tuple(key)]
    texts = [joint.join(order) for order in orders for joint in (",", ", ", " ", "")]
    # Letters run together may spell out another option.
    return [text for text in (*texts, " and ".join(key)) if read_letters(text, part) == frozenset(key)]


def spellings(part: Part) -> list[str]:
    """For a number or a choice, the key as printed and then its other forms. Case is left to the system."""
    return list(dict.fromkeys(_letters(part) if part.kind == "choice" else _numbers(part)))


def too_many_to_list(part: Part) -> bool:
    """Whether a tolerance admits answers, to the places asked, that `spellings` leaves out."""
    if part.kind != "number" or part.tolerance is None or part.answer == UNDEFINED:
        return False
    return bool(Fraction(part.tolerance) * 10 ** (part.places or 0) > STEPS_OF_TOLERANCE)
