"""Random samples from distributions. A parameter may be a vector, with a value for each draw."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from typing import Any

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact import Number, Numeric, count, rounded
from quizgen.exact.vectors import Vector
from quizgen.language import Scope, function
from quizgen.language.draws import list_size
from quizgen.subjects.statistics.decimals import as_decimal, working_precision

_GRID = 10**18
_TERMS_IN_A_STEP = 10


def _uniform(scope: Scope) -> Decimal:
    """Strictly between 0 and 1."""
    return Decimal(scope.stream.between(1, _GRID - 1)) / _GRID


def _standard_normal(scope: Scope) -> Decimal:
    """Marsaglia's polar method."""
    while True:
        u, v = 2 * _uniform(scope) - 1, 2 * _uniform(scope) - 1
        if 0 < (square := u * u + v * v) < 1:
            return u * (-2 * square.ln() / square).sqrt()


def _standard_gamma(scope: Scope, shape: Decimal) -> Decimal:
    """Marsaglia and Tsang's method."""
    if shape < 1:
        return _standard_gamma(scope, shape + 1) * _uniform(scope) ** (1 / shape)
    d = shape - Decimal(1) / 3
    while True:
        z = _standard_normal(scope)
        v = (1 + z / (9 * d).sqrt()) ** 3
        if v > 0 and _uniform(scope).ln() < z * z / 2 + d - d * v + d * v.ln():
            return d * v


def _by_inversion(scope: Scope, chance_of_zero: Decimal, growth: Callable[[int], Decimal], mean: Decimal) -> int:
    """A count. `growth(k)` is the chance of k + 1 over the chance of k."""
    scope.spend(int(mean) // _TERMS_IN_A_STEP)
    k, chance, left = 0, chance_of_zero, _uniform(scope)
    while left > chance:
        k, chance, left = k + 1, chance * growth(k), left - chance
    return k


def _binomial(scope: Scope, trials: int, p: Decimal) -> int:
    if not 0 <= p <= 1:
        raise FormulaError("A probability must be from 0 to 1.")
    if 2 * p > 1:
        return trials - _binomial(scope, trials, 1 - p)
    return _by_inversion(scope, (1 - p) ** trials, lambda k: (trials - k) * p / ((k + 1) * (1 - p)), trials * p)


def _parameters(size: Numeric, *parameters: object) -> Iterator[tuple[Decimal, ...]]:
    """The parameters of each draw."""
    wanted, columns = list_size(size), []
    for parameter in parameters:
        if isinstance(parameter, list) and len(parameter) != wanted:
            raise FormulaError(f"{wanted} draws need one value of a parameter, or {wanted}, but not {len(parameter)}.")
        columns.append(
            list(map(as_decimal, parameter)) if isinstance(parameter, list) else [as_decimal(parameter)] * wanted
        )
    return zip(*columns, strict=True)


def _places(places: Numeric) -> int:
    if (wanted := count(places, "The number of places")) > limits.PLACES:
        raise FormulaError(f"At most {limits.PLACES} places can be kept.")
    return wanted


def _measured(value: Decimal, places: int) -> Number:
    """Rounded as data are, so that the values that the student sees are the values that the key uses."""
    result = rounded(Fraction(value), places)
    return result if places else int(result)


@function
def random_normal(scope: Scope, size: Numeric, mean: Numeric = 0, sd: Numeric = 1, places: Numeric = 2) -> Vector:
    """A vector of normal draws, rounded to `places`."""
    values, kept = [], _places(places)
    with working_precision():
        for center, spread in _parameters(size, mean, sd):
            if spread < 0:
                raise FormulaError("A standard deviation cannot be negative.")
            values.append(_measured(center + spread * _standard_normal(scope), kept))
    return Vector(values)


@function
def random_gamma(scope: Scope, size: Numeric, shape: Numeric, scale: Numeric = 1, places: Numeric = 2) -> Vector:
    """A vector of gamma draws with mean `shape * scale`, rounded to `places` but never to 0."""
    values, kept = [], _places(places)
    with working_precision():
        for form, stretch in _parameters(size, shape, scale):
            if form <= 0 or stretch <= 0:
                raise FormulaError("A gamma distribution needs a shape and a scale above 0.")
            values.append(_measured(max(stretch * _standard_gamma(scope, form), Decimal(10) ** -kept), kept))
    return Vector(values)


@function
def random_binomial(scope: Scope, size: Numeric, trials: Numeric, p: Numeric) -> Vector:
    """A vector of counts of successes. With `trials` of 1, each is 0 or 1."""
    with working_precision():
        draws = _parameters(size, trials, p)
        return Vector(_binomial(scope, count(Fraction(n), "The number of trials"), chance) for n, chance in draws)


def _poisson(scope: Scope, mean: Decimal) -> int:
    if mean < 0:
        raise FormulaError("A Poisson mean cannot be negative.")
    return _by_inversion(scope, (-mean).exp(), lambda k: mean / (k + 1), mean)


@function
def random_poisson(scope: Scope, size: Numeric, mean: Numeric) -> Vector:
    """A vector of Poisson counts."""
    with working_precision():
        return Vector(_poisson(scope, each) for (each,) in _parameters(size, mean))


def _weights(weights: list[Numeric]) -> list[Decimal]:
    shares = list(map(as_decimal, weights))
    if not any(shares) or min(shares) < 0:
        raise FormulaError("The weights must be 0 or more, and not all 0.")
    return shares


@function
def random_multinomial(scope: Scope, trials: Numeric, weights: list[Numeric]) -> Vector:
    """How many of the `trials` fall in each class, with chances in proportion to `weights`."""
    left, shares, counts = count(trials, "The number of trials"), _weights(weights), []
    with working_precision():
        remaining = list(accumulate(reversed(shares)))[::-1]
        for share, rest in zip(shares, remaining, strict=True):
            counts.append(_binomial(scope, left, min(share / rest, Decimal(1))) if share else 0)
            left -= counts[-1]
    return Vector(counts)


@function
def random_levels(scope: Scope, size: Numeric, levels: list[Any], weights: list[Numeric] | None = None) -> list[Any]:
    """A list of `size` independent picks from `levels`, with chances in proportion to `weights`."""
    if weights is not None and len(weights) != len(levels):
        raise FormulaError(f"Give a weight for each of the {len(levels)} levels.")
    with working_precision():
        ends = list(accumulate(_weights([1] * len(levels) if weights is None else weights)))
        return [levels[bisect_right(ends, _uniform(scope) * ends[-1])] for _ in range(list_size(size))]
