"""The ways to type a right answer, for systems that only compare text. Marking accepts every one of them."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations
from math import ceil, floor, trunc
from typing import NamedTuple

from quizgen.exact import Number, Undefined, decimal, rounded
from quizgen.exact.numbers import TRUSTED_PLACES, grouped, parsed, places_needed
from quizgen.marking import Reading, accepted_ranges, accepts, read_letters
from quizgen.marking.judging import is_tiny
from quizgen.marking.meaning import read_for
from quizgen.marking.ranges import key_of, takes_percent_sign
from quizgen.marking.reading import INFINITE_WORDS, UNDEFINED_WORDS
from quizgen.marking.words import right_forms
from quizgen.model.problem import PERCENT, UNDEFINED, Part

STEPS = 100
"""How many steps of the last place are listed on each side of a key that has a tolerance."""
_EXTRA_PLACES = 2
_CALCULATOR_PLACES = 10
_LONGEST_FRACTION = 15
_SIMPLE_DENOMINATORS = range(2, 13)
_LETTERS_IN_ANY_ORDER = 4


class Notation(NamedTuple):
    """A way to write a value: with its point moved `shift` places to the right, and a `sign` after it."""

    shift: int = 0
    sign: str = ""

    def scaled(self, value: Number) -> Number:
        return value * 10**self.shift if self.shift else value


def asked_notations(part: Part) -> list[Notation]:
    """The notations that the question itself suggests."""
    if part.unit == PERCENT:
        return [Notation(2, "%"), Notation(2)]
    return [Notation(), Notation(0, "%")] if takes_percent_sign(part) else [Notation()]


def notations(part: Part) -> list[Notation]:
    """The asked notations, and a rate as a percentage or a percentage as a rate."""
    asked, key = asked_notations(part), key_of(part)
    if part.unit == PERCENT:
        return [*asked, Notation()]
    may_be_a_rate = part.places and len(asked) == 1 and not isinstance(key, Undefined) and -2 < key < 2
    return [*asked, Notation(2, "%")] if may_be_a_rate else asked


def without_leading_zero(digits: str) -> str:
    return digits.replace("0.", ".", 1) if digits.startswith(("0.", "-0.")) else digits


def _place_range(number: Number, most: int) -> range:
    """The decimals to which a number is written: from those that it needs, up to `most`."""
    least = places_needed(number, TRUSTED_PLACES) or 0
    return range(least, max(least, most) + 1)


def _padded(value: Number, notation: Notation, most: int) -> list[str]:
    """0.75, 0.750, 0.7500: from no trailing zeros, up to `most` places of the value."""
    number = notation.scaled(value)
    return [decimal(number, places) for places in _place_range(number, most - notation.shift)]


def usual_forms(part: Part, value: Number, places: int, written: list[Notation]) -> list[str]:
    """A value to `places` and with no trailing zeros, each with and without its leading zero."""
    forms = []
    for notation in written:
        number = notation.scaled(value)
        counts = _place_range(number, places - notation.shift)
        for count in (counts[-1], counts[0]) if len(counts) > 1 else counts:
            if _is_clear(part, digits := decimal(number, count)):
                forms += [digits + notation.sign] if notation.sign else [digits, without_leading_zero(digits)]
    if part.decimal_comma and part.places:
        return list(dict.fromkeys([*map(part.printed, forms), *forms]))
    return forms


def _is_clear(part: Part, digits: str) -> bool:
    """Whether marking can read the digits. It finds 7,407 ambiguous, or 7.407 where a whole number is asked for."""
    return digits[-4:-3] not in (",", ".") or isinstance(read_for(part, digits), Reading)


def _currencies(part: Part) -> str:
    if part.unit:
        return "" if part.unit == PERCENT else "$€£"
    return "$" if (part.places or 0) <= 2 and part.high != "1" else ""


def _every_form(part: Part, value: Number, places: int) -> Iterator[str]:
    """A value in every notation, with padding, separators and currency signs."""
    for notation in notations(part):
        asked = _padded(value, notation, places)
        forms = _padded(value, notation, max(places + _EXTRA_PLACES, 4))
        usual = dict.fromkeys([asked[-1], asked[0]])
        with_commas = [grouped(digits, least=4) for digits in usual]
        separated = [] if part.decimal_comma else list(with_commas)
        separated += [digits.replace(",", " ") for digits in with_commas]
        if part.places:
            separated += [digits.replace(".", ",") for digits in usual]
        for digits in dict.fromkeys([*forms, *map(without_leading_zero, forms), *separated]):
            if _is_clear(part, digits):
                yield digits + notation.sign
        if notation.sign:
            yield from (f"{digits} {notation.sign}" for digits in usual if _is_clear(part, digits))
    for sign in _currencies(part):
        for digits in _padded(value, Notation(), max(places, 2)):
            for amount in (digits, part.printed(digits) if part.decimal_comma else grouped(digits, least=4)):
                if _is_clear(part, digits):
                    yield f"-{sign}{amount[1:]}" if value < 0 else sign + amount


def _longer(part: Part, key: Number, places: int) -> Iterator[str]:
    """The key with more places than were asked for, rounded or cut off, as a calculator shows it."""
    for more in range(places + 1, max(places + _EXTRA_PLACES, _CALCULATOR_PLACES) + 1):
        written = notations(part) if more <= places + _EXTRA_PLACES else asked_notations(part)
        for value in dict.fromkeys((rounded(key, more), Fraction(trunc(key * 10**more), 10**more))):
            if accepts(part, value):
                yield from usual_forms(part, value, more, written)
            if value == key:
                return


def units_within(low: Number, high: Number, places: int) -> tuple[int, int]:
    """The first and the last number of so many decimals from `low` to `high`, in units of the last place."""
    scale = 10**places
    return -(-low.numerator * scale // low.denominator), high.numerator * scale // high.denominator


def _neighbors(part: Part, places: int) -> Iterator[str]:
    """Other right answers, to the places asked or fewer: a tie's far side, early rounding, and the tolerance."""
    written = asked_notations(part) if part.tolerance else notations(part)
    for low, high, _ in accepted_ranges(part):
        for fewer in range(places, -1, -1):
            first, last = units_within(low, high, fewer)
            if first > last:
                break
            middle = (first + last) // 2
            near_middle = range(max(first, middle - STEPS), min(last, middle + STEPS + 1) + 1)
            for units in dict.fromkeys([first, *near_middle, last]):
                yield from usual_forms(part, Fraction(units, 10**fewer), fewer, written)


def _fractions(part: Part) -> Iterator[str]:
    """The key in lowest terms and as its worked step has it, and simple fractions within a tolerance."""
    texts = [text for text in (part.exact, part.unreduced, *part.also) if text]
    for text in texts:
        if "/" in text and len(text) <= _LONGEST_FRACTION:
            yield from (text, text.replace("/", " / "))
    for low, high, _ in accepted_ranges(part):
        if part.tolerance and high - low <= 1:
            for bottom in _SIMPLE_DENOMINATORS:
                yield from (f"{top}/{bottom}" for top in range(ceil(low * bottom), floor(high * bottom) + 1))


def _keys(part: Part) -> list[Number]:
    return [key for key in (key_of(part), *map(parsed, part.also)) if not isinstance(key, Undefined)]


def places_shown(part: Part) -> int:
    """The decimals of the key as printed, which are not the part's own for significant figures or a tiny key."""
    needed = [places_needed(parsed(part.show(key)), TRUSTED_PLACES) or 0 for key in _keys(part)]
    return max([part.places or 0, *needed])


def _numbers(part: Part, longer: bool) -> list[str]:
    texts, places = [part.printed(part.answer), part.answer], places_shown(part)
    if part.answer == UNDEFINED:
        texts += [*UNDEFINED_WORDS, f"{UNDEFINED}.", "0/0", "0 / 0"]
        if part.unbounded:
            texts += INFINITE_WORDS
    for key in _keys(part):
        texts += [part.show(key), *_every_form(part, parsed(part.show(key)), places)]
    texts += _fractions(part)
    texts += _neighbors(part, places)
    if longer and part.places is not None:
        texts += (text for key in _keys(part) for text in _longer(part, key, places))
    if is_tiny(part):
        texts.append(decimal(0, part.written_places or 0) + asked_notations(part)[0].sign)
    return texts + [text.replace("-", "−", 1) for text in texts if text[0] == "-"]


def _letters(part: Part) -> list[str]:
    key = part.key_letters
    if len(key) == 1:
        return [part.answer, f"{part.answer}.", f"{part.answer})", f"({part.answer})"]
    orders = list(permutations(key)) if len(key) <= _LETTERS_IN_ANY_ORDER else [tuple(key)]
    texts = [joint.join(order) for order in orders for joint in (",", ", ", " ", "")]
    texts += [" and ".join(key), f"{', '.join(key[:-1])} and {key[-1]}"]
    # Letters run together may spell out another option.
    return [text for text in texts if read_letters(text, part) == frozenset(key)]


def spellings(part: Part, longer: bool = True) -> list[str]:
    """The key as printed, and then its other forms, `longer` decimals among them. Case is left to the system."""
    if part.kind == "text":
        return right_forms(part)
    return list(dict.fromkeys(_letters(part) if part.kind == "choice" else _numbers(part, longer)))


def too_many_to_list(part: Part, places: int) -> bool:
    """Whether there are right answers, to so many places, that `spellings` leaves out."""
    ranges = accepted_ranges(part) if part.kind == "number" else ()
    return any((high - low) * 10**places > 2 * STEPS for low, high, _ in ranges)
