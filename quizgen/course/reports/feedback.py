"""The feedback sheets, as PDF or HTML."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from quizgen.course.adjustments.rules import Acceptance, Regrade
from quizgen.course.grading.results import Grades, Result
from quizgen.course.grading.scoring import Mark, QuestionMarks
from quizgen.course.reports.follow_up import practice_for
from quizgen.course.reports.grades_file import plain_points
from quizgen.course.responses.answer_columns import Column
from quizgen.course.responses.student_writing import Writing
from quizgen.exact import Number
from quizgen.generate.solution import without_steps
from quizgen.model.problem import show_points
from quizgen.model.record import Settings, Student
from quizgen.render.html import papers as html
from quizgen.render.page import Box, Question, question_of
from quizgen.render.pdf import papers as pdf
from quizgen.render.pdf.typesetting import joined
from quizgen.system.progress import Progress, ignore
from quizgen.text.labels import Labels, with_number


class _Row(Struct, frozen=True, kw_only=True):
    """One part on a feedback sheet. `comments` are people's own words, and so plain text."""

    box: Box
    typed: str
    answer: str
    outcome: str
    lost_points: bool
    points: str
    feedback: str
    comments: list[str]
    writing: Writing


class _MarkedQuestion(Struct, frozen=True, kw_only=True):
    """`solution` is empty where no points were lost."""

    question: Question
    score: str
    solution: str
    comments: list[str]
    rows: list[_Row]


class _Step(NamedTuple):
    name: str
    score: str


class _Sheet(Struct, frozen=True, kw_only=True):
    """One student's feedback. `steps` lead from the questions' points to the `score`, if the two differ.

    It ends with `advice` on what to practice, and a `command` that drills it.
    """

    title: str
    code: str
    student: Student
    score: str
    steps: list[_Step]
    comments: list[str]
    questions: list[_MarkedQuestion]
    advice: list[str]
    command: str


def _outcome(mark: Mark, labels: Labels) -> str:
    if mark.status == "by hand" and any(
        isinstance(each, Regrade) and each.points is not None for each in mark.decisions
    ):
        return labels.regraded
    if any(isinstance(each, Acceptance) and each.credit == 1 for each in mark.decisions):
        return labels.accepted
    return {
        "right": labels.right,
        "follow-through": labels.follows_through,
        "wrong": labels.partly_right if mark.points else labels.wrong,
        "no answer": labels.no_answer,
        "by hand": labels.marked_by_hand,
        "in question": labels.marked_by_hand,
        "void": labels.not_counted,
        "credited": labels.given_to_all,
    }[mark.status]


def _lines(*texts: str) -> list[str]:
    return [line for text in texts for line in text.splitlines() if line.strip()]


def _solution(marked: QuestionMarks) -> str:
    """The solution, less the steps of the parts that the student got right, or that do not count."""
    marks = ((part, marked.marks[part.label]) for part in marked.problem.parts)
    needless = (part for part, mark in marks if mark.status == "right" or not mark.counts)
    return without_steps(marked.problem.solution, needless)


class _SheetMaker:
    """Makes a student's sheet, in their record's words and with their paper's decimal mark."""

    def __init__(self, result: Result) -> None:
        self._result, self._labels = result, result.assignment.record.settings.labels
        self._has_comma = any(part.decimal_comma for _, _, part in result.paper.named_parts())

    def _number(self, points: Number) -> str:
        return plain_points(points).replace(".", ",") if self._has_comma else show_points(points)

    def _score(self, score: Number, out_of: Number) -> str:
        labels = self._labels
        return f"{self._number(score)} {labels.of} {with_number(self._number(out_of), labels.point, labels.points)}"

    def _row(self, box: Box, mark: Mark, writing: Writing) -> _Row:
        has_points = mark.status not in ("void", "in question")
        return _Row(
            box=box,
            typed=mark.typed,
            answer=box.answer if mark.counts else "",
            outcome=_outcome(mark, self._labels),
            lost_points=has_points and mark.counts and mark.points < box.part.worth,
            points=f"{self._number(mark.points)}/{self._number(box.part.worth)}" if has_points else "",
            feedback=mark.feedback,
            comments=_lines(writing.comment, *(each.why for each in mark.decisions)),
            writing=writing,
        )

    def _question(self, number: int, marked: QuestionMarks) -> _MarkedQuestion:
        question, writing = question_of(marked.problem, number, self._labels), self._result.writing
        return _MarkedQuestion(
            question=question,
            score=self._score(marked.score, marked.out_of),
            solution=_solution(marked) if marked.needs_solution else "",
            comments=_lines(marked.regrade.why) if marked.regrade else [],
            rows=[
                self._row(box, marked.marks[box.label], writing.get(Column(number, box.label), Writing()))
                for box in question.boxes
            ],
        )

    def _steps(self) -> Iterator[_Step]:
        result, labels = self._result, self._labels
        score, out_of = result.unadjusted
        if result.steps:
            yield _Step(labels.before_adjustments, self._score(score, out_of))
        for step in result.steps:
            name = {"scaled": labels.scaled, "late": labels.late, "bonus": labels.bonus}[step.kind]
            if step.share:
                name += f" ({self._number(100 * step.share)}%)"
            if step.kind == "late":
                name += f": \N{MINUS SIGN}{self._number(score - step.score)}"
            elif step.kind == "bonus":
                name += f": +{self._number(step.score - score)}"
            score = step.score
            yield _Step(name, self._score(score, step.out_of))

    def sheet(self) -> _Sheet:
        result, practice = self._result, practice_for(self._result)
        questions = [self._question(number, marked) for number, marked in enumerate(result.questions, 1)]
        advice = [questions[place].question.titled_heading for place in practice.places]
        advice += [self._labels.mistake_to_avoid.replace("{}", name) for name in practice.mistakes]
        return _Sheet(
            title=f"{self._labels.feedback}: {result.assignment.record.settings.title}",
            code=result.paper.code,
            student=result.student,
            score=self._score(result.score or 0, result.out_of),
            steps=list(self._steps()),
            comments=_lines(result.personal.comment) if result.personal else [],
            questions=questions,
            advice=advice,
            command=practice.command,
        )


def _feedback(
    groups: Sequence[Sequence[Result]], settings: Settings, format: str, for_print: bool, progress: Progress
) -> Iterator[bytes]:
    """A document for each group of students."""
    sheets = [[_SheetMaker(result).sheet() for result in group] for group in groups]
    if format == "html":
        return (html.document("feedback", settings, sheets=group) for group in sheets)
    sources = [partial(pdf.source, "feedback", settings, sheets=group, whole_sheets=for_print) for group in sheets]
    return pdf.typeset(sources, settings, tagged=not for_print, progress=progress)


def feedback_together(grades: Grades, format: str, progress: Progress = ignore) -> bytes:
    """Every graded student's sheet, in one document to print, with each section's in one stack."""
    results, settings = sorted(grades.graded, key=lambda each: each.student.section), grades.record.settings
    if format == "html":
        return next(_feedback([results], settings, format, True, progress))
    return joined(_feedback(pdf.batches(results, len(results[0].questions)), settings, format, True, progress))


def feedback_apart(grades: Grades, format: str, progress: Progress = ignore) -> list[bytes]:
    """A document for each graded student."""
    return list(_feedback([[result] for result in grades.graded], grades.record.settings, format, False, progress))
