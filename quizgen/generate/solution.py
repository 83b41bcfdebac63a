"""Assemble a worked solution: method, counts, each part, check, interpretation and the common mistake."""

from collections.abc import Iterable, Mapping, Sequence

from quizgen.exact import Quantity, Scenario
from quizgen.exact.mistakes import TRUNCATED, UNDEFINED_FOR_ZERO, ZERO_FOR_UNDEFINED
from quizgen.exact.numbers import grouped, parsed
from quizgen.marking.ranges import why_impossible
from quizgen.model.problem import UNDEFINED, Grid, Part
from quizgen.text import markup

_ABOUT_UNDEFINED = (ZERO_FOR_UNDEFINED.id, UNDEFINED_FOR_ZERO.id)
_BLOCK_OPENINGS = ("$$", "|", "- ", "![", "```", "1. ")


def _section(heading: str, *blocks: str) -> str:
    """A heading runs into its first paragraph, as a textbook's does."""
    text = markup.paragraphs(*blocks)
    if not text:
        return ""
    return f"**{heading}**" + ("\n\n" if text.startswith(_BLOCK_OPENINGS) else " ") + text


def scenarios_of(quantities: Iterable[Quantity]) -> list[Scenario]:
    """What the answers are taken from, in order of first use."""
    found: dict[int, Scenario] = {}
    seen: set[int] = set()

    def visit(quantity: Quantity) -> None:
        if id(quantity) in seen:
            return
        seen.add(id(quantity))
        if quantity.source is not None:
            found.setdefault(id(quantity.source), quantity.source)
        else:
            for needed in quantity.inputs():
                visit(needed)

    for quantity in quantities:
        visit(quantity)
    return list(found.values())


def _grid_step(grid: Grid, parts: Sequence[Part], derived: set[str]) -> str:
    cells = [part for part in parts if part.label in grid.boxes]
    heading = f"({cells[0].label})–({cells[-1].label})" if len(cells) > 1 else f"({cells[0].label})"
    if all(part.label in derived for part in cells):
        answers = ", ".join(f"({part.label}) {part.answer}" for part in cells)
        return _section(heading, f"{grid.explanation} From the table above: {answers}.".strip())
    rows = [list(row) for row in grid.rows]
    for part in cells:
        row, column = grid.boxes[part.label]
        rows[row][column] = f"({part.label}) **{part.answer}**"
    steps = (_section(f"({part.label})", part.working) for part in cells if part.label not in derived)
    return _section(heading, grid.explanation, markup.table(rows, "lc"), *steps)


def _pointer(part: Part) -> str:
    """A count that has been worked out above is not worked out again."""
    lead, _, step = part.working.partition("\n\n")
    if "\n" in step or not step.startswith("$$"):
        return part.working
    return f"{lead} From the counts above, there {'is' if part.answer == '1' else 'are'} {grouped(part.answer)}."


def _steps(parts: Sequence[Part], grids: Sequence[Grid], derived: set[str]) -> list[str]:
    starts = {next(iter(grid.boxes)): grid for grid in grids}
    in_grids = {label for grid in grids for label in grid.boxes}
    return [
        _grid_step(starts[part.label], parts, derived)
        if part.label in starts
        else _section(
            f"({part.label})",
            _pointer(part) if part.label in derived and part.counts and not part.places else part.working,
        )
        for part in parts
        if part.label in starts or part.label not in in_grids
    ]


def _common_mistake(parts: Sequence[Part], focus: str) -> str:
    candidates = [(part, wrong) for part in parts for wrong in part.mistakes if wrong.id != TRUNCATED.id]
    if not candidates:
        return ""
    part, wrong = min(candidates, key=lambda pair: (pair[1].id != focus, pair[1].id not in _ABOUT_UNDEFINED))
    if part.kind == "choice":
        return f"Choosing {wrong.answer} in ({part.label}). {wrong.say}"
    if wrong.answer == UNDEFINED:
        return f"Answering {UNDEFINED} in ({part.label}). {wrong.say}"
    answer = grouped(wrong.answer).replace("-", "−")
    return f"Answering {answer} in ({part.label}). {wrong.say} {why_impossible(part, parsed(wrong.answer))}".rstrip()


def write_solution(
    parts: Sequence[Part],
    grids: Sequence[Grid],
    quantities: Sequence[Quantity],
    prose: Mapping[str, str],
    focus: str = "",
) -> str:
    """`quantities` are those of the number parts. `prose` is the author's, by section."""
    scenarios = scenarios_of(quantities)
    first = scenarios[0] if scenarios else Scenario()
    explained = {id(each) for scenario in scenarios for each in scenario.derived()}
    numbers = (part for part in parts if part.kind == "number")
    derived = {part.label for part, quantity in zip(numbers, quantities, strict=True) if id(quantity) in explained}
    working = markup.paragraphs(*(scenario.working() for scenario in scenarios))
    opening = prose.get("counts") or (first.opening() if working.startswith(_BLOCK_OPENINGS) else "")
    check = prose.get("check") or next(filter(None, (scenario.check() for scenario in scenarios)), "")
    return markup.paragraphs(
        _section("Method.", prose.get("method") or first.method()),
        _section(first.heading, opening, working),
        *_steps(parts, grids, derived),
        _section("Check.", check),
        _section("Interpretation.", prose.get("interpretation") or first.interpretation()),
        _section("Common mistake.", prose.get("mistake") or _common_mistake(parts, focus)),
    )
