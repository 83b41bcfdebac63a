"""Spread the work so that no review is left over, and every problem is met and revisited before the exam."""

from collections.abc import Collection, Mapping
from datetime import date
from math import ceil
from typing import NamedTuple

from msgspec import Struct

from quizgen.drill.schedule.memory import Memory


class ExamDay(Struct, frozen=True):
    """The exam's `day`, and the day it was `chosen`. An earlier visit meets a problem, but does not revisit it.

    `problems` were selected when the day was given.
    """

    day: date
    chosen: date
    problems: tuple[str, ...] = ()


class Pace(NamedTuple):
    """What is still to do today: meet `new` problems, and revisit `revisits` of those `waiting`."""

    days_left: int
    new: int
    revisits: int
    waiting: frozenset[str]

    @property
    def owed(self) -> int:
        return self.new + self.revisits


def pace(
    exam: ExamDay, today: date, problems: Collection[str], at_dawn: Mapping[str, Memory], now: Mapping[str, Memory]
) -> Pace:
    """What is left of today's share. The memories `at_dawn` fix the share, so it shrinks as the work is done."""
    days_left = (exam.day - today).days
    days = max(days_left, 1)
    unmet = {id for id in problems if id not in at_dawn}
    due = {id for id, memory in at_dawn.items() if memory.due <= today}
    waiting = {
        id for id, memory in at_dawn.items() if memory.last.date() <= memory.met or memory.last.date() < exam.chosen
    }
    # New problems come in the first two thirds of the time, which always leaves a day to revisit them.
    new = ceil(len(unmet) / max(2 * days // 3, 1))
    revisits = min(max(ceil((2 * len(unmet) + len(waiting)) / days) - new, 0), len(waiting))
    # All that is due is in the share, and counts toward the revisits. Any others are brought forward.
    early = waiting - due
    done = {id for id, memory in now.items() if memory.last.date() >= today}
    brought_forward = max(revisits - len(waiting & due) - len(early & done), 0)
    return Pace(
        days_left=days_left,
        new=max(new - len(unmet & done), 0),
        revisits=len(due - done) + brought_forward,
        waiting=frozenset((due | early) - done),
    )
