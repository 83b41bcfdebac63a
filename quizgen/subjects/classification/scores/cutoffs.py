"""A model's flags at a few cutoffs, as a report would tabulate them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from quizgen.errors import FormulaError, Redraw
from quizgen.exact import Number, Numeric, Scenario, count, decimal, declare_mistake, number, plain, total
from quizgen.exact.numbers import places_needed
from quizgen.language import Scope, function, readable
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix, Miscount, matrix_style
from quizgen.subjects.classification.matrix.draws import typical_prevalence
from quizgen.subjects.classification.scores.curve_points import NOT_CUMULATIVE, WRONG_ROW
from quizgen.subjects.classification.scores.ranking import Sweep
from quizgen.subjects.classification.scores.scored_cases import DIRECTION_REVERSED, cells_from_flags
from quizgen.text import markup

BAND_ON_WRONG_SIDE = declare_mistake("band-on-wrong-side", "Putting a band of scores on the wrong side of the cutoff")

_MOST_CUTOFFS = 20


def shown_cutoff(cutoff: Number) -> str:
    return plain(cutoff) if places_needed(cutoff, 2) is None else decimal(cutoff, 2)


@readable(
    "A table of cutoffs",
    n="The number of cases",
    positives="The number of actual positives",
    negatives="The number of actual negatives",
    cutoffs="A rising list",
    tp="A list, with the count at each cutoff",
    fp="A list, with the count at each cutoff",
    at="The matrix at one cutoff",
    from_bands='The same matrix, worked from the rows of `table("band")`',
    table='A row for each cutoff, or with `"band"` the cases between the cutoffs',
)
class CutoffTable(Scenario):
    """A model's flags at a few cutoffs.

    `cutoffs` rise, and each flags the scores of at least that much. `tp` and `fp` have a count for each.
    """

    def __init__(
        self, cutoffs: Sequence[Number], tp: Sequence[int], fp: Sequence[int], sizes: tuple[int, int], scope: Scope
    ) -> None:
        self.cutoffs, self.tp, self.fp = list(cutoffs), list(tp), list(fp)
        self.positives, self.negatives = sizes
        self.n = sum(sizes)
        self.story, self._layout = matrix_style(scope)
        if not 0 < len(cutoffs) == len(tp) == len(fp) <= _MOST_CUTOFFS or any(a >= b for a, b in pairwise(cutoffs)):
            raise FormulaError(f"Give 1 to {_MOST_CUTOFFS} rising cutoffs, with a TP and an FP for each.")
        # Each class's cases in each band of scores, starting below the lowest cutoff.
        self._bands = [
            [a - b for a, b in pairwise([size, *flags, 0])] for size, flags in zip(sizes, (tp, fp), strict=True)
        ]
        if min(map(min, self._bands)) < 0:
            raise FormulaError("TP and FP cannot exceed their classes, or rise as the cutoff does.")
        self._matrices: dict[tuple[int, bool], ConfusionMatrix] = {}

    def __str__(self) -> str:
        cutoffs = ", ".join(map(plain, self.cutoffs))
        return f"cutoffs_from([{cutoffs}], {self.tp}, {self.fp}, {self.positives}, {self.negatives})"

    def sweep(self) -> Sweep:
        flags = [*zip(self.tp[::-1], self.fp[::-1], strict=True), (self.positives, self.negatives)]
        return Sweep(flags, [f"≥{shown_cutoff(cutoff)}" for cutoff in self.cutoffs[::-1]])

    def _row(self, cutoff: Numeric) -> int:
        if number(cutoff) not in self.cutoffs:
            raise FormulaError(f"The table has no cutoff of {plain(number(cutoff))}.")
        return self.cutoffs.index(number(cutoff))

    def _matrix(self, row: int, banded: bool) -> ConfusionMatrix:
        if (row, banded) not in self._matrices:
            cutoff = shown_cutoff(self.cutoffs[row])
            if banded:
                tp, fp = (total(bands[row + 1 :]) for bands in self._bands)
                fn, tn = (total(bands[: row + 1]) for bands in self._bands)
                origin = f"Every band from {cutoff} up is flagged, and every band below is not."
            else:
                tp, fp, fn, tn = cells_from_flags(self.tp[row], self.fp[row], self.positives, self.negatives)
                origin = f"The row for {cutoff} gives TP and FP. The rest of each class is not flagged."
            self._matrices[row, banded] = ConfusionMatrix(
                tp,
                fp,
                fn,
                tn,
                self.story,
                layout=self._layout,
                origin=lambda: origin,
                count_mistakes=lambda m: self._band_wrong_values(row) if banded else self._row_wrong_values(row),
            )
        return self._matrices[row, banded]

    def _counts(self, tp: int, fp: int) -> dict[str, int]:
        return {"tp": tp, "fp": fp, "fn": self.positives - tp, "tn": self.negatives - fp}

    def _row_wrong_values(self, row: int) -> Iterator[Miscount]:
        for other, cutoff in enumerate(self.cutoffs):
            if other != row:
                say = f"That uses the row for {shown_cutoff(cutoff)}, which is not the cutoff asked for."
                yield Miscount(WRONG_ROW, self._counts(self.tp[other], self.fp[other]), say)

    def _band_wrong_values(self, row: int) -> Iterator[Miscount]:
        def flagging(bands: slice) -> dict[str, int]:
            tp, fp = (sum(sizes[bands]) for sizes in self._bands)
            return self._counts(tp, fp)

        first, cutoff = row + 1, shown_cutoff(self.cutoffs[row])
        say = f"That flags one band alone. Every band from {cutoff} up is flagged."
        yield Miscount(NOT_CUMULATIVE, flagging(slice(first, first + 1)), say)
        fn, tn = (sizes[row] for sizes in self._bands)
        say = f"That counts only the band just below {cutoff} as unflagged. The lower bands are unflagged too."
        yield Miscount(NOT_CUMULATIVE, {"tp": self.tp[row], "fp": self.fp[row], "fn": fn, "tn": tn}, say)
        say = "That flags the low bands. The rule flags the high ones."
        yield Miscount(DIRECTION_REVERSED, flagging(slice(first)), say)
        say = f"That leaves the band that starts at {cutoff} unflagged, but its scores are all at least {cutoff}."
        yield Miscount(BAND_ON_WRONG_SIDE, flagging(slice(first + 1, None)), say)
        say = f"That flags the band that ends at {cutoff}, but its scores are all under {cutoff}."
        yield Miscount(BAND_ON_WRONG_SIDE, flagging(slice(first - 1, None)), say)

    def at(self, cutoff: Numeric) -> ConfusionMatrix:
        """The matrix at one of the cutoffs."""
        return self._matrix(self._row(cutoff), banded=False)

    def from_bands(self, cutoff: Numeric) -> ConfusionMatrix:
        """The same matrix, with working that adds up the rows of the table by band."""
        return self._matrix(self._row(cutoff), banded=True)

    def table(self, by: str = "cutoff") -> str:
        """The flags `by` "cutoff", or the cases by "band" of scores."""
        story, cutoffs = self.story, [shown_cutoff(cutoff) for cutoff in self.cutoffs]
        if by == "cutoff":
            header, columns = ["Score at least", "True positives", "False positives"], [self.tp, self.fp]
            names = cutoffs
        elif by == "band":
            header, columns = (
                ["Score", *map(markup.capitalised, (story.positive_cases, story.negative_cases))],
                self._bands,
            )
            names = [
                f"Below {cutoffs[0]}",
                *(f"{a} to under {b}" for a, b in pairwise(cutoffs)),
                f"{cutoffs[-1]} or more",
            ]
        else:
            raise FormulaError('This table can be by "cutoff" or by "band".')
        return markup.table([header, *zip(names, *(map(plain, column) for column in columns), strict=True)], "lr")


@function
def cutoffs_from(
    scope: Scope, cutoffs: list[Numeric], tp: list[Numeric], fp: list[Numeric], positives: Numeric, negatives: Numeric
) -> CutoffTable:
    """A table from rising cutoffs, the TP and FP at each, and the sizes of the two classes."""
    sizes = count(positives, "positives"), count(negatives, "negatives")
    flags = [count(each, "TP") for each in tp], [count(each, "FP") for each in fp]
    return CutoffTable([number(cutoff) for cutoff in cutoffs], *flags, sizes, scope)


def _flagged(size: int, percentages: Sequence[int]) -> list[int]:
    """Share a class out among the bands, and count what lies above each cutoff."""
    weights = list(accumulate(percentages, lambda weight, percentage: weight * percentage // 100, initial=10**15))
    return [size * (sum(weights) - below) // sum(weights) for below in accumulate(weights[:-1])]


@function
def typical_cutoffs(scope: Scope, cutoffs: list[Numeric], n: Numeric = 1000) -> CutoffTable:
    """A table for a useful but imperfect model at the story's prevalence. Every band of scores has both classes."""
    stream, cases, bands = scope.stream, count(n, "n"), range(min(len(cutoffs), _MOST_CUTOFFS) + 1)
    positives = int(cases * typical_prevalence(scope, Fraction(2, 25), Fraction(3, 10)))
    # Each band's weight is a percentage of the one below. The negatives fall away after a few level bands.
    level = stream.below(len(bands) // 2 + 1)
    rises = [stream.between(110, 160) for _ in bands[1:]]
    falls = [stream.between(75, 100) if band <= level else stream.between(25, 55) for band in bands[1:]]
    tp, fp = _flagged(positives, rises), _flagged(cases - positives, falls)
    if any(len({size, *flags, 0}) < len(bands) + 1 for size, flags in ((positives, tp), (cases - positives, fp))):
        raise Redraw("typical_cutoffs() needs more cases to fill every band")
    return cutoffs_from(scope, cutoffs, list(tp), list(fp), positives, cases - positives)


@function
def cutoffs_through(
    scope: Scope,
    cutoffs: list[Numeric],
    recalls: list[Numeric],
    precisions: list[Numeric],
    positives: Numeric,
    negatives: Numeric,
) -> CutoffTable:
    """A table with a stated recall and precision at each cutoff, which must give whole counts."""
    tp = [number(recall) * number(positives) for recall in recalls]
    fp = [found / Fraction(number(precision)) - found for found, precision in zip(tp, precisions, strict=True)]
    return cutoffs_from(scope, cutoffs, list(tp), list(fp), positives, negatives)
