"""Read a user's file of labels and scores. Nothing is guessed, and no row is dropped."""

import re
from pathlib import Path

from quizgen.files import as_text
from quizgen.marking.reading import tidy
from quizgen.markup import series
from quizgen.metrics.data_draws import ScoredCases
from quizgen.tables import Table, read_table_with
from quizgen.tables.numbers import NumberColumn, is_missing

_PLAIN_PAIRS = (
    ("1", "0"),
    ("1", "-1"),
    ("true", "false"),
    ("t", "f"),
    ("yes", "no"),
    ("y", "n"),
    ("positive", "negative"),
    ("pos", "neg"),
)


def _class_of(label: str) -> str:
    """Yes and YES are one class, and so are 1 and 1.0."""
    label = tidy(label)
    return whole[1] if (whole := re.fullmatch(r"\+?(-?\d+)(?:[.,]0*)?", label)) else label


class _Classes:
    """At most two, each known by the way it was first written."""

    def __init__(self, table: Table, name: str) -> None:
        self.index = table.column(name)
        self._table, self._column = table, f"the column '{table.header[self.index]}'"
        self.written: dict[str, str] = {}
        self._first_rows: list[str] = []

    def of(self, row: int, label: str) -> str:
        if is_missing(label):
            raise self._table.error(row, f"The label in {self._column} is missing. Fill it in, or remove the row.")
        if (name := _class_of(label)) not in self.written:
            if len(self.written) == 2:
                raise self._table.error(
                    row,
                    f"{label[:60]!r} is a third label in {self._column}, after {series(self._first_rows)}. "
                    "There must be two classes: correct the label, or recode the column.",
                )
            self.written[name] = label[:60]
            self._first_rows.append(f"{label[:60]!r} (row {row})")
        return name

    def pair(self, positive: str, option: str) -> tuple[str, str]:
        """The positive class and the negative one. A sample may lack either."""
        found = set(self.written)
        choices = series(map(repr, sorted(self.written.values())), "or")
        plain = next((pair for pair in _PLAIN_PAIRS if found <= set(pair)), None)
        if not positive:
            if plain is None:
                raise self._table.error(None, f"Which class is positive? Name it with {option}: {choices}.")
            return plain
        wanted = _class_of(positive)
        # Where the one label is 1, a positive class of 'yes' is a slip, not a class that the sample lacks.
        if wanted not in found and (len(found) == 2 or (plain and wanted not in plain)):
            raise self._table.error(None, f"No label in {self._column} is '{positive}'. For {option}, give {choices}.")
        self.written.setdefault(wanted, positive)
        return wanted, min(found - {wanted}, default="other")


def read_scores(path: Path, label: str, score: str, positive: str = "", option: str = "--positive") -> ScoredCases:
    """`label` and `score` are headings. `option` is how the user names the `positive` class, for messages."""
    table = read_table_with(path, [label, score])
    classes, scores = _Classes(table, label), NumberColumn(table, score)
    if classes.index == scores.index:
        raise table.error(table.header_row, "The labels and the scores must be in different columns.")
    seen: dict[str, str] = {}
    names = []
    for row, cells in table.rows():
        cell = cells[classes.index]
        names.append(seen.get(cell) or seen.setdefault(cell, classes.of(row, cell)))
        scores.add(row, cells[scores.index])
    if not names:
        raise table.error(table.header_row, "There are no cases below this header.")
    yes, no = classes.pair(positive, option)
    written = classes.written.get(yes, yes), classes.written.get(no, no)
    return ScoredCases(as_text(path.name), [name == yes for name in names], *scores.decimals(), written)
