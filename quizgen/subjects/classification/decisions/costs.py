"""What the cells of a matrix cost or earn, and the cutoff at which flagging breaks even."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property

from quizgen.errors import FormulaError
from quizgen.exact import (
    Formula,
    Numeric,
    Quantity,
    Scenario,
    Undefined,
    apply,
    declare_mistake,
    formula,
    number,
    ratio,
    total,
)
from quizgen.language import Scope, function, readable
from quizgen.language.wording import money
from quizgen.subjects.classification.explained import AMOUNT, SIGNED, Bounds, Wrong, explained, subscripted
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.subjects.classification.matrix.draws import stated_rate
from quizgen.subjects.classification.matrix.groups import CELL_NAMES
from quizgen.subjects.classification.story import Story, current_story
from quizgen.text import markup

COSTS_SWAPPED = declare_mistake("costs-swapped", "Swapping the costs of the two errors")
CELL_LEFT_OUT = declare_mistake("payoff-left-out", "Leaving a cell out of a total cost or profit")
RIGHT_FLAGS_CHARGED = declare_mistake("right-flags-charged", "Charging for correct decisions as if they were errors")
ERRORS_PRICED_ALIKE = declare_mistake("errors-priced-alike", "Giving both kinds of error the same cost")
COUNT_FOR_COST = declare_mistake("count-for-cost", "Leaving a count of errors unpriced")
LOSS_AS_GAIN = declare_mistake("loss-as-gain", "Giving a loss or a gain the wrong sign")
OTHER_PLAN = declare_mistake("other-plan-priced", "Pricing another plan than the one asked")
TOTALS_FOR_EXTRAS = declare_mistake("totals-for-extras", "Using one model's errors for the difference between two")
COST_UNWEIGHTED = declare_mistake("cost-unweighted", "Giving the cost of an error for its expected cost")
CUTOFF_AT_HALF = declare_mistake("cutoff-at-half", "Using a cutoff of 0.5 whatever the costs")
COST_RATIO_AS_CUTOFF = declare_mistake("cost-ratio-as-cutoff", "Giving the ratio of the costs as the cutoff")
WRONG_CHANCE = declare_mistake("cost-times-wrong-chance", "Weighting a cost by the chance of the wrong class")


@readable(
    "Profits or costs by cell",
    total="The sum of count × amount. `label` goes under the symbol",
    flag_none="The total if no case is flagged",
    flag_all="The total if every case is flagged",
)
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

    def _wrong_values(self, sizes: Mapping[str, Numeric]) -> list[Wrong]:
        """Mistakes in adding up the cells that have these sizes."""
        priced = [cell for cell in self._amounts if cell in sizes]
        wrong: list[Wrong] = [
            (
                CELL_LEFT_OUT,
                self._sum({cell: sizes[cell] for cell in priced if cell != omitted}),
                f"That leaves out the {CELL_NAMES[omitted]}, at {money(self._amounts[omitted])} each.",
            )
            for omitted in priced
            if len(priced) > 1
        ]
        if any(self._amounts[cell] < 0 for cell in priced):
            unsigned = total(apply("abs", self._amounts[cell]) * sizes[cell] for cell in priced)
            wrong.append((LOSS_AS_GAIN, unsigned, "That adds the losses to the gains. Subtract them."))
            wrong.append((LOSS_AS_GAIN, -self._sum(sizes), "That has the wrong sign. Take the losses from the gains."))
        return wrong

    def _priced_with_flags(self, m: ConfusionMatrix) -> Wrong:
        return (
            OTHER_PLAN,
            self._sum(m.counts),
            f"That is the {self._word} when the {self._story.tool} does the flagging.",
        )

    def total(self, m: ConfusionMatrix, label: str = "") -> Quantity:
        """Count times amount, over the cells. `label` goes under the symbol, to tell models apart."""
        sizes = {cell: getattr(m, cell) for cell in m.counts}
        why = f"Multiply the count in each cell by the {self._word} per {self._story.case} in that cell, and add."
        return self._quantity(label, self._sum(sizes), why, m, *self._wrong_values(sizes))

    def flag_none(self, m: ConfusionMatrix) -> Quantity:
        story = self._story
        why = f"With no flags, every {story.positive_case} is a false negative, and there are no false positives."
        definition = self._sum({"fn": m.positives, "tn": m.negatives})
        everyone = f"That counts every {story.case} as missed. Only the {story.positive_cases} can be."
        return self._quantity(
            "none",
            definition,
            why,
            m,
            self._priced_with_flags(m),
            (RIGHT_FLAGS_CHARGED, self._sum({"fn": m.n}), everyone),
            (
                CELL_LEFT_OUT,
                self._sum({"fn": m.tp, "tn": m.negatives}),
                f"That counts only the {story.positive_cases} that are flagged now. The others are still missed.",
            ),
            (OTHER_PLAN, self._sum({"tp": m.positives, "fp": m.negatives}), "That is for flagging everything."),
            name=f"total {self._word} of flagging nothing",
        )

    def flag_all(self, m: ConfusionMatrix) -> Quantity:
        story = self._story
        why = (
            f"With everything flagged, every {story.positive_case} is a true positive "
            f"and every {story.negative_case} a false positive."
        )
        sizes = {"tp": m.positives, "fp": m.negatives}
        wrong = [self._priced_with_flags(m), *self._wrong_values(sizes)]
        return self._quantity(
            "all", self._sum(sizes), why, m, *wrong, name=f"total {self._word} of flagging everything"
        )


@readable(
    "The costs of the two errors",
    break_even="The probability above which flagging is cheaper, for calibrated scores",
    if_flagged="The expected cost of flagging one case",
    if_unflagged="The expected cost of leaving it",
    tie="The cost of a miss at which two matrices cost the same",
)
class Costs(Payoffs):
    """The two errors have a cost each, and a correct decision has none."""

    _word, _letter, _bounds = "cost", "c", AMOUNT

    def __init__(self, miss: Numeric, false_alarm: Numeric, story: Story) -> None:
        if min(number(miss), number(false_alarm)) < 0:
            raise FormulaError("A cost cannot be below 0. For gains and losses, use payoffs().")
        super().__init__({"fn": miss, "fp": false_alarm}, story)
        self.miss, self.false_alarm = self._amounts.values()

    def _wrong_values(self, sizes: Mapping[str, Numeric]) -> list[Wrong]:
        if "fn" not in sizes:
            return []
        miss, false_alarm, tp, fp, fn = self.miss, self.false_alarm, sizes["tp"], sizes["fp"], sizes["fn"]
        prices = f"A false negative costs {money(miss)}, and a false positive {money(false_alarm)}."
        errors, right = formula(fn) + fp, "A correct flag costs nothing here."
        return [
            (COSTS_SWAPPED, miss * fp + false_alarm * fn, f"That swaps the two costs. {prices}"),
            *super()._wrong_values(sizes),
            (
                RIGHT_FLAGS_CHARGED,
                miss * fn + false_alarm * (formula(fp) + tp),
                f"That charges for every flag. {right}",
            ),
            (RIGHT_FLAGS_CHARGED, miss * tp + false_alarm * fp, f"That prices the true positives as misses. {right}"),
            (
                RIGHT_FLAGS_CHARGED,
                miss * (formula(fn) + tp) + false_alarm * fp,
                f"That counts every {self._story.positive_case} as missed. {right}",
            ),
            (ERRORS_PRICED_ALIKE, miss * errors, f"That prices every error as a miss. {prices}"),
            (ERRORS_PRICED_ALIKE, false_alarm * errors, f"That prices every error as a false alarm. {prices}"),
            (COUNT_FOR_COST, errors, f"That is the number of errors. {prices}"),
        ]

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
            (COST_RATIO_AS_CUTOFF, miss / false_alarm, "That is the ratio of the costs. A cutoff is a probability."),
            (
                LOSS_AS_GAIN,
                false_alarm / (miss - false_alarm),
                "That divides by the difference of the costs. Collecting the terms in $t$ gives their sum.",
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
            (
                COUNT_FOR_COST,
                alarms / avoided,
                f"That is the false alarms for each miss avoided. Price them at {money(self.false_alarm)} each.",
            ),
            (
                TOTALS_FOR_EXTRAS,
                self.false_alarm * alarms,
                "That is what the extra false alarms cost in all. Spread it over the misses avoided.",
            ),
            (
                TOTALS_FOR_EXTRAS,
                self.false_alarm * eager.counts["fp"] / avoided,
                "That counts all of one model's false alarms. Only those beyond the other model's are extra.",
            ),
            (
                LOSS_AS_GAIN,
                -self.false_alarm * alarms / avoided,
                "That has the wrong sign. The model with more false alarms is the one with fewer misses.",
            ),
            (
                OTHER_PLAN,
                apply("abs", self._sum(a.counts) - self._sum(b.counts)),
                "That is the gap between the two totals. Find the cost of one miss that would close it.",
            ),
            source=eager,
            bounds=SIGNED,
        )

    def if_flagged(self, probability: Numeric) -> Quantity:
        """The expected cost of flagging one case that is positive with this probability."""
        p = stated_rate("probability", probability, "p")
        why = f"A flag is an error only for {self._story.a_negative_case}, which has probability $1 - p$."
        return self._action("flag", "flagging", chance=1 - p, cost=self.false_alarm, other=self.miss, why=why)

    def if_unflagged(self, probability: Numeric) -> Quantity:
        p = stated_rate("probability", probability, "p")
        why = f"Not flagging is an error only for {self._story.a_positive_case}, which has probability $p$."
        return self._action("no flag", "not flagging", chance=p, cost=self.miss, other=self.false_alarm, why=why)

    def _action(self, label: str, doing: str, chance: Formula, cost: Formula, other: Formula, why: str) -> Quantity:
        return self._quantity(
            label,
            chance * cost,
            why,
            self,
            (WRONG_CHANCE, (1 - chance) * cost, f"That uses the chance that {doing} is right, not that it is wrong."),
            (COSTS_SWAPPED, chance * other, f"That uses the other error's cost. This error costs {money(cost)}."),
            (OTHER_PLAN, (1 - chance) * other, f"That is the other action's expected cost. This is about {doing}."),
            (COST_UNWEIGHTED, cost, f"That is the cost if {doing} turns out wrong. Weight it by the chance of that."),
            (
                OTHER_PLAN,
                chance * cost + (1 - chance) * other,
                f"That adds both errors, but {doing} can lead to only one of them.",
            ),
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
            [story.headings.actual[0], 0, f"${self.miss.symbol} = {self.miss}$"],
            [story.headings.actual[1], f"${self.false_alarm.symbol} = {self.false_alarm}$", 0],
        ]
        return markup.table(rows, "lc")  # type: ignore[arg-type]

    def check(self) -> str:
        t = self.break_even
        if isinstance(t.value, Undefined):
            return ""
        both = self.miss + self.false_alarm
        return (
            rf"At the break-even cutoff, flagging costs $({self.miss}/{both}) \times {self.false_alarm}$ on average, "
            rf"and not flagging $({self.false_alarm}/{both}) \times {self.miss}$. Both are {money(t * self.miss)}."
        )


@function
def costs(scope: Scope, miss: Numeric, false_alarm: Numeric) -> Costs:
    """The cost of one false negative and of one false positive."""
    return Costs(miss, false_alarm, current_story(scope))


@function
def payoffs(
    scope: Scope,
    tp: Numeric | None = None,
    fp: Numeric | None = None,
    fn: Numeric | None = None,
    tn: Numeric | None = None,
) -> Payoffs:
    """The profit from one case in each cell that has one; a loss is below 0."""
    amounts = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
    return Payoffs({cell: amount for cell, amount in amounts.items() if amount is not None}, current_story(scope))
