"""Weighted least squares, exactly in fractions or nearly in decimals."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from operator import mul
from typing import Generic, TypeVar

N = TypeVar("N", Fraction, Decimal)

# A column is taken to repeat the earlier ones when they leave less than this share of its sum of squares.
_INDEPENDENT = 10**18


def dot(first: Sequence[N], second: Sequence[N]) -> N:
    result: N = sum(map(mul, first, second))
    return result


class LeastSquares(Generic[N]):
    """Solves the normal equations by sweeping each column in turn.

    A column that is a combination of earlier ones is `aliased`: as in R, it is left out, and its coefficient is 0.
    `unscaled_variances` is the diagonal of the inverse of X'WX.
    """

    def __init__(self, columns: Sequence[Sequence[N]], response: Sequence[N], weights: Sequence[N]) -> None:
        size = len(columns)
        weighted = [list(map(mul, column, weights)) for column in columns]
        others = list(columns)
        others.append(response)
        upper: list[list[N]] = [[dot(weighted[i], other) for other in others[i:]] for i in range(size)]
        rows: list[list[N]] = [[upper[j][i - j] for j in range(i)] + upper[i] for i in range(size)]
        self.aliased: list[int] = []
        for i in range(size):
            if rows[i][i] * _INDEPENDENT <= upper[i][0]:
                self.aliased.append(i)
            else:
                _sweep(rows, i)
        zero = response[0] * 0
        self.coefficients: list[N] = [zero if i in self.aliased else row[-1] for i, row in enumerate(rows)]
        self.unscaled_variances: list[N] = [zero if i in self.aliased else row[i] for i, row in enumerate(rows)]
        self.fitted: list[N] = [dot(row, self.coefficients) for row in zip(*columns, strict=True)]
        # The data cannot tell these columns' effects apart.
        self.confounded = {
            i for i, row in enumerate(rows) if any(i == j or abs(row[j]) * _INDEPENDENT > 1 for j in self.aliased)
        }


def _sweep(rows: list[list[N]], k: int) -> None:
    pivot = rows[k][k]
    rows[k] = [entry / pivot for entry in rows[k]]
    rows[k][k] = 1 / pivot
    for i, row in enumerate(rows):
        if i != k:
            factor = row[k]
            rows[i] = [entry - factor * swept for entry, swept in zip(row, rows[k], strict=True)]
            rows[i][k] = -factor / pivot
