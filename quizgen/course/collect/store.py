"""The folder that keeps what came back: a file for each page, and logs of what people decided.

Pages and logs are only ever added, each under a name of its own. So a kill loses nothing that was saved, collecting
again cannot touch a decision, and two markers' copies of the folder merge by copying one onto the other.
"""

import os
import re
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from quizgen import limits
from quizgen.errors import FileError, LaterFormatError, Place
from quizgen.model.page_layout import Rect
from quizgen.model.record import Record, Student, assignment_name
from quizgen.system.files import read_bytes, reporting
from quizgen.system.streams import digest

FORMAT = 1
UNFINISHED = "This page has not been read yet. Run quizgen collect on its file again."

_UNDECODABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_DECISION_ENDING = re.compile(rb'"at":\d+,"id":"\w+"}')
_Length = Annotated[float, Meta(ge=1, le=100_000)]

T = TypeVar("T")


class Answer(Struct, frozen=True, omit_defaults=True):
    """What a page shows for a part such as 1a. `rect` is its place on the page's picture, in points.

    `text` is what was typed, or the letters chosen. A handwritten number has `readings` instead, and handwritten prose
    only `has_prose`. `doubt` says why a person must look, whatever the key is.
    """

    part: str
    rect: Rect
    text: str = ""
    readings: tuple[tuple[str, float], ...] = ()
    has_prose: bool = False
    doubt: str = ""

    @property
    def is_empty(self) -> bool:
        return not (self.text or self.readings or self.has_prose or self.doubt)


class Page(Struct, frozen=True, omit_defaults=True):
    """One page that came back, or a file that could not be opened. With neither a `code` nor a `fault`, it is blank.

    `number` is its place in the `file`, and `printed_number` in the paper. Pages of one `batch` lay together in this
    `order`. `sender` is who an LMS says handed it in, and `signature` the name and id typed on it. `size` is that of
    its picture in points, if it has one, and `name_rect` where the name is written there.
    """

    id: Annotated[str, Meta(pattern=r"^[\w-]+\Z")]
    file: str
    number: int = 0
    batch: str = ""
    order: int = 0
    sender: Student | None = None
    signature: Student | None = None
    code: str = ""
    printed_number: int = 0
    answer_pages: tuple[int, ...] = ()
    answers: tuple[Answer, ...] = ()
    size: tuple[_Length, _Length] | None = None
    name_rect: Rect | None = None
    fault: str = ""

    @property
    def place(self) -> str:
        return f"{self.file}, page {self.number}" if self.number else self.file


class Decision(Struct, frozen=True, omit_defaults=True):
    """What a person settled about a `page`. The latest on a matter holds.

    "answer" gives a `part` its `text`, empty for no answer. "points" gives it `points`, with the checklist's `ticks`
    and a comment as `text`. "owner" names the `student` who wrote the page. "discard" leaves the page out, for the
    fault in `text` if any. "undo" takes back the decision whose `id` is its `text`.
    """

    kind: Literal["answer", "points", "owner", "discard", "undo"]
    page: str = ""
    part: str = ""
    text: str = ""
    points: Annotated[str, Meta(pattern=r"^([0-9]{1,200}(/[1-9][0-9]{0,200}|\.[0-9]{1,200})?)?\Z")] = ""
    ticks: tuple[int, ...] = ()
    student: Student | None = None
    by: str = ""
    at: int = msgspec.field(default_factory=time.time_ns)
    id: str = msgspec.field(default_factory=lambda: os.urandom(8).hex())


class _Heading(Struct):
    """What the label of every format holds."""

    format: int
    record: str


class _Label(_Heading):
    roster: tuple[Student, ...] = ()


def _read(path: Path, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(read_bytes(path, limits.RECORD_BYTES), type=kind)
    except _UNDECODABLE as error:
        raise FileError(Place(str(path)), f"This file is damaged: {error}. Delete it, and collect again.") from None


def _write(path: Path, content: bytes) -> None:
    staged = path.with_name(f".{path.name}.{os.urandom(4).hex()}.new")
    with reporting(path, "write this file"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            staged.write_bytes(content)
            staged.replace(path)
        finally:
            staged.unlink(missing_ok=True)


def _is_label_of(path: Path, record: str) -> bool:
    try:
        heading = _read(path, _Heading)
    except FileError:
        # Other programs have files of this name too.
        if "-collected" in path.parent.name or path.with_name("decisions").is_dir():
            raise
        return False
    if heading.record == record and heading.format > FORMAT:
        raise LaterFormatError(
            Place(str(path)), f"This folder has format {heading.format}. Upgrade quizgen to open it."
        )
    return heading.record == record


def _decisions_in(path: Path) -> Iterable[Decision]:
    for number, line in enumerate(read_bytes(path, limits.RECORD_BYTES).splitlines(), 1):
        try:
            yield msgspec.json.decode(line, type=Decision)
        except _UNDECODABLE as error:
            # A line without its ending was cut short by a kill, and so was never reported as saved.
            if isinstance(error, msgspec.ValidationError) or _DECISION_ENDING.search(line):
                message = f"This decision is damaged: {error}. Delete its line, and make it again in quizgen review."
                raise FileError(Place(str(path), number), message) from None


class Store:
    """The folder for a record, beside it. A record that was extended or copied shares its original's."""

    def __init__(self, record: Record, record_path: Path) -> None:
        self._label = _Label(FORMAT, digest(record.seed, record.papers[0].code))
        self._log = f"{os.urandom(6).hex()}.jsonl"
        labels = sorted(record_path.parent.glob("*/collection.json"))
        if own := [path for path in labels if _is_label_of(path, self._label.record)]:
            if len(own) > 1:
                advice = "Copy the files of one into the other, or move one elsewhere."
                raise FileError(Place(str(own[1].parent)), f"{own[0].parent} holds the same papers. {advice}")
            self.folder, self._label = own[0].parent, _read(own[0], _Label)
            return
        name = f"{assignment_name(record_path)}-collected"
        folders = (record_path.with_name(name if number == 1 else f"{name}-{number}") for number in count(1))
        self.folder = next(folder for folder in folders if not (folder / "collection.json").exists())

    @property
    def exists(self) -> bool:
        return (self.folder / "collection.json").exists()

    @property
    def roster(self) -> tuple[Student, ...]:
        """Who may have written an unnamed paper."""
        return self._label.roster

    def start(self, roster: Sequence[Student] = ()) -> None:
        """Make the folder, and keep a roster if one is given."""
        self._label.roster = tuple(roster) or self._label.roster
        if roster or not self.exists:
            _write(self.folder / "collection.json", msgspec.json.encode(self._label))

    def picture_path(self, page_id: str) -> Path:
        return self.folder / "pages" / f"{page_id}.jpg"

    def add_page(self, page: Page, picture: bytes) -> None:
        if picture:
            _write(self.picture_path(page.id), picture)
        _write(self.folder / "pages" / f"{page.id}.json", msgspec.json.encode(page))

    def pages(self) -> list[Page]:
        pages = (_read(path, Page) for path in self.folder.glob("pages/[!.]*.json"))
        return sorted({page.id: page for page in pages}.values(), key=lambda page: (page.batch, page.order, page.id))

    def add_decisions(self, decisions: Iterable[Decision]) -> None:
        """They are on the disk when this returns. If it fails, none is."""
        path = self.folder / "decisions" / self._log
        # Starting on a new line keeps these whole after a write that was cut short.
        lines = b"".join(b"\n" + msgspec.json.encode(decision) for decision in decisions)
        with reporting(path, "write this file"):
            path.parent.mkdir(exist_ok=True)
            size = path.stat().st_size if path.exists() else 0
            try:
                with path.open("ab") as log:
                    log.write(lines)
                    log.flush()
                    os.fsync(log.fileno())
            except OSError:
                with suppress(OSError):
                    os.truncate(path, size)
                raise

    def decisions(self) -> list[Decision]:
        """Those that hold or were overruled, oldest first. Those that were undone are left out."""
        logs = sorted(self.folder.glob("decisions/[!.]*.jsonl"))
        decisions = {decision.id: decision for path in logs for decision in _decisions_in(path)}
        undone = {each.text for each in decisions.values() if each.kind == "undo"}
        standing = (each for each in decisions.values() if each.kind != "undo" and each.id not in undone)
        return sorted(standing, key=lambda decision: decision.at)
