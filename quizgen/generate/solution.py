"""Assemble a worked solution: method, counts, each part, check, interpretation and the common mistake."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from quizgen.exact import Quantity, Scenario
from quizgen.exact.mistakes import TRUNCATED, UNDEFINED_FOR_ZERO, ZERO_FOR_UNDEFINED
from quizgen.exact.numbers import grouped, parsed
from quizgen.generate.parts.steps import Step
from quizgen.marking.ranges import why_impossible
from quizgen.model.problem import UNDEFINED, Grid, Part
from quizgen.text import markup

_ABOUT_UNDEFINED = (ZERO_FOR_UNDEFINED.id, UNDEFINED_FOR_ZERO.id)
_BLOCK_OPENINGS = ("$$", "|", "- ", "![", "```", "1. ")


def _section(heading: str, *blocks: str) -> str:
    """The blocks under a heading, which runs into a first paragraph as a textbook's does."""
    text = markup.paragraphs(*blocks)
    if not text:
        return ""
    return f"**{heading}**" + ("\n\n" if text.startswith(_BLOCK_OPENINGS) else " ") + text


def _scenarios_of(quantities: Iterable[Quantity]) -> list[Scenario]:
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


def _grid_step(grid: Grid, parts: Sequence[Part], derived: Container[str]) -> str:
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


def _without_repeat(part: Part, step: Step) -> str:
    """The working of a part that the scenario has explained. A count is pointed to, and not worked out again."""
    is_brief = step.lead and "\n\n" not in step.lead and len(step.equations) == 1
    if not step.quantity.is_listed_count or part.places or not is_brief:
        return part.working
    return f"{step.lead} From the counts above, there {'is' if part.answer == '1' else 'are'} {grouped(part.answer)}."


def _part_sections(parts: Sequence[Part], grids: Sequence[Grid], derived: Mapping[str, Step]) -> Iterator[str]:
    starts = {next(iter(grid.boxes)): grid for grid in grids}
    in_grids = {label for grid in grids for label in grid.boxes}
    for part in parts:
        if part.label in starts:
            yield _grid_step(starts[part.label], parts, derived)
        elif part.label not in in_grids:
            working = _without_repeat(part, derived[part.label]) if part.label in derived else part.working
            yield _section(f"({part.label})", working)


def without_steps(solution: str, parts: Iterable[Part]) -> str:
    """A solution less the steps of these parts, where each has one to itself."""
    for part in parts:
        if step := _section(f"({part.label})", part.working):
            solution = f"\n\n{solution}\n\n".replace(f"\n\n{step}\n\n", "\n\n", 1).strip("\n")
    return solution


def _common_mistake(parts: Sequence[Part], focus: str) -> str:
    candidates = [(part, wrong) for part in parts for wrong in part.mistakes if wrong.id != TRUNCATED.id]
    if not candidates:
        return ""
    telling = [(part, wrong) for part, wrong in candidates if wrong.id == focus or wrong.id in _ABOUT_UNDEFINED]
    part, wrong = min(telling, key=lambda pair: pair[1].id != focus, default=candidates[0])
    if part.kind == "choice":
        return f"Choosing {wrong.answer} in ({part.label}). {wrong.say}"
    if part.kind == "text":
        return f"Answering *{markup.escape(wrong.answer)}* in ({part.label}). {wrong.say}"
    if wrong.answer == UNDEFINED:
        return f"Answering {UNDEFINED} in ({part.label}). {wrong.say}"
    answer = grouped(wrong.answer).replace("-", "−")
    return f"Answering {answer} in ({part.label}). {wrong.say} {why_impossible(part, parsed(wrong.answer))}".rstrip()


class Solution(NamedTuple):
    """`takeaway` is the interpretation's first sentence, unless that opens with a table, a figure or the like."""

    markdown: str
    takeaway: str


def write_solution(
    parts: Sequence[Part],
    grids: Sequence[Grid],
    steps: Mapping[str, Step],
    prose: Mapping[str, str],
    focus: str = "",
) -> Solution:
    """Write the solution. `steps` are the number parts', by label. `prose` is the author's, by section."""
    scenarios = _scenarios_of(step.quantity for step in steps.values())
    first = scenarios[0] if scenarios else Scenario()
    explained = {id(each) for scenario in scenarios for each in scenario.derived()}
    derived = {label: step for label, step in steps.items() if id(step.quantity) in explained}
    working = markup.paragraphs(*(scenario.working() for scenario in scenarios))
    opening = prose.get("counts") or (first.opening() if working.startswith(_BLOCK_OPENINGS) else "")
    check = prose.get("check") or next(filter(None, (scenario.check() for scenario in scenarios)), "")
    interpretation = (prose.get("interpretation") or first.interpretation()).strip()
    takeaway = markup.sentences(interpretation.partition("\n\n")[0])[0]
    markdown = markup.paragraphs(
        _section("Method.", prose.get("method") or first.method()),
        _section(first.heading, opening, working),
        *_part_sections(parts, grids, derived),
        _section("Check.", check),
        _section("Interpretation.", interpretation),
        _section("Common mistake.", prose.get("mistake") or _common_mistake(parts, focus)),
    )
    return Solution(markdown, "" if takeaway.startswith(_BLOCK_OPENINGS) else takeaway)
