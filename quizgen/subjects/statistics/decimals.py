"""Decimal arithmetic for fits and draws. Unlike a float's, its logarithms and powers are alike on every machine."""

from contextlib import AbstractContextManager
from decimal import Context, Decimal, localcontext

from quizgen.exact import Inexact, number

_WORKING = Context(prec=28)
# The last digits hold the rounding errors of the working.
_KEPT = Context(prec=20)


def working_precision() -> AbstractContextManager[Context]:
    """Use our own precision, whatever the calling program has set."""
    return localcontext(_WORKING)


def as_decimal(numeric: object) -> Decimal:
    return _WORKING.divide(*number(numeric).as_integer_ratio())


def as_inexact(value: Decimal) -> Inexact:
    return Inexact(_KEPT.plus(value))
