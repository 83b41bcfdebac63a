"""Predict a student's score on each problem, from a logistic model fitted to their own results.

The schedule's model of memory is the same for everyone. This one learns how much this student gains from practice and
loses with time, and which topics and problems they find hard.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from math import exp, log1p
from typing import NamedTuple, TypeAlias

from quizgen.bank import ProblemFile
from quizgen.drill.history.attempt import Result


class _Belief(NamedTuple):
    """What is assumed of an effect on the log odds of earning a point, before any result is seen."""

    mean: float
    spread: float


_BELIEFS = {
    "student": _Belief(0.0, 2.0),
    "topic": _Belief(0.0, 0.8),
    "problem": _Belief(0.0, 0.4),
    "difficulty": _Belief(-0.35, 0.25),
    "met": _Belief(0.0, 0.5),
    "practice": _Belief(0.5, 0.5),
    "practice in the topic": _Belief(0.1, 0.1),
    "time away": _Belief(-0.3, 0.4),
    "last score": _Belief(0.3, 0.5),
}
# The parts of one problem stand or fall together, so a whole problem tells about as much as two separate answers.
_ANSWERS_IN_A_RESULT = 2.0
# A student changes, so a result counts half after this many later ones.
_HALF_LIFE = 150
_ROUNDS = 30

# An effect is named by its kind, and by its topic or problem if it has one.
_Effect: TypeAlias = tuple[str, str]
_Features: TypeAlias = dict[_Effect, float]


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


class _Experience:
    """The practice that a student has had up to some point."""

    def __init__(self) -> None:
        self._on_problem: Counter[str] = Counter()
        self._on_topic: Counter[str] = Counter()
        self._last: dict[str, Result] = {}

    def add(self, source: ProblemFile, result: Result) -> None:
        self._on_problem[source.id] += 1
        self._on_topic[source.topic] += 1
        self._last[source.id] = result

    def features(self, source: ProblemFile, day: date) -> _Features:
        features = {
            ("student", ""): 1.0,
            ("topic", source.topic): 1.0,
            ("problem", source.id): 1.0,
            ("difficulty", ""): source.difficulty - 2,
            ("practice in the topic", ""): log1p(self._on_topic[source.topic]) - 2,
        }
        if last := self._last.get(source.id):
            times = self._on_problem[source.id]
            features["met", ""] = 1.0
            features["practice", ""] = log1p(times)
            features["time away", ""] = log1p(max((day - last.day).days, 0) / times)
            features["last score", ""] = last.points / last.possible - 0.5
        return features


def _fit(rows: Sequence[_Features], scores: Sequence[float]) -> dict[_Effect, float]:
    """The likeliest effects, found by improving each in turn with a step of Newton's method."""
    columns: dict[_Effect, list[tuple[int, float]]] = defaultdict(list)
    for index, features in enumerate(rows):
        for effect, value in features.items():
            columns[effect].append((index, value))
    effects = {effect: _BELIEFS[effect[0]].mean for effect in columns}
    log_odds = [sum(effects[effect] * value for effect, value in features.items()) for features in rows]
    weights = [_ANSWERS_IN_A_RESULT * 0.5 ** (age / _HALF_LIFE) for age in reversed(range(len(rows)))]
    for _ in range(_ROUNDS):
        for effect, column in columns.items():
            mean, spread = _BELIEFS[effect[0]]
            slope, curvature = (mean - effects[effect]) / spread**2, 1 / spread**2
            for index, value in column:
                chance = _chance(log_odds[index])
                slope += weights[index] * value * (scores[index] - chance)
                curvature += weights[index] * value**2 * chance * (1 - chance)
            # Far from the best value, a whole step can overshoot.
            step = max(-1, min(slope / curvature, 1))
            effects[effect] += step
            for index, value in column:
                log_odds[index] += step * value
    return effects


def forecast(sources: Mapping[str, ProblemFile], results: Sequence[Result], day: date) -> dict[str, float]:
    """The share of each problem's points that the student would earn on `day`.

    `results` are in order, and each is of one of the `sources` and worth some points.
    """
    experience, rows = _Experience(), []
    for result in results:
        rows.append(experience.features(sources[result.problem], result.day))
        experience.add(sources[result.problem], result)
    effects = _fit(rows, [result.points / result.possible for result in results])

    def expected(source: ProblemFile) -> float:
        features = experience.features(source, day).items()
        return _chance(sum(effects.get(effect, _BELIEFS[effect[0]].mean) * value for effect, value in features))

    return {id: expected(source) for id, source in sources.items()}
