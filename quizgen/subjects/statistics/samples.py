"""The summaries of a sample, and its subsets."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import floor
from typing import Any

from quizgen.errors import FormulaError
from quizgen.exact import Formula, Numeric, Quantity, Undefined, apply, declare_mistake, given, number, plain, ratio
from quizgen.exact.vectors import Aggregate, Vector, itemwise, mean_of, size_of
from quizgen.language import Scope, function
from quizgen.language.vectors import as_vector
from quizgen.subjects.statistics.explaining import explained

OVER_N = declare_mistake("variance-over-n", "Dividing a sample's squared deviations by n")
VARIANCE_FOR_SD = declare_mistake("variance-for-sd", "Mixing up the variance and the standard deviation")
SQUARES_NOT_AVERAGED = declare_mistake("squares-not-averaged", "Stopping at the sum of squares or products")
NOT_SORTED = declare_mistake("not-sorted", "Not putting the values in order first")
MEAN_FOR_MEDIAN = declare_mistake("mean-for-median", "Giving the mean for the median")
OTHER_QUANTILE = declare_mistake("other-quantile", "Counting a quantile from the top")
R_SQUARED_FOR_R = declare_mistake("r-squared-for-r", "Mixing up the correlation and its square")
COVARIANCE_FOR_R = declare_mistake("covariance-for-correlation", "Giving the covariance for the correlation")

_LISTED = 30
_TOO_FEW = "it needs at least two values"


@function
def where(values: list[Any], keep: list[Numeric]) -> list[Any]:
    """The items for which `keep` is not 0, as in `where(y, x > 3)`."""
    if len(values) != len(keep):
        raise FormulaError(f"where() has {len(values)} values but {len(keep)} conditions.")
    kept = [value for value, wanted in zip(values, keep, strict=True) if number(wanted)]
    return kept if any(isinstance(value, str) for value in values) else Vector(kept)


@function
def indicator(labels: list[Any], level: object) -> Vector:
    """A vector that is 1 where the label is `level`, and 0 elsewhere."""
    return Vector(int(label == level) for label in labels)


def _index(values: Vector) -> str:
    """What tells one sample's summaries from another's: the 1 of x1, or the y of y."""
    return values.subscript or (values.letter if values.name and values.letter != "x" else "")


def _symbol(letter: str, values: Vector) -> str:
    return f"{letter}_{{{index}}}" if (index := _index(values)) else letter


def _name(summary: str, values: Vector) -> str:
    return f"{summary} of {values.name}" if values.name else summary


def _once(values: Vector, summary: str, make: Callable[[], Quantity]) -> Quantity:
    if summary not in values.summaries:
        values.summaries[summary] = make()
    return values.summaries[summary]


def deviations(values: Vector) -> Vector:
    return itemwise("-", values, mean_of(values))


def sum_of_squares(values: Vector) -> Formula:
    return Aggregate("+", itemwise("**", deviations(values), 2))


def sum_of_products(x: Vector, y: Vector) -> Formula:
    return Aggregate("+", itemwise("*", deviations(x), deviations(y)))


def _per_degree(amount: Formula, values: Vector) -> Formula:
    return ratio(amount, size_of(values) - 1, _TOO_FEW) if len(values) > 0 else Formula(Undefined(_TOO_FEW))


@function
def var(scope: Scope, values: Sequence[Numeric]) -> Quantity:
    """The sample variance, which divides by n − 1."""
    x = as_vector(scope, values)

    def make() -> Quantity:
        squares = sum_of_squares(x)
        variance = _per_degree(squares, x)
        return explained(
            _name("sample variance", x),
            _symbol("s", x) + "^2",
            variance,
            "Add the squared deviations from the mean, and divide by one less than the number of values.",
            lambda: [
                (OVER_N, squares / len(x), "That divides by $n$. A sample's variance divides by $n - 1$."),
                (VARIANCE_FOR_SD, apply("sqrt", variance), "That is the standard deviation, the variance's root."),
                (SQUARES_NOT_AVERAGED, squares, "That is the sum of squares. Divide it by $n - 1$."),
            ],
            bounds=(0, None),
        )

    return _once(x, "variance", make)


@function
def sd(scope: Scope, values: Sequence[Numeric]) -> Quantity:
    """The sample standard deviation, the square root of `var`."""
    x = as_vector(scope, values)
    variance = var(scope, x)
    return _once(
        x,
        "sd",
        lambda: explained(
            _name("sample standard deviation", x),
            _symbol("s", x),
            apply("sqrt", variance),
            "The standard deviation is the square root of the sample variance, which divides by $n - 1$.",
            lambda: [
                (
                    OVER_N,
                    apply("sqrt", variance * (len(x) - 1) / len(x)),
                    "That divides by $n$. A sample's variance divides by $n - 1$.",
                ),
                (VARIANCE_FOR_SD, variance, "That is the variance. Take its square root."),
            ],
            bounds=(0, None),
        ),
    )


@function
def cov(scope: Scope, x: list[Numeric], y: list[Numeric]) -> Quantity:
    """The sample covariance, which divides by n − 1."""
    first, second = as_vector(scope, x), as_vector(scope, y, "y")
    products = sum_of_products(first, second)
    return explained(
        "sample covariance",
        r"\text{cov}",
        _per_degree(products, first),
        "Multiply each pair's deviations from the means, add, and divide by one less than the number of pairs.",
        lambda: [
            (OVER_N, products / len(first), "That divides by $n$. A sample's covariance divides by $n - 1$."),
            (SQUARES_NOT_AVERAGED, products, "That is the sum of products. Divide it by $n - 1$."),
        ],
    )


@function
def cor(scope: Scope, x: list[Numeric], y: list[Numeric]) -> Quantity:
    """Pearson's correlation. Undefined if either variable is constant."""
    first, second = as_vector(scope, x), as_vector(scope, y, "y")
    products = sum_of_products(first, second)
    r = ratio(products, apply("sqrt", sum_of_squares(first) * sum_of_squares(second)), "one variable does not vary")
    return explained(
        "correlation",
        "r",
        r,
        "Compare how the two variables deviate together with how much each deviates alone.",
        lambda: [
            (R_SQUARED_FOR_R, r**2, "That is $r^2$. The correlation is its root, with the sign of the slope."),
            (
                COVARIANCE_FOR_R,
                products / (len(first) - 1),
                "That is the covariance. Divide by both standard deviations.",
            ),
        ],
        bounds=(-1, 1),
    )


def interpolated(ordered: list[Any], p: Numeric) -> Formula:
    """The value at position 1 + (n − 1)p of a list, or between its two neighbours."""
    position = 1 + (len(ordered) - 1) * Fraction(number(p))
    rank, share = floor(position), position % 1

    def at(rank: int) -> Quantity:
        return given("value", Fraction(number(ordered[rank - 1])), f"x_{{({rank})}}")

    if not share:
        return at(rank)
    if share == Fraction(1, 2):
        return (at(rank) + at(rank + 1)) / 2
    return at(rank) + share * (at(rank + 1) - at(rank))


def _quantile(x: Vector, p: Numeric, name: str, symbol: str, idea: str) -> Quantity:
    if not 0 <= number(p) <= 1:
        raise FormulaError(f"A quantile needs a probability from 0 to 1, not {plain(number(p))}.")
    if len(x) == 0:
        return Quantity(name, Undefined("there are no values"), symbol)
    if missing := [value for value in x if isinstance(value, Undefined)]:
        return Quantity(name, missing[0], symbol)
    ordered = sorted(x, key=number)
    position = 1 + (len(x) - 1) * number(p)
    listed = f" In order, they are ${', '.join(map(plain, ordered))}$." if len(x) <= _LISTED else ""
    return explained(
        name,
        symbol,
        interpolated(ordered, p),
        idea,
        lambda: [
            (NOT_SORTED, interpolated(x, p), "That uses the values as they are listed. Put them in order first."),
            (MEAN_FOR_MEDIAN, mean_of(x), "That is the mean. The median is the middle value.")
            if 2 * number(p) == 1
            else (OTHER_QUANTILE, interpolated(ordered[::-1], p), "That counts from the largest value down."),
        ],
        detail=f"{listed} With {len(x):,} values, the position is {plain(position)}.",
    )


@function
def median(scope: Scope, values: Sequence[Numeric]) -> Quantity:
    """The middle value, or the mean of the middle two."""
    x = as_vector(scope, values)
    idea = "Put the values in order, and take the middle one, or the mean of the middle two."
    return _once(
        x, "median", lambda: _quantile(x, Fraction(1, 2), _name("median", x), _symbol(r"\text{median}", x), idea)
    )


@function
def quantile(scope: Scope, values: Sequence[Numeric], p: Numeric) -> Quantity:
    """The value at position 1 + (n − 1)p in rising order, between neighbours if need be: R's default."""
    x, share = as_vector(scope, values), plain(number(p))
    idea = "Put the values in order, and go to position $1 + (n - 1)p$, between two values if need be."
    name = _name(f"{share} quantile", x)
    return _once(x, f"quantile {number(p)}", lambda: _quantile(x, p, name, f"{_symbol('Q', x)}({share})", idea))
