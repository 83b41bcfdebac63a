"""Ways for a problem file to get scored cases."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from quizgen.errors import FormulaError
from quizgen.exact import Number, Numeric, count, number, plain
from quizgen.language import Scope, function
from quizgen.subjects.classification.matrix.confusion_matrix import matrix_style
from quizgen.subjects.classification.scores.scored_cases import Scores

_HUNDREDTHS = 100
_MOST_CASES = 60
_TWENTIETHS = range(5, 100, 5)
_BLUR = 90
_Score = TypeVar("_Score", bound=Number)


def _class_sizes(positives: Numeric, negatives: Numeric) -> dict[bool, int]:
    sizes = {True: count(positives, "positives"), False: count(negatives, "negatives")}
    if sum(sizes.values()) > _MOST_CASES:
        raise FormulaError(f"At most {_MOST_CASES} scores can be drawn.")
    return sizes


def _labels(scope: Scope, positives: Numeric, negatives: Numeric) -> list[bool]:
    return scope.stream.shuffled(
        label for label, size in _class_sizes(positives, negatives).items() for _ in range(size)
    )


def _leaning(scope: Scope, label: bool, options: Sequence[_Score]) -> _Score:
    """The better of two draws makes positives score higher on the whole, with an AUC near 5/6."""
    return (max if label else min)(scope.stream.choice(options), scope.stream.choice(options))


@function
def scores_from(scope: Scope, positives: list[Numeric], negatives: list[Numeric]) -> Scores:
    """Cases with the scores listed for each class."""
    labels = [True] * len(positives) + [False] * len(negatives)
    return Scores.of(labels, [number(score) for score in [*positives, *negatives]], *matrix_style(scope))


@function
def scores(
    scope: Scope, positives: Numeric, negatives: Numeric, tie_at: Numeric | None = None, ties: Numeric = 1
) -> Scores:
    """Scores in hundredths from a useful but imperfect model, in random order. They all differ, except that
    `ties` of them equal `tie_at`."""
    stream = scope.stream
    labels = _labels(scope, positives, negatives)
    units: list[int] = []
    free = list(range(2, _HUNDREDTHS - 1))
    if tie_at is not None:
        tie = Fraction(number(tie_at)) * _HUNDREDTHS
        if tie.denominator != 1 or not 0 < tie < _HUNDREDTHS:
            raise FormulaError(f"tie_at is {plain(number(tie_at))}, but scores run from 0.01 to 0.99 by 0.01.")
        if count(ties, "ties") > len(labels):
            raise FormulaError("There are more ties than cases.")
        tied = int(tie)
        units = [tied] * count(ties, "ties")
        free = [each for each in free if each != tied]
    for label in labels[len(units) :]:
        units.append(_leaning(scope, label, free))
        free.remove(units[-1])
    cases = stream.shuffled(zip(labels, units, strict=True))
    return Scores([label for label, _ in cases], [each for _, each in cases], _HUNDREDTHS, *matrix_style(scope))


@function
def scores_among(scope: Scope, positives: Numeric, negatives: Numeric, values: list[Numeric]) -> Scores:
    """Scores from a useful but imperfect model that gives only the listed values, so that ties are common."""
    if not values:
        raise FormulaError("scores_among() needs some values to draw from.")
    labels, options = _labels(scope, positives, negatives), [number(value) for value in values]
    drawn = [_leaning(scope, label, options) for label in labels]
    return Scores.of(labels, drawn, *matrix_style(scope))


@function
def tied_scores(scope: Scope, positives: Numeric, negatives: Numeric, distinct: Numeric = 5) -> Scores:
    """Scores that take exactly `distinct` values, of which just one, in the middle, is shared by the two classes."""
    stream, size = scope.stream, count(distinct, "The number of distinct scores")
    wanted = _class_sizes(positives, negatives)
    if not all(wanted.values()) or not 0 < size < min(sum(wanted.values()), len(_TWENTIETHS)):
        raise FormulaError(
            "tied_scores() needs both classes, more cases than distinct scores, and at most 18 of those."
        )
    values = sorted(stream.shuffled(_TWENTIETHS)[:size])
    shared = values.pop(stream.between(1, size - 2) if size > 2 else 0)
    rest = sorted(values, key=lambda units: 100 * values.index(units) // size + stream.between(-_BLUR, _BLUR))
    # The shared score holds one case of each class, and the lower scores go mostly to the negatives.
    split = min(max(size // 2, size - wanted[True]), wanted[False] - 1)
    cases = []
    for label, own in ((False, [shared, *rest[:split]]), (True, [shared, *rest[split:]])):
        repeats = [_leaning(scope, label, own) for _ in range(wanted[label] - len(own))]
        cases += [(label, units) for units in own + repeats]
    cases = stream.shuffled(cases)
    return Scores([label for label, _ in cases], [units for _, units in cases], _HUNDREDTHS, *matrix_style(scope))
