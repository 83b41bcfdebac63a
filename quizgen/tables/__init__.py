"""The one reader of users' tables: rosters, responses and score files, as CSV, TSV or xlsx."""

from quizgen.tables.reader import Row, Table, heading_key, is_date, read_table

__all__ = ["Row", "Table", "heading_key", "is_date", "read_table"]
