"""The page model: a paper as every layout shows it, with its numbering, order and wording worked out once.

`prompt`, `header` and `instructions` are Markdown, as is the text of a problem and of a choice. Other text is plain.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from quizgen.exact import Number
from quizgen.model.figure import Figure
from quizgen.model.problem import Choice, Grid, Part, Problem, show_points
from quizgen.model.record import Paper, Settings, Student
from quizgen.text.labels import LABELS, Labels, with_number
from quizgen.text.markup import escape, paragraphs


class Box(Struct, frozen=True, kw_only=True):
    """The place for one answer. `name` is unique on the paper, as in 1a.

    `answer` is the key in a table of answers, and `brief_answer` in the narrow columns of a marking grid.
    `across` is how many of its choices fit side by side. A text part's box is of the `kind` number, as it looks alike.
    """

    part: Part
    name: str
    label: str
    kind: str
    prompt: str
    points: str
    instruction: str
    choices: tuple[Choice, ...]
    across: int
    lines: int
    answer: str
    brief_answer: str

    @property
    def is_sketch(self) -> bool:
        """Whether it is answered on the question itself, as on a grid, and so has no place on an answer sheet."""
        return self.kind == "written" and not self.lines


class BoxTable(Struct, frozen=True, kw_only=True):
    """A table to fill in. A cell that was turned into a choice is not among its `boxes`, but follows the table.

    `instruction` covers all its boxes, and `note` adds their points.
    """

    kind: ClassVar[str] = "table"
    is_sketch: ClassVar[bool] = False
    grid: Grid
    prompt: str
    boxes: tuple[Box, ...]
    instruction: str
    note: str


class Question(Struct, frozen=True, kw_only=True):
    """A problem in its place. `blocks` follow its text, in order; `boxes` has one for each part.

    `titled_heading` adds the title, which gives answers away.
    """

    problem: Problem
    number: int
    heading: str
    titled_heading: str
    points: str
    figures: tuple[Figure, ...]
    blocks: tuple[Box | BoxTable, ...]
    boxes: tuple[Box, ...]


class Page(Struct, frozen=True, kw_only=True):
    """One paper, however many sides it fills. `student` has an empty name and id if it is for anyone.

    It is `called` by its version and its code, each with its label.
    """

    code: str
    called: tuple[tuple[str, str], ...]
    student: Student
    is_named: bool
    points: str
    type_size: float | None
    header: str
    blanks: tuple[str, ...]
    instructions: str
    questions: tuple[Question, ...]

    @property
    def short_name(self) -> str:
        return " ".join(value for _, value in self.called)


def points_text(worth: Number, labels: Labels = LABELS, parts: Iterable[Part] = ()) -> str:
    """With the decimal mark of these `parts`."""
    number = show_points(worth)
    if "." in number and any(part.decimal_comma for part in parts):
        number = number.replace(",", "").replace(".", ",")
    return with_number(number, labels.point, labels.points)


def _choices_across(choices: tuple[Choice, ...]) -> int:
    longest = max((len(choice.text) for choice in choices), default=0)
    if longest <= 11:
        return min(len(choices), 5)
    return 2 if longest <= 36 else 1


def _answer(part: Part, labels: Labels) -> str:
    if part.kind == "written":
        return labels.written
    if part.kind == "choice" and (part.exact or part.value or part.reason):
        return f"{part.answer}: {next(choice.text for choice in part.choices if choice.letter == part.answer)}"
    return part.printed(part.answer)


def box_of(part: Part, number: int = 1, labels: Labels = LABELS) -> Box:
    """The box for a part of question `number`."""
    return Box(
        part=part,
        name=f"{number}{part.label}",
        label=part.label,
        kind="number" if part.kind == "text" else part.kind,
        prompt=part.prompt,
        points=points_text(part.worth, labels, [part]),
        instruction=part.instruction_in(labels),
        choices=part.choices,
        across=_choices_across(part.choices),
        lines=part.lines,
        answer=_answer(part, labels),
        brief_answer=labels.by_hand if part.kind == "written" else part.printed(part.answer),
    )


def _table(grid: Grid, boxes: Iterable[Box], labels: Labels) -> BoxTable:
    inside = tuple(box for box in boxes if box.label in grid.boxes and box.kind == "number")
    instruction = "; ".join(dict.fromkeys(box.instruction for box in inside))
    points = points_text(sum(box.part.worth for box in inside), labels, (box.part for box in inside))
    note = f"{points}; {instruction}" if inside else labels.for_working
    return BoxTable(grid=grid, prompt=grid.prompt, boxes=inside, instruction=instruction, note=note)


def _blocks(grids: Iterable[Grid], boxes: tuple[Box, ...], labels: Labels) -> Iterator[Box | BoxTable]:
    """A table comes where its first part would, and stands in for the number parts inside it."""
    grid_of = {label: grid for grid in grids for label in grid.boxes}
    for box in boxes:
        grid = grid_of.get(box.label)
        if grid and box.label == next(iter(grid.boxes)):
            yield _table(grid, boxes, labels)
        if not grid or box.kind != "number":
            yield box


def question_of(problem: Problem, number: int = 1, labels: Labels = LABELS) -> Question:
    """A problem as question `number` of a paper."""
    boxes = tuple(box_of(part, number, labels) for part in problem.parts)
    heading = f"{labels.question} {number}"
    return Question(
        problem=problem,
        number=number,
        heading=heading,
        titled_heading=f"{heading}. {problem.title}",
        points=points_text(problem.worth, labels, problem.parts),
        figures=problem.figures,
        blocks=tuple(_blocks(problem.grids, boxes, labels)),
        boxes=boxes,
    )


def _page(paper: Paper, settings: Settings) -> Page:
    labels, student = settings.labels, paper.student or Student("", "")
    called = ((labels.version, paper.version), (labels.paper, paper.code))
    filled_in = labels.section.casefold() if student.section else None
    return Page(
        code=paper.code or paper.version,
        called=tuple((label, value) for label, value in called if value),
        student=student,
        is_named=paper.student is not None,
        points=points_text(paper.worth, labels, paper.problems[0].parts),
        type_size=paper.type_size,
        header=settings.header_for(paper),
        blanks=tuple(name for name in settings.blanks if name.casefold() != filled_in),
        instructions=paragraphs(
            settings.instructions, escape(labels.use_answer_sheet) if settings.answer_sheet else ""
        ),
        questions=tuple(question_of(problem, number, labels) for number, problem in enumerate(paper.problems, 1)),
    )


def pages_of(papers: Iterable[Paper], settings: Settings) -> list[Page]:
    """A page for each paper."""
    return [_page(paper, settings) for paper in papers]


def key_pages_of(papers: Sequence[Paper], settings: Settings) -> list[Page]:
    """A page for each paper, but only one for all the copies of a version."""
    copies = Counter(paper.version for paper in papers if paper.version)
    shared = {each.version: replace(each, code="", student=None) for each in papers if copies[each.version] > 1}
    own = [paper for paper in papers if paper.version not in shared]
    return pages_of(sorted([*shared.values(), *own], key=lambda paper: (len(paper.version), paper.version)), settings)
