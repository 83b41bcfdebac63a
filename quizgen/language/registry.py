"""What a subject module needs to offer functions to problem files."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact import Quantity
from quizgen.model.figure import Figure
from quizgen.system.streams import Stream

F = TypeVar("F", bound=Callable[..., object])


class Scope:
    """One attempt at a variant.

    `options` come from the set. `memory` lets a draw function leave something for later ones.
    `earlier_claims` holds what earlier problems on the paper left in `claims`.
    """

    def __init__(self, options: Mapping[str, Any] | None = None, earlier_claims: Sequence[str] = ()) -> None:
        self.names: dict[str, object] = {}
        self.options = options or {}
        self.memory: dict[str, Any] = {}
        self.earlier_claims = earlier_claims
        self.claims: list[str] = []
        self.figures: list[Figure] = []
        self.drawing: Stream | None = None
        self.steps = 0

    @property
    def stream(self) -> Stream:
        if self.drawing is None:
            raise FormulaError("Random values can be drawn only under 'draw:'. Give this one a name there.")
        return self.drawing

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.STEPS:
            raise FormulaError(f"This takes too many steps: the limit is {limits.STEPS:,} for one variant.")


class Blank(NamedTuple):
    """A cell to fill in. `prompt` must make sense without the table."""

    prompt: str
    answer: Quantity


class Fillable(NamedTuple):
    """What `fill:` asks for: a table whose first row is its header."""

    prompt: str
    rows: Sequence[Sequence[str | Blank]]


class Function(NamedTuple):
    call: Callable[..., object]
    takes_scope: bool


FUNCTIONS: dict[str, Function] = {}


def function(call: F) -> F:
    """Offer `call` to problem files, as `name(x)` and as `x | name`, less any trailing underscore.

    A first parameter named `scope` receives the `Scope`. Numbers arrive plain or as `Formula`, so pass them
    through `number` or `count` for a plain value, or calculate with them to keep their worked step.
    """
    name = call.__name__.rstrip("_")
    if name in FUNCTIONS:
        raise ValueError(f"function {name} is declared twice")
    FUNCTIONS[name] = Function(call, call.__code__.co_varnames[:1] == ("scope",))
    return call


def items(*arguments: object) -> list[Any]:
    """Let `f(a, b, c)` and `f([a, b, c])` mean the same."""
    if len(arguments) == 1 and isinstance(arguments[0], list | tuple | dict):
        return list(arguments[0])
    return list(arguments)
