"""Mark one student's script."""

import re
from collections.abc import Container, Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from quizgen.course.grading.matching import REVIEW, Finding, Script
from quizgen.course.grading.spoiled_cells import how_spoiled
from quizgen.course.responses.responses_file import UNSETTLED, Column, Response, is_no_answer
from quizgen.exact import Number, Undefined, rounded
from quizgen.marking import Reading, Verdict, mark, read_number
from quizgen.model.problem import Part, Problem, WrongAnswer, show_points
from quizgen.tables import is_error
from quizgen.text.phrases import first_few

_MOST_NAMED = 6
_DECIMAL_COMMA = re.compile(r"(?<![\d.,/])(\d+),(\d+)(?![\d.,/])")


class Mark(Struct, frozen=True, gc=False):
    """What one part earned. `feedback` is Markdown.

    "by hand" has points that a marker gave. "in question" has none of its own, since the marker gave points for the
    whole question. "void" does not count, and "credited" is a void part whose points everyone gets.
    """

    status: Literal["right", "follow-through", "wrong", "no answer", "by hand", "in question", "void", "credited"]
    points: Number = 0
    typed: str = ""
    feedback: str = ""
    mistakes: tuple[WrongAnswer, ...] = ()

    @property
    def counts(self) -> bool:
        """Whether the student's own work decides the points."""
        return self.status not in ("void", "credited")


class Answer(NamedTuple):
    """A typed answer that was marked, and where it stands."""

    row: Response
    column: Column
    part: Part
    mark: Mark


class QuestionMarks(Struct, frozen=True):
    """What one question earned. `marks` are by the part's label."""

    problem: Problem
    marks: dict[str, Mark]
    score: Number
    out_of: Number

    @property
    def needs_solution(self) -> bool:
        return self.score < self.out_of


def _overridden(problem: Problem, part: Part, answers: dict[str, str], points: Number) -> Mark:
    """The mark for points given by hand. Part credit does not unmake a mistake, so it is still named."""
    typed = answers[part.label]
    if typed and points < part.worth and not is_error(typed):
        verdict = mark(problem, part.label, answers)
        if verdict.status == "wrong":
            return Mark("by hand", points, typed, feedback=verdict.feedback, mistakes=verdict.mistakes)
    return Mark("by hand", points, typed)


class Scorer:
    """Marks a script into `questions`, and lists the `missing` columns and the `findings` on those that are entered.

    `answers` are those that were marked, and `blanks` the empty cells that `blank_is_zero` made worth nothing.
    `void` and `credit` hold a problem's id and a part's label.
    """

    def __init__(
        self, script: Script, void: Container[tuple[str, str]], credit: Container[tuple[str, str]], blank_is_zero: bool
    ) -> None:
        self._script, self._void, self._credit, self._blank_is_zero = script, void, credit, blank_is_zero
        self._unread = {column: row.cells[column] for column, row in script.cells.items()}
        self.findings: list[Finding] = []
        self.missing: list[Column] = []
        self.answers: list[Answer] = []
        self.blanks: list[Column] = []
        self._unsettled: list[Column] = []
        self.questions = tuple(
            self._question(number, problem) for number, problem in enumerate(script.paper.problems, 1)
        )
        if self._unsettled:
            message = f"{script} needs a person to look at {first_few(self._unsettled, _MOST_NAMED)}. {REVIEW}"
            self.findings.append(Finding(script.cells[self._unsettled[0]].place, message))
        for column, cell in self._unread.items():
            if not is_no_answer(cell):
                self._fault(column, f"is in a column that paper {script.paper.code} has no part for. Check the row.")

    def _fault(self, column: Column, message: str) -> None:
        row = self._script.cells[column]
        self.findings.append(Finding(row.place, f"{self._script}, {column}: {row.cells[column][:40]!r} {message}"))

    def _answer(self, column: Column, part: Part) -> str:
        cell = self._unread.pop(column, "")
        if "," in cell and part.places and self._script.cells[column].decimal_comma:
            return _DECIMAL_COMMA.sub(r"\1.\2", cell)
        return cell

    def _by_hand(self, column: Column, worth: Number, answers: Iterable[str]) -> Number | None:
        """The points given in a column, for the work whose typed `answers` these are."""
        if not (cell := self._unread.pop(column, "")):
            return None
        if is_no_answer(cell):
            # Beside an answer, a dash may as well mean "leave the marking alone" as "no points".
            if any(typed and not is_no_answer(typed) for typed in answers):
                self._fault(column, "means no answer, but one is entered. Type the points, or clear the cell.")
            return 0
        reading = read_number(cell)
        # 1/2 might be half a point, or one point out of two.
        if not isinstance(reading, Reading) or isinstance(reading.value, Undefined) or "/" in cell or reading.percent:
            self._fault(column, "is not a number of points, such as 2 or 0.5.")
        elif worth and rounded(reading.value, 2) == rounded(worth, 2):
            # The paper prints two thirds of a point as 0.67.
            return worth
        elif not 0 <= reading.value <= worth:
            self._fault(column, f"is not from 0 to {show_points(worth)}, the points that there are.")
        else:
            return reading.value
        return 0

    def _judged(self, column: Column, problem: Problem, part: Part, answers: dict[str, str]) -> Mark:
        typed = answers[part.label]
        if typed == UNSETTLED:
            self._unsettled.append(column)
        if typed == UNSETTLED or is_no_answer(typed):
            return Mark("no answer")
        if not typed and self._blank_is_zero and part.kind != "written":
            self.blanks.append(column)
            return Mark("no answer")
        verdict = mark(problem, part.label, answers) if typed else Verdict("written")
        by_hand = f"Or give points under '{column} points'."
        if not self._script.is_collected and (spoiled := how_spoiled(typed, part, verdict)):
            self._fault(column, f"{spoiled} {by_hand}")
            return Mark("no answer")
        match verdict.status:
            case "right" | "follow-through" | "wrong":
                marked = Mark(
                    verdict.status, verdict.points, typed, feedback=verdict.feedback, mistakes=verdict.mistakes
                )
                self.answers.append(Answer(self._script.cells[column], column, part, marked))
                return marked
            case "unreadable":
                self._fault(column, f"cannot be read. {verdict.feedback} {by_hand}")
            case _:
                self.missing.append(column._replace(points=part.kind == "written"))
        return Mark("no answer")

    def _question(self, number: int, problem: Problem) -> QuestionMarks:
        answers = {part.label: self._answer(Column(number, part.label), part) for part in problem.parts}
        whole_column = Column(number, "", points=True)
        whole = None
        if whole_column in self._unread:
            whole = self._by_hand(whole_column, problem.worth, answers.values())
        marks: dict[str, Mark] = {}
        out_of: Number = 0
        for part in problem.parts:
            key, typed, worth = (problem.id, part.label), answers[part.label], part.worth
            column, by_hand = Column(number, part.label), Column(number, part.label, points=True)
            given = self._by_hand(by_hand, worth, [typed]) if by_hand in self._unread else None
            if key in self._void:
                marks[part.label], worth = Mark("void", 0, typed), 0
            elif key in self._credit:
                marks[part.label] = Mark("credited", worth, typed)
            elif given is not None:
                marks[part.label] = _overridden(problem, part, answers, given)
            elif whole is not None:
                marks[part.label] = Mark("in question", 0, typed)
            elif not worth and (not typed or part.kind == "written"):
                marks[part.label] = Mark("void", 0, typed)
            else:
                marks[part.label] = self._judged(column, problem, part, answers)
            out_of += worth
        score = sum(each.points for each in marks.values())
        if whole is not None and (statuses := {each.status for each in marks.values()}) != {"in question"}:
            if statuses - {"void", "credited"} and not (statuses == {"by hand"} and score == whole):
                reason = "has points for single parts too" if "by hand" in statuses else "has a voided part"
                self._fault(whole_column, f"is for a question that {reason}. Give its points part by part.")
        elif whole is not None:
            score = whole
        return QuestionMarks(problem, marks, score, out_of)
