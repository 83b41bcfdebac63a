"""The record freezes what was handed out. Printing again and grading read it, and never the bank."""

import re
from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Annotated, Literal, TypeVar
from unicodedata import bidirectional, normalize

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from quizgen import limits
from quizgen.errors import FileError, LaterFormatError, Place
from quizgen.exact import Number
from quizgen.model.pictures import pictures_in, with_contents
from quizgen.model.problem import Part, Problem, show_points
from quizgen.model.validation import inconsistency_in
from quizgen.system.files import read_bytes
from quizgen.text.labels import LABELS, Labels
from quizgen.text.markup import escape

T = TypeVar("T")

FORMAT = 2
HEADER_FIELDS = ("title", "course", "code", "points", "name", "id", "section", "version")
HEADER_FIELD = re.compile(r"\{\{\s*(\w*)\s*\}\}")
_PARTICIPANT = re.compile(r"Participant ?(\d+)")

SMALLEST_TYPE, LARGEST_TYPE = 8, 24
TypeSize = Annotated[float, Meta(ge=SMALLEST_TYPE, le=LARGEST_TYPE)]


def id_key(id: str) -> str:
    """What is left of a student's id once a spreadsheet has dropped its zeros, or a marker has typed it again."""
    return "".join(normalize("NFKC", id).casefold().split()).lstrip("'#").removesuffix(".0").lstrip("0") or id


def name_key(name: str) -> tuple[str, ...]:
    """A name's words, in a form that is the same for "Lee, Ann" and "ann lee"."""
    return tuple(sorted(normalize("NFC", name).casefold().replace(",", " ").split()))


def in_stack_order(items: Iterable[T], section_of: Callable[[T], str]) -> list[T]:
    """Section by section, with 2 before 10, and otherwise in the order given."""
    return sorted(items, key=lambda item: re.sub(r"\d+", lambda digits: digits[0].zfill(12), section_of(item)))


def _isolated(text: str) -> str:
    """Right-to-left text would otherwise carry off the numbers and brackets beside it."""
    if any(bidirectional(letter) in ("R", "AL") for letter in text):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


class Student(Struct, frozen=True, omit_defaults=True):
    """Whom a paper is for. `name` or `id` may be empty. `other_ids`, such as a login or an email, are not printed.

    `type_size` is that of their paper, in points, if they get large print.
    """

    name: str
    id: str
    other_ids: tuple[str, ...] = ()
    section: str = ""
    type_size: TypeSize | None = None

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.other_ids) if self.id else self.other_ids

    @property
    def email(self) -> str:
        """The last id with an @, since a login may look like an address but comes before it."""
        return next((id for id in reversed(self.ids) if "@" in id), "")

    @property
    def participant(self) -> str:
        """The number that a Moodle assignment's grading worksheet gives them, if the roster was one."""
        return next((match[1] for id in self.ids if (match := _PARTICIPANT.fullmatch(id))), "")

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.name and self.id else self.name or self.id


class Style(Struct, frozen=True, omit_defaults=True):
    """A look for PDF and HTML pages. `size` is in points and `margin` in centimeters; `spacing` scales the gap
    between lines. The bounds hold in a record too, so nothing here can be read as markup."""

    font: Annotated[str, Meta(pattern=r"^[\w -]{0,60}\Z")] = ""
    size: TypeSize = 10.5
    margin: Annotated[float, Meta(ge=1, le=4)] = 2.1
    spacing: Annotated[float, Meta(ge=0.8, le=2)] = 1.0
    color: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")] = "#000000"


class Settings(Struct, frozen=True):
    """How the papers look. `instructions`, `header` and `formulas` are Markdown; the other text is plain.

    `header` replaces the course and title on students' papers, `blanks` are lines to fill in beside Name and ID,
    and `logo` is a PNG or JPEG image. A PDF is tightened to fit each paper on `pages`, and an `answer_sheet` gathers
    its boxes at the end.
    """

    title: str = "Practice worksheet"
    course: str = ""
    instructions: str = ""
    paper: Literal["letter", "a4"] = "letter"
    header: str = ""
    blanks: tuple[str, ...] = ()
    logo: bytes = b""
    style: Style = Style()
    formulas: str = ""
    pages: Annotated[int, Meta(ge=1)] | None = None
    answer_sheet: bool = False
    labels: Labels = LABELS

    def header_for(self, paper: "Paper") -> str:
        """The header, with its fields filled in."""
        student = paper.student or Student("", "")
        fields = {
            "title": self.title,
            "course": self.course,
            "code": paper.code,
            "points": show_points(paper.worth),
            "name": student.name,
            "id": student.id,
            "section": student.section,
            "version": paper.version,
        }
        return HEADER_FIELD.sub(lambda match: _isolated(escape(fields.get(match[1], ""))), self.header)

    def for_paper(self, paper: "Paper") -> "Settings":
        """These settings, in large print if the paper's student gets it."""
        return self.in_size(paper.type_size)

    def in_size(self, size: float | None) -> "Settings":
        """These settings in another type size. Larger print takes the pages that it needs."""
        # A page's mark holds the size to a twentieth of a point.
        if size is None or round(size * 20) == round(self.style.size * 20):
            return self
        style = replace(self.style, size=round(size * 20) / 20)
        return replace(self, style=style, pages=None if size > self.style.size else self.pages)


class Paper(Struct, frozen=True, omit_defaults=True):
    """Papers with one `version`, a letter, are copies: they differ only in their code and student."""

    code: Annotated[str, Meta(pattern=r"^[A-Z0-9]+\Z")]
    student: Student | None
    problems: tuple[Problem, ...]
    version: Annotated[str, Meta(pattern=r"^[A-Z]*\Z")] = ""

    @property
    def worth(self) -> Number:
        return sum(problem.worth for problem in self.problems)

    @property
    def section(self) -> str:
        return self.student.section if self.student else ""

    @property
    def type_size(self) -> float | None:
        """Its size in points, if its student gets large print."""
        return self.student.type_size if self.student else None

    def named_parts(self) -> Iterator[tuple[str, Problem, Part]]:
        """Each part, with its name on this paper, such as 1a."""
        for number, problem in enumerate(self.problems, 1):
            for part in problem.parts:
                yield f"{number}{part.label}", problem, part


class Origin(Struct, frozen=True, omit_defaults=True):
    """What it takes to draw more papers like these.

    `lineup` has the problem id and the index of the set's entry for each place on a paper. `avoided` holds
    variants that other records used, and `later_seeds` the seeds of papers that were added afterwards.
    """

    set: str = ""
    lineup: tuple[tuple[str, int | None], ...] = ()
    choices: bool = False
    avoided: tuple[str, ...] = ()
    later_seeds: tuple[str, ...] = ()


class Record(Struct, frozen=True, dict=True):
    """The papers as they were drawn. `notices` are for their maker, such as that variants had to repeat."""

    format: int
    quizgen: str
    seed: str
    settings: Settings
    papers: tuple[Paper, ...]
    notices: tuple[str, ...] = ()
    origin: Origin = Origin()
    # Only in the file. Once it is read, each figure holds its picture.
    pictures: dict[str, bytes] | msgspec.UnsetType = msgspec.UNSET

    @property
    def path(self) -> Path | None:
        """The file that this was read from, beside which its adjustments and collected papers lie."""
        return vars(self).get("path")

    def only(self, papers: Iterable[Paper]) -> "Record":
        """Some of the papers, for printing."""
        return replace(self, papers=tuple(papers))

    def on_paper(self, size: str) -> "Record":
        """The same papers for "letter" or "a4" sheets."""
        return replace(self, settings=replace(self.settings, paper=size))

    def in_size(self, size: float) -> "Record":
        """The same papers, all in this type size, for printing."""
        papers = (
            replace(paper, student=replace(paper.student, type_size=None)) if paper.student else paper
            for paper in self.papers
        )
        return replace(self, settings=self.settings.in_size(size), papers=tuple(papers))

    def to_json(self) -> bytes:
        if pictures := pictures_in(problem for paper in self.papers for problem in paper.problems):
            return msgspec.json.encode(replace(_with_pictures(self, {}), pictures=pictures)) + b"\n"
        return msgspec.json.encode(self) + b"\n"


def assignment_name(record_path: Path) -> str:
    """What a record's files are named after: quiz3, for quiz3-record.json."""
    return record_path.stem.removesuffix("-record")


def _with_pictures(record: Record, contents: dict[str, bytes]) -> Record:
    papers = (
        replace(paper, problems=tuple(with_contents(problem, contents) for problem in paper.problems))
        for paper in record.papers
    )
    return replace(record, papers=tuple(papers), pictures=msgspec.UNSET)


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
        # A record starts with its format, which saves a second pass over a large file.
        is_current = content.startswith(b'{"format":%d,' % FORMAT)
        if not is_current and (version := msgspec.json.decode(content, type=_Versioned).format) > FORMAT:
            raise LaterFormatError(place, f"This record has format {version}. Upgrade quizgen to open it.")
        record = msgspec.json.decode(content, type=Record)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise FileError(place, f"This is not a quizgen record, or it is damaged: {error}.") from None
    if record.pictures:
        record = _with_pictures(record, record.pictures)
    if not record.papers or not all(paper.problems for paper in record.papers):
        raise FileError(place, "This record holds no papers, or an empty one.")
    if len({paper.code for paper in record.papers}) < len(record.papers):
        raise FileError(place, "Two papers in this record have one code, so it has been changed. Use the original.")
    for paper in record.papers:
        for number, problem in enumerate(paper.problems, 1):
            if inconsistency := inconsistency_in(problem):
                where = f"question {number} of paper {paper.code}"
                raise FileError(place, f"This record is damaged: in {where}, {inconsistency}. Use the original.")
    # Format 2 only adds fields that have defaults.
    record = replace(record, format=FORMAT)
    vars(record)["path"] = Path(path)
    return record
