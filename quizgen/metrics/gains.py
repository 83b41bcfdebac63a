"""Cases ranked by score and cut into equal groups: cumulative gain, lift, and how far down the list to go."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from quizgen import markup
from quizgen.errors import FormulaError, Redraw
from quizgen.exact import Formula, Numeric, Quantity, Scenario, Slip, count, declare_mistake, given, number, plain
from quizgen.language import Scope, function
from quizgen.language.wording import money, percent
from quizgen.metrics.curve_points import NOT_CUMULATIVE
from quizgen.metrics.matrix_draws import typical_prevalence
from quizgen.metrics.ranking import Sweep
from quizgen.metrics.story import Story, current_story

GAIN_FOR_LIFT = declare_mistake("gain-lift-swapped", "Swapping gain and lift")
RATE_FOR_GAIN = declare_mistake("hit-rate-for-gain-or-lift", "Giving a group's own rate for its gain or lift")
CUMULATIVE_FOR_GROUP = declare_mistake("cumulative-for-group", "Giving the cumulative lift for one group's")
COST_ON_MISSES_ONLY = declare_mistake("contact-cost-on-false-alarms", "Charging only for the contacts that fail")
COST_LEFT_OUT = declare_mistake("contact-cost-left-out", "Leaving the cost of contact out of a profit")

_MOST_GROUPS = 20


class Gains(Scenario):
    """`counts` are the actual positives in each group of `size`, from the highest scores down.
    A method's `k` is a number of groups from the top."""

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
        self, name: str, formula: Formula, hint: str, k: int, slips: Callable[[], Iterable[Slip]]
    ) -> Quantity:
        return Quantity(name, formula, hint=hint, lead=lambda: f"{hint} {self._top(k)}", mistakes=slips, source=self)

    @cached_property
    def prevalence(self) -> Quantity:
        hint = f"The prevalence is the share of all the {self.story.cases} that {self.story.were_positive}."
        share = given("positives", self.positives, "P") / given("cases", self.n, "N")
        return Quantity(
            "prevalence", share, hint=hint, lead=lambda: hint, bounds=(0, 1), source=self, metric="prevalence"
        )

    def _hit_rate(self, k: int) -> Quantity:
        return Quantity("rate", given("found", self.found(k)) / given("taken", self.taken(k)))

    def gain(self, k: Numeric) -> Quantity:
        top, story = self._checked(k), self.story

        def slips() -> Iterator[Slip]:
            say = f"That is group {top} alone. Cumulative gain also counts the groups above it."
            yield NOT_CUMULATIVE.gives(Fraction(self.counts[top - 1], self.positives), say)
            say = f"That divides by the {self.taken(top)} taken. Gain divides by all the {story.positive_cases}."
            yield RATE_FOR_GAIN.gives(self._hit_rate(top).value, say)
            yield GAIN_FOR_LIFT.gives(self.lifts[top - 1], "That is the lift. Gain is a share, so it cannot exceed 1.")

        hint = f"Cumulative gain is the share of all the {story.positive_cases} found so far."
        gain = self._quantity(
            "gain", given("found", self.found(top)) / given("positives", self.positives, "P"), hint, top, slips
        )
        gain.bounds = (0, 1)
        return gain

    def lift(self, k: Numeric) -> Quantity:
        top = self._checked(k)

        def slips() -> Iterator[Slip]:
            say = f"That is group {top} alone. Cumulative lift also counts the groups above it."
            yield NOT_CUMULATIVE.gives(Fraction(self.counts[top - 1] * self.groups, self.positives), say)
            say = f"That is the gain. Divide it by the share taken, {plain(self.depth(top))}, to get the lift."
            yield GAIN_FOR_LIFT.gives(self.gains[top - 1], say)
            yield RATE_FOR_GAIN.gives(
                self._hit_rate(top).value, "That is the rate among those taken. Divide it by the prevalence."
            )

        hint = f"Cumulative lift is the rate of {self.story.positive_cases} among those taken, over the rate among all."
        return self._quantity("lift", self._hit_rate(top) / self.prevalence, hint, top, slips)

    def group_lift(self, k: Numeric) -> Quantity:
        group, story = self._checked(k), self.story
        rate = Quantity("rate", given("found", self.counts[group - 1]) / given("group size", self.size))
        hint = f"One group's lift is its own rate of {story.positive_cases}, over the rate among all."
        return Quantity(
            "lift",
            rate / self.prevalence,
            hint=hint,
            lead=lambda: f"{hint} Of the {self.size} in group {group}, {story.positive(self.counts[group - 1])}.",
            mistakes=lambda: [
                CUMULATIVE_FOR_GROUP.gives(self.lifts[group - 1], "That is the cumulative lift. Use this group alone."),
                RATE_FOR_GAIN.gives(rate.value, "That is the group's own rate. Divide it by the prevalence."),
            ],
            source=self,
        )

    def profit(self, k: Numeric, value: Numeric, cost: Numeric) -> Quantity:
        """From taking the top `k` groups, when each case taken has a `cost` and each positive found a `value`."""
        top, story = self._checked(k), self.story
        found, taken = self.found(top), self.taken(top)
        income = given("value", value) * given("found", found)

        def slips() -> Iterator[Slip]:
            say = f"That charges only for the {story.negative_cases}. Charge for all {story.count(taken)}."
            yield COST_ON_MISSES_ONLY.gives(number(income) - number(cost) * (taken - found), say)
            yield COST_LEFT_OUT.gives(income.value, f"That leaves out the cost of the {story.count(taken)}.")

        hint = f"Count the value of each {story.positive_case} found, less the cost of every {story.case} taken."
        return self._quantity("profit", income - given("cost", cost) * given("taken", taken), hint, top, slips)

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
        return Quantity("groups to take", best, hint=hint, lead=lead, bounds=(0, self.groups), source=self)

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
