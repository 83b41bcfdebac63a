"""The short code printed on each paper."""

from quizgen.system.streams import Stream

# No vowels, so no words and no month names for a spreadsheet to read; no 0 or 1 to confuse with letters.
_LETTERS = "BCDFGHJKLMNPQRSTVWXYZ"
_ALPHABET = _LETTERS + "23456789"
_LENGTH = 6


def _check_character(body: str) -> str:
    # The alphabet's size is prime, so any one wrong character, or any two swapped, changes the sum.
    weighted = sum(weight * _ALPHABET.index(character) for weight, character in enumerate(body, 2))
    return _ALPHABET[-weighted % len(_ALPHABET)]


def draw_code(stream: Stream) -> str:
    body = stream.choice(_LETTERS) + "".join(stream.choice(_ALPHABET) for _ in range(_LENGTH - 2))
    return body + _check_character(body)


def is_code(text: str) -> bool:
    """Whether `text` is a well-formed code, of any record."""
    return len(text) == _LENGTH and set(text) <= set(_ALPHABET) and text[-1] == _check_character(text[:-1])
