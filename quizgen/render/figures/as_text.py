"""A figure as terminal text. The plot shows the shape, and the description under it has the exact values."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, pairwise
from math import floor
from textwrap import fill

from quizgen.model.figure import Axis, Branch, Figure, Series

_COLUMNS, _ROWS, _TICK_LETTERS = 50, 10, 20
_LEAST_COLUMNS, _ROWS_FOR_LINES = 20, 18
_LINES = {"solid": "*", "dashed": "+", "dash-dot": "~", "dotted": ".", "none": " "}
_MARKERS = {"dot": "@", "ring": "o", "square": "#", "diamond": "x"}
_GLUE = "\xa0"


def _filled(text: str, width: int, indent: str = "") -> str:
    """Wrap, but never inside a pair of coordinates."""
    glued = re.sub(r"(\([-\d.,%]+,) ", rf"\1{_GLUE}", text)
    return fill(glued, width, initial_indent=indent, subsequent_indent=indent).replace(_GLUE, " ")


def _tree(branch: Branch, width: int, own: str = "  ", rest: str = "  ") -> Iterator[str]:
    link = f"{branch.link}: " if branch.link else ""
    caption = branch.caption.replace("\n", ", ")
    if caption and (link or any(each.link for each in branch.branches)):
        caption = f"({caption})"
    yield fill(f"{link}{branch.heading} {caption}", width, initial_indent=own, subsequent_indent=rest + "  ")
    for number, child in enumerate(branch.branches, 1):
        last = number == len(branch.branches)
        yield from _tree(child, width, rest + ("`- " if last else "|- "), rest + ("   " if last else "|  "))


class _Canvas:
    def __init__(self, figure: Figure, columns: int, rows: int) -> None:
        self._x, self._y, self._columns, self._rows = figure.x, figure.y, columns, rows
        self._in_rows = figure.shape == "rows"
        self.cells = [[" "] * (columns + 1) for _ in range(rows + 1)]

    def _places(self, series: Series) -> list[tuple[int, int]]:
        # What has a row of its own is flattened onto that row's line.
        points = [(x, floor(y) + 0.5) for x, y in series.points] if self._in_rows else series.points
        return [(round(self._x.share(x) * self._columns), round(self._y.share(y) * self._rows)) for x, y in points]

    def _fill(self, start: tuple[int, int], end: tuple[int, int], sign: str) -> None:
        (left, right), (bottom, top) = map(sorted, zip(start, end, strict=True))
        for row in self.cells[bottom : top + 1]:
            row[left : right + 1] = sign * (right + 1 - left)

    def _line(self, start: tuple[int, int], end: tuple[int, int], sign: str) -> None:
        (x0, y0), (x1, y1) = start, end
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(0, steps + 1, 2 if abs(x1 - x0) > 2 * abs(y1 - y0) else 1):
            self.cells[round(y0 + (y1 - y0) * step / steps)][round(x0 + (x1 - x0) * step / steps)] = sign

    def draw_pairs(self, series: Series) -> None:
        places = self._places(series)
        for (x0, y0), (x1, y1) in zip(places[::2], places[1::2], strict=False):
            if series.form == "boxes":
                # A gap tells an upright bar from the next.
                self._fill((x0, y0), (x1 if self._in_rows else max(x0, x1 - 1 - (x1 - x0) // 4), y1), "#")
            elif series.form == "arrows":
                self._line((x0, y0), (x1, y1), "*")
            elif x0 == x1:
                self._fill((x0, y0), (x1, y1), "|")
            else:
                self._fill((x0, y0), (x1, y1), "-")

    def join(self, series: Series) -> None:
        for start, end in pairwise(self._places(series) if series.line != "none" else ()):
            self._line(start, end, _LINES[series.line])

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
    ticks = [tick if len(tick) <= _TICK_LETTERS else f"{tick[: _TICK_LETTERS - 1]}…" for tick in figure.y.ticks]
    margin, across, up = 2 + max(map(len, ticks)), len(figure.x.ticks) - 1, len(ticks) - 1
    columns = min(_COLUMNS, width - margin - 3 - len(figure.x.ticks[-1]) // 2) // across * across
    if columns < _LEAST_COLUMNS:
        return
    # A strip's dots are counted on one line for each row, since a stack of them would lose some.
    counted = figure.shape == "strip" and any(series.marker != "none" for series in figure.series)
    paired = [series for series in figure.series if series.form != "curve"]
    rows = _ROWS_FOR_LINES if any(series.form != "boxes" for series in paired) else _ROWS
    spacing = 1 if counted or figure.shape == "rows" else -(-rows // up)
    canvas = _Canvas(figure, columns, spacing * up)
    if not figure.series:
        for cells in canvas.cells[::spacing]:
            cells[:: columns // across] = "." * (across + 1)
    curves = [series for series in reversed(figure.series) if series.form == "curve"]
    for series in curves:
        canvas.join(series)
    for series in paired:
        canvas.draw_pairs(series)
    for series in curves:
        (canvas.count if counted else canvas.mark)(series)
    yield _filled(figure.y.label, width, "  ")
    for row in reversed(range(len(canvas.cells))):
        yield f"{'' if row % spacing else ticks[row // spacing]:>{margin}} |{''.join(canvas.cells[row])}"
    yield " " * (margin + 2) + "+" + ("-" * (columns // across - 1) + "+") * across
    yield _tick_line(figure.x, columns, margin + 2)
    yield _filled(figure.x.label, width, " " * (margin + 2))
    if counted:
        yield _filled("A digit says how many values fall at that spot.", width, "  ")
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
    if figure.picture:
        return _filled(f"[Image: {figure.alt}]", width, "  ")
    if figure.panels:
        return "\n\n".join(f"{_filled(each.title, width, '  ')}\n{text(each, width)}" for each in figure.panels)
    if figure.tree is not None:
        return "\n".join(_tree(figure.tree, width))
    lines = _bars(figure, width) if figure.shape == "bars" else _plot(figure, width)
    plot = "\n".join(line.rstrip() for line in lines if line)
    return f"{plot}\n\n{_filled(figure.alt, width, '  ')}".strip("\n")
