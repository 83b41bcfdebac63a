"""Histograms and box plots."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor, log2
from statistics import quantiles
from typing import Any

from msgspec.structs import replace

from quizgen.errors import FormulaError
from quizgen.exact import Number, Numeric, count, number, plain
from quizgen.language import function
from quizgen.language.charts import (
    MOST_MARKED,
    axis,
    covering,
    described,
    drawable,
    named_axis,
    plotted,
    round_step,
    seen,
    split_by,
    stepped_axis,
    unescaped,
)
from quizgen.model.figure import Axis, Figure, Series

_MOST_BINS, _MOST_EDGE_TICKS, _MOST_BOXES = 50, 8, 12
_WHOLE_NUMBER_BARS = 15
_HALF = Fraction(1, 2)
# Shares of a row's height, on each side of its middle.
_BOX, _CAP = Fraction(3, 10), Fraction(3, 20)
_FENCE = Fraction(3, 2)


def _edge_axis(label: str, edges: Sequence[Number]) -> Axis:
    """Ticks on the edges of the bins, or on every few of them, so that a bar's ends can be read."""
    widths = {right - left for left, right in pairwise(edges)}
    if len(widths) > 1:
        return axis(label, edges[0], edges[-1])
    bins = len(edges) - 1
    every = next(each for each in (1, 2, 4, 5, 10) if bins <= each * _MOST_EDGE_TICKS)
    return stepped_axis(label, edges[0], widths.pop() * every, ceil(bins / every))


def _bars(
    x: Axis, edges: Sequence[Number], sizes: Sequence[int], bins: Sequence[str], y_label: str, counts: bool
) -> Figure:
    # Counts get whole-number ticks, and the tallest bar leaves room for its count.
    y = axis(y_label, 0, max(Fraction(4), max(sizes) * Fraction(9, 8)))
    if counts or max(sizes) < 10:
        y = replace(y, cells=1 if counts else round(y.high))
    filled = [(left, right, size) for (left, right), size in zip(pairwise(edges), sizes, strict=True) if size]
    corners = drawable([corner for left, right, size in filled for corner in ((left, 0), (right, size))])
    names = tuple(plain(size) for _, _, size in filled) if counts else ()
    bars = "; ".join(f"{name}: {plain(size)}" for name, size in zip(bins, sizes, strict=True))
    alt = described("Histogram", x, y, [f"The bars' heights are, for {bars}."])
    return Figure(alt, replace(x, cells=1, padded=True), y, (Series(corners, names=names, form="boxes"),), "wide")


def _between(edges: Sequence[Number]) -> list[str]:
    return [f"{plain(left)} to {plain(right)}" for left, right in pairwise(edges)]


@function
def histogram(
    values: list[Numeric],
    x_label: str = "",
    y_label: str = "Count",
    width: Numeric | None = None,
    start: Numeric | None = None,
    counts: bool = False,
) -> Figure:
    """A histogram with bins of one `width` from `start`, each holding its left edge and not its right. By default
    both are round numbers, and a few small whole numbers get a bar each. `counts=true` prints each bar's height."""
    sample = plotted(values)
    low, high = min(sample), max(sample)
    is_whole = all(each.denominator == 1 for each in sample)
    if width is None and start is None and is_whole and high - low < _WHOLE_NUMBER_BARS:
        tally, wholes = Counter(sample), range(int(low), int(high) + 1)
        names = [plain(each) for each in wholes]
        return _bars(
            named_axis(x_label, names), range(len(names) + 1), [tally[each] for each in wholes], names, y_label, counts
        )
    # Sturges' rule gives too few bins to show a skew, so this allows up to twice as many.
    size = round_step(low, high, 2 * ceil(log2(len(sample)) + 1)) if width is None else number(width)
    if size <= 0:
        raise FormulaError("The width of a bin must be more than 0.")
    first = size * floor(Fraction(low) / size) if start is None else number(start)
    if first > low:
        raise FormulaError(f"The bins start at {plain(first)}, which leaves out the value {plain(low)}.")
    if (bins := floor(Fraction(high - first) / size) + 1) > _MOST_BINS:
        raise FormulaError(f"A histogram has at most {_MOST_BINS} bins, and this needs {bins:,}. Widen them.")
    edges = [first + size * index for index in range(bins + 1)]
    tally = Counter(bisect_right(edges, each) - 1 for each in sample)
    return _bars(
        _edge_axis(x_label, edges), edges, [tally[index] for index in range(bins)], _between(edges), y_label, counts
    )


@function
def histogram_from(
    edges: list[Numeric], heights: list[Numeric], x_label: str = "", y_label: str = "Count", counts: bool = False
) -> Figure:
    """A histogram from the rising `edges` of its bins, and the number of values in each."""
    ends, sizes = plotted(edges), [count(each, "The height of a bar") for each in heights]
    if len(ends) != len(sizes) + 1 or len(sizes) > _MOST_BINS or ends != sorted(set(ends)) or not any(sizes):
        raise FormulaError(f"Give up to {_MOST_BINS} heights, not all 0, and rising edges, one more than the heights.")
    return _bars(_edge_axis(x_label, ends), ends, sizes, _between(ends), y_label, counts)


def _box(sample: list[Number], row: Fraction, x: Axis) -> tuple[list[Series], str]:
    lower, middle, upper = quantiles(map(Fraction, sample * 2 if len(sample) == 1 else sample), method="inclusive")
    reach = _FENCE * (upper - lower)
    inside = [each for each in sample if lower - reach <= each <= upper + reach]
    beyond = sorted(each for each in sample if not lower - reach <= each <= upper + reach)
    least, most = min(lower, *inside), max(upper, *inside)
    lines = [(least, row), (lower, row), (upper, row), (most, row)]
    for end, half in ((least, _CAP), (most, _CAP), (middle, _BOX)):
        lines += [(end, row - half), (end, row + half)]
    series = [
        Series(drawable([(lower, row - _BOX), (upper, row + _BOX)]), form="boxes"),
        Series(drawable(lines), form="segments"),
    ]
    words = (
        f"a whisker from {seen(least, x)}, a box from {seen(lower, x)} to {seen(upper, x)} with a line at "
        f"{seen(middle, x)}, and a whisker to {seen(most, x)}"
    )
    if beyond:
        series.append(Series(drawable([(each, row) for each in beyond]), line="none", marker="ring"))
        places = ", ".join(seen(each, x) for each in beyond)
        if len(beyond) > MOST_MARKED:
            places = f"{len(beyond)} places from {seen(beyond[0], x)} to {seen(beyond[-1], x)}"
        words += f"; separate points at {places}"
    return series, words


@function
def box_plot(
    values: list[Numeric] | dict[str, list[Numeric]],
    x_label: str = "",
    groups: list[Any] | None = None,
    y_label: str = "",
    x_range: Sequence[Numeric] = (),
) -> Figure:
    """A box from the first `quantile` to the third, with whiskers to the last values within 1.5 times its length.
    For several boxes, map each one's name to its values, or give each value's label in `groups`."""
    lists = values if isinstance(values, dict) else split_by(values, groups)
    if not 0 < len(lists) <= _MOST_BOXES:
        raise FormulaError(f"A box plot has from 1 to {_MOST_BOXES} boxes.")
    samples = {unescaped(str(name)): plotted(each) for name, each in lists.items()}
    x = replace(covering(x_label, [each for sample in samples.values() for each in sample], x_range), padded=True)
    y = named_axis(y_label, list(samples)[::-1])
    series, sentences = [], []
    for index, (name, sample) in enumerate(samples.items()):
        drawn, words = _box(sample, len(samples) - index - _HALF, x)
        series += drawn
        sentences.append(f"{name}: {words}." if name else f"It has {words}.")
    by = f" by {y.label}" if y.label else ""
    alt = f"Box plot of {x.label or 'values'}{by}, on a scale from {x.ticks[0]} to {x.ticks[-1]}."
    return Figure(" ".join([alt, *sentences]), x, y, tuple(series), "rows")
