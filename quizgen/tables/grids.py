"""Turn a file into rows of cells, in each of the ways that it could be meant."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from quizgen import limits
from quizgen.errors import FileError, Place
from quizgen.system.files import read_bytes

WESTERN = "cp1252"

# The tab comes first, so that a lone column of `Last, First` is not split.
_DELIMITERS = "\t,;|"
_ENCODINGS = ["utf_8", "utf_16", "utf_32", WESTERN]
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Grid(NamedTuple):
    """One way to see a file as cells: split at a delimiter, or one sheet of a workbook.

    `starts_quoted` says that the first two lines each start with a quotation mark.
    """

    lines: Callable[[], Iterator[list[str]]]
    saved_lines: Callable[[], Iterator[list[str]]]
    delimiter: str = ""
    encoding: str = "utf_8"
    sheet: str = ""
    is_later_sheet: bool = False
    starts_quoted: bool = False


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


def read_grids(path: Path, delimiters: str = _DELIMITERS) -> list[Grid]:
    """A grid for each visible sheet of a workbook, or for each of the `delimiters` of a text file."""
    content = read_bytes(path, limits.TABLE_BYTES)
    if content.startswith(_WORKBOOK_STARTS):
        from quizgen.tables.workbooks import read_sheets

        sheets = enumerate(read_sheets(path, content).items())
        return [Grid(lines, lines, sheet=name, is_later_sheet=index > 0) for index, (name, lines) in sheets]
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
        Grid(
            lines=partial(_split, content, delimiter),
            saved_lines=partial(_split_as_saved, content, delimiter),
            delimiter=delimiter,
            encoding=encoding,
            starts_quoted=re.match(rb'"[^\r\n]*[\r\n]+"', content) is not None,
        )
        for delimiter in delimiters
    ]
