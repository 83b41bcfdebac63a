"""The grades as a table, in CSV or xlsx."""

import csv
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO
from typing import TypeAlias

from quizgen.course.grading.grades import Grades, Result
from quizgen.course.responses.blank_sheet import workbook
from quizgen.exact import Number
from quizgen.model.problem import show_points

Cell: TypeAlias = str | Number | None


def grade_rows(grades: Grades, results: Iterable[Result]) -> list[Sequence[Cell]]:
    """A header, then a row for each of the `results`. Whoever has no score has an empty cell, never a 0."""
    count = max(len(paper.problems) for paper in grades.record.papers)
    questions = [f"q{number}" for number in range(1, count + 1)]
    rows: list[Sequence[Cell]] = [["code", "name", "id", "score", "out_of", "percent", "status", *questions]]
    for each in results:
        who = [each.paper.code, each.student.name, each.student.id]
        scores = [question.score for question in each.questions] + [None] * (count - len(each.questions))
        rows.append([*who, each.score, each.out_of, each.percent, each.status, *scores])
    return rows


def plain_points(value: Number) -> str:
    """Points to at most two decimals, with no thousands separator."""
    return str(value) if type(value) is int else show_points(value).replace(",", "")


def as_text(cell: Cell) -> str:
    """A cell for a CSV file. A spreadsheet would run one that starts like a formula, quoted or not."""
    if isinstance(cell, str):
        return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
    return "" if cell is None else plain_points(cell)


def encoded(text: str) -> bytes:
    """UTF-8, with the byte-order mark only where Excel needs it for accents, since some importers trip over it."""
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    csv.writer(text := StringIO()).writerows(map(as_text, row) for row in rows)
    return encoded(text.getvalue())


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
                    sheet.write_number(row, column, float(plain_points(cell)))
    return file.getvalue()
