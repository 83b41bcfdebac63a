"""Turn quantities into a problem with its worked solution."""

from collections.abc import Iterable, Mapping, Sequence

from quizgen import limits
from quizgen.errors import QuizgenError
from quizgen.exact import Quantity
from quizgen.generate.parts.numbers import NumberParts
from quizgen.generate.solution import write_solution
from quizgen.model.figure import Figure
from quizgen.model.problem import Problem, part_label
from quizgen.text.markup import capitalised, paragraphs


def note(text: str) -> str:
    return f"**Note.** {text}"


def solved(
    title: str,
    question: str,
    quantities: Iterable[Quantity],
    places: int,
    prose: Mapping[str, str] = {},
    figures: Sequence[tuple[str, Figure]] = (),
) -> Problem:
    """A problem that asks for each quantity in turn. `figures`, each with its caption, end the solution."""
    if not 0 <= places <= limits.PLACES:
        raise QuizgenError(f"The number of places must be from 0 to {limits.PLACES}.")
    maker = NumberParts()
    parts = [
        maker.make(each, part_label(index), capitalised(each.name), places=None if type(each.value) is int else places)
        for index, each in enumerate(quantities)
    ]
    solution = paragraphs(
        write_solution(parts, (), maker.steps, prose).markdown,
        *(f"## {caption}\n\n![{caption}](figure:{index})" for index, (caption, _) in enumerate(figures)),
    )
    return Problem(
        id="solve",
        topic="solve",
        title=title,
        difficulty=1,
        question=question,
        solution=solution,
        parts=tuple(parts),
        variant="",
        drawn={},
        figures=tuple(figure for _, figure in figures),
    )
