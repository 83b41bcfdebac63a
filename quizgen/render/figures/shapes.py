"""Lay a figure out as lines, discs and labels in one colour. Lengths are in points, from the top left corner."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap
from typing import Literal, NamedTuple, TypeAlias

from quizgen.model.figure import Axis, Branch, Figure, Point, Series

Anchor: TypeAlias = Literal["start", "middle", "end"]

FONT_SIZE = 9

_SIZES = {"square": (170, 170), "wide": (230, 140), "strip": (260, 96), "bars": (370, 115)}
_DASHES = {"solid": (), "dashed": (5, 2.5), "dash-dot": (6, 2, 1.2, 2), "dotted": (1, 2)}
_CORNERS = {
    "square": ((-2.6, -2.6), (2.6, -2.6), (2.6, 2.6), (-2.6, 2.6)),
    "diamond": ((0, -3.2), (3.2, 0), (0, 3.2), (-3.2, 0)),
}
# The page chooses the font, so the room for a letter is a generous estimate.
_LETTER, _LEADING = 5.2, 11
_TOP, _LEGEND_LETTERS, _TICK_LETTERS, _WIDEST_BAR = 8, 18, 14, 60
_LEAF, _LEAF_LETTERS, _BRANCH = 92, 16, 16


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


def _lines(x: float, y: float, lines: Sequence[str], anchor: Anchor = "middle") -> list[Label]:
    return [Label(x, y + row * _LEADING, line, anchor) for row, line in enumerate(lines)]


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _room(lines: Iterable[str]) -> float:
    # Scripts from U+2E80 on are about twice as wide as Latin.
    return _LETTER * max((sum(2 if letter >= "\u2e80" else 1 for letter in line) for line in lines), default=0)


def _ink(series: Series, line: Sequence[Point], marked: Sequence[Point]) -> Iterator[Shape]:
    if series.line != "none":
        yield Paths([line], 0.9 if series.line == "dotted" else 1.4, _DASHES[series.line])
    if series.marker in _CORNERS:
        outlines = [[(x + across, y + down) for across, down in _CORNERS[series.marker]] for x, y in marked]
        yield Paths(outlines, 0.9, closed=True, fill=series.marker == "diamond")
    elif series.marker != "none":
        yield Discs(marked, radius=2.3 if series.marker == "dot" else 2.6, width=0.9, filled=series.marker == "dot")


def _evenly_spaced(start: float, end: float, gaps: int) -> list[float]:
    return [start + (end - start) * index / gaps for index in range(gaps + 1)]


def _ticks(axis: Axis, start: float, end: float) -> list[tuple[float, str]]:
    places = _evenly_spaced(start, end, len(axis.ticks) - 1)
    return [(place, tick) for place, tick in zip(places, axis.ticks, strict=True) if tick]


class _Plot:
    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        width, height = _SIZES[figure.shape]
        self.x_label, self.y_label = wrap(figure.x.label, width // 4), wrap(figure.y.label, height // 4)
        ticks = (line for tick in figure.y.ticks for line in wrap(tick, _TICK_LETTERS))
        self.left = round(_room(ticks) + 12 + _LEADING * len(self.y_label) + (4 if self.y_label else 0))
        self.right, self.bottom = self.left + width, _TOP + height

    def _place(self, point: Point) -> Point:
        return (
            self.left + (self.right - self.left) * self.figure.x.share(point[0]),
            self.bottom - (self.bottom - _TOP) * self.figure.y.share(point[1]),
        )

    def _axes(self) -> Iterator[Shape]:
        x, y, left, right, bottom = self.figure.x, self.figure.y, self.left, self.right, self.bottom
        upright = [[(at, _TOP), (at, bottom)] for at in _evenly_spaced(left, right, x.cells)[1:-1]]
        level = [[(left, at), (right, at)] for at in _evenly_spaced(_TOP, bottom, y.cells)[1:-1]]
        yield Paths([*upright, *level], 0.4, ink=0.4)
        across, up = _ticks(x, left, right), _ticks(y, bottom, _TOP)
        below = [[(at, bottom), (at, bottom + 3)] for at, _ in across]
        beside = [[(left, at), (left - 3, at)] for at, _ in up]
        yield Paths([[*_box(left, _TOP, right, bottom), (left, _TOP)], *below, *beside])
        yield from (Label(at, bottom + 13, tick, "middle") for at, tick in across)
        yield from _lines((left + right) / 2, bottom + 27, self.x_label)
        for row, line in enumerate(self.y_label, 1):
            yield Label(row * _LEADING, (_TOP + bottom) / 2, line, "middle", turned=True)
        for at, tick in up:
            lines = wrap(tick, _TICK_LETTERS)
            yield from _lines(left - 6, at + 3 - _LEADING * (len(lines) - 1) / 2, lines, "end")

    def _names(self, series: Series, points: Sequence[Point]) -> Iterator[Label]:
        """Each name goes on the side of its point that the line leaves free, and clear of the name before it."""
        falling, before = points[-1][1] > points[0][1], (0.0, -float(_LEADING))
        for (x, y), name in zip(points, series.names, strict=False):
            if name:
                at = y - 5 if y > self.bottom - 13 or (falling and y > _TOP + 13) else y + 11
                if x - before[0] < _room([name]) and abs(at - before[1]) < FONT_SIZE:
                    at = before[1] + (FONT_SIZE if falling else -FONT_SIZE)
                before = x, at
                cramped = x + _room([name]) > self.right + 7
                yield (
                    Label(x - 4, at, name, "end", bold=True) if cramped else Label(x + 4, at, name, "start", bold=True)
                )

    def _series(self, series: Series) -> Iterator[Shape]:
        points = [self._place(point) for point in series.points]
        if self.figure.shape == "bars":
            half = min(_WIDEST_BAR, 0.8 * (self.right - self.left) / len(points)) / 2
            yield Paths([_box(x - half, y, x + half, self.bottom) for x, y in points], closed=True, fill=0.3)
            yield from (Label(x, y - 3, name, "middle") for (x, y), name in zip(points, series.names, strict=False))
            return
        if series.shaded:
            yield Paths([[*points, (points[-1][0], points[0][1])]], closed=True, ink=0, fill=0.13)
        yield from _ink(series, points, points)
        yield from self._names(series, points)

    def drawing(self) -> Drawing:
        shapes = [*self._axes(), *(shape for series in self.figure.series for shape in self._series(series))]
        x, y, width = self.right + 12, _TOP + 8, self.right + 12 + _room(self.figure.x.ticks[-1:]) / 2
        for series in self.figure.series:
            if lines := wrap(series.label, _LEGEND_LETTERS):
                shapes += [*_ink(series, [(x, y), (x + 20, y)], [(x + 10, y)]), *_lines(x + 25, y + 3, lines, "start")]
                y += _LEADING * len(lines) + 4
                width = max(width, x + 27 + _room(lines))
        return Drawing(width, max(y, self.bottom + 21 + _LEADING * len(self.x_label)), shapes)


def _leaves(branch: Branch) -> int:
    return sum(map(_leaves, branch.branches)) or 1


def _tree(root: Branch) -> Drawing:
    """Drawn a level at a time from the top, with each box centred over its leaves."""
    boxes, links, labels, top = [], [], [], 1
    level: list[tuple[Branch, int, Point | None]] = [(root, 0, None)]
    while level:
        captions = [wrap(branch.caption, _LEAF_LETTERS * min(2, _leaves(branch))) for branch, _, _ in level]
        height = 8 + _LEADING * (1 + max(map(len, captions)))
        width = max(_LEAF - 8, *(_room(lines) + 8 for lines in captions))
        below: list[tuple[Branch, int, Point | None]] = []
        for (branch, first, parent), lines in zip(level, captions, strict=True):
            x, half = _LEAF * (first + _leaves(branch) / 2), min(width, _LEAF * _leaves(branch) - 4) / 2
            boxes.append(_box(x - half, top, x + half, top + height))
            if parent:
                links.append([parent, (x, top)])
            labels += [Label(x, top + 12, branch.heading, "middle", bold=True), *_lines(x, top + 23, lines)]
            for child in branch.branches:
                below.append((child, first, (x, top + height)))
                first += _leaves(child)
        level, top = below, top + height + _BRANCH
    return Drawing(_LEAF * _leaves(root), top - _BRANCH + 1, [Paths(boxes, closed=True), Paths(links), *labels])


def drawing(figure: Figure) -> Drawing:
    return _Plot(figure).drawing() if figure.tree is None else _tree(figure.tree)
