"""How well one problem is remembered, and when it is due, by the FSRS model."""

from datetime import UTC, date, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

if TYPE_CHECKING:
    from fsrs import Card, Scheduler

Rating: TypeAlias = Literal["again", "hard", "good"]
Moment: TypeAlias = Annotated[datetime, Meta(tz=True)]


class Memory(Struct, frozen=True):
    """`met` is the day of the first attempt, and `score` the share of the points earned in the last one."""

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


@cache
def scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # A missed problem is due at once. The planner spaces it by the problems in between, not by minutes.
    at_once = (timedelta(0),)
    return Scheduler(learning_steps=at_once, relearning_steps=at_once, maximum_interval=365, enable_fuzzing=False)


def _card(memory: Memory | None) -> "Card":
    from fsrs import Card, State

    if memory is None:
        return Card(card_id=0)
    last = memory.last.astimezone(UTC)
    return Card(0, State(memory.state), memory.step, memory.stability, memory.difficulty, last, last)


def reviewed(memory: Memory | None, rating: Rating, score: float, now: datetime) -> Memory:
    """Days are the student's own, so a problem that is due on Tuesday is due for the whole of it."""
    import fsrs

    card, _ = scheduler().review_card(_card(memory), fsrs.Rating[rating.title()], now.astimezone(UTC))
    assert card.stability is not None and card.difficulty is not None
    met, due = memory.met if memory else now.date(), card.due.astimezone(now.tzinfo).date()
    return Memory(met, now, due, score, card.state.value, card.step, card.stability, card.difficulty)


def mastery(memory: Memory | None, now: datetime) -> float:
    """The last score, faded by the chance of having forgotten since."""
    return memory.score * scheduler().get_card_retrievability(_card(memory), now.astimezone(UTC)) if memory else 0.0
