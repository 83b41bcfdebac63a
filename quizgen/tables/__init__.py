"""The one reader of users' tables: rosters, responses and score files, as CSV, TSV or xlsx."""

from quizgen.tables.cells import is_date, is_error
from quizgen.tables.garbled import check_names
from quizgen.tables.reader import Row, Table, heading_key, read_table, read_tables, unread_sheets

__all__ = [
    "Row",
    "Table",
    "check_names",
    "heading_key",
    "is_date",
    "is_error",
    "read_table",
    "read_tables",
    "unread_sheets",
]
