"""Cases banded by their predicted probability, to compare what was predicted with what happened."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from quizgen import markup
from quizgen.errors import FormulaError
from quizgen.exact import Numeric, Quantity, Scenario, count, declare_mistake, formula, given, number, plain, total
from quizgen.figure import Figure
from quizgen.language import Scope, function
from quizgen.language.charts import axis, coordinates, curve, described, guide
from quizgen.language.wording import places
from quizgen.metrics.matrix_draws import stated_rate
from quizgen.metrics.rates import OVER_ALL_CASES
from quizgen.metrics.score_losses import THRESHOLDED_FIRST
from quizgen.metrics.story import Story, current_story

BANDS_UNWEIGHTED = declare_mistake("bands-unweighted", "Averaging over bands without weighting by their sizes")
GAPS_CANCEL = declare_mistake("gaps-cancel", "Letting gaps of opposite sign cancel")
PREDICTED_FOR_OBSERVED = declare_mistake("predicted-for-observed", "Confusing what was predicted with what happened")

_MOST_BANDS = 20


class Band(NamedTuple):
    predicted: Fraction
    size: int
    found: int

    @property
    def observed(self) -> Fraction:
        return Fraction(self.found, self.size)


class Calibration(Scenario):
    """`predicted` and `observed` list each band's two rates. Bands are numbered from 1."""

    heading = "Counts."

    def __init__(self, bands: Sequence[Band], story: Story) -> None:
        if not 0 < len(bands) <= _MOST_BANDS or any(not band.size or band.found > band.size for band in bands):
            raise FormulaError(f"Give 1 to {_MOST_BANDS} bands, none empty, and none with more positives than cases.")
        self._bands, self.story = bands, story
        self.n, self.positives = sum(band.size for band in bands), sum(band.found for band in bands)
        self.predicted, self.observed = [band.predicted for band in bands], [band.observed for band in bands]

    def __str__(self) -> str:
        return f"bands_from([{', '.join(f'[{plain(p)}, {size}, {found}]' for p, size, found in self._bands)}])"

    def observed_rate(self, band: Numeric) -> Quantity:
        if not 1 <= (k := count(band, "The band")) <= len(self._bands):
            raise FormulaError(f"There is no band {k}: they run from 1 to {len(self._bands)}.")
        (predicted, size, found), story = self._bands[k - 1], self.story
        hint = f"The observed rate is the share of the band's own {story.cases} that {story.were_positive}."
        return Quantity(
            "observed rate",
            formula(found) / size,
            hint=hint,
            lead=lambda: hint,
            mistakes=lambda: [
                PREDICTED_FOR_OBSERVED.gives(predicted, "That is what the model predicted. Use the counts."),
                OVER_ALL_CASES.gives(
                    Fraction(found, self.n), f"That divides by all the {story.cases}, not the band's."
                ),
            ],
            bounds=(0, 1),
            source=self,
        )

    @cached_property
    def expected(self) -> Quantity:
        """How many actual positives the probabilities predict."""
        story, bands = self.story, self._bands
        hint = f"The expected number is the sum of the probabilities of all the {story.cases}."
        return Quantity(
            "expected number",
            total(formula(band.size) * band.predicted for band in bands),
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
            ],
            bounds=(0, self.n),
            source=self,
        )

    @cached_property
    def error(self) -> Quantity:
        """The expected calibration error."""
        gaps = [band.observed - band.predicted for band in self._bands]
        weighted = [formula(band.size) * abs(gap) for band, gap in zip(self._bands, gaps, strict=True)]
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
                GAPS_CANCEL.gives(
                    abs(Fraction(self.positives - number(self.expected), self.n)),
                    "That lets gaps above and below the prediction cancel. Drop each gap's sign first.",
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
    alt = described(
        "Calibration chart", x, y, [f"Model: {coordinates(points, x, y)}. A diagonal marks perfect calibration."]
    )
    return Figure(alt, x, y, (curve(0, points, "Model"), guide([(0, 0), (1, 1)], "Perfect calibration")))
