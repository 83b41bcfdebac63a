"""The t, chi-square, F, binomial and Poisson distributions, as problem files call them."""

from collections.abc import Iterable
from math import floor

from quizgen.exact import (
    Formula,
    Mistake,
    Numeric,
    Quantity,
    Undefined,
    apply,
    declare_mistake,
    formula,
    plain,
    total,
    value_of,
)
from quizgen.exact.vectors import Vector, apply_to_any
from quizgen.language import function
from quizgen.model.problem import RATE
from quizgen.subjects.statistics.explaining import explained

WRONG_TAIL = declare_mistake("wrong-tail", "Taking the other tail")
END_LEFT_OUT = declare_mistake("end-value-left-out", "Leaving the end value out of 'at most'")
EXACTLY_FOR_AT_MOST = declare_mistake("exactly-for-at-most", "Mixing up 'exactly' and 'at most'")
ORDERS_LEFT_OUT = declare_mistake("orders-left-out", "Leaving out the binomial coefficient")
Z_FOR_T = declare_mistake("z-for-t", "Using the normal distribution for t")
FREEDOM_SWAPPED = declare_mistake("f-freedom-swapped", "Swapping the degrees of freedom of F")

_TERMS_BY_HAND = 12


def _quantile(family: str, letter: str, p: Numeric, *freedom: Numeric) -> Quantity | Vector:
    """It has a symbol, so that a step that uses it first says what it is."""
    value = apply_to_any(f"{family}_quantile", p, *freedom)
    if isinstance(value, Vector):
        return value
    share = plain(value_of(p))

    def wrong() -> Iterable[tuple[Mistake, Numeric, str]]:
        yield WRONG_TAIL, apply(value.operation, 1 - formula(p), *freedom), f"That has {share} above it, not below."
        if family == "t":
            yield Z_FOR_T, apply("normal_quantile", p), "That is the normal distribution's value. Use t."
        if family == "f":
            yield FREEDOM_SWAPPED, apply(value.operation, p, *freedom[::-1]), "That swaps the degrees of freedom."

    idea = "Find the degrees of freedom, and how much probability lies below the value."
    return explained(f"{share} quantile", f"{letter}_{{{share}}}", value, idea, wrong)


@function
def choose(n: Numeric, k: Numeric) -> Formula | Vector:
    """The number of ways to choose `k` things from `n`."""
    return apply_to_any("choose", n, k)


@function
def t_cdf(x: Numeric, df: Numeric) -> Formula | Vector:
    """The probability of at most `x` in Student's t distribution."""
    return apply_to_any("t_cdf", x, df)


@function
def t_quantile(p: Numeric, df: Numeric) -> Quantity | Vector:
    """The value of t with probability `p` below it."""
    return _quantile("t", "t", p, df)


@function
def chi2_cdf(x: Numeric, df: Numeric) -> Formula | Vector:
    """The probability of at most `x` in the chi-square distribution."""
    return apply_to_any("chi2_cdf", x, df)


@function
def chi2_quantile(p: Numeric, df: Numeric) -> Quantity | Vector:
    """The value of chi-square with probability `p` below it."""
    return _quantile("chi2", r"\chi^2", p, df)


@function
def f_cdf(x: Numeric, df1: Numeric, df2: Numeric) -> Formula | Vector:
    """The probability of at most `x` in the F distribution."""
    return apply_to_any("f_cdf", x, df1, df2)


@function
def f_quantile(p: Numeric, df1: Numeric, df2: Numeric) -> Quantity | Vector:
    """The value of F with probability `p` below it."""
    return _quantile("f", "F", p, df1, df2)


def _exactly(family: str, idea: str, k: Numeric, *parameters: Numeric) -> Quantity | Vector:
    chance = apply_to_any(f"{family}_pmf", k, *parameters)
    if isinstance(chance, Vector):
        return chance
    events = plain(value_of(k))

    def wrong() -> Iterable[tuple[Mistake, Numeric, str]]:
        yield EXACTLY_FOR_AT_MOST, apply(f"{family}_cdf", k, *parameters), f"That is the chance of at most {events}."
        if family == "binomial":
            n, p = (formula(each) for each in parameters)
            yield ORDERS_LEFT_OUT, p**k * (1 - p) ** (n - k), "That is the chance of one order. Count the orders too."

    return explained(f"chance of exactly {events}", f"P(X = {events})", chance, idea, wrong, bounds=(0, 1), unit=RATE)


def _at_most(family: str, k: Numeric, *parameters: Numeric) -> Quantity | Vector:
    chance = apply_to_any(f"{family}_cdf", k, *parameters)
    if isinstance(chance, Vector):
        return chance
    most = value_of(k)
    events = plain(most)
    quantity = explained(
        f"chance of at most {events}",
        rf"P(X \le {events})",
        chance,
        "Add the chances of each count, from 0 up to and including the last.",
        lambda: [
            (END_LEFT_OUT, apply(f"{family}_cdf", formula(k) - 1, *parameters), f"That leaves out {events} itself."),
            (EXACTLY_FOR_AT_MOST, apply(f"{family}_pmf", k, *parameters), f"That is the chance of exactly {events}."),
            (WRONG_TAIL, 1 - chance, f"That is the chance of more than {events}."),
        ],
        bounds=(0, 1),
        unit=RATE,
    )
    if not isinstance(most, Undefined) and most < _TERMS_BY_HAND:
        quantity.routes = lambda: [total(apply(f"{family}_pmf", j, *parameters) for j in range(floor(most) + 1))]
    return quantity


@function
def binomial_pmf(k: Numeric, n: Numeric, p: Numeric) -> Quantity | Vector:
    """The probability of exactly `k` successes in `n` trials."""
    return _exactly("binomial", "Multiply the chance of one order of the outcomes by the number of orders.", k, n, p)


@function
def binomial_cdf(k: Numeric, n: Numeric, p: Numeric) -> Quantity | Vector:
    """The probability of at most `k` successes in `n` trials."""
    return _at_most("binomial", k, n, p)


@function
def poisson_pmf(k: Numeric, mean: Numeric) -> Quantity | Vector:
    """The Poisson probability of exactly `k` events."""
    return _exactly("poisson", "Put the mean and the count into the Poisson formula.", k, mean)


@function
def poisson_cdf(k: Numeric, mean: Numeric) -> Quantity | Vector:
    """The Poisson probability of at most `k` events."""
    return _at_most("poisson", k, mean)
