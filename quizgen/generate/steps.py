"""The worked step and the hints of a number part."""

from quizgen.exact import Quantity, Undefined, worked
from quizgen.exact.typeset import equation, groundwork, stages
from quizgen.markup import capitalised, paragraphs


def why_undefined(quantity: Quantity, subject: str = "It") -> str:
    assert isinstance(quantity.value, Undefined)
    growth = " As the denominator nears 0, it grows without bound." * quantity.value.unbounded
    return f"{subject} is undefined, because {quantity.value.reason}.{growth}"


def step(quantity: Quantity, places: int | None, prompt: str, explanation: str, shown: set[int]) -> str:
    """Why this formula, any values that it needs, then formula, numbers and result. Adds to `shown`."""
    lead = " ".join(filter(None, (explanation, quantity.lead())))
    if not lead and "\n\n" not in prompt:
        lead = prompt if prompt.endswith((".", "?", ":")) else f"{prompt}:"
    needed = [f"$${worked(each)}$$" for each in groundwork(quantity, shown)]
    shown.update(map(id, quantity.aliases()))
    ending = why_undefined(quantity) if isinstance(quantity.value, Undefined) else ""
    return paragraphs(capitalised(lead), *needed, f"$${worked(quantity, places)}$$", ending)


def hints(quantity: Quantity, first: str) -> tuple[str, ...]:
    """The idea, the formula, then the numbers: each gives away a little more."""
    sides = stages(quantity)
    found = [idea] if (idea := first or quantity.hint) else []
    for end in range(2, len(sides) + 1):
        if (formula := f"$${equation(sides[:end])}$$") not in found:
            found.append(formula)
    return tuple(found)
