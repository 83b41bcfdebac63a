"""Charts for any subject, and the axes, curves and descriptions that a subject's own charts are made of."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import zip_longest
from math import ceil, floor, log10
from typing import Any, TypeAlias

from msgspec.structs import replace

from quizgen.errors import FormulaError
from quizgen.exact import Number, Numeric, count, decimal, number, plain
from quizgen.exact.numbers import places_needed
from quizgen.language.registry import function
from quizgen.language.wording import shown
from quizgen.model.figure import MOST_CELLS, Axis, Figure, Line, Marker, Point, Series

Points: TypeAlias = Sequence[tuple[Number, Number]]

# Told apart by line and marker alone, so that they survive a photocopier.
STYLES: tuple[tuple[Line, Marker], ...] = (
    ("solid", "dot"),
    ("dashed", "square"),
    ("dash-dot", "diamond"),
    ("dotted", "ring"),
)
MOST_MARKED = 25
MOST_POINTS = 1_000
_MOST_INTERVALS = 6
_MOST_BARS = 15
_DESCRIBED = 11


def unescaped(markdown: str) -> str:
    """Markdown without its backslash escapes, for a figure, whose text is plain."""
    return re.sub(r"\\([^\w\s])", r"\1", markdown)


def axis(label: str, low: Number = 0, high: Number = 1, percent: bool = False, cells: int = 0) -> Axis:
    """An axis with round ticks that covers `low` to `high`."""
    if low == high:
        low, high = min(low, 0), max(high, 0) if high else 1
    span = Fraction(high - low)
    power = Fraction(10) ** (floor(log10(span.numerator) - log10(span.denominator)) - 1)
    step = next(
        power * size
        for size in (1, 2, 5, 10, 20, 50)
        if ceil(high / (power * size)) - floor(low / (power * size)) <= _MOST_INTERVALS
    )
    values = [step * index for index in range(floor(low / step), ceil(high / step) + 1)]
    ticks = tuple(_written(value, percent).replace("-", "−") for value in values)
    return Axis(
        label=unescaped(label),
        low=float(values[0]),
        high=float(values[-1]),
        ticks=ticks,
        cells=cells or 2 * (len(values) - 1),
    )


def _written(value: Number, percent: bool) -> str:
    scaled = value * 100 if percent else value
    text = plain(scaled) if places_needed(scaled, 6) is not None else decimal(scaled, 1 if percent else 3)
    return f"{text}%" if percent else text


def drawable(points: Sequence[tuple[Number | float, Number | float]]) -> tuple[Point, ...]:
    """Six figures are finer than any printer, and keep the record short."""
    return tuple((float(f"{float(x):.6g}"), float(f"{float(y):.6g}")) for x, y in points)


def coordinates(points: Points, names: Sequence[str] = (), percent: tuple[bool, bool] = (False, False)) -> str:
    """The points in words, or an even selection of many. `percent` says whether x and y are percentages."""
    if len(points) > MOST_MARKED:
        selection = [points[index * (len(points) - 1) // (_DESCRIBED - 1)] for index in range(_DESCRIBED)]
        return f"{coordinates(selection, percent=percent)}, among many"
    written = ([text.replace(",", "") for text in map(_written, point, percent)] for point in points)
    pairs = (f"({across}, {up})" for across, up in written)
    return ", ".join(f"{name} {pair}".strip() for name, pair in zip_longest(names, pairs, fillvalue=""))


def curve(index: int, points: Points, label: str = "", names: Sequence[str] = (), shaded: bool = False) -> Series:
    """The chart's curve number `index`, with its points marked if they are few."""
    if index >= len(STYLES):
        raise FormulaError(f"A chart can tell at most {len(STYLES)} curves apart.")
    line, marker = STYLES[index]
    marker = marker if len(points) <= MOST_MARKED else "none"
    return Series(
        drawable(points), label=unescaped(label), line=line, marker=marker, names=tuple(names), shaded=bool(shaded)
    )


def guide(points: Points, label: str = "") -> Series:
    """A thin line to compare a curve with."""
    return Series(drawable(points), label, "dotted")


def described(kind: str, x: Axis, y: Axis, sentences: Iterable[str]) -> str:
    across, up = (
        f"{each.label or name} from {each.ticks[0]} to {each.ticks[-1]}" for each, name in ((x, "x"), (y, "y"))
    )
    return " ".join([f"{kind}. Across: {across}. Up: {up}.", *filter(None, sentences)])


def _ends(ends: Sequence[Numeric]) -> tuple[Number, Number]:
    if len(ends) != 2 or number(ends[0]) >= number(ends[1]):
        raise FormulaError("A range is a list of a low end and a higher one, such as [0, 10].")
    return number(ends[0]), number(ends[1])


def _covering(label: str, values: Sequence[Number], ends: Sequence[Numeric]) -> Axis:
    low, high = _ends(ends) if ends else (min(values), max(values))
    if min(values) < low or max(values) > high:
        raise FormulaError(f"Some points lie outside the range from {plain(low)} to {plain(high)}. Widen it.")
    return axis(label, low, high)


@function
def line_chart(
    x: list[Numeric],
    y: list[Numeric] | dict[str, list[Numeric]],
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Numeric] = (),
    y_range: Sequence[Numeric] = (),
    joined: bool = True,
    alt: str = "",
) -> Figure:
    """A chart of `y` against `x`. For several lines, `y` maps each one's name to its values.
    With `joined=false` it is a scatter plot. `alt` replaces the list of points that describes it."""
    columns: dict[Any, list[Numeric]] = y if isinstance(y, dict) else {"": y}
    if not columns or not 0 < len(x) <= MOST_POINTS or any(len(column) != len(x) for column in columns.values()):
        raise FormulaError(f"A chart needs from 1 to {MOST_POINTS:,} values of x, and a value of y for each.")
    lines = {str(name): [*zip(map(number, x), map(number, column), strict=True)] for name, column in columns.items()}
    across = _covering(x_label, [number(each) for each in x], x_range)
    up = _covering(y_label, [point[1] for points in lines.values() for point in points], y_range)
    series = [curve(index, points, name) for index, (name, points) in enumerate(lines.items())]
    if not joined:
        series = [
            Series(each.points, label=each.label, line="none", marker=style[1])
            for each, style in zip(series, STYLES, strict=False)
        ]
    sentences = (f"{unescaped(name) or 'Points'}: {coordinates(points)}." for name, points in lines.items())
    words = unescaped(alt) or described("Line chart" if joined else "Scatter plot", across, up, sentences)
    return Figure(words, across, up, series=tuple(series), shape="wide")


@function
def bar_chart(labels: Sequence[object], values: Sequence[Numeric], x_label: str = "", y_label: str = "") -> Figure:
    """A bar for each short label, with its value above it."""
    heights, names = [number(value) for value in values], [unescaped(shown(label)) for label in labels]
    if not 0 < len(names) == len(heights) <= _MOST_BARS or min(heights) < 0:
        raise FormulaError(f"A bar chart needs from 1 to {_MOST_BARS} labels, and a value of 0 or more for each.")
    # Counts get whole-number ticks, and the tallest bar leaves room for its value.
    least = 4 if all(type(height) is int for height in heights) else 0
    x = Axis(
        label=unescaped(x_label),
        low=0,
        high=len(names),
        ticks=(*(tick for name in names for tick in ("", name)), ""),
        cells=1,
    )
    y = axis(y_label, 0, max(Fraction(least), max(heights) * Fraction(9, 8)))
    written = tuple(_written(height, False) for height in heights)
    tops = drawable([(index + Fraction(1, 2), height) for index, height in enumerate(heights)])
    bars = "; ".join(map(": ".join, zip(names, written, strict=True)))
    alt = f"Bar chart of {y.label or 'values'} by {x.label or 'group'}. {bars}."
    return Figure(alt, x, replace(y, cells=1), series=(Series(tops, names=written),), shape="bars")


@function
def blank_grid(
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Numeric] = (0, 1),
    y_range: Sequence[Numeric] = (0, 1),
    cells: Numeric = 0,
) -> Figure:
    """Empty axes for the student to draw on, with `cells` squares along each side."""
    if (squares := count(cells, "The number of cells")) > MOST_CELLS:
        raise FormulaError(f"A grid has at most {MOST_CELLS} cells along a side.")
    x, y = axis(x_label, *_ends(x_range), cells=squares), axis(y_label, *_ends(y_range), cells=squares)
    return Figure(
        described("Blank grid", x, y, ["Draw on it or on paper, or list the points that you would join."]), x, y
    )
