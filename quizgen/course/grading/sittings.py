"""Make one class of an exam and its make-ups: deal the rows out to the records, and give each student one result."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from quizgen.course.grading.matching import Finding
from quizgen.course.grading.results import Assignment, Result
from quizgen.course.responses.responses_file import Response
from quizgen.errors import Place, QuizgenError
from quizgen.model.class_list import ClassList
from quizgen.model.record import Paper, Student
from quizgen.text.markup import series
from quizgen.text.phrases import first_few

_NAMED = 30


def _homes_of_codes(assignments: Sequence[Assignment]) -> dict[str, int]:
    homes: dict[str, int] = {}
    for index, assignment in enumerate(assignments):
        for paper in assignment.record.papers:
            if homes.setdefault(paper.code, index) != index:
                raise QuizgenError(
                    f"Paper {paper.code} is in the records of both {assignments[homes[paper.code]].name} and "
                    f"{assignment.name}. Where one extends the other, name the later one alone."
                )
    return homes


def _holding(student: Student, classes: Sequence[ClassList]) -> set[int]:
    return {index for index, each in enumerate(classes) if each.find(student).position is not None}


def _named_after(rows: Sequence[Response], assignments: Sequence[Assignment]) -> set[int]:
    """The record whose own responses file this is, as make-up-responses.csv is that of make-up-record.json."""
    stems = {Path(row.place.file).stem for row in rows[:1]}
    return {index for index, each in enumerate(assignments) if f"{each.name}-responses" in stems}


def deal_rows(
    assignments: Sequence[Assignment], files: Sequence[Sequence[Response]]
) -> tuple[list[list[Response]], list[Finding]]:
    """Each record's rows. A row with no code goes by its file, or else by where its student has a paper."""
    if len(assignments) == 1:
        return [[row for rows in files for row in rows]], []
    homes = _homes_of_codes(assignments)
    dealt: list[list[Response]] = [[] for _ in assignments]
    for row in (row for rows in files for row in rows if row.code in homes):
        dealt[homes[row.code]].append(row)
    sitters = [ClassList(_sitters(each, rows)) for each, rows in zip(assignments, dealt, strict=True)]
    named = [ClassList(paper.student for paper in each.record.papers if paper.student) for each in assignments]
    single = {
        index for index, each in enumerate(assignments) if len(each.record.papers) == 1 and not named[index].students
    }
    findings = []
    for rows in files:
        by_file = {homes[row.code] for row in rows if row.code in homes} or _named_after(rows, assignments)
        loose = [(row, _holding(row.student, named) | single) for row in rows if row.code not in homes]
        common = set(range(len(assignments))).intersection(*(possible for _, possible in loose if possible))
        for row, possible in loose:
            clues = (by_file, _holding(row.student, sitters), possible or {0}, common)
            if (home := next((min(each) for each in clues if len(each) == 1), None)) is not None:
                dealt[home].append(row)
            elif row.cells:
                names = series([assignments[index].name for index in sorted(possible)], "or")
                message = f"{row.student} could have sat {names}. Give the row the code from the top of the paper."
                findings.append(Finding(row.place, message))
    return dealt, findings


def _sitters(assignment: Assignment, rows: Sequence[Response]) -> set[Student]:
    """Those who are known by a paper's code to have sat this record."""
    owners = {paper.code: paper.student for paper in assignment.record.papers}
    return {owners[row.code] or row.student for row in rows if row.cells}


def with_details(student: Student, listed: Student) -> Student:
    """A student, with what another list knows of them. That list's section holds, as students change sections."""
    id = student.id or listed.id
    # Moodle numbers its participants afresh for each assignment.
    kept = [each for each in student.other_ids if not (listed.participant and Student("", each).participant)]
    others = dict.fromkeys(each for each in (*kept, *listed.ids) if each != id)
    return replace(
        student,
        name=student.name or listed.name,
        id=id,
        other_ids=tuple(others),
        section=listed.section or student.section,
    )


class WholeClass:
    """One of the `results` for each student, in the roster's order, with `findings` and `notices` on who sat what."""

    def __init__(self, results: Sequence[Result], roster: Sequence[Student]) -> None:
        self.findings: list[Finding] = []
        self.notices: list[str] = []
        people, sittings = ClassList(roster), defaultdict[int, list[Result]](list)
        by_assignment = defaultdict(list)
        for result in results:
            if result.has_sat or str(result.student):
                by_assignment[result.assignment.name].append(result)
        for own in by_assignment.values():
            for result, match in zip(own, people.find_all([each.student for each in own]), strict=True):
                if match.doubt and result.has_sat and not people.is_namesake(result.student, match):
                    result = self._withheld(result, f"{result.who} cannot be told apart. {match.doubt} Correct it.")
                sittings[people.add(result.student) if match.position is None else match.position].append(result)
        nobodys = Result(
            paper=Paper("", None, ()),
            student=Student("", ""),
            status="absent",
            score=None,
            out_of=results[0].out_of,
            assignment=results[0].assignment,
        )
        chosen = [self._one(sittings[index] or [nobodys], student) for index, student in enumerate(people.students)]
        unlisted = chosen[len(roster) :] if roster else []
        if strangers := [each.who for each in unlisted if each.has_sat]:
            self.notices.append(f"Not on the roster, but in the grades: {first_few(strangers, _NAMED)}.")
        self.results = chosen[: len(roster)] + [each for each in unlisted if each.has_sat] if roster else chosen

    def _withheld(self, result: Result, message: str) -> Result:
        self.findings.append(Finding(Place(str(result.assignment.record.path or result.assignment.name)), message))
        return replace(result, status="check", score=None, questions=(), steps=())

    def _one(self, own: Sequence[Result], known: Student) -> Result:
        sat = [each for each in own if each.has_sat]
        result = (sat or [each for each in own if each.status == "excused"] or own)[0]
        if len(sat) > 1:
            scores = [f"{each.assignment.name} (paper {each.paper.code})" for each in sat]
            advice = "Give them 'excused: true' in the adjustments of the one that is not to count."
            result = self._withheld(result, f"{known} sat both {series(scores)}. {advice}")
        return replace(result, student=with_details(result.student, known))


def missing_notice(results: Sequence[Result]) -> list[str]:
    absent = [each.who for each in results if each.status == "absent"]
    return [f"Missing, with no paper entered: {first_few(absent, _NAMED)}."] if absent else []
