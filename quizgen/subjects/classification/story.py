"""A setting for a problem: who is counting what, and what "positive" means there."""

from copy import copy
from fractions import Fraction
from typing import NamedTuple

from quizgen.exact import Number, Numeric, Scenario, count, plain
from quizgen.language import Scope, readable
from quizgen.subjects.classification.headings import course_headings
from quizgen.text.terms import article_for

RARE = Fraction(5, 100)
COMMON = Fraction(25, 100)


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


@readable(
    "A story",
    id="Its name in the stories file",
    field="insurance",
    setting="The sentences that set the scene",
    intro="The setting, then the sentence that names the positive class",
    tool="model",
    reader="the head of claims",
    period="according to the closed claim file",
    case="claim",
    cases="claims",
    a_case="a claim",
    count="1 claim; 3 claims",
    positive_label="fraudulent",
    positive_case="fraudulent claim",
    positive_cases="fraudulent claims",
    a_positive_case="a fraudulent claim",
    positives="3 fraudulent claims",
    was_positive="was fraudulent",
    were_positive="were fraudulent",
    positive="3 were fraudulent; none was fraudulent",
    negative_label="legitimate",
    negative_case="legitimate claim",
    negative_cases="legitimate claims",
    a_negative_case="a legitimate claim",
    negatives="3 legitimate claims",
    was_negative="was legitimate",
    were_negative="were legitimate",
    negative="3 were legitimate; none was legitimate",
    miss="a fraudulent claim is paid",
    false_alarm="an honest customer waits through an investigation",
    action="What a flag leads to: retention call",
    actions="retention calls",
    an_action="a retention call",
    target="A positive case before its outcome: policy that is about to lapse",
    targets="policies that are about to lapse",
    a_target="a policy that is about to lapse",
    miss_cost="A typical cost in dollars. `cost_near(s.miss_cost)` draws a round amount near it",
    false_alarm_cost="A typical cost in dollars",
    lowest="The lowest prevalence that suits the story",
    highest="The highest",
)
class Story(Scenario):
    """The fields are those of a stories file; see docs/reference/sets.md."""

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
        self.headings = course_headings(labels, {})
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
    return f"{article_for(noun)} {noun}"


def _clause(n: int, verb: Forms) -> str:
    return verb.counted(n) if n else f"none {verb.one}"


NO_STORY = Story("none")


def with_course_headings(story: Story, scope: Scope) -> Story:
    """The story with the headings that the set's `terms` give a matrix."""
    if terms := scope.options.get("terms"):
        story = copy(story)
        story.headings = course_headings((story.positive_label, story.negative_label), terms)
    return story


def current_story(scope: Scope) -> Story:
    """The story that this variant drew, whose nouns the worked steps use."""
    return with_course_headings(scope.memory.get("story", NO_STORY), scope)
