"""Where a student stands on some problems today."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from quizgen.drill.history.queries import History
from quizgen.drill.schedule.habits import ATTEMPTS_LOOKED_AT, Habit, habits
from quizgen.drill.schedule.memory import Memory
from quizgen.drill.schedule.pace import Pace, pace


class Standing(NamedTuple):
    """What is due, new and recurring. `due` has the longest overdue first; `pace` is None with no exam ahead."""

    memories: dict[str, Memory]
    due: list[str]
    new: list[str]
    habits: list[Habit]
    pace: Pace | None

    @property
    def next_due(self) -> date | None:
        return min((memory.due for memory in self.memories.values()), default=None)


def standing(history: History, problems: Sequence[str], today: date) -> Standing:
    memories, exam = history.memories(problems), history.exam_day()
    due = [id for id, memory in memories.items() if memory.due <= today]
    ahead = exam is not None and exam.day >= today
    return Standing(
        memories=memories,
        due=sorted(due, key=lambda id: (memories[id].due, memories[id].last)),
        new=[id for id in problems if id not in memories],
        habits=habits(history.recent(ATTEMPTS_LOOKED_AT)),
        pace=pace(exam, today, problems, history.memories(problems, today), memories) if exam and ahead else None,
    )
