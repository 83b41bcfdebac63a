"""The sheets of an xlsx file, as rows of text."""

import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from functools import partial
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from quizgen.errors import FileError, Place
from quizgen.tables.workbook_archive import check_size, padded_cells

_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError, SyntaxError)


def _text(cell: object) -> str:
    if type(cell) is str:
        return cell
    if type(cell) is float:
        # Excel shows, compares and exports 15 digits, so its 0.1 + 0.2 is 0.3.
        return f"{cell:.0f}" if cell.is_integer() and abs(cell) < 2**53 else f"{cell:.15g}"
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(cell.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(cell).upper()


def _lines(sheet: CalamineSheet, padding: dict[int, dict[int, int]]) -> Iterator[list[str]]:
    # Rows come from the top of the sheet, but columns from the first that is used.
    left = sheet.start[1] if sheet.start else 0
    lines: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for row, line in enumerate(lines):
        cells = list(map(_text, line))
        for column, digits in padding.get(row, {}).items():
            if 0 <= column - left < len(line) and type(line[column - left]) is float:
                cells[column - left] = cells[column - left].zfill(digits)
        yield cells


def read_sheets(path: Path, content: bytes) -> dict[str, Callable[[], Iterator[list[str]]]]:
    """For each visible sheet that has cells, a way to go through its rows from row 1."""
    place = Place(str(path))
    padding: dict[str, dict[int, dict[int, int]]] = defaultdict(dict)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            archive.getinfo("xl/workbook.xml")
            check_size(archive, place)
            for name, row, column, digits in padded_cells(archive):
                padding[name].setdefault(row, {})[column] = digits
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [
            book.get_sheet_by_name(each.name, load_merged_cells=False)
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
        ]
    except _DAMAGE:
        message = "This file is damaged, has a password, or is not xlsx. Save it again as xlsx or CSV."
        raise FileError(place, message) from None
    return {sheet.name: partial(_lines, sheet, padding[sheet.name]) for sheet in sheets if sheet.start is not None}
