"""Mark one student's script."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from quizgen.course.adjustments.rules import Acceptance, Adjustments, Regrade, Waiver
from quizgen.course.grading.matching import REVIEW, Finding, Script
from quizgen.course.grading.spoiled_cells import how_spoiled
from quizgen.course.responses.responses_file import UNSETTLED, Column, Response, is_no_answer
from quizgen.errors import FileError
from quizgen.exact import Number, Undefined, rounded
from quizgen.marking.judging import Verdict
from quizgen.marking.reading import Reading, read_number
from quizgen.model.problem import Part, Problem, WrongAnswer, show_points
from quizgen.tables import is_error
from quizgen.text.phrases import first_few

_MOST_NAMED = 6
_DECIMAL_COMMA = re.compile(r"(?<![\d.,/])(\d+),(\d+)(?![\d.,/])")


class Mark(Struct, frozen=True, gc=False):
    """What one part earned. `feedback` is Markdown.

    "by hand" has points that a marker gave. "in question" has none of its own, since the marker gave points for the
    whole question. "void" does not count, and "credited" is a void part whose points everyone gets.
    `decisions` are the adjustments that bear on it, and `was` the points that a regrade replaced, if it had any.
    """

    status: Literal["right", "follow-through", "wrong", "no answer", "by hand", "in question", "void", "credited"]
    points: Number = 0
    typed: str = ""
    feedback: str = ""
    mistakes: tuple[WrongAnswer, ...] = ()
    decisions: tuple[Waiver | Acceptance | Regrade, ...] = ()
    was: Number | None = None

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
    """What one question earned. `marks` are by the part's label, and a `regrade` is for the whole question."""

    problem: Problem
    marks: dict[str, Mark]
    score: Number
    out_of: Number
    regrade: Regrade | None = None

    @property
    def needs_solution(self) -> bool:
        return self.score < self.out_of


def _within(points: Number, worth: Number) -> Number | None:
    """Points as they were given, or None if there are not so many. The paper prints two thirds of a point as 0.67."""
    if worth and rounded(points, 2) == rounded(worth, 2):
        return worth
    return points if 0 <= points <= worth else None


def _regraded_points(regrade: Regrade | None, worth: Number) -> Number | None:
    if regrade is None or regrade.points is None:
        return None
    if (points := _within(regrade.points, worth)) is None:
        advice = "Give extra points as a 'bonus'."
        raise FileError(regrade.place, f"This is more than {show_points(worth)}, the points that there are. {advice}")
    return points


def _mark_for(verdict: Verdict, typed: str, accepted: Acceptance | None) -> Mark:
    assert verdict.status == "right" or verdict.status == "follow-through" or verdict.status == "wrong"
    return Mark(
        verdict.status,
        verdict.points,
        typed,
        feedback=verdict.feedback,
        mistakes=verdict.mistakes,
        decisions=(accepted,) if accepted else (),
    )


class Scorer:
    """Marks a script into `questions`, and lists the `missing` columns and the `findings` on those that are entered.

    `answers` are those that were marked, and `blanks` the empty cells that `blank_is_zero` made worth nothing.
    `regrades` are this student's own, by part or question.
    """

    def __init__(
        self, script: Script, adjustments: Adjustments, regrades: Mapping[Column, Regrade], blank_is_zero: bool
    ) -> None:
        self._script, self._regrades, self._blank_is_zero = script, regrades, blank_is_zero
        self._waived, self._marker = adjustments.waived(script.paper.code), adjustments.marker(script.paper.code)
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
        elif (points := _within(reading.value, worth)) is None:
            self._fault(column, f"is not from 0 to {show_points(worth)}, the points that there are.")
        else:
            return points
        return 0

    def _verdict(self, problem: Problem, part: Part, answers: dict[str, str]) -> tuple[Verdict, Acceptance | None]:
        typed = answers[part.label]
        return self._marker.with_reason(problem, part.label, answers) if typed else (Verdict("written"), None)

    def _overridden(
        self, problem: Problem, part: Part, answers: dict[str, str], given: Number | None, regraded: Number | None
    ) -> Mark:
        """The mark for points that a marker has `given` or that were `regraded`. Only a marker's yield to an accepted
        answer. Part credit does not unmake a mistake, so it is still named."""
        typed = answers[part.label]
        verdict, accepted = self._verdict(problem, part, answers)
        is_judged = verdict.status in ("right", "follow-through", "wrong") and not is_error(typed)
        if is_judged and (given is None or (accepted and verdict.points > given)):
            before: Mark | None = _mark_for(verdict, typed, accepted)
        else:
            before = None if given is None else Mark("by hand", given, typed)
        if regraded is not None:
            was = before.points if before else None
            before = Mark("by hand", regraded, "" if typed == UNSETTLED else typed, was=was)
        assert before
        if is_judged and verdict.status == "wrong" and before.points < part.worth:
            return replace(before, feedback=verdict.feedback, mistakes=verdict.mistakes)
        return before

    def _judged(self, column: Column, problem: Problem, part: Part, answers: dict[str, str]) -> Mark:
        typed = answers[part.label]
        if typed == UNSETTLED:
            self._unsettled.append(column)
        if typed == UNSETTLED or is_no_answer(typed):
            return Mark("no answer")
        if not typed and self._blank_is_zero and part.kind != "written":
            self.blanks.append(column)
            return Mark("no answer")
        verdict, accepted = self._verdict(problem, part, answers)
        by_hand = f"Or give points under '{column} points'."
        if not self._script.is_collected and (spoiled := how_spoiled(typed, part, verdict)):
            self._fault(column, f"{spoiled} {by_hand}")
            return Mark("no answer")
        match verdict.status:
            case "right" | "follow-through" | "wrong":
                marked = _mark_for(verdict, typed, accepted)
                self.answers.append(Answer(self._script.cells[column], column, part, marked))
                return marked
            case "unreadable":
                self._fault(column, f"cannot be read. {verdict.feedback} {by_hand}")
            case _:
                self.missing.append(column._replace(points=part.kind == "written"))
        return Mark("no answer")

    def _part(self, number: int, problem: Problem, part: Part, answers: dict[str, str], has_whole: bool) -> Mark:
        """A part's mark. `has_whole` says that a marker gave points for the whole question."""
        typed = answers[part.label]
        column, by_hand = Column(number, part.label), Column(number, part.label, points=True)
        given = self._by_hand(by_hand, part.worth, [typed]) if by_hand in self._unread else None
        regrade, overall = self._regrades.get(column), self._regrades.get(Column(number, ""))
        regraded = _regraded_points(regrade, part.worth)
        shown = "" if typed == UNSETTLED else typed
        if (regrade and regrade.excused) or (overall and overall.excused):
            marked = Mark("void", 0, shown)
        elif waiver := self._waived.get((problem.id, part.label)):
            if waiver.kind == "void":
                return Mark("void", 0, shown, decisions=(waiver,))
            return Mark("credited", part.worth, shown, decisions=(waiver,))
        elif given is not None or regraded is not None:
            marked = self._overridden(problem, part, answers, given, regraded)
        elif has_whole or (overall and overall.points is not None):
            marked = Mark("in question", 0, shown)
        elif not part.worth and (not typed or part.kind == "written"):
            marked = Mark("void", 0, typed)
        else:
            marked = self._judged(column, problem, part, answers)
        return replace(marked, decisions=(*marked.decisions, regrade)) if regrade else marked

    def _question(self, number: int, problem: Problem) -> QuestionMarks:
        answers = {part.label: self._answer(Column(number, part.label), part) for part in problem.parts}
        whole_column = Column(number, "", points=True)
        whole = None
        if whole_column in self._unread:
            whole = self._by_hand(whole_column, problem.worth, answers.values())
        marks = {part.label: self._part(number, problem, part, answers, whole is not None) for part in problem.parts}
        out_of = sum(part.worth for part in problem.parts if marks[part.label].status != "void")
        score = sum(each.points for each in marks.values())
        regrade = self._regrades.get(Column(number, ""))
        if (regraded := _regraded_points(regrade, out_of)) is not None:
            score = regraded
            marks = {
                label: Mark("in question", 0, each.typed) if each.counts else each for label, each in marks.items()
            }
        elif whole is not None and (statuses := {each.status for each in marks.values()}) != {"in question"}:
            if statuses - {"void", "credited"} and not (statuses == {"by hand"} and score == whole):
                reason = "has points for single parts too" if "by hand" in statuses else "has a voided part"
                self._fault(whole_column, f"is for a question that {reason}. Give its points part by part.")
        elif whole is not None:
            score = whole
        return QuestionMarks(problem, marks, score, out_of, regrade)
