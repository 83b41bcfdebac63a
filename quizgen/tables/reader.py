"""Find a file's table, and go through its rows.

Every cell comes back as text, as it was typed. What a cell means is for the caller to say.
"""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from quizgen import limits
from quizgen.errors import FileError, Place, nearest
from quizgen.files import read_bytes

HEADER_WITHIN = 50
WESTERN = "cp1252"

# The tab comes first, so that a lone column of `Last, First` is not split.
_DELIMITERS = "\t,;|"
_ENCODINGS = ["utf_8", "utf_16", "utf_32", WESTERN]
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Row(NamedTuple):
    """`number` is the one that a spreadsheet shows. There is a cell under each heading, "" where it is empty."""

    number: int
    cells: list[str]


class _Grid(NamedTuple):
    """One way to see a file as cells: split at a delimiter, or one sheet of a workbook."""

    lines: Callable[[], Iterator[list[str]]]
    saved_lines: Callable[[], Iterator[list[str]]]
    delimiter: str = ""
    encoding: str = "utf_8"
    sheet: str = ""
    is_later_sheet: bool = False


def heading_key(heading: str) -> str:
    """What is left of a heading without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, heading.casefold())) or heading


class Table:
    """A header and the rows below it.

    `titles` are the rows above the header. `delimiter` is "" in a workbook, and `sheet` is "" outside one.
    `encoding` writes text as this file has it, with any byte order mark.
    `decimal_comma` says that the file has semicolons between its cells, as spreadsheets save it where 7,407 is a
    decimal. `other_sheets` names the workbook's other visible sheets that have cells.
    """

    def __init__(self, path: Path, grid: _Grid, top: Sequence[Row], other_sheets: Sequence[str] = ()) -> None:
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
        return Place(f"{self.path}[{self.sheet}]" if self._grid.is_later_sheet else str(self.path), row)

    def error(self, row: int | None, message: str) -> FileError:
        return FileError(self.place(row), message)

    def find(self, *names: str) -> int | None:
        """The index of the column with the first of `names` that is there, in any case or spacing."""
        for name in names:
            key = heading_key(name)
            alike = [index for index, each in enumerate(self._keys) if each == key]
            found = [index for index in alike if self.header[index] == name] or alike
            if len(found) > 1:
                columns = " and ".join(str(index + 1) for index in found[:2])
                raise self.error(self.header_row, f"Columns {columns} are both headed '{name}'. Rename one of them.")
            if found:
                return found[0]
        return None

    def column(self, *names: str) -> int:
        """As `find`, for a column that must be there."""
        index = self.find(*names)
        if index is None:
            advice = nearest(names[0], filter(None, self.header))
            raise self.error(self.header_row, f"There is no column '{names[0]}'.{advice}")
        return index

    def lines(self) -> Iterator[list[str]]:
        """Every row from the first, with its cells as they were saved, for writing the file back."""
        return self._grid.saved_lines()

    def rows(self) -> Iterator[Row]:
        """Each row below the header that is not wholly empty, read as it is needed."""
        width, number = len(self.header), self.header_row
        # Short rows are padded, so a small file with a wide header could otherwise stand for billions of cells.
        most = min(limits.TABLE_ROWS, limits.TABLE_BYTES // width)
        try:
            for number, line in enumerate(islice(self._grid.lines(), self.header_row, None), self.header_row + 1):
                if number > most:
                    raise self.error(None, f"There are too many rows: the limit at this width is {most:,}.")
                cells = list(map(str.strip, line))
                if any(cells):
                    yield Row(number, cells if len(cells) == width else self._fitted(number, cells))
        except csv.Error as error:
            advice = "Look for a quotation mark that is not closed, or that has text after it."
            raise self.error(number + 1, f"This row cannot be read ({error}). {advice}") from None

    def _fitted(self, number: int, cells: list[str]) -> list[str]:
        width = len(self.header)
        if any(cells[width:]):
            raise self.error(
                number,
                f"This row has {len(cells)} cells and the header has {width}, so its columns are uncertain. "
                f"Give every column a heading, and put quotation marks around any cell with {self._grid.delimiter!r}.",
            )
        return cells[:width] + [""] * (width - len(cells))


def _text(content: bytes) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(content), "utf-8", newline="")


def _split_as_saved(content: bytes, delimiter: str) -> Iterator[list[str]]:
    # A space before a quotation mark has to go, or the cells would not be those of `_split`.
    has_spaced_quotes = re.search(rb"(?m)(^|%b) +\"" % re.escape(delimiter.encode()), content) is not None
    return csv.reader(_text(content), delimiter=delimiter, skipinitialspace=has_spaced_quotes)


def _split(content: bytes, delimiter: str) -> Iterator[list[str]]:
    lines = csv.reader(_text(content), delimiter=delimiter, skipinitialspace=True, strict=True)
    if b'="' not in content:
        return lines
    # Gradebooks write ="007" to stop Excel from dropping the zeros.
    return ([cell[2:-1] if re.fullmatch(r'="[^"]*"', cell) else cell for cell in line] for line in lines)


def _grids(path: Path) -> list[_Grid]:
    content = read_bytes(path, limits.TABLE_BYTES)
    if content.startswith(_WORKBOOK_STARTS):
        from quizgen.tables.workbooks import read_sheets

        sheets = enumerate(read_sheets(path, content).items())
        return [_Grid(lines, lines, sheet=name, is_later_sheet=index > 0) for index, (name, lines) in sheets]
    from charset_normalizer import from_bytes

    # Judging how the text looks is switched off: it ranks Windows-1252 above UTF-8 that has a zero-width space.
    match = from_bytes(
        content, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in (text := str(match)):
        cause = "This is not text, or its encoding is neither Unicode nor Windows-1252."
        raise FileError(Place(str(path)), f"{cause} Save it as CSV UTF-8, or as xlsx.")
    content = text.encode()
    encoding = "utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding
    return [
        _Grid(partial(_split, content, delimiter), partial(_split_as_saved, content, delimiter), delimiter, encoding)
        for delimiter in _DELIMITERS
    ]


def _top(grid: _Grid) -> Iterator[Row]:
    try:
        for number, line in enumerate(islice(grid.lines(), HEADER_WITHIN), 1):
            yield Row(number, [cell.strip() for cell in line[: limits.TABLE_COLUMNS + 1]])
    except csv.Error:
        # Quoted cells do not parse at the wrong delimiter. At the right one, `Table.rows` reports the fault.
        return


def _no_header(path: Path, names: Sequence[str], rows: Iterable[Row]) -> FileError:
    widest = max(([cell for cell in row.cells if cell] for row in rows), key=len, default=[])
    wanted = " or ".join(f"'{name}'" for name in names[:3])
    if not widest:
        return FileError(Place(str(path)), f"There is no table here. It needs a header row with {wanted}.")
    seen = ", ".join(repr(cell[:40]) for cell in widest[:12])
    return FileError(Place(str(path)), f"No header row has a column {wanted}. The table starts with: {seen}.")


def read_tables(path: Path, names: Iterable[str]) -> list[Table]:
    """A text file's one table, or one for each visible sheet that has any of the column `names`, in the tabs' order.

    A header is the row, near the top, that has most of the `names`.
    """
    names = list(names)
    keys = set(map(heading_key, names))

    def likeness(row: Row) -> tuple[int, bool]:
        # A title stands alone in its row.
        return len(keys.intersection(map(heading_key, row.cells))), sum(map(bool, row.cells)) > 1

    tops = [(grid, list(_top(grid))) for grid in _grids(path)]
    sheets = [grid.sheet for grid, _ in tops if grid.sheet]
    best_rows = [(grid, top[: max(top, key=likeness).number]) for grid, top in tops if top]
    headed = [(grid, top) for grid, top in best_rows if likeness(top[-1])[0]]
    if not headed:
        raise _no_header(path, names, (row for _, top in tops for row in top))
    if not sheets:
        grid, top = max(headed, key=lambda each: (likeness(each[1][-1]), len(each[1][-1].cells)))
        return [Table(path, grid, top)]
    tables = [Table(path, grid, top, [each for each in sheets if each != grid.sheet]) for grid, top in headed]
    return [table for table in tables if any(table.rows())] or tables[:1]


def unread_sheets(tables: Sequence[Table]) -> list[str]:
    """The visible sheets, with cells, that none of one file's `tables` is from. The user should hear of them."""
    read = {table.sheet for table in tables}
    return [sheet for sheet in tables[0].other_sheets if sheet not in read]


def _only_table(tables: Sequence[Table]) -> Table:
    """The one table among `tables`, for a caller that cannot join several."""
    if len(tables) > 1:
        first, second = tables[:2]
        message = f"The sheets '{first.sheet}' and '{second.sheet}' both hold such a table. Hide or remove all but one."
        raise FileError(Place(str(first.path)), message)
    return tables[0]


def read_table(path: Path, names: Iterable[str]) -> Table:
    """As `read_tables`, where the file must hold just one such table."""
    return _only_table(read_tables(path, names))


def read_table_with(path: Path, names: Sequence[str]) -> Table:
    """The one table that has most of the columns that the user has named, though other sheets may have some."""
    tables = read_tables(path, names)
    found = [sum(table.find(name) is not None for name in names) for table in tables]
    return _only_table([table for table, count in zip(tables, found, strict=True) if count == max(found)])
