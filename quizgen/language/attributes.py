"""What a problem file may read after a dot. Nothing else can be reached, so everything else is free to change."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from quizgen.errors import FormulaError, nearest
from quizgen.exact import Quantity

Class = TypeVar("Class", bound=type)


class Declaration(NamedTuple):
    """A class's section in docs/reference/attributes.md: its title, and the meaning of each name, in Markdown."""

    title: str
    meanings: dict[str, str]


DECLARATIONS: dict[type, Declaration] = {}


def readable(title: str, /, **meanings: str) -> Callable[[Class], Class]:
    """Let problem files read these attributes of a class and its subclasses, or call them if they are methods.

    For example, `@readable("A tree node", n="The number of cases")`. The manual's reference is made from this.
    """
    if not isinstance(title, str):
        raise TypeError('Give a title and the attributes, as in @readable("A tree node", n="The number of cases").')

    def declare(cls: Class) -> Class:
        DECLARATIONS[cls] = Declaration(title, meanings)
        return cls

    return declare


def readable_names(cls: type) -> list[str]:
    return [name for base in cls.__mro__ if base in DECLARATIONS for name in DECLARATIONS[base].meanings]


def attribute(owner: object, name: str) -> Any:
    """`owner.name` in a problem file: an item of a mapping, or a declared attribute."""
    if isinstance(owner, dict):
        if name in owner:
            return owner[name]
        names = [key for key in owner if isinstance(key, str)]
    else:
        for base in type(owner).__mro__:
            if base in DECLARATIONS and name in DECLARATIONS[base].meanings:
                return getattr(owner, name)
        names = readable_names(type(owner))
    raise FormulaError(f"There is no '.{name}' here.{nearest(name, names)}")


readable(
    "A metric or another named number",
    value="The plain number, with no worked step",
    name='What it is called in a sentence: "negative predictive value"',
)(Quantity)
