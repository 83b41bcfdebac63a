"""Put the scores into the layout of a Canvas or Moodle gradebook."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from quizgen.course.grades_file import Cell
from quizgen.course.grading import Grades
from quizgen.course.roster import STUDENT_HEADINGS, StudentColumns, is_points_row, why_no_student
from quizgen.errors import FileError, Place
from quizgen.markup import series
from quizgen.record import id_key, name_key
from quizgen.tables import read_table


def gradebook_rows(grades: Grades, export: Path) -> list[Sequence[Cell]]:
    """A gradebook's own export, cut down to the columns that say who is who, with a column of scores added."""
    table = read_table(export, STUDENT_HEADINGS)
    columns, title = StudentColumns(table), grades.record.settings.title
    if len(totals := {result.out_of for result in grades.results}) > 1:
        raise FileError(Place(str(export)), "A gradebook needs one total for everyone. Use --credit instead of --void.")
    extra = (table.find(name) for name in ("section", "integration id"))
    kept = sorted({*columns.names, *columns.ids, *(index for index in extra if index is not None)})
    # Canvas heads an assignment that it already has "Quiz 3 (12345)".
    heading = next((each for each in table.header if each.rpartition(" (")[0] == title), title)
    names = Counter(name_key(columns.student(row).name) for row in table.rows())
    waiting = {id_key(each.student.id) or name_key(each.student.name): each for each in grades.graded}
    if len(waiting) < len(grades.graded) or () in waiting:
        raise FileError(Place(str(export)), "To find students in a gradebook, give each row of the responses an id.")
    # Only one kind of id is matched, since one student's Canvas number could be another's student number.
    by = max(columns.ids, key=lambda i: sum(id_key(row.cells[i]) in waiting for row in table.rows()), default=None)
    rows: list[Sequence[Cell]] = [[*(table.header[index] for index in kept), heading]]
    for row in table.rows():
        student = columns.student(row)
        score: Cell = None
        if is_points_row(student):
            score = min(totals)
        elif why_no_student(student, row, table):
            continue
        else:
            id = "" if by is None else id_key(row.cells[by])
            keys = [id, *[name_key(student.name)] * (names[name_key(student.name)] == 1)]
            score = next((waiting.pop(key).score for key in keys if key in waiting), None)
        rows.append([*(row.cells[index] for index in kept), score])
    if waiting:
        missing = series(str(each.student) or f"paper {each.paper.code}" for each in waiting.values())
        raise FileError(
            Place(str(export)), f"This gradebook has no row for {missing}. Check the ids, or export it again."
        )
    return rows
