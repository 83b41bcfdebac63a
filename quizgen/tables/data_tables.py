"""Find the columns that a user names in a file of data, which R or numpy may have written, perhaps with no header."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from quizgen.errors import FileError, Place
from quizgen.tables.grids import Grid, read_grids
from quizgen.tables.numbers import is_missing, is_number
from quizgen.tables.reader import Row, Table, column_numbers, heading_key, only_table, tables_in, top_rows

# In the order in which to try them where no heading tells: a comma may be a decimal one, and a space part of a cell.
_DELIMITERS = "\t;|, "
_COLUMN_NUMBER = re.compile(r"[0-9]{1,4}")


def _tidied_lines(grid: Grid, has_row_names: bool) -> Iterator[list[str]]:
    for index, line in enumerate(grid.lines()):
        if grid.delimiter == " " and line[:1] == ["#"]:
            # numpy puts "# " before its header.
            yield line[1:]
        else:
            yield line[1:] if has_row_names and index > 0 else line


def _has_row_names(grid: Grid) -> bool:
    """Whether each row starts with a name of its own that has no heading, as R's write.table writes them."""
    header, *rows = [row.cells for row in top_rows(grid)] or [[]]
    rows = [cells for cells in rows if cells]
    if not rows or len(header) < 2 or not all(header) or any(len(cells) != len(header) + 1 for cells in rows):
        return False
    if not any(cells[-1] for cells in rows) or len({cells[0] for cells in rows}) < len(rows):
        return False
    # Between commas, a decimal comma adds a cell too. Only R's quotation marks tell the two apart.
    return grid.delimiter in ("\t", " ") or grid.starts_quoted


def _tidied(grid: Grid) -> Grid:
    has_row_names = bool(grid.delimiter) and _has_row_names(grid)
    if has_row_names or grid.delimiter == " ":
        return grid._replace(lines=partial(_tidied_lines, grid, has_row_names))
    return grid


def _has_headings(grid: Grid, headings: Sequence[str]) -> bool:
    keys = set(map(heading_key, headings))
    return any(keys <= set(map(heading_key, row.cells)) for row in top_rows(grid))


def _by_heading(path: Path, grids: Sequence[Grid], headings: Sequence[str]) -> Table:
    """The table with the `headings`. Of several sheets, it is the one with most of them."""
    usual = [grid for grid in grids if grid.delimiter != " "]
    fitting = [grid for grid in usual if _has_headings(grid, headings)]
    spaced = [grid for grid in grids if grid.delimiter == " " and not fitting and _has_headings(grid, headings)]
    tables = tables_in(path, spaced or usual, headings, "With no header, give the columns' numbers, such as 1 and 2.")
    found = [sum(table.find(name) is not None for name in headings) for table in tables]
    return only_table([table for table, count in zip(tables, found, strict=True) if count == max(found)])


def _is_header(row: Row, table: Table, columns: Sequence[int]) -> bool:
    """Whether `row` has words in these columns that no row of the `table` below it has."""
    words = [row.cells[column] for column in columns]
    if any(is_number(word) or is_missing(word) for word in words) or len(set(words)) < len(words):
        return False
    return not any(below.cells[column] in words for below in table.rows() for column in columns)


def _by_number(path: Path, grid: Grid, top: list[Row], names: Sequence[str]) -> Table:
    """The table whose first row ends `top`. That row may be a header or a case."""
    first = top[-1]
    headed = Table(path, grid, top)
    if _is_header(first, headed, [int(name) - 1 for name in names]):
        return headed
    return Table(path, grid, [*top[:-1], Row(first.number - 1, column_numbers(len(first.cells)))])


def _numbers_are_headings(path: Path, top: Sequence[Row], names: Sequence[str]) -> bool:
    """Whether the first row has the `names`, as when pandas heads its columns 0, 1, 2."""
    cells = top[-1].cells
    if not set(names) <= set(cells):
        return False
    if "0" in names or max(map(int, names)) > len(cells) or cells[:2] == ["", "0"] or cells[:3] == ["0", "1", "2"]:
        return True
    raise FileError(
        Place(str(path), top[-1].number),
        f"This row could be a header or a case, since it holds {' and '.join(names)}. "
        "Head the columns with words, and give those.",
    )


def _down_to_first_row(grid: Grid) -> list[Row]:
    """The rows down to the first that is no title or comment. Empty for a single column."""
    top = list(top_rows(grid))
    filled = [row for row in top if any(row.cells) and not row.cells[0].startswith("#")]
    widths = sorted(sum(map(bool, row.cells)) for row in filled)
    if not widths or widths[len(widths) // 2] < 2:
        return []
    # A title has one cell, in words. A case that lacks a value must not be passed over as one.
    first = next(row for row in filled if sum(map(bool, row.cells)) > 1 or any(map(is_number, row.cells)))
    return top[: first.number]


def read_data_table(path: Path, names: Sequence[str]) -> Table:
    """The table with the columns `names`, each a heading or a column's number from 1.

    Where the file has no header, the columns are headed by their numbers.
    """
    grids = [_tidied(grid) for grid in read_grids(path, _DELIMITERS)]
    if headings := [name for name in names if not _COLUMN_NUMBER.fullmatch(name)]:
        return _by_heading(path, grids, headings)
    starts = [(grid, top) for grid in grids if (top := _down_to_first_row(grid))]
    if not starts or _numbers_are_headings(path, starts[0][1], names):
        return _by_heading(path, grids, names)
    grid, top = starts[0]
    width = len(top[-1].cells)
    if beyond := [name for name in names if name not in column_numbers(width)]:
        if any(_has_headings(each, names) for each in grids):
            return _by_heading(path, grids, names)
        raise FileError(Place(str(path)), f"There is no column {beyond[0]}. They are numbered from 1 to {width}.")
    table = _by_number(path, grid, top, names)
    table.other_sheets = [each.sheet for each in grids if each.sheet != grid.sheet]
    return table
