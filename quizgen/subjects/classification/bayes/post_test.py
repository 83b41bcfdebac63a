"""From the probability before a test to the probability after it, by way of the odds."""

from functools import cached_property

from quizgen.errors import FormulaError
from quizgen.exact import Numeric, Quantity, Scenario, declare_mistake
from quizgen.language import Scope, function, readable
from quizgen.language.wording import percent, places
from quizgen.model.problem import RATE
from quizgen.subjects.classification.bayes.population import (
    JOINT_FOR_CONDITIONAL,
    PREVALENCE_IGNORED,
    PRIOR_FOR_POSTERIOR,
    Population,
)
from quizgen.subjects.classification.explained import AMOUNT, Wrong, explained
from quizgen.subjects.classification.matrix.odds import (
    LR_INVERTED,
    LR_SWAPPED,
    ODDS_FOR_PROBABILITY,
    PROBABILITY_FOR_ODDS,
    odds_of,
    probability_of,
)
from quizgen.subjects.classification.matrix.rates import ANOTHER_RATE, COMPLEMENT
from quizgen.subjects.classification.story import current_story

PROBABILITY_TIMES_RATIO = declare_mistake("probability-times-ratio", "Multiplying the probability instead of the odds")
LR_ADDED = declare_mistake("lr-added", "Adding the likelihood ratio to the odds")


@readable(
    "One result for one case",
    lr="The likelihood ratio of the result",
    pre_odds="The odds of being positive, before the result",
    post_odds="The odds after it",
    probability="The probability after it",
)
class PostTest(Scenario):
    """What one result says about one case."""

    def __init__(self, population: Population, flagged: bool) -> None:
        self._population, self._flagged = population, flagged
        self.prior = population.prevalence
        self.lr = population.lr_pos if flagged else population.lr_neg
        self.lr.source = self
        self._other_lr = population.lr_neg if flagged else population.lr_pos
        if self.prior == 1 or population.specificity == int(flagged):
            raise FormulaError(
                "These rates make the odds infinite. Keep the probability below 1 and the specificity "
                f"{'below 1' if flagged else 'above 0'}, or use population()."
            )

    def __str__(self) -> str:
        return f"{self._population} {'flagged' if self._flagged else 'not flagged'}"

    @cached_property
    def pre_odds(self) -> Quantity:
        return odds_of(self.prior, "pre-test odds", self)

    @cached_property
    def post_odds(self) -> Quantity:
        return explained(
            "post-test odds",
            r"\text{post-test odds}",
            self.pre_odds * self.lr,
            "The likelihood ratio of the result multiplies the odds.",
            self._times_probability,
            (PROBABILITY_FOR_ODDS, probability_of(self.pre_odds * self.lr), "That is the probability, not the odds."),
            (LR_SWAPPED, self.pre_odds * self._other_lr, "That uses the likelihood ratio of the other result."),
            (LR_INVERTED, self.pre_odds / self.lr, "That divides the odds by the likelihood ratio. Multiply them."),
            (LR_ADDED, self.pre_odds + self.lr, "That adds the likelihood ratio to the odds. Multiply them."),
            (PRIOR_FOR_POSTERIOR, self.pre_odds, "Those are the odds from before the result was known."),
            source=self,
            bounds=AMOUNT,
        )

    @cached_property
    def probability(self) -> Quantity:
        return explained(
            "post-test probability",
            r"\text{post-test probability}",
            probability_of(self.post_odds),
            "Turn the odds back into a probability.",
            self._times_probability,
            (ODDS_FOR_PROBABILITY, self.post_odds, "Those are the odds. Divide them by 1 plus the odds."),
            (PRIOR_FOR_POSTERIOR, self.prior, "That is the probability from before the result was known."),
            (COMPLEMENT, 1 / (1 + self.post_odds), "That is the probability of the negative class."),
            (
                PROBABILITY_TIMES_RATIO,
                probability_of(self.prior * self.lr),
                "That starts from the pre-test probability where the pre-test odds are needed.",
            ),
            (
                LR_SWAPPED,
                probability_of(self.pre_odds * self._other_lr),
                "That is the probability after the other result.",
            ),
            (
                JOINT_FOR_CONDITIONAL,
                self._population.tp if self._flagged else self._population.fn,
                "That is the chance of being positive and getting this result. Divide it by the chance of the result.",
            ),
            (
                ANOTHER_RATE,
                self._population.sensitivity if self._flagged else 1 - self._population.sensitivity,
                "That is the chance of this result for an actual positive. Here it is the class that is unknown.",
            ),
            (PREVALENCE_IGNORED, probability_of(self.lr), "That leaves out the pre-test odds, as if they were 1."),
            (
                ODDS_FOR_PROBABILITY,
                self.post_odds / (1 - self.post_odds),
                "That divides by 1 minus the odds. Divide by 1 plus the odds.",
            ),
            source=self,
            unit=RATE,
        )

    @property
    def _times_probability(self) -> Wrong:
        say = "That multiplies the probability by the likelihood ratio. The ratio acts on the odds."
        return PROBABILITY_TIMES_RATIO, self.prior * self.lr, say

    def method(self) -> str:
        return "Turn the probability into odds, multiply by the likelihood ratio of the result, and turn back."

    def working(self) -> str:
        rates = self._population
        result = "positive, so LR+" if self._flagged else "negative, so LR−"
        return (
            f"The pre-test probability is $p = {self.prior}$, the sensitivity $\\text{{Se}} = {rates.sensitivity}$ "
            f"and the specificity $\\text{{Sp}} = {rates.specificity}$. The result is {result} applies."
        )

    def check(self) -> str:
        rates = self._population
        positive, negative = (rates.tp, rates.fp) if self._flagged else (rates.fn, rates.tn)
        return (
            f"Bayes' rule agrees. Of all such {rates.story.cases}, a share of {positive} are actual positives with "
            f"this result, and {negative} are actual negatives with it. To four places, "
            f"${positive}/({positive} + {negative})$ is {places(positive / (positive + negative))}."
        )

    def interpretation(self) -> str:
        return f"The result moves the probability from {percent(self.prior)} to {percent(self.probability)}."


@function
def post_test(scope: Scope, prior: Numeric, sensitivity: Numeric, specificity: Numeric, flagged: bool) -> PostTest:
    """One result for a case with probability `prior`."""
    if not isinstance(flagged, bool):
        raise FormulaError("'flagged' must be true for a positive result, or false for a negative one.")
    return PostTest(Population(prior, sensitivity, specificity, current_story(scope)), flagged)
