"""Scatter plots: of data, of a fit's residuals, against normal quantiles, and of principal components."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from statistics import NormalDist, linear_regression, median, quantiles
from typing import Any

from msgspec.structs import replace

from quizgen.errors import FormulaError
from quizgen.exact import Number, Numeric, count, number
from quizgen.language import function
from quizgen.language.charts import (
    MOST_MARKED,
    STYLES,
    Points,
    axis,
    covering,
    described,
    drawable,
    plotted,
    seen,
    split_by,
    unescaped,
)
from quizgen.language.wording import shown
from quizgen.model.figure import Axis, Figure, Line, Marker, Series

# Neighbours differ in both outline and fill.
_MARKERS: tuple[Marker, ...] = ("dot", "ring", "square", "diamond")
_BANDS, _QUANTILES_SAID = 6, 13
_LONGEST_ARROW = Fraction(4, 5)


def _paired(x: list[Numeric], y: list[Numeric]) -> list[tuple[Number, Number]]:
    across, up = plotted(x), plotted(y)
    if len(across) != len(up):
        raise FormulaError(f"Each point needs two values, but these lists have {len(across)} and {len(up)}.")
    return list(zip(across, up, strict=True))


def _open(each: Axis) -> Axis:
    """An axis for a cloud of points: none sits on the frame, and gridlines are few."""
    return replace(each, padded=True, cells=len(each.ticks) - 1)


def _listed(points: Points, x: Axis, y: Axis, names: Sequence[str] = ()) -> str:
    pairs = [f"({seen(across, x)}, {seen(up, y)})" for across, up in points]
    return ", ".join(map(" ".join, zip(names, pairs, strict=True)) if names else pairs)


def _in_bands(points: Points, x: Axis, y: Axis) -> str:
    """A cloud in upright slices, which shows its trend, its curve, its spread and its strays without naming them."""
    ordered = sorted(points)
    cuts = [len(ordered) * index // _BANDS for index in range(_BANDS + 1)]
    bands = []
    for start, end in pairwise(cuts):
        heights = [Fraction(up) for _, up in ordered[start:end]]
        bands.append(
            f"from {seen(ordered[start][0], x)} to {seen(ordered[end - 1][0], x)} across, they run from "
            f"{seen(min(heights), y)} to {seen(max(heights), y)} up, around {seen(median(heights), y)}"
        )
    return f"{len(points):,} points, in {_BANDS} nearly equal groups from left to right: {'; '.join(bands)}"


def _in_words(points: Points, x: Axis, y: Axis, names: Sequence[str] = ()) -> str:
    return _listed(points, x, y, names) if names or len(points) <= MOST_MARKED else _in_bands(points, x, y)


def _straight(intercept: Number, slope: Number, x: Axis, y: Axis, style: Line) -> tuple[Series, str]:
    """The part of a line that is within the axes, and where it runs. Its equation may be what is asked."""
    left, right, bottom, top = map(Fraction, (x.low, x.high, y.low, y.high))
    if slope:
        enters, leaves = sorted((edge - intercept) / slope for edge in (bottom, top))
        left, right = max(left, enters), min(right, leaves)
    if left >= right or not (slope or bottom <= intercept <= top):
        raise FormulaError("The line lies outside the plot. Widen 'y_range'.")
    ends = [(at, intercept + slope * at) for at in (left, right)]
    words = f"A {style} straight line runs from {_listed(ends[:1], x, y)} to {_listed(ends[1:], x, y)}."
    return Series(drawable(ends), line=style), words


def _least_squares(points: Points) -> tuple[Number, Number]:
    """Floats will do for what is only drawn."""
    if len({across for across, _ in points}) == 1:
        raise FormulaError("No line can be fitted, since x does not vary.")
    slope, intercept = linear_regression([float(across) for across, _ in points], [float(up) for _, up in points])
    return Fraction(intercept), Fraction(slope)


def _names(names: list[Any] | None, points: Points) -> list[str]:
    if names and not len(names) == len(points) <= MOST_MARKED:
        raise FormulaError(f"Give a name for each point. At most {MOST_MARKED} points can have names.")
    return [unescaped(shown(name)) for name in names or ()]


@function
def scatter_plot(
    x: list[Numeric],
    y: list[Numeric],
    x_label: str = "",
    y_label: str = "",
    line: bool | list[Numeric] = False,
    groups: list[Any] | None = None,
    names: list[Any] | None = None,
    x_range: Sequence[Numeric] = (),
    y_range: Sequence[Numeric] = (),
) -> Figure:
    """A point for each pair. `line=true` adds the least-squares line, and `line=[intercept, slope]` any other.
    `groups` has each point's label, for up to four markers and fitted lines. `names` go beside the points."""
    points = _paired(x, y)
    labels = _names(names, points)
    across = _open(covering(x_label, [point[0] for point in points], x_range))
    up = _open(covering(y_label, [point[1] for point in points], y_range))
    members = split_by(list(range(len(points))), groups)
    if len(members) > len(_MARKERS):
        raise FormulaError(f"A scatter plot can tell at most {len(_MARKERS)} groups apart.")
    series, sentences = [], []
    for (group, indices), marker, (style, _) in zip(members.items(), _MARKERS, STYLES, strict=False):
        own = [points[index] for index in indices]
        own_names = tuple(labels[index] for index in indices) if labels else ()
        series.append(Series(drawable(own), unescaped(group), "none", marker, own_names))
        sentences.append(f"{unescaped(group) or 'Points'}: {_in_words(own, across, up, own_names)}.")
        if line is True:
            fitted, words = _straight(*_least_squares(own), across, up, style)
            series.append(replace(fitted, label=f"Fit for {unescaped(group)}" if group else ""))
            sentences.append(words)
    if not isinstance(line, bool):
        if len(line) != 2:
            raise FormulaError("'line' is true, or a list of an intercept and a slope.")
        given, words = _straight(number(line[0]), number(line[1]), across, up, "solid")
        series.append(given)
        sentences.append(words)
    return Figure(described("Scatter plot", across, up, sentences), across, up, tuple(series), "wide")


@function
def residual_plot(
    fitted: Any, residuals: list[Numeric] | None = None, x_label: str = "Fitted value", y_label: str = "Residual"
) -> Figure:
    """Residuals against fitted values, or against a predictor, with a line at 0. Give two lists, or a regression."""
    if residuals is None:
        if not hasattr(fitted, "residuals"):
            raise FormulaError("residual_plot() needs a regression, or a list of fitted values and one of residuals.")
        fitted, residuals = fitted.fitted, fitted.residuals
    points = _paired(fitted, residuals)
    reach = max(abs(Fraction(residual)) for _, residual in points) or 1
    x, y = _open(covering(x_label, [point[0] for point in points])), _open(axis(y_label, -reach, reach))
    zero = Series(drawable([(x.low, 0), (x.high, 0)]), line="dashed")
    alt = described("Residual plot", x, y, [f"Points: {_in_words(points, x, y)}.", "A dashed level line marks 0."])
    return Figure(alt, x, y, (Series(drawable(points), line="none", marker="dot"), zero), "wide")


@function
def qq_plot(values: Any, y_label: str = "Sample quantile") -> Figure:
    """A sample, or a regression's residuals, against normal quantiles, with a line through the quartiles: R's
    `qqnorm` and `qqline`."""
    sample = sorted(map(Fraction, plotted(getattr(values, "residuals", values))))
    if (size := len(sample)) < 3:
        raise FormulaError("A Q-Q plot needs at least 3 values.")
    offset, normal = 3 / 8 if size <= 10 else 1 / 2, NormalDist()
    expected = [Fraction(normal.inv_cdf((rank + 1 - offset) / (size + 1 - 2 * offset))) for rank in range(size)]
    points = list(zip(expected, sample, strict=True))
    x, y = _open(covering("Theoretical quantile", expected)), _open(covering(y_label, sample))
    lower, _, upper = quantiles(sample, method="inclusive")
    line, words = _straight((lower + upper) / 2, (upper - lower) / 2 / Fraction(normal.inv_cdf(0.75)), x, y, "dashed")
    said = f"Points: {_listed(points, x, y)}."
    if size > MOST_MARKED:
        # Evenly spaced across and not by rank, since the tails are what is read.
        targets = (expected[-1] * (Fraction(2 * index, _QUANTILES_SAID - 1) - 1) for index in range(_QUANTILES_SAID))
        nearest = {min(points, key=lambda point: abs(point[0] - target)) for target in targets}
        said = f"{size:,} points rise through {_listed(sorted(nearest), x, y)}."
    alt = described("Normal Q-Q plot", x, y, [said, words])
    return Figure(alt, x, y, (Series(drawable(points), line="none", marker="ring"), line), "square")


@function
def biplot(components: Any, names: list[Any] | None = None, first: Numeric = 1, second: Numeric = 2) -> Figure:
    """Each case's scores on two principal components, with an arrow for each variable along its loadings.
    All arrows are stretched alike, to fill the plot. `names` go beside the points."""
    if not hasattr(components, "loadings"):
        raise FormulaError("biplot() needs the result of principal_components(...).")
    points = _paired(components.scores(first), components.scores(second))
    loadings = _paired(components.loadings(first), components.loadings(second))
    labels = _names(names, points)
    # One scale for both axes keeps the angles between arrows true.
    reach = max(abs(Fraction(score)) for point in points for score in point)
    x, y = (_open(axis(f"PC{count(each, 'A component')}", -reach, reach)) for each in (first, second))
    stretch = _LONGEST_ARROW * Fraction(x.high) / max(abs(Fraction(loading)) for pair in loadings for loading in pair)
    tips = [(stretch * across, stretch * up) for across, up in loadings]
    variables = tuple(map(unescaped, components.names))
    series = (
        Series(drawable(points), line="none", marker="ring", names=tuple(labels)),
        Series(drawable([end for tip in tips for end in ((0, 0), tip)]), names=variables, form="arrows"),
    )
    sentences = [
        f"Arrows from (0, 0) to: {_listed(tips, x, y, variables)}.",
        f"Cases: {_in_words(points, x, y, labels)}.",
    ]
    return Figure(described("Biplot", x, y, sentences), x, y, series, "large")
