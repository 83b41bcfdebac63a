"""The spreadsheet that markers fill in."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from quizgen.course.responses.responses_file import HELP_SHEET, Column
from quizgen.model.record import Paper, Record, Student

_TEXT_FORMAT = 49
_WRITTEN_AT = datetime(2000, 1, 1)
_HELP = (
    "Type each answer as the student wrote it: 0.24, 24%, 6/25, undefined, or a choice's letter.",
    "Type a dash (-) where the student gave no answer. An empty cell means not entered yet, and holds the score back.",
    "Leave an absent student's row empty. Gray cells are not on that paper.",
    "A column such as '1a points' takes points given by hand, which override the marking. Written parts need them.",
    "To mark on paper, fill in only points: for each part, or for a whole question under '1 points'.",
    "Where students share a paper, give each a row with the paper's code and their own id.",
)


@contextmanager
def workbook(file: BytesIO) -> Iterator[Any]:
    import xlsxwriter

    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        # A fixed date makes the same content give the same bytes.
        book.set_properties({"created": _WRITTEN_AT})
        yield book


def _needed(paper: Paper) -> set[Column]:
    """The columns that a paper needs: an answer for each part, but points for a written one."""
    return {
        Column(question, part.label, points=part.kind == "written")
        for question, problem in enumerate(paper.problems, 1)
        for part in problem.parts
    }


def _in_order(columns: set[Column]) -> list[Column]:
    return sorted(columns, key=lambda column: (column.question, len(column.label), column.label, column.points))


def responses_sheet(record: Record) -> bytes:
    """A row for each paper. Every cell is text, so that Excel leaves 6/25 and 007 alone."""
    needs = [_needed(paper) for paper in record.papers]
    main = {column for needed in needs for column in needed}
    by_hand = {column._replace(points=True) for column in main} - main
    whole = {Column(column.question, "", points=True) for column in main}
    columns = [*_in_order(main), *_in_order(whole), *_in_order(by_hand)]
    with workbook(file := BytesIO()) as book:
        text, gray, heading, optional = (
            book.add_format({"num_format": _TEXT_FORMAT, **look})
            for look in ({}, {"bg_color": "#D9D9D9"}, {"bold": True, "bottom": 1}, {"italic": True, "bottom": 1})
        )
        sheet = book.add_worksheet("Responses")
        sheet.freeze_panes(1, 3)
        for first, last, width in ((0, 0, 10), (1, 1, 26), (2, 2, 14), (3, len(columns) + 2, 10)):
            sheet.set_column(first, last, width, text)
        for index, name in enumerate(["code", "name", "id", *map(str, columns)]):
            sheet.write_string(0, index, name, heading if index < len(main) + 3 else optional)
        for row, (paper, needed) in enumerate(zip(record.papers, needs, strict=True), 1):
            student = paper.student or Student("", "")
            for index, value in enumerate((paper.code, student.name, student.id)):
                if value:
                    sheet.write_string(row, index, value, text)
            for index, column in enumerate(columns[: len(main)], 3):
                if column not in needed and column._replace(points=False) not in needed:
                    sheet.write_blank(row, index, None, gray)
        notes = book.add_worksheet(HELP_SHEET)
        notes.set_column(0, 0, 110)
        notes.write_column(0, 0, _HELP)
    return file.getvalue()


def has_been_saved_again(sheet: Path) -> bool:
    """Whether anyone may have typed in this file, on any tab. A spreadsheet program stamps its own time on saving."""
    try:
        with ZipFile(sheet) as book, book.open("docProps/core.xml") as properties:
            return f">{_WRITTEN_AT.isoformat()}Z</dcterms:modified>".encode() not in properties.read(10_000)
    except (OSError, KeyError, BadZipFile):
        return True
