"""A population known only by its rates, where Bayes' rule takes the place of counting."""

from functools import cached_property

from quizgen.exact import MISTAKES, Formula, Numeric, Quantity, Scenario, WrongValue, declare_mistake, plain, ratio
from quizgen.exact.typeset import in_numbers
from quizgen.language import Blank, Fillable, Scope, function, readable
from quizgen.language.wording import percent
from quizgen.model.problem import RATE
from quizgen.subjects.classification.explained import explained
from quizgen.subjects.classification.matrix import rates
from quizgen.subjects.classification.matrix.confusion_matrix import metric_name
from quizgen.subjects.classification.matrix.draws import stated_rate
from quizgen.subjects.classification.matrix.odds import likelihood_ratio
from quizgen.subjects.classification.story import Story, current_story
from quizgen.text import markup

RATES_CHANGE = declare_mistake(
    "rates-change-with-prevalence", "Thinking that prevalence changes sensitivity or specificity"
)
PREVALENCE_IGNORED = declare_mistake("prevalence-ignored", "Leaving the prevalence out of Bayes' rule")
JOINT_FOR_CONDITIONAL = declare_mistake("joint-for-conditional", "Stopping at the numerator of Bayes' rule")
ONLY_TRUE_FLAGS = declare_mistake("only-true-flags-counted", "Counting only the true positives as flags")
PRIOR_FOR_POSTERIOR = declare_mistake("prior-for-posterior", "Giving the chance from before the result was known")
ERRORS_UNWEIGHTED = declare_mistake("error-rate-unweighted", "Leaving an error rate unweighted by its class's share")
RATE_FOR_ITS_COMPLEMENT = declare_mistake("rate-for-its-complement", "Using a rate where 1 minus it is needed")


def _exactly(share: Formula) -> str:
    """TeX for a share: a decimal if it ends, and otherwise a fraction."""
    return in_numbers(Formula(share.value))


def _in_prose(share: Formula) -> str:
    """A share in Markdown: bare if a decimal shows it exactly, and otherwise as math."""
    tex = _exactly(share)
    return tex if tex == plain(share.value) else f"${tex}$"


@readable(
    "A population known by its rates",
    prevalence="As given",
    sensitivity="As given",
    specificity="As given",
    tp="A share of all cases",
    fp="A share of all cases",
    fn="A share of all cases",
    tn="A share of all cases",
    share_flagged="The share of all cases that is flagged",
    precision="By Bayes' rule",
    npv="By Bayes' rule",
    lr_pos="The likelihood ratio of a flag",
    lr_neg="The likelihood ratio of no flag",
)
class Population(Scenario):
    """A population known by three rates. Its `tp`, `fp`, `fn` and `tn` are shares of the whole."""

    heading = "Counts."

    def __init__(self, prevalence: Numeric, sensitivity: Numeric, specificity: Numeric, story: Story) -> None:
        self.story = story
        p = self.prevalence = stated_rate("prevalence", prevalence, "p")
        se = self.sensitivity = stated_rate("sensitivity", sensitivity, r"\text{Se}")
        sp = self.specificity = stated_rate("specificity", specificity, r"\text{Sp}")
        self.tp, self.fn, self.fp, self.tn = p * se, p * (1 - se), (1 - p) * (1 - sp), (1 - p) * sp

    def __str__(self) -> str:
        return f"population({self.prevalence}, {self.sensitivity}, {self.specificity})"

    def _predictive(self, positive: bool) -> Quantity:
        """The precision if `positive`, and otherwise the NPV."""
        id, right, wrong = ("precision", self.tp, self.fp) if positive else ("npv", self.tn, self.fn)
        name, symbol = rates.SHARES[id].name, rates.SHARES[id].symbol
        story, p, se, sp = self.story, self.prevalence, self.sensitivity, self.specificity
        group, kind = ("flagged", "positives") if positive else ("unflagged", "negatives")
        rate, other, prior = (se, sp, p) if positive else (sp, se, 1 - p)
        hint = (
            f"The {name} is taken over the {group} {story.cases}, which are the true {kind} and the false {kind}. "
            "Weight each by the size of the class that it comes from."
        )

        def wrong_values() -> list[WrongValue]:
            return [
                MISTAKES["sensitivity-for-precision" if positive else "specificity-for-npv"].gives(
                    rate,
                    f"That is the {rate.name}, a share of an actual class. "
                    f"The {name} is a share of the {group} {story.cases}.",
                ),
                PREVALENCE_IGNORED.gives(
                    rate / (rate + 1 - other),
                    f"That treats the two classes as equally large, but the prevalence is {percent(p)}.",
                ),
                JOINT_FOR_CONDITIONAL.gives(
                    right,
                    f"That is the true {kind} as a share of all {story.cases}. Divide by the share {group}.",
                ),
                PRIOR_FOR_POSTERIOR.gives(prior, f"That is the chance for any {story.case}, {group} or not."),
                ERRORS_UNWEIGHTED.gives(
                    right / (right + 1 - other),
                    f"That leaves 1 − {other.name} unweighted. Multiply it by its class's share, {percent(1 - prior)}.",
                ),
                RATE_FOR_ITS_COMPLEMENT.gives(
                    right / (right + (1 - prior) * other),
                    f"That uses the {other.name} for the errors. They occur at a rate of 1 − {other.name}.",
                ),
                rates.COMPLEMENT.gives(
                    wrong / (right + wrong),
                    f"That is the share of the {group} {story.cases} that are errors. The {name} is 1 minus that.",
                ),
                rates.OVER_THE_REST.may_give(
                    right / wrong,
                    f"Those are the odds. The denominator holds the true {kind} as well as the false ones.",
                ),
                rates.ANOTHER_RATE.may_give(
                    right + wrong, f"That is the share {group}, which is only the denominator."
                ),
                rates.ANOTHER_RATE.may_give(other, f"That is the {other.name}. {hint}"),
                rates.ANOTHER_RATE.may_give(
                    self.npv if positive else self.precision,
                    f"That is the predictive value of the other result. This one is about the {group} {story.cases}.",
                ),
            ]

        return Quantity(
            name,
            ratio(right, right + wrong, f"no {story.case} is {group}"),
            rf"\text{{{symbol}}}",
            hint=hint,
            lead=lambda: f"At a prevalence of {percent(p)}, divide the share of true {kind} by the share {group}.",
            mistakes=wrong_values,
            bounds=(0, 1),
            source=self,
            metric=id,
            unit=RATE,
        )

    @cached_property
    def precision(self) -> Quantity:
        return self._predictive(positive=True)

    @cached_property
    def npv(self) -> Quantity:
        return self._predictive(positive=False)

    @cached_property
    def share_flagged(self) -> Quantity:
        return explained(
            metric_name("share_flagged"),
            "",
            self.tp + self.fp,
            "Flags come from both classes, so add the true positives and the false positives.",
            (
                MISTAKES["prevalence-for-share-flagged"],
                self.prevalence,
                "That is the prevalence. A flag is not an outcome.",
            ),
            (ONLY_TRUE_FLAGS, self.tp, "Those are only the correct flags. The false alarms are flagged too."),
            (
                ERRORS_UNWEIGHTED,
                self.tp + 1 - self.specificity,
                "That leaves 1 − specificity unweighted. Multiply it by 1 − prevalence.",
            ),
            (
                RATE_FOR_ITS_COMPLEMENT,
                self.tp + self.tn,
                "That is the accuracy. The actual negatives are flagged at a rate of 1 − specificity.",
            ),
            (
                PREVALENCE_IGNORED,
                self.sensitivity + 1 - self.specificity,
                "That adds the two classes' rates. First weight each by the size of its class.",
            ),
            (rates.ONE_CELL_ON_TOP, self.fp, "Those are only the false alarms. Add the correct flags."),
            (rates.COMPLEMENT, self.tn + self.fn, "That is the share left unflagged."),
            source=self,
            unit=RATE,
        )

    @cached_property
    def lr_pos(self) -> Quantity:
        return self._likelihood_ratio(flagged=True)

    @cached_property
    def lr_neg(self) -> Quantity:
        return self._likelihood_ratio(flagged=False)

    def _likelihood_ratio(self, flagged: bool) -> Quantity:
        quantity = likelihood_ratio(self.sensitivity, self.specificity, flagged)
        quantity.source = self
        return quantity

    def blanks(self) -> Fillable:
        """The four joint probabilities."""
        headings = self.story.headings
        rows: list[list[str | Blank]] = [["", *headings.predicted]]
        for actual, shares in zip(headings.actual, ((self.tp, self.fn), (self.fp, self.tn)), strict=True):
            rows.append([actual])
            for predicted, share in zip(headings.predicted, shares, strict=True):
                cell = f"{actual} and {predicted.lower()}"
                joint = Quantity("joint probability", share, r"\text{share}", bounds=(0, 1), source=self, unit=RATE)
                rows[-1].append(Blank(f"{cell}, as a share of all {self.story.cases}", joint))
        return Fillable(f"Give each cell as a share of all {self.story.cases}.", rows)

    def method(self) -> str:
        return "With no counts given, work with shares of the whole population, and apply Bayes' rule."

    def working(self) -> str:
        headings = self.story.headings
        tp, fn, fp, tn = (_in_prose(share) for share in (self.tp, self.fn, self.fp, self.tn))
        rows = [
            ["", *headings.predicted, headings.total],
            [headings.actual[0], f"TP = {tp}", f"FN = {fn}", _in_prose(self.prevalence)],
            [headings.actual[1], f"FP = {fp}", f"TN = {tn}", _in_prose(1 - self.prevalence)],
        ]
        p, se, sp = (
            f"{rate.name} ${rate.symbol} = {_exactly(rate)}$"
            for rate in (self.prevalence, self.sensitivity, self.specificity)
        )
        opening = f"With {p}, {se} and {sp}, the cells as shares of the population are:"
        return markup.paragraphs(opening, markup.table(rows, "lc"))

    def interpretation(self) -> str:
        return (
            f"At a prevalence of {percent(self.prevalence)}, the precision is {percent(self.precision)} and the NPV "
            f"{percent(self.npv)}. Both would differ in a population with another prevalence."
        )


@function
def population(scope: Scope, prevalence: Numeric, sensitivity: Numeric, specificity: Numeric) -> Population:
    """A population from three rates, with no counts."""
    return Population(prevalence, sensitivity, specificity, current_story(scope))
