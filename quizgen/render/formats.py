"""The kinds of file that papers can be written as.

Each has a package whose `papers` module has `render(record, progress) -> Documents`.
A quick one need not call `progress`. It may also have its own `print_papers`.
"""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.model.page_layout import PageLayout
from quizgen.model.record import Record
from quizgen.system.progress import Progress, ignore

_PACKAGES = {"docx": "word", "html": "html", "md": "markdown", "pdf": "pdf", "tex": "latex"}


class Documents(NamedTuple):
    """The students' copy, and the key with its worked solutions."""

    papers: bytes
    key: bytes


class Extent(NamedTuple):
    """A paper's number of pages, the page on which each question ends, and how many have boxes after those."""

    pages: int
    question_ends: tuple[int, ...]
    answer_sheet_pages: int

    @property
    def sheets(self) -> int:
        """When it is printed on both sides."""
        return (self.pages + 1) // 2


class Printed(NamedTuple):
    """Documents of papers, and their key.

    Where the pages are fixed, `layouts` has each page's by its mark, `extents` each paper's by its code, and
    `tightening` says what it took to fit them.
    """

    papers: list[bytes]
    key: bytes
    layouts: Mapping[str, PageLayout] = {}
    extents: Mapping[str, Extent] = {}
    tightening: str = ""


def formats() -> list[str]:
    return sorted(_PACKAGES)


def _module(format: str) -> ModuleType:
    if format not in formats():
        raise QuizgenError(f"There is no format '{format}'. Choose from: {', '.join(formats())}.")
    return import_module(f"quizgen.render.{_PACKAGES[format]}.papers")


def render_papers(record: Record, format: str = "pdf", progress: Progress = ignore) -> Documents:
    """The students' copy and the key. `format` is a file extension without its dot."""
    documents: Documents = _module(format).render(record, progress)
    return documents


def print_papers(record: Record, format: str, apart: bool, progress: Progress = ignore) -> Printed:
    """The papers, in one document or `apart`, and the key to them all."""
    if own_way := getattr(_module(format), "print_papers", None):
        printed: Printed = own_way(record, apart, progress)
        return printed
    together, key = render_papers(record, format, progress)
    if not apart:
        return Printed([together], key)
    return Printed([render_papers(record.only([paper]), format).papers for paper in record.papers], key)
