"""Choosing among a table's cutoffs: by cost or by a metric, perhaps within a limit."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen import markup
from quizgen.errors import FormulaError, Redraw
from quizgen.exact import Mistake, Number, Numeric, Quantity, Scenario, Slip, declare_mistake, number, plain
from quizgen.language import function
from quizgen.language.wording import money, places
from quizgen.metrics.costs import COSTS_SWAPPED, Costs
from quizgen.metrics.cutoffs import CutoffTable, shown_cutoff
from quizgen.metrics.matrix import ConfusionMatrix, metric_id

MOST_ACCURATE = declare_mistake("most-accurate-cutoff", "Choosing the cutoff with the best accuracy")
FLAG_NONE_IGNORED = declare_mistake("flag-none-ignored", "Forgetting that flagging nothing is an option")
LIMIT_IGNORED = declare_mistake("limit-ignored", "Choosing a cutoff that breaks the limit")
LIMIT_OVERSHOT = declare_mistake("limit-overshot", "Going further than the limit requires")


class _Rule(NamedTuple):
    """A higher `merit` is better. `cells` are the rule's row in the comparison."""

    cutoff: Number
    m: ConfusionMatrix
    merit: Number
    allowed: bool
    cells: Sequence[str]


def _errors(rule: _Rule) -> int:
    return rule.m.size(("fp", "fn"))


class BestCutoff(Scenario):
    """`cutoff` is the winner, and `m` its matrix. A draw with a tie for best, or no rule allowed, is redone."""

    heading = "Counts."

    def __init__(
        self,
        rules: Sequence[_Rule],
        header: Sequence[str],
        why: str,
        rivals: Callable[[], Iterator[tuple[Mistake, _Rule, str]]],
    ) -> None:
        merits = [rule.merit for rule in rules if rule.allowed]
        if not merits or merits.count(max(merits)) > 1:
            raise Redraw("two cutoffs tie for best" if merits else "no cutoff is within the limit")
        best = self._best = next(rule for rule in rules if rule.allowed and rule.merit == max(merits))
        self._rules, self._header, self.m = rules, header, best.m

        def slips() -> Iterator[Slip]:
            if not (unlimited := max(rules, key=lambda rule: rule.merit)).allowed:
                yield LIMIT_IGNORED.gives(
                    unlimited.cutoff, "That would be best with no limit, but it breaks the limit."
                )
            yield from (mistake.gives(rule.cutoff, say) for mistake, rule, say in rivals())
            say = "That cutoff has the best accuracy, which counts a miss and a false alarm alike."
            yield MOST_ACCURATE.gives(min(rules, key=_errors).cutoff, say)

        self.cutoff = Quantity(
            "best cutoff", best.cutoff, hint=why, lead=lambda: why, mistakes=slips, bounds=(0, None), source=self
        )

    def __str__(self) -> str:
        return f"cutoff {self.cutoff}"

    def method(self) -> str:
        return "Work out the same figures for every cutoff, and then compare."

    def table(self) -> str:
        rows = ([f"**{cell}**" if rule is self._best else cell for cell in rule.cells] for rule in self._rules)
        return markup.table([self._header, *rows], "lr")

    def working(self) -> str:
        return markup.paragraphs("Set the rules side by side. The best is in bold.", self.table())


def _matrices(table: CutoffTable) -> list[tuple[Number, ConfusionMatrix]]:
    if not isinstance(table, CutoffTable):
        raise FormulaError("The first argument must be a table of cutoffs.")
    return [(cutoff, table.at(cutoff)) for cutoff in table.cutoffs]


@function
def cheapest_cutoff(table: CutoffTable, costs: Costs, most_flagged: Numeric | None = None) -> BestCutoff:
    """The cutoff with the least total cost, among those that flag at most `most_flagged` cases. Flagging nothing
    competes too, as a cutoff of 1."""
    if (matrices := _matrices(table))[-1][0] >= 1:
        raise FormulaError("A cutoff of 1 stands for flagging nothing, so the table's cutoffs must be below 1.")
    nothing = ConfusionMatrix(0, 0, table.positives, table.negatives, table.story)
    rules = []
    for cutoff, m in [*matrices, (1, nothing)]:
        flagged, cost = m.size(("tp", "fp")), number(costs.total(m))
        allowed = most_flagged is None or flagged <= number(most_flagged)
        limit = [] if most_flagged is None else [plain(flagged) + " (too many)" * (not allowed)]
        name = "Flag nothing" if m is nothing else shown_cutoff(cutoff)
        cells = [name, *limit, plain(m.counts["fn"]), plain(m.counts["fp"]), money(cost)]
        rules.append(_Rule(Fraction(cutoff), m, -cost, allowed, cells))

    def rivals() -> Iterator[tuple[Mistake, _Rule, str]]:
        allowed = [rule for rule in rules if rule.allowed]
        if allowed[:-1]:
            say = f"That is the best in the table, but flagging nothing costs only {money(-rules[-1].merit)}."
            yield FLAG_NONE_IGNORED, max(allowed[:-1], key=lambda rule: rule.merit), say
        swapped = min(allowed, key=lambda rule: number(costs.miss * rule.m.fp + costs.false_alarm * rule.m.fn))
        yield COSTS_SWAPPED, swapped, f"That would be best if the costs were swapped. A miss costs {money(costs.miss)}."

    header = ["Cutoff", *["Flagged"] * (most_flagged is not None), "FN", "FP"]
    header.append(f"{money(costs.miss)} × FN + {money(costs.false_alarm)} × FP")
    within = "" if most_flagged is None else f" among the rules that flag at most {plain(number(most_flagged))}"
    return BestCutoff(
        rules, header, f"Take the lowest total cost{within}, and count flagging nothing as a rule.", rivals
    )


def _working(quantity: Quantity) -> str:
    top, bottom = getattr(quantity, "numerator", None), getattr(quantity, "denominator", None)
    return places(quantity) + (f" ({top}/{bottom})" if bottom else "")


@function
def best_cutoff(
    table: CutoffTable, metric: str, needs: str = "", at_least: Numeric = 0, show: Sequence[str] = ()
) -> BestCutoff:
    """The cutoff with the highest `metric`, among those where the metric that it `needs` is `at_least` a target.
    The comparison can also `show` other metrics."""
    aim, needed = metric_id(metric), metric_id(needs) if needs else ""
    ids = [*map(metric_id, show), *filter(None, [needed]), aim]
    rules = []
    for cutoff, m in _matrices(table):
        allowed = not needed or number(getattr(m, needed)) >= number(at_least)
        cells = [
            shown_cutoff(cutoff),
            *(_working(getattr(m, id)) for id in ids),
            *["yes" if allowed else "no"] * bool(needed),
        ]
        rules.append(_Rule(cutoff, m, number(getattr(m, aim)), allowed, cells))
    names = {id: getattr(rules[0].m, id).name for id in ids}

    def rivals() -> Iterator[tuple[Mistake, _Rule, str]]:
        if needed:
            say = f"That has more {names[needed]} than the target needs, and gives up {names[aim]} for it."
            yield LIMIT_OVERSHOT, max(rules, key=lambda rule: number(getattr(rule.m, needed))), say

    header = ["Cutoff", *(markup.capitalised(names[id]) for id in ids), *["Meets target"] * bool(needed)]
    within = f" among the cutoffs whose {names[needed]} is at least {plain(number(at_least))}" if needed else ""
    return BestCutoff(rules, header, f"Take the highest {names[aim]}{within}.", rivals)
