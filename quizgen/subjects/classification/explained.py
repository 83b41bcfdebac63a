"""A quantity written in one place: its formula, the sentence that introduces it, and its wrong formulas."""

from collections.abc import Callable

from quizgen.exact import Mistake, Number, Numeric, Quantity, Scenario

Bounds = tuple[Number | None, Number | None]
# A wrong formula that is costly can be given as a function, which is called only if the quantity is asked for.
Wrong = tuple[Mistake, Numeric | Callable[[], Numeric], str]
SHARE: Bounds = (0, 1)
AMOUNT: Bounds = (0, None)
SIGNED: Bounds = (None, None)


def explained(
    name: str,
    symbol: str,
    definition: Numeric,
    why: str,
    *wrong: Wrong,
    source: Scenario,
    bounds: Bounds = SHARE,
    unit: str = "",
) -> Quantity:
    """A quantity from its formula, the sentence that introduces it, and its wrong formulas.

    `why` is both the first hint and the opening of the worked step, so it must not state the answer.
    """
    return Quantity(
        name,
        definition,
        symbol,
        hint=why,
        lead=lambda: why,
        mistakes=lambda: [mistake.gives(value() if callable(value) else value, say) for mistake, value, say in wrong],
        bounds=bounds,
        source=source,
        unit=unit,
    )


def subscripted(symbol: str, label: str) -> str:
    """TeX for a symbol with a word below it. Characters that TeX would act on are left out."""
    word = "".join(character for character in label if character.isalnum() or character in " -.,")
    return rf"{symbol}_{{\text{{{word}}}}}" if word else symbol
