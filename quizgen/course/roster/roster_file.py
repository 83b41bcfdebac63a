"""Read a class list, as a spreadsheet or a gradebook saves it."""

from collections import Counter
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizgen import limits
from quizgen.course.roster.large_print import large_print_column, type_size
from quizgen.course.roster.student_columns import STUDENT_HEADINGS, NamedColumns, StudentColumns, headings_in
from quizgen.errors import FileError, Place, QuizgenError
from quizgen.model.record import Student, id_key, name_key
from quizgen.tables import Table, check_names, is_error, read_tables, unread_sheets
from quizgen.text.phrases import counted

_TOO_MANY = f"A roster holds at most {limits.PAPERS:,} students."


class Roster(NamedTuple):
    """A class's students. `notices` say which columns were used, and name each row that deserves a look."""

    students: tuple[Student, ...]
    notices: tuple[str, ...] = ()


def read_roster(path: str | PathLike[str], columns: NamedColumns | None = None) -> Roster:
    """The students in a CSV, TSV or xlsx file, in its order and from all its tabs.

    `columns` may give the headings that hold the "name", "id", "section" or "size", or those to "ignore".
    """
    if unknown := set(columns or ()) - {"name", "id", "section", "size", "ignore"}:
        raise QuizgenError(f"A roster's column cannot hold '{min(unknown)}'. Name name, id, section, size or ignore.")
    how_to_name = "Name the columns, as in --column name=HEADING --column id=HEADING."
    tables = read_tables(Path(path), (*headings_in(columns), *STUDENT_HEADINGS), how_to_name)
    for heading in headings_in(columns):
        if all(table.find(heading) is None for table in tables):
            raise tables[0].lacks(heading)
    students: dict[Place, Student] = {}
    notices: list[str] = []
    for table in tables:
        found = _students_in(table, columns, notices)
        students.update(found)
        if len(tables) > 1:
            notices.append(f"{path}: The tab '{table.sheet}' has {counted(len(found), 'student')}.")
    if unread := unread_sheets(tables):
        notices.append(f"{path}: These tabs have no name or id column, so they are not read: {', '.join(unread)}.")
    students = _each_once(students, notices)
    if not students:
        raise tables[0].error(None, "This roster has no students below its header.")
    if len(students) > limits.PAPERS:
        raise tables[0].error(None, _TOO_MANY)
    return Roster(_without_shared_ids(list(students.values())), (*notices, *_hard_to_tell_apart(students)))


def _students_in(table: Table, columns: NamedColumns | None, notices: list[str]) -> dict[Place, Student]:
    who = StudentColumns(table, columns)
    size_column = large_print_column(table, columns)
    others = {"section": who.sections, "size": [] if size_column is None else [size_column]}
    if sources := who.sources(**{role: [table.header[each] for each in found] for role, found in others.items()}):
        notices.append(sources)
    students: dict[int, Student] = {}
    for row in table.rows():
        for cell in (row.cells[column] for column in (*who.names, *who.ids[:1])):
            if is_error(cell):
                raise table.error(row.number, f"{cell} is a spreadsheet's error, not a name or an id. Mend the cell.")
        if reason := who.why_no_student(row):
            notices.append(f"{table.place(row.number)}: This row {reason}, so it gets no paper.")
        else:
            students[row.number] = replace(who.student(row), type_size=type_size(table, row, size_column))
        if len(students) > limits.PAPERS:
            raise table.error(None, _TOO_MANY)
    notices += check_names(table, ((number, student.name) for number, student in students.items()))
    return {table.place(number): student for number, student in students.items()}


def _each_once(students: dict[Place, Student], notices: list[str]) -> dict[Place, Student]:
    """Keep one row of a student on two tabs, such as the class's and a section's. Otherwise no id may repeat."""
    kept: dict[Place, Student] = {}
    places: dict[str, Place] = {}
    for place, student in students.items():
        first = next((places[key] for id in student.ids if (key := id_key(id)) in places), None)
        if first and first.file != place.file and name_key(kept[first].name) == name_key(student.name):
            notices.append(f"{place}: {student} is on {first} too, and gets one paper.")
            known = kept[first]
            section, size = known.section or student.section, known.type_size or student.type_size
            kept[first] = replace(known, section=section, type_size=size)
            continue
        if student.id and (twin := places.setdefault(id_key(student.id), place)) != place:
            where = f"row {twin.line}" if twin.file == place.file else twin
            raise FileError(place, f"The id {student.id} is on {where} too. Remove or correct one of them.")
        kept[place] = student
    return kept


def _hard_to_tell_apart(students: dict[Place, Student]) -> Iterator[str]:
    namesakes = Counter(name_key(student.name) for student in students.values())
    has_ids = any(student.id for student in students.values())
    for place, student in students.items():
        if not student.ids and namesakes[name_key(student.name)] > 1:
            yield f"{place}: More than one student is called {student}. Only the code tells them apart."
        elif has_ids and not student.id:
            yield f"{place}: {student} has no id."


def _without_shared_ids(students: list[Student]) -> tuple[Student, ...]:
    """Drop any address that several students share, such as an office's: it identifies none of them."""
    uses = Counter(id_key(id) for student in students for id in student.other_ids)
    return tuple(
        replace(student, other_ids=tuple(id for id in student.other_ids if uses[id_key(id)] == 1))
        for student in students
    )
