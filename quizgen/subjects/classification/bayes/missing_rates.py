"""Bayes' rule solved for one of its inputs."""

from functools import cached_property

from quizgen.errors import FormulaError
from quizgen.exact import Numeric, Quantity, Scenario, declare_mistake
from quizgen.language import Scope, function, readable
from quizgen.model.problem import RATE
from quizgen.subjects.classification.bayes.population import Population
from quizgen.subjects.classification.bayes.post_test import PROBABILITY_TIMES_RATIO
from quizgen.subjects.classification.explained import AMOUNT, explained
from quizgen.subjects.classification.matrix.confusion_matrix import TOTAL_FOR_PART
from quizgen.subjects.classification.matrix.draws import inner_rate, stated_rate
from quizgen.subjects.classification.matrix.margins import RATE_ON_CELL
from quizgen.subjects.classification.matrix.odds import (
    ODDS_FOR_PROBABILITY,
    ODDS_INVERTED,
    PROBABILITY_FOR_ODDS,
    likelihood_ratio,
    odds_of,
    probability_of,
)
from quizgen.subjects.classification.matrix.rates import ANOTHER_RATE, COMPLEMENT, OVER_ALL_CASES
from quizgen.subjects.classification.story import Story, current_story
from quizgen.text import markup

TARGET_AS_ANSWER = declare_mistake("target-as-answer", "Giving the target precision as the answer")
LR_MULTIPLIED = declare_mistake("lr-multiplied", "Multiplying by the likelihood ratio when working backward")
MISSES_IGNORED = declare_mistake("misses-ignored", "Leaving the sensitivity out when working backward")


def _stated(*rates: Quantity) -> str:
    return markup.series(f"the {rate.name} ${rate.symbol} = {rate}$" for rate in rates)


@readable(
    "The specificity for a target precision",
    false_alarms="The false positives allowed, as a share of all cases",
    specificity="The specificity that just meets the target",
)
class SpecificityNeeded(Scenario):
    """The least specificity at which the precision reaches a target."""

    def __init__(self, prevalence: Numeric, sensitivity: Numeric, precision: Numeric, story: Story) -> None:
        self._story = story
        self._p, self._se = (
            inner_rate("prevalence", prevalence, "p"),
            stated_rate("sensitivity", sensitivity, r"\text{Se}"),
        )
        self._target = inner_rate("target precision", precision, "T")
        if self.specificity < 0:
            raise FormulaError("Every specificity meets this target. Raise it, or lower the prevalence.")

    def __str__(self) -> str:
        return f"specificity_needed({self._p}, {self._se}, {self._target})"

    @cached_property
    def false_alarms(self) -> Quantity:
        true_flags, target = self._p * self._se, self._target
        return explained(
            f"largest share of all {self._story.cases} that can be false positives",
            r"\text{FP share}",
            true_flags * (1 - target) / target,
            rf"The true positives are a share $p \times \text{{Se}}$ of all {self._story.cases}. "
            "The target allows $(1 - T)/T$ false positives for each of them.",
            (
                RATE_ON_CELL,
                true_flags * (1 - target),
                "That takes 1 − precision of the true positives, not of all flags.",
            ),
            (TARGET_AS_ANSWER, 1 - target, "That is the share of the flags that may be false, not of all cases."),
            (TOTAL_FOR_PART, true_flags / target, "That is the share flagged. Take the true positives off it."),
            (ANOTHER_RATE, true_flags, "That is the share that are true positives. Now find the false ones."),
            (
                ODDS_INVERTED,
                true_flags * target / (1 - target),
                "That has the ratio of false to true flags inverted.",
            ),
            (MISSES_IGNORED, self._p * (1 - target) / target, "That assumes that every actual positive is flagged."),
            (
                ANOTHER_RATE,
                true_flags * (1 - target) / target / (1 - self._p),
                f"That is the false positive rate, a share of the {self._story.negative_cases} only.",
            ),
            source=self,
            unit=RATE,
        )

    @cached_property
    def specificity(self) -> Quantity:
        negatives = self._story.negative_cases
        fpr = Quantity("false positive rate", self.false_alarms / (1 - self._p), r"\text{FPR}")
        return explained(
            "least specificity",
            r"\text{Sp}",
            1 - fpr,
            f"False positives come from the {negatives} only, so take them as a share of those.",
            (
                OVER_ALL_CASES,
                1 - self.false_alarms,
                f"That takes the false positives as a share of all {self._story.cases}, not of the {negatives}.",
            ),
            (COMPLEMENT, fpr, "That is the largest false positive rate. The specificity is 1 minus that."),
            (TARGET_AS_ANSWER, self._target, "That is the target for the precision, which is a share of the flags."),
            (
                MISSES_IGNORED,
                1 - fpr / self._se,
                "That assumes that every actual positive is flagged. Apply the sensitivity first.",
            ),
            source=self,
            unit=RATE,
        )

    def method(self) -> str:
        return "The true positives are fixed. Find how many false positives the target allows beside them."

    def working(self) -> str:
        return f"Work with shares of all {self._story.cases}, from {_stated(self._p, self._se, self._target)}."

    def check(self) -> str:
        rates = Population(self._p, self._se, self.specificity, self._story)
        return f"With this specificity, unrounded, Bayes' rule gives a precision of {rates.precision}: the target."


@readable(
    "The prevalence for a target precision",
    lr="The likelihood ratio of a flag",
    prevalence="The prevalence that just meets the target",
)
class PrevalenceNeeded(Scenario):
    """The least prevalence at which the precision reaches a target."""

    def __init__(self, sensitivity: Numeric, specificity: Numeric, precision: Numeric, story: Story) -> None:
        self._story = story
        self._se, self._sp = (
            inner_rate("sensitivity", sensitivity, r"\text{Se}"),
            inner_rate("specificity", specificity, r"\text{Sp}"),
        )
        self._target = inner_rate("target precision", precision, "T")
        self.lr = likelihood_ratio(self._se, self._sp, flagged=True)
        self.lr.source = self

    def __str__(self) -> str:
        return f"prevalence_needed({self._se}, {self._sp}, {self._target})"

    @cached_property
    def prevalence(self) -> Quantity:
        after = odds_of(self._target, "odds after a flag", self)
        before = Quantity("odds before", after / self.lr, bounds=AMOUNT)
        return explained(
            "least prevalence",
            "p",
            probability_of(before),
            "A flag multiplies the odds by LR+. Turn the target into odds, divide by LR+, and turn back.",
            (ODDS_FOR_PROBABILITY, before, "Those are the odds before the flag. Divide them by 1 plus the odds."),
            (
                PROBABILITY_TIMES_RATIO,
                self._target / self.lr,
                "That divides the target by LR+. The ratio acts on odds.",
            ),
            (LR_MULTIPLIED, probability_of(after * self.lr), "That multiplies by LR+. Working backward, divide by it."),
            (TARGET_AS_ANSWER, self._target, "That is the target for the precision, which holds after a flag."),
            (
                PROBABILITY_FOR_ODDS,
                probability_of(self._target / self.lr),
                "That uses the target as if it were odds. Divide it by 1 minus itself first.",
            ),
            (COMPLEMENT, 1 - probability_of(before), "That is the share of the negative class."),
            (MISSES_IGNORED, probability_of(before * self._se), "That leaves the sensitivity out of LR+."),
            (
                ODDS_INVERTED,
                probability_of(1 / after / self.lr),
                "That starts from the odds against a right flag.",
            ),
            source=self,
            unit=RATE,
        )

    def method(self) -> str:
        return "Precision is the probability after a flag, and prevalence the one before. Go back through the odds."

    def working(self) -> str:
        return f"We know {_stated(self._se, self._sp, self._target)}."

    def check(self) -> str:
        rates = Population(self.prevalence, self._se, self._sp, self._story)
        return f"At this prevalence, unrounded, Bayes' rule gives a precision of {rates.precision}: the target."


@function
def specificity_needed(
    scope: Scope, prevalence: Numeric, sensitivity: Numeric, precision: Numeric
) -> SpecificityNeeded:
    """What a target `precision` asks of the specificity."""
    return SpecificityNeeded(prevalence, sensitivity, precision, current_story(scope))


@function
def prevalence_needed(scope: Scope, sensitivity: Numeric, specificity: Numeric, precision: Numeric) -> PrevalenceNeeded:
    """What a target `precision` asks of the prevalence."""
    return PrevalenceNeeded(sensitivity, specificity, precision, current_story(scope))
