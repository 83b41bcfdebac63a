"""A table's column of numbers, read exactly. Whether 1,234 is a decimal is settled by the whole column."""

import re
from array import array
from fractions import Fraction
from typing import NamedTuple

from quizgen import limits
from quizgen.marking.reading import UNDEFINED_WORDS, Reading, read_number, tidy
from quizgen.tables.cells import is_date, is_error
from quizgen.tables.reader import Table

# Enough for the smallest number that a program's floats can print.
MOST_PLACES = 350

_DECIMAL = re.compile(r"(?=[-+]?[.,]?\d)([-+]?\d*)(?:([.,])(\d*))?(?:[eE]([-+]?\d{1,3}))? ?(%?)", re.ASCII)
_NUMPY_FLOAT = re.compile(r"-?\d\.\d{18}e[-+]\d{2,3}", re.ASCII)
_GROUP = re.compile(r"[-+]?[1-9]\d{0,2}")
_OTHER_MARK = {".": ",", ",": "."}


class Decimals(NamedTuple):
    """A column's numbers, each of which is its `units / scale`."""

    units: list[int]
    scale: int


def is_number(cell: str) -> bool:
    return bool(_DECIMAL.fullmatch(cell))


def is_missing(cell: str) -> bool:
    return cell.lower() in ("", "?", ".", "null", "na", "n/a", "#n/a", "nan", "<na>")


class NumberColumn:
    """Reads one column of numbers. Give it each cell with `add`, then take `decimals`."""

    def __init__(self, table: Table, name: str) -> None:
        self.index = table.column(name)
        self._table, self._heading = table, table.header[self.index] or name
        self._digits: list[int] = []
        self._places = array("h")
        self._marks: set[str] = set()
        self._doubtful = {mark: array("l") for mark in _OTHER_MARK}
        self._first_doubt: dict[str, tuple[int, str]] = {}

    def add(self, row: int, cell: str) -> None:
        """Take a cell, or raise and take nothing."""
        if cell[:2] == "0." and (decimals := cell[2:]).isdecimal() and len(cell) <= limits.NUMBER_DIGITS:
            # Nearly every score is of this form, which needs no pattern.
            self._marks.add(".")
            self._digits.append(int(decimals))
            self._places.append(len(decimals))
            return
        if _NUMPY_FLOAT.fullmatch(cell) and f"{float(cell):.18e}" == cell:
            # numpy saves 0.6 as 5.999999999999999778e-01, which must still tie with a threshold of 0.6.
            cell = repr(float(cell))
        match = _DECIMAL.fullmatch(cell) if len(cell) <= limits.NUMBER_DIGITS else None
        if match is None:
            self._add_formatted(row, cell)
            return
        whole, mark, decimals, exponent, percent = match.groups("")
        places = len(decimals)
        if places == 3 and not (exponent or percent) and _GROUP.fullmatch(whole):
            self._doubtful[mark].append(len(self._digits))
            self._first_doubt.setdefault(mark, (row, cell))
        elif mark:
            self._marks.add(mark)
        if exponent or percent:
            places += (2 if percent else 0) - int(exponent or 0)
            if not -limits.NUMBER_DIGITS <= places <= MOST_PLACES:
                limit = f"an exponent of {limits.NUMBER_DIGITS}, and {MOST_PLACES} decimal places"
                raise self._table.error(row, f"'{cell}' is out of range: the limits are {limit}. Rescale the column.")
        self._digits.append(int(whole + decimals))
        self._places.append(places)

    def _add_formatted(self, row: int, cell: str) -> None:
        """Take a cell with a pasted minus sign, a currency sign or thousands separators."""
        text = tidy(cell[: limits.NUMBER_DIGITS + 1])
        if len(cell) <= limits.NUMBER_DIGITS and _DECIMAL.fullmatch(text):
            self.add(row, text)
            return
        reading = read_number(cell)
        if not isinstance(reading, Reading) or not isinstance(reading.value, Fraction) or reading.places is None:
            raise self._table.error(row, self._fault(cell))
        if decimal := re.search(r"([.,])\d{1,2}\b", text):
            self._marks.add(decimal[1])
        self._digits.append(int(reading.value * 10**reading.places))
        self._places.append(reading.places)

    def _fault(self, cell: str) -> str:
        where = f"in the column '{self._heading}'"
        if is_missing(cell) or cell.lower() in UNDEFINED_WORDS:
            shown = f" ({cell})" if cell else ""
            return f"The value {where} is missing{shown}. Fill it in, or remove the row."
        if is_error(cell):
            return f"{cell} {where} is a spreadsheet's error. Mend its formula, or remove the row."
        if is_date(cell):
            return f"'{cell}' {where} is a date, which a spreadsheet may have made of a number. Type it as a decimal."
        return f"{cell[:60]!r} {where} is not a number such as 0.25 or 25%. Correct it, or remove the row."

    def _settle_doubts(self) -> None:
        usual = "," if self._table.decimal_comma else "."
        for mark, (row, cell) in self._first_doubt.items():
            if self._marks == {_OTHER_MARK[mark]}:
                for index in self._doubtful[mark]:
                    self._places[index] = 0
            elif self._marks != {mark} and (self._marks or mark != usual):
                raise self._table.error(
                    row,
                    f"'{cell}' in the column '{self._heading}' could mean {cell.replace(mark, '')} or a decimal. "
                    "Save the column with no thousands separators, or with another number of decimals.",
                )

    def decimals(self) -> Decimals:
        self._settle_doubts()
        most = max(max(self._places, default=0), 0)
        factors = {places: 10 ** (most - places) for places in set(self._places)}
        units = self._digits
        # In place, since a million numbers held twice would be most of the memory used.
        for index, places in enumerate(self._places):
            if places != most:
                units[index] *= factors[places]
        return Decimals(units, 10**most)
