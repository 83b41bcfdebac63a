"""Measure, pad and wrap terminal text by the columns that it fills."""

import re
from collections.abc import Iterator
from unicodedata import category, east_asian_width

# One-character marks that fill no column while text is laid out, and a space at which it should not break.
BOLD, PLAIN, GLUE = "\x01", "\x02", "\x04"


def length(text: str) -> int:
    """How many columns the text fills."""
    if text.isascii():
        return len(text) - text.count(BOLD) - text.count(PLAIN)
    shown = (each for each in text if each not in (BOLD, PLAIN) and category(each) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(each) in ("W", "F") else 1 for each in shown)


def padded(text: str, side: str, width: int) -> str:
    spare = width - length(text)
    left = {"l": 0, "c": spare // 2, "r": spare}[side]
    return " " * left + text + " " * (spare - left)


def _fitting(words: list[str], room: int) -> Iterator[str]:
    """Split the words that are longer than a line: at their glue if they have any, or else anywhere."""
    for word in words:
        if length(word) <= room:
            yield word
        elif GLUE in word:
            yield from _fitting(word.split(GLUE), room)
        else:
            piece = ""
            for character in word:
                if length(piece + character) > room:
                    yield piece
                    piece = ""
                piece += character
            yield piece


def wrapped(text: str, width: int, hanging: int = 0) -> list[str]:
    """Break text into lines, each with its bold closed. Those after the first are indented by `hanging`."""
    if length(text) <= width:
        return [text]
    indent = min(len(text) - len(text.lstrip(" ")), width // 2)
    hanging = min(hanging, width // 2)
    lines, used = [" " * indent], indent
    for index, word in enumerate(_fitting(re.findall("[^ ]+", text), width - max(indent, hanging))):
        gap = " " if index else ""
        if gap and used + 1 + length(word) > width:
            if lines[-1].rfind(BOLD) > lines[-1].rfind(PLAIN):
                lines[-1] += PLAIN
                word = BOLD + word
            lines.append(" " * hanging + word)
            used = hanging + length(word)
        else:
            lines[-1] += gap + word
            used += len(gap) + length(word)
    return lines
