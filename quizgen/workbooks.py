"""The sheets of an xlsx file, as rows of text."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from quizgen import limits
from quizgen.errors import FileError, Place

# Calamine sets aside 32 bytes for every cell up to the farthest, filled or not.
_MOST_CELLS = limits.TABLE_BYTES // 16
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,9})([0-9]{1,12})["'][^<>]*(?<!/)>""")


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))


def _extent(xml: bytes) -> int:
    letters, height = set(), 0
    for cell in _FILLED_CELL.finditer(xml):
        letters.add(cell[1])
        height = max(height, int(cell[2]))
    return height * max(map(_column_number, letters), default=0)


def _check_size(place: Place, archive: zipfile.ZipFile) -> None:
    members = archive.infolist()
    if sum(member.file_size for member in members) > limits.TABLE_BYTES:
        raise FileError(place, f"This workbook unpacks to more than {limits.TABLE_BYTES // 10**6} MB. Save it as CSV.")
    cells = 0
    for member in members:
        # Reading fails where a member is larger than it claims.
        with archive.open(member) as file:
            cells += _extent(file.read(member.file_size + 1))
    if cells > _MOST_CELLS:
        advice = "Clear any stray cell far from the table, or save it as CSV."
        raise FileError(place, f"This workbook's sheets span more than {_MOST_CELLS:,} cells. {advice}")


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


def _lines(sheet: CalamineSheet) -> Iterator[list[str]]:
    return (list(map(_text, line)) for line in sheet.iter_rows(preserve_errors=True))


def read_sheets(path: Path, content: bytes) -> dict[str, Callable[[], Iterator[list[str]]]]:
    """For each visible sheet that has cells, a way to go through its rows from row 1."""
    place = Place(str(path))
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            archive.getinfo("xl/workbook.xml")
            _check_size(place, archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [
            book.get_sheet_by_name(each.name, load_merged_cells=False)
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
        ]
    except (CalamineError, zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError):
        message = "This file is damaged, has a password, or is not xlsx. Save it again as xlsx or CSV."
        raise FileError(place, message) from None
    return {sheet.name: partial(_lines, sheet) for sheet in sheets if sheet.start is not None}
