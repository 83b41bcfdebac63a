"""Check what a marker enters, and work out what the page offers for one key press."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.course.collect.collection import Cell, Collection, ReturnedPaper
from quizgen.course.collect.doubt import with_commas
from quizgen.course.responses.responses_file import is_no_answer
from quizgen.course.review.tasks import Question, question_of
from quizgen.errors import QuizgenError
from quizgen.exact import Number, Undefined
from quizgen.marking.judging import Verdict
from quizgen.marking.reading import Reading, read_number
from quizgen.model.class_list import ClassList
from quizgen.model.problem import Part, show_points
from quizgen.model.record import Student

_LEAST_CHANCE = 1e-4


class Refused(QuizgenError):
    """An entry that was not saved. The message is plain text, and `advice` is Markdown."""

    def __init__(self, message: str, advice: str = "") -> None:
        super().__init__(message)
        self.advice = advice


class Offer(NamedTuple):
    """A text that the box may hold, and what it would earn."""

    text: str
    verdict: Verdict


def verdict_on(returned: ReturnedPaper, cell: Cell, text: str) -> Verdict:
    """The mark for this text, beside the student's other answers."""
    answers = {each.part.label: each.text for each in returned.cells if each.problem is cell.problem}
    return returned.marker.mark(cell.problem, cell.part.label, answers | {cell.part.label: text})


def offer(returned: ReturnedPaper, cell: Cell, text: str) -> Offer | None:
    """None for a text that cannot be marked."""
    verdict = verdict_on(returned, cell, text)
    return Offer(text, verdict) if text and verdict.status != "unreadable" else None


def other_reading(returned: ReturnedPaper, cell: Cell) -> Offer | None:
    """The likeliest reading besides ours and the key. One that would change the points comes first."""
    texts = [cell.alternative]
    for _, answer in cell.copies:
        texts += [with_commas(text, cell.part) for text, chance in answer.readings if chance >= _LEAST_CHANCE]
        texts.append(answer.text)
    offers = filter(None, (offer(returned, cell, text) for text in texts if text not in (cell.text, cell.part.answer)))
    points = verdict_on(returned, cell, cell.text).points
    return min(offers, key=lambda each: each.verdict.points == points, default=None)


def checked_answer(returned: ReturnedPaper, cell: Cell, typed: str) -> str:
    """The text to keep, which is empty for no answer."""
    if not (text := typed.strip()):
        raise Refused("Type what the student wrote, or - for no answer.")
    if is_no_answer(text):
        return ""
    if (verdict := verdict_on(returned, cell, text)).status == "unreadable":
        raise Refused(f"{cell.name}: “{text[:40]}” cannot be marked.", verdict.feedback)
    return text.upper() if cell.part.kind == "choice" else text


def checklist_points(part: Part, ticked: int) -> Number:
    return Fraction(part.worth * ticked, len(part.checklist))


def checked_points(cell: Cell, typed: str, ticked: int = 0) -> Number:
    """The points typed, or else those of the `ticked` items of the checklist."""
    worth, text = cell.part.worth, typed.strip().replace(",", ".")
    earned = checklist_points(cell.part, ticked) if ticked else None
    if not text and earned is not None:
        return earned
    reading = read_number(text)
    # 1/2 might be half a point, or one point out of two.
    if isinstance(reading, Reading) and not (isinstance(reading.value, Undefined) or "/" in text or reading.percent):
        # The page shows two thirds of a point as 0.67.
        for exact in (worth, earned, cell.points):
            if exact is not None and text == show_points(exact):
                return exact
        if 0 <= reading.value <= worth:
            return Fraction(reading.value)
    raise Refused(f"{cell.name}: Give the points as a number from 0 to {show_points(worth)}.")


def known_students(collection: Collection) -> list[Student]:
    """Those on the papers or the roster, and whoever else has been named."""
    printed = [paper.student for paper in collection.record.papers]
    named = [returned.student for returned in collection.returned]
    return list(dict.fromkeys(filter(None, [*printed, *collection.store.roster, *named])))


def checked_student(known: Sequence[Student], name: str, id: str) -> Student:
    """A typed name and id. If they are a known student's, it is that student."""
    student = Student(" ".join(name.split()), id.strip())
    if not (student.name or student.id):
        raise Refused("Choose a student, or type a name and an id.")
    match = ClassList(known).find(student)
    if match.doubt:
        raise Refused(match.doubt)
    return student if match.position is None else known[match.position]


def comments_on(papers: Iterable[ReturnedPaper], question: Question) -> list[str]:
    """The comments in use on a question, oldest first. Each line of a marker's comment is one."""
    scored = [cell.scored for each in papers for cell in each.cells if cell.scored and question_of(cell) == question]
    scored.sort(key=lambda decision: decision.at)
    return list(dict.fromkeys(line for decision in scored for line in decision.text.splitlines()))
