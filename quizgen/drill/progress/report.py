"""A student's progress, as plain data."""

from datetime import date, datetime
from itertools import groupby
from pathlib import Path

from msgspec import Struct

from quizgen.bank import Bank
from quizgen.bank.problems.sources import built_in
from quizgen.drill.history.attempt import Attempt, Source
from quizgen.drill.history.database import FORMAT
from quizgen.drill.history.queries import History
from quizgen.drill.schedule.memory import mastery
from quizgen.drill.schedule.standing import standing

_DAYS_IN_THE_TREND = 10


class TopicProgress(Struct, frozen=True):
    """`mastery` runs from 0 to 1, over all of the topic's problems, met or not."""

    topic: str
    problems: int
    met: int
    due: int
    mastery: float


class Day(Struct, frozen=True):
    """First tries that quizgen marked."""

    day: date
    answers: int
    points: float
    possible: float


class MistakeCount(Struct, frozen=True):
    """`times` counts the problems in which an answer proved it."""

    id: str
    name: str
    times: int
    recurring: bool


class ExamPlan(Struct, frozen=True):
    """`new` and `revisits` are what is left of today's share."""

    day: date
    new: int
    revisits: int


class ProgressReport(Struct, frozen=True):
    """`gone` holds the problems that have been renamed or removed since they were answered."""

    today: date
    answers: int
    topics: tuple[TopicProgress, ...]
    trend: tuple[Day, ...]
    mistakes: tuple[MistakeCount, ...]
    due: tuple[str, ...]
    next_due: date | None
    exam: ExamPlan | None
    gone: tuple[str, ...]


class HistoryExport(Struct, frozen=True):
    """The whole history. `mistakes` gives each id's name."""

    format: int
    progress: ProgressReport
    problems: list[Source]
    mistakes: dict[str, str]
    attempts: list[Attempt]


def progress_report(history: History, now: datetime, bank: Bank | None = None) -> ProgressReport:
    """Topics, what is due and the pace cover `bank`, or else the built-in problems and any others in the history."""
    known = {source.id: source.topic for source in built_in()}
    sources = history.sources()
    known |= {source.id: source.topic for source in sources if source.path and Path(source.path).is_file()}
    topic_of = {source.id: source.topic for source in bank.problems} if bank else known
    today = now.date()
    stand = standing(history, sorted(topic_of, key=lambda id: (topic_of[id], id)), today)
    topics = []
    for topic, members in groupby(sorted(topic_of, key=topic_of.__getitem__), key=topic_of.__getitem__):
        ids = set(members)
        level = sum(mastery(stand.memories.get(id), now) for id in sorted(ids)) / len(ids)
        met, due = len(ids.intersection(stand.memories)), len(ids.intersection(stand.due))
        topics.append(TopicProgress(topic, len(ids), met, due, round(level, 4)))
    names, recurring, exam = history.mistake_names(), {habit.mistake for habit in stand.habits}, history.exam_day()
    return ProgressReport(
        today,
        history.size(),
        tuple(topics),
        tuple(Day(*row) for row in history.days(_DAYS_IN_THE_TREND)),
        tuple(
            MistakeCount(id, names.get(id, id), times, id in recurring) for id, times in history.mistakes_made().items()
        ),
        tuple(stand.due),
        stand.next_due,
        ExamPlan(exam.day, stand.pace.new, stand.pace.revisits) if exam and stand.pace else None,
        tuple(source.id for source in sources if source.id not in known and source.id not in topic_of),
    )


def export_history(history: History, now: datetime, bank: Bank | None = None) -> HistoryExport:
    report = progress_report(history, now, bank)
    return HistoryExport(FORMAT, report, history.sources(), history.mistake_names(), history.attempts())
