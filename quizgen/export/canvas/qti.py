"""One question as a QTI item, within Canvas's limits. templates/canvas/ has the XML."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from quizgen.errors import FormulaError
from quizgen.export.lms.questions import Question, letter_box
from quizgen.export.lms.spellings import spellings
from quizgen.export.lms.writer import LmsWriter
from quizgen.model.figure import Figure
from quizgen.model.problem import Part, Problem, show_points

WRITER = LmsWriter("%24IMS-CC-FILEBASE%24/quizgen", "png")
LONGEST_STEM = 16_384
LONGEST_FEEDBACK = 5_120
_HALF = "<p><em>Solution, {} of 2</em></p>"


class Blank(NamedTuple):
    """A box, with the number and the text of each right answer. Canvas has no place for a mistake."""

    name: str
    answers: list[tuple[int, str]]


class Item(NamedTuple):
    """A question, which is an essay if it has no `blanks`. `stem` and `comments` are HTML."""

    type: str
    points: str
    stem: str
    blanks: list[Blank]
    comments: dict[str, str]


def _name(part: Part, problem: Problem) -> str:
    """A box's name. Canvas turns the first [name] into the box, so a fingerprint keeps it apart from any text."""
    return f"{part.label}_{problem.variant[:6]}"


def blank(part: Part, problem: Problem) -> str:
    """The place for one answer. An item cannot mix boxes with menus, so a choice is answered by typing its letter."""
    box = f"[{_name(part, problem)}]"
    return letter_box(part, problem, WRITER, box) if part.kind == "choice" else box


def _comments(question: Question, figures: Sequence[Figure]) -> dict[str, str]:
    """The solution, by the name of the field that holds it.

    Canvas shows the comment for a right or a wrong answer, and then the general one. A solution too long for one
    field therefore starts in both of the former. An essay has only the general comment.
    """
    blocks = WRITER.separate_blocks(question.solution, figures)
    total = sum(map(len, blocks))
    if total > LONGEST_FEEDBACK and not question.is_essay:
        room = LONGEST_FEEDBACK - len(_HALF.format(1))
        for count, length in enumerate(accumulate(map(len, blocks)), 1):
            if total - room <= length <= room:
                start, end = _HALF.format(1) + "".join(blocks[:count]), _HALF.format(2) + "".join(blocks[count:])
                return {"general_fb": end, "correct_fb": start, "general_incorrect_fb": start}
    return {"general_fb": "".join(blocks)}


def _blanks(parts: Sequence[Part], problem: Problem) -> list[Blank]:
    blanks, first = [], 1001
    for part in parts:
        answers = list(enumerate(spellings(part), first))
        blanks.append(Blank(_name(part, problem), answers))
        first += len(answers)
    return blanks


def item(question: Question, problem: Problem) -> Item:
    if len(question.stem) > LONGEST_STEM:
        raise FormulaError(
            f"Canvas discards a question of more than {LONGEST_STEM:,} characters of HTML, and this one has "
            f"{len(question.stem):,}. Shorten its tables, or split it into two problems."
        )
    return Item(
        type="essay_question" if question.is_essay else "fill_in_multiple_blanks_question",
        points=show_points(question.worth),
        stem=question.stem,
        blanks=[] if question.is_essay else _blanks(question.parts, problem),
        comments=_comments(question, problem.figures),
    )
