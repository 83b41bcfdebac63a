"""Every error that quizgen raises on purpose."""

from collections.abc import Iterable
from typing import NamedTuple


class QuizgenError(Exception):
    """Bad input, with a message that says what to do about it."""


class FormulaError(QuizgenError):
    """A fault in a formula or template, before its place in a file is known."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Place(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class FileError(QuizgenError):
    """A fault at a known place in one of the user's files."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(place, message)
        self.place = place
        self.message = message

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class LaterFormatError(FileError):
    """A file that a later version of quizgen wrote. It is sound, so it is never treated as damaged."""


class Redraw(QuizgenError):
    """A draw function cannot use the values above it, so the whole variant is drawn again."""


def without_place(error: QuizgenError) -> str:
    """An error's message, for where its file is already named."""
    return error.message if isinstance(error, FileError) else str(error)


def nearest(name: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the closest known name or lists them."""
    from difflib import get_close_matches

    names = sorted(set(known))
    longer = [each for each in names if each.startswith(f"{name.lower()}-")]
    if close := get_close_matches(name.lower(), names, n=1) or sorted(longer, key=len):
        return f" Did you mean '{close[0]}'?"
    return f" Choose from: {', '.join(names)}." if 0 < len(names) <= 24 else ""
