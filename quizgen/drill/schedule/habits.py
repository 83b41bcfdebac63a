"""Find the mistakes that a student keeps making."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from quizgen.drill.history.attempt import Attempt
from quizgen.exact.mistakes import PERCENT_SIGN, TOO_FEW_PLACES, TRUNCATED

ATTEMPTS_LOOKED_AT = 200
_CHANCES_LOOKED_AT = 6
_TIMES_MADE = 2
_TIMES_AVOIDED_TO_CLEAR = 3
# These cost points, but show no misunderstanding, so no problem is brought back for them.
SLIPS_OF_FORM = frozenset({TRUNCATED.id, PERCENT_SIGN.id, TOO_FEW_PLACES.id})


class Habit(NamedTuple):
    """A mistake that keeps being made, and the `problems` that are known to invite it."""

    mistake: str
    times: int
    problems: frozenset[str]


def habits(recent: Sequence[Attempt]) -> list[Habit]:
    """Mistakes made in two of the last six problems that invited them, and not avoided in all of the last three.

    `recent` has the latest attempt first. The strongest habit comes first. A slip of form is none.
    """
    found = []
    for mistake in dict.fromkeys(each for attempt in recent for each in attempt.made if each not in SLIPS_OF_FORM):
        chances = [attempt for attempt in recent if mistake in attempt.made or mistake in attempt.avoided]
        made = [mistake in attempt.made for attempt in islice(chances, _CHANCES_LOOKED_AT)]
        if sum(made) >= _TIMES_MADE and any(made[:_TIMES_AVOIDED_TO_CLEAR]):
            found.append(Habit(mistake, sum(made), frozenset(attempt.problem for attempt in chances)))
    return sorted(found, key=lambda habit: -habit.times)
