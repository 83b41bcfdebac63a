"""Grade a class from its record and its responses. Nobody gets a score until all of their paper is settled."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from quizgen.course.grading.doubts import Doubts
from quizgen.course.grading.matching import Finding, Matcher, Script
from quizgen.course.grading.scoring import QuestionMarks, Scorer
from quizgen.course.responses.responses_file import Column, read_responses
from quizgen.course.responses.writing import Writing
from quizgen.course.roster.student_columns import NamedColumns
from quizgen.errors import FileError, Place, QuizgenError, nearest
from quizgen.exact import Number
from quizgen.model.record import Paper, Record, Student
from quizgen.text.phrases import first_few

Status = Literal["graded", "absent", "incomplete", "check"]

if TYPE_CHECKING:
    from quizgen.course.collect.collection import Collection

_MISSING_NAMED = 6
_NUMBERS_DIFFER = " Name the problem by its id, since its number can differ between papers."


class Result(Struct, frozen=True):
    """One student's outcome. `score` is None, and `questions` empty, unless the `status` is "graded".

    "absent" has nothing entered, "incomplete" has cells still empty, and "check" has a finding against it.
    """

    paper: Paper
    student: Student
    status: Status
    score: Number | None
    out_of: Number
    questions: tuple[QuestionMarks, ...] = ()
    writing: Mapping[Column, Writing] = {}

    @property
    def percent(self) -> Number | None:
        return Fraction(100 * self.score, self.out_of) if self.score is not None and self.out_of else None


class Grades(Struct, frozen=True):
    """A class's results. `findings` are faults in the responses, to be mended. `notices` are for information."""

    record: Record
    results: tuple[Result, ...]
    findings: tuple[Finding, ...]
    notices: tuple[str, ...]
    files: tuple[Path, ...]

    @property
    def graded(self) -> list[Result]:
        return [result for result in self.results if result.status == "graded"]


def _parts_named(names: Sequence[str], record: Record) -> set[tuple[str, str]]:
    """The problem id and label of each part named, by a problem's id alone or as in rates-from-counts:b,c."""
    if not names:
        return set()
    labels: dict[str, set[str]] = {}
    for problem in (problem for paper in record.papers for problem in paper.problems):
        labels.setdefault(problem.id, set()).update(part.label for part in problem.parts)
    parts = set()
    for name in names:
        id, listed = name.rsplit(":", 1) if ":" in name and name not in labels else (name, "")
        if id not in labels:
            advice = _NUMBERS_DIFFER if id[:1].isdigit() else ""
            raise QuizgenError(f"This record has no problem '{id}'.{advice}{nearest(id, labels)}")
        for label in re.findall(r"[^\s,()]+", listed.lower()) or labels[id]:
            if label not in labels[id]:
                raise QuizgenError(f"{id} has no part '{label}'. Its parts are: {', '.join(sorted(labels[id]))}.")
            parts.add((id, label))
    return parts


def _result(script: Script, scorer: Scorer, doubts: Doubts) -> Result:
    status: Status = "graded"
    if script.doubted or scorer.findings or script in doubts.scripts:
        status = "check"
    elif not script.cells:
        status = "absent"
    elif scorer.missing:
        status = "incomplete"
    return Result(
        paper=script.paper,
        student=script.student,
        status=status,
        score=sum(question.score for question in scorer.questions) if status == "graded" else None,
        out_of=sum(question.out_of for question in scorer.questions),
        questions=scorer.questions if status == "graded" else (),
        writing={column: each for row in script.rows for column, each in row.writing.items()},
    )


def _distinct(paths: Iterable[str | PathLike[str]]) -> tuple[Path, ...]:
    return tuple({Path(path).resolve(): Path(path) for path in paths}.values())


def grade(
    record: Record,
    *responses: "str | PathLike[str] | Collection",
    void: Sequence[str] = (),
    credit: Sequence[str] = (),
    blank_is_zero: bool = False,
    as_entered: Sequence[str] = (),
    columns: NamedColumns | None = None,
    latest: bool = False,
) -> Grades:
    """Mark the `responses`, which are merged, with follow-through. Each is a file, or what `collect` has read.

    Parts in `void`, such as "rates-from-counts:b", count for nobody; everyone gets the points of those in `credit`.
    With `blank_is_zero`, an empty answer in a row that has others means that the student gave none.
    Answers that fit another paper or none, and columns that look rounded or lost, get no score unless `as_entered`
    has the student's id, the paper's code, the column or "all". `columns` names headings, as {"id": "Roll number"}.
    With `latest`, a student's last submission in a file replaces their earlier ones.
    """
    voided, credited = _parts_named(void, record), _parts_named(credit, record)
    if both := voided & credited:
        raise QuizgenError(f"{':'.join(min(both))} cannot be both voided and credited. Choose one.")
    if not responses:
        raise QuizgenError("Name at least one responses file.")
    paths = _distinct(each for each in responses if isinstance(each, str | PathLike))
    files = [read_responses(path, columns) for path in paths]
    rows = [row for file in files for row in file.rows]
    unread = []
    for collection in (each for each in responses if not isinstance(each, str | PathLike)):
        from quizgen.course.collect.as_responses import collected_responses

        record, collected = collected_responses(collection, record)
        rows += collected
        unread += [f"{page.place}: {page.fault}" for page in collection.unread]
    matcher = Matcher(record, rows, latest)
    findings = matcher.findings
    notices = [notice for file in files for notice in file.notices] + matcher.notices + unread
    if not matcher.matched and findings:
        listed = "".join(f"\n  {finding}" for finding in findings)
        raise QuizgenError(f"No row fits this record. Is it the right one for these responses?{listed}")
    if not findings and not any(script.cells for script in matcher.scripts):
        if not paths:
            raise QuizgenError("No paper has been collected. Run quizgen collect, or name a responses file.")
        raise FileError(Place(str(paths[0])), "No answers or points are entered yet. Fill the sheet in, and save it.")
    scorers = {script: Scorer(script, voided, credited, blank_is_zero) for script in matcher.scripts}
    doubts = Doubts(record, scorers, as_entered)
    findings += doubts.findings
    results = []
    for script, scorer in scorers.items():
        findings += scorer.findings
        results.append(result := _result(script, scorer, doubts))
        if result.status == "incomplete":
            missing = first_few(scorer.missing, _MISSING_NAMED)
            notices.append(f"{script.rows[0].place}: {script} has no score yet. Not entered: {missing}.")
    if any(result.status == "incomplete" for result in results):
        notices.append("An empty cell means not entered yet. Type a dash (-) where a student gave no answer.")
    if len({result.out_of for result in results}) > 1:
        notices.append("The papers are not all out of the same total, so compare the percent column, not the score.")
    sheets = list(dict.fromkeys(row.place.file for row in rows))
    findings.sort(key=lambda finding: (sheets.index(finding.place.file), finding.place.line or 0))
    return Grades(record=record, results=tuple(results), findings=tuple(findings), notices=tuple(notices), files=paths)
