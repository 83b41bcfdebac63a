"""Each class's scores in order. Bisection then answers every question quickly, even for a million cases."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import compress, repeat
from operator import not_
from typing import NamedTuple

from quizgen.exact import Number

# A curve through this many quantiles of each class is within a line's width of the full one.
_QUANTILES = 150


class Tally(NamedTuple):
    """What is flagged when every score of at least `units` is."""

    units: int
    tp: int
    fp: int

    @property
    def flagged(self) -> int:
        return self.tp + self.fp


class Sweep(NamedTuple):
    """TP and FP as the cutoff falls, ending where every case is flagged. `names` label the first few points."""

    flags: Sequence[tuple[Number, Number]]
    names: Sequence[str] = ()
    # False when only rates are known, which say nothing of the prevalence.
    counted: bool = True

    @property
    def prevalence(self) -> Fraction:
        return Fraction(self.flags[-1][0], sum(self.flags[-1]))


class Ranking:
    """`positives` and `negatives` are whole-number scores, rising."""

    def __init__(self, labels: Sequence[bool], units: Sequence[int]) -> None:
        self.positives = sorted(compress(units, labels))
        self.negatives = sorted(compress(units, map(not_, labels)))

    def ends(self) -> tuple[int, int]:
        """The lowest score and the highest."""
        ends = [*self.positives[:1], *self.positives[-1:], *self.negatives[:1], *self.negatives[-1:]]
        return min(ends, default=0), max(ends, default=0)

    def tally(self, units: int) -> Tally:
        positives, negatives = self.positives, self.negatives
        return Tally(
            units, len(positives) - bisect_left(positives, units), len(negatives) - bisect_left(negatives, units)
        )

    def tallies(self) -> list[Tally]:
        """One for each distinct score, from the highest down."""
        return [self.tally(units) for units in sorted({*self.positives, *self.negatives}, reverse=True)]

    def outline(self) -> list[Tally]:
        """Enough of the tallies to draw a curve."""
        kept: set[int] = set()
        for scores in (self.positives, self.negatives):
            stride = len(scores) // _QUANTILES + 1
            kept.update(scores[::stride], scores[-_QUANTILES // 10 :])
            # A long run of ties is one straight segment, which needs its upper end as well.
            kept.update(
                low + 1 for low, high in zip(scores[::stride], scores[stride::stride], strict=False) if low == high
            )
        tallies = {(tally.tp, tally.fp): tally for tally in map(self.tally, sorted(kept, reverse=True))}
        return [tally for tally in tallies.values() if tally.flagged]

    def negatives_below(self) -> Iterator[int]:
        """For each positive, from the lowest up, how many negatives score less."""
        return map(bisect_left, repeat(self.negatives), self.positives)

    def negatives_not_above(self) -> Iterator[int]:
        return map(bisect_right, repeat(self.negatives), self.positives)

    def flags_at_positives(self) -> Iterator[tuple[int, int]]:
        """For each positive, TP and the number flagged when the cutoff is its own score."""
        positives, n = len(self.positives), len(self.positives) + len(self.negatives)
        missed = map(bisect_left, repeat(self.positives), self.positives)
        return ((positives - fn, n - fn - tn) for fn, tn in zip(missed, self.negatives_below(), strict=True))
