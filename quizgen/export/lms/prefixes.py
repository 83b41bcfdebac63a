"""The beginnings that make a decimal right whatever digits follow: 0.66665 to 0.66674, for a key of 0.6667."""

from collections.abc import Iterator

from quizgen.exact import Number
from quizgen.export.lms.spellings import STEPS, notations, places_shown, units_within, without_leading_zero
from quizgen.marking.ranges import accepted_ranges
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


def _covering(start: int, end: int, depth: int) -> Iterator[str]:
    """The fewest beginnings for the positive numbers from `start` to `end`, which count units of `depth` decimals."""
    start = max(start, 0)
    while start < end:
        places, step = depth, 1
        while places and start % (10 * step) == 0 and start + 10 * step <= end:
            places, step = places - 1, 10 * step
        digits = str(start // step).zfill(places + 1)
        point = len(digits) - places
        yield f"{digits[:point]}.{digits[point:]}"
        start += step


def prefixes(part: Part) -> dict[str, list[str]]:
    """The beginnings, by the sign that ends the number: a percent sign, or nothing."""
    found: dict[str, list[str]] = {"%": [], "": []}
    ranges, places = _joined(part), places_shown(part)
    for notation in notations(part):
        beginnings: list[str] = []
        depth = max(places + 1 - notation.shift, 0)
        for low, high in ranges:
            if notation.scaled(high - low) <= 2 * STEPS:
                start, end = units_within(low, high, depth + notation.shift)
                beginnings += _covering(start, end, depth)
                beginnings += [f"-{digits}" for digits in _covering(-end, -start, depth)]
        if not notation.sign:
            # A point alone would be no number.
            beginnings += [short for digits in beginnings if (short := without_leading_zero(digits))[-1] != "."]
        found[notation.sign] += beginnings
    return {sign: list(dict.fromkeys(beginnings)) for sign, beginnings in found.items()}
