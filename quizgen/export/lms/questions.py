"""A variant as Moodle and Canvas can ask it: one question of blanks, and an essay for any written parts.

Neither system can hold both in one question, nor draw two questions from the same variant. So the essay
repeats the problem, and stands on its own.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from quizgen.exact import Number
from quizgen.export.lms.writer import LmsWriter
from quizgen.model.problem import Part, Problem
from quizgen.model.record import Settings
from quizgen.render.page import BoxTable, question_of
from quizgen.text.labels import LABELS
from quizgen.text.markup import paragraphs

NO_FOLLOW_THROUGH = "{} marks each blank on its own, with no credit for following through from an earlier slip"


class Question(NamedTuple):
    """The `parts` that one question asks. `stem` is HTML and `solution` is Markdown."""

    parts: Sequence[Part]
    stem: str
    solution: str

    @property
    def worth(self) -> Number:
        return sum(part.worth for part in self.parts)

    @property
    def is_essay(self) -> bool:
        return self.parts[0].kind == "written"


def marked_parts(problem: Problem) -> list[Part]:
    return [part for part in problem.parts if part.kind != "written"]


def formula_sheet(settings: Settings) -> str:
    """A set's formulas under their heading, as Markdown, if it has any."""
    return paragraphs(f"**{LABELS.formula_sheet}**", settings.formulas) if settings.formulas else ""


def follows_through(variants: Iterable[Problem]) -> bool:
    parts = (part for problem in variants for part in problem.parts)
    return any(part.follows or any(choice.follows for choice in part.choices) for part in parts)


def options(part: Part, problem: Problem, writer: LmsWriter) -> list[str]:
    return [f"{writer.strong(f'{each.letter}.')} {writer.inline(each.text, problem.figures)}" for each in part.choices]


def listed(options: Iterable[str]) -> str:
    return f'<ul style="list-style:none">{"".join(f"<li>{option}</li>" for option in options)}</ul>'


def letter_box(part: Part, problem: Problem, writer: LmsWriter, box: str) -> str:
    """A choice's options, above the `box` in which its letters are typed."""
    how = "Letters, in alphabetical order, with commas" if part.several else "Letter"
    return f"{listed(options(part, problem, writer))}{how}: {box}"


def _line(content: str) -> str:
    return f'<div style="margin:1em 0">{content}</div>'


def _label(label: str) -> str:
    return LmsWriter.text(f"({label})")


def _instruction(text: str) -> str:
    return f" <em>({LmsWriter.text(text)})</em>" if text else ""


def _asked(part: Part, problem: Problem, writer: LmsWriter, rest: str = "") -> str:
    return _line(f"<strong>{_label(part.label)}</strong> {writer.inline(part.prompt, problem.figures)}{rest}")


def _opening(problem: Problem, writer: LmsWriter) -> str:
    return writer.block(paragraphs(problem.section, problem.question), problem.figures)


def _with_blanks(problem: Problem, writer: LmsWriter, blank: Callable[[Part], str]) -> Iterator[str]:
    yield _opening(problem, writer)
    for block in question_of(problem).blocks:
        if isinstance(block, BoxTable):
            prompt = writer.inline(block.prompt, problem.figures)
            yield _line(prompt + _instruction(block.instruction))
            cells = {label: _label(label) for label in block.grid.boxes}
            for box in block.boxes:
                cells[box.label] += f" {blank(box.part)}"
            yield writer.filled(block.grid, cells)
        elif block.kind != "written":
            yield _asked(block.part, problem, writer, f"{_instruction(block.instruction)} {blank(block.part)}")


def blanks(problem: Problem, writer: LmsWriter, blank: Callable[[Part], str], how_to_type: str) -> Question | None:
    """The question of the parts that can be marked by machine, if any. `blank` writes the place for one answer."""
    if not (parts := marked_parts(problem)):
        return None
    solution = problem.solution
    for part in problem.parts:
        if part.kind == "written" and part.working:
            solution = solution.replace(part.working, "This part is asked as an essay question.")
    stem = "".join(_with_blanks(problem, writer, blank))
    if any(part.kind == "number" for part in parts):
        stem += _line(f"<em>{how_to_type}</em>")
    return Question(parts, stem, solution)


def essay(problem: Problem, writer: LmsWriter) -> Question | None:
    """The question of the written parts, if any. They may refer to earlier parts, so those are shown too."""
    if not (written := [part for part in problem.parts if part.kind == "written"]):
        return None
    shown = problem.parts[: problem.parts.index(written[-1]) + 1]
    stem = [_opening(problem, writer)]
    if len(shown) > len(written):
        labels = ", ".join(_label(part.label) for part in written)
        stem.append(_line(f"<strong>Answer only {labels} here.</strong> The other parts are for your own working."))
    for part in shown:
        stem.append(_asked(part, problem, writer, listed(options(part, problem, writer)) if part.choices else ""))
    workings = [f"**({part.label})** {part.working}" for part in written]
    return Question(written, "".join(stem), paragraphs(*workings))
