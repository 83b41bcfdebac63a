"""Two tests used together. Their results are taken to be independent, given the true class."""

from functools import cached_property

from quizgen.exact import Formula, Numeric, Quantity, Scenario, declare_mistake, given, number
from quizgen.language import Scope, function, readable
from quizgen.model.problem import RATE
from quizgen.subjects.classification.explained import explained, subscripted
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix, Miscount, matrix_style
from quizgen.subjects.classification.matrix.draws import stated_rate, whole_count
from quizgen.subjects.classification.matrix.groups import CELL_NAMES
from quizgen.subjects.classification.matrix.rates import COMPLEMENT

RULES_SWAPPED = declare_mistake("serial-parallel-swapped", "Using the formula for the other way of combining tests")
RATES_AVERAGED = declare_mistake("test-rates-averaged", "Averaging the rates of two tests")
RATES_ADDED = declare_mistake("test-rates-added", "Adding the rates of two tests")
ONE_TEST_ALONE = declare_mistake("one-test-alone", "Giving one test's rate for the pair's")
RETEST_ALONE = declare_mistake("retest-on-everyone", "Applying the second test to everyone")


def _rates(name: str, symbol: str, first: Numeric, second: Numeric) -> tuple[Quantity, Quantity]:
    return stated_rate(name, first, rf"\text{{{symbol}}}_1"), stated_rate(name, second, rf"\text{{{symbol}}}_2")


@readable("Two tests combined", sensitivity="Of the two together", specificity="Of the two together")
class TwoTests(Scenario):
    """Two tests used together.

    With `both`, a flag needs both results to be positive (serial); otherwise either will do (parallel).
    """

    def __init__(self, se1: Numeric, sp1: Numeric, se2: Numeric, sp2: Numeric, both: bool) -> None:
        self._sensitivities, self._specificities = (
            _rates("sensitivity", "Se", se1, se2),
            _rates("specificity", "Sp", sp1, sp2),
        )
        self._both, self._rule = both, "both" if both else "either"

    def __str__(self) -> str:
        (se1, se2), (sp1, sp2) = self._sensitivities, self._specificities
        return f"{'serial' if self._both else 'parallel'}({se1}, {sp1}, {se2}, {sp2})"

    def _net(self, symbol: str, rates: tuple[Quantity, Quantity], needs_both: bool, why: str) -> Quantity:
        first, second = rates
        both: Formula = first * second
        either: Formula = 1 - (1 - first) * (1 - second)
        wrong = "at least one test is right" if needs_both else "both tests are right"
        return explained(
            f"{first.name} of the two tests together",
            subscripted(rf"\text{{{symbol}}}", self._rule),
            both if needs_both else either,
            why,
            (RULES_SWAPPED, either if needs_both else both, f"That is the chance that {wrong}. {why}"),
            (RATES_AVERAGED, (first + second) / 2, f"That is the average of the two rates. {why}"),
            (RATES_ADDED, first + second, f"That adds the two rates, so it counts their overlap twice. {why}"),
            (COMPLEMENT, 1 - (both if needs_both else either), f"That is 1 minus the {first.name}: the error rate."),
            (COMPLEMENT, (1 - first) * (1 - second), f"That is the chance that both tests are wrong. {why}"),
            (ONE_TEST_ALONE, first, f"That is the first test on its own. {why}"),
            (ONE_TEST_ALONE, second, f"That is the second test on its own. {why}"),
            source=self,
            unit=RATE,
        )

    @cached_property
    def sensitivity(self) -> Quantity:
        why = "is flagged only if both tests are right" if self._both else "is missed only if both tests are wrong"
        return self._net("Se", self._sensitivities, self._both, f"An actual positive {why}.")

    @cached_property
    def specificity(self) -> Quantity:
        why = "is flagged only if both tests are wrong" if self._both else "is cleared only if both tests are right"
        return self._net("Sp", self._specificities, not self._both, f"An actual negative {why}.")

    def method(self) -> str:
        return "Take one actual class at a time. Within it the results are independent, so their chances multiply."

    def working(self) -> str:
        (se1, se2), (sp1, sp2) = (
            [f"${rate.symbol} = {rate}$" for rate in rates] for rates in (self._sensitivities, self._specificities)
        )
        rule = "both results are" if self._both else "either result is"
        return f"One test has {se1} and {sp1}, and the other {se2} and {sp2}. A flag is raised if {rule} positive."

    def check(self) -> str:
        rate = self.specificity if self._both else self.sensitivity
        first, second = self._specificities if self._both else self._sensitivities
        return (
            f"Taking the tests in turn gives the same {first.name}. One is right for {first} of the class, and the "
            f"other for {second} of the rest: ${first} + {1 - first} \\times {second} = {rate}$."
        )


@function
def serial(se1: Numeric, sp1: Numeric, se2: Numeric, sp2: Numeric) -> TwoTests:
    """Two tests that must both be positive for a flag."""
    return TwoTests(se1, sp1, se2, sp2, both=True)


@function
def parallel(se1: Numeric, sp1: Numeric, se2: Numeric, sp2: Numeric) -> TwoTests:
    """Two tests of which either can raise a flag."""
    return TwoTests(se1, sp1, se2, sp2, both=False)


@function
def retested(scope: Scope, first: ConfusionMatrix, sensitivity: Numeric, specificity: Numeric) -> ConfusionMatrix:
    """The final matrix when the flags of `first` take a second test, and stay flagged only if it is positive."""
    story, layout = matrix_style(scope)
    se, sp = (
        stated_rate("sensitivity", sensitivity, r"\text{Se}_2"),
        stated_rate("specificity", specificity, r"\text{Sp}_2"),
    )
    tp = whole_count(CELL_NAMES["tp"], r"\text{TP}", se * Quantity("first TP", first.tp, r"\text{TP}_1"))
    fp = whole_count(CELL_NAMES["fp"], r"\text{FP}", (1 - sp) * Quantity("first FP", first.fp, r"\text{FP}_1"))
    positives, negatives = given("actual positives", first.positives), given("actual negatives", first.negatives)
    alone = {"tp": se * positives, "fp": (1 - sp) * negatives, "fn": (1 - se) * positives, "tn": sp * negatives}
    say = (
        f"That is the second test on its own. Only the {story.count(first.flagged)} flagged by the first test take it."
    )
    return ConfusionMatrix(
        tp=tp,
        fp=fp,
        fn=positives - tp,
        tn=negatives - fp,
        story=story,
        layout=layout,
        totals={"positives": positives, "negatives": negatives},
        origin=lambda: (
            rf"Only the flags take the second test: $\text{{TP}}_1 = {first.tp}$ true and $\text{{FP}}_1 = {first.fp}$ "
            "false. After both tests, the counts are:"
        ),
        count_mistakes=lambda _: [
            Miscount(RETEST_ALONE, {cell: number(size) for cell, size in alone.items()}, say),
            Miscount(ONE_TEST_ALONE, first.counts, "That is the first test on its own, before any flag is retested."),
        ],
    )
