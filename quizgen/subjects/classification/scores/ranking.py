"""Each class's scores in order. Bisection then answers every question quickly, even for a million cases."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import compress, repeat
from operator import not_
from typing import NamedTuple

from quizgen.exact import Number, Numeric, Scenario, decimal, number
from quizgen.exact.numbers import places_needed, trusted_digits
from quizgen.subjects.classification.story import Story

# A curve through this many quantiles of each class is within a line's width of the full one.
_QUANTILES = 150
_MOST_PADDED = 6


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
    """Each class's scores in order. `positives` and `negatives` are whole-number scores, rising."""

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


class RankedCases(Scenario):
    """Cases with a class and a score, which is all that a metric of scores needs.

    A score is `units / scale`. Whole numbers keep comparison exact, and a million cases quick.
    """

    def __init__(self, labels: Sequence[bool], units: Sequence[int], scale: int, story: Story) -> None:
        self._labels, self._units, self.scale, self.story = labels, units, scale, story
        self.n, self.positives = len(labels), sum(labels)
        self.negatives = self.n - self.positives

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self._labels, self._units)

    def outcomes(self) -> list[tuple[bool, Fraction]]:
        """Each case's class and score, in the order given."""
        return [(label, Fraction(units, self.scale)) for label, units in zip(self._labels, self._units, strict=True)]

    def label(self, positive: bool) -> str:
        return self.story.positive_label if positive else self.story.negative_label

    def show(self, score: Numeric) -> str:
        """A score or a cutoff, exactly: to as many places as these scores have, or else as a fraction."""
        value = trusted_digits(number(score))
        if (places := places_needed(value, value.denominator.bit_length())) is None:
            return str(value)
        return decimal(value, max(places, self._least_places))

    @cached_property
    def _least_places(self) -> int:
        usual = places_needed(Fraction(1, self.scale), _MOST_PADDED)
        return max(usual, 2) if usual else 0

    def listed(self, units: Sequence[int]) -> list[str]:
        return [self.show(Fraction(each, self.scale)) for each in units]
