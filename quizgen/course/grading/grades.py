"""Grade a class from its records and its responses. Nobody gets a score until all of their paper is settled."""

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from quizgen.course.adjustments.finding import adjustments_of
from quizgen.course.adjustments.part_names import waivers_given
from quizgen.course.adjustments.rules import Personal
from quizgen.course.collect.store import Store
from quizgen.course.grading.adjusting import (
    changes_made,
    personal_decisions,
    steps_to_score,
    student_called,
    unknown_student,
)
from quizgen.course.grading.doubts import Doubts, check_vouched
from quizgen.course.grading.matching import Finding, Matcher, Script
from quizgen.course.grading.results import Assignment, Grades, Result, Status
from quizgen.course.grading.scoring import Scorer
from quizgen.course.grading.sittings import WholeClass, deal_rows, missing_notice, with_details
from quizgen.course.responses.responses_file import Response, read_responses
from quizgen.course.roster.student_columns import NamedColumns
from quizgen.errors import FileError, Place, QuizgenError
from quizgen.model.class_list import ClassList
from quizgen.model.record import Record, Student, assignment_name
from quizgen.text.phrases import first_few

if TYPE_CHECKING:
    from quizgen.course.collect.collection import Collection

_MISSING_NAMED = 6


class _Entered(NamedTuple):
    """A record's rows. `record` has its papers as they were sat, and `notices` the pages that could not be read."""

    record: Record
    rows: list[Response]
    notices: list[str]


def _result(script: Script, scorer: Scorer, is_doubted: bool, assignment: Assignment, own: Personal | None) -> Result:
    status: Status = "graded"
    if own and own.excused:
        status = "excused"
    elif script.doubted or scorer.findings or is_doubted:
        status = "check"
    elif not script.cells:
        status = "absent"
    elif scorer.missing:
        status = "incomplete"
    score, out_of = sum(each.score for each in scorer.questions), sum(each.out_of for each in scorer.questions)
    if steps := tuple(steps_to_score(score, out_of, assignment.adjustments, own)):
        score, out_of = steps[-1].score, steps[-1].out_of
    sender = next((row.sender for row in script.rows if row.sender), None)
    return Result(
        paper=script.paper,
        student=with_details(script.student, sender) if sender else script.student,
        status=status,
        score=score if status == "graded" else None,
        out_of=out_of,
        assignment=assignment,
        questions=scorer.questions if status == "graded" else (),
        writing={column: each for row in script.rows for column, each in row.writing.items()},
        steps=steps if status == "graded" else (),
        personal=own,
    )


class _Sitting:
    """Grades one record into `results`, `findings` and `notices`. `others` are decisions on students not in it."""

    def __init__(
        self, assignment: Assignment, entered: _Entered, matcher: Matcher, blank_is_zero: bool, vouched: Sequence[str]
    ) -> None:
        adjustments = assignment.adjustments
        decided, self.others = personal_decisions(adjustments, matcher.scripts)
        scorers = {
            script: Scorer(script, adjustments, decided[script].regrades if script in decided else {}, blank_is_zero)
            for script in matcher.scripts
        }
        counted = {
            script: each for script, each in scorers.items() if not (script in decided and decided[script].excused)
        }
        doubts = Doubts(entered.record, counted, vouched)
        self.findings = [
            *matcher.findings,
            *doubts.findings,
            *(each for one in counted.values() for each in one.findings),
        ]
        self.notices = matcher.notices + entered.notices
        self.results = []
        self.has_empty_cells = False
        unmarked = []
        for script, scorer in scorers.items():
            self.results.append(
                result := _result(script, scorer, script in doubts.scripts, assignment, decided.get(script))
            )
            if result.status == "incomplete" and script.is_collected:
                unmarked.append(script)
            elif result.status == "incomplete":
                self.has_empty_cells = True
                missing = first_few(scorer.missing, _MISSING_NAMED)
                self.notices.append(f"{script.rows[0].place}: {script} has no score yet. Not entered: {missing}.")
        if unmarked:
            names = first_few(unmarked, _MISSING_NAMED)
            self.notices.append(f"No score until their written answers are marked: {names}. Run quizgen review.")
        self.notices += changes_made(adjustments, self.results)


def _distinct(paths: Iterable[str | PathLike[str]]) -> tuple[Path, ...]:
    return tuple({Path(path).resolve(): Path(path) for path in paths}.values())


def _assignments(
    records: Sequence[Record], void: Sequence[str], credit: Sequence[str], near: Sequence[Path]
) -> Iterator[Assignment]:
    names = [assignment_name(each.path) if each.path else each.settings.title for each in records]
    for number, (record, given) in enumerate(zip(records, waivers_given(void, credit, records), strict=True)):
        adjustments = adjustments_of(record, near)
        name = names[number] if names.count(names[number]) == 1 else f"{names[number]} {number + 1}"
        yield Assignment(name, record, replace(adjustments, waivers=(*adjustments.waivers, *given)))


def _load_collection(record_path: Path) -> "Collection":
    from quizgen.course.collect.collection import Collection

    return Collection(record_path)


def _collections(
    assignments: Sequence[Assignment], given: Sequence["Collection"], folders: Sequence[Path], wanted: Sequence[bool]
) -> list["Collection | None"]:
    """What was collected for each record, if it was `given`, or its folder is named, or it is `wanted` anyway."""
    found: list[Collection | None] = []
    unused = {folder.resolve(): folder for folder in folders}
    for assignment, is_wanted in zip(assignments, wanted, strict=True):
        record = assignment.record
        own = next((each for each in given if each.record.papers[0].code == record.papers[0].code), None)
        if own is None and record.path and (is_wanted or folders):
            collection = _load_collection(record.path)
            if unused.pop(collection.store.folder.resolve(), None) or is_wanted:
                own = collection
        found.append(own)
    if unused:
        raise QuizgenError(f"{min(unused.values())} is a folder. To read the papers in it, run quizgen collect first.")
    if stray := next((each for each in given if each not in found), None):
        raise QuizgenError(f"The papers collected for {stray.record_path} are not for this record.")
    return found


def _entered(assignment: Assignment, rows: list[Response], collection: "Collection | None") -> _Entered:
    record = assignment.record
    if collection is None:
        if assignment.adjustments.accepted and record.path and Store(record, record.path).exists:
            from quizgen.course.collect.as_responses import with_new_doubts

            rows = with_new_doubts(rows, record.path)
        return _Entered(record, rows, [])
    from quizgen.course.collect.as_responses import collected_responses

    # An answer may have been accepted since it was loaded.
    collection.load()
    record, collected = collected_responses(collection, record)
    return _Entered(record, rows + collected, [f"{page.place}: {page.fault}" for page in collection.unread])


def _check_entered(matchers: Sequence[Matcher], findings: Sequence[Finding], paths: Sequence[Path]) -> None:
    findings = [*findings, *(finding for matcher in matchers for finding in matcher.findings)]
    if findings and not any(matcher.matched for matcher in matchers):
        listed = "".join(f"\n  {finding}" for finding in findings)
        raise QuizgenError(f"No row fits this record. Is it the right one for these responses?{listed}")
    if not findings and not any(script.cells for matcher in matchers for script in matcher.scripts):
        if not paths:
            raise QuizgenError("No paper has been collected. Run quizgen collect, or name a responses file.")
        raise FileError(Place(str(paths[0])), "No answers or points are entered yet. Fill the sheet in, and save it.")


def _with_others(results: list[Result], others: Iterable[Personal], notices: list[str]) -> None:
    """Apply the decisions on students who have no paper in the record that they are about: only an excusal can."""
    students = [result.student for result in results]
    people = ClassList(students)
    for personal in others:
        if (position := student_called(personal, people)) is None:
            raise unknown_student(personal, students)
        result = results[position]
        if personal.excused and result.status == "absent":
            results[position] = replace(result, status="excused", personal=personal)
            notices.append(f"{personal.place}: {result.who} is excused.")
        elif not personal.excused:
            notices.append(f"{personal.place}: {result.who} has no paper in this record, so this changes nothing.")


def grade(
    record: Record | Sequence[Record],
    *responses: "str | PathLike[str] | Collection",
    void: Sequence[str] = (),
    credit: Sequence[str] = (),
    blank_is_zero: bool = False,
    as_entered: Sequence[str] = (),
    columns: NamedColumns | None = None,
    latest: bool = False,
    roster: Sequence[Student] = (),
) -> Grades:
    """Mark the `responses`, which are merged, with follow-through. With none, mark what `collect` has read.

    The adjustments file beside a record's own file is applied. Several records, such as an exam and its make-up, give
    each student one result, as does a `roster`, which also has those who are missing.

    Parts in `void`, such as "rates-from-counts:b", count for nobody; everyone gets the points of those in `credit`.
    With `blank_is_zero`, an empty answer in a row that has others means that the student gave none.
    Answers that fit another paper or none, and columns that look rounded or lost, get no score unless `as_entered`
    has the student's id, the paper's code, the column or "all". `columns` names headings, as {"id": "Roll number"}.
    With `latest`, a student's last submission in a file replaces their earlier ones.
    """
    named = _distinct(each for each in responses if isinstance(each, str | PathLike))
    given = [each for each in responses if not isinstance(each, str | PathLike)]
    near = [path.parent for path in (*named, *(each.record_path for each in given))]
    if not (records := [record] if isinstance(record, Record) else record):
        raise QuizgenError("Name at least one record.")
    assignments = tuple(_assignments(records, void, credit, near))
    folders = [path for path in named if path.is_dir()]
    paths = tuple(path for path in named if path not in folders)
    files = [read_responses(path, columns) for path in paths]
    dealt, findings = deal_rows(assignments, [file.rows for file in files])
    # An exam may have been scanned, and its make-up typed in.
    wanted = [not responses or (len(dealt) > 1 and not any(row.cells for row in rows)) for rows in dealt]
    entered = list(map(_entered, assignments, dealt, _collections(assignments, given, folders, wanted)))
    matchers = [Matcher(each.record, each.rows, latest) for each in entered]
    _check_entered(matchers, findings, paths)
    check_vouched(as_entered, [script for matcher in matchers for script in matcher.scripts])
    sittings = [
        _Sitting(assignment, rows, matcher, blank_is_zero, as_entered)
        for assignment, rows, matcher in zip(assignments, entered, matchers, strict=True)
    ]
    results = [result for sitting in sittings for result in sitting.results]
    findings += [finding for sitting in sittings for finding in sitting.findings]
    sheets = list(dict.fromkeys(finding.place.file for finding in findings))
    findings.sort(key=lambda finding: (sheets.index(finding.place.file), finding.place.line or 0))
    notices = [notice for file in files for notice in file.notices]
    notices += [notice for sitting in sittings for notice in sitting.notices]
    if is_whole := bool(roster) or len(assignments) > 1:
        whole = WholeClass(results, roster)
        results = whole.results
        findings += whole.findings
        notices += whole.notices
    _with_others(results, (personal for sitting in sittings for personal in sitting.others), notices)
    if is_whole:
        notices += missing_notice(results)
    if any(sitting.has_empty_cells for sitting in sittings):
        notices.append("An empty cell means not entered yet. Type a dash (-) where a student gave no answer.")
    if len({result.out_of for result in results if result.has_sat}) > 1:
        notices.append("The papers are not all out of the same total, so compare the percent column, not the score.")
    return Grades(
        assignments=assignments, results=tuple(results), findings=tuple(findings), notices=tuple(notices), files=paths
    )
