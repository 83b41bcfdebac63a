"""A figure as terminal text. The plot shows the shape, and the description under it has the exact values."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, pairwise
from textwrap import fill, wrap

from quizgen.model.figure import Axis, Branch, Figure, Series

_COLUMNS, _ROWS, _TICK_LETTERS = 50, 10, 14
_LEAST_COLUMNS = 20
_LINES = {"solid": "*", "dashed": "+", "dash-dot": "~", "dotted": ".", "none": " "}
_MARKERS = {"dot": "@", "ring": "o", "square": "#", "diamond": "x"}
_GLUE = "\xa0"


def _filled(text: str, width: int, indent: str = "") -> str:
    """Wrap, but never inside a pair of coordinates."""
    glued = re.sub(r"(\([-\d.,%]+,) ", rf"\1{_GLUE}", text)
    return fill(glued, width, initial_indent=indent, subsequent_indent=indent).replace(_GLUE, " ")


def _tree(branch: Branch, width: int, own: str = "  ", rest: str = "  ") -> Iterator[str]:
    yield fill(f"{branch.heading} {branch.caption}", width, initial_indent=own, subsequent_indent=rest + "  ")
    for number, child in enumerate(branch.branches, 1):
        last = number == len(branch.branches)
        yield from _tree(child, width, rest + ("`- " if last else "|- "), rest + ("   " if last else "|  "))


class _Canvas:
    def __init__(self, figure: Figure, columns: int, rows: int) -> None:
        self._x, self._y, self._columns, self._rows = figure.x, figure.y, columns, rows
        self.cells = [[" "] * (columns + 1) for _ in range(rows + 1)]

    def _places(self, series: Series) -> list[tuple[int, int]]:
        return [
            (round(self._x.share(x) * self._columns), round(self._y.share(y) * self._rows)) for x, y in series.points
        ]

    def join(self, series: Series) -> None:
        for (x0, y0), (x1, y1) in pairwise(self._places(series) if series.line != "none" else ()):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for step in range(0, steps + 1, 2 if abs(x1 - x0) > 2 * abs(y1 - y0) else 1):
                x, y = round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
                self.cells[y][x] = _LINES[series.line]

    def mark(self, series: Series) -> None:
        for (x, y), name in zip(self._places(series), cycle(series.names or [""])):
            if len(name) == 1 or series.marker != "none":
                self.cells[y][x] = name if len(name) == 1 else _MARKERS[series.marker]

    def count(self, series: Series) -> None:
        if series.marker != "none":
            places = self._places(series)
            row = round(sum(y for _, y in places) / len(places))
            for x, dots in Counter(x for x, _ in places).items():
                self.cells[row][x] = str(dots) if dots < 10 else "#"


def _tick_line(axis: Axis, columns: int, margin: int) -> str:
    line = ""
    for index, tick in enumerate(axis.ticks):
        start = margin + index * columns // (len(axis.ticks) - 1) - len(tick) // 2
        if start > len(line):
            line = line.ljust(start) + tick
    return line


def _plot(figure: Figure, width: int) -> Iterator[str]:
    ticks = ["".join(wrap(tick, _TICK_LETTERS, max_lines=1, placeholder="…")) for tick in figure.y.ticks]
    margin, across, up = 2 + max(map(len, ticks)), len(figure.x.ticks) - 1, len(ticks) - 1
    columns = min(_COLUMNS, width - margin - 3 - len(figure.x.ticks[-1]) // 2) // across * across
    if columns < _LEAST_COLUMNS:
        return
    # A strip's dots are counted on one line for each row, since a stack of them would lose some.
    counted = figure.shape == "strip" and any(series.marker != "none" for series in figure.series)
    spacing = 1 if counted else -(-_ROWS // up)
    canvas = _Canvas(figure, columns, spacing * up)
    if not figure.series:
        for cells in canvas.cells[::spacing]:
            cells[:: columns // across] = "." * (across + 1)
    for series in reversed(figure.series):
        canvas.join(series)
    for series in reversed(figure.series):
        (canvas.count if counted else canvas.mark)(series)
    yield _filled(figure.y.label, width, "  ")
    for row in reversed(range(len(canvas.cells))):
        yield f"{'' if row % spacing else ticks[row // spacing]:>{margin}} |{''.join(canvas.cells[row])}"
    yield " " * (margin + 2) + "+" + ("-" * (columns // across - 1) + "+") * across
    yield _tick_line(figure.x, columns, margin + 2)
    yield _filled(figure.x.label, width, " " * (margin + 2))
    if counted:
        yield _filled("Each digit is a number of dots.", width, "  ")
    for series in figure.series:
        if series.label:
            line = _LINES[series.line]
            yield _filled(f"{line}{_MARKERS.get(series.marker, line)}{line} {series.label}", width, "  ")


def _bars(figure: Figure, width: int) -> Iterator[str]:
    labels = figure.x.ticks[1::2]
    margin = 2 + max(map(len, labels))
    if (room := min(_COLUMNS, width - margin - 2)) >= _LEAST_COLUMNS:
        for series in figure.series:
            for label, (_, height) in zip(labels, series.points, strict=False):
                yield f"{label:>{margin}} |{'#' * round(figure.y.share(height) * room)}"


def text(figure: Figure, width: int) -> str:
    if figure.tree is not None:
        return "\n".join(_tree(figure.tree, width))
    lines = _bars(figure, width) if figure.shape == "bars" else _plot(figure, width)
    plot = "\n".join(line.rstrip() for line in lines if line)
    return f"{plot}\n\n{_filled(figure.alt, width, '  ')}".strip("\n")
