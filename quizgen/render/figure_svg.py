"""A figure as SVG, in points. It takes its colour and font from the page, and has no ids, styles or links."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from textwrap import wrap

from quizgen.figure import Axis, Branch, Figure, Point, Series

_SIZES = {"square": (170, 170), "wide": (230, 140), "strip": (260, 96), "bars": (370, 115)}
_DASHES = {"dashed": "5 2.5", "dash-dot": "6 2 1.2 2", "dotted": "1 2"}
# Each outline starts from the point that it marks.
_MARKERS = {
    "dot": "m-2.3 0a2.3 2.3 0 104.6 0a2.3 2.3 0 10-4.6 0",
    "ring": "m-2.6 0a2.6 2.6 0 105.2 0a2.6 2.6 0 10-5.2 0",
    "square": "m-2.6-2.6h5.2v5.2h-5.2z",
    "diamond": "m0-3.2l3.2 3.2-3.2 3.2-3.2-3.2z",
}
_FILLED = ("dot", "diamond")
_FONT, _LEADING = 9, 11
# The page chooses the font, so room for text is a generous estimate.
_LETTER = 5.2
_TOP, _LEGEND_LETTERS, _TICK_LETTERS = 8, 18, 14
_WIDEST_BAR = 60
_LEAF, _LEAF_LETTERS, _BRANCH = 92, 16, 16
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def _n(number: float) -> str:
    return f"{round(number, 1):g}"


def _text(x: float, y: float, text: str, attributes: str = "") -> str:
    return f'<text x="{_n(x)}" y="{_n(y)}"{attributes}>{escape(_NOT_IN_XML.sub(" ", text), quote=False)}</text>'


def _lines(x: float, y: float, lines: Sequence[str]) -> str:
    return "".join(_text(x, y + row * _LEADING, line) for row, line in enumerate(lines))


def _anchored(anchor: str, texts: Iterable[str]) -> str:
    return f'<g text-anchor="{anchor}">{"".join(texts)}</g>'


def _stroke(path: str, width: float, attributes: str = "", fill: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}" stroke="currentColor" stroke-width="{width:g}"{attributes}/>'


def _through(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{_n(x)} {_n(y)}" for x, y in points)


def _room(lines: Iterable[str]) -> float:
    # Scripts from U+2E80 on are about twice as wide as Latin.
    return _LETTER * max((sum(1 + (letter >= "\u2e80") for letter in line) for line in lines), default=0)


def _document(width: float, height: float, body: Iterable[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_n(width)}pt" height="{_n(height)}pt" '
        f'viewBox="0 0 {_n(width)} {_n(height)}" font-size="{_FONT}" fill="currentColor" stroke-linejoin="round">'
        f"{''.join(body)}</svg>"
    )


def _ink(series: Series, line: Sequence[Point], marked: Sequence[Point]) -> Iterator[str]:
    if series.line != "none":
        dashes = f' stroke-dasharray="{_DASHES[series.line]}"' if series.line in _DASHES else ""
        yield _stroke(_through(line), 0.9 if series.line == "dotted" else 1.4, dashes)
    if series.marker != "none":
        outlines = "".join(_through([point]) + _MARKERS[series.marker] for point in marked)
        yield _stroke(outlines, 0.9, fill="currentColor" if series.marker in _FILLED else "none")


def _spread(start: float, end: float, gaps: int) -> list[float]:
    return [start + (end - start) * index / gaps for index in range(gaps + 1)]


def _ticks(axis: Axis, start: float, end: float) -> list[tuple[float, str]]:
    places = _spread(start, end, len(axis.ticks) - 1)
    return [(place, tick) for place, tick in zip(places, axis.ticks, strict=True) if tick]


class _Plot:
    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        width, height = _SIZES[figure.shape]
        self.x_label, self.y_label = wrap(figure.x.label, int(width / 4)), wrap(figure.y.label, int(height / 4))
        ticks = (line for tick in figure.y.ticks for line in wrap(tick, _TICK_LETTERS))
        self.left = round(_room(ticks) + 12 + _LEADING * len(self.y_label) + 4 * bool(self.y_label))
        self.right, self.bottom = self.left + width, _TOP + height

    def _place(self, point: Point) -> Point:
        return (
            self.left + (self.right - self.left) * self.figure.x.share(point[0]),
            self.bottom - (self.bottom - _TOP) * self.figure.y.share(point[1]),
        )

    def _axes(self) -> Iterator[str]:
        x, y, left, right, bottom = self.figure.x, self.figure.y, self.left, self.right, self.bottom
        grid = [f"M{_n(at)} {_TOP}V{bottom}" for at in _spread(left, right, x.cells)[1:-1]]
        grid += [f"M{left} {_n(at)}H{right}" for at in _spread(_TOP, bottom, y.cells)[1:-1]]
        yield _stroke("".join(grid) or "M0 0", 0.4, ' opacity=".4"')
        across, up = _ticks(x, left, right), _ticks(y, bottom, _TOP)
        marks = [f"M{_n(at)} {bottom}v3" for at, _ in across] + [f"M{left} {_n(at)}h-3" for at, _ in up]
        yield _stroke(f"M{left} {_TOP}H{right}V{bottom}H{left}z{''.join(marks)}", 0.6)
        labels = [_text(at, bottom + 13, tick) for at, tick in across]
        labels.append(_lines((left + right) / 2, bottom + 27, self.x_label))
        if self.y_label:
            labels.append(f'<g transform="rotate(-90)">{_lines(-(_TOP + bottom) / 2, _LEADING, self.y_label)}</g>')
        yield _anchored("middle", labels)
        wrapped = ((at, wrap(tick, _TICK_LETTERS)) for at, tick in up)
        yield _anchored("end", (_lines(left - 6, at + 3 - _LEADING * (len(t) - 1) / 2, t) for at, t in wrapped))

    def _names(self, series: Series, points: Sequence[Point]) -> Iterator[str]:
        """Each name goes on the side of its point that the line leaves free."""
        falling = points[-1][1] > points[0][1]
        for (x, y), name in zip(points, series.names, strict=False):
            if name:
                flipped = x + 5 + _room([name]) > self.right + 12
                above = y > self.bottom - 13 or (falling and y > _TOP + 13)
                side = ' text-anchor="end"' * flipped
                yield _text(x - 4 if flipped else x + 4, y - 5 if above else y + 11, name, f' font-weight="bold"{side}')

    def _bars(self, series: Series, tops: Sequence[Point]) -> Iterator[str]:
        width = min(_WIDEST_BAR, 0.8 * (self.right - self.left) / len(tops))
        outlines = "".join(f"M{_n(x - width / 2)} {self.bottom}V{_n(y)}h{_n(width)}V{self.bottom}z" for x, y in tops)
        yield _stroke(outlines, 0.6, ' fill-opacity=".3"', "currentColor")
        yield _anchored("middle", (_text(x, y - 3, name) for (x, y), name in zip(tops, series.names, strict=False)))

    def _series(self, series: Series) -> Iterator[str]:
        points = [self._place(point) for point in series.points]
        if self.figure.shape == "bars":
            yield from self._bars(series, points)
            return
        if series.shaded:
            yield f'<path d="{_through(points)}V{_n(points[0][1])}z" opacity=".13"/>'
        yield from _ink(series, points, points)
        yield from self._names(series, points)

    def svg(self) -> str:
        body = [*self._axes(), *(piece for series in self.figure.series for piece in self._series(series))]
        x, y, width = self.right + 12, _TOP + 8, self.right + 4 + _room(self.figure.x.ticks[-1:]) / 2 + 8
        for series in self.figure.series:
            if lines := wrap(series.label, _LEGEND_LETTERS):
                body += [*_ink(series, [(x, y), (x + 20, y)], [(x + 10, y)]), _lines(x + 25, y + 3, lines)]
                y += _LEADING * len(lines) + 4
                width = max(width, x + 27 + _room(lines))
        return _document(width, max(y, self.bottom + 21 + _LEADING * len(self.x_label)), body)


def _leaves(branch: Branch) -> int:
    return sum(map(_leaves, branch.branches)) or 1


def _tree(root: Branch) -> str:
    """Drawn a level at a time from the top, with each box centred over its leaves."""
    outlines, texts, top = [], [], 1
    level: list[tuple[Branch, int, Point | None]] = [(root, 0, None)]
    while level:
        captions = [wrap(branch.caption, _LEAF_LETTERS * min(2, _leaves(branch))) for branch, _, _ in level]
        height = 8 + _LEADING * (1 + max(map(len, captions)))
        width = max(_LEAF - 8, *(_room(lines) + 8 for lines in captions))
        below: list[tuple[Branch, int, Point | None]] = []
        for (branch, first, parent), lines in zip(level, captions, strict=True):
            x, box = _LEAF * (first + _leaves(branch) / 2), min(width, _LEAF * _leaves(branch) - 4)
            outlines.append(f"M{_n(x - box / 2)} {top}h{_n(box)}v{height}h{_n(-box)}z")
            outlines.append(_through([parent, (x, top)]) if parent else "")
            texts += [_text(x, top + 12, branch.heading, ' font-weight="bold"'), _lines(x, top + 23, lines)]
            for child in branch.branches:
                below.append((child, first, (x, top + height)))
                first += _leaves(child)
        level, top = below, top + height + _BRANCH
    body = [_stroke("".join(outlines), 0.7), _anchored("middle", texts)]
    return _document(_LEAF * _leaves(root), top - _BRANCH + 1, body)


def svg(figure: Figure) -> str:
    return _Plot(figure).svg() if figure.tree is None else _tree(figure.tree)
