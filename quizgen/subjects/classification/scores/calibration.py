"""Cases banded by their predicted probability, to compare what was predicted with what happened."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from quizgen.errors import FormulaError
from quizgen.exact import Numeric, Quantity, Scenario, count, declare_mistake, formula, given, number, plain, total
from quizgen.language import Scope, function, readable
from quizgen.language.charts import axis, coordinates, curve, described, guide
from quizgen.language.wording import places
from quizgen.model.figure import Figure
from quizgen.model.problem import RATE
from quizgen.subjects.classification.explained import explained
from quizgen.subjects.classification.matrix.draws import stated_rate
from quizgen.subjects.classification.matrix.rates import COMPLEMENT, OVER_ALL_CASES
from quizgen.subjects.classification.scores.loss_metrics import THRESHOLDED_FIRST
from quizgen.subjects.classification.story import Story, current_story
from quizgen.text import markup

BANDS_UNWEIGHTED = declare_mistake("bands-unweighted", "Averaging over bands without weighting by their sizes")
GAPS_CANCEL = declare_mistake("gaps-cancel", "Letting gaps of opposite sign cancel")
PREDICTED_FOR_OBSERVED = declare_mistake("predicted-for-observed", "Confusing what was predicted with what happened")
WRONG_DIVISOR = declare_mistake("band-over-wrong-group", "Taking a band's rate over the wrong group")
GAPS_NOT_AVERAGED = declare_mistake("gaps-not-averaged", "Not averaging the calibration gaps")
GAPS_SQUARED = declare_mistake("gaps-squared", "Squaring gaps where their sizes are asked")

_MOST_BANDS = 20


class Band(NamedTuple):
    predicted: Fraction
    size: int
    found: int

    @property
    def observed(self) -> Fraction:
        return Fraction(self.found, self.size)


@readable(
    "Bands of predicted probability",
    n="The number of cases",
    predicted="A list of each band's predicted probability",
    observed="A list of each band's share of positives",
    sizes="A list of each band's number of cases",
    counts="A list of each band's number of positives",
    observed_rate="The share of positives in one band, counted from 1",
    expected="The number of positives that the model expects",
    error="The absolute gap between observed and predicted, averaged over the cases",
    table="A row for each band",
)
class Calibration(Scenario):
    """Cases in bands of predicted probability.

    `predicted` and `observed` list each band's two rates, `sizes` its cases and `counts` its actual positives.
    Bands are numbered from 1.
    """

    heading = "Counts."

    def __init__(self, bands: Sequence[Band], story: Story) -> None:
        if not 0 < len(bands) <= _MOST_BANDS or any(not band.size or band.found > band.size for band in bands):
            raise FormulaError(f"Give 1 to {_MOST_BANDS} bands, none empty, and none with more positives than cases.")
        self._bands, self.story = bands, story
        self.predicted, self.observed = [band.predicted for band in bands], [band.observed for band in bands]
        self.sizes, self.counts = [band.size for band in bands], [band.found for band in bands]
        self.n, self.positives = sum(self.sizes), sum(self.counts)

    def __str__(self) -> str:
        return f"bands_from([{', '.join(f'[{plain(p)}, {size}, {found}]' for p, size, found in self._bands)}])"

    def observed_rate(self, band: Numeric) -> Quantity:
        if not 1 <= (k := count(band, "The band")) <= len(self._bands):
            raise FormulaError(f"There is no band {k}: they run from 1 to {len(self._bands)}.")
        (predicted, size, found), story = self._bands[k - 1], self.story
        hint = f"The observed rate is the share of the band's own {story.cases} that {story.were_positive}."
        rate, own = Fraction(found, size), f"Divide by the {story.cases} in band {k}."
        return explained(
            "observed rate",
            "",
            formula(found) / size,
            hint,
            (PREDICTED_FOR_OBSERVED, predicted, "That is what the model predicted. Use the counts."),
            (
                PREDICTED_FOR_OBSERVED,
                abs(rate - predicted),
                "That is the gap from the prediction. Give the rate itself.",
            ),
            (OVER_ALL_CASES, Fraction(found, self.n), f"That divides by all the {story.cases}. {own}"),
            (OVER_ALL_CASES, Fraction(self.positives, self.n), f"That is the whole sample's rate. Use band {k} alone."),
            (WRONG_DIVISOR, formula(found) / self.positives, f"That divides by all the {story.positive_cases}. {own}"),
            (WRONG_DIVISOR, formula(found) / (size - found), f"Those are the band's odds. {own}"),
            (WRONG_DIVISOR, formula(found) / (size * predicted), f"That divides by the number expected. {own}"),
            (COMPLEMENT, 1 - rate, f"That is the share that {story.were_negative}."),
            source=self,
            unit=RATE,
        )

    @cached_property
    def expected(self) -> Quantity:
        """How many actual positives the probabilities predict."""
        story, bands = self.story, self._bands
        hint = f"The expected number is the sum of the probabilities of all the {story.cases}."
        expected = total(formula(band.size) * band.predicted for band in bands)
        return Quantity(
            "expected number",
            expected,
            r"\text{expected}",
            hint=hint,
            lead=lambda: hint,
            mistakes=lambda: [
                THRESHOLDED_FIRST.gives(
                    sum(band.size for band in bands if 2 * band.predicted >= 1),
                    f"That counts the {story.cases} at 0.5 or more as certain, and the rest as impossible.",
                ),
                BANDS_UNWEIGHTED.gives(
                    Fraction(self.n * sum(self.predicted), len(bands)), "That treats the bands as equally large."
                ),
                PREDICTED_FOR_OBSERVED.gives(
                    self.positives, "That is how many there were, not how many were predicted."
                ),
                THRESHOLDED_FIRST.gives(
                    sum(band.size for band in bands if 2 * band.predicted > 1),
                    f"That counts the {story.cases} above 0.5 as certain, and the rest as impossible.",
                ),
                BANDS_UNWEIGHTED.gives(
                    sum(self.predicted), "That adds one probability for each band. Multiply each by its band's size."
                ),
                PREDICTED_FOR_OBSERVED.gives(
                    sum(band.found * band.predicted for band in bands),
                    f"That applies each probability to the {story.positive_cases} alone, not to the whole band.",
                ),
                COMPLEMENT.gives(self.n - number(expected), f"That is the expected number of {story.negative_cases}."),
            ],
            bounds=(0, self.n),
            source=self,
        )

    @cached_property
    def error(self) -> Quantity:
        """The expected calibration error."""
        gaps = [band.observed - band.predicted for band in self._bands]
        weighted = [formula(band.size) * abs(gap) for band, gap in zip(self._bands, gaps, strict=True)]
        net_gap = Fraction(self.positives - number(self.expected), self.n)
        hint = f"Take the size of each band's gap, and weight it by the band's number of {self.story.cases}."
        return Quantity(
            "calibration error",
            Quantity("weighted gaps", total(weighted)) / given("cases", self.n, "N"),
            hint=hint,
            lead=lambda: hint,
            mistakes=lambda: [
                BANDS_UNWEIGHTED.gives(
                    Fraction(sum(map(abs, gaps)), len(gaps)),
                    "That is the plain mean of the gaps. Weight each by its band's size.",
                ),
                *(
                    GAPS_CANCEL.gives(net, "That keeps the gaps' signs. Drop each sign before averaging.")
                    for net in (net_gap, -net_gap, Fraction(sum(gaps), len(gaps)))
                ),
                GAPS_NOT_AVERAGED.gives(
                    sum(map(abs, gaps)), "That adds up the gaps. Take their mean, weighted by size."
                ),
                GAPS_NOT_AVERAGED.gives(
                    max(map(abs, gaps)), "That is the largest gap. Take the mean, weighted by size."
                ),
                GAPS_NOT_AVERAGED.gives(
                    total(weighted), f"That is the weighted total. Divide it by the {self.story.count(self.n)}."
                ),
                GAPS_SQUARED.gives(
                    Fraction(sum(size * gap**2 for size, gap in zip(self.sizes, gaps, strict=True)), self.n),
                    "That squares the gaps. Take their absolute values.",
                ),
            ],
            bounds=(0, 1),
            source=self,
        )

    def table(self) -> str:
        story = self.story
        header = ["Band", "Predicted probability", *map(markup.capitalised, (story.cases, story.positive_cases))]
        rows = (
            [k, places(p, 2) if p * 100 % 1 == 0 else plain(p), plain(size), plain(found)]
            for k, (p, size, found) in enumerate(self._bands, 1)
        )
        return markup.table([header, *rows], "ccr")

    def method(self) -> str:
        return "In each band, set the rate that was observed beside the probability that was predicted."

    def working(self) -> str:
        rows = (
            [
                k,
                plain(band.predicted),
                f"{band.found}/{band.size} = {plain(band.observed)}",
                plain(band.observed - band.predicted).replace("-", "−"),
            ]
            for k, band in enumerate(self._bands, 1)
        )
        story = self.story
        opening = f"Of the {story.count(self.n)}, {story.positive(self.positives)}. A gap is observed minus predicted."
        return markup.paragraphs(opening, markup.table([["Band", "Predicted", "Observed", "Gap"], *rows], "c"))


@function
def bands_from(scope: Scope, bands: list[list[Numeric]]) -> Calibration:
    """Bands from a list of [predicted probability, cases, actual positives]."""
    rows = [
        Band(Fraction(number(stated_rate("probability", p))), count(size, "A band's size"), count(found, "A count"))
        for p, size, found in bands
    ]
    return Calibration(rows, current_story(scope))


@function
def typical_bands(scope: Scope, low_end: Numeric, high_end: Numeric) -> Calibration:
    """Four bands. In the lower two the observed rate is above the prediction if `low_end` is 1, and below it if
    -1; `high_end` does the same for the upper two."""
    stream, bands = scope.stream, []
    if not {number(low_end), number(high_end)} <= {-1, 1}:
        raise FormulaError("Each end is 1, for more positives than predicted, or -1, for fewer.")
    for least, sizes, side in (
        (2, (5, 9), low_end),
        (5, (3, 5), low_end),
        (9, (2, 3), high_end),
        (14, (1, 2), high_end),
    ):
        predicted, size = Fraction(least + stream.between(0, 1), 20), 100 * stream.between(*sizes)
        rate = predicted + Fraction(int(number(side)) * stream.between(1, min(least, 3)), 50)
        bands.append(Band(predicted, size, int(size * rate)))
    return Calibration(bands, current_story(scope))


@function
def calibration_chart(bands: Calibration) -> Figure:
    """The observed rate against the predicted probability, with the diagonal on which they agree."""
    x, y, points = (
        axis("Predicted probability"),
        axis("Observed rate"),
        sorted(zip(bands.predicted, bands.observed, strict=True)),
    )
    alt = described("Calibration chart", x, y, [f"Model: {coordinates(points)}. A diagonal marks perfect calibration."])
    return Figure(alt, x, y, (curve(0, points, "Model"), guide([(0, 0), (1, 1)], "Perfect calibration")))
