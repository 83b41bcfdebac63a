"""A statistic written in one place: its formula, its idea, and its wrong formulas."""

from collections.abc import Callable, Iterable

from quizgen.exact import Mistake, Number, Numeric, Quantity


def explained(
    name: str,
    symbol: str,
    definition: Numeric,
    idea: str,
    wrong: Callable[[], Iterable[tuple[Mistake, Numeric, str]]] = tuple,
    *,
    detail: str = "",
    bounds: tuple[Number | None, Number | None] = (None, None),
    unit: str = "",
) -> Quantity:
    """`idea` is the first hint, and with `detail` it opens the worked step. `wrong` is called only for an answer."""
    return Quantity(
        name,
        definition,
        symbol,
        hint=idea,
        lead=lambda: idea + detail,
        mistakes=lambda: [mistake.gives(value, say) for mistake, value, say in wrong()],
        bounds=bounds,
        unit=unit,
    )


def tex_words(name: str) -> str:
    """A name as TeX text, less the characters that TeX would act on."""
    kept = "".join(character if character.isalnum() or character in "():.-" else " " for character in name)
    return rf"\text{{{kept}}}"
