"""Find a file's table, and go through its rows.

Every cell comes back as text, as it was typed. What a cell means is for the caller to say.
"""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from quizgen import limits
from quizgen.errors import FileError, Place, nearest
from quizgen.tables.grids import Grid, read_grids

HEADER_WITHIN = 50


class Row(NamedTuple):
    """A row, with the `number` that a spreadsheet shows and a cell under each heading, "" where it is empty."""

    number: int
    cells: list[str]


def heading_key(heading: str) -> str:
    """What is left of a heading without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, heading.casefold())) or heading


def column_numbers(width: int) -> list[str]:
    return [str(number) for number in range(1, width + 1)]


class Table:
    """A header and the rows below it.

    `titles` are the rows above the header. `delimiter` is "" in a workbook, and `sheet` is "" outside one.
    `encoding` writes text as this file has it, with any byte order mark.
    `decimal_comma` says that the file has semicolons between its cells, as spreadsheets save it where 7,407 is a
    decimal. `other_sheets` names the workbook's other visible sheets that have cells.
    """

    def __init__(self, path: Path, grid: Grid, top: Sequence[Row], other_sheets: Sequence[str] = ()) -> None:
        self.path, self._grid = path, grid
        self.sheet, self.other_sheets = grid.sheet, other_sheets
        self.titles = [row for row in top[:-1] if any(row.cells)]
        self.header_row, self.header = top[-1]
        self.delimiter, self.encoding = grid.delimiter, grid.encoding
        self.decimal_comma = grid.delimiter == ";"
        self._keys = [heading_key(heading) for heading in self.header]
        if len(self.header) > limits.TABLE_COLUMNS:
            raise self.error(self.header_row, f"There are too many columns: the limit is {limits.TABLE_COLUMNS:,}.")

    def place(self, row: int | None = None) -> Place:
        """Where a row is. Past a workbook's first sheet, the sheet is named too."""
        return Place(f"{self.path}[{self.sheet}]" if self._grid.is_later_sheet else str(self.path), row or None)

    def error(self, row: int | None, message: str) -> FileError:
        return FileError(self.place(row), message)

    def find_all(self, *names: str) -> list[int]:
        """The index of every column with one of `names`, in their order, in any case or spacing."""
        return [index for wanted in map(heading_key, names) for index, key in enumerate(self._keys) if key == wanted]

    def find(self, *names: str) -> int | None:
        """The index of the column with the first of `names` that is there, in any case or spacing."""
        for name in names:
            alike = self.find_all(name)
            found = [index for index in alike if self.header[index] == name] or alike
            if len(found) > 1:
                columns = " and ".join(str(index + 1) for index in found[:2])
                raise self.error(self.header_row, f"Columns {columns} are both headed '{name}'. Rename one of them.")
            if found:
                return found[0]
        return None

    def column(self, *names: str) -> int:
        """Find a column that must be there. A number that heads no column counts them from 1."""
        index = self.find(*names)
        if index is None and names[0] in (numbers := column_numbers(len(self.header))):
            index = numbers.index(names[0])
        if index is None:
            raise self.lacks(names[0])
        return index

    def lacks(self, name: str) -> FileError:
        """The error for a column that is not there."""
        return self.error(self.header_row, f"There is no column '{name}'.{nearest(name, filter(None, self.header))}")

    def lines(self) -> Iterator[list[str]]:
        """Every row from the first, with its cells as they were saved, for writing the file back."""
        return self._grid.saved_lines()

    def rows(self) -> Iterator[Row]:
        """Each row below the header that is not wholly empty, read as it is needed."""
        width, number = len(self.header), self.header_row
        # Short rows are padded, so a small file with a wide header could otherwise stand for billions of cells.
        most = min(limits.TABLE_ROWS, limits.TABLE_BYTES // width)
        is_spaced = self.delimiter == " "
        try:
            for number, line in enumerate(islice(self._grid.lines(), self.header_row, None), self.header_row + 1):
                if number > most:
                    raise self.error(None, f"There are too many rows: the limit at this width is {most:,}.")
                cells = list(map(str.strip, line))
                if any(cells):
                    yield Row(number, cells if len(cells) == width and not is_spaced else self._fitted(number, cells))
        except csv.Error as error:
            advice = "Look for a quotation mark that is not closed, or that has text after it."
            raise self.error(number + 1, f"This row cannot be read ({error}). {advice}") from None

    def _fitted(self, number: int, cells: list[str]) -> list[str]:
        width = len(self.header)
        if self.delimiter == " " and sum(map(bool, cells)) != sum(map(bool, self.header)):
            raise self.error(
                number,
                "With spaces between the cells, a row needs one under each heading, and this row has more or fewer. "
                "Save the table as CSV.",
            )
        if any(cells[width:]):
            raise self.error(
                number,
                f"This row has {len(cells)} cells and the header has {width}, so its columns are uncertain. "
                f"Give every column a heading, and put quotation marks around any cell with {self._grid.delimiter!r}.",
            )
        return cells[:width] + [""] * (width - len(cells))


def top_rows(grid: Grid) -> Iterator[Row]:
    """The rows among which a header may be."""
    try:
        for number, line in enumerate(islice(grid.lines(), HEADER_WITHIN), 1):
            yield Row(number, [cell.strip() for cell in line[: limits.TABLE_COLUMNS + 1]])
    except csv.Error:
        # Quoted cells do not parse at the wrong delimiter. At the right one, `Table.rows` reports the fault.
        return


def _no_header(path: Path, names: Sequence[str], rows: Iterable[Row], advice: str) -> FileError:
    widest = max(([cell for cell in row.cells if cell] for row in rows), key=len, default=[])
    wanted = " or ".join(f"'{name}'" for name in names[:3])
    if not widest:
        return FileError(Place(str(path)), f"There is no table here. It needs a header row with {wanted}.")
    seen = ", ".join(repr(cell[:40]) for cell in widest[:12])
    return FileError(
        Place(str(path)), f"No header row has a column {wanted}. The table starts with: {seen}. {advice}".strip()
    )


def read_tables(path: Path, names: Iterable[str], advice: str = "") -> list[Table]:
    """A text file's one table, or one for each visible sheet that has any of the column `names`, in the tabs' order.

    `advice` ends the error where no row has any of them.
    """
    return tables_in(path, read_grids(path), list(names), advice)


def tables_in(path: Path, grids: Sequence[Grid], names: Sequence[str], advice: str = "") -> list[Table]:
    """The tables in a file's `grids`. A header is the row, near the top, with most of the `names`."""
    keys = set(map(heading_key, names))

    def likeness(row: Row) -> tuple[int, bool]:
        # A title stands alone in its row.
        return len(keys.intersection(map(heading_key, row.cells))), sum(map(bool, row.cells)) > 1

    tops = [(grid, list(top_rows(grid))) for grid in grids]
    sheets = [grid.sheet for grid, _ in tops if grid.sheet]
    best_rows = [(grid, top[: max(top, key=likeness).number]) for grid, top in tops if top]
    headed = [(grid, top) for grid, top in best_rows if likeness(top[-1])[0]]
    if not headed:
        raise _no_header(path, names, (row for _, top in tops for row in top), advice)
    if not sheets:
        grid, top = max(headed, key=lambda each: (likeness(each[1][-1]), len(each[1][-1].cells)))
        return [Table(path, grid, top)]
    tables = [Table(path, grid, top, [each for each in sheets if each != grid.sheet]) for grid, top in headed]
    return [table for table in tables if any(table.rows())] or tables[:1]


def unread_sheets(tables: Sequence[Table]) -> list[str]:
    """The visible sheets, with cells, that none of one file's `tables` is from. The user should hear of them."""
    read = {table.sheet for table in tables}
    return [sheet for sheet in tables[0].other_sheets if sheet not in read]


def only_table(tables: Sequence[Table]) -> Table:
    """The one table among `tables`, for a caller that cannot join several."""
    if len(tables) > 1:
        first, second = tables[:2]
        message = f"The sheets '{first.sheet}' and '{second.sheet}' both hold such a table. Hide or remove all but one."
        raise FileError(Place(str(first.path)), message)
    return tables[0]


def read_table(path: Path, names: Iterable[str]) -> Table:
    """The one table in a file that has any of the column `names`."""
    return only_table(read_tables(path, names))
