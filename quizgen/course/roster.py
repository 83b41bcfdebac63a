"""Read a class list, as a spreadsheet or a gradebook saves it."""

from collections import Counter
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizgen import limits
from quizgen.course.student_columns import (
    STUDENT_HEADINGS,
    NamedColumns,
    StudentColumns,
    headings_in,
    is_points_row,
    missing_columns,
)
from quizgen.errors import QuizgenError
from quizgen.record import Student, id_key, name_key
from quizgen.tables import Row, Table, read_table

__all__ = ["STUDENT_HEADINGS", "Roster", "StudentColumns", "is_points_row", "read_roster", "why_no_student"]


def why_no_student(student: Student, row: Row, table: Table) -> str:
    return StudentColumns(table).why_no_student(row)


class Roster(NamedTuple):
    """`notices` say which columns were used, and name each row that was passed over or deserves a look."""

    students: tuple[Student, ...]
    notices: tuple[str, ...] = ()


def read_roster(path: str | PathLike[str], columns: NamedColumns | None = None) -> Roster:
    """The students in a CSV, TSV or xlsx file, in its order. `columns` may give the headings for "name" and "id"."""
    if unknown := set(columns or ()) - {"name", "id"}:
        raise QuizgenError(f"A roster's columns are named as name=HEADING or id=HEADING, not {min(unknown)}=HEADING.")
    table = read_table(Path(path), (*headings_in(columns), *STUDENT_HEADINGS))
    if missing := missing_columns(table, columns):
        raise table.error(table.header_row, missing[0])
    who = StudentColumns(table, columns)
    students: dict[int, Student] = {}
    rows_by_id: dict[str, int] = {}
    notices = [sources] if (sources := who.sources()) else []
    for row in table.rows():
        student = who.student(row)
        if reason := who.why_no_student(row):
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
        if not student.ids and namesakes[name_key(student.name)] > 1:
            notices.append(
                f"{path}:{number}: More than one student is called {student}. Only the code tells them apart."
            )
        elif not student.id and rows_by_id:
            notices.append(f"{path}:{number}: {student} has no id.")
    return Roster(_without_shared_ids(list(students.values())), tuple(notices))


def _without_shared_ids(students: list[Student]) -> tuple[Student, ...]:
    """An address that several students share, such as an office's, identifies none of them."""
    uses = Counter(id_key(id) for student in students for id in student.other_ids)
    return tuple(
        replace(student, other_ids=tuple(id for id in student.other_ids if uses[id_key(id)] == 1))
        for student in students
    )
