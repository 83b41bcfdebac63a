"""Fit a generalized linear model by Fisher scoring, with R's starting values and stopping rule."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from quizgen.errors import Redraw
from quizgen.subjects.statistics.families import Case, Family, Link
from quizgen.subjects.statistics.least_squares import LeastSquares, dot

_MOST_ITERATIONS = 25
_TOLERANCE = Decimal("1e-8")
_NO_FIT = "The model has no best fit to these data: the predictors separate the outcomes, or a mean is impossible."


class Observed(NamedTuple):
    response: Sequence[Decimal]
    weights: Sequence[Decimal]
    offsets: Sequence[Decimal]


class Fit(NamedTuple):
    """`pearson` is the sum of squared Pearson residuals, which R takes with the weights of the last iteration."""

    solution: LeastSquares[Decimal]
    cases: list[Case]
    deviances: list[Decimal]
    pearson: Decimal
    iterations: int


def deviances(family: Family, cases: Sequence[Case]) -> list[Decimal]:
    return [weight * family.unit_deviance(y, mean) for y, mean, weight in cases]


def fit(columns: Sequence[Sequence[Decimal]], observed: Observed, family: Family, link: Link) -> Fit:
    """Asks for another draw if the estimates do not settle."""
    try:
        return _iterate(columns, observed, family, link)
    except ArithmeticError:
        raise Redraw(_NO_FIT) from None


def _iterate(columns: Sequence[Sequence[Decimal]], observed: Observed, family: Family, link: Link) -> Fit:
    response, weights, offsets = observed
    cases = [Case(y, family.start(y, weight), weight) for y, weight in zip(response, weights, strict=True)]
    predictors = [link.of_mean(case.mean) for case in cases]
    deviance = sum(deviances(family, cases), Decimal(0))
    for iteration in range(1, _MOST_ITERATIONS + 1):
        slopes = [link.slope(eta, case.mean) for eta, case in zip(predictors, cases, strict=True)]
        variances = [family.variance(case.mean) for case in cases]
        working_weights = [w * slope * slope / v for w, slope, v in zip(weights, slopes, variances, strict=True)]
        working_response = [
            eta - offset + (case.y - case.mean) / slope
            for eta, offset, case, slope in zip(predictors, offsets, cases, slopes, strict=True)
        ]
        solution = LeastSquares(columns, working_response, working_weights)
        predictors = [value + offset for value, offset in zip(solution.fitted, offsets, strict=True)]
        cases = [Case(y, link.inverse(eta), w) for y, eta, w in zip(response, predictors, weights, strict=True)]
        if any(family.variance(case.mean) <= 0 for case in cases):
            break
        parts = deviances(family, cases)
        before, deviance = deviance, sum(parts, Decimal(0))
        if abs(deviance - before) < _TOLERANCE * (abs(deviance) + Decimal("0.1")):
            # Under separation the deviance settles while some means keep running towards their bound.
            if any(2 * family.variance(case.mean) < v for case, v in zip(cases, variances, strict=True)):
                break
            squares = [
                ((y - mean) / link.slope(eta, mean)) ** 2 for (y, mean, _), eta in zip(cases, predictors, strict=True)
            ]
            return Fit(solution, cases, parts, dot(working_weights, squares), iteration)
    raise Redraw(_NO_FIT)
