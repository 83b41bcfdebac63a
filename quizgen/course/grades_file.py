"""The grades as a table, for a spreadsheet or a gradebook."""

import csv
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from io import BytesIO, StringIO
from pathlib import Path
from typing import TypeAlias

from quizgen.course.grading import Grades, Result
from quizgen.course.responses_sheet import workbook
from quizgen.course.roster import STUDENT_HEADINGS, StudentColumns, why_no_student
from quizgen.errors import FileError, Place
from quizgen.exact import Number
from quizgen.markup import series
from quizgen.problem import show_points
from quizgen.record import id_key, name_key
from quizgen.tables import heading_key, read_table

Cell: TypeAlias = str | Number | None


def percent(result: Result) -> Number | None:
    return Fraction(100 * result.score, result.out_of) if result.score is not None and result.out_of else None


def grade_rows(grades: Grades) -> list[Sequence[Cell]]:
    """A header, then a row for each student. Whoever has no score has an empty cell, never a 0."""
    count = max(len(paper.problems) for paper in grades.record.papers)
    rows: list[Sequence[Cell]] = [
        ["code", "name", "id", "score", "out_of", "percent", "status", *(f"q{n + 1}" for n in range(count))]
    ]
    for each in grades.results:
        who = (each.paper.code, each.student.name, each.student.id)
        scores = [question.score for question in each.questions] + [None] * (count - len(each.questions))
        rows.append([*who, each.score, each.out_of, percent(each), each.status, *scores])
    return rows


def _number(value: Number) -> str:
    return str(value) if type(value) is int else show_points(value).replace(",", "")


def _as_text(cell: Cell) -> str:
    if isinstance(cell, str):
        # A spreadsheet runs a CSV cell that starts like a formula, quoted or not.
        return "'" * cell.startswith(("=", "+", "-", "@")) + cell
    return "" if cell is None else _number(cell)


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    csv.writer(text := StringIO()).writerows(map(_as_text, row) for row in rows)
    # Excel needs the byte-order mark to read accents, but some importers trip over it, so it is added only then.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def as_xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
    with workbook(file := BytesIO()) as book:
        sheet = book.add_worksheet("Grades")
        sheet.freeze_panes(1, 0)
        sheet.set_column(1, 2, 24)
        sheet.set_row(0, None, book.add_format({"bold": True}))
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if isinstance(cell, str):
                    sheet.write_string(row, column, cell)
                elif cell is not None:
                    sheet.write_number(row, column, float(_number(cell)))
    return file.getvalue()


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
        if heading_key(student.name) == "pointspossible":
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
