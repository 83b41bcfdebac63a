"""The same predictions, with the other class called positive."""

from functools import cached_property

from quizgen.exact import MISTAKES, Formula, Quantity, Scenario, declare_mistake
from quizgen.language import function, readable
from quizgen.subjects.classification.explained import Wrong, explained
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.subjects.classification.matrix.rates import ANOTHER_RATE, COMPLEMENT

WRONG_POSITIVE_CLASS = declare_mistake("wrong-positive-class", "Taking the wrong class as positive")
FLIP_AS_COMPLEMENT = declare_mistake("flip-as-complement", "Flipping the positive class by subtracting from 1")


@readable(
    "A matrix with the other class as positive",
    sensitivity="The old specificity",
    specificity="The old sensitivity",
    precision="The old NPV",
    npv="The old precision",
    f1="The F1 score of the other class",
)
class Flipped(Scenario):
    """A matrix with the other class as positive. Formulas keep the original names of the cells."""

    def __init__(self, m: ConfusionMatrix) -> None:
        self._m = m
        self._new, self._old = m.story.negative_label, m.story.positive_label

    def __str__(self) -> str:
        return f"flipped({self._m})"

    def _metric(self, before: Quantity, definition: Formula, why: str, *wrong: Wrong) -> Quantity:
        return explained(
            f"{before.name} with *{self._new}* as the positive class",
            rf"\text{{new }}{before.symbol}",
            definition,
            why,
            (WRONG_POSITIVE_CLASS, before, f"That is the {before.name} with *{self._old}* as the positive class."),
            (FLIP_AS_COMPLEMENT, 1 - before, f"That is 1 minus the old {before.name}. The cells swap roles instead."),
            *wrong,
            source=self._m,
            unit=before.unit,
        )

    def _swap(self, before: Quantity, partner: Quantity, group: str) -> Quantity:
        why = f"The new {before.name} is taken over the {group}, so it is the old {partner.name}."
        m = self._m
        wrong = [
            (ANOTHER_RATE, other, f"That is the old {other.name}. The new {before.name} is taken over the {group}.")
            for other in (m.sensitivity, m.specificity, m.precision, m.npv)
            if other is not before and other is not partner
        ]
        rest = (COMPLEMENT, 1 - partner, f"That counts the errors among the {group}. Count those that are right.")
        return self._metric(before, partner, why, *wrong, rest)

    @cached_property
    def sensitivity(self) -> Quantity:
        return self._swap(self._m.sensitivity, self._m.specificity, self._m.story.negative_cases)

    @cached_property
    def specificity(self) -> Quantity:
        return self._swap(self._m.specificity, self._m.sensitivity, self._m.story.positive_cases)

    @cached_property
    def precision(self) -> Quantity:
        return self._swap(self._m.precision, self._m.npv, f"{self._m.story.cases} predicted *{self._new}*")

    @cached_property
    def npv(self) -> Quantity:
        return self._swap(self._m.npv, self._m.precision, f"{self._m.story.cases} predicted *{self._old}*")

    @cached_property
    def f1(self) -> Quantity:
        m = self._m
        why = (
            "The old true negatives are the new true positives. The two kinds of error swap names, but keep their sum."
        )
        score = self._metric(
            m.f1,
            2 * m.tn / (2 * m.tn + m.fn + m.fp),
            why,
            (
                MISTAKES["plain-mean-for-f1"],
                (m.npv + m.specificity) / 2,
                "That is the plain mean of the new precision and sensitivity. F1 is their harmonic mean.",
            ),
            (MISTAKES["f1-without-the-2"], m.tn / (2 * m.tn + m.fn + m.fp), "That is half of the new F1."),
            (MISTAKES["f1-without-either-2"], m.tn / (m.tn + m.fn + m.fp), "F1 counts the true positives twice."),
        )
        score.routes = lambda: [2 * self.precision * self.sensitivity / (self.precision + self.sensitivity)]
        return score


@function
def flipped(m: ConfusionMatrix) -> Flipped:
    """The rates of `m` with the other class as positive."""
    return Flipped(m)
