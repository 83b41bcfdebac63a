"""The distributions and links of generalized linear models."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from quizgen.exact import Formula, apply
from quizgen.exact.distributions import log_gamma
from quizgen.subjects.statistics.decimals import as_decimal

_ONE = Decimal(1)
_TWO_PI = Decimal("6.283185307179586476925286766559")


class Link(NamedTuple):
    """`slope` is that of the mean against the linear predictor, given both. `undo` is `inverse` with its working."""

    of_mean: Callable[[Decimal], Decimal]
    inverse: Callable[[Decimal], Decimal]
    slope: Callable[[Decimal, Decimal], Decimal]
    undo: Callable[[Formula], Formula]


def _through(operation: str) -> Callable[[Decimal], Decimal]:
    return lambda value: as_decimal(apply(operation, Fraction(value)))


LINKS = {
    "identity": Link(lambda mu: mu, lambda eta: eta, lambda eta, mu: _ONE, lambda eta: eta),
    "log": Link(Decimal.ln, Decimal.exp, lambda eta, mu: mu, lambda eta: apply("exp", eta)),
    "inverse": Link(lambda mu: 1 / mu, lambda eta: 1 / eta, lambda eta, mu: -mu * mu, lambda eta: 1 / eta),
    "sqrt": Link(Decimal.sqrt, lambda eta: eta * eta, lambda eta, mu: 2 * eta, lambda eta: eta**2),
    "logit": Link(
        of_mean=lambda mu: (mu / (1 - mu)).ln(),
        inverse=lambda eta: 1 / (1 + (-eta).exp()),
        slope=lambda eta, mu: mu * (1 - mu),
        undo=lambda eta: 1 / (1 + apply("exp", -eta)),
    ),
    "probit": Link(
        of_mean=_through("normal_quantile"),
        inverse=_through("normal_cdf"),
        slope=lambda eta, mu: (-eta * eta / 2).exp() / _TWO_PI.sqrt(),
        undo=lambda eta: apply("normal_cdf", eta),
    ),
    "cloglog": Link(
        of_mean=lambda mu: (-(1 - mu).ln()).ln(),
        inverse=lambda eta: 1 - (-eta.exp()).exp(),
        slope=lambda eta, mu: eta.exp() * (1 - mu),
        undo=lambda eta: 1 - apply("exp", -apply("exp", eta)),
    ),
}


class Case(NamedTuple):
    y: Decimal
    mean: Decimal
    weight: Decimal


class Family(NamedTuple):
    """`name` is R's, and the first of `links` is its default. `log_likelihood` takes the cases and their deviance."""

    name: str
    links: tuple[str, ...]
    response: str
    allows: Callable[[Decimal, Decimal], bool]
    start: Callable[[Decimal, Decimal], Decimal]
    variance: Callable[[Decimal], Decimal]
    unit_deviance: Callable[[Decimal, Decimal], Decimal]
    log_likelihood: Callable[[Sequence[Case], Decimal], Decimal]
    has_dispersion: bool


def _times_log(factor: Decimal, value: Decimal) -> Decimal:
    """With 0 × ln 0 as 0."""
    return factor * value.ln() if factor else factor


@lru_cache(maxsize=4096)
def _log_gamma(value: Decimal) -> Decimal:
    return as_decimal(log_gamma(Fraction(value)))


def _is_whole(value: Decimal) -> bool:
    return abs(value - round(value)) < Decimal("1e-9")


def _gaussian_likelihood(cases: Sequence[Case], deviance: Decimal) -> Decimal:
    n = len(cases)
    return (sum(case.weight.ln() for case in cases) - n * ((_TWO_PI * deviance / n).ln() + 1)) / 2


def _binomial_likelihood(cases: Sequence[Case], deviance: Decimal) -> Decimal:
    result = Decimal(0)
    for y, mean, trials in cases:
        successes = Decimal(round(y * trials))
        failures = round(trials) - successes
        result += _times_log(successes, mean) + _times_log(failures, 1 - mean)
        if successes and failures:
            result += _log_gamma(successes + failures + 1) - _log_gamma(successes + 1) - _log_gamma(failures + 1)
    return result


def _poisson_likelihood(cases: Sequence[Case], deviance: Decimal) -> Decimal:
    """A response that is not a count has no chance at all, so R prints an AIC of Inf."""
    if not all(_is_whole(case.y) for case in cases):
        return Decimal("-Infinity")
    return sum((weight * (_times_log(y, mean) - mean - _log_gamma(y + 1)) for y, mean, weight in cases), Decimal(0))


def _gamma_likelihood(cases: Sequence[Case], deviance: Decimal) -> Decimal:
    """As in R, the shape comes from the mean deviance."""
    shape = sum(case.weight for case in cases) / deviance
    terms = (
        weight * (shape * ((shape * y / mean).ln() - y / mean) - y.ln() - _log_gamma(shape))
        for y, mean, weight in cases
    )
    return sum(terms, Decimal(0))


FAMILIES = {
    "gaussian": Family(
        name="gaussian",
        links=("identity", "log", "inverse"),
        response="any number",
        allows=lambda y, weight: True,
        start=lambda y, weight: y,
        variance=lambda mu: _ONE,
        unit_deviance=lambda y, mu: (y - mu) ** 2,
        log_likelihood=_gaussian_likelihood,
        has_dispersion=True,
    ),
    "binomial": Family(
        name="binomial",
        links=("logit", "probit", "cloglog"),
        response="0 or 1, or a share of the trials that `weights` counts",
        allows=lambda y, weight: 0 <= y <= 1 and _is_whole(weight) and _is_whole(y * weight),
        start=lambda y, weight: (weight * y + _ONE / 2) / (weight + 1),
        variance=lambda mu: mu * (1 - mu),
        unit_deviance=lambda y, mu: 2 * (_times_log(y, y / mu) + _times_log(1 - y, (1 - y) / (1 - mu))),
        log_likelihood=_binomial_likelihood,
        has_dispersion=False,
    ),
    "poisson": Family(
        name="poisson",
        links=("log", "identity", "sqrt"),
        response="0 or more",
        allows=lambda y, weight: y >= 0,
        start=lambda y, weight: y + _ONE / 10,
        variance=lambda mu: mu,
        unit_deviance=lambda y, mu: 2 * (_times_log(y, y / mu) - (y - mu)),
        log_likelihood=_poisson_likelihood,
        has_dispersion=False,
    ),
    "gamma": Family(
        name="Gamma",
        links=("inverse", "log", "identity"),
        response="above 0",
        allows=lambda y, weight: y > 0,
        start=lambda y, weight: y,
        variance=lambda mu: mu * mu,
        unit_deviance=lambda y, mu: 2 * ((y - mu) / mu - (y / mu).ln()),
        log_likelihood=_gamma_likelihood,
        has_dispersion=True,
    ),
}
