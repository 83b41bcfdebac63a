"""A mistake is declared once; each variant then works out the wrong number that it gives."""

from msgspec import Struct

from quizgen.exact.formula import Numeric, value_of
from quizgen.exact.numbers import Number, Value


class Mistake(Struct, frozen=True):
    id: str
    name: str

    def gives(self, value: Numeric, say: str, credit: Number = 0) -> "WrongValue":
        """What this mistake comes to on one variant, and what to `say` to whoever answers that."""
        return WrongValue(self, value_of(value), say, credit)

    def may_give(self, value: Numeric, say: str) -> "WrongValue":
        """A slip that is named only if none before it, and none made with `gives`, has the same answer."""
        return WrongValue(self, value_of(value), say, is_fallback=True)


class WrongValue(Struct, frozen=True):
    """A mistake made on one variant. `say` explains it to whoever answered `value`, who earns `credit`."""

    mistake: Mistake
    value: Value
    say: str
    credit: Number = 0
    is_fallback: bool = False


MISTAKES: dict[str, Mistake] = {}


def declare_mistake(id: str, name: str) -> Mistake:
    """`name` is a phrase that can head a row in a report, such as "Dividing by all cases"."""
    if id in MISTAKES:
        raise ValueError(f"mistake {id} is declared twice")
    MISTAKES[id] = Mistake(id, name)
    return MISTAKES[id]


ZERO_FOR_UNDEFINED = declare_mistake("zero-for-undefined", "Reporting an undefined value as 0")
ONE_FOR_UNDEFINED = declare_mistake("one-for-undefined", "Reporting an undefined value as 1")
UNDEFINED_FOR_ZERO = declare_mistake("undefined-for-zero", "Calling a measured 0 undefined")
TRUNCATED = declare_mistake("truncated", "Cutting digits off instead of rounding")
PERCENT_SIGN = declare_mistake("percent-sign", "Leaving the % off a percentage")
TOO_FEW_PLACES = declare_mistake("too-few-places", "Giving too few decimal places")
