"""Cases ranked by score and cut into equal groups: cumulative gain, lift, and how far down the list to go."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from quizgen.errors import FormulaError, Redraw
from quizgen.exact import Formula, Numeric, Quantity, Scenario, WrongValue, count, declare_mistake, given, number, plain
from quizgen.language import Scope, function, readable
from quizgen.language.wording import money, percent
from quizgen.model.problem import RATE
from quizgen.subjects.classification.decisions.costs import CELL_LEFT_OUT, LOSS_AS_GAIN
from quizgen.subjects.classification.explained import AMOUNT, SHARE, SIGNED, Bounds
from quizgen.subjects.classification.matrix.confusion_matrix import metric_name
from quizgen.subjects.classification.matrix.draws import typical_prevalence
from quizgen.subjects.classification.matrix.rates import COMPLEMENT, OVER_ALL_CASES
from quizgen.subjects.classification.scores.curve_points import COUNT_FOR_POINT, NOT_CUMULATIVE, WRONG_ROW
from quizgen.subjects.classification.scores.ranking import Sweep
from quizgen.subjects.classification.story import Story, current_story
from quizgen.text import markup

GAIN_FOR_LIFT = declare_mistake("gain-lift-swapped", "Swapping gain and lift")
RATE_FOR_GAIN = declare_mistake("hit-rate-for-gain-or-lift", "Giving a group's own rate for its gain or lift")
CUMULATIVE_FOR_GROUP = declare_mistake("cumulative-for-group", "Giving the cumulative lift for one group's")
COST_ON_MISSES_ONLY = declare_mistake("contact-cost-on-false-alarms", "Charging only for the contacts that fail")
COST_LEFT_OUT = declare_mistake("contact-cost-left-out", "Leaving the cost of contact out of a profit")
DEPTH_FOR_GAIN = declare_mistake("depth-for-gain", "Giving the share of cases taken for the gain")
LIFT_MISSCALED = declare_mistake("lift-misscaled", "Comparing a group with the wrong baseline for its lift")
VALUE_ON_ALL = declare_mistake("value-on-every-contact", "Counting a benefit from every contact")
LOSING_GROUP_TAKEN = declare_mistake("losing-group-taken", "Going past the most profitable depth")
PAYING_GROUP_LEFT = declare_mistake("paying-group-left", "Stopping short of the most profitable depth")

_MOST_GROUPS = 20


def _misscaled(lift: Fraction) -> Iterator[WrongValue]:
    yield LIFT_MISSCALED.gives(
        lift - 1, "That is the excess over a random order. Lift is the plain ratio, 1 at random."
    )
    if lift:
        yield LIFT_MISSCALED.gives(1 / lift, "That is upside down. The overall rate goes below.")


@readable(
    "Groups ranked by score",
    n="The number of cases",
    positives="The number of actual positives",
    prevalence="The share of positives",
    size="The number of cases in each group",
    groups="The number of groups",
    counts="A list of the positives in each group",
    found="The positives in the top `k` groups",
    taken="The cases in the top `k` groups",
    depth="Their share of all cases",
    gain="The cumulative gain",
    lift="The cumulative lift",
    gains="A list of the plain cumulative gains",
    lifts="A list of the plain cumulative lifts",
    group_lift="The lift of group `k` alone",
    profit="`value` for each positive found, less `cost` for each case taken",
    margins="A list of what each group adds to the profit",
    best_depth="The most profitable `k`. A draw with a tie is made again",
    table="A row for each group",
)
class Gains(Scenario):
    """Equal groups of cases, ranked by score.

    `counts` are the actual positives in each group of `size`, from the highest scores down.
    A method's `k` is a number of groups from the top.
    """

    heading = "Counts."

    def __init__(self, size: int, counts: Sequence[int], story: Story) -> None:
        if not 1 < len(counts) <= _MOST_GROUPS or not any(counts) or max(counts) > size:
            raise FormulaError(f"Give 2 to {_MOST_GROUPS} counts of positives, not all 0, and none above the size.")
        self.size, self.counts, self.story, self.groups = size, list(counts), story, len(counts)
        self._found = list(accumulate(counts))
        self.n, self.positives = size * self.groups, self._found[-1]
        self.gains = [Fraction(found, self.positives) for found in self._found]
        self.lifts = [gain * self.groups / k for k, gain in enumerate(self.gains, 1)]

    def __str__(self) -> str:
        return f"gains_from({self.size}, {self.counts})"

    def sweep(self) -> Sweep:
        return Sweep([(found, k * self.size - found) for k, found in enumerate(self._found, 1)])

    def _checked(self, k: Numeric) -> int:
        if not 1 <= (groups := count(k, "The number of groups")) <= self.groups:
            raise FormulaError(f"There is no group {groups}: they run from 1 to {self.groups}.")
        return groups

    def found(self, k: Numeric) -> int:
        return self._found[self._checked(k) - 1]

    def taken(self, k: Numeric) -> int:
        return self.size * self._checked(k)

    def depth(self, k: Numeric) -> Fraction:
        return Fraction(self._checked(k), self.groups)

    def _top(self, k: int) -> str:
        taken, found = self.story.count(self.taken(k)), self.story.positive(self.found(k))
        return f"Of the {taken} in {f'the top {percent(self.depth(k))}' if k < self.groups else 'all'}, {found}."

    def _quantity(
        self,
        name: str,
        formula: Formula,
        hint: str,
        k: int,
        wrong_values: Callable[[], Iterable[WrongValue]],
        bounds: Bounds,
    ) -> Quantity:
        return Quantity(
            name,
            formula,
            hint=hint,
            lead=lambda: f"{hint} {self._top(k)}",
            mistakes=wrong_values,
            bounds=bounds,
            source=self,
        )

    @cached_property
    def prevalence(self) -> Quantity:
        hint = f"The prevalence is the share of all the {self.story.cases} that {self.story.were_positive}."
        share = given("positives", self.positives, "P") / given("cases", self.n, "N")
        return Quantity(
            metric_name("prevalence"),
            share,
            hint=hint,
            lead=lambda: hint,
            bounds=(0, 1),
            source=self,
            metric="prevalence",
            unit=RATE,
        )

    def _hit_rate(self, k: int) -> Quantity:
        return Quantity("rate", given("found", self.found(k)) / given("taken", self.taken(k)))

    def _other_depths(self, k: int, name: str, values: Sequence[Fraction]) -> Iterator[WrongValue]:
        for other in (k - 1, k + 1):
            if 0 < other < self.groups:
                say = f"That is the {name} of the top {percent(self.depth(other))}, not {percent(self.depth(k))}."
                yield WRONG_ROW.may_give(values[other - 1], say)

    def gain(self, k: Numeric) -> Quantity:
        top, story = self._checked(k), self.story

        def wrong_values() -> Iterator[WrongValue]:
            say = f"That is group {top} alone. Cumulative gain also counts the groups above it."
            yield NOT_CUMULATIVE.gives(Fraction(self.counts[top - 1], self.positives), say)
            say = f"That divides by the {self.taken(top)} taken. Gain divides by all the {story.positive_cases}."
            yield RATE_FOR_GAIN.gives(self._hit_rate(top), say)
            yield GAIN_FOR_LIFT.gives(
                self.lifts[top - 1], "That is the lift, which divides the gain by the share taken."
            )
            say = f"That divides by all the {story.cases}. Gain divides by all the {story.positive_cases}."
            yield OVER_ALL_CASES.gives(Fraction(self.found(top), self.n), say)
            say = f"That is the share of the {story.cases} taken. Gain is a share of the {story.positive_cases}."
            yield DEPTH_FOR_GAIN.gives(self.depth(top), say)
            say = f"That is the share of the {story.positive_cases} still to be found."
            yield COMPLEMENT.gives(1 - self.gains[top - 1], say)
            say = f"That is the number found. Divide it by all the {story.positive_cases}."
            yield COUNT_FOR_POINT.gives(self.found(top), say)
            yield from self._other_depths(top, "gain", self.gains)

        hint = f"Cumulative gain is the share of all the {story.positive_cases} found so far."
        gain = given("found", self.found(top)) / given("positives", self.positives, "P")
        return self._quantity("gain", gain, hint=hint, k=top, wrong_values=wrong_values, bounds=SHARE)

    def lift(self, k: Numeric) -> Quantity:
        top = self._checked(k)

        def wrong_values() -> Iterator[WrongValue]:
            say = f"That is group {top} alone. Cumulative lift also counts the groups above it."
            yield NOT_CUMULATIVE.gives(Fraction(self.counts[top - 1] * self.groups, self.positives), say)
            say = f"That is the gain. Divide it by the share taken, {plain(self.depth(top))}, to get the lift."
            yield GAIN_FOR_LIFT.gives(self.gains[top - 1], say)
            yield RATE_FOR_GAIN.gives(
                self._hit_rate(top), "That is the rate among those taken. Divide it by the prevalence."
            )
            yield from _misscaled(self.lifts[top - 1])
            yield from self._other_depths(top, "lift", self.lifts)
            if top > 1:
                say = f"That adds up the {top} groups' lifts. The cumulative lift is their mean."
                yield LIFT_MISSCALED.gives(top * self.lifts[top - 1], say)

        hint = f"Cumulative lift is the rate of {self.story.positive_cases} among those taken, over the rate among all."
        return self._quantity(
            "lift", self._hit_rate(top) / self.prevalence, hint=hint, k=top, wrong_values=wrong_values, bounds=AMOUNT
        )

    def group_lift(self, k: Numeric) -> Quantity:
        group, story = self._checked(k), self.story
        rate = Quantity("rate", given("found", self.counts[group - 1]) / given("group size", self.size))
        share = Fraction(self.counts[group - 1], self.positives)
        hint = f"One group's lift is its own rate of {story.positive_cases}, over the rate among all."
        return Quantity(
            "lift",
            rate / self.prevalence,
            hint=hint,
            lead=lambda: f"{hint} Of the {self.size} in group {group}, {story.positive(self.counts[group - 1])}.",
            mistakes=lambda: [
                CUMULATIVE_FOR_GROUP.gives(self.lifts[group - 1], "That is the cumulative lift. Use this group alone."),
                RATE_FOR_GAIN.gives(rate, "That is the group's own rate. Divide it by the prevalence."),
                GAIN_FOR_LIFT.gives(
                    share,
                    f"That is the group's share of the {story.positive_cases}. Divide by its share of the sample.",
                ),
                LIFT_MISSCALED.gives(
                    share / self.depth(group),
                    f"That sets one group's {story.positive_cases} against {group} groups' {story.cases}.",
                ),
                *_misscaled(share * self.groups),
            ],
            bounds=AMOUNT,
            source=self,
        )

    def profit(self, k: Numeric, value: Numeric, cost: Numeric) -> Quantity:
        """From taking the top `k` groups, when each case taken has a `cost` and each positive found a `value`."""
        top, story = self._checked(k), self.story
        found, taken = self.found(top), self.taken(top)
        income = given("value", value) * given("found", found)

        def wrong_values() -> Iterator[WrongValue]:
            say = f"That charges only for the {story.negative_cases}. Charge for all {story.count(taken)}."
            yield COST_ON_MISSES_ONLY.gives(number(income) - number(cost) * (taken - found), say)
            yield COST_LEFT_OUT.gives(income, f"That leaves out the cost of the {story.count(taken)}.")
            say = f"That charges only for the {story.positive_cases}. Charge for all {story.count(taken)}."
            yield COST_LEFT_OUT.gives(number(income) - number(cost) * found, say)
            outlay = number(cost) * taken
            yield LOSS_AS_GAIN.gives(outlay - number(income), "That has the wrong sign. Take the cost from the value.")
            say = f"That is the cost alone. Set it against the value of the {story.positive_cases} found."
            yield from (CELL_LEFT_OUT.gives(amount, say) for amount in (outlay, -outlay))
            say = f"That gives every {story.case} taken the value, which only the {story.positive_cases} bring."
            yield VALUE_ON_ALL.gives(number(value) * taken - outlay, say)

        hint = f"Count the value of each {story.positive_case} found, less the cost of every {story.case} taken."
        return self._quantity(
            "profit",
            income - given("cost", cost) * given("taken", taken),
            hint=hint,
            k=top,
            wrong_values=wrong_values,
            bounds=SIGNED,
        )

    def margins(self, value: Numeric, cost: Numeric) -> list[Fraction]:
        """What each group adds to the profit."""
        return [Fraction(number(value) * found - number(cost) * self.size) for found in self.counts]

    def best_depth(self, value: Numeric, cost: Numeric) -> Quantity:
        """The most profitable number of groups, which may be 0. A draw with a tie for it is made again."""
        margins = self.margins(value, cost)
        profits = list(accumulate(margins, initial=Fraction(0)))
        if profits.count(max(profits)) > 1:
            raise Redraw("two depths tie for the best profit")
        hint = "Work out what each group adds to the profit, and stop where the running total is highest."

        def lead() -> str:
            rows = (
                [k, f"{money(value)} × {found} − {money(cost)} × {plain(self.size)}", money(margin), money(profit)]
                for k, (found, margin, profit) in enumerate(zip(self.counts, margins, profits[1:], strict=True), 1)
            )
            return markup.paragraphs(hint, markup.table([["Group", "Value less cost", "Adds", "Total"], *rows], "ccr"))

        best = profits.index(max(profits))

        def wrong_values() -> Iterator[WrongValue]:
            for k, profit in enumerate(profits):
                mistake, advice = (
                    (PAYING_GROUP_LEFT, "Going further") if k < best else (LOSING_GROUP_TAKEN, "Stopping sooner")
                )
                yield mistake.gives(k, f"That gives a profit of {money(profit)}. {advice} does better.")

        return Quantity(
            "groups to take",
            best,
            hint=hint,
            lead=lead,
            mistakes=wrong_values,
            bounds=(0, self.groups),
            among=range(self.groups + 1),
            source=self,
        )

    def table(self) -> str:
        story = self.story
        header = ["Group", markup.capitalised(story.cases), markup.capitalised(story.positive_cases)]
        ends = {1: " (highest scores)", self.groups: " (lowest scores)"}
        rows = ([f"{k}{ends.get(k, '')}", plain(self.size), found] for k, found in enumerate(self.counts, 1))
        return markup.table([header, *rows], "lr")

    def method(self) -> str:
        return f"Add up the {self.story.positive_cases} from the top of the ranking down, and compare with the whole."

    def working(self) -> str:
        story, depths = self.story, range(1, self.groups + 1)
        rows = [
            ["Top", *(percent(self.depth(k)) for k in depths)],
            ["Taken", *(plain(self.taken(k)) for k in depths)],
            ["Found", *map(plain, self._found)],
        ]
        opening = f"Of the $N = {plain(self.n)}$ {story.cases}, $P = {plain(self.positives)}$ {story.were_positive}."
        table = markup.table(rows if self.groups <= 6 else [*zip(*rows, strict=True)], "lr")
        return markup.paragraphs(f"{opening} The running totals are:", table)


@function
def gains_from(scope: Scope, size: Numeric, counts: list[Numeric]) -> Gains:
    """Equal groups of `size` cases, with the number of actual positives in each, from the highest scores down."""
    return Gains(count(size, "The size"), [count(each, "A count") for each in counts], current_story(scope))


@function
def typical_gains(scope: Scope, size: Numeric, groups: Numeric = 5) -> Gains:
    """Equal groups at the story's prevalence, each with fewer actual positives than the one above."""
    cases, number_of_groups = count(size, "The size"), min(count(groups, "The number of groups"), _MOST_GROUPS + 1)
    positives = int(cases * number_of_groups * typical_prevalence(scope, Fraction(1, 20), Fraction(1, 4)))
    # Each group has a share of the one above, gentler when the groups are many.
    falls = [scope.stream.between(150, 260) for _ in range(number_of_groups - 1)]
    weights = list(
        accumulate(
            falls,
            lambda weight, fall: weight * 100 * number_of_groups // (100 * number_of_groups + 2 * fall),
            initial=10**9,
        )
    )
    counts = [positives * weight // sum(weights) for weight in weights]
    counts[0] += positives - sum(counts)
    if len(set(counts)) < len(counts) or counts[0] > cases:
        raise Redraw("typical_gains() needs larger groups")
    return gains_from(scope, cases, list(counts))
