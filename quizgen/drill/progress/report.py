"""A student's progress, as plain data."""

from datetime import date, datetime
from itertools import groupby
from pathlib import Path

from msgspec import Struct

from quizgen.bank import Bank
from quizgen.bank.problems.sources import built_in
from quizgen.drill.history.attempt import Attempt, Mock, Source
from quizgen.drill.history.database import FORMAT
from quizgen.drill.history.queries import History
from quizgen.drill.progress.readiness import Readiness, readiness
from quizgen.drill.schedule.habits import SLIPS_OF_FORM
from quizgen.drill.schedule.memory import mastery
from quizgen.drill.schedule.standing import Standing, standing
from quizgen.drill.tracks import usual_bank

_DAYS_IN_THE_TREND = 10


class TopicProgress(Struct, frozen=True):
    """How one topic stands. `mastery` runs from 0 to 1, over all of its problems, met or not."""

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
    """A mistake that was made. `times` counts the problems in which an answer proved it."""

    id: str
    name: str
    times: int
    recurring: bool


class ExamPlan(Struct, frozen=True):
    """The exam ahead. `new` and `revisits` are what is left of today's share."""

    day: date
    new: int
    revisits: int


class TrackNote(Struct, frozen=True):
    """The track that the report covers, and what it `leaves_out` of the real exam."""

    name: str
    title: str
    leaves_out: str


class ProgressReport(Struct, frozen=True):
    """What `progress` shows. `gone` holds the problems renamed or removed since they were answered."""

    today: date
    answers: int
    topics: tuple[TopicProgress, ...]
    trend: tuple[Day, ...]
    mistakes: tuple[MistakeCount, ...]
    due: tuple[str, ...]
    next_due: date | None
    exam: ExamPlan | None
    gone: tuple[str, ...]
    readiness: Readiness
    mocks: tuple[Mock, ...]
    track: TrackNote | None


class HistoryExport(Struct, frozen=True):
    """The whole history. `mistakes` gives each id's name."""

    format: int
    progress: ProgressReport
    problems: list[Source]
    mistakes: dict[str, str]
    attempts: list[Attempt]


def _topic(topic: str, ids: list[str], stand: Standing, now: datetime) -> TopicProgress:
    return TopicProgress(
        topic=topic,
        problems=len(ids),
        met=sum(id in stand.memories for id in ids),
        due=sum(id in stand.due for id in ids),
        mastery=round(sum(mastery(stand.memories.get(id), now) for id in ids) / len(ids), 4),
    )


def progress_report(history: History, now: datetime, bank: Bank | None = None) -> ProgressReport:
    """Where a student stands.

    Readiness, topics and what is due cover `bank`, or else the remembered track, or else the default subject. In the
    last case, topics and what is due also cover any other problems in the history.
    """
    known = {source.id: source.topic for source in built_in()}
    sources = history.sources()
    known |= {source.id: source.topic for source in sources if source.path and Path(source.path).is_file()}
    selection = bank or usual_bank(history)
    topic_of, track = {source.id: source.topic for source in selection.problems}, selection.track
    if bank is None and track is None:
        topic_of |= {source.id: known[source.id] for source in sources if source.id in known}
    ids = sorted(topic_of, key=lambda id: (topic_of[id], id))
    stand = standing(history, ids, now.date())
    names, recurring, exam = history.mistake_names(), {habit.mistake for habit in stand.habits}, history.exam_day()
    selected = standing(history, [source.id for source in selection.problems], now.date())
    made = sorted(history.mistakes_made().items(), key=lambda pair: pair[0] in SLIPS_OF_FORM)
    return ProgressReport(
        today=now.date(),
        answers=history.size(),
        topics=tuple(_topic(topic, list(own), stand, now) for topic, own in groupby(ids, key=lambda id: topic_of[id])),
        trend=tuple(Day(*row) for row in history.days(_DAYS_IN_THE_TREND)),
        mistakes=tuple(
            MistakeCount(id=id, name=names.get(id, id), times=times, recurring=id in recurring) for id, times in made
        ),
        due=tuple(stand.due),
        next_due=stand.next_due,
        exam=ExamPlan(exam.day, stand.pace.new, stand.pace.revisits) if exam and stand.pace else None,
        gone=tuple(source.id for source in sources if source.id not in known and source.id not in topic_of),
        readiness=readiness(history, selection, selected, now.date()),
        mocks=tuple(history.mocks()),
        track=TrackNote(track.name, track.title, track.leaves_out) if track else None,
    )


def export_history(history: History, now: datetime, bank: Bank | None = None) -> HistoryExport:
    """The whole history, with its `progress_report`."""
    return HistoryExport(
        format=FORMAT,
        progress=progress_report(history, now, bank),
        problems=history.sources(),
        mistakes=history.mistake_names(),
        attempts=history.attempts(),
    )
