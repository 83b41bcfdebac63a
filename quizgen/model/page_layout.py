"""Where the answer boxes are on a printed page, and the mark by which the page is known again.

Lengths are in points, from the top left of the page.
"""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from quizgen.errors import QuizgenError
from quizgen.model.codes import is_code
from quizgen.system.streams import digest

# A solid square lies in three corners of each page, and the mark, a QR code, in the fourth.
CORNER_SIDE = 7.0
CORNER_INSET = 21.5
MARK_SIDE = 33.6
MARK_INSET = 19.0

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# Twenty capitals and digits fit the smallest QR code. The first is the version of this format.
_MARK = re.compile(r"1([A-Z0-9]{6})([A-Z0-9]{4})([A-Z0-9]{2})([AL])([A-Z0-9]{2})([A-Z0-9]{4})")
_LATER_MARK = re.compile(r"([2-9])([A-Z0-9]{6})[A-Z0-9]{13,}")


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, margin: float) -> "Rect":
        return Rect(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)


def around(rects: Iterable[Rect]) -> Rect:
    """The smallest rectangle that holds them all."""
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


class Box(Struct, frozen=True, array_like=True):
    """A place to write. `name` is a part such as 1a, or "name" or "id". A bubble has its option's `letter`."""

    name: str
    kind: Literal["number", "bubble", "lines", "identity"]
    rect: Rect
    letter: str = ""


class PageLayout(Struct, frozen=True):
    """`answer_pages` are the numbers of this paper's pages that have to come back."""

    width: Annotated[float, Meta(ge=500, le=900)]
    height: Annotated[float, Meta(ge=500, le=900)]
    boxes: tuple[Box, ...]
    answer_pages: tuple[int, ...]

    @property
    def fingerprint(self) -> str:
        return fingerprint([(box.name, box.letter, *box.rect) for box in self.boxes], self.answer_pages)

    @property
    def corners(self) -> list[tuple[float, float]]:
        """The centers of the squares: top left, top right, bottom left."""
        far_x, far_y = self.width - CORNER_INSET, self.height - CORNER_INSET
        return [(CORNER_INSET, CORNER_INSET), (far_x, CORNER_INSET), (CORNER_INSET, far_y)]

    @property
    def mark_rect(self) -> Rect:
        right, bottom = self.width - MARK_INSET, self.height - MARK_INSET
        return Rect(right - MARK_SIDE, bottom - MARK_SIDE, right, bottom)


def _in_digits(number: int, length: int) -> str:
    base = len(_DIGITS)
    return "".join(_DIGITS[number // base**place % base] for place in reversed(range(length)))


def fingerprint(*things: object) -> str:
    """Four characters: enough to tell things apart, and too few to give anything away."""
    return _in_digits(int(digest(*things), 16), 4)


class PageMark(Struct, frozen=True):
    """What a page's QR code says. `record` and `layout` are fingerprints.

    With `sheet` and `type_size`, the page can be typeset again as it was printed.
    """

    code: str
    record: str
    page: int
    sheet: Literal["letter", "a4"]
    type_size: float
    layout: str

    def __str__(self) -> str:
        page, size = _in_digits(self.page, 2), _in_digits(round(self.type_size * 20), 2)
        return f"1{self.code}{self.record}{page}{self.sheet[0].upper()}{size}{self.layout}"


def read_mark(text: str) -> PageMark | None:
    """The mark in a QR code's text, or None if the code is not one of ours."""
    if (later := _LATER_MARK.fullmatch(text)) and is_code(later[2]):
        raise QuizgenError(f"This page's mark has format {later[1]}. Upgrade quizgen to read it.")
    if not (match := _MARK.fullmatch(text)):
        return None
    code, record, page, sheet, size, layout = match.groups()
    return PageMark(
        code=code,
        record=record,
        page=int(page, len(_DIGITS)),
        sheet="a4" if sheet == "A" else "letter",
        type_size=int(size, len(_DIGITS)) / 20,
        layout=layout,
    )
