"""The curves that come from sweeping a cutoff, as figures."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby, pairwise, zip_longest
from typing import Protocol, runtime_checkable

from quizgen.errors import FormulaError
from quizgen.exact import Number
from quizgen.language import function
from quizgen.language.charts import MOST_MARKED, Points, axis, coordinates, curve, described, drawable, guide, unescaped
from quizgen.model.figure import Axis, Figure, Series
from quizgen.subjects.classification.scores.ranking import Sweep


@runtime_checkable
class Swept(Protocol):
    """Scores, a table of cutoffs or groups, or an ROC curve."""

    def sweep(self) -> Sweep: ...


def _sweeps(sources: Sequence[object], for_roc: bool = False) -> list[Sweep]:
    sweeps = [source.sweep() for source in sources if isinstance(source, Swept)]
    if not sweeps or len(sweeps) < len(sources):
        raise FormulaError("This chart needs scores, a table of cutoffs or groups, or an ROC curve.")
    if not all(sweep.flags and sweep.flags[-1][0] and (sweep.flags[-1][1] or not for_roc) for sweep in sweeps):
        needed = "positives and negatives" if for_roc else "positives"
        raise FormulaError(f"This curve is undefined without actual {needed}.")
    if not for_roc and not all(sweep.counted for sweep in sweeps):
        raise FormulaError(
            "This chart depends on the prevalence, which an ROC curve does not give. Use scores or a table."
        )
    return sweeps


def _corners(points: Points) -> Points:
    """A long curve without the points that lie along its level and upright stretches."""
    if len(points) <= MOST_MARKED:
        return points
    turns = (b for a, b, c in zip(points, points[1:], points[2:], strict=False) if a[0] != c[0] and a[1] != c[1])
    return [points[0], *turns, points[-1]]


def _chart(
    kind: str,
    x: Axis,
    y: Axis,
    curves: Sequence[tuple[Points, Sequence[str]]],
    labels: Sequence[str],
    chance: Points,
    stepped: bool = False,
    shade: bool = False,
    percent: tuple[bool, bool] = (False, False),
) -> Figure:
    """A chart of named points. `chance` is a random order's line, and `shade` fills under the first curve."""
    labels = labels or ([f"Model {chr(ord('A') + index)}" for index in range(len(curves))] if curves[1:] else ["Model"])
    if isinstance(labels, str) or len(labels) != len(curves):
        raise FormulaError("'labels' must be a list with a name for each curve.")
    series, sentences = [], []
    for index, ((points, names), label) in enumerate(zip(curves, labels, strict=True)):
        padded = [name for name, _ in zip_longest(names, points, fillvalue="")] if any(names) else []
        shaded = shade and index == 0
        if stepped:
            series += _stepped(index, points, label, padded, shaded)
        else:
            series.append(curve(index, points, label, padded, shaded))
        sentences.append(f"{unescaped(label)}: {coordinates(points, padded, percent)}.")
    if chance:
        series.append(guide(chance, "Random order"))
        sentences.append(f"Random order: {coordinates(chance, percent=percent)}.")
    return Figure(described(kind, x, y, sentences), x, y, tuple(series))


def _stepped(index: int, points: Points, label: str, names: Sequence[str], shade: bool) -> list[Series]:
    """A curve in steps. Each precision holds back to the recall before it, so the area is the average precision."""
    steps = [corner for (before, _), (x, y) in pairwise([(0, 0), *points]) for corner in ((before, y), (x, y))]
    corners = drawable(_corners([corner for corner, _ in groupby(steps)]))
    marks = curve(index, points, label, names)
    series = [Series(((0, 0), *corners), line="none", shaded=True)] if shade else []
    series.append(Series(corners, marks.label, marks.line))
    if marks.marker != "none":
        series.append(Series(marks.points, line="none", marker=marks.marker, names=marks.names))
    return series


@function
def roc_chart(*sources: object, labels: Sequence[str] = (), shade: bool = False) -> Figure:
    """One ROC curve or several, with the diagonal. `shade` fills the area under the first."""
    curves = []
    for flags, names, _ in _sweeps(sources, for_roc=True):
        positives, negatives = flags[-1]
        points = [(Fraction(fp, negatives), Fraction(tp, positives)) for tp, fp in [(0, 0), *flags]]
        curves.append((_corners(points), ["", *names]))
    x, y = axis("False positive rate (1 − specificity)"), axis("True positive rate (sensitivity)")
    return _chart(
        "ROC chart, with points joined by straight lines",
        x,
        y,
        curves,
        labels=labels,
        chance=[(0, 0), (1, 1)],
        shade=shade,
    )


@function
def pr_chart(*sources: object, labels: Sequence[str] = (), shade: bool = False, baseline: bool = True) -> Figure:
    """Precision against recall, in steps. The `baseline` of a random order is level at the prevalence."""
    sweeps = _sweeps(sources)
    curves = [
        ([(Fraction(tp, flags[-1][0]), Fraction(tp, tp + fp)) for tp, fp in flags if tp + fp], names)
        for flags, names, _ in sweeps
    ]
    level = [(0, sweeps[0].prevalence), (1, sweeps[0].prevalence)] if baseline else []
    x, y = axis("Recall (sensitivity)"), axis("Precision")
    return _chart(
        "Precision-recall chart, drawn in steps", x, y, curves, labels=labels, chance=level, stepped=True, shade=shade
    )


def _gains(sweep: Sweep) -> list[tuple[Number, Number]]:
    positives, n = sweep.flags[-1][0], sum(sweep.flags[-1])
    return [(Fraction(tp + fp, n), Fraction(tp, positives)) for tp, fp in sweep.flags if tp + fp]


_DEPTH = "Share of cases, highest scores first"


@function
def gain_chart(*sources: object, labels: Sequence[str] = ()) -> Figure:
    """The share of the actual positives found against the share of cases taken, with the diagonal."""
    curves = [([(0, 0), *_gains(sweep)], ["", *sweep.names]) for sweep in _sweeps(sources)]
    x, y = axis(_DEPTH, percent=True), axis("Share of actual positives found", percent=True)
    return _chart("Cumulative gain chart", x, y, curves, labels=labels, chance=[(0, 0), (1, 1)], percent=(True, True))


@function
def lift_chart(*sources: object, labels: Sequence[str] = ()) -> Figure:
    """Cumulative lift against the share of cases taken, with the level of 1."""
    curves = [([(x, Fraction(y, x)) for x, y in _gains(sweep)], sweep.names) for sweep in _sweeps(sources)]
    x = axis(_DEPTH, percent=True)
    y = axis("Cumulative lift", 0, max(lift for points, _ in curves for _, lift in points))
    return _chart("Lift chart", x, y, curves, labels=labels, chance=[(0, 1), (1, 1)], percent=(True, False))
