"""The arithmetic behind every formula: each operation, once."""

import math
import operator
from collections.abc import Callable, Sequence
from decimal import Context, Decimal, Overflow
from fractions import Fraction
from functools import lru_cache
from importlib import import_module

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact.numbers import Inexact, Number, Undefined, Value, rounded, trusted_digits

_DIGITS = Context(prec=50, Emax=limits.NUMBER_DIGITS, Emin=-3 * limits.NUMBER_DIGITS)
_LARGEST = 10**limits.NUMBER_DIGITS
# Past this a fraction is of no use to a reader, and arithmetic on it slows down.
EXACT_BITS = 4096
TOO_LARGE = f"This number is too large: the limit is {limits.NUMBER_DIGITS} digits."
ZERO_DENOMINATOR = "a denominator is 0"


def _as_decimal(number: Number) -> Decimal:
    return _DIGITS.divide(*number.as_integer_ratio())


def _divide(top: Number, bottom: Number) -> Value:
    if not trusted_digits(bottom):
        return Undefined(ZERO_DENOMINATOR, unbounded=trusted_digits(top) > 0)
    (a, b), (c, d) = top.as_integer_ratio(), bottom.as_integer_ratio()
    return Fraction(a * d, b * c)


def _whole_division(divide: Callable[[Number, Number], Number]) -> Callable[[Number, Number], Value]:
    return lambda a, b: (
        divide(trusted_digits(a), trusted_digits(b)) if trusted_digits(b) else Undefined(ZERO_DENOMINATOR)
    )


def _power(base: Number, exponent: Number) -> Value:
    if not base:
        return _divide(1, 0) if exponent < 0 else base ** (1 if exponent else 0)
    if exponent.denominator == 1:
        bits = max(base.numerator.bit_length(), base.denominator.bit_length())
        if bits * abs(int(exponent)) <= EXACT_BITS:
            whole = type(exponent) is int and exponent >= 0
            return (base if whole else Fraction(base)) ** int(exponent)
    elif base < 0:
        return Undefined("a negative number has no fractional power")
    elif exponent == Fraction(1, 2):
        return _square_root(base)
    return Inexact(_DIGITS.power(_as_decimal(base), _as_decimal(exponent)))


def _square_root(number: Number) -> Value:
    if trusted_digits(number) < 0:
        return Undefined("a negative number has no square root")
    size = abs(Fraction(number))
    root = Fraction(math.isqrt(size.numerator), math.isqrt(size.denominator))
    return root if root * root == size else Inexact(_DIGITS.sqrt(_as_decimal(size)))


def _logarithm(base: int | None) -> Callable[[Number], Value]:
    divisor = _DIGITS.ln(base) if base else Decimal(1)

    # Fifty digits of a logarithm are slow to find, and draws share most of their probabilities.
    @lru_cache(maxsize=1 << 12)
    def logarithm(number: Number) -> Value:
        if number <= 0:
            return Undefined("only a positive number has a logarithm")
        result = Inexact(_DIGITS.divide(_DIGITS.ln(_as_decimal(number)), divisor))
        whole = round(result)
        return Fraction(whole) if Fraction(base or 1) ** whole == number else result

    return logarithm


def _from_float(number: float) -> Inexact:
    # Platforms differ in a float's last digits.
    return Inexact(f"{number:.13e}")


def _normal_cdf(z: Number) -> Value:
    return _from_float(math.erfc(-z / math.sqrt(2)) / 2)


def _normal_quantile(probability: Number) -> Value:
    from statistics import NormalDist

    if not 0 < float(probability) < 1:
        return Undefined("a normal quantile needs a probability between 0 and 1")
    return _from_float(NormalDist().inv_cdf(float(probability)))


def _extreme(choose: Callable[[Sequence[Number]], Number]) -> Callable[..., Value]:
    return lambda *all_: choose(all_) if all(type(n) is int for n in all_) else Fraction(choose(all_))


def _comparison(holds: Callable[[Number, Number], bool]) -> Callable[[Number, Number], Value]:
    return lambda a, b: int(holds(trusted_digits(a), trusted_digits(b)))


def _round(number: Number, places: Number) -> Value:
    if places not in range(limits.PLACES + 1):
        raise FormulaError(f"Places must be a whole number from 0 to {limits.PLACES}.")
    return rounded(number, int(places)) if places else int(rounded(number, 0))


def _of_distributions(name: str) -> Callable[..., Value]:
    """Most commands never need that module, so it is imported at the first call."""
    return lambda *numbers: getattr(import_module("quizgen.exact.distributions"), name)(*numbers)


_DISTRIBUTIONS = (
    "choose",
    "t_cdf",
    "t_quantile",
    "chi2_cdf",
    "chi2_quantile",
    "f_cdf",
    "f_quantile",
    "binomial_pmf",
    "binomial_cdf",
    "poisson_pmf",
    "poisson_cdf",
)
OPERATIONS: dict[str, Callable[..., Value]] = {
    "+": lambda first, *rest: sum(rest, first),
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "//": _whole_division(operator.floordiv),
    "%": _whole_division(operator.mod),
    "**": _power,
    "neg": operator.neg,
    "abs": abs,
    "sqrt": _square_root,
    "exp": lambda x: Inexact(_DIGITS.exp(_as_decimal(x))) if x else Fraction(1),
    "ln": _logarithm(None),
    "log2": _logarithm(2),
    "log10": _logarithm(10),
    "min": _extreme(min),
    "max": _extreme(max),
    "floor": lambda x: math.floor(trusted_digits(x)),
    "ceil": lambda x: math.ceil(trusted_digits(x)),
    "round": _round,
    "normal_cdf": _normal_cdf,
    "normal_quantile": _normal_quantile,
    **{name: _of_distributions(name) for name in _DISTRIBUTIONS},
    # These give 1 or 0. They carry a student's own numbers into the condition of a choice.
    **{name: _comparison(getattr(operator, name)) for name in ("eq", "ne", "lt", "le", "gt", "ge")},
    "and": lambda *truths: int(all(truths)),
    "or": lambda *truths: int(any(truths)),
    "not": lambda truth: int(not truth),
}
_RESTORE_EXACTNESS = {"floor", "ceil", "round", "//"}


def _inherit(operation: str, values: Sequence[Value]) -> Undefined:
    """Keep the first reason. Only sums, and scaling by a positive number, keep growing without bound."""
    undefined = [value for value in values if isinstance(value, Undefined)]
    positive = all(isinstance(value, Undefined) or value > 0 for value in values)
    grows = operation == "+" or (positive and operation == "*")
    if operation == "/":
        grows = positive and not isinstance(values[1], Undefined)
    return Undefined(undefined[0].reason, grows and all(value.unbounded for value in undefined))


def calculate(operation: str, values: Sequence[Value]) -> Value:
    kinds = set(map(type, values))
    if Undefined in kinds:
        return _inherit(operation, values)
    try:
        result = OPERATIONS[operation](*values)
        if isinstance(result, Undefined) or (type(result) is int and -_LARGEST < result < _LARGEST):
            return result
        top, bottom = result.as_integer_ratio()
        if abs(top) >= _LARGEST and abs(result) >= _LARGEST:
            raise FormulaError(TOO_LARGE)
        if bottom.bit_length() > EXACT_BITS or (Inexact in kinds and operation not in _RESTORE_EXACTNESS):
            return Inexact(_as_decimal(result))
    except Overflow:
        raise FormulaError(TOO_LARGE) from None
    return result
