"""The feedback sheets and the class report, as PDF or HTML."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from msgspec import Struct

from quizgen.course.grading.grades import Grades, Result
from quizgen.course.grading.scoring import Mark
from quizgen.course.reports.class_report import class_report
from quizgen.course.responses.answer_columns import Column
from quizgen.course.responses.writing import Writing
from quizgen.exact import Number
from quizgen.language.wording import percent
from quizgen.model.problem import show_points
from quizgen.model.record import Settings, Student
from quizgen.render.html import papers as html
from quizgen.render.page import Box, Question, points_text, question_of
from quizgen.render.pdf import papers as pdf
from quizgen.render.pdf.typesetting import joined
from quizgen.system.progress import Progress, ignore
from quizgen.text.labels import LABELS
from quizgen.text.phrases import counted

_TALLIES = {"right": "Right", "follow-through": "Follows", "wrong": "Wrong", "no answer": "Blank", "by hand": "By hand"}
_NOTES = {
    "mistakes": "Each student counts once for each mistake. Under Perhaps are others, whose answer fits more than one.",
    "no_mistakes": "No typed answer matches a known mistake.",
    "parts": "Success is the share of a part's points that was earned. "
    "Follows counts answers that earned them by following from an earlier wrong one. "
    "Where the wording differs between papers, the most common is shown.",
}


class _Row(Struct, frozen=True, kw_only=True):
    """One part on a feedback sheet."""

    box: Box
    typed: str
    answer: str
    outcome: str
    lost_points: bool
    points: str
    feedback: str
    writing: Writing


class _MarkedQuestion(Struct, frozen=True, kw_only=True):
    question: Question
    score: str
    needs_solution: bool
    rows: list[_Row]


class _Sheet(Struct, frozen=True, kw_only=True):
    """One student's feedback."""

    code: str
    student: Student
    score: str
    questions: list[_MarkedQuestion]


def _outcome(mark: Mark) -> str:
    return {
        "right": LABELS.right,
        "follow-through": LABELS.follows_through,
        "wrong": LABELS.partly_right if mark.points else LABELS.wrong,
        "no answer": LABELS.no_answer,
        "by hand": LABELS.marked_by_hand,
        "in question": LABELS.marked_by_hand,
        "void": LABELS.not_counted,
        "credited": LABELS.given_to_all,
    }[mark.status]


def _row(box: Box, mark: Mark, writing: Writing) -> _Row:
    has_points = mark.status not in ("void", "in question")
    return _Row(
        box=box,
        typed=mark.typed,
        answer=box.answer if mark.counts else "",
        outcome=_outcome(mark),
        lost_points=has_points and mark.counts and mark.points < box.part.worth,
        points=f"{show_points(mark.points)}/{show_points(box.part.worth)}" if has_points else "",
        feedback=mark.feedback,
        writing=writing,
    )


def _score(score: Number, out_of: Number) -> str:
    return f"{show_points(score)} {LABELS.of} {points_text(out_of)}"


def _sheet(result: Result) -> _Sheet:
    questions = []
    for number, marked in enumerate(result.questions, 1):
        question = question_of(marked.problem, number)
        rows = [
            _row(box, marked.marks[box.label], result.writing.get(Column(number, box.label), Writing()))
            for box in question.boxes
        ]
        score = _score(marked.score, marked.out_of)
        questions.append(
            _MarkedQuestion(question=question, score=score, needs_solution=marked.needs_solution, rows=rows)
        )
    score = _score(result.score or 0, result.out_of)
    return _Sheet(code=result.paper.code, student=result.student, score=score, questions=questions)


def _whole_percent(share: Number | float) -> str:
    return percent(Fraction(share), 0)


def _feedback(
    groups: Sequence[Sequence[Result]], settings: Settings, format: str, for_print: bool, progress: Progress
) -> Iterator[bytes]:
    """A document for each group of students."""
    sheets = [[_sheet(result) for result in group] for group in groups]
    if format == "html":
        return (html.document("feedback", settings, sheets=group) for group in sheets)
    sources = [partial(pdf.source, "feedback", settings, sheets=group, whole_sheets=for_print) for group in sheets]
    return pdf.typeset(sources, settings, tagged=not for_print, progress=progress)


def feedback_together(grades: Grades, format: str, progress: Progress = ignore) -> bytes:
    """Every graded student's sheet, in one document to print."""
    results, settings = grades.graded, grades.record.settings
    if format == "html":
        return next(_feedback([results], settings, format, True, progress))
    return joined(_feedback(pdf.batches(results, len(results[0].questions)), settings, format, True, progress))


def feedback_apart(grades: Grades, format: str, progress: Progress = ignore) -> list[bytes]:
    """A document for each graded student."""
    return list(_feedback([[result] for result in grades.graded], grades.record.settings, format, False, progress))


def report_page(grades: Grades, format: str) -> bytes:
    """The class report, for the teacher."""
    settings, report = grades.record.settings, class_report(grades)
    values = {
        "report": report,
        "tallies": _TALLIES,
        "notes": _NOTES,
        "whole_percent": _whole_percent,
        "counted": counted,
    }
    if format == "html":
        return html.document("report", settings, **values)
    return next(pdf.typeset([partial(pdf.source, "report", settings, **values)], settings, tagged=True))
