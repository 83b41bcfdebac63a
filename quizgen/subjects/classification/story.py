"""A setting for a problem: who is counting what, and what "positive" means there."""

import re
from fractions import Fraction
from typing import NamedTuple

from quizgen.errors import FormulaError, nearest
from quizgen.exact import Number, Numeric, Scenario, count, number, plain
from quizgen.language import Scope, function

RARE = Fraction(5, 100)
COMMON = Fraction(25, 100)
# A cost is plausible within this factor of the typical one.
COST_SPREAD = 2
_ROUND_AMOUNTS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)


class Forms(NamedTuple):
    """A noun or a verb phrase, for one and for any other number."""

    one: str
    many: str

    def for_(self, n: int) -> str:
        return self.one if n == 1 else self.many

    def counted(self, n: int) -> str:
        return f"{plain(n)} {self.for_(n)}"


def share(k: int, n: int, noun: Forms, did: Forms, did_not: Forms) -> str:
    """ "36 of the 150 flagged claims were fraudulent", in good English for any k, and any n above 0."""
    if n == 1:
        return f"the only {noun.one} {did.one if k else did_not.one}"
    if k == n:
        return f"{'both' if n == 2 else f'all {plain(n)}'} {noun.many} {did.many}"
    if k == 0:
        return f"{'neither' if n == 2 else 'none'} of the {noun.counted(n)} {did.one}"
    return f"{plain(k)} of the {noun.counted(n)} {did.for_(k)}"


class Story(Scenario):
    """The fields are those of a stories file; see docs/writing-problems.md."""

    def __init__(
        self,
        id: str,
        *,
        setting: str = "",
        field: str = "",
        tool: str = "model",
        reader: str = "the decision-maker",
        case: Forms = Forms("case", "cases"),  # noqa: B008
        positive_case: Forms = Forms("positive case", "positive cases"),  # noqa: B008
        negative_case: Forms = Forms("negative case", "negative cases"),  # noqa: B008
        was_positive: Forms = Forms("was positive", "were positive"),  # noqa: B008
        was_negative: Forms = Forms("was negative", "were negative"),  # noqa: B008
        labels: tuple[str, str] = ("positive", "negative"),
        period: str = "",
        miss: str = "a positive case goes unnoticed",
        false_alarm: str = "a negative case is followed up for nothing",
        prevalence: tuple[Fraction, Fraction] = (Fraction(1, 100), Fraction(1, 2)),
        miss_cost: Number = 2000,
        false_alarm_cost: Number = 200,
        action: Forms = Forms("follow-up", "follow-ups"),  # noqa: B008
        target: Forms | None = None,
    ) -> None:
        self.id, self.setting, self.field, self.tool, self.reader = id, setting, field, tool, reader
        self.period, self.miss, self.false_alarm = period, miss, false_alarm
        self.case, self.cases = self.noun = case
        self.positive_case, self.positive_cases = self.positive_noun = positive_case
        self.negative_case, self.negative_cases = self.negative_noun = negative_case
        self.was_positive, self.were_positive = self.positive_verb = was_positive
        self.was_negative, self.were_negative = self.negative_verb = was_negative
        self.positive_label, self.negative_label = labels
        self.miss_cost, self.false_alarm_cost = miss_cost, false_alarm_cost
        self.action, self.actions = action
        self.target, self.targets = target or positive_case
        self.lowest, self.highest = prevalence
        self.can_be_rare, self.can_be_common = self.lowest <= RARE, self.highest >= COMMON

    def __str__(self) -> str:
        return self.id

    @property
    def a_case(self) -> str:
        return _with_article(self.case)

    @property
    def a_positive_case(self) -> str:
        return _with_article(self.positive_case)

    @property
    def a_negative_case(self) -> str:
        return _with_article(self.negative_case)

    @property
    def an_action(self) -> str:
        return _with_article(self.action)

    @property
    def a_target(self) -> str:
        return _with_article(self.target)

    @property
    def intro(self) -> str:
        return f"{self.setting} The positive class is *{self.positive_label}*.".strip()

    def count(self, n: Numeric) -> str:
        return self.noun.counted(count(n, "The number of cases"))

    def positives(self, n: Numeric) -> str:
        return self.positive_noun.counted(count(n, "The number of positives"))

    def negatives(self, n: Numeric) -> str:
        return self.negative_noun.counted(count(n, "The number of negatives"))

    def positive(self, n: Numeric) -> str:
        """ "3 were fraudulent", "1 was fraudulent" or "none was fraudulent"."""
        return _clause(count(n, "The number of positives"), self.positive_verb)

    def negative(self, n: Numeric) -> str:
        return _clause(count(n, "The number of negatives"), self.negative_verb)


def _with_article(noun: str) -> str:
    return f"{'an' if re.match(r'(?!eu|one|uni[tvfoq]|us[eu])[aeiou]|hour|honest', noun) else 'a'} {noun}"


def _clause(n: int, verb: Forms) -> str:
    return verb.counted(n) if n else f"none {verb.one}"


NO_STORY = Story("none")


def current_story(scope: Scope) -> Story:
    """The story that this variant drew, whose nouns the worked steps use."""
    drawn: Story = scope.memory.get("story", NO_STORY)
    return drawn


def _is_near(cost: Number, typical: Number) -> bool:
    return typical <= cost * COST_SPREAD and cost <= typical * COST_SPREAD


@function
def cost_near(scope: Scope, typical: Numeric) -> int:
    """A round number of dollars from half to twice `typical`, such as a story's `miss_cost`. It is at least 1."""
    amount = max(number(typical), 1)
    digits = len(str(int(amount)))
    amounts: set[int] = {each * 10**power // 100 for each in _ROUND_AMOUNTS for power in range(digits - 1, digits + 3)}
    return scope.stream.choice(sorted(each for each in amounts if _is_near(each, amount)))


@function
def story(
    scope: Scope,
    id: str = "",
    prevalence: Numeric | None = None,
    rare: bool = False,
    common: bool = False,
    field: str = "",
    tool: str = "",
    cost_ratio: Numeric | None = None,
) -> Story:
    """A setting. It can be named, or must suit a `prevalence`, a `rare` event (5% or less), a `common` one
    (25% or more), a `field`, a `tool`, or a `cost_ratio` of a miss to a false alarm."""
    stories: dict[str, Story] = scope.options["stories"]()
    if id and id not in stories:
        raise FormulaError(f"There is no story '{id}'.{nearest(id, stories)}")
    suitable = [
        each
        for each in stories.values()
        if id in ("", each.id)
        and field in ("", each.field)
        and tool in ("", each.tool)
        and (prevalence is None or each.lowest <= number(prevalence) <= each.highest)
        and (not rare or each.can_be_rare)
        and (not common or each.can_be_common)
        and (cost_ratio is None or _is_near(number(cost_ratio) * each.false_alarm_cost, each.miss_cost))
    ]
    if not suitable and not scope.options.get("own_stories"):
        raise FormulaError("No story suits these conditions.")
    # An instructor's own stories are used even where the numbers do not suit them.
    suitable = suitable or list(stories.values())
    fresh = [each for each in suitable if each.id not in scope.earlier_claims]
    chosen = scope.memory["story"] = scope.stream.choice(fresh or suitable)
    scope.claims.append(chosen.id)
    return chosen
