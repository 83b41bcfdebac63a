"""Read a responses file into rows. What the cells are worth, and whose they are, is decided elsewhere."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from quizgen.course.student_columns import STUDENT_HEADINGS, NamedColumns, StudentColumns, headings_in
from quizgen.errors import Place
from quizgen.marking.reading import tidy
from quizgen.record import Student
from quizgen.tables import Table, heading_key, read_table

_CODES = ("code", "paper code", "paper", "version")
_HEADING = re.compile(r"(?:q|question)?(\d{1,4})([a-z]{0,2}?)(points?|pts|marks?|score)?")
_LIKE_A_HEADING = re.compile(r"(?:q|question)?\d")
_NO_ANSWER = {"-", "--", "blank", "no answer"}


class Column(NamedTuple):
    """An answer such as 1a, or `points` given by hand. Points with no `label` are for the whole question."""

    question: int
    label: str
    points: bool = False

    def __str__(self) -> str:
        return f"{self.question}{self.label}{' points' * self.points}"


class Response(NamedTuple):
    """One row. `cells` holds only those that are filled in; `decimal_comma` says that 7,407 is a decimal there."""

    place: Place
    code: str
    student: Student
    cells: dict[Column, str]
    decimal_comma: bool = False


class ResponsesFile(NamedTuple):
    rows: list[Response]
    notices: list[str]


@lru_cache(maxsize=4096)
def is_no_answer(cell: str) -> bool:
    """Whether a marker wrote that the student left the part blank, which an empty cell does not say."""
    return tidy(cell) in _NO_ANSWER


def _columns(table: Table) -> dict[int, Column]:
    columns: dict[Column, int] = {}
    for index, heading in enumerate(table.header):
        match = _HEADING.fullmatch(heading_key(heading))
        if match and (match[2] or match[3]):
            column = Column(int(match[1]), match[2], bool(match[3]))
            if columns.setdefault(column, index) != index:
                raise table.error(table.header_row, f"Two columns are headed '{column}'. Remove or rename one.")
        elif _LIKE_A_HEADING.match(heading_key(heading)) and any(row.cells[index] for row in table.rows()):
            raise table.error(
                table.header_row,
                f"The heading '{heading}' is unclear. Write 1a for an answer, and 1a points or 1 points for points. "
                "Start any other heading with a word.",
            )
    if not columns:
        raise table.error(table.header_row, "No column is headed like 1a or 1a points, so there is nothing to grade.")
    return {index: column for column, index in columns.items()}


def read_responses(path: Path, named: NamedColumns | None = None) -> ResponsesFile:
    table = read_table(path, (*headings_in(named), *_CODES, *STUDENT_HEADINGS, "1a", "1a points", "1 points"))
    code, who, columns = table.find(*_CODES), StudentColumns(table, named), _columns(table)
    if code is None and who.id is None:
        table.column("code")
    rows = [
        Response(
            Place(str(path), row.number),
            "" if code is None else re.sub(r"[\s-]", "", tidy(row.cells[code])).upper(),
            who.student(row),
            {column: cell for index, column in columns.items() if (cell := row.cells[index])},
            table.decimal_comma,
        )
        for row in table.rows()
        if row.cells != table.header
    ]
    known = {code, *who.names, *who.ids, *columns}
    unknown = [index for index in range(len(table.header)) if index not in known]
    filled = sorted({index for row in table.rows() for index in unknown if row.cells[index]}) if unknown else []
    names = ", ".join(repr(table.header[index]) if table.header[index] else f"column {index + 1}" for index in filled)
    return ResponsesFile(rows, [f"{path}: Not graded: {names}."] if names else [])
