"""An author's own tables: one for the student to fill in, and one that the student is given as a CSV file."""

import csv
import re
from io import StringIO
from typing import Any

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact import Numeric, Quantity, Undefined, decimal, formula, is_numeric, plain, value_of
from quizgen.exact.numbers import places_needed
from quizgen.language.charts import unescaped
from quizgen.language.registry import Blank, Fillable, function
from quizgen.language.wording import shown
from quizgen.model.figure import Download, Figure
from quizgen.system.csv_files import defused
from quizgen.system.streams import digest
from quizgen.text.markup import series
from quizgen.text.phrases import counted

_FILE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")


@function
def blank(answer: Numeric, ask: str = "") -> Blank:
    """A cell to complete, in a list of rows for `fill`. Asked on its own, it goes by its row and column, or `ask`."""
    if not is_numeric(answer):
        raise FormulaError("blank() needs a number. Ask for a word in a part of its own.")
    return Blank(ask, answer if isinstance(answer, Quantity) else Quantity("answer", formula(answer), r"\text{answer}"))


def fillable(rows: object) -> Fillable:
    """What `fill` asks for: a subject's table, or a list of rows whose first is the header."""
    if hasattr(rows, "blanks"):
        rows = rows.blanks()
    if isinstance(rows, Fillable):
        return rows
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise FormulaError("'fill' needs a list of rows, with blank(...) for each cell to complete.")
    if len(set(map(len, rows))) > 1:
        raise FormulaError("Every row of a table needs the same number of cells.")
    cells = [[cell if isinstance(cell, Blank) else shown(cell).replace("|", r"\|") for cell in row] for row in rows]
    has_blanks = [any(isinstance(cell, Blank) for cell in row) for row in cells]
    if not any(has_blanks) or has_blanks[0]:
        raise FormulaError("The first row is the header. Below it, write blank(...) for each cell to complete.")
    for number, row in enumerate(cells[1:], 1):
        name = row[0] if isinstance(row[0], str) and row[0] else f"Row {number}"
        for column, (heading, cell) in enumerate(zip(cells[0], row, strict=True)):
            if isinstance(cell, Blank) and not cell.prompt:
                row[column] = cell._replace(prompt=f"{name}: {heading or f'column {column + 1}'}")
    return Fillable("Complete the table.", cells)


def _cell(value: object, heading: str) -> str:
    if isinstance(value, str):
        text = unescaped(value)
        return defused(text) if len(text) > 1 else text
    if isinstance(value, bool):
        return shown(value).upper()
    if isinstance(number := value_of(value), Undefined):
        return ""
    if (places := places_needed(number, limits.PLACES)) is None:
        raise FormulaError(
            f"The file cannot hold every digit of {plain(number)}, under '{heading}', so the student's answers would "
            "differ from the key. Round the values where they are drawn."
        )
    return decimal(number, places)


@function
def csv_file(data: dict[str, list[Any]] | list[dict[str, Any]], name: str = "data") -> Figure:
    """The student's own data as a file, from a mapping of headings to lists, or from `rows_from`.
    It prints as the file's name, and travels with the paper. An undefined value is an empty cell."""
    if not _FILE_NAME.fullmatch(name := name.removesuffix(".csv")):
        raise FormulaError('A file\'s name has up to 40 of the letters a to z, digits, - and _, as in "claims".')
    if isinstance(data, list) and data and all(isinstance(row, dict) for row in data):
        data = {heading: [row[heading] for row in data] for heading in data[0]}
    if not isinstance(data, dict) or not all(isinstance(column, list) for column in data.values()):
        raise FormulaError('csv_file() needs a list for each heading, as in csv_file({"age": age, "cost": cost}).')
    if len(sizes := set(map(len, data.values()))) != 1 or not (size := min(sizes)):
        raise FormulaError("Every column of a file needs the same number of values, and at least one.")
    columns = (
        [_cell(value, shown(heading)) for value in [shown(heading), *column]] for heading, column in data.items()
    )
    csv.writer(file := StringIO(), lineterminator="\n").writerows(zip(*columns, strict=True))
    # A class's files can then share a folder, and each paper names its own.
    download = Download(f"{name}-{digest(file.getvalue())[:8]}.csv", file.getvalue())
    return Figure(
        f"{counted(size, 'row')} of {series(unescaped(shown(heading)) for heading in data)}", download=download
    )
