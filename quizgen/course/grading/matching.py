"""Decide whose each row is, and merge the rows that several markers have for one student."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from quizgen.course.responses.responses_file import UNSETTLED, Column, Response, is_no_answer
from quizgen.course.responses.submission_times import is_later
from quizgen.errors import Place
from quizgen.exact import rounded
from quizgen.marking.reading import Reading, read_number, tidy
from quizgen.model.class_list import ClassList, Match, are_alike, other_id
from quizgen.model.codes import is_code
from quizgen.model.problem import show_points
from quizgen.model.record import Paper, Record, Student

REVIEW = "Run quizgen review, or type over each ? in the file."


class Finding(NamedTuple):
    """Something in a row that keeps a student from getting a score."""

    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class Script:
    """All that was entered for one student. `cells` gives the row that holds each; `doubted` withholds the score."""

    def __init__(self, paper: Paper, student: Student) -> None:
        self.paper, self.student = paper, student
        self.cells: dict[Column, Response] = {}
        self.rows: list[Response] = []
        self.doubted = False

    @property
    def is_collected(self) -> bool:
        """Whether it was read from the paper alone, so that no spreadsheet can have spoiled or misplaced it."""
        return all(row.writing for row in self.rows)

    def __str__(self) -> str:
        return str(self.student) or f"Paper {self.paper.code}"


def _comparable(cell: str) -> object:
    """A form of a cell that is equal where two markers agree: 0.24 and .2400, or "A,C" and "c a"."""
    if is_no_answer(cell):
        return None
    if isinstance(reading := read_number(cell), Reading):
        return reading.value
    text = tidy(cell).replace(",", " ")
    return sorted(text.replace(" ", "")) if text.replace(" ", "").isalpha() and len(text) < 12 else text.split()


def _fullest_first(row: Response) -> tuple[bool, int, bool, bool]:
    """Sorts the rows that say most about the student first, so that barer ones can be joined to them."""
    return not row.code, -len(row.student.ids), not row.student.name, not row.cells


class Matcher:
    """Sorts rows into `scripts`, in the order of the papers, with `findings` and `notices`.

    `matched` counts rows with a known paper. With `latest`, a student's earlier rows in a table are passed over.
    """

    def __init__(self, record: Record, rows: Sequence[Response], latest: bool = False) -> None:
        self._papers = {paper.code: paper for paper in record.papers}
        self._by_code: dict[str, list[Script]] = {code: [] for code in self._papers}
        # One script for each student of the class list, in its order.
        self._class, self._scripts = ClassList(), list[Script]()
        self._owners = {paper.code: self._add(paper, paper.student) for paper in record.papers if paper.student}
        self._latest = latest
        self.findings: list[Finding] = []
        self.notices: list[str] = []
        self.matched = 0
        rows = sorted(rows, key=_fullest_first)
        for row in self._without_earlier(rows) if latest else rows:
            if found := self._script(row):
                self.matched += 1
                self._merge(found, row)
        self.scripts = [script for sitting in self._by_code.values() for script in sitting]

    def _add(self, paper: Paper, student: Student) -> int:
        self._scripts.append(script := Script(paper, student))
        self._by_code[paper.code].append(script)
        return self._class.add(student)

    def _without_earlier(self, rows: Sequence[Response]) -> list[Response]:
        """Drop each student's earlier submissions. A row that is not plainly one student's takes no part in this."""
        people = ClassList(self._class.students)
        attempts = defaultdict(list)
        for row in (row for row in rows if row.cells):
            owner = self._owners.get(row.code)
            match = people.find(row.student, owner)
            if owner is not None:
                position = owner if self._is_owners(row, match, owner) else None
            elif match == Match() and (row.student.name or row.student.ids):
                position = people.add(row.student)
            else:
                position = match.position
            if position is not None:
                attempts[row.place.file, position].append(row)
        replaced = set()
        for (_, position), own in attempts.items():
            last = max(own, key=lambda row: row.order)
            if earlier := sorted(row.place for row in own if is_later(last.order, row.order)):
                replaced.update(earlier)
                lines = ", ".join(f"row {place.line}" for place in earlier)
                self.notices.append(f"{last.place}: Kept as the latest of {people.students[position]}, over {lines}.")
        return [row for row in rows if row.place not in replaced]

    def _doubt(self, row: Response, message: str, *scripts: Script) -> None:
        self.findings.append(Finding(row.place, message))
        for script in scripts:
            script.doubted = True

    def _suspects(self, match: Match) -> list[Script]:
        return [self._scripts[each] for each in (match.suspects if match.position is None else [match.position])]

    def _script(self, row: Response) -> Script | None:
        owner = self._owners.get(row.code)
        if UNSETTLED in (row.student.name, row.student.id) and row.code in self._papers:
            self.matched += 1
            owners = [] if owner is None else [self._scripts[owner]]
            self._doubt(row, f"A person must say who wrote this copy of paper {row.code}. {REVIEW}", *owners)
            return None
        match = self._class.find(row.student, owner)
        if owner is not None:
            return self._owner(row, match, owner)
        if row.code in self._papers:
            return self._sharer(row, match, self._papers[row.code])
        if row.code:
            self._unknown_code(row, match)
        elif match.position is not None:
            return self._scripts[match.position]
        elif row.cells:
            return self._without_code(row, match)
        return None

    def _without_code(self, row: Response, match: Match) -> Script | None:
        """The script for a row with no code that is no known student's, or not plainly."""
        has_student = bool(row.student.name or row.student.ids)
        if has_student and not self._owners and len(self._papers) == 1:
            return self._sharer(row, match, next(iter(self._papers.values())))
        if match.doubt:
            self._doubt(row, f"{match.doubt} Correct the row.", *self._suspects(match))
        elif has_student and self._owners:
            advice = "Correct the id, or give the row the code from the top of the paper."
            self._doubt(row, f"{row.student} has no paper in this record. {advice}")
        else:
            self._doubt(row, "This row has no code. Copy it from the top of the paper.")
        return None

    def _unknown_code(self, row: Response, match: Match) -> None:
        suspects = self._suspects(match)
        if is_code(row.code):
            message = f"The code {row.code} is not in this record. It may be from another week's papers."
        else:
            from difflib import get_close_matches

            close = get_close_matches(row.code[:12], self._papers, n=1, cutoff=0.8)
            message = f"The code {row.code[:20]} is mistyped."
            if close:
                message += f" Did you mean {close[0]}?"
                if not suspects and close[0] in self._owners:
                    suspects = self._by_code[close[0]][:1]
        if len(suspects) == 1:
            message += f" {suspects[0]} has paper {suspects[0].paper.code}."
        withheld = suspects if row.cells else []
        self._doubt(row, message, *withheld)

    def _is_owners(self, row: Response, match: Match, owner: int) -> bool:
        """Whether a row is for the student whom its paper was made for, as it is unless it says otherwise."""
        if match != Match():
            return match.position == owner
        student = self._class.students[owner]
        return are_alike(row.student.name, student.name) and not other_id(row.student, student)

    def _owner(self, row: Response, match: Match, owner: int) -> Script | None:
        script = self._scripts[owner]
        if self._is_owners(row, match, owner):
            return script
        others = [each for each in self._suspects(match) if each is not script]
        message = f"Paper {row.code} was made for {script}"
        if match.doubt:
            message += f". {match.doubt}"
        elif others:
            message += f", but this row is for {row.student}, whose paper is {others[0].paper.code}."
        else:
            message += f", but this row is for {other_id(row.student, script.student) or row.student}."
        self._doubt(row, f"{message} Correct the row.", script, *others)
        return None

    def _sharer(self, row: Response, match: Match, paper: Paper) -> Script | None:
        """The script for a row on an unnamed paper. Any number of students may sit one, if the rows tell them apart."""
        student, sharing, suspects = row.student, self._by_code[paper.code], self._suspects(match)
        if match.position is not None:
            if suspects[0].paper is paper:
                return suspects[0]
            message = f"{suspects[0]} is entered for paper {suspects[0].paper.code} too."
            advice = "" if student.ids else ", or give each student an id"
            self._doubt(row, f"{message} Correct one of the rows{advice}.", *suspects)
            return None
        if match.doubt and self._class.is_namesake(student, match):
            self.notices.append(f"{row.place}: {student} and {suspects[0]} are graded as two students with one name.")
        elif match.doubt:
            self._doubt(row, f"{match.doubt} Correct one of the rows.", *suspects)
            return None
        elif sharing and not (student.name or student.ids):
            # With no cells, it is the sheet's own row for a version whose students were entered on other rows.
            if row.cells and len(sharing) == 1 and not str(sharing[0].student):
                return sharing[0]
            if row.cells:
                self._doubt(row, f"Paper {paper.code} is on other rows too. Give this row the student's id.")
            return None
        return self._scripts[self._add(paper, student)]

    def _check_totals(self, script: Script, row: Response) -> None:
        """Doubt points that the file gives out of another total than the paper does."""
        for column, out_of in row.out_of.items():
            problems = script.paper.problems[column.question - 1 : column.question]
            worth = sum(part.worth for each in problems for part in each.parts if column.label in ("", part.label))
            if column in row.cells and worth and rounded(worth, 2) != rounded(out_of, 2):
                totals = f"out of {show_points(out_of)} in this file, but {show_points(worth)} on the paper"
                self._doubt(row, f"{script}, {column}: these are {totals}. Make them agree, and export again.", script)

    def _merge(self, script: Script, row: Response) -> None:
        if not row.cells:
            return
        if twin := next((each for each in script.rows if each.place.file == row.place.file), None):
            if not (script.student.ids or script.paper.student):
                advice = "Keep one row, or give each student an id."
            elif self._latest:
                advice = "It is unclear which is later. Keep one of the rows, or use --column time=HEADING."
            else:
                advice = "Keep one of the rows, or use --latest." if row.order else "Keep one of the rows."
            self._doubt(row, f"{script} is on row {twin.place.line} too. {advice}", script)
            return
        self._check_totals(script, row)
        script.rows.append(row)
        for column, cell in row.cells.items():
            first = script.cells.setdefault(column, row)
            if first is not row and _comparable(first.cells[column]) != _comparable(cell):
                other = f"{first.place} has {first.cells[column][:40]!r}"
                self._doubt(
                    row, f"{script}, {column}: this row has {cell[:40]!r}, but {other}. Make them agree.", script
                )
