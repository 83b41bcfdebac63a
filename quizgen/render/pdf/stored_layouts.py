"""Keep the layouts of printed pages, so that they can be read back by a version that would set them otherwise."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from quizgen import limits
from quizgen.errors import LaterFormatError, Place
from quizgen.model.page_layout import PageLayout, PageMark
from quizgen.model.record import LARGEST_TYPE, SMALLEST_TYPE, Record
from quizgen.system.files import read_bytes

FORMAT = 1
ENDING = "-pages.json"


class _Versioned(Struct):
    format: int


class _Stored(_Versioned):
    pages: dict[str, PageLayout]


def read_layouts(path: Path) -> dict[str, PageLayout]:
    """Nothing, if it is damaged, or some other file of such a name."""
    content = read_bytes(path, limits.RECORD_BYTES)
    try:
        if (version := msgspec.json.decode(content, type=_Versioned).format) > FORMAT:
            raise LaterFormatError(Place(str(path)), f"This file has format {version}. Upgrade quizgen to open it.")
        return msgspec.json.decode(content, type=_Stored).pages
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return {}


def layouts_file(path: Path, layouts: Mapping[str, PageLayout]) -> bytes:
    """The content for `path`. Layouts that are there already stay, since their pages may be in use."""
    return msgspec.json.encode(_Stored(FORMAT, (read_layouts(path) if path.is_file() else {}) | dict(layouts))) + b"\n"


class Layouts:
    """The layouts that are stored in a folder. A page that is not among them is typeset again."""

    def __init__(self, record: Record, folder: Path) -> None:
        self._record = record
        self._known = {mark: each for path in folder.glob(f"*{ENDING}") for mark, each in read_layouts(path).items()}

    def find(self, mark: PageMark) -> PageLayout | None:
        """None if this version sets the page otherwise than it was printed."""
        if str(mark) in self._known and self._known[str(mark)].fingerprint != mark.layout:
            # It has been changed since it was stored, and would give answers to the wrong parts.
            del self._known[str(mark)]
        if str(mark) not in self._known and SMALLEST_TYPE <= mark.type_size <= LARGEST_TYPE:
            from quizgen.render.pdf.papers import page_layouts

            settings = replace(self._record.settings, paper=mark.sheet).in_size(mark.type_size)
            papers = tuple(paper for paper in self._record.papers if paper.code == mark.code)
            self._known |= page_layouts(replace(self._record, settings=settings, papers=papers))
        return self._known.get(str(mark))
