"""How well one problem is remembered, and when it is due, by the FSRS model."""

from datetime import UTC, date, datetime, time, timedelta
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

if TYPE_CHECKING:
    from fsrs import Card, Scheduler

Rating: TypeAlias = Literal["again", "hard", "good"]
Moment: TypeAlias = Annotated[datetime, Meta(tz=True)]

_NEAR_MISS = 0.8


class Memory(Struct, frozen=True):
    """One problem's schedule. `met` is the day of the first attempt, and `score` the share earned in the last."""

    met: date
    last: Moment
    due: date
    score: float
    state: Literal[1, 2, 3]
    step: int | None
    stability: Annotated[float, Meta(gt=0)]
    difficulty: float


def local_time() -> datetime:
    return datetime.now().astimezone()


def scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # A missed problem is due at once. The planner spaces it by the problems in between, not by minutes.
    at_once = (timedelta(0),)
    return Scheduler(learning_steps=at_once, relearning_steps=at_once, maximum_interval=365, enable_fuzzing=False)


def _midnight(moment: datetime) -> datetime:
    """The start of the student's own day. FSRS counts whole spans of 24 hours, so it is given no time of day."""
    return datetime.combine(moment.date(), time(), UTC)


def _card(memory: Memory | None) -> "Card":
    from fsrs import Card, State

    if memory is None:
        return Card(card_id=0)
    last = _midnight(memory.last)
    return Card(
        card_id=0,
        state=State(memory.state),
        step=memory.step,
        stability=memory.stability,
        difficulty=memory.difficulty,
        due=last,
        last_review=last,
    )


def reviewed(memory: Memory | None, rating: Rating, score: float, now: datetime) -> Memory:
    """The memory after an attempt. Days are the student's own, so what is due on Tuesday is due for all of it."""
    import fsrs

    # One wrong part among many is not forgetting. Counted so, it would keep a long problem on the shortest intervals.
    is_near_miss = rating == "again" and score >= _NEAR_MISS
    grade = fsrs.Rating.Hard if is_near_miss else fsrs.Rating[rating.title()]
    card, _ = scheduler().review_card(_card(memory), grade, _midnight(now))
    assert card.stability is not None and card.difficulty is not None
    return Memory(
        met=memory.met if memory else now.date(),
        last=now,
        due=now.date() if is_near_miss else card.due.date(),
        score=score,
        state=card.state.value,
        step=card.step,
        stability=card.stability,
        difficulty=card.difficulty,
    )


def mastery(memory: Memory | None, now: datetime) -> float:
    """The last score, faded by the chance of having forgotten since."""
    return memory.score * scheduler().get_card_retrievability(_card(memory), _midnight(now)) if memory else 0.0
