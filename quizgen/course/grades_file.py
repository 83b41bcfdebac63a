"""The grades as a table, in CSV or xlsx."""

import csv
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO
from typing import TypeAlias

from quizgen.course.grading import Grades
from quizgen.course.responses_sheet import workbook
from quizgen.exact import Number
from quizgen.problem import show_points

Cell: TypeAlias = str | Number | None


def grade_rows(grades: Grades) -> list[Sequence[Cell]]:
    """A header, then a row for each student. Whoever has no score has an empty cell, never a 0."""
    count = max(len(paper.problems) for paper in grades.record.papers)
    rows: list[Sequence[Cell]] = [
        ["code", "name", "id", "score", "out_of", "percent", "status", *(f"q{n + 1}" for n in range(count))]
    ]
    for each in grades.results:
        who = (each.paper.code, each.student.name, each.student.id)
        scores = [question.score for question in each.questions] + [None] * (count - len(each.questions))
        rows.append([*who, each.score, each.out_of, each.percent, each.status, *scores])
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
