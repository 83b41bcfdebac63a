"""Lay out a figure that has axes."""

from collections.abc import Iterator, Sequence
from math import hypot
from textwrap import wrap

from quizgen.model.figure import Axis, Figure, Point, Series
from quizgen.render.figures.shapes import (
    FONT_SIZE,
    LEADING,
    NARROW,
    Discs,
    Drawing,
    Label,
    Paths,
    Shape,
    outline,
    room_for,
    stacked,
)

_SIZES = {
    "square": (170, 170),
    "large": (230, 230),
    "wide": (230, 140),
    "strip": (260, 96),
    "bars": (370, 115),
    "rows": (260, 0),
}
_NARROW_SIDE, _NARROW_HEIGHT, _ROW_HEIGHT, _WIDEST = 165, 120, 25, 380
# The room for a letter is generous, so ticks fit in a little less.
_TICKS_MAY_CROWD = 1.05
_DASHES = {"solid": (), "dashed": (5, 2.5), "dash-dot": (6, 2, 1.2, 2), "dotted": (1, 2)}
_CORNERS = {"square": ((-1, -1), (1, -1), (1, 1), (-1, 1)), "diamond": ((0, -1), (1, 0), (0, 1), (-1, 0))}
_RADII = {"dot": 2.3, "ring": 2.6, "square": 2.6, "diamond": 3.2}
_TOP, _PADDING, _LEGEND_LETTERS, _TICK_LETTERS, _ROW_LETTERS, _WIDEST_BAR = 8, 7, 18, 14, 22, 60
# Past this many, markers are drawn smaller, so that a cloud does not become a blot.
_CROWD, _CROWDED_SIZE = 40, 0.62
_NARROW_LEGEND_LETTERS = 28
_ARROWHEAD = (6, 2.2)


def _ink(series: Series, line: Sequence[Point], marked: Sequence[Point]) -> Iterator[Shape]:
    if series.line != "none":
        yield Paths([line], 0.9 if series.line == "dotted" else 1.4, _DASHES[series.line])
    if series.marker == "none":
        return
    size = _CROWDED_SIZE if len(series.points) > _CROWD and series.line == "none" else 1
    radius, width = round(_RADII[series.marker] * size, 1), round(0.9 * size, 1)
    if corners := _CORNERS.get(series.marker):
        outlines = [[(x + across * radius, y + down * radius) for across, down in corners] for x, y in marked]
        yield Paths(outlines, width, closed=True, fill=series.marker == "diamond")
    else:
        yield Discs(marked, radius, width, filled=series.marker == "dot")


def _evenly_spaced(start: float, end: float, gaps: int) -> list[float]:
    return [start + (end - start) * index / gaps for index in range(gaps + 1)]


def _ticks(axis: Axis, start: float, end: float) -> list[tuple[float, str]]:
    places = _evenly_spaced(start, end, len(axis.ticks) - 1)
    return [(place, tick) for place, tick in zip(places, axis.ticks, strict=True) if tick]


def _gridlines(axis: Axis, start: float, end: float) -> list[float]:
    places = _evenly_spaced(start, end, axis.cells)
    return places if axis.padded and axis.cells > 1 else places[1:-1]


def _arrowhead(tail: Point, tip: Point) -> list[Point]:
    length = hypot(tip[0] - tail[0], tip[1] - tail[1]) or 1
    across, down = (tip[0] - tail[0]) / length, (tip[1] - tail[1]) / length
    back, half = _ARROWHEAD
    x, y = tip[0] - across * back, tip[1] - down * back
    return [tip, (x - down * half, y + across * half), (x + down * half, y - across * half)]


class _Plot:
    def __init__(self, figure: Figure, narrow: bool) -> None:
        self.figure, self.narrow = figure, narrow
        width, height = _SIZES[figure.shape]
        self.tick_letters = _ROW_LETTERS if figure.shape == "rows" and not narrow else _TICK_LETTERS
        if figure.shape == "rows":
            height = _ROW_HEIGHT * max(2, round(figure.y.high))
        elif narrow:
            height = min(height, _NARROW_SIDE if width == height else _NARROW_HEIGHT)
        self.y_label = wrap(figure.y.label, height // 4)
        ticks = (line for tick in figure.y.ticks for line in wrap(tick, self.tick_letters))
        self.left = round(room_for(ticks) + 12 + LEADING * len(self.y_label) + (4 if self.y_label else 0))
        # A plot widens until its ticks fit side by side. Failing that, names are turned and numbers thinned.
        needed = round(room_for(figure.x.ticks) * len(list(filter(None, figure.x.ticks))))
        if narrow:
            width = height if figure.shape in ("square", "large") else NARROW - self.left - _PADDING * 2
        elif needed <= _WIDEST:
            width = max(width, needed)
        is_crowded, are_names = needed > width * _TICKS_MAY_CROWD, not figure.x.ticks[0]
        self.turns_ticks, self.thins_ticks = is_crowded and are_names, is_crowded and not are_names
        self.x_label = wrap(figure.x.label, width // 4)
        self.right, self.bottom = self.left + width, _TOP + height
        self.below_ticks = self.bottom + (room_for(figure.x.ticks) + 7 if self.turns_ticks else 16)
        inset_x, inset_y = (_PADDING if axis.padded else 0 for axis in (figure.x, figure.y))
        self.across, self.up = (self.left + inset_x, self.right - inset_x), (self.bottom - inset_y, _TOP + inset_y)

    def _place(self, point: Point) -> Point:
        (left, right), (bottom, top) = self.across, self.up
        return (
            left + (right - left) * self.figure.x.share(point[0]),
            bottom - (bottom - top) * self.figure.y.share(point[1]),
        )

    def _axes(self) -> Iterator[Shape]:
        x, y, left, right, bottom = self.figure.x, self.figure.y, self.left, self.right, self.bottom
        upright = [[(at, _TOP), (at, bottom)] for at in _gridlines(x, *self.across)]
        level = [[(left, at), (right, at)] for at in _gridlines(y, *self.up)]
        # Values are read from a curve's grid. Behind anything else it is only a guide.
        is_read = all(series.form == "curve" and series.line != "none" for series in self.figure.series[:1])
        yield Paths([*upright, *level], 0.4, ink=0.4 if is_read else 0.22)
        across, up = _ticks(x, *self.across), _ticks(y, *self.up)
        below = [[(at, bottom), (at, bottom + 3)] for at, _ in across]
        beside = [[(left, at), (left - 3, at)] for at, _ in up]
        yield Paths([[*outline(left, _TOP, right, bottom), (left, _TOP)], *below, *beside])
        for at, tick in across[::2] if self.thins_ticks else across:
            if self.turns_ticks:
                yield Label(at + 3, bottom + 6, tick, "end", turned=True)
            else:
                yield Label(at, bottom + 13, tick, "middle")
        yield from stacked((left + right) / 2, self.below_ticks + LEADING, self.x_label)
        for row, line in enumerate(self.y_label, 1):
            yield Label(row * LEADING, (_TOP + bottom) / 2, line, "middle", turned=True)
        for at, tick in up:
            lines = wrap(tick, self.tick_letters)
            yield from stacked(left - 6, at + 3 - LEADING * (len(lines) - 1) / 2, lines, "end")

    def _names(self, series: Series, points: Sequence[Point]) -> Iterator[Label]:
        """Each name goes on the side of its point that the line leaves free, and clear of the name before it."""
        falling, before = points[-1][1] > points[0][1], (0.0, -float(LEADING))
        for (x, y), name in zip(points, series.names, strict=False):
            if name:
                at = y - 5 if y > self.bottom - 13 or (falling and y > _TOP + 13) else y + 11
                if abs(x - before[0]) < room_for([name]) and abs(at - before[1]) < FONT_SIZE:
                    at = before[1] + (FONT_SIZE if falling else -FONT_SIZE)
                before = x, at
                if x + room_for([name]) > self.right + (-5 if self.figure.x.padded else 7):
                    yield Label(x - 4, at, name, "end", bold=True)
                else:
                    yield Label(x + 4, at, name, "start", bold=True)

    def _boxes(self, pairs: Sequence[tuple[Point, Point]], names: Sequence[str]) -> Iterator[Shape]:
        yield Paths([outline(*start, *end) for start, end in pairs], closed=True, fill=0.3)
        for ((x0, y0), (x1, y1)), name in zip(pairs, names, strict=False):
            if self.figure.shape == "rows":
                yield Label(max(x0, x1) + 3, (y0 + y1) / 2 + 3, name)
            else:
                yield Label((x0 + x1) / 2, y1 - 3, name, "middle")

    def _arrows(self, pairs: Sequence[tuple[Point, Point]], names: Sequence[str]) -> Iterator[Shape]:
        yield Paths(pairs, 1.1)
        yield Paths([_arrowhead(tail, tip) for tail, tip in pairs], closed=True, fill=1)
        placed: list[Point] = []
        for (tail, (x, y)), name in sorted(zip(pairs, names, strict=False), key=lambda each: each[0][1][1]):
            half, at = room_for([name]) / 2, y - 4 if y <= tail[1] else y + 10
            x = min(max(x, self.left + half), self.right - half)
            # Variables that are alike have their tips together.
            for other_x, other_y in placed:
                if abs(x - other_x) < room_for(names) and abs(at - other_y) < FONT_SIZE:
                    at = other_y + FONT_SIZE
            placed.append((x, at))
            yield Label(x, at, name, "middle", bold=True)

    def _series(self, series: Series) -> Iterator[Shape]:
        points = [self._place(point) for point in series.points]
        pairs = list(zip(points[::2], points[1::2], strict=False))
        if self.figure.shape == "bars":
            half = min(_WIDEST_BAR, 0.8 * (self.right - self.left) / len(points)) / 2
            yield from self._boxes([((x - half, self.bottom), (x + half, y)) for x, y in points], series.names)
        elif series.form == "boxes":
            yield from self._boxes(pairs, series.names)
        elif series.form == "arrows":
            yield from self._arrows(pairs, series.names)
        elif series.form == "segments":
            # Gridlines show through a box plot's box, and must not be taken for its median.
            yield Paths(pairs, 1.8 if self.figure.shape == "rows" else 1)
            for ((x0, y), (x1, _)), name in zip(pairs, series.names, strict=False):
                yield Label((x0 + x1) / 2 + 2, y - 3, name)
        else:
            if series.shaded:
                yield Paths([[*points, (points[-1][0], points[0][1])]], closed=True, ink=0, fill=0.13)
            yield from _ink(series, points, points)
            yield from self._names(series, points)

    def drawing(self) -> Drawing:
        shapes = [*self._axes(), *(shape for series in self.figure.series for shape in self._series(series))]
        width = self.right + (3 if self.narrow else 12) + room_for(self.figure.x.ticks[-1:]) / 2
        height = self.below_ticks + 5 + LEADING * len(self.x_label)
        x, y = (self.left, height + 6) if self.narrow else (self.right + 12, _TOP + 8)
        for series in self.figure.series:
            if lines := wrap(series.label, _NARROW_LEGEND_LETTERS if self.narrow else _LEGEND_LETTERS):
                shapes += [*_ink(series, [(x, y), (x + 20, y)], [(x + 10, y)]), *stacked(x + 25, y + 3, lines, "start")]
                y += LEADING * len(lines) + 4
                width, height = max(width, x + 27 + room_for(lines)), max(height, y)
        return Drawing(width, height, shapes)


def plot(figure: Figure, narrow: bool = False) -> Drawing:
    """A `narrow` plot fits a phone, or half a page, and has its legend below it."""
    return _Plot(figure, narrow).drawing()
