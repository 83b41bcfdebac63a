"""The metrics that are a share of a group, and the mistakes made with them."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from quizgen.exact import Mistake, Quantity, Undefined, Value, WrongValue, declare_mistake, plain, ratio
from quizgen.language import readable
from quizgen.language.wording import percent
from quizgen.model.problem import RATE
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix, declare_metric, metric_name
from quizgen.subjects.classification.matrix.groups import (
    EVERYONE,
    FLAGGED,
    FLAGS,
    NEGATIVES,
    NOT_FLAGGED,
    POSITIVES,
    UNFLAGGED,
    Group,
)
from quizgen.subjects.classification.story import Forms, Story, share
from quizgen.text.markup import capitalised

COMPLEMENT = declare_mistake("complement", "Counting the other part of the group")
OVER_ALL_CASES = declare_mistake("over-n", "Dividing by all cases")
SWAPPED = declare_mistake("fp-fn-swapped", "Swapping false positives and false negatives")
ANOTHER_RATE = declare_mistake("another-rate", "Giving one rate for another")
OVER_THE_REST = declare_mistake("over-the-rest", "Dividing by the rest of the group")
UPSIDE_DOWN = declare_mistake("rate-upside-down", "Turning a rate upside down")
ONE_CELL_ON_TOP = declare_mistake("one-cell-on-top", "Leaving a cell out of the numerator")
CLASSES_AVERAGED = declare_mistake("classes-averaged", "Averaging the two classes' rates, whatever their sizes")
CLASS_RATES_ADDED = declare_mistake("class-rates-added", "Adding the rates of the two classes")
ONE_ERROR_ONLY = declare_mistake("one-error-only", "Counting only one of the two kinds of error")
WRONG_CELL_BELOW = declare_mistake("wrong-cell-below", "Putting the wrong cell in the denominator")
UNDEFINED_FOR_EMPTY_CELL = declare_mistake("undefined-for-empty-cell", "Calling a rate undefined because a cell is 0")

_Verbs = Callable[[Story], tuple[Forms, Forms]]
_RIGHT = Forms("was classified correctly", "were classified correctly")
_WRONG = Forms("was misclassified", "were misclassified")
_NOT_CAUGHT = Forms("was not a true positive", "were not true positives")
_VERBS: dict[str, _Verbs] = {
    "flagged": lambda story: (FLAGGED, NOT_FLAGGED),
    "missed": lambda story: (Forms("was missed", "were missed"), FLAGGED),
    "cleared": lambda story: (Forms("was left unflagged", "were left unflagged"), FLAGGED),
    "positive": lambda story: (story.positive_verb, story.negative_verb),
    "negative": lambda story: (story.negative_verb, story.positive_verb),
    "caught": lambda story: (Forms("was a true positive", "were true positives"), _NOT_CAUGHT),
    "right": lambda story: (_RIGHT, _WRONG),
    "wrong": lambda story: (_WRONG, _RIGHT),
}
_OTHER_ERROR = {"fp": "fn", "fn": "fp"}
_NO_CASES = Undefined("the group is empty")
# A rate is mostly taken for another of its own family.
_FAMILIES = (
    ("sensitivity", "specificity", "precision", "npv", "accuracy"),
    ("fpr", "fnr", "fdr", "false_omission_rate", "error_rate"),
    ("prevalence", "share_flagged", "detection_rate"),
)


class Share(NamedTuple):
    """The cells in `top` as a share of `group`. `mistaken` lists the rates that students give instead."""

    id: str
    abbreviation: str
    top: tuple[str, ...]
    group: Group
    verb: str
    mistaken: dict[str, Mistake]
    other_name: str = ""

    @property
    def name(self) -> str:
        return self.other_name or metric_name(self.id)

    @property
    def symbol(self) -> str:
        return self.abbreviation or self.name


SHARES: dict[str, Share] = {}


def _quotient(top: int, bottom: int) -> Value:
    return Fraction(top, bottom) if bottom else _NO_CASES


@readable(
    "A rate within a class or over all cases",
    numerator="The number of cases counted",
    denominator="The size of the group that they are counted in",
    words='"36 of the 150 flagged claims were fraudulent"',
    summary="The words, then the rate in parentheses",
)
class Rate(Quantity):
    """A metric that is a share of a group: `numerator` cases out of `denominator`."""

    __slots__ = ("_id", "_matrix", "_share", "denominator", "numerator")

    def __init__(self, spec: Share, matrix: ConfusionMatrix) -> None:
        self._id, self._share, self._matrix = spec.id, spec, matrix
        self.numerator, self.denominator = matrix.size(spec.top), matrix.size(spec.group.cells)
        bottom = matrix.n if spec.group is EVERYONE else matrix.sum_of(spec.group.cells)
        reason = "" if self.denominator else matrix.why_empty(spec.group)
        nouns = spec.group.noun(matrix.story).many
        group = f"all the {nouns}" if spec.group is EVERYONE else f"the {spec.group.name}"
        hint = f"The {spec.name} is taken over {group}"
        super().__init__(
            spec.name,
            ratio(matrix.sum_of(spec.top), bottom, reason),
            rf"\text{{{spec.symbol}}}",
            hint=f"{hint}." if spec.group is EVERYONE else f"{hint}: the {nouns}.",
            lead=lambda: f"{hint}, and {self.words}." if self.denominator else f"{hint}.",
            mistakes=lambda: [*self._wrong_values(), *self._fallback_wrong_values()],
            bounds=(0, 1),
            unit=RATE,
        )

    def called(self, name: str, abbreviation: str) -> "Rate":
        """This rate under another of its names. An answer to either follows through to the other."""
        other = Rate(self._share._replace(other_name=name, abbreviation=abbreviation), self._matrix)
        other.metric, other.counts, other.source = self.metric, self.counts, self.source
        other.operands = (self,)
        return other

    @property
    def words(self) -> str:
        """The rate as a clause, such as "36 of the 150 flagged claims were fraudulent"."""
        return _words(self._share, self._matrix)

    @property
    def summary(self) -> str:
        """The words, then the rate in brackets: a clause fit for a report."""
        return f"{self.words} ({self._share.symbol} {percent(self)})"

    def _wrong_values(self) -> Iterator[WrongValue]:
        spec, matrix = self._share, self._matrix
        yield from matrix.wrong_values_in(self._id, lambda m: _quotient(m.size(spec.top), m.size(spec.group.cells)))
        if not self.denominator:
            return
        group = spec.group.noun(matrix.story).counted(self.denominator)
        instead = f"The {spec.name} is taken over the {group}."
        for id, mistake in spec.mistaken.items():
            other = SHARES[id]
            value = _quotient(matrix.size(other.top), matrix.size(other.group.cells))
            # Naming the group is no help when both rates are taken over it.
            advice = f"The {spec.name} is {_formula(self._id)}." if other.group is spec.group else instead
            yield mistake.gives(value, f"That is the {other.name}: {_words(other, matrix)}. {advice}")
        rest = self.denominator - self.numerator
        yield COMPLEMENT.gives(Fraction(rest, self.denominator), f"That is 1 minus the {spec.name}. Here {self.words}.")
        if spec.group is not EVERYONE:
            n = matrix.size(EVERYONE.cells)
            yield OVER_ALL_CASES.gives(
                Fraction(self.numerator, n),
                f"That divides by all {plain(n)} {matrix.story.noun.for_(n)}. {instead}",
            )
        if swapped := _swapped(self._id):
            yield SWAPPED.gives(
                _quotient(*map(matrix.size, swapped)),
                f"That swaps the two kinds of error. Here FP = {matrix.fp} and FN = {matrix.fn}.",
            )

    def _fallback_wrong_values(self) -> Iterator[WrongValue]:
        spec, matrix = self._share, self._matrix
        top, bottom, nouns = self.numerator, self.denominator, spec.group.noun(matrix.story).many
        wanted = f"The {spec.name} is {_formula(self._id)}."
        for other, naming in _relatives(self._id):
            if size := matrix.size(other.group.cells):
                yield ANOTHER_RATE.may_give(Fraction(matrix.size(other.top), size), f"{naming} {wanted}")
        if not bottom:
            return
        if 0 in matrix.counts.values():
            say = f"Only an empty denominator makes a rate undefined, and the group of {nouns} is not empty."
            yield UNDEFINED_FOR_EMPTY_CELL.may_give(_NO_CASES, say)
        if len(spec.top) > 1:
            for cell in spec.top:
                say = f"That has only {cell.upper()} on top. {wanted}"
                yield ONE_CELL_ON_TOP.may_give(Fraction(matrix.counts[cell], bottom), say)
        if self._id in ("accuracy", "error_rate") and matrix.positives and matrix.negatives:
            mean = matrix.balanced_accuracy if self._id == "accuracy" else 1 - matrix.balanced_accuracy
            say = f"That averages the rates of the two classes, as if they were equally large. {wanted}"
            yield CLASSES_AVERAGED.may_give(mean, say)
            say = f"That adds the rates of the two classes, which are shares of different groups. {wanted}"
            yield CLASS_RATES_ADDED.may_give(2 * mean, say)
        if 0 < top < bottom:
            say = f"That divides by the rest of the {nouns}, not by all of them. {wanted}"
            yield OVER_THE_REST.may_give(Fraction(top, bottom - top), say)
            yield UPSIDE_DOWN.may_give(Fraction(bottom, top), f"That is upside down. {wanted}")
        if self._id == "accuracy":
            for counted, left_out in _OTHER_ERROR.items():
                say = f"That counts only {counted.upper()} as errors, and {left_out.upper()} as correct. {wanted}"
                yield ONE_ERROR_ONLY.may_give(Fraction(bottom - matrix.counts[counted], bottom), say)
        if spec.group is not EVERYONE:
            yield from self._wrong_group_wrong_values(wanted)

    def _wrong_group_wrong_values(self, wanted: str) -> Iterator[WrongValue]:
        """For a rate with one cell on top of two."""
        spec, matrix = self._share, self._matrix
        (cell,), n = spec.top, matrix.size(EVERYONE.cells)
        if self._id in ("precision", "npv"):
            actual = POSITIVES if self._id == "precision" else NEGATIVES
            say = f"That is the share of {actual.noun(matrix.story).many} among all the {matrix.story.cases}. {wanted}"
            yield ANOTHER_RATE.may_give(Fraction(matrix.size(actual.cells), n), say)
        # With 0 on top, every denominator gives the same answer.
        if not self.numerator:
            return
        if cell not in _OTHER_ERROR:
            say = f"That is 1 minus the errors as a share of all the {matrix.story.cases}. {wanted}"
            yield OVER_ALL_CASES.may_give(Fraction(n - self.denominator + self.numerator, n), say)
        for other, size in matrix.counts.items():
            if size and other not in spec.group.cells:
                say = f"That divides by {cell.upper()} + {other.upper()}. {wanted}"
                yield WRONG_CELL_BELOW.may_give(Fraction(self.numerator, self.numerator + size), say)


@cache
def _formula(id: str) -> str:
    """A rate in plain text, such as "TP/(TP + FP)"."""
    spec = SHARES[id]
    top, bottom = (" + ".join(cells).upper() for cells in (spec.top, spec.group.cells))
    if len(spec.top) > 1:
        top = f"({top})"
    return f"{top}/N" if spec.group is EVERYONE else f"{top}/({bottom})"


@cache
def _swapped(id: str) -> tuple[list[str], list[str]] | None:
    """A rate's cells with FP and FN swapped, unless that is a mistake with a name of its own, as for precision."""
    spec = SHARES[id]
    top, bottom = ([_OTHER_ERROR.get(cell, cell) for cell in cells] for cells in (spec.top, spec.group.cells))
    others = (SHARES[other] for other in spec.mistaken)
    named = any(set(each.group.cells) == set(bottom) and [*each.top] == top for each in others)
    return None if named else (top, bottom)


@cache
def _relatives(id: str) -> list[tuple[Share, str]]:
    """The other rates of this one's family, each with a sentence that names it."""
    others = [SHARES[other] for family in _FAMILIES if id in family for other in family if other != id]
    return [(other, f"That is the {other.name}, {_formula(other.id)}.") for other in others]


def _words(spec: Share, matrix: ConfusionMatrix) -> str:
    if not (size := matrix.size(spec.group.cells)):
        return spec.group.empty(matrix.story)
    return share(matrix.size(spec.top), size, spec.group.noun(matrix.story), *_VERBS[spec.verb](matrix.story))


def _declare(
    id: str, name: str, *, top: str, group: Group, verb: str, meaning: str, symbol: str = "", aliases: str = ""
) -> None:
    """Declare a rate: the cells in `top` as a share of `group`. `verb` is a key of `_VERBS`."""
    SHARES[id] = Share(id=id, abbreviation=symbol, top=tuple(top.split()), group=group, verb=verb, mistaken={})
    declare_metric(id, name, partial(Rate, SHARES[id]), aliases, meaning)


_declare(
    "sensitivity",
    "sensitivity",
    top="tp",
    group=POSITIVES,
    verb="flagged",
    aliases="recall tpr power true_positive_rate hit_rate",
    meaning="Of the cases that really are positive, the share that were flagged: how many of them are caught.",
)
_declare(
    "specificity",
    "specificity",
    top="tn",
    group=NEGATIVES,
    verb="cleared",
    aliases="tnr true_negative_rate",
    meaning="Of the cases that really are negative, the share that were left unflagged, as they should be.",
)
_declare(
    "precision",
    "precision",
    top="tp",
    group=FLAGS,
    verb="positive",
    aliases="ppv positive_predictive_value",
    meaning="Of the flagged cases, the share that really are positive: how far a flag can be trusted.",
)
_declare(
    "npv",
    "negative predictive value",
    top="tn",
    group=UNFLAGGED,
    verb="negative",
    symbol="NPV",
    meaning="Of the unflagged cases, the share that really are negative: how far an all-clear can be trusted.",
)
_declare(
    "prevalence",
    "prevalence",
    top="tp fn",
    group=EVERYONE,
    verb="positive",
    aliases="base_rate",
    meaning="Of all the cases, the share that really are positive: how common the event is.",
)
_declare(
    "accuracy",
    "accuracy",
    top="tp tn",
    group=EVERYONE,
    verb="right",
    meaning="Of all the cases, the share whose class was predicted correctly, whether positive or negative.",
)
_declare(
    "error_rate",
    "error rate",
    top="fp fn",
    group=EVERYONE,
    verb="wrong",
    aliases="misclassification_rate",
    meaning="Of all the cases, the share whose class was predicted wrongly.",
)
_declare(
    "fpr",
    "false positive rate",
    top="fp",
    group=NEGATIVES,
    verb="flagged",
    symbol="FPR",
    aliases="significance_level",
    meaning="Of the cases that really are negative, the share that were wrongly flagged.",
)
_declare(
    "fnr",
    "false negative rate",
    top="fn",
    group=POSITIVES,
    verb="missed",
    symbol="FNR",
    aliases="miss_rate",
    meaning="Of the cases that really are positive, the share that were missed.",
)
_declare(
    "fdr",
    "false discovery rate",
    top="fp",
    group=FLAGS,
    verb="negative",
    symbol="FDR",
    meaning="Of the flagged cases, the share that were false alarms.",
)
_declare(
    "false_omission_rate",
    "false omission rate",
    top="fn",
    group=UNFLAGGED,
    verb="positive",
    symbol="FOR",
    meaning="Of the unflagged cases, the share that really are positive.",
)
_declare(
    "share_flagged",
    "share flagged",
    top="tp fp",
    group=EVERYONE,
    verb="flagged",
    aliases="detection_prevalence apparent_prevalence",
    meaning="Of all the cases, the share that were flagged, rightly or wrongly: the workload.",
)
_declare(
    "detection_rate",
    "detection rate",
    top="tp",
    group=EVERYONE,
    verb="caught",
    meaning="Of all the cases, the share that were both positive and flagged.",
)

for _asked, _given in [
    ("precision", "sensitivity"),
    ("precision", "specificity"),
    ("precision", "share_flagged"),
    ("sensitivity", "precision"),
    ("specificity", "npv"),
    ("npv", "specificity"),
    ("prevalence", "share_flagged"),
    ("share_flagged", "prevalence"),
    ("fpr", "fdr"),
    ("fpr", "fnr"),
    ("fnr", "false_omission_rate"),
    ("fnr", "fpr"),
    ("fdr", "fpr"),
    ("false_omission_rate", "fnr"),
]:
    SHARES[_asked].mistaken[_given] = declare_mistake(
        f"{_given}-for-{_asked}".replace("_", "-"),
        capitalised(f"giving the {SHARES[_given].symbol} for the {SHARES[_asked].symbol}"),
    )
