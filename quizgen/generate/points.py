"""Share points out in amounts that a person can mark with and add up."""

from collections.abc import Sequence
from fractions import Fraction

from quizgen.exact import Number

_HALF, _QUARTER = Fraction(1, 2), Fraction(1, 4)
_FINER = (Fraction(1, 10), Fraction(1, 20), Fraction(1, 100))


def shared_out(points: Number, weights: Sequence[Number]) -> list[Number]:
    """Halves or quarters that add up to `points`, each as near to its weight's share as they allow.

    The amounts are finer only where a share would otherwise get nothing, or the total needs them.
    """
    weights = weights if any(weights) else [1] * len(weights)
    shares: list[Number] = [Fraction(points * weight, sum(weights)) for weight in weights]
    if all(share % _QUARTER == 0 for share in shares):
        return shares
    least = min(filter(None, shares))
    units = (_HALF, _QUARTER, *_FINER) if least >= 1 else (_QUARTER, *_FINER)
    unit = next((unit for unit in units if unit <= least and points % unit == 0), None)
    if unit is None:
        return shares
    amounts: list[Number] = [share - share % unit for share in shares]
    # What is left goes to those who lost most, and among them to the largest, where it shows least.
    order = sorted(range(len(shares)), key=lambda index: (-(shares[index] % unit), -shares[index]))
    for index in order[: (points - sum(amounts)) // unit]:
        amounts[index] += unit
    return amounts
