"""Choosing among a table's cutoffs: by cost or by a metric, perhaps within a limit."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from quizgen.errors import FormulaError, Redraw
from quizgen.exact import Mistake, Number, Numeric, Quantity, Scenario, WrongValue, declare_mistake, number, plain
from quizgen.language import function, items, readable
from quizgen.language.wording import money, places
from quizgen.subjects.classification.decisions.costs import COSTS_SWAPPED, Costs
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix, metric_id
from quizgen.subjects.classification.matrix.rates import Rate
from quizgen.subjects.classification.scores.cutoffs import CutoffTable, shown_cutoff
from quizgen.text import markup

MOST_ACCURATE = declare_mistake("most-accurate-cutoff", "Choosing the cutoff with the best accuracy")
FLAG_NONE_IGNORED = declare_mistake("flag-none-ignored", "Forgetting that flagging nothing is an option")
LIMIT_IGNORED = declare_mistake("limit-ignored", "Choosing a cutoff that breaks the limit")
LIMIT_OVERSHOT = declare_mistake("limit-overshot", "Going further than the limit requires")
OTHER_CUTOFF = declare_mistake("cutoff-not-best", "Choosing a cutoff without comparing them all")


class _Rule(NamedTuple):
    """One cutoff and how it does. A higher `merit` is better."""

    cutoff: Number
    fn: int
    fp: int
    merit: Number
    allowed: bool


_Rival = tuple[Mistake, _Rule, str]
_merit = attrgetter("merit")


@readable(
    "A chosen rule",
    cutoff="The best cutoff. Every other cutoff gets feedback of its own",
    m="Its matrix",
    table="The comparison of the cutoffs",
)
class BestCutoff(Scenario, ABC):
    """The best of a table's cutoffs.

    `cutoff` is the winner, and `m` its matrix. A draw with a tie for best, or no rule allowed, is redone.
    """

    heading = "Counts."

    def __init__(self, table: CutoffTable, rules: Sequence[_Rule], measure: str, why: str) -> None:
        merits = [rule.merit for rule in rules if rule.allowed]
        if not merits or merits.count(max(merits)) > 1:
            raise Redraw("two cutoffs tie for best" if merits else "no cutoff is within the limit")
        self._table, self._rules, self._measure = table, rules, measure
        self._best = max((rule for rule in rules if rule.allowed), key=_merit)
        self.cutoff = Quantity(
            "best cutoff",
            self._best.cutoff,
            hint=why,
            lead=lambda: why,
            mistakes=self._wrong_values,
            bounds=(0, None),
            or_undefined=False,
            among=[rule.cutoff for rule in rules],
            source=self,
        )

    def __str__(self) -> str:
        return f"cutoff {self.cutoff}"

    @cached_property
    def m(self) -> ConfusionMatrix:
        table = self._table
        if self._best.cutoff in table.cutoffs:
            return table.at(self._best.cutoff)
        return ConfusionMatrix(tp=0, fp=0, fn=table.positives, tn=table.negatives, story=table.story)

    @abstractmethod
    def _header(self) -> list[str]: ...

    @abstractmethod
    def _cells(self, rule: _Rule) -> list[str]: ...

    @abstractmethod
    def _rivals(self) -> Iterator[_Rival]:
        """The rule that each mistake would choose."""

    @abstractmethod
    def _result(self, rule: _Rule) -> str:
        """What a rule achieves, as in "costs $900 in all"."""

    @abstractmethod
    def _breach(self, rule: _Rule) -> str:
        """How a rule breaks the limit."""

    def _wrong_values(self) -> Iterator[WrongValue]:
        """A message for each rule that loses: the mistake that would choose it, or else what it achieves."""
        for rule in self._rules:
            if not rule.allowed:
                yield LIMIT_IGNORED.gives(rule.cutoff, self._breach(rule))
        yield from (mistake.gives(rule.cutoff, say) for mistake, rule, say in self._rivals())
        say = "That cutoff has the best accuracy, which counts a miss and a false alarm alike."
        yield MOST_ACCURATE.gives(min(self._rules, key=lambda rule: rule.fn + rule.fp).cutoff, say)
        for rule in self._rules:
            yield OTHER_CUTOFF.may_give(rule.cutoff, f"That rule {self._result(rule)}, and another does better.")

    def method(self) -> str:
        return "Work out the same figures for every cutoff, and then compare."

    def table(self) -> str:
        rows = ([f"**{cell}**" if rule is self._best else cell for cell in self._cells(rule)] for rule in self._rules)
        return markup.table([["Cutoff", *self._header()], *rows], "lr")

    def working(self) -> str:
        return markup.paragraphs(f"Compare the rules by {self._measure}. The best is in bold.", self.table())


class _Cheapest(BestCutoff):
    def __init__(self, table: CutoffTable, costs: Costs, limit: Number | None) -> None:
        self._miss, self._false_alarm, self._limit = number(costs.miss), number(costs.false_alarm), limit
        rules = [
            _Rule(
                cutoff=cutoff,
                fn=table.positives - tp,
                fp=fp,
                merit=-self._cost(table.positives - tp, fp),
                allowed=limit is None or tp + fp <= limit,
            )
            for cutoff, tp, fp in [*zip(table.cutoffs, table.tp, table.fp, strict=True), (Fraction(1), 0, 0)]
        ]
        within = "" if limit is None else f" among the rules that flag at most {plain(limit)}"
        why = f"Take the lowest total cost{within}, and count flagging nothing as a rule."
        super().__init__(table, rules, "total cost", why)

    def _cost(self, fn: int, fp: int) -> Number:
        return self._miss * fn + self._false_alarm * fp

    def _header(self) -> list[str]:
        cost = f"{money(self._miss)} × FN + {money(self._false_alarm)} × FP"
        return ["FN", "FP", cost] if self._limit is None else ["Flagged", "FN", "FP", cost]

    def _flagged(self, rule: _Rule) -> str:
        return plain(self._table.positives - rule.fn + rule.fp)

    def _cells(self, rule: _Rule) -> list[str]:
        cells = ["Flag nothing" if rule is self._rules[-1] else shown_cutoff(rule.cutoff)]
        if self._limit is not None:
            cells.append(self._flagged(rule) if rule.allowed else f"{self._flagged(rule)} (too many)")
        return [*cells, plain(rule.fn), plain(rule.fp), money(-rule.merit)]

    def _result(self, rule: _Rule) -> str:
        return f"costs {money(-rule.merit)} in all"

    def _breach(self, rule: _Rule) -> str:
        return f"That cutoff raises {self._flagged(rule)} flags, true and false together, which is over the limit."

    def _rivals(self) -> Iterator[_Rival]:
        allowed = [rule for rule in self._rules if rule.allowed]
        if listed := allowed[:-1]:
            say = "That is the best in the table, but flagging nothing is a rule too. Price that as well."
            yield FLAG_NONE_IGNORED, max(listed, key=_merit), say
        say = f"That would be best if the costs were swapped. A miss costs {money(self._miss)}."
        yield COSTS_SWAPPED, min(allowed, key=lambda rule: self._cost(rule.fp, rule.fn)), say


class _Highest(BestCutoff):
    def __init__(self, table: CutoffTable, aim: str, needed: str, target: Number, shown: Sequence[str]) -> None:
        self._table, self._needed, self._ids = table, needed, [*shown, *filter(None, [needed]), aim]
        self._names = {id: self._metric(table.cutoffs[0], id).name for id in self._ids}
        rules = [
            _Rule(
                cutoff=cutoff,
                fn=table.positives - tp,
                fp=fp,
                merit=number(self._metric(cutoff, aim)),
                allowed=not needed or self._metric(cutoff, needed) >= target,
            )
            for cutoff, tp, fp in zip(table.cutoffs, table.tp, table.fp, strict=True)
        ]
        within = f" among the cutoffs whose {self._names[needed]} is at least {plain(target)}" if needed else ""
        super().__init__(table, rules, self._names[aim], f"Take the highest {self._names[aim]}{within}.")

    def _metric(self, cutoff: Number, id: str) -> Quantity:
        quantity: Quantity = getattr(self._table.at(cutoff), id)
        return quantity

    def _header(self) -> list[str]:
        names = [markup.capitalised(self._names[id]) for id in self._ids]
        return [*names, "Meets target"] if self._needed else names

    def _cells(self, rule: _Rule) -> list[str]:
        metrics = (self._metric(rule.cutoff, id) for id in self._ids)
        figures = (
            places(each) + (f" ({each.numerator}/{each.denominator})" if isinstance(each, Rate) else "")
            for each in metrics
        )
        cells = [shown_cutoff(rule.cutoff), *figures]
        return [*cells, "yes" if rule.allowed else "no"] if self._needed else cells

    def _result(self, rule: _Rule) -> str:
        return f"reaches {places(rule.merit)} on {self._measure}"

    def _breach(self, rule: _Rule) -> str:
        reached = places(self._metric(rule.cutoff, self._needed))
        return f"At that cutoff the {self._names[self._needed]} is {reached}, which falls short of the target."

    def _rivals(self) -> Iterator[_Rival]:
        if needed := self._needed:
            say = f"That has more {self._names[needed]} than the target needs, and gives up {self._measure} for it."
            reached = self._metric(self._best.cutoff, needed)
            for rule in self._rules:
                if self._metric(rule.cutoff, needed) > reached:
                    yield LIMIT_OVERSHOT, rule, say


@function
def cheapest_cutoff(table: CutoffTable, costs: Costs, most_flagged: Numeric | None = None) -> BestCutoff:
    """The cutoff with the least total cost, among those that flag at most `most_flagged` cases. Flagging nothing
    competes too, as a cutoff of 1."""
    if table.cutoffs[-1] >= 1:
        raise FormulaError("A cutoff of 1 stands for flagging nothing, so the table's cutoffs must be below 1.")
    return _Cheapest(table, costs, None if most_flagged is None else number(most_flagged))


@function
def best_cutoff(
    table: CutoffTable, metric: str, needs: str = "", at_least: Numeric = 0, show: Sequence[str] = ()
) -> BestCutoff:
    """The cutoff with the highest `metric`, among those where the metric that it `needs` is `at_least` a target.
    The comparison can also `show` other metrics."""
    shown = [metric_id(name) for name in items(show)]
    return _Highest(
        table, aim=metric_id(metric), needed=needs and metric_id(needs), target=number(at_least), shown=shown
    )
