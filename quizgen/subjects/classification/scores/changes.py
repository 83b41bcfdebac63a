"""Changes to a model's scores or to its sample, and the AUC that each leaves."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from quizgen.errors import FormulaError, nearest
from quizgen.exact import Formula, Numeric, Scenario, Undefined, apply, declare_mistake, formula, plain
from quizgen.language import Scope, function, readable
from quizgen.subjects.classification.explained import Wrong, explained
from quizgen.subjects.classification.matrix.draws import inner_rate
from quizgen.subjects.classification.scores.rank_metrics import TIES_AS_LOSSES, TIES_AS_WINS
from quizgen.subjects.classification.story import current_story

SIZE_FOR_ORDER = declare_mistake("scores-mistaken-for-ranks", "Thinking that the AUC depends on the size of the scores")
MIX_MATTERS = declare_mistake("auc-depends-on-prevalence", "Thinking that the AUC depends on the mix of classes")
ORDER_MISJUDGED = declare_mistake("new-order-misjudged", "Misjudging what a change does to the order of the scores")
TIES_AS_UNDEFINED = declare_mistake("ties-as-undefined", "Calling the AUC of equal scores undefined")


class _Effect(NamedTuple):
    """What happens to the pairs, and the AUC that this makes of the old one."""

    happens: str
    auc: Callable[[Formula], Numeric]


_KEPT = _Effect("every pair keeps its order", lambda auc: auc)
_REVERSED = _Effect("every pair changes its order", lambda auc: 1 - auc)
_TIED = _Effect("every pair is a tie, worth one half", lambda _: Fraction(1, 2))
_PERFECT = _Effect("every pair is in the right order", lambda _: Fraction(1))


class _Change(NamedTuple):
    """A kind of change to scores. The texts may name the story `s`, a `factor` below 1, and a number of `copies`."""

    words: str
    effect: _Effect
    because: str
    # What someone gets by doing to the AUC what was done to the scores.
    copied: Callable[[Formula, Fraction], Numeric] | None = None


_CHANGES = {
    "scaled": _Change(
        "Every score is multiplied by {factor}.",
        _KEPT,
        "A positive factor leaves the higher of two scores the higher",
        lambda auc, factor: auc * factor,
    ),
    "shifted": _Change(
        "Every score is lowered by {factor}.",
        _KEPT,
        "Both scores in a pair fall alike",
        lambda auc, factor: auc - factor,
    ),
    "squared": _Change(
        "Every score is squared.",
        _KEPT,
        "The higher of two positive numbers has the higher square",
        lambda auc, _: auc**2,
    ),
    "rooted": _Change(
        "Every score is replaced by its square root.",
        _KEPT,
        "The higher of two numbers has the higher root",
        lambda auc, _: apply("sqrt", auc),
    ),
    "repeated": _Change(
        "Each {s.negative_case} is entered in the sample {copies} times instead of once, with the same score.",
        _KEPT,
        "Each pair now appears {copies} times, whichever way it is ordered",
    ),
    "complemented": _Change(
        "Every score is replaced by 1 minus that score.",
        _REVERSED,
        "The higher score leaves less when it is taken from 1",
    ),
    "negated": _Change(
        "Every score is multiplied by −{factor}.",
        _REVERSED,
        "A negative factor makes the higher of two scores the lower",
        lambda auc, factor: -auc * factor,
    ),
    "inverted": _Change(
        "Every score is replaced by 1 divided by that score.",
        _REVERSED,
        "The higher of two positive numbers has the lower reciprocal",
        lambda auc, _: 1 / auc,
    ),
    "relabeled": _Change(
        "The scores are kept, but *{s.negative_label}* is made the positive class.",
        _REVERSED,
        "The two members of a pair trade roles and keep their scores",
    ),
    "constant": _Change(
        "Every score is replaced by {factor}.", _TIED, "All the scores are now equal", lambda _, factor: factor
    ),
    "floored": _Change("Every score is rounded down to a whole number.", _TIED, "All the scores are now 0"),
    "leaked": _Change(
        "The score of each {s.positive_case} is raised by 1.",
        _PERFECT,
        "The {s.positive_cases} now all score above 1, and the others below it",
        lambda auc, _: auc + 1,
    ),
}


@readable("A change to scores", words="A sentence that states the change", auc="The new AUC")
class ScoreChange(Scenario):
    """A change to scores. `words` state the change, and `auc` is the AUC after it."""

    def __init__(self, scope: Scope, kind: str, auc: Numeric) -> None:
        self._kind, change = kind, _CHANGES[kind]
        factor, copies = Fraction(scope.stream.choice([2, 3, 4, 6, 8]), 10), scope.stream.between(3, 5)
        names = {"s": current_story(scope), "factor": plain(factor), "copies": copies}
        self.words, because = change.words.format(**names), change.because.format(**names)
        old = inner_rate("AUC", auc, r"\text{AUC}")
        wrong: list[Wrong] = [
            (ORDER_MISJUDGED, other.auc(old), f"That is the AUC if {other.happens}. Try the change on one pair.")
            for other in (_KEPT, _REVERSED, _TIED)
        ]
        if change.copied:
            say = "That does to the AUC what was done to the scores. The AUC depends only on their order."
            wrong.append((SIZE_FOR_ORDER, change.copied(old, factor), say))
        if change.effect is _TIED:
            wrong += [
                (TIES_AS_LOSSES, 0, "That gives a tied pair nothing. It counts as half a win."),
                (TIES_AS_WINS, 1, "That counts a tied pair as a win. It is half of one."),
                (TIES_AS_UNDEFINED, Undefined("all scores tie"), "Both classes are still there, so there are pairs."),
            ]
        if kind == "repeated":
            say = "The pairs in the right order grow in step with all the pairs, so the copies cancel."
            wrong += [(MIX_MATTERS, old / copies, say), (MIX_MATTERS, old * copies, say)]
        why = "Take one pair, with a member of each class, and see what the change does to its order."
        self.auc = explained("new AUC", "", formula(change.effect.auc(old)), why, *wrong, source=self)
        self.auc.lead = lambda: f"{because}, so {change.effect.happens}."

    def __str__(self) -> str:
        return self._kind


@function
def score_change(scope: Scope, kind: str, auc: Numeric) -> ScoreChange:
    """A change to scores that lie strictly between 0 and 1 and have this AUC."""
    if kind not in _CHANGES:
        raise FormulaError(f"There is no change '{kind}'.{nearest(kind, _CHANGES)}")
    return ScoreChange(scope, kind, auc)
