"""Cases with a label and a score, and the matrix that a cutoff makes of them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from math import lcm

from quizgen.errors import FormulaError
from quizgen.exact import Formula, Number, Numeric, Quantity, declare_mistake, given, number
from quizgen.language import readable
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix, Miscount
from quizgen.subjects.classification.matrix.layout import ACTUAL_ROWS
from quizgen.subjects.classification.scores import loss_metrics, rank_metrics
from quizgen.subjects.classification.scores.ranking import RankedCases, Sweep
from quizgen.subjects.classification.story import NO_STORY, Story
from quizgen.text import markup

TIE_ON_WRONG_SIDE = declare_mistake("tie-on-wrong-side", "Putting a tie on the wrong side of the cutoff")
DIRECTION_REVERSED = declare_mistake("direction-reversed", "Flagging the low scores")

SCORE_METRICS = ("auc", "average_precision", "brier", "log_loss")

_MOST_LISTED = 14
_MOST_RECORDED = 200


def cells_from_flags(tp: int, fp: int, positives: int, negatives: int) -> tuple[Formula, Formula, Formula, Formula]:
    """TP, FP, FN and TN. The last two follow from the first two, so that one miscount costs a student one mark."""
    hits, alarms = given("tp", tp), given("fp", fp)
    return hits, alarms, given("actual positives", positives) - hits, given("actual negatives", negatives) - alarms


@readable(
    "Scored cases",
    n="The number of cases",
    positives="The number of actual positives",
    negatives="The number of actual negatives",
    positive_scores="A list, from the highest down",
    negative_scores="A list, from the highest down",
    shared_scores="The scores that both classes have, from the highest down",
    at_least="The confusion matrix when scores of at least the cutoff are flagged",
    above="The matrix when only scores above it are",
    tied_at="How many cases score exactly that",
    rescaled="The same cases with each score changed",
    table='A row for each class, or with `"case"` for each case',
    pairs="Positives × negatives",
    auc="By pairs, with a tie as one half. Undefined with one class",
    gini="2 × AUC − 1",
    average_precision="The step sum over distinct scores. Undefined with no positives",
    brier="Undefined if a score is outside 0 to 1",
    log_loss="Uses ln, unclipped. Undefined if a score is outside 0 to 1, or gives the actual class probability 0",
)
class Scores(RankedCases):
    """Ranked cases as problem files see them: with their metrics, their tables and the matrix at any cutoff."""

    def __init__(
        self,
        labels: Sequence[bool],
        units: Sequence[int],
        scale: int,
        story: Story = NO_STORY,
        layout: str = ACTUAL_ROWS,
    ) -> None:
        super().__init__(labels, units, scale, story)
        self._layout = layout
        self._matrices: dict[tuple[Number, bool], ConfusionMatrix] = {}

    @classmethod
    def of(
        cls,
        labels: Sequence[bool],
        scores: Sequence[Number],
        story: Story = NO_STORY,
        layout: str = ACTUAL_ROWS,
    ) -> "Scores":
        if len(labels) != len(scores):
            raise FormulaError(f"There are {len(labels)} labels but {len(scores)} scores.")
        scale = lcm(*(score.denominator for score in scores))
        return cls(labels, [int(score * scale) for score in scores], scale, story=story, layout=layout)

    def __str__(self) -> str:
        if self.n > _MOST_RECORDED:
            return f"{self.n} scores, {self.positives} of them positive"
        positives, negatives = (", ".join(self.listed(self._of_class(each))) for each in (True, False))
        return f"scores_from([{positives}], [{negatives}])"

    pairs = cached_property(rank_metrics.pairs)
    average_precision = cached_property(rank_metrics.average_precision)
    brier = cached_property(loss_metrics.brier)
    log_loss = cached_property(loss_metrics.log_loss)

    @cached_property
    def auc(self) -> Quantity:
        return rank_metrics.auc(self, self.pairs)

    @cached_property
    def gini(self) -> Quantity:
        return rank_metrics.gini(self.auc)

    @property
    def positive_scores(self) -> list[Fraction]:
        """From the highest down."""
        return [Fraction(units, self.scale) for units in self._of_class(True)]

    @property
    def negative_scores(self) -> list[Fraction]:
        return [Fraction(units, self.scale) for units in self._of_class(False)]

    @property
    def shared_scores(self) -> list[Fraction]:
        """Those that both classes have."""
        return sorted(set(self.positive_scores) & set(self.negative_scores), reverse=True)

    def rescaled(self, times: Numeric, plus: Numeric = 0) -> "Scores":
        """The same cases, with each score multiplied by `times` and then raised by `plus`."""
        scores = [score * number(times) + number(plus) for _, score in self.outcomes()]
        return Scores.of(self._labels, scores, self.story, self._layout)

    def sweep(self) -> Sweep:
        return Sweep([(tally.tp, tally.fp) for tally in self.ranking.outline()])

    def method(self) -> str:
        return "Work from the scores themselves, since these measures use no cutoff."

    def _of_class(self, positive: bool) -> list[int]:
        return (self.ranking.positives if positive else self.ranking.negatives)[::-1]

    def table(self, by: str = "class") -> str:
        """The scores `by` "class" (a row each), or by "case" (a row each, in the order given)."""
        story = self.story
        labels = {True: story.positive_label, False: story.negative_label}
        if by == "class":
            rows = [
                [markup.capitalised(label), ", ".join(self.listed(self._of_class(positive))) or "none"]
                for positive, label in labels.items()
            ]
            return markup.table([["Actual class", "Scores"], *rows], "ll")
        if by != "case":
            raise FormulaError('Scores can be listed by "class" or by "case".')
        cases = zip(range(1, self.n + 1), self.listed(self._units), map(labels.get, self._labels), strict=True)
        return markup.table([[markup.capitalised(story.case), "Score", "Actual class"], *cases], "ccl")

    def tied_at(self, cutoff: Numeric) -> int:
        """How many cases score exactly `cutoff`."""
        units = number(cutoff) * self.scale
        if units.denominator != 1:
            return 0
        return self.ranking.tally(int(units)).flagged - self.ranking.tally(int(units) + 1).flagged

    def at_least(self, cutoff: Numeric) -> ConfusionMatrix:
        """The matrix when every score at or above `cutoff` is flagged."""
        return self._matrix(number(cutoff), strict=False)

    def above(self, cutoff: Numeric) -> ConfusionMatrix:
        """The matrix when only scores strictly above `cutoff` are flagged."""
        return self._matrix(number(cutoff), strict=True)

    def _least_flagged(self, cutoff: Number, strict: bool) -> int:
        return cutoff * self.scale // 1 + 1 if strict else -(-cutoff * self.scale // 1)

    def _counts(self, cutoff: Number, strict: bool) -> dict[str, int]:
        _, tp, fp = self.ranking.tally(self._least_flagged(cutoff, strict))
        return {"tp": tp, "fp": fp, "fn": self.positives - tp, "tn": self.negatives - fp}

    def _matrix(self, cutoff: Number, strict: bool) -> ConfusionMatrix:
        if (cutoff, strict) not in self._matrices:
            counts = self._counts(cutoff, strict)
            self._matrices[cutoff, strict] = ConfusionMatrix(
                *cells_from_flags(counts["tp"], counts["fp"], self.positives, self.negatives),
                self.story,
                layout=self._layout,
                origin=lambda: self._sorting(cutoff, strict),
                count_mistakes=lambda m: self._wrong_values(m, cutoff, strict),
            )
        return self._matrices[cutoff, strict]

    def _rule(self, cutoff: Number, strict: bool) -> str:
        return f"{'above' if strict else 'at least'} {self.show(cutoff)}"

    def _tie_rule(self, cutoff: Number, strict: bool) -> str:
        verdict = "not flagged" if strict else "flagged"
        return f'Under "{self._rule(cutoff, strict)}", a score of exactly {self.show(cutoff)} is {verdict}.'

    def _sorting(self, cutoff: Number, strict: bool) -> str:
        least, story = self._least_flagged(cutoff, strict), self.story
        lines = []
        for positive, nouns, cell in (
            (True, story.positive_cases, "TP"),
            (False, story.negative_cases, "FP"),
        ):
            flagged = [units for units in self._of_class(positive) if units >= least]
            scores = f"{markup.series(self.listed(flagged)) or 'none'}, so " if len(flagged) <= _MOST_LISTED else ""
            lines.append(f"- Flagged {nouns}: {scores}{cell} = {len(flagged)}.")
        ties = self._tie_rule(cutoff, strict) if self.tied_at(cutoff) else ""
        opening = f"Flag every score that is {self._rule(cutoff, strict)}; the rest are FN and TN. {ties}"
        return markup.paragraphs(opening.strip(), "\n".join(lines))

    def _wrong_values(self, m: ConfusionMatrix, cutoff: Number, strict: bool) -> Iterator[Miscount]:
        if self.tied_at(cutoff):
            say = f"That puts the tie on the wrong side. {self._tie_rule(cutoff, strict)}"
            yield Miscount(TIE_ON_WRONG_SIDE, self._counts(cutoff, not strict), say)
        tp, fp, fn, tn = m.counts.values()
        yield Miscount(
            DIRECTION_REVERSED,
            {"tp": fn, "fp": tn, "fn": tp, "tn": fp},
            f"That flags the low scores. The rule flags those that are {self._rule(cutoff, strict)}.",
        )
