"""What grading comes to, for a student and for a class."""

from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from quizgen.course.adjustments.rules import Adjustments, Personal
from quizgen.course.grading.matching import Finding
from quizgen.course.grading.scoring import QuestionMarks
from quizgen.course.responses.answer_columns import Column
from quizgen.course.responses.student_writing import Writing
from quizgen.exact import Number
from quizgen.model.record import Paper, Record, Student

Status = Literal["graded", "absent", "excused", "incomplete", "check"]


class Step(NamedTuple):
    """A change to a whole score, with the `score` and the total after it. `share` is the rate of it, if it has one."""

    kind: Literal["scaled", "late", "bonus"]
    score: Number
    out_of: Number
    share: Number = 0


class Assignment(Struct, frozen=True):
    """A record that was graded, with the `name` that its files go by and the decisions on it."""

    name: str
    record: Record
    adjustments: Adjustments


class Result(Struct, frozen=True):
    """One student's outcome. `score` is None, and `questions` empty, unless the `status` is "graded".

    "absent" has nothing entered, "incomplete" has cells still empty, and "check" has a finding against it.
    `steps` lead from the questions' points to the score. A student who is only on the roster has an empty `paper`.
    """

    paper: Paper
    student: Student
    status: Status
    score: Number | None
    out_of: Number
    assignment: Assignment
    questions: tuple[QuestionMarks, ...] = ()
    writing: Mapping[Column, Writing] = {}
    steps: tuple[Step, ...] = ()
    personal: Personal | None = None

    @property
    def percent(self) -> Number | None:
        return Fraction(100 * self.score, self.out_of) if self.score is not None and self.out_of else None

    @property
    def unadjusted(self) -> tuple[Number, Number]:
        """The points on the questions and their total, before any `steps`."""
        return sum(each.score for each in self.questions), sum(each.out_of for each in self.questions)

    @property
    def has_sat(self) -> bool:
        return self.status not in ("absent", "excused")

    @property
    def who(self) -> str:
        return str(self.student) or f"paper {self.paper.code}"


class Grades(Struct, frozen=True):
    """A class's results. `findings` are faults in the responses, to be mended. `notices` are for information."""

    assignments: tuple[Assignment, ...]
    results: tuple[Result, ...]
    findings: tuple[Finding, ...]
    notices: tuple[str, ...]
    files: tuple[Path, ...]

    @property
    def record(self) -> Record:
        """The first record, whose title the gradebook and the report take."""
        return self.assignments[0].record

    @property
    def graded(self) -> list[Result]:
        return [result for result in self.results if result.status == "graded"]
