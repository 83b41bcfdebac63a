"""What the cells of a matrix cost or earn, and the cutoff at which flagging breaks even."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property

from quizgen import markup
from quizgen.errors import FormulaError
from quizgen.exact import Formula, Numeric, Quantity, Scenario, declare_mistake, formula, number, ratio, total
from quizgen.language import Scope, function
from quizgen.language.wording import money
from quizgen.metrics.explained import AMOUNT, SIGNED, Bounds, Wrong, explained, subscripted
from quizgen.metrics.matrix import ConfusionMatrix
from quizgen.metrics.matrix_draws import stated_rate
from quizgen.metrics.story import Story, current_story

COSTS_SWAPPED = declare_mistake("costs-swapped", "Swapping the costs of the two errors")
CELL_LEFT_OUT = declare_mistake("payoff-left-out", "Leaving a cell out of a total cost or profit")
CUTOFF_AT_HALF = declare_mistake("cutoff-at-half", "Using a cutoff of 0.5 whatever the costs")
COST_RATIO_AS_CUTOFF = declare_mistake("cost-ratio-as-cutoff", "Giving the ratio of the costs as the cutoff")
WRONG_CHANCE = declare_mistake("cost-times-wrong-chance", "Weighting a cost by the chance of the wrong class")


class Payoffs(Scenario):
    """An amount for each case in some of the cells. The other cells count for nothing."""

    _word, _letter = "profit", "v"
    _bounds: Bounds = SIGNED

    def __init__(self, amounts: Mapping[str, Numeric], story: Story) -> None:
        self._story = story
        self._amounts = {
            cell: Quantity(f"{self._word} of one {cell.upper()}", amount, subscripted(self._letter, cell.upper()))
            for cell, amount in amounts.items()
        }
        self._totals: dict[ConfusionMatrix, Quantity] = {}

    def __str__(self) -> str:
        return f"{self._word}({', '.join(f'{cell}={amount}' for cell, amount in self._amounts.items())})"

    def _sum(self, sizes: Mapping[str, Numeric]) -> Formula:
        return total(amount * sizes[cell] for cell, amount in self._amounts.items() if cell in sizes)

    def _quantity(
        self, label: str, definition: Formula, why: str, source: Scenario, *wrong: Wrong, name: str = ""
    ) -> Quantity:
        symbol = subscripted(rf"\text{{{self._word}}}", label)
        return explained(
            name or f"total {self._word}", symbol, definition, why, *wrong, source=source, bounds=self._bounds
        )

    def _slips(self, sizes: Mapping[str, Numeric]) -> list[Wrong]:
        rest = {cell: size for cell, size in sizes.items() if cell != "fp"}
        return [(CELL_LEFT_OUT, self._sum(rest), "That leaves out what the false positives cost.")]

    def total(self, m: ConfusionMatrix, label: str = "") -> Quantity:
        """Count times amount, over the cells. `label` goes under the symbol, to tell models apart."""
        # One object for each matrix, so that a later part can follow through from it.
        if m not in self._totals:
            sizes = {cell: getattr(m, cell) for cell in m.counts}
            why = f"Multiply the count in each cell by the {self._word} per {self._story.case} in that cell, and add."
            self._totals[m] = self._quantity(label, self._sum(sizes), why, m, *self._slips(sizes))
        return self._totals[m]

    def flag_none(self, m: ConfusionMatrix) -> Quantity:
        story = self._story
        why = f"With no flags, every {story.positive_case} is a false negative, and there are no false positives."
        definition = self._sum({"fn": m.positives, "tn": m.negatives})
        return self._quantity("none", definition, why, m, name=f"total {self._word} of flagging nothing")

    def flag_all(self, m: ConfusionMatrix) -> Quantity:
        story = self._story
        why = (
            f"With everything flagged, every {story.positive_case} is a true positive "
            f"and every {story.negative_case} a false positive."
        )
        definition = self._sum({"tp": m.positives, "fp": m.negatives})
        return self._quantity("all", definition, why, m, name=f"total {self._word} of flagging everything")


class Costs(Payoffs):
    """The two errors have a cost each, and a correct decision has none."""

    _word, _letter, _bounds = "cost", "c", AMOUNT

    def __init__(self, miss: Numeric, false_alarm: Numeric, story: Story) -> None:
        if min(number(miss), number(false_alarm)) < 0:
            raise FormulaError("A cost cannot be below 0. For gains and losses, use payoffs().")
        super().__init__({"fn": miss, "fp": false_alarm}, story)
        self.miss, self.false_alarm = self._amounts.values()

    def _slips(self, sizes: Mapping[str, Numeric]) -> list[Wrong]:
        say = (
            f"That swaps the two costs. A false negative costs {money(self.miss)}, "
            f"and a false positive {money(self.false_alarm)}."
        )
        return [(COSTS_SWAPPED, self._sum({"fn": sizes["fp"], "fp": sizes["fn"]}), say), *super()._slips(sizes)]

    @cached_property
    def break_even(self) -> Quantity:
        miss, false_alarm = self.miss, self.false_alarm
        return explained(
            "break-even cutoff",
            "t",
            ratio(false_alarm, false_alarm + miss, "neither error costs anything"),
            r"At the break-even probability $t$ the two actions cost the same on average: "
            r"$(1 - t) \times c_{\text{FP}} = t \times c_{\text{FN}}$. Solve for $t$.",
            (
                COSTS_SWAPPED,
                miss / (false_alarm + miss),
                "That puts the cost of a miss on top. The more a miss costs, the lower the cutoff must be.",
            ),
            (
                COST_RATIO_AS_CUTOFF,
                false_alarm / miss,
                "Those are the break-even odds. Divide by the sum of the costs.",
            ),
            (CUTOFF_AT_HALF, Fraction(1, 2), "A cutoff of 0.5 is best only when the two errors cost the same."),
            source=self,
        )

    def tie(self, a: ConfusionMatrix, b: ConfusionMatrix) -> Quantity:
        """The cost of a miss at which two models' errors cost the same."""
        eager, careful = sorted((a, b), key=lambda m: m.counts["fn"])
        alarms = Quantity("extra false alarms", formula(eager.counts["fp"]) - careful.counts["fp"])
        avoided = Quantity("misses avoided", formula(careful.counts["fn"]) - eager.counts["fn"])
        return explained(
            "cost of a miss at which the models tie",
            self.miss.symbol,
            ratio(self.false_alarm * alarms, avoided, "the two models have the same number of misses"),
            "The models tie when the misses that one of them avoids are worth just what its extra false alarms cost.",
            (COSTS_SWAPPED, self.false_alarm * avoided / alarms, "That is upside down. Divide by the misses avoided."),
            source=eager,
            bounds=SIGNED,
        )

    def if_flagged(self, probability: Numeric) -> Quantity:
        """The expected cost of flagging one case that is positive with this probability."""
        p = stated_rate("probability", probability, "p")
        why = f"A flag is an error only for {self._story.a_negative_case}, which has probability $1 - p$."
        return self._action("flag", "flagging", 1 - p, self.false_alarm, self.miss, why)

    def if_unflagged(self, probability: Numeric) -> Quantity:
        p = stated_rate("probability", probability, "p")
        why = f"Not flagging is an error only for {self._story.a_positive_case}, which has probability $p$."
        return self._action("no flag", "not flagging", p, self.miss, self.false_alarm, why)

    def _action(self, label: str, doing: str, chance: Formula, cost: Formula, other: Formula, why: str) -> Quantity:
        return self._quantity(
            *(label, chance * cost, why, self),
            (WRONG_CHANCE, (1 - chance) * cost, f"That uses the chance that {doing} is right, not that it is wrong."),
            (COSTS_SWAPPED, chance * other, f"That uses the other error's cost. This error costs {money(cost)}."),
            name=f"expected cost of {doing}",
        )

    def method(self) -> str:
        return "Compare the expected cost of flagging with that of not flagging."

    def opening(self) -> str:
        return "Each action has one way to be wrong."

    def working(self) -> str:
        story = self._story
        rows = [
            ["", "Flag", "Do not flag"],
            [f"Actual: {story.positive_label}", 0, f"${self.miss.symbol} = {self.miss}$"],
            [f"Actual: {story.negative_label}", f"${self.false_alarm.symbol} = {self.false_alarm}$", 0],
        ]
        return markup.table(rows, "lc")  # type: ignore[arg-type]

    def check(self) -> str:
        return f"At the break-even cutoff, either action has an expected cost of {money(self.break_even * self.miss)}."


@function
def costs(scope: Scope, miss: Numeric, false_alarm: Numeric) -> Costs:
    """The cost of one false negative and of one false positive. It has `total(m)` and `break_even`."""
    return Costs(miss, false_alarm, current_story(scope))


@function
def payoffs(
    scope: Scope,
    tp: Numeric | None = None,
    fp: Numeric | None = None,
    fn: Numeric | None = None,
    tn: Numeric | None = None,
) -> Payoffs:
    """The profit from one case in each cell that has one; a loss is below 0. It has `total(m)`."""
    amounts = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
    return Payoffs({cell: amount for cell, amount in amounts.items() if amount is not None}, current_story(scope))
