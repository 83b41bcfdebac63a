"""What a figure is laid out as: lines, discs and labels. Lengths are in points, from the top left corner."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from quizgen.model.figure import Point

Anchor: TypeAlias = Literal["start", "middle", "end"]

FONT_SIZE = 9
NARROW = 225
# The page chooses the font, so the room for a letter is a generous estimate.
LETTER, LEADING = 5.2, 11


class Paths(NamedTuple):
    """`ink` is the opacity of the line, and `fill` of what it encloses."""

    paths: Sequence[Sequence[Point]]
    width: float = 0.6
    dashes: Sequence[float] = ()
    closed: bool = False
    ink: float = 1
    fill: float = 0


class Discs(NamedTuple):
    centres: Sequence[Point]
    radius: float
    width: float
    filled: bool


class Label(NamedTuple):
    """`x` and `y` are on the baseline. A `turned` label reads upward."""

    x: float
    y: float
    text: str
    anchor: Anchor = "start"
    bold: bool = False
    turned: bool = False


Shape: TypeAlias = Paths | Discs | Label


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]


def stacked(x: float, y: float, lines: Sequence[str], anchor: Anchor = "middle") -> list[Label]:
    return [Label(x, y + row * LEADING, line, anchor) for row, line in enumerate(lines)]


def outline(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def room_for(lines: Iterable[str]) -> float:
    """The width of the longest line. Scripts from U+2E80 on are about twice as wide as Latin."""
    return LETTER * max((sum(2 if letter >= "\u2e80" else 1 for letter in line) for line in lines), default=0)
