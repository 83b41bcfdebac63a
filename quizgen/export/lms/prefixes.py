"""The beginnings that make a decimal right whatever digits follow: 0.66665 to 0.66674, for a key of 0.6667."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil, floor

from quizgen.exact import Number, decimal
from quizgen.export.lms.spellings import STEPS, Notation, notations, places_shown, without_leading_zero
from quizgen.marking import accepted_ranges
from quizgen.model.problem import Part


def _joined(part: Part) -> list[tuple[Number, Number]]:
    """The accepted ranges, with those that touch made one."""
    joined: list[tuple[Number, Number]] = []
    for low, high, _ in sorted(accepted_ranges(part)):
        if joined and low <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(high, joined[-1][1]))
        else:
            joined.append((low, high))
    return joined


def _covering(low: Number, high: Number, depth: int) -> Iterator[str]:
    """The fewest beginnings, of up to `depth` decimals, for the positive numbers from `low` to `high`."""
    start, end = ceil(max(low, 0) * 10**depth), floor(high * 10**depth)
    while start < end:
        places, step = depth, 1
        while places and start % (10 * step) == 0 and start + 10 * step <= end:
            places, step = places - 1, 10 * step
        digits = decimal(Fraction(start, 10**depth), places)
        yield digits if places else f"{digits}."
        start += step


def _in_notation(part: Part, notation: Notation) -> Iterator[str]:
    scale, depth = 10**notation.shift, max(places_shown(part) + 1 - notation.shift, 0)
    for low, high in _joined(part):
        if (high - low) * scale <= 2 * STEPS:
            yield from _covering(low * scale, high * scale, depth)
            yield from (f"-{digits}" for digits in _covering(-high * scale, -low * scale, depth))


def prefixes(part: Part) -> dict[str, list[str]]:
    """The beginnings, by the sign that ends the number: a percent sign, or nothing."""
    found: dict[str, list[str]] = {"%": [], "": []}
    for notation in notations(part):
        beginnings = list(_in_notation(part, notation))
        if not notation.sign:
            # A point alone would be no number.
            beginnings += [short for digits in beginnings if (short := without_leading_zero(digits))[-1] != "."]
        found[notation.sign] += beginnings
    return {sign: list(dict.fromkeys(beginnings)) for sign, beginnings in found.items()}
