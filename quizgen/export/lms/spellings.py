"""The ways to type a right answer, for systems that only compare text. Marking accepts every one of them."""

from collections.abc import Iterator
from decimal import MAX_PREC, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import permutations
from math import ceil, floor, trunc
from typing import NamedTuple

from msgspec.structs import replace

from quizgen import limits
from quizgen.exact import Number, Undefined, decimal
from quizgen.exact.numbers import TRUSTED_PLACES, grouped, in_units, parsed, places_needed
from quizgen.marking.judging import is_tiny
from quizgen.marking.meaning import read_for
from quizgen.marking.ranges import accepted_ranges, accepts, is_widened, key_of, takes_percent_sign
from quizgen.marking.reading import INFINITE_WORDS, UNDEFINED_WORDS, Reading, read_letters
from quizgen.marking.words import right_forms
from quizgen.model.problem import PERCENT, UNDEFINED, Part

STEPS = 100
"""How many steps of the last place are listed on each side of a key that has a tolerance."""
_EXTRA_PLACES = 2
_CALCULATOR_PLACES = 10
_LONGEST_FRACTION = 15
_SIMPLE_DENOMINATORS = range(2, 13)
_LETTERS_IN_ANY_ORDER = 4
_EXACT = Context(prec=MAX_PREC)


class Notation(NamedTuple):
    """A way to write a value: with its point moved `shift` places to the right, and a `sign` after it."""

    shift: int = 0
    sign: str = ""

    def scaled(self, value: Number) -> Number:
        return value * 10**self.shift if self.shift else value

    def digits(self, stored: str) -> str:
        """A decimal such as 0.250, 2.5e-1 or 25%, in full and with no trailing zeros."""
        shift = self.shift - 2 if stored[-1] == "%" else self.shift
        return f"{Decimal(stored.rstrip('%')).scaleb(shift, _EXACT).normalize(_EXACT):f}"


_PLAIN, _PERCENTAGE = Notation(), Notation(2, "%")


def asked_notations(part: Part) -> list[Notation]:
    """The notations that the question itself suggests."""
    if part.unit == PERCENT:
        return [_PERCENTAGE, Notation(2)]
    return [_PLAIN, Notation(0, "%")] if takes_percent_sign(part) else [_PLAIN]


def notations(part: Part) -> list[Notation]:
    """The asked notations, and a rate as a percentage or a percentage as a rate."""
    asked, key = asked_notations(part), key_of(part)
    if part.unit == PERCENT:
        return [*asked, _PLAIN]
    may_be_a_rate = part.places and len(asked) == 1 and not isinstance(key, Undefined) and abs(trunc(key)) < 2
    return [*asked, _PERCENTAGE] if may_be_a_rate else asked


def without_leading_zero(digits: str) -> str:
    return digits.replace("0.", ".", 1) if digits.startswith(("0.", "-0.")) else digits


def _padded(digits: str, places: int) -> str:
    """With trailing zeros, if it has fewer decimals than `places`."""
    whole, _, decimals = digits.partition(".")
    return f"{whole}.{decimals.ljust(places, '0')}" if places > 0 else digits


def _paddings(digits: str, most: int) -> list[str]:
    """0.75, 0.750, 0.7500: from no trailing zeros, up to `most` decimals."""
    return [digits, *[_padded(digits, places + 1) for places in range(len(digits.partition(".")[2]), most)]]


@lru_cache(maxsize=1 << 16)
def _usual_forms(stored: str, places: int, notation: Notation) -> dict[str, list[str]]:
    """By the digits that marking has to read in them."""
    shortest = notation.digits(stored)
    return {
        digits: [digits + notation.sign] if notation.sign else [digits, without_leading_zero(digits)]
        for digits in (_padded(shortest, places - notation.shift), shortest)
    }


def usual_forms(part: Part, stored: str, places: int, written: list[Notation]) -> list[str]:
    """A decimal to `places` and with no trailing zeros, each with and without its leading zero."""
    forms = []
    for notation in written:
        for digits, alike in _usual_forms(stored, places, notation).items():
            if _is_clear(part, digits):
                forms += alike
    if part.decimal_comma and part.places:
        return list(dict.fromkeys([*map(part.printed, forms), *forms]))
    return forms


def _is_clear(part: Part, digits: str) -> bool:
    """Whether marking can read the digits. It finds 7,407 ambiguous, or 7.407 where a whole number is asked for."""
    if len(digits) >= limits.ANSWER_CHARACTERS:
        return False
    return digits[-4:-3] not in (",", ".") or isinstance(read_for(part, digits), Reading)


def _currencies(part: Part) -> str:
    if part.unit:
        return "" if part.unit == PERCENT else "$€£"
    return "$" if (part.places or 0) <= 2 and part.high != "1" else ""


def _every_form(part: Part, stored: str, places: int) -> Iterator[str]:
    """A decimal in every notation, with padding, separators and currency signs."""
    for notation in notations(part):
        forms = _paddings(notation.digits(stored), max(places + _EXTRA_PLACES, 4) - notation.shift)
        usual = dict.fromkeys([_padded(forms[0], places - notation.shift), forms[0]])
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
        for digits in _paddings(_PLAIN.digits(stored), max(places, 2)):
            for amount in (digits, part.printed(digits) if part.decimal_comma else grouped(digits, least=4)):
                if _is_clear(part, digits):
                    yield f"-{sign}{amount[1:]}" if amount[0] == "-" else sign + amount


def _longer(part: Part, key: Number, places: int) -> Iterator[str]:
    """The key with more places than were asked for, rounded or cut off, as a calculator shows it."""
    for more in range(places + 1, max(places + _EXTRA_PLACES, _CALCULATOR_PLACES) + 1):
        written = notations(part) if more <= places + _EXTRA_PLACES else asked_notations(part)
        for units in dict.fromkeys((in_units(key, more), trunc(key * 10**more))):
            if accepts(part, value := Fraction(units, 10**more)):
                yield from usual_forms(part, f"{units}e-{more}", more, written)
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
                yield from usual_forms(part, f"{units}e-{fewer}", fewer, written)


def _fractions(part: Part) -> Iterator[str]:
    """The key in lowest terms and as its worked step has it, and simple fractions within a tolerance."""
    texts = [text for text in (part.exact, part.unreduced, *part.also) if text]
    for text in texts:
        if "/" in text and len(text) <= _LONGEST_FRACTION:
            yield from (text, text.replace("/", " / "))
    for low, high, _ in accepted_ranges(part) if part.tolerance else ():
        if high - low <= 1:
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
    for shown in map(part.show, _keys(part)):
        texts += [shown, *_every_form(part, shown, places)]
    texts += _fractions(part)
    if part.decimal_comma or is_widened(part, key_of(part)):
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


def key_alone(part: Part) -> Part:
    """A number part without what has no bearing on its right answers, so that parts with one key can share them."""
    bare = replace(part, label="a", prompt="", points=1, metric=None, counts=None, mistakes=(), follows=None)
    # Of the prompt and the bounds, all that matters is whether the key is a percentage or a rate.
    high = "1" if part.high == "1" else None
    return replace(bare, reason="", hints=(), working="", in_percent=takes_percent_sign(part), low=None, high=high)


def spellings(part: Part, longer: bool = True) -> list[str]:
    """The key as printed, and then its other forms, `longer` decimals among them. Case is left to the system."""
    if part.kind == "text":
        return right_forms(part)
    return list(dict.fromkeys(_letters(part) if part.kind == "choice" else _numbers(part, longer)))


def too_many_to_list(part: Part, places: int) -> bool:
    """Whether there are right answers, to so many places, that `spellings` leaves out."""
    if part.kind != "number" or not (part.tolerance or part.significant or places > (part.places or 0)):
        return False
    return any((high - low) * 10**places > 2 * STEPS for low, high, _ in accepted_ranges(part))
