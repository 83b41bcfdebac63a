"""The F score that weights sensitivity and precision unequally."""

from quizgen.errors import FormulaError
from quizgen.exact import Formula, Numeric, Quantity, declare_mistake, given, number, ratio
from quizgen.language import function
from quizgen.metrics.explained import explained
from quizgen.metrics.matrix import ConfusionMatrix

BETA_NOT_SQUARED = declare_mistake("beta-not-squared", "Using β for β² in an F score")
BETA_ON_WRONG_ERROR = declare_mistake("beta-on-wrong-error", "Putting β² on the wrong kind of error")
F1_FOR_F_BETA = declare_mistake("f1-for-f-beta", "Giving F1 for another F score")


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
        source=m,
    )
    score.routes = lambda: [(1 + square) * m.precision * m.sensitivity / (square * m.precision + m.sensitivity)]
    return score
