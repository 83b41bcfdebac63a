"""Read a data file that a problem declares."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from quizgen.bank.problems.confinement import confined
from quizgen.bank.problems.schema import DataSpec
from quizgen.errors import FileError, FormulaError, Place
from quizgen.exact import Number
from quizgen.language.data_rows import DataRows
from quizgen.model.subject import data_files
from quizgen.system.files import as_text
from quizgen.tables import heading_key, is_error
from quizgen.tables.data_tables import read_data_table
from quizgen.tables.garbled import refuse_garbled
from quizgen.tables.numbers import NumberColumn
from quizgen.text.markup import escape, series

_ENDINGS = (".csv", ".tsv", ".xlsx")
_TOTALS = ("total", "totals", "grandtotal", "sum")


def _read_rows(path: Path, numbers: list[str], text: list[str]) -> DataRows:
    table = read_data_table(path, [*numbers, *text])
    readers = {name: NumberColumn(table, name) for name in numbers}
    words: dict[str, tuple[int, list[str]]] = {name: (table.column(name), []) for name in text}
    for row, cells in table.rows():
        for reader in readers.values():
            reader.add(row, cells[reader.index])
        for index, column in words.values():
            if is_error(cells[index]):
                raise table.error(row, f"{cells[index]} is a spreadsheet's error. Mend its formula, or remove the row.")
            refuse_garbled(table, row, cells[index])
            column.append(escape(cells[index]))
    columns: dict[str, Sequence[Number | str]] = {name: column for name, (_, column) in words.items()}
    ends_in_sum = False
    for name, reader in readers.items():
        units, scale = reader.decimals()
        ends_in_sum = ends_in_sum or (len(units) > 2 and units[-1] == sum(units[:-1]))
        # A column is all counts or none, so that the form of an answer box never depends on the rows drawn.
        whole = not any(each % scale for each in units)
        columns[name] = [each // scale if whole else Fraction(each, scale) for each in units]
    rows = DataRows(as_text(path.name), columns)
    if not rows.n:
        raise table.error(table.header_row, "There are no rows below this header.")
    if ends_in_sum and any(heading_key(cell) in _TOTALS for cell in cells):
        raise table.error(row, "This row is the total of the others, and would be drawn as one of them. Remove it.")
    return rows


def read_data(spec: DataSpec, problem: Path, place: Place) -> object:
    """Read the file as plain rows, or in a subject's way, as its keys say. `place` is where `problem` declares it."""
    try:
        path = confined(problem, spec.file, "A data file", _ENDINGS)
    except FormulaError as error:
        raise FileError(place, str(error)) from None
    given = {key for key in spec.__struct_fields__ if key != "file" and getattr(spec, key)}
    if given and given <= {"numbers", "text"}:
        return _read_rows(path, spec.numbers, spec.text)
    for kind in data_files():
        if set(kind.needed) <= given <= set(kind.keys):
            return kind.read(path, **{key: getattr(spec, key) for key in kind.keys})
    ways = ", or ".join(series(f"'{key}'" for key in kind.needed) for kind in data_files())
    raise FileError(place, f"Name this file's columns: either {ways}, or lists under 'numbers' and 'text'.")
