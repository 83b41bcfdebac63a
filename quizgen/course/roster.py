"""Read a class list, as a spreadsheet or a gradebook saves it."""

import re
from collections import Counter
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from quizgen import limits
from quizgen.record import Student, id_key, name_key
from quizgen.tables import Row, Table, heading_key, read_table

_WHOLE_NAMES = ("name", "student name", "full name", "student", "sortable name", "last, first", "last name, first name")
_FIRST_NAMES = ("first name", "given name", "given names", "forename", "first")
_LAST_NAMES = ("last name", "surname", "family name", "last")
# Best first. In Canvas's files the number that students know is the SIS one, and "ID" is Canvas's own.
_IDS = (
    *("student id", "student number", "student no", "id number", "sis user id", "sis id", "id", "user id", "netid"),
    *("sis login id", "login id", "username", "email address", "email"),
)
STUDENT_HEADINGS = (*_WHOLE_NAMES, *_IDS, *_FIRST_NAMES, *_LAST_NAMES)

_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|ph\.?d|m\.?d)\.?", re.IGNORECASE)
_SCIENTIFIC = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_LONGEST_CELL = 200


def _natural(name: str) -> str:
    """Turn "Lee, Ann" round, but not "Al Lee, Jr."."""
    last, *rest = (piece.strip() for piece in name.split(","))
    suffixes = [piece for piece in rest if _SUFFIX.fullmatch(piece)]
    given = [piece for piece in rest if piece not in suffixes]
    is_reversed = len(given) == 1 and given[0][:1].isalpha() and last[:1].isalpha()
    return ", ".join([f"{given[0]} {last}", *suffixes]) if is_reversed else name


def _one_line(cell: str) -> str:
    return " ".join(_CONTROL.sub(" ", cell).split())


class StudentColumns:
    """Where a table says who each row is about."""

    def __init__(self, table: Table) -> None:
        self._table = table
        whole, first, last = (table.find(*names) for names in (_WHOLE_NAMES, _FIRST_NAMES, _LAST_NAMES))
        # "Name" beside "Surname" is a first name, and beside "First name" a last one.
        names = [whole] if None not in (whole, first, last) else [first, whole, last]
        self.names = [column for column in names if column is not None]
        self.ids = [column for name in _IDS if (column := table.find(name)) is not None]
        # Moodle exports "ID number" even where a site leaves it empty.
        self.id = next((column for column in self.ids if any(row.cells[column] for row in table.rows())), None)

    def student(self, row: Row) -> Student:
        names = [_one_line(row.cells[column]) for column in self.names]
        name = _natural(names[0]) if len(names) == 1 else " ".join(filter(None, names))
        id = "" if self.id is None else _one_line(row.cells[self.id])
        if _SCIENTIFIC.fullmatch(id):
            advice = "Format the id column as text, and enter or export the ids again."
            raise self._table.error(row.number, f"A spreadsheet has cut an id down to {id}. {advice}")
        if max(len(name), len(id)) > _LONGEST_CELL:
            raise self._table.error(row.number, f"A name or an id has at most {_LONGEST_CELL} characters.")
        return Student(name, id)


class Roster(NamedTuple):
    """`notices` name each row that was passed over, and anything else that deserves a look."""

    students: tuple[Student, ...]
    notices: tuple[str, ...] = ()


def is_points_row(student: Student) -> bool:
    return heading_key(student.name) == "pointspossible"


def why_no_student(student: Student, row: Row, table: Table) -> str:
    """What a row is, if it is not a student."""
    if not any(map(str.isalnum, str(student))):
        return "has no name or id"
    if is_points_row(student):
        return "is Canvas's Points Possible row"
    if student.name == "Test Student" and table.find("sis login id") is not None:
        return "is Canvas's test student"
    return "repeats the header" if row.cells == table.header else ""


def read_roster(path: str | PathLike[str]) -> Roster:
    """The students in a CSV, TSV or xlsx file, in its order."""
    table = read_table(Path(path), STUDENT_HEADINGS)
    columns = StudentColumns(table)
    students: dict[int, Student] = {}
    rows_by_id: dict[str, int] = {}
    notices = []
    for row in table.rows():
        student = columns.student(row)
        if reason := why_no_student(student, row, table):
            notices.append(f"{path}:{row.number}: This row {reason}, so it gets no paper.")
            continue
        if student.id and (first := rows_by_id.setdefault(id_key(student.id), row.number)) != row.number:
            raise table.error(row.number, f"The id {student.id} is on row {first} too. Remove or correct one of them.")
        students[row.number] = student
        if len(students) > limits.PAPERS:
            raise table.error(None, f"A roster holds at most {limits.PAPERS:,} students.")
    if not students:
        raise table.error(None, "This roster has no students below its header.")
    namesakes = Counter(name_key(student.name) for student in students.values())
    for number, student in students.items():
        if not student.id and namesakes[name_key(student.name)] > 1:
            notices.append(
                f"{path}:{number}: More than one student is called {student}. Only the code tells them apart."
            )
        elif not student.id and rows_by_id:
            notices.append(f"{path}:{number}: {student} has no id.")
    return Roster(tuple(students.values()), tuple(notices))
