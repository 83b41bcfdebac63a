"""The F score that weights sensitivity and precision unequally."""

from quizgen.errors import FormulaError
from quizgen.exact import Formula, Numeric, Quantity, declare_mistake, given, number, ratio
from quizgen.language import function
from quizgen.subjects.classification.explained import explained
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix

BETA_NOT_SQUARED = declare_mistake("beta-not-squared", "Using β for β² in an F score")
BETA_ON_WRONG_ERROR = declare_mistake("beta-on-wrong-error", "Putting β² on the wrong kind of error")
F1_FOR_F_BETA = declare_mistake("f1-for-f-beta", "Giving F1 for another F score")
FACTOR_DROPPED = declare_mistake("f-beta-wrong-factor", "Getting the factor 1 + β² wrong in an F score")
PLAIN_MEAN = declare_mistake("plain-mean-for-f-beta", "Taking a plain mean for an F score")


def _score(tp: Formula, weighted: Formula, other: Formula, weight: Formula) -> Formula:
    reason = "there are no actual positives and no predicted positives (TP + FP + FN = 0)"
    found = (1 + weight) * tp
    return ratio(found, found + weight * weighted + other, reason)


@function
def f_beta(m: ConfusionMatrix, beta: Numeric) -> Quantity:
    """The F score of a matrix. A `beta` above 1 favors sensitivity, and one below 1 favors precision."""
    if number(beta) <= 0:
        raise FormulaError("Beta must be above 0.")
    b = given("beta", beta, r"\beta")
    square = b**2
    score = explained(
        f"F{b} score",
        f"F_{{{b}}}",
        _score(m.tp, m.fn, m.fp, square),
        "In this score a false negative has $\\beta^2$ times the weight of a false positive.",
        (BETA_NOT_SQUARED, _score(m.tp, m.fn, m.fp, b), f"That uses β = {b} where the formula has β² = {square}."),
        (BETA_ON_WRONG_ERROR, _score(m.tp, m.fp, m.fn, square), "That puts β² on the false positives. It goes on FN."),
        (F1_FOR_F_BETA, m.f1, "That is F1, which weights the two kinds of error alike."),
        (
            FACTOR_DROPPED,
            _score(m.tp, m.fn, m.fp, square) / (1 + square),
            "That leaves the factor 1 + β² out of the numerator.",
        ),
        (
            FACTOR_DROPPED,
            _score(m.tp, m.fn, m.fp, square) * 2 / (1 + square),
            "That keeps F1's factor of 2 in the numerator. Here the factor is 1 + β².",
        ),
        (
            PLAIN_MEAN,
            (m.precision + square * m.sensitivity) / (1 + square),
            "That is a weighted plain mean of precision and recall. An F score is a harmonic mean.",
        ),
        source=m,
    )
    score.routes = lambda: [(1 + square) * m.precision * m.sensitivity / (square * m.precision + m.sensitivity)]
    return score
