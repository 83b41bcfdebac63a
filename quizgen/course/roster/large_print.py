"""Read the roster column that asks for large print."""

import re

from quizgen.course.roster.student_columns import NamedColumns, named_columns
from quizgen.model.record import LARGEST_TYPE, SMALLEST_TYPE
from quizgen.tables import Row, Table

_HEADINGS = ("large print", "font size", "type size", "print size")
_USUAL_SIZE = 18.0
_YES = {"yes", "y", "x", "true", "1", "✓", "✔", "large", "large print"}
_NO = {"", "no", "n", "false", "0", "-", "–", "—", "n/a", "none"}
_POINTS = re.compile(r"(\d{1,2}(?:[.,]\d{1,2})?) ?(?:pt|points?)?")


def large_print_column(table: Table, named: NamedColumns | None) -> int | None:
    if columns := named_columns(table, named, "size"):
        return columns[0]
    taken = {column for role in named or () for column in named_columns(table, named, role)}
    column = table.find(*_HEADINGS)
    return None if column in taken else column


def type_size(table: Table, row: Row, column: int | None) -> float | None:
    """The size in points that a row asks for, if any."""
    if column is None or (cell := " ".join(row.cells[column].casefold().split())) in _NO:
        return None
    if cell in _YES:
        return _USUAL_SIZE
    match = _POINTS.fullmatch(cell)
    if match and SMALLEST_TYPE <= (size := float(match[1].replace(",", "."))) <= LARGEST_TYPE:
        return size
    heading = table.header[column]
    raise table.error(
        row.number,
        f"Under '{heading}', write yes, no, or a type size from {SMALLEST_TYPE} to {LARGEST_TYPE}, not '{cell[:40]}'. "
        f'If the column is not about large print, add --column ignore="{heading}".',
    )
