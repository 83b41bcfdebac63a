"""The worked step and the hints of a number part."""

from collections.abc import Sequence
from typing import NamedTuple

from quizgen.exact import Quantity, Undefined, worked
from quizgen.exact.numbers import grouped, parsed
from quizgen.exact.typeset import equation, groundwork, stages
from quizgen.generate.parts.vector_tables import vector_tables
from quizgen.model.problem import PERCENT, Part, show_number
from quizgen.text.markup import capitalised, paragraphs


class Step(NamedTuple):
    """How a quantity is worked out. `lead` says why this formula, and the last of the TeX `equations` gives the key."""

    quantity: Quantity
    lead: str
    equations: list[str]
    ending: str
    # The tables of vectors that go before each equation.
    tables: list[list[str]]

    @property
    def markdown(self) -> str:
        blocks = [paragraphs(*tables, f"$${tex}$$") for tables, tex in zip(self.tables, self.equations, strict=True)]
        return paragraphs(self.lead, *blocks, self.ending)


def why_undefined(quantity: Quantity, subject: str = "It") -> str:
    assert isinstance(quantity.value, Undefined)
    growth = " As the denominator nears 0, it grows without bound." if quantity.value.unbounded else ""
    return f"{subject} is undefined, because {quantity.value.reason}.{growth}"


def _result(quantity: Quantity, part: Part) -> str:
    """The worked step, ending on the key as it is printed."""
    value = quantity.value
    if isinstance(value, Undefined) or part.answer == show_number(value, part.places):
        return worked(quantity, part.places)
    relation = "=" if parsed(part.answer) == value else r"\approx"
    digits, _, power = part.answer.removesuffix("%").partition("e")
    key = rf"{digits} \times 10^{{{power}}}" if power else grouped(digits)
    sign = r"\%" if part.unit == PERCENT else ""
    return f"{worked(quantity)} {relation} {key}{sign}"


def step(quantity: Quantity, part: Part, lead: str, shown: set[int]) -> Step:
    """Work a part out, with the values that it needs and that are not yet in `shown`. Adds them to it."""
    prompt = part.prompt
    if not lead and "\n\n" not in prompt:
        lead = prompt if prompt.endswith((".", "?", ":")) else f"{prompt}:"
    needed = list(groundwork(quantity, shown))
    equations = [*map(worked, needed), _result(quantity, part)]
    tables = [vector_tables(each, shown) for each in (*needed, quantity)]
    shown.update(map(id, quantity.aliases()))
    ending = why_undefined(quantity) if isinstance(quantity.value, Undefined) else ""
    return Step(quantity, capitalised(lead), equations, ending, tables)


def hints(quantity: Quantity, first: Sequence[str]) -> tuple[str, ...]:
    """The idea, the formula, then the numbers: each gives away a little more."""
    sides = stages(quantity)
    found = list(filter(None, first or [quantity.hint]))
    for end in range(2, len(sides) + 1):
        if (formula := f"$${equation(sides[:end])}$$") not in found:
            found.append(formula)
    return tuple(found)
