"""How a student would do on a mock today, what would raise that most, and whether they are on pace for their exam."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta
from itertools import pairwise
from math import sqrt
from statistics import fmean
from typing import Literal, TypeAlias

from msgspec import Struct

from quizgen.bank import Bank
from quizgen.drill.history.attempt import Result
from quizgen.drill.history.queries import History
from quizgen.drill.progress.forecast import forecast
from quizgen.drill.schedule.standing import Standing
from quizgen.generate.lineup import DEFAULT_COUNT, lineup
from quizgen.lessons.selection import topics_before
from quizgen.system.streams import Stream

TARGET = 0.7
FEWEST_RESULTS = 8
_LEAST_SHARE_MET = 0.5
_RESULTS_LOOKED_AT = 1000
_RESULTS_THAT_SHOW_THE_SCATTER = 100
_MOCKS_LINED_UP = 100
_TOPICS_SUGGESTED = 3
_LEAST_SCORE_TO_BUILD_ON = 0.5
# Short of all, since a problem may have been renamed since the exam day was given.
_LEAST_COVER = 0.9
# Nine in ten values lie within so many standard deviations.
_NINE_IN_TEN = 1.645
# The error that no number of results removes, since no student is quite like the model.
_MODEL_ERROR = 0.03

Obstacle: TypeAlias = Literal["scores", "backlog"]


class Gain(Struct, frozen=True):
    """A topic's `predicted` score, and the share of the whole mock that is `lost` on it."""

    topic: str
    predicted: float
    lost: float


class Readiness(Struct, frozen=True):
    """The score `predicted` on a fresh mock of so many `problems`, or None while too little is known.

    Nine such mocks in ten fall from `low` to `high`. `on_track` is None with no exam ahead, or while it is too early or
    too close to say; when it is False, `obstacle` says why. `backlog` counts the reviews that are overdue.
    A selection that `is_partial` lacks some of the exam's problems, so it cannot show that a student is on track.
    `start_with` is the topic of the greatest gain, or one that it builds on and the student has yet to learn.
    """

    predicted: float | None = None
    low: float | None = None
    high: float | None = None
    problems: int = 0
    on_track: bool | None = None
    obstacle: Obstacle | None = None
    backlog: int = 0
    is_partial: bool = False
    gains: tuple[Gain, ...] = ()
    start_with: str | None = None


def _mock_shares(bank: Bank, results: Sequence[Result], only_written: Collection[str]) -> tuple[dict[str, float], int]:
    """Each problem's share of the marked points over many mocks, and the number of problems on one."""
    worth = dict.fromkeys(only_written, 0.0)
    for result in results:
        worth[result.problem] = max(worth.get(result.problem, 0), result.possible)
    usual = fmean(points for points in worth.values() if points)
    mocks = [lineup(bank, None, Stream("readiness").child(index)) for index in range(_MOCKS_LINED_UP)]
    places = Counter(slot.problem.id for mock in mocks for slot in mock)
    points = {id: times * worth.get(id, usual) for id, times in places.items()}
    total = sum(points.values()) or 1
    return {id: each / total for id, each in points.items()}, len(mocks[0])


def _scatter(results: Sequence[Result], predicted: float) -> float:
    """The variance of the score on one problem. Some students lose a part here and there, and some whole problems."""
    scores = [result.points / result.possible for result in results[-_RESULTS_THAT_SHOW_THE_SCATTER:]]
    mean = fmean(scores)
    seen = fmean((later - earlier) ** 2 / 2 for earlier, later in pairwise(scores))
    # As a share of the greatest variance that such a mean allows. It starts from a half, and moves with the evidence.
    share = (seen * len(scores) + 0.5) / (mean * (1 - mean) * len(scores) + 1)
    return share * max(predicted * (1 - predicted), 0.05)


def _gains(bank: Bank, shares: Mapping[str, float], expected: Mapping[str, float]) -> tuple[Gain, ...]:
    """Every topic on a mock, from the greatest gain down."""
    held: dict[str, float] = {}
    lost: dict[str, float] = {}
    for source in bank.problems:
        if share := shares.get(source.id):
            held[source.topic] = held.get(source.topic, 0) + share
            lost[source.topic] = lost.get(source.topic, 0) + share * (1 - expected[source.id])
    worst = sorted(lost, key=lambda topic: -lost[topic])
    return tuple(Gain(topic, round(1 - lost[topic] / held[topic], 4), round(lost[topic], 4)) for topic in worst)


def _start_with(gains: Sequence[Gain]) -> str | None:
    if not gains:
        return None
    unlearned = {gain.topic for gain in gains if gain.predicted < _LEAST_SCORE_TO_BUILD_ON}
    topic = gains[0].topic
    while earlier := [each for each in topics_before(topic) if each in unlearned]:
        topic = earlier[0]
    return topic


def _backlog(now: Standing, today: date) -> int:
    """The problems that were due on an earlier day, and were passed over. Yesterday's misses are today's work."""
    first_days = (max(memory.due, memory.last.date() + timedelta(days=1)) for memory in now.memories.values())
    return sum(day < today for day in first_days)


def _is_partial(history: History, selected: Collection[str]) -> bool:
    exam = history.exam_day()
    return exam is not None and sum(id in selected for id in exam.problems) < _LEAST_COVER * len(exam.problems)


def _obstacle(now: Standing, score: float, backlog: int) -> Obstacle | None:
    if now.pace is None:
        return None
    if score < TARGET:
        return "scores"
    return "backlog" if backlog > DEFAULT_COUNT else None


def readiness(history: History, bank: Bank, now: Standing, today: date) -> Readiness:
    """Judge from the first tries that had no help. `now` is the standing on the bank's problems."""
    sources = {source.id: source for source in bank.problems}
    attempts = [result for result in history.results(_RESULTS_LOOKED_AT) if result.problem in sources]
    results, backlog = [result for result in attempts if result.possible], _backlog(now, today)
    if len(results) < FEWEST_RESULTS:
        return Readiness(backlog=backlog)
    expected = forecast(sources, results, today)
    met = {result.problem for result in results}
    shares, count = _mock_shares(bank, results, {result.problem for result in attempts} - met)
    predicted = sum(share * expected[id] for id, share in shares.items())
    # While there is time to meet the rest, only the problems met so far can put a student behind.
    has_time = bool(now.new) and now.pace is not None and now.pace.days_left > 1
    obstacle = _obstacle(now, fmean(expected[id] for id in met) if has_time else predicted, backlog)
    on_track = False if obstacle else None
    topics = {sources[id].topic for id in met}
    if sum(share for id, share in shares.items() if sources[id].topic in topics) < _LEAST_SHARE_MET:
        return Readiness(on_track=on_track, obstacle=obstacle, backlog=backlog)
    scatter = _scatter(results, predicted)
    doubt = 2 * scatter / len(results) + _MODEL_ERROR**2
    is_partial = _is_partial(history, sources)
    if now.pace and not obstacle and not is_partial and predicted - _NINE_IN_TEN * sqrt(doubt) >= TARGET:
        on_track = True
    reach = _NINE_IN_TEN * sqrt(doubt + scatter / count)
    gains = _gains(bank, shares, expected)
    return Readiness(
        predicted=round(predicted, 4),
        low=round(max(predicted - reach, 0), 4),
        high=round(min(predicted + reach, 1), 4),
        problems=count,
        on_track=on_track,
        obstacle=obstacle,
        backlog=backlog,
        is_partial=is_partial,
        gains=gains[:_TOPICS_SUGGESTED],
        start_with=_start_with(gains),
    )
