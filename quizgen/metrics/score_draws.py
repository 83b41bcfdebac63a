"""Ways for a problem file to get scored cases."""

from fractions import Fraction

from quizgen.errors import FormulaError
from quizgen.exact import Numeric, count, number, plain
from quizgen.language import Scope, function
from quizgen.metrics.matrix import matrix_style
from quizgen.metrics.scores import Scores

_HUNDREDTHS = 100
_MOST_CASES = 60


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
    labels = stream.shuffled([True] * count(positives, "positives") + [False] * count(negatives, "negatives"))
    if len(labels) > _MOST_CASES:
        raise FormulaError(f"scores() draws at most {_MOST_CASES} cases.")
    units: list[int] = []
    if tie_at is not None:
        tie = Fraction(number(tie_at)) * _HUNDREDTHS
        if tie.denominator != 1 or not 0 < tie < _HUNDREDTHS:
            raise FormulaError(f"tie_at is {plain(number(tie_at))}, but scores run from 0.01 to 0.99 by 0.01.")
        if count(ties, "ties") > len(labels):
            raise FormulaError("There are more ties than cases.")
        units = [int(tie)] * count(ties, "ties")
    free = [each for each in range(2, _HUNDREDTHS - 1) if tie_at is None or each != tie]
    for label in labels[len(units) :]:
        # The better of two draws makes positives score higher on the whole, with an AUC near 5/6.
        units.append((max if label else min)(stream.choice(free), stream.choice(free)))
        free.remove(units[-1])
    cases = stream.shuffled(zip(labels, units, strict=True))
    return Scores([label for label, _ in cases], [each for _, each in cases], _HUNDREDTHS, *matrix_style(scope))
