"""Carrying a matrix or a score from an oversampled data set back to the population."""

from collections.abc import Callable
from functools import cached_property

from quizgen.errors import FormulaError
from quizgen.exact import MISTAKES, Formula, Numeric, Quantity, Scenario, declare_mistake, ratio
from quizgen.language import function, readable
from quizgen.language.wording import percent
from quizgen.subjects.classification.bayes.population import PRIOR_FOR_POSTERIOR
from quizgen.subjects.classification.bayes.post_test import PROBABILITY_TIMES_RATIO
from quizgen.subjects.classification.explained import AMOUNT, Wrong, explained, subscripted
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.subjects.classification.matrix.draws import inner_rate
from quizgen.subjects.classification.matrix.groups import FLAGS, UNFLAGGED
from quizgen.subjects.classification.matrix.odds import (
    ODDS_FOR_PROBABILITY,
    PROBABILITY_FOR_ODDS,
    odds_of,
    probability_of,
)
from quizgen.subjects.classification.matrix.rates import COMPLEMENT

SAMPLE_VALUE_KEPT = declare_mistake("sample-value-kept", "Keeping a value from the oversampled data")
WEIGHTS_INVERTED = declare_mistake("weights-inverted", "Correcting for oversampling in the wrong direction")
PREVALENCE_RATIO = declare_mistake("prevalence-ratio-as-weight", "Using the ratio of prevalences, not of odds")
ONE_CELL_WEIGHTED = declare_mistake("some-negatives-weighted", "Weighting only some of the actual negatives")
SAMPLE_MIX_IGNORED = declare_mistake("sample-mix-ignored", "Correcting for oversampling with one prevalence only")


@readable(
    "An oversampled matrix, reweighted",
    weight="The weight of each negative",
    precision="At the true prevalence",
    npv="At the true prevalence",
    accuracy="At the true prevalence",
    check="A sentence for the solution that checks the result",
)
class Reweighted(Scenario):
    """A sample's matrix at the true prevalence.

    The positives keep their counts, and each negative stands for `weight` negatives.
    """

    def __init__(self, m: ConfusionMatrix, prevalence: Numeric) -> None:
        if not m.positives or not m.negatives:
            raise FormulaError("Reweighting needs a sample with both classes in it.")
        self._m, self.prevalence = m, inner_rate("prevalence", prevalence, "p")

    def __str__(self) -> str:
        return f"reweighted({self._m}, {self.prevalence})"

    @cached_property
    def weight(self) -> Quantity:
        m, p = self._m, self.prevalence
        weight = m.positives / m.negatives * ((1 - p) / p)
        return explained(
            f"weight of each {m.story.negative_case}",
            "w",
            weight,
            f"At a prevalence of $p$ there are $(1 - p)/p$ {m.story.negative_cases} for each {m.story.positive_case}. "
            "The weight scales the sample's negatives up to that.",
            (WEIGHTS_INVERTED, 1 / weight, "That is upside down: it moves the sample further from the population."),
            (PREVALENCE_RATIO, m.prevalence / p, "That divides one prevalence by the other. Compare their odds."),
            (
                PREVALENCE_RATIO,
                (1 - p) / (1 - m.prevalence),
                "That compares the negatives' two shares, as if the total were fixed. Only the positives are.",
            ),
            (
                SAMPLE_MIX_IGNORED,
                (1 - p) / p,
                "That is the population's negatives for each positive. Divide by the sample's.",
            ),
            (
                SAMPLE_MIX_IGNORED,
                1 / p,
                "That is the population's cases for each positive. Compare negatives with negatives.",
            ),
            (
                SAMPLE_MIX_IGNORED,
                m.positives / p / m.negatives,
                "That divides the whole population by the sample's negatives. Take the positives out of it first.",
            ),
            (SAMPLE_MIX_IGNORED, weight * m.negatives, "That is the population's negatives. Divide by the sample's."),
            source=m,
            bounds=AMOUNT,
        )

    def _rate(self, kept: Quantity, weighted: Callable[[Formula], Formula], why: str, *wrong: Wrong) -> Quantity:
        p, sample = self.prevalence, percent(self._m.prevalence)
        return explained(
            f"{kept.name} in the population",
            subscripted(kept.symbol, "pop"),
            weighted(self.weight),
            why,
            (SAMPLE_VALUE_KEPT, kept, f"That is the sample's {kept.name}, which holds at a prevalence of {sample}."),
            (WEIGHTS_INVERTED, weighted(1 / self.weight), "That puts the weight on the positives, not the negatives."),
            (
                PREVALENCE_RATIO,
                weighted(self._m.prevalence / p),
                "That takes the weight to be one prevalence over the other. Compare their odds.",
            ),
            (
                SAMPLE_MIX_IGNORED,
                weighted((1 - p) / p),
                "That takes the weight to be $(1 - p)/p$, which suits only an even sample.",
            ),
            (COMPLEMENT, 1 - weighted(self.weight), f"That is 1 minus the population's {kept.name}."),
            *wrong,
            source=self._m,
            unit=kept.unit,
        )

    @cached_property
    def precision(self) -> Quantity:
        m = self._m
        why = "False positives are actual negatives, so they take the weight."
        return self._rate(
            m.precision,
            lambda w: ratio(m.tp, m.tp + w * m.fp, m.why_empty(FLAGS)),
            why,
            (
                MISTAKES["sensitivity-for-precision"],
                m.sensitivity,
                "That is the sensitivity. Precision is taken over the flags.",
            ),
            (
                PREVALENCE_RATIO,
                m.precision * self.prevalence / m.prevalence,
                "That scales the precision in step with the prevalence. Weight the counts.",
            ),
        )

    @cached_property
    def npv(self) -> Quantity:
        m = self._m
        why = "True negatives are actual negatives, so they take the weight."
        return self._rate(m.npv, lambda w: ratio(w * m.tn, w * m.tn + m.fn, m.why_empty(UNFLAGGED)), why)

    @cached_property
    def accuracy(self) -> Quantity:
        m = self._m
        why = "Weight the true negatives on top, and all the actual negatives below."
        return self._rate(
            m.accuracy,
            lambda w: (m.tp + w * m.tn) / (m.positives + w * m.negatives),
            why,
            (
                ONE_CELL_WEIGHTED,
                (m.tp + m.tn) / (m.positives + self.weight * m.negatives),
                "That weights the total, but not the true negatives on top.",
            ),
            (
                ONE_CELL_WEIGHTED,
                (m.tp + self.weight * m.tn) / m.n,
                "That weights the true negatives, but not the total below.",
            ),
            (
                ONE_CELL_WEIGHTED,
                (m.tp + m.tn) / (m.positives + m.tn + self.weight * m.fp),
                "That weights only the false positives. The true negatives take the weight too.",
            ),
            (
                SAMPLE_VALUE_KEPT,
                m.balanced_accuracy,
                "That gives the two classes equal weight, which the population does not.",
            ),
        )

    def check(self) -> str:
        m = self._m
        return (
            f"Reweighted, the prevalence is ${m.positives}/({m.positives} + {self.weight * m.negatives})"
            f" = {self.prevalence}$, as it should be."
        )


@readable(
    "A score from an oversampled model",
    factor="What the model's odds are multiplied by",
    model_odds="The odds that the score stands for",
    probability="The probability at the true prevalence",
)
class CorrectedScore(Scenario):
    """A score moved to the true prevalence.

    Oversampling multiplies every case's odds by one factor, which `factor` undoes.
    """

    def __init__(self, score: Numeric, trained_at: Numeric, prevalence: Numeric) -> None:
        self.score = inner_rate("score", score, "s")
        self._trained_at = inner_rate("prevalence in training", trained_at, "r")
        self._prevalence = inner_rate("prevalence", prevalence, "p")

    def __str__(self) -> str:
        return f"corrected_score({self.score}, {self._trained_at}, {self._prevalence})"

    @cached_property
    def factor(self) -> Quantity:
        p, r = self._prevalence, self._trained_at
        factor = p * (1 - r) / ((1 - p) * r)
        return explained(
            "factor that corrects the odds",
            "k",
            factor,
            "Divide the odds of the positive class in the population, $p/(1 - p)$, by those in training, $r/(1 - r)$.",
            (WEIGHTS_INVERTED, 1 / factor, "That is upside down. The population's odds go on top."),
            (PREVALENCE_RATIO, p / r, "That divides one prevalence by the other. Compare their odds."),
            (
                PREVALENCE_RATIO,
                r / p,
                "That divides one prevalence by the other. Compare their odds, the population's on top.",
            ),
            (SAMPLE_MIX_IGNORED, p / (1 - p), "Those are the population's odds. Divide them by the odds in training."),
            (SAMPLE_MIX_IGNORED, p, "That is the population's prevalence. Compare its odds with those in training."),
            (PREVALENCE_RATIO, p / r * (1 - p) / (1 - r), "That has the negatives' two shares upside down."),
            source=self,
            bounds=AMOUNT,
        )

    @cached_property
    def model_odds(self) -> Quantity:
        return odds_of(self.score, "model odds", self)

    @cached_property
    def probability(self) -> Quantity:
        odds = Quantity("corrected odds", self.factor * self.model_odds)
        ratio_of_shares = self._prevalence / self._trained_at
        return explained(
            "corrected probability",
            r"\text{probability}",
            probability_of(odds),
            "Turn the score into odds, apply the factor, and turn back.",
            (SAMPLE_VALUE_KEPT, self.score, "That is the score, a probability only in the oversampled data."),
            (WEIGHTS_INVERTED, probability_of(self.model_odds / self.factor), "That divides the odds by the factor."),
            (PROBABILITY_TIMES_RATIO, self.score * self.factor, "That multiplies the score. The factor acts on odds."),
            (ODDS_FOR_PROBABILITY, odds, "Those are the corrected odds. Divide them by 1 plus the odds."),
            (
                PROBABILITY_TIMES_RATIO,
                self.score * ratio_of_shares,
                "That scales the score by the ratio of the prevalences. Work in odds.",
            ),
            (
                PREVALENCE_RATIO,
                probability_of(self.model_odds * ratio_of_shares),
                "That scales the odds by the ratio of the prevalences, not of their odds.",
            ),
            (
                PROBABILITY_FOR_ODDS,
                probability_of(self.score * self.factor),
                "That treats the score as odds. Convert it to odds first.",
            ),
            (PRIOR_FOR_POSTERIOR, self._prevalence, "That is the prevalence, which takes no account of the score."),
            (COMPLEMENT, 1 - probability_of(odds), "That is the probability of the negative class."),
            source=self,
        )

    def method(self) -> str:
        return "Oversampling multiplies the odds of every case by the same amount. Find the factor that undoes it."

    def working(self) -> str:
        return (
            f"The score is $s = {self.score}$. The positive class has a share of $r = {self._trained_at}$ in the "
            f"training data, and of $p = {self._prevalence}$ in the population."
        )

    def check(self) -> str:
        r = self._trained_at
        return (
            f"A score equal to the training share, {r}, says that a case is ordinary. The same steps take it to "
            f"{probability_of(self.factor * r / (1 - r))}, the share in the population."
        )


@function
def reweighted(m: ConfusionMatrix, prevalence: Numeric) -> Reweighted:
    """A sample's matrix at the true `prevalence`."""
    return Reweighted(m, prevalence)


@function
def corrected_score(score: Numeric, trained_at: Numeric, prevalence: Numeric) -> CorrectedScore:
    """A score from a model fitted at the prevalence `trained_at`."""
    return CorrectedScore(score, trained_at, prevalence)
