"""An ROC curve known by its points, and the area under it by trapezoids."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from quizgen.errors import FormulaError, Redraw
from quizgen.exact import Numeric, Quantity, Scenario, WrongValue, count, declare_mistake, formula, number, plain, total
from quizgen.language import Scope, function, readable
from quizgen.subjects.classification.scores.rank_metrics import AUC_FOR_GINI, WRONG_SIDE_OF_CURVE, gini
from quizgen.subjects.classification.scores.ranking import Sweep
from quizgen.subjects.classification.scores.scored_cases import Scores
from quizgen.text import markup

RECTANGLES = declare_mistake("rectangles-for-trapezoids", "Using rectangles where the ROC curve slopes")
ENDS_LEFT_OUT = declare_mistake("roc-ends-left-out", "Leaving out the ends of the ROC curve")
NOT_HALVED = declare_mistake("trapezoids-not-halved", "Adding a trapezoid's sides without halving")
HEIGHTS_AVERAGED = declare_mistake("heights-averaged", "Averaging a curve's heights without the strips' widths")
DIAGONAL_AS_FLOOR = declare_mistake("area-above-diagonal", "Measuring the AUC from the diagonal")

_Point = tuple[Fraction, Fraction]
_MOST_POINTS, _MOST_DRAWN = 60, 4
_TRIES = 500


@readable(
    "An ROC curve",
    auc="By trapezoids",
    gini="2 × AUC − 1",
    fpr="A list, without the two ends",
    tpr="A list, without the two ends",
    points="A list of the points as text, with the two ends",
    tpr_at="The height of the curve",
    lettered="The same curve with its points named A, B and so on, which charts show",
    names="A list of those letters",
)
class RocCurve(Scenario):
    """An ROC curve known by its points.

    `fpr` and `tpr` list the points between (0, 0) and (1, 1), from the highest cutoff down.
    """

    def __init__(self, points: Sequence[_Point], names: Sequence[str] = ()) -> None:
        inner = [(x, y) for x, y in points if x != y or x not in (0, 1)]
        self._points = [(Fraction(0), Fraction(0)), *inner, (Fraction(1), Fraction(1))]
        if len(inner) > _MOST_POINTS:
            raise FormulaError(f"A curve worked by hand has at most {_MOST_POINTS} points.")
        if any(x1 < x0 or y1 < y0 for (x0, y0), (x1, y1) in pairwise(self._points)):
            raise FormulaError("An ROC curve rises from (0, 0) to (1, 1). List its points from left to right.")
        self.fpr, self.tpr, self.names = [x for x, _ in inner], [y for _, y in inner], list(names)

    def __str__(self) -> str:
        return f"roc_through([{', '.join(f'[{x}, {y}]' for x, y in self._points[1:-1])}])"

    @property
    def points(self) -> list[str]:
        """Every point as text, both ends included."""
        return [f"({plain(x)}, {plain(y)})" for x, y in self._points]

    def lettered(self) -> "RocCurve":
        """The same curve, with its points named A, B and so on in charts."""
        return RocCurve(self._points, [chr(ord("A") + index) for index in range(min(26, len(self.fpr)))])

    def sweep(self) -> Sweep:
        return Sweep([(y, x) for x, y in self._points[1:]], self.names, counted=False)

    def tpr_at(self, fpr: Numeric) -> Fraction:
        """The curve's greatest height at a false positive rate."""
        x = number(fpr)
        if not 0 <= x <= 1:
            raise FormulaError(f"The false positive rate is {plain(x)}, but a rate lies between 0 and 1.")
        return max(
            y1 if x == x1 else y0 + (y1 - y0) * (x - x0) / (x1 - x0)
            for (x0, y0), (x1, y1) in pairwise(self._points)
            if x0 <= x <= x1
        )

    @cached_property
    def auc(self) -> Quantity:
        strips = [(x0, x1, y0, y1) for (x0, y0), (x1, y1) in pairwise(self._points) if x1 > x0]
        areas = [(x1 - x0) * (y0 + y1) / 2 for x0, x1, y0, y1 in strips]
        hint = "Cut the area under the curve into strips. Each has an area of its width times its mean height."

        def lead() -> str:
            rows = (
                [f"{plain(x0)} to {plain(x1)}", plain(x1 - x0), f"({plain(y0)} + {plain(y1)})/2", plain(area)]
                for (x0, x1, y0, y1), area in zip(strips, areas, strict=True)
            )
            return markup.paragraphs(hint, markup.table([["FPR", "Width", "Mean height", "Area"], *rows], "c"))

        def wrong_values() -> Iterator[WrongValue]:
            if len(self.fpr) > 1:
                yield ENDS_LEFT_OUT.gives(
                    sum(areas[1:-1], Fraction(0)),
                    "That leaves out the end strips. The curve runs from (0, 0) to (1, 1).",
                )
                yield HEIGHTS_AVERAGED.gives(
                    Fraction(sum(self.tpr), len(self.tpr)),
                    "That is the plain mean of the points' heights. Weight each strip's mean height by its width.",
                )
            if len(areas) > 1:
                yield ENDS_LEFT_OUT.gives(sum(areas[1:]), "That leaves out the first strip, which starts at FPR 0.")
                yield ENDS_LEFT_OUT.gives(sum(areas[:-1]), "That leaves out the last strip, which runs on to (1, 1).")
            for side, name in ((2, "left"), (3, "right")):
                yield RECTANGLES.gives(
                    sum((strip[1] - strip[0]) * strip[side] for strip in strips),
                    f"That takes each strip's height at its {name} edge. Where the top slopes, use the mean height.",
                )
            yield WRONG_SIDE_OF_CURVE.gives(
                1 - sum(areas), "That is the area above the curve. Across is 1 − specificity, and up is sensitivity."
            )
            yield NOT_HALVED.gives(2 * sum(areas), "That adds each strip's two heights without halving them.")
            yield DIAGONAL_AS_FLOOR.gives(
                sum(areas) - Fraction(1, 2),
                "That measures from the diagonal. The AUC goes down to the horizontal axis.",
            )
            yield AUC_FOR_GINI.gives(2 * sum(areas) - 1, "That is the Gini coefficient. The AUC is the area itself.")

        definition = total(areas) if areas[1:] else formula(areas[0])
        return Quantity(
            "AUC", definition, hint=hint, lead=lead, mistakes=wrong_values, bounds=(0, 1), source=self, metric="auc"
        )

    @cached_property
    def gini(self) -> Quantity:
        return gini(self.auc)

    def method(self) -> str:
        return "Join the points from (0, 0) to (1, 1) with straight lines, and add up the area beneath them."


@function
def roc_through(points: list[list[Numeric]]) -> RocCurve:
    """The ROC curve through a list of [FPR, TPR] points, from left to right. The two ends are added."""
    return RocCurve([(Fraction(number(x)), Fraction(number(y))) for x, y in points])


@function
def roc_of(cases: Scores) -> RocCurve:
    """The ROC curve of a few scores, with a point for each distinct score."""
    if not cases.positives or not cases.negatives:
        raise FormulaError("An ROC curve is undefined without actual positives and negatives.")
    tallies = cases.ranking.tallies()
    return RocCurve([(Fraction(each.fp, cases.negatives), Fraction(each.tp, cases.positives)) for each in tallies])


@function
def gini_from(auc: Numeric) -> Quantity:
    """The Gini coefficient that goes with a stated AUC."""
    return gini(Quantity("AUC", auc))


def _bows_upward(points: Sequence[tuple[int, int]]) -> bool:
    steps = [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in pairwise(points)]
    return all(rise * later_run > later_rise * run for (run, rise), (later_run, later_rise) in pairwise(steps))


def _in_tenths(points: Sequence[tuple[int, int]]) -> RocCurve:
    return RocCurve([(Fraction(x, 10), Fraction(y, 10)) for x, y in points])


@function
def typical_roc(scope: Scope, points: Numeric = 3) -> RocCurve:
    """A curve that bows upward, through `points` crossings of the gridlines, so that a chart of it reads exactly."""
    if not 1 <= (size := count(points, "The number of points")) <= _MOST_DRAWN:
        raise FormulaError(f"typical_roc() draws from 1 to {_MOST_DRAWN} points.")
    stream = scope.stream
    for _ in range(_TRIES):
        across, up = (sorted(stream.shuffled(tenths)[:size]) for tenths in (range(1, 8), range(3, 10)))
        corners = [(0, 0), *zip(across, up, strict=True), (10, 10)]
        if across[0] <= 3 and _bows_upward(corners):
            return _in_tenths(corners)
    raise Redraw("typical_roc() found no curve that bows upward")


@function
def crossing_rocs(scope: Scope) -> list[RocCurve]:
    """Two curves that cross once. Both have points at the same two false positive rates: the first curve is the
    higher at the lower rate, and the second at the other."""
    stream = scope.stream
    for _ in range(_TRIES):
        early, late = stream.between(1, 2), stream.between(3, 5)
        low, high = stream.between(2, 5), stream.between(9, 10)
        first = [(0, 0), (early, low + stream.between(1, 3)), (late, high - stream.between(1, 2)), (10, 10)]
        second = [(0, 0), (early, low), (late, high), (10, 10)]
        if _bows_upward(first) and _bows_upward(second):
            return [_in_tenths(first), _in_tenths(second)]
    raise Redraw("crossing_rocs() found no curves that bow upward")
