"""What the history keeps of one go at one problem."""

from datetime import date
from typing import Literal, TypeAlias

from msgspec import Struct

from quizgen.drill.schedule.memory import Memory, Moment, Rating

Mode: TypeAlias = Literal["practice", "exam"]
Status: TypeAlias = Literal["right", "follow-through", "wrong", "skipped", "written", "self-marked"]


class Answer(Struct, frozen=True, gc=False):
    """The first try at one part. Several `mistakes` mean that it fits each, which proves none of them."""

    part: str
    typed: str
    key: str
    status: Status
    points: float
    possible: float
    hints: int
    second_try: str | None
    mistakes: tuple[str, ...]


class Attempt(Struct, frozen=True, gc=False):
    """One go at one problem.

    `rating` is None for a problem left unfinished with nothing missed, which changes no schedule.
    `score` is the share earned of all the points that were marked. `made` holds the mistakes that an answer
    proves, and `avoided` those that the problem invited in vain. `memory` is the state that the attempt led to.
    """

    at: Moment
    problem: str
    variant: str
    mode: Mode
    rating: Rating | None
    score: float
    made: tuple[str, ...]
    avoided: tuple[str, ...]
    memory: Memory | None = None
    answers: tuple[Answer, ...] = ()


class Mock(Struct, frozen=True):
    """A mock exam that was handed in: its points on the parts that quizgen marks. `title` is its track's or set's."""

    at: Moment
    title: str
    problems: int
    points: float
    possible: float


class Result(Struct, frozen=True, gc=False):
    """An attempt as a mock would have scored it: the points earned without help, on the parts that quizgen marks."""

    problem: str
    day: date
    points: float
    possible: float


class Source(Struct, frozen=True):
    """A problem as it was last seen. `path` is None for a built-in one."""

    id: str
    topic: str
    title: str
    path: str | None
