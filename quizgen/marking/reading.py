"""Turn a typed number or letter into a value. Reading never looks at the key."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from quizgen import limits
from quizgen.exact import Undefined, Value
from quizgen.model.problem import Part

UNDEFINED_WORDS = ("undefined", "not defined", "undef", "u", "na", "n/a", "n.a", "nan", "dne", "division by zero")
INFINITE_WORDS = ("infinite", "infinity", "inf", "∞", "+inf", "+∞", "unbounded")

_LOOKALIKES = str.maketrans("−–—‐‒⁄∕÷", "-----///")
_DECORATION = re.compile(r"^[=≈~]\s*|\.$")
_SIGNED = re.compile(r"([-+]?) ?([$€£]?) ?([-+]?)([0-9.,' ]*[0-9][.,]?)(?:e([-+]?[0-9]{1,2}))? ?(%?)")
_PLAIN = re.compile(r"([0-9]*)(?:[.,]([0-9]*))?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([,.' ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")
_NONE_OF_THESE = re.compile(r"none of (?:the above|these|them|the others)\.?")
_ONE_SEPARATOR = re.compile(r"[1-9][0-9]{0,2}([,.])([0-9]{3})")


class Unreadable(Struct, frozen=True):
    """Text that cannot be read, with `advice` for its writer. An `ambiguous` one could be either of two numbers."""

    advice: str
    ambiguous: bool = False


class Reading(Struct, frozen=True):
    """A typed value. `places` counts its decimals (two more for a percentage), and is None for a fraction or sum."""

    value: Value
    places: int | None = None
    percent: bool = False


NOT_A_NUMBER = Unreadable("Type a number such as 0.25, 25% or 1/4, or the word undefined.")
NOT_A_COUNT = Unreadable("Type a whole number, such as 120.")


def tidy(typed: str) -> str:
    """Lower case, single spaces, plain signs and nothing invisible."""
    if not typed.isascii():
        # Normalising would turn 1½ into 11/2 and 2² into 22, so such characters are kept apart.
        typed = "".join(
            f" {character}" if category == "No" else character
            for character in typed
            if (category := unicodedata.category(character)) != "Cf"
        )
        typed = unicodedata.normalize("NFKC", typed).translate(_LOOKALIKES)
    return " ".join(typed.lower().split())


def _digits(text: str, whole: bool, money: bool) -> tuple[str, str] | Unreadable | None:
    """The digits before and after the decimal mark."""
    if single := _ONE_SEPARATOR.fullmatch(text):
        solid = text.replace(single[1], "")
        if single[1] == "," and (whole or money):
            return solid, ""
        if single[1] == "," or (whole and single[2] != "000"):
            advice = f"{text} could mean {solid} or a decimal. Type it with no thousands separator."
            return Unreadable(advice, ambiguous=True)
    match = _PLAIN.fullmatch(text)
    if match:
        return match[1], match[2] or ""
    match = _GROUPED.fullmatch(text)
    return (match[1].replace(match[2], ""), match[3] or "") if match else None


def _decimal(text: str, whole: bool) -> Reading | Unreadable | None:
    match = _SIGNED.fullmatch(text.strip())
    if not match:
        return None
    sign_before, currency, sign_after, number, exponent, percent = match.groups("")
    if sign_before and sign_after:
        return None
    digits = _digits(number, whole, money=bool(currency))
    if not isinstance(digits, tuple):
        return digits
    places = len(digits[1]) - int(exponent or 0) + (2 if percent else 0)
    size = Fraction(int("".join(digits)) * 10 ** max(-places, 0), 10 ** max(places, 0))
    return Reading(-size if "-" in (sign_before, sign_after) else size, max(places, 0), bool(percent))


@lru_cache(maxsize=1 << 16)
def read_number(typed: str, whole: bool = False) -> Reading | Unreadable:
    """One number, percentage, fraction or word. Where a `whole` number is asked for, 1,026 has only one meaning."""
    fallback = NOT_A_COUNT if whole else NOT_A_NUMBER
    if len(typed.strip()) > limits.ANSWER_CHARACTERS:
        return fallback
    text = _DECORATION.sub("", tidy(typed))
    if text in UNDEFINED_WORDS or text in INFINITE_WORDS:
        return Reading(Undefined("the student said so", unbounded=text in INFINITE_WORDS))
    top, slash, bottom = text.partition("/")
    if not slash:
        return _decimal(text, whole) or fallback
    # The sides of a fraction are usually counts, so a comma before three digits groups thousands.
    match [_decimal(side, whole="." not in side) for side in (top, bottom)]:
        case [Reading(value=Fraction() as above), Reading(value=Fraction() as below)]:
            return Reading(above / below if below else Undefined("the student said so", unbounded=above > 0))
    return fallback


def _is_same_number(text: str, other: str) -> bool:
    first, second = read_number(text), read_number(other)
    return isinstance(first, Reading) and isinstance(second, Reading) and first.value == second.value


def read_letters(typed: str, part: Part) -> frozenset[str] | Unreadable:
    """The options chosen, by letter or by their own text. "none" is enough for "None of these"."""
    text = tidy(typed[: 20 * limits.ANSWER_CHARACTERS]).rstrip(".")
    offered = [choice.letter for choice in part.choices]
    letters = re.sub(r"\band\b|[\s,;&+().]", "", text).upper()
    lettered = bool(letters) and set(letters) <= set(offered)
    if not (lettered and len(letters) == 1):
        for choice in part.choices:
            if text == tidy(choice.text).rstrip(".") or _is_same_number(text, choice.text):
                return frozenset(choice.letter)
    if text == "none":
        nones = [choice.letter for choice in part.choices if _NONE_OF_THESE.fullmatch(tidy(choice.text))]
        if len(nones) == 1:
            return frozenset(nones)
    if lettered and (part.several or len(set(letters)) == 1):
        return frozenset(letters)
    wanted = "each letter that applies" if part.several else "one letter"
    return Unreadable(f"Type {wanted}, from {offered[0]} to {offered[-1]}.")
