"""Charts for any subject, and the axes, curves and descriptions that a subject's own charts are made of."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import zip_longest
from math import ceil, floor, log10
from typing import Any, TypeAlias

from msgspec.structs import replace

from quizgen.errors import FormulaError
from quizgen.exact import Number, Numeric, count, decimal, number, plain, rounded
from quizgen.exact.numbers import TRUSTED_PLACES, places_needed
from quizgen.language.functions import sort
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
_MOST_WHOLE_TICKS, _MOST_PANELS = 12, 4
# The eye can tell about this many places apart along an axis.
_FINEST_READING = 50
_HALF, _HALF_BAR = Fraction(1, 2), Fraction(7, 20)


def unescaped(markdown: str) -> str:
    """Markdown without its backslash escapes, for a figure, whose text is plain."""
    return re.sub(r"\\([^\w\s])", r"\1", markdown)


def round_step(low: Number, high: Number, most: int = _MOST_INTERVALS) -> Fraction:
    """The least of 1, 2, 5, 10 and the like whose multiples cover `low` to `high` in at most so many steps."""
    span = Fraction(high - low) or Fraction(1)
    power = Fraction(10) ** (floor(log10(span.numerator) - log10(span.denominator)) - 2)
    steps = (power * size for size in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000))
    return next(step for step in steps if ceil(high / step) - floor(low / step) <= most)


def stepped_axis(label: str, low: Number, step: Number, steps: int, percent: bool = False) -> Axis:
    """An axis with a tick at `low` and after each step, and a gridline at every half step."""
    values = [low + step * index for index in range(steps + 1)]
    ticks = tuple(written_out(value, percent).replace("-", "−") for value in values)
    return Axis(label=unescaped(label), low=float(low), high=float(values[-1]), ticks=ticks, cells=2 * steps)


def axis(label: str, low: Number = 0, high: Number = 1, percent: bool = False, cells: int = 0) -> Axis:
    """An axis with round ticks that covers `low` to `high`."""
    if low == high:
        low, high = min(low, 0), max(high, 0) if high else 1
    step = round_step(low, high)
    found = stepped_axis(label, step * floor(low / step), step, ceil(high / step) - floor(low / step), percent)
    return replace(found, cells=cells) if cells else found


def named_axis(label: str, names: Sequence[str]) -> Axis:
    """An axis with one unit for each name, which is at its middle."""
    ticks = (*(tick for name in names for tick in ("", name)), "")
    return Axis(label=unescaped(label), low=0, high=len(names), ticks=ticks, cells=1)


def seen(value: Number, along: Axis) -> str:
    """A value as closely as the eye can read it from an axis, so that a description gives away no more."""
    unit = Fraction(10) ** floor(log10((along.high - along.low) / _FINEST_READING))
    near = rounded(Fraction(value) / unit, 0) * unit
    return decimal(near, places_needed(near, TRUSTED_PLACES) or 0)


def plotted(values: object) -> list[Number]:
    """The numbers of a list that is to be drawn."""
    if not isinstance(values, list) or not 0 < len(values) <= MOST_POINTS:
        raise FormulaError(f"A chart needs a list of from 1 to {MOST_POINTS:,} numbers.")
    return [number(value) for value in values]


def split_by(values: list[Any], groups: list[Any] | None) -> dict[str, list[Any]]:
    """The values under each of their labels, in sorted order. With no labels, all are under ""."""
    if groups is None:
        return {"": values}
    if len(groups) != len(values):
        raise FormulaError(f"'groups' needs a label for each of the {len(values)} values, and has {len(groups)}.")
    found: dict[str, list[Any]] = {shown(label): [] for label in sort(list(groups))}
    for label, value in zip(groups, values, strict=True):
        found[shown(label)].append(value)
    return found


def written_out(value: Number, percent: bool = False) -> str:
    """A value in full if it is short, and otherwise to three decimals."""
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
    written = ([text.replace(",", "") for text in map(written_out, point, percent)] for point in points)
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


def _scale(each: Axis, name: str) -> str:
    if not each.ticks[0]:
        return f"{each.label or name}, which is {', '.join(filter(None, each.ticks))}"
    return f"{each.label or name} from {each.ticks[0]} to {each.ticks[-1]}"


def described(kind: str, x: Axis, y: Axis, sentences: Iterable[str]) -> str:
    """A chart's alt text: its kind, its axes, and then what is drawn."""
    return " ".join([f"{kind}. Across: {_scale(x, 'x')}. Up: {_scale(y, 'y')}.", *filter(None, sentences)])


def _ends(ends: Sequence[Numeric]) -> tuple[Number, Number]:
    if len(ends) != 2 or number(ends[0]) >= number(ends[1]):
        raise FormulaError("A range is a list of a low end and a higher one, such as [0, 10].")
    return number(ends[0]), number(ends[1])


def covering(label: str, values: Sequence[Number], ends: Sequence[Numeric] = ()) -> Axis:
    """An axis for these values, over the author's range if there is one."""
    low, high = _ends(ends) if ends else (min(values), max(values))
    if min(values) < low or max(values) > high:
        raise FormulaError(f"Some points lie outside the range from {plain(low)} to {plain(high)}. Widen it.")
    return axis(label, low, high)


def _across(x: Sequence[Any], label: str, ends: Sequence[Numeric]) -> tuple[Axis, list[Number], list[str]]:
    """A line chart's axis, the place of each x on it, and their names if they are text."""
    if all(isinstance(each, str) for each in x):
        names = list(map(unescaped, x))
        return named_axis(label, names), [index + _HALF for index in range(len(x))], names
    places = [number(each) for each in x]
    steps = max(places) - min(places)
    if not ends and all(each.denominator == 1 for each in places) and 0 < steps <= _MOST_WHOLE_TICKS:
        return replace(stepped_axis(label, min(places), 1, int(steps)), cells=int(steps), padded=True), places, []
    return covering(label, places, ends), places, []


def _error_bars(spans: Sequence[tuple[Number, Number, Number]], x: Axis) -> Series:
    cap = (x.high - x.low) / 90
    ends: list[tuple[Number | float, Number]] = []
    for at, low, high in spans:
        ends += [(at - cap, low), (at + cap, low), (at - cap, high), (at + cap, high), (at, low), (at, high)]
    return Series(drawable(ends), form="segments")


@function
def line_chart(
    x: list[Numeric] | list[str],
    y: list[Numeric] | dict[str, list[Numeric]],
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Numeric] = (),
    y_range: Sequence[Numeric] = (),
    joined: bool = True,
    alt: str = "",
    errors: list[Numeric] | None = None,
    level: Numeric | None = None,
) -> Figure:
    """A chart of `y` against `x`, which may be text. For several lines, `y` maps each one's name to its values.
    With `joined=false` it is a scatter plot. `alt` replaces the list of points that describes it.
    `errors` puts a bar that far above and below each point of the last line, and `level` a dotted line at a height."""
    columns: dict[Any, list[Numeric]] = y if isinstance(y, dict) else {"": y}
    if not columns or not 0 < len(x) <= MOST_POINTS or any(len(column) != len(x) for column in columns.values()):
        raise FormulaError(f"A chart needs from 1 to {MOST_POINTS:,} values of x, and a value of y for each.")
    across, places, names = _across(x, x_label, x_range)
    lines = {str(name): [*zip(places, map(number, column), strict=True)] for name, column in columns.items()}
    spans = []
    if errors is not None:
        if not len(errors) == len(x) <= MOST_MARKED or min(sizes := plotted(errors)) < 0:
            raise FormulaError(f"'errors' needs a size of 0 or more for each point, of at most {MOST_MARKED}.")
        last = list(lines.values())[-1]
        spans = [(at, height - size, height + size) for (at, height), size in zip(last, sizes, strict=True)]
    levels = [] if level is None else [number(level)]
    heights = [point[1] for points in lines.values() for point in points]
    up = covering(y_label, [*heights, *levels, *(end for span in spans for end in span[1:])], y_range)
    up = replace(up, padded=across.padded or bool(names))
    series = [curve(index, points, name) for index, (name, points) in enumerate(lines.items())]
    if not joined:
        series = [replace(each, line="none", marker=style[1]) for each, style in zip(series, STYLES, strict=False)]
    sentences = []
    for name, points in lines.items():
        named = ", ".join(f"{at} {written_out(point[1])}" for at, point in zip(names, points, strict=False))
        sentences.append(f"{unescaped(name) or 'Points'}: {named or coordinates(points)}.")
    if spans:
        across = replace(across, padded=True)
        series.append(_error_bars(spans, across))
        reaches = ", ".join(f"{written_out(low)} to {written_out(high)}" for _, low, high in spans)
        sentences.append(f"The bars through those points run from {reaches}.")
    for height in levels:
        series.append(Series(drawable([(across.low, height), (across.high, height)]), line="dotted"))
        sentences.append(f"A dotted level line is at {written_out(height)}.")
    words = unescaped(alt) or described("Line chart" if joined else "Scatter plot", across, up, sentences)
    return Figure(words, across, up, series=tuple(series), shape="wide")


def _bars_in_rows(alt: str, names: list[str], lengths: list[Number], x_label: str, y_label: str) -> Figure:
    """The first bar is at the top, and the longest leaves room for its value."""
    low, high = min(0, *lengths), max(0, *lengths)
    x = axis(x_label, low, high + Fraction(high - low, 8))
    rows = [len(names) - index - _HALF for index in range(len(names))]
    bars = zip(rows, lengths, strict=True)
    corners = [corner for row, length in bars for corner in ((0, row - _HALF_BAR), (length, row + _HALF_BAR))]
    series = Series(
        drawable(corners), names=tuple(written_out(each).replace("-", "−") for each in lengths), form="boxes"
    )
    return Figure(alt, replace(x, cells=1), named_axis(y_label, names[::-1]), series=(series,), shape="rows")


@function
def bar_chart(
    labels: Sequence[object], values: Sequence[Numeric], x_label: str = "", y_label: str = "", horizontal: bool = False
) -> Figure:
    """A bar for each short label, with its value. `horizontal` bars take longer labels, and values below 0."""
    heights, names = [number(value) for value in values], [unescaped(shown(label)) for label in labels]
    if not 0 < len(names) == len(heights) <= _MOST_BARS or (min(heights) < 0 and not horizontal):
        raise FormulaError(f"A bar chart needs from 1 to {_MOST_BARS} labels, and a value of 0 or more for each.")
    written = tuple(written_out(height) for height in heights)
    measure, group = map(unescaped, (x_label, y_label) if horizontal else (y_label, x_label))
    bars = "; ".join(map(": ".join, zip(names, written, strict=True)))
    alt = f"Bar chart of {measure or 'values'} by {group or 'group'}. {bars}."
    if horizontal:
        return _bars_in_rows(alt, names, heights, x_label, y_label)
    # Counts get whole-number ticks, and the tallest bar leaves room for its value.
    least = 4 if all(type(height) is int for height in heights) else 0
    y = axis(y_label, 0, max(Fraction(least), max(heights) * Fraction(9, 8)))
    tops = Series(drawable([(index + _HALF, height) for index, height in enumerate(heights)]), names=written)
    return Figure(alt, named_axis(x_label, names), replace(y, cells=1), series=(tops,), shape="bars")


@function
def side_by_side(charts: dict[str, Figure]) -> Figure:
    """Two to four charts, drawn smaller and two to a line, from a mapping of each one's title to it."""
    figures = list(charts.values()) if isinstance(charts, dict) else []
    if not 2 <= len(figures) <= _MOST_PANELS or not all(type(each) is Figure and each.series for each in figures):
        raise FormulaError('Give from 2 to 4 plots, as in side_by_side({"Before": histogram(x), "After": ...}).')
    panels = tuple(replace(figure, title=unescaped(shown(title))) for title, figure in charts.items())
    return Figure(" ".join(f"{each.title}: {each.alt}" for each in panels), panels=panels)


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
