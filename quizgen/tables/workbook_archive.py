"""What calamine does not tell of an xlsx file: whether it is safe to load, and which cells show leading zeros."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from quizgen import limits
from quizgen.errors import FileError, Place

_PIECE_BYTES = 100_000
_FILLED = rb"[^<>]*+(?<!/)>"
_ADDRESS = rb"""(?>[^<>]*?\sr=["'])"""
_ADDRESSED_CELL = re.compile(rb"<(?:\w+:)?c" + _ADDRESS + rb"([A-Za-z]{1,9})([0-9]{1,12})" + _FILLED)
_UNADDRESSED_CELL = re.compile(rb"<(?:\w+:)?c(?=[\s>])(?!" + _ADDRESS + rb")" + _FILLED)
_ROW = re.compile(rb"<(?:\w+:)?row\b(?:" + _ADDRESS + rb"([0-9]{1,12}))?")
_STYLE = re.compile(rb"""\ss=["']([0-9]+)""")
_SHARED_TEXT_END = re.compile(rb"</(?:\w+:)?si>")


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))


def _span(xml: bytes) -> int:
    """How many cells there are from A1 to the farthest filled one, or a bound on that."""
    width = height = start = 0
    while start < len(xml):
        # A piece at a time, cut between tags, to keep the list of addresses short.
        end = xml.find(b"<", start + _PIECE_BYTES) % (len(xml) + 1)
        if addresses := _ADDRESSED_CELL.findall(xml, start, end):
            letters, rows = zip(*addresses, strict=True)
            width, height = max(width, *map(_column_number, set(letters))), max(height, *map(int, set(rows)))
        start = end
    if _UNADDRESSED_CELL.search(xml):
        # Such a cell follows the one before it, and so may a row.
        pieces = _ROW.split(xml)
        height = max([height, *(int(row) for row in pieces[1::2] if row)]) + pieces[1::2].count(None)
        width += max(row.count(b"<c") + row.count(b":c") for row in pieces[::2])
    return height * width


def check_size(archive: ZipFile, place: Place) -> None:
    """Refuse a workbook too large to load. Calamine holds every cell of a sheet's span, each with its own text."""
    members = archive.infolist()
    if sum(member.file_size for member in members) > limits.TABLE_BYTES:
        raise FileError(place, f"This workbook unpacks to more than {limits.TABLE_BYTES // 10**6} MB. Save it as CSV.")
    cells = sharers = longest = 0
    for member in members:
        # Reading fails where a member is larger than it claims.
        with archive.open(member) as file:
            xml = file.read(member.file_size + 1)
        cells += _span(xml)
        sharers += xml.count(b'"s"') + xml.count(b"'s'")
        if "sharedstrings" in member.filename.lower():
            longest = max(longest, *map(len, _SHARED_TEXT_END.split(xml)))
    if cells > limits.TABLE_CELLS:
        advice = "Clear any stray cell far from the table, or save it as CSV."
        raise FileError(place, f"This workbook's sheets span more than {limits.TABLE_CELLS:,} cells. {advice}")
    if sharers * longest > 10 * limits.TABLE_BYTES:
        raise FileError(place, "This workbook has too much text in its cells. Save it as CSV.")


def _padding_styles(archive: ZipFile) -> dict[int, int]:
    """For each style with a number format such as 000000, its number of digits."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = fromstring(archive.read("xl/styles.xml"))
    digits = {
        each.get("numFmtId"): len(code)
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
        if re.fullmatch("0{2,30}", code := each.get("formatCode", ""))
    }
    formats = (style.get("numFmtId") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {index: digits[format] for index, format in enumerate(formats) if format in digits}


def _sheet_members(archive: ZipFile) -> Iterator[tuple[str, str]]:
    targets = {
        each.get("Id"): each.get("Target", "") for each in fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        target = next((targets[value] for key, value in sheet.items() if key.endswith("}id")), "")
        yield sheet.get("name", ""), target[1:] if target.startswith("/") else f"xl/{target}"


def padded_cells(archive: ZipFile) -> Iterator[tuple[str, int, int, int]]:
    """The sheet, the row and column from 0, and the digits shown, of each cell that is formatted with zeros."""
    if not (styles := _padding_styles(archive)):
        return
    for name, member in _sheet_members(archive):
        for cell in _ADDRESSED_CELL.finditer(archive.read(member)):
            if (style := _STYLE.search(cell[0])) and int(style[1]) in styles:
                yield name, int(cell[2]) - 1, _column_number(cell[1]) - 1, styles[int(style[1])]
