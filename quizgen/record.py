"""The record freezes what was handed out. Printing again and grading read it, and never the bank."""

from os import PathLike
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from quizgen import limits
from quizgen.errors import FileError, Place
from quizgen.exact import Number
from quizgen.files import read_bytes
from quizgen.problem import Problem

FORMAT = 1


class Student(Struct, frozen=True):
    name: str
    id: str


class Settings(Struct, frozen=True):
    """How the papers look. `instructions` is Markdown; the other text is plain."""

    title: str = "Practice worksheet"
    course: str = ""
    instructions: str = ""
    paper: Literal["letter", "a4"] = "letter"


class Paper(Struct, frozen=True):
    code: Annotated[str, Meta(pattern=r"^[A-Z0-9]+\Z")]
    student: Student | None
    problems: tuple[Problem, ...]

    @property
    def worth(self) -> Number:
        return sum(problem.worth for problem in self.problems)


class Record(Struct, frozen=True):
    """`notices` are what the maker of the papers should be told, such as that variants had to repeat."""

    format: int
    quizgen: str
    seed: str
    settings: Settings
    papers: tuple[Paper, ...]
    notices: tuple[str, ...] = ()

    def on_paper(self, size: str) -> "Record":
        """The same papers for "letter" or "a4" sheets."""
        return replace(self, settings=replace(self.settings, paper=size))

    def to_json(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


class _Versioned(Struct):
    format: int


def read_record(path: str | PathLike[str]) -> Record:
    place = Place(str(path))
    content = read_bytes(Path(path), limits.RECORD_BYTES)
    if not content.startswith(b'{"'):
        import json

        # An editor may have saved it again as UTF-16 or with a byte-order mark.
        content = content.decode(json.detect_encoding(content), "replace").encode()
    try:
        if (version := msgspec.json.decode(content, type=_Versioned).format) > FORMAT:
            raise FileError(place, f"This record has format {version}. Upgrade quizgen to open it.")
        record = msgspec.json.decode(content, type=Record)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise FileError(place, f"This is not a quizgen record, or it is damaged: {error}.") from None
    if not record.papers:
        raise FileError(place, "This record holds no papers.")
    return record
