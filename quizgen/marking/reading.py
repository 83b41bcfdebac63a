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
_ONE_SEPARATOR = re.compile(r"[1-9][0-9]{0,2}([,.])([0-9]{3})")


class Unreadable(Struct, frozen=True):
    """An `ambiguous` text is a number, but could be either of two."""

    advice: str
    ambiguous: bool = False


class Reading(Struct, frozen=True):
    """`places` is how many decimals were typed (two more for a percentage), or None for a fraction or sum."""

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
    if not match or (match[1] and match[3]):
        return None
    digits = _digits(match[4], whole, money=bool(match[2]))
    if not isinstance(digits, tuple):
        return digits
    places = len(digits[1]) - int(match[5] or 0) + 2 * len(match[6])
    size = Fraction(int("".join(digits)) * 10 ** max(-places, 0), 10 ** max(places, 0))
    return Reading(-size if "-" in (match[1], match[3]) else size, max(places, 0), bool(match[6]))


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


def read_letters(typed: str, part: Part) -> frozenset[str] | Unreadable:
    """The options chosen, by letter or by their own text."""
    text = tidy(typed[: 20 * limits.ANSWER_CHARACTERS]).rstrip(".")
    offered = [choice.letter for choice in part.choices]
    letters = re.sub(r"\band\b|[\s,;&+().]", "", text).upper()
    lettered = bool(letters) and set(letters) <= set(offered)
    if not (lettered and len(letters) == 1):
        typed_number = read_number(text)
        for choice in part.choices:
            option = read_number(choice.text)
            numbers = isinstance(option, Reading) and isinstance(typed_number, Reading)
            if text == tidy(choice.text).rstrip(".") or (numbers and option.value == typed_number.value):  # type: ignore[union-attr]
                return frozenset(choice.letter)
    if lettered and (part.several or len(set(letters)) == 1):
        return frozenset(letters)
    wanted = "each letter that applies" if part.several else "one letter"
    return Unreadable(f"Type {wanted}, from {offered[0]} to {offered[-1]}.")
