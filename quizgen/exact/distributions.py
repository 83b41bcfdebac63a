"""The operations on distributions. mpmath works in whole numbers, so every machine gets the same digits.

templates/practice/distributions.js does the same for the practice page, and the tests hold the two together.
"""

import math
from collections.abc import Callable
from decimal import Context
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, TypeAlias

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact.numbers import Inexact, Number, Undefined, Value, trusted_digits
from quizgen.exact.operations import EXACT_BITS, TOO_LARGE

# The chances of at most a value, and of more. Whichever is small keeps all its digits.
_Tails: TypeAlias = tuple[Any, Any]

_KEPT = Context(prec=34, Emin=-3 * limits.NUMBER_DIGITS)
_NO_FREEDOM = Undefined("degrees of freedom must be above 0")
_NO_QUANTILE = Undefined("a quantile needs a probability between 0 and 1")
_NO_BINOMIAL = Undefined("a binomial distribution needs a whole number of trials and a probability from 0 to 1")
_NO_POISSON = Undefined("a Poisson mean cannot be negative")


@cache
def _mp() -> Any:
    """A context of our own, so that a program's use of mpmath and ours cannot disturb each other."""
    import mpmath

    context = mpmath.MPContext()
    context.dps = 45
    return context


def _real(number: Number) -> Any:
    return _mp().mpf(number.numerator) / number.denominator


def _kept(real: Any) -> Inexact:
    return Inexact(_KEPT.create_decimal(str(real))) if abs(real) > _mp().mpf("1e-300") else Inexact(0)


def _check_size(*parameters: Number) -> None:
    if max(parameters) > limits.DISTRIBUTION_SIZE:
        raise FormulaError(f"Degrees of freedom, trials and Poisson means can be at most {limits.DISTRIBUTION_SIZE:,}.")


def _beta_tails(a: Any, b: Any, odds: Any) -> _Tails:
    """The beta distribution at odds / (1 + odds). The series is summed on the side where its terms only fall."""
    mp = _mp()
    if odds * (b + 1) > a + 1:
        above, below = _beta_tails(b, a, 1 / odds)
        return below, above
    x = odds / (1 + odds)
    if b < 50 and x > 0.8:
        below = mp.betainc(a, b, 0, x, regularized=True)
    else:
        # With large parameters, `betainc` takes seconds or gives up.
        series = mp.hypsum(2, 1, ("R", "R", "R"), [a + b, mp.one, a + 1], x, maxterms=10**7)
        below = x**a / (1 + odds) ** b / (a * mp.beta(a, b)) * series
    return below, 1 - below


def _gamma_tails(shape: Any, x: Any) -> _Tails:
    """mpmath's `gammainc` gives up at large shapes, so its two series are called directly."""
    mp = _mp()
    # The extra digits are those of an upper tail that is found by subtraction.
    with mp.extradps(90):
        front = x**shape * mp.exp(-x) * mp.rgamma(shape)
        if x <= shape + 12 * mp.sqrt(shape) + 150:
            below = front / shape * mp.hyp1f1(1, shape + 1, x, maxterms=10**6)
            return below, 1 - below
    above = front / x * mp.hyp2f0(1, 1 - shape, -1 / x, maxterms=10**5)
    return 1 - above, above


def _chi2_tails(x: Any, df: Number) -> _Tails:
    return _gamma_tails(_real(df) / 2, x / 2)


def _f_tails(x: Any, df1: Number, df2: Number) -> _Tails:
    return _beta_tails(_real(df1) / 2, _real(df2) / 2, x * _real(df1) / _real(df2))


def _probability(tails: _Tails) -> Inexact:
    below, above = tails
    return _kept(below) if below < above else Inexact(1 - _kept(above))


def _cdf(tails: Callable[..., _Tails], x: Number, *freedom: Number) -> Value:
    if min(freedom) <= 0:
        return _NO_FREEDOM
    _check_size(*freedom)
    return _probability(tails(_real(x), *freedom)) if x > 0 else Fraction(0)


@lru_cache(maxsize=4096)
def _quantile(tails: Callable[..., _Tails], p: Number, *freedom: Number) -> Value:
    """Solves for the logarithm of the value, on the log-odds scale, where every tail is nearly straight."""
    if min(freedom) <= 0:
        return _NO_FREEDOM
    _check_size(*freedom)
    if not 0 < p < 1:
        return Fraction(0) if p == 0 else _NO_QUANTILE
    mp = _mp()
    target = mp.log(_real(Fraction(p) / (1 - p)))

    def excess(log_x: Any) -> Any:
        below, above = tails(mp.exp(log_x), *freedom)
        return mp.log(below / above) - target

    near = mp.log(_real(freedom[0])) if len(freedom) == 1 else mp.zero
    stride = (-1 if excess(near) > 0 else 1) / mp.sqrt(_real(min(freedom)))
    while excess(near + stride) * stride < 0:
        near, stride = near + stride, 2 * stride
        if abs(near) > 700:
            raise FormulaError("This quantile is too far out in the tail to work out.")
    return _kept(mp.exp(mp.findroot(excess, (near, near + stride), solver="anderson", tol=1e-36, verify=False)))


def t_cdf(x: Number, df: Number) -> Value:
    """The square of t has an F distribution."""
    if df <= 0:
        return _NO_FREEDOM
    _check_size(df)
    if not x:
        return Fraction(1, 2)
    within, beyond = _f_tails(_real(x * x), 1, df)
    tails = (beyond / 2, within + beyond / 2)
    return _probability(tails if x < 0 else tails[::-1])


def t_quantile(p: Number, df: Number) -> Value:
    square = _quantile(_f_tails, abs(2 * p - 1), 1, df)
    if isinstance(square, Undefined) or not square:
        return square
    size = _mp().sqrt(_real(square))
    return _kept(size if 2 * p > 1 else -size)


def chi2_cdf(x: Number, df: Number) -> Value:
    return _cdf(_chi2_tails, x, df)


def chi2_quantile(p: Number, df: Number) -> Value:
    return _quantile(_chi2_tails, p, df)


def f_cdf(x: Number, df1: Number, df2: Number) -> Value:
    return _cdf(_f_tails, x, df1, df2)


def f_quantile(p: Number, df1: Number, df2: Number) -> Value:
    return _quantile(_f_tails, p, df1, df2)


def _whole(number: Number) -> int | None:
    """The number as a count, if it is one."""
    number = trusted_digits(number)
    return int(number) if number >= 0 and number.denominator == 1 else None


def choose(n: Number, k: Number) -> Value:
    size, taken = _whole(n), _whole(k)
    if size is None or taken is None:
        return Undefined("only whole numbers of things, 0 or more, can be chosen")
    if min(taken, size - taken) > 4 * limits.NUMBER_DIGITS:
        raise FormulaError(TOO_LARGE)
    return math.comb(size, taken)


def _exact_binomial(successes: range, trials: int, p: Number) -> Fraction | None:
    """The chance of any of these numbers of successes, unless the fraction would be too long to be of use."""
    top, bottom = p.as_integer_ratio()
    if trials * bottom.bit_length() > EXACT_BITS:
        return None
    ways = sum(math.comb(trials, k) * top**k * (bottom - top) ** (trials - k) for k in successes)
    return Fraction(ways, bottom**trials)


def binomial_pmf(k: Number, n: Number, p: Number) -> Value:
    successes, trials = _whole(k), _whole(n)
    if trials is None or not 0 <= p <= 1:
        return _NO_BINOMIAL
    _check_size(trials)
    if successes is None or successes > trials:
        return Fraction(0)
    if (exact := _exact_binomial(range(successes, successes + 1), trials, p)) is not None:
        return exact
    return _kept(_mp().binomial(trials, successes) * _real(p) ** successes * _real(1 - p) ** (trials - successes))


def binomial_cdf(k: Number, n: Number, p: Number) -> Value:
    most, trials = math.floor(trusted_digits(k)), _whole(n)
    if trials is None or not 0 <= p <= 1:
        return _NO_BINOMIAL
    _check_size(trials)
    if not 0 <= most < trials:
        return Fraction(most >= trials)
    if p in (0, 1):
        return Fraction(1 - p)
    if (exact := _exact_binomial(range(most + 1), trials, p)) is not None:
        return exact
    return _probability(_beta_tails(_real(trials - most), _real(most + 1), _real(1 - p) / _real(p)))


def poisson_pmf(k: Number, mean: Number) -> Value:
    if mean < 0:
        return _NO_POISSON
    _check_size(mean)
    if (events := _whole(k)) is None or not mean:
        return Fraction(events == 0)
    return _kept(_mp().exp(-_real(mean)) * _real(mean) ** events / _mp().factorial(events))


def poisson_cdf(k: Number, mean: Number) -> Value:
    if mean < 0:
        return _NO_POISSON
    _check_size(mean)
    if (most := math.floor(trusted_digits(k))) < 0 or not mean:
        return Fraction(most >= 0)
    return _probability(_gamma_tails(_real(most + 1), _real(mean))[::-1])


def log_gamma(x: Number) -> Inexact:
    """The logarithm of the gamma function, which likelihoods need."""
    return _kept(_mp().loggamma(_real(x)))
