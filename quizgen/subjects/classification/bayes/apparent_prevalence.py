"""The true prevalence behind the share that an imperfect test flags (the Rogan-Gladen estimate)."""

from functools import cached_property

from quizgen.errors import FormulaError
from quizgen.exact import MISTAKES, Numeric, Quantity, Scenario, declare_mistake
from quizgen.language import function, readable
from quizgen.model.problem import RATE
from quizgen.subjects.classification.bayes.population import JOINT_FOR_CONDITIONAL, Population
from quizgen.subjects.classification.explained import explained
from quizgen.subjects.classification.matrix.confusion_matrix import metric_name
from quizgen.subjects.classification.matrix.draws import stated_rate
from quizgen.subjects.classification.matrix.rates import COMPLEMENT
from quizgen.subjects.classification.story import NO_STORY

APPARENT_AS_TRUE = declare_mistake("apparent-as-true-prevalence", "Taking the share flagged as the prevalence")
HALF_CORRECTED = declare_mistake("prevalence-half-corrected", "Correcting the share flagged for only one kind of error")


@readable(
    "What lies behind the share flagged", prevalence="The true prevalence", precision="The precision at that prevalence"
)
class ApparentPrevalence(Scenario):
    def __init__(self, share_flagged: Numeric, sensitivity: Numeric, specificity: Numeric) -> None:
        a = self._apparent = stated_rate("share flagged", share_flagged, "a")
        se = self._se = stated_rate("sensitivity", sensitivity, r"\text{Se}")
        sp = self._sp = stated_rate("specificity", specificity, r"\text{Sp}")
        if not 1 - sp <= a <= se or se == 1 - sp:
            raise FormulaError(
                f"No one prevalence gives a share flagged of {a}. It must lie between 1 − specificity and a "
                "higher sensitivity."
            )

    def __str__(self) -> str:
        return f"apparent_prevalence({self._apparent}, {self._se}, {self._sp})"

    @cached_property
    def prevalence(self) -> Quantity:
        a, se, sp = self._apparent, self._se, self._sp
        return explained(
            "true prevalence",
            "p",
            (a - (1 - sp)) / (se - (1 - sp)),
            r"The share flagged runs in a straight line from $1 - \text{Sp}$ at a prevalence of 0 to $\text{Se}$ "
            "at a prevalence of 1. The prevalence is how far along that line $a$ lies.",
            (APPARENT_AS_TRUE, a, "That is the share flagged, which includes false alarms and leaves out misses."),
            (HALF_CORRECTED, a / se, "That allows for the misses, but not for the false alarms."),
            (HALF_CORRECTED, a - (1 - sp), "That allows for false alarms, roughly, but not for the misses."),
            (HALF_CORRECTED, (a - (1 - sp)) / se, "That divides by Se alone. The line rises by Se − (1 − Sp)."),
            (HALF_CORRECTED, (a - (1 - sp)) / sp, "That allows for the false alarms, but not for the misses."),
            (HALF_CORRECTED, a * se, "That applies the sensitivity to the flags. It applies to the actual positives."),
            (COMPLEMENT, (se - a) / (se - (1 - sp)), "That is the share of the negative class."),
            source=self,
            unit=RATE,
        )

    @cached_property
    def precision(self) -> Quantity:
        se = self._se
        return explained(
            metric_name("precision"),
            r"\text{precision}",
            self.prevalence * se / self._apparent,
            r"The true positives are a share $p \times \text{Se}$ of all cases, and the flags a share $a$.",
            (MISTAKES["sensitivity-for-precision"], se, "That is the sensitivity, a share of the actual positives."),
            (JOINT_FOR_CONDITIONAL, self.prevalence * se, "That is a share of all cases. Divide by the share flagged."),
            (
                APPARENT_AS_TRUE,
                Population(self._apparent, se, self._sp, NO_STORY).precision,
                "That uses the share flagged as the prevalence in Bayes' rule.",
            ),
            (HALF_CORRECTED, self.prevalence / self._apparent, "That assumes that every actual positive is flagged."),
            (
                HALF_CORRECTED,
                1 - (1 - self._sp) / self._apparent,
                "That takes the false alarms to be 1 − specificity of all cases. They come from the negatives only.",
            ),
            (COMPLEMENT, 1 - self.prevalence * se / self._apparent, "That is the share of the flags that are wrong."),
            (MISTAKES["specificity-for-precision"], self._sp, "That is the specificity, a share of the negatives."),
            source=self,
            unit=RATE,
        )

    def method(self) -> str:
        return "Write the share flagged in terms of the unknown prevalence, and solve for it."

    def working(self) -> str:
        return (
            rf"The share flagged is $a = {self._apparent}$, with $\text{{Se}} = {self._se}$ and "
            rf"$\text{{Sp}} = {self._sp}$. At a prevalence of $p$, the true and the false positives add up to it:"
            "\n\n"
            r"$$a = p \times \text{Se} + (1 - p) \times (1 - \text{Sp})$$"
        )

    def check(self) -> str:
        rates = Population(self.prevalence, self._se, self._sp, NO_STORY)
        return (
            f"At this prevalence the true positives are {rates.tp} of all cases and the false positives {rates.fp}, "
            f"which together make the {rates.share_flagged} that was observed."
        )


@function
def apparent_prevalence(share_flagged: Numeric, sensitivity: Numeric, specificity: Numeric) -> ApparentPrevalence:
    """What lies behind the share that a test flags."""
    return ApparentPrevalence(share_flagged, sensitivity, specificity)
