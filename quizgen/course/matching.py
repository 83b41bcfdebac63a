"""Decide whose each row is, and merge the rows that several markers have for one student."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from quizgen.codes import is_code
from quizgen.course.responses import Column, Response, is_no_answer
from quizgen.errors import Place
from quizgen.marking import Reading, read_number
from quizgen.marking.reading import tidy
from quizgen.record import Paper, Record, Student, id_key, name_key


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

    def __str__(self) -> str:
        return str(self.student) or f"Paper {self.paper.code}"


def _meaning(cell: str) -> object:
    """Two markers agree when one types 0.24 and the other .2400, or "A,C" and "c a"."""
    if is_no_answer(cell):
        return None
    if isinstance(reading := read_number(cell), Reading):
        return reading.value
    text = tidy(cell).replace(",", " ")
    return sorted(text.replace(" ", "")) if text.replace(" ", "").isalpha() and len(text) < 12 else text.split()


class Matcher:
    """Gives `scripts`, in the order of the papers, and the `findings`. `matched` counts rows with a known paper."""

    def __init__(self, record: Record, rows: Sequence[Response], latest: bool = False) -> None:
        self._papers = {paper.code: paper for paper in record.papers}
        owned = [Script(paper, paper.student) for paper in record.papers if paper.student]
        self._by_code = {script.paper.code: [script] for script in owned}
        self._by_id = {id_key(script.student.id): script for script in owned if script.student.id}
        self._by_name = defaultdict(list)
        for script in owned:
            self._by_name[name_key(script.student.name)].append(script)
        self.findings: list[Finding] = []
        self.notices: list[str] = []
        self.matched = 0
        # Rows that say most about the student come first, so that barer ones can be joined to them.
        for row in sorted(rows, key=lambda row: (not row.student.id, not row.student.name, not row.cells)):
            if found := self._script(row):
                self.matched += 1
                self._merge(found, row)
        self.scripts = [script for code in self._papers for script in self._by_code.get(code, ())]

    def _doubt(self, row: Response, message: str, *scripts: Script | None) -> None:
        self.findings.append(Finding(row.place, message))
        for script in filter(None, scripts):
            script.doubted = True

    def _script(self, row: Response) -> Script | None:
        known = self._by_id.get(id_key(row.student.id))
        if not row.code and known and known.paper.student:
            return self._owner(row, known.paper, known)
        if paper := self._papers.get(row.code):
            return self._owner(row, paper, known) if paper.student else self._sharer(row, paper, known)
        if row.code or row.cells:
            self._unknown_code(row, known)
        return None

    def _unknown_code(self, row: Response, known: Script | None) -> None:
        namesakes = self._by_name.get(name_key(row.student.name), []) if row.student.name else []
        known = known or (namesakes[0] if len(namesakes) == 1 else None)
        if not row.code:
            message = "This row has no code. Copy it from the top of the paper."
        elif is_code(row.code):
            message = f"The code {row.code} is not in this record. It may be from another week's papers."
        else:
            from difflib import get_close_matches

            close = get_close_matches(row.code[:12], self._papers, n=1, cutoff=0.8)
            message = f"The code {row.code[:20]} is mistyped." + "".join(f" Did you mean {code}?" for code in close)
            if not known and close and self._papers[close[0]].student:
                known = self._by_code[close[0]][0]
        owner = f" {known} has paper {known.paper.code}." if known and str(known.student) else ""
        self._doubt(row, message + owner, known if row.cells else None)

    def _owner(self, row: Response, paper: Paper, known: Script | None) -> Script | None:
        """A named paper belongs to its student, and the row must not say otherwise."""
        script = self._by_code[paper.code][0]
        # A form may collect an email address, which says nothing against a student number.
        comparable = row.student.id and script.student.id and ("@" in row.student.id) == ("@" in script.student.id)
        if comparable and known is not script:
            other = known
        elif row.student.name and script not in (namesakes := self._by_name.get(name_key(row.student.name), [script])):
            other = namesakes[0]
        else:
            return script
        whose = f", whose paper is {other.paper.code}" if other else ""
        message = f"Paper {paper.code} was made for {script}, but this row is for {row.student}{whose}."
        self._doubt(row, f"{message} Correct the row.", script, other)
        return None

    def _sharer(self, row: Response, paper: Paper, known: Script | None) -> Script | None:
        """Any number of students may sit one version, if the rows tell them apart."""
        student, sharing = row.student, self._by_code.setdefault(paper.code, [])
        if known and known.paper is not paper:
            self._doubt(row, f"{known} is entered for paper {known.paper.code} too. Correct one of the rows.", known)
            return None
        if known:
            return known
        if not student.id:
            if sharing and not (student.name or row.cells):
                # The sheet's own row for a version whose students were entered on other rows.
                return None
            alike = [
                each for each in sharing if not student.name or name_key(each.student.name) == name_key(student.name)
            ]
            if len(alike) == 1 and (student.name or not str(alike[0].student)):
                return alike[0]
            if alike:
                self._doubt(row, f"Paper {paper.code} is on other rows too. Give this row the student's id.")
                return None
        sharing.append(script := Script(paper, student))
        if student.id:
            self._by_id[id_key(student.id)] = script
        return script

    def _merge(self, script: Script, row: Response) -> None:
        if not row.cells:
            return
        if twin := next((each for each in script.rows if each.place.file == row.place.file), None):
            advice = "Keep one of the rows." if script.student.id else "Keep one row, or give each student an id."
            self._doubt(row, f"{script} is on row {twin.place.line} too. {advice}", script)
            return
        script.rows.append(row)
        for column, cell in row.cells.items():
            first = script.cells.setdefault(column, row)
            if first is not row and _meaning(first.cells[column]) != _meaning(cell):
                other = f"{first.place} has {first.cells[column][:40]!r}"
                self._doubt(
                    row, f"{script}, {column}: this row has {cell[:40]!r}, but {other}. Make them agree.", script
                )
