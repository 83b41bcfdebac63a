"""Read a user's file of labels, with scores or predicted classes. No row is left out unless the user asks."""

import re
from array import array
from collections import Counter
from itertools import compress
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from quizgen.errors import FileError
from quizgen.subjects.classification.files.score_classes import (
    TRUE_AND_FALSE,
    class_of,
    plain_pair,
    positive_and_negative,
    two_classes,
)
from quizgen.subjects.classification.scores.data_draws import ScoredCases
from quizgen.system.files import as_text
from quizgen.tables import Table, is_error
from quizgen.tables.data_tables import read_data_table
from quizgen.tables.garbled import refuse_garbled
from quizgen.tables.numbers import NumberColumn, is_missing, is_number
from quizgen.tables.reader import column_numbers
from quizgen.text.markup import series

BadRows: TypeAlias = Literal["refuse", "offer to skip", "skip"]

_MOST_LABELS = 20
_FAULTS_LISTED = 20
_ROWS_LISTED = 50
_WEKA_HEADINGS = ["inst#", "actual", "predicted", "error"]


class ScoreFile(NamedTuple):
    """`columns` says where the labels and the results were found. `notes` are plain text, on what was not read."""

    cases: ScoredCases
    columns: tuple[str, str]
    notes: list[str]


def _listed(rows: list[int]) -> str:
    shown = [str(row) for row in rows[:_ROWS_LISTED]]
    if len(rows) > _ROWS_LISTED:
        shown.append(f"{len(rows) - _ROWS_LISTED:,} more")
    return f"row {shown[0]}" if len(rows) == 1 else f"rows {series(shown)}"


def _column_name(table: Table, index: int) -> str:
    heading = table.header[index]
    is_numbered = not heading or table.header == column_numbers(len(table.header))
    return f"column {index + 1}" if is_numbered else f"the column '{heading}'"


class _Labels:
    """A column of classes. `written` has each class as it was first written, or as a plain number."""

    def __init__(self, table: Table, name: str) -> None:
        self.index = table.column(name)
        self.name = _column_name(table, self.index)
        self.classes: list[str] = []
        self.written: dict[str, str] = {}
        self._table = table
        self._known: dict[str, str] = {}

    def class_in(self, row: int, cells: list[str]) -> str:
        """The row's class, or "" if its label is missing."""
        cell = cells[self.index]
        if cell not in self._known:
            refuse_garbled(self._table, row, cell)
            self._known[cell] = name = "" if is_missing(cell) or is_error(cell) else class_of(cell)
            if name:
                self.written.setdefault(name, name if is_number(cell) else cell[:60])
        if len(self.written) > _MOST_LABELS:
            advice = "Scores go with --score." if is_number(cell) else "Check the column."
            message = f"There are over {_MOST_LABELS} different labels in {self.name}, but there must be two. {advice}"
            raise self._table.error(row, message)
        return self._known[cell]


class _Rows:
    """The numbers of the rows that were taken, and what is wrong with any row."""

    def __init__(self, table: Table) -> None:
        self.numbers = array("l")
        self.faults: dict[int, str] = {}
        self._table = table

    def missing(self, row: int, labels: _Labels) -> None:
        self.faults[row] = f"The label in {labels.name} is missing. Fill it in, or remove the row."

    def find_strays(self, labels: _Labels, written: dict[str, str]) -> None:
        """Fault each row whose class is neither of those `written`."""
        if set(labels.written) <= set(written):
            return
        beside = series(map(repr, written.values()))
        for row, name in zip(self.numbers, labels.classes, strict=True):
            if name not in written:
                fault = f"{labels.written[name]!r} is a third label in {labels.name}, beside {beside}."
                self.faults[row] = f"{fault} Correct it, or recode the column."

    def usable(self, bad_rows: BadRows) -> list[bool]:
        """For each row taken, whether it is good. Unless bad rows are skipped, one error lists them all."""
        good = [row not in self.faults for row in self.numbers]
        if self.faults and (bad_rows != "skip" or not any(good)):
            raise self._error(offer=bad_rows == "offer to skip" and any(good))
        if not good:
            raise self._table.error(self._table.header_row, "There are no cases below this header.")
        return good

    def _error(self, offer: bool) -> FileError:
        rows_with: dict[str, list[int]] = {}
        for row in sorted(self.faults):
            rows_with.setdefault(self.faults[row], []).append(row)
        lines: list[str] = []
        for fault, (first, *others) in list(rows_with.items())[:_FAULTS_LISTED]:
            line = f"{fault} So too {_listed(others)}." if others else fault
            lines.append(f"{self._table.place(first)}: {line}" if lines else line)
        if rest := sorted(row for rows in list(rows_with.values())[_FAULTS_LISTED:] for row in rows):
            lines.append(f"There are other faults in {_listed(rest)}.")
        if offer:
            these = "this row" if len(self.faults) == 1 else f"these {len(self.faults):,} rows"
            lines.append(f"To leave out {these}, add --skip-bad-rows.")
        return self._table.error(min(self.faults), "\n".join(lines))

    def notes(self) -> list[str]:
        table, notes = self._table, []
        if self.faults:
            rows = "1 row" if len(self.faults) == 1 else f"{len(self.faults):,} rows"
            notes.append(f"{rows} left out, for a missing or unusable value: {_listed(sorted(self.faults))}.")
        if table.other_sheets:
            notes.append(f"Only the sheet '{table.sheet}' was read, not {series(map(repr, table.other_sheets), 'or')}.")
        return notes


def _is_from_weka(table: Table) -> bool:
    return [heading for heading in table.header if heading in _WEKA_HEADINGS] == _WEKA_HEADINGS


def _score_column(table: Table, name: str, positive: str) -> int:
    """Weka's distribution has a column for each class, under one heading. Its labels, such as 2:yes, count them."""
    index = table.column(name)
    if _is_from_weka(table) and table.header[index] == "prediction":
        raise table.error(
            table.header_row,
            "Weka's 'prediction' is the probability of whichever class it predicted, so it is not a score. "
            "Turn on outputDistribution in Weka and give --score distribution, or give --predicted predicted.",
        )
    if _is_from_weka(table) and table.header[index] == "distribution" and (place := re.match(r"[1-9](?=:)", positive)):
        return min(index + int(place[0]), len(table.header)) - 1
    return index


def _cases(path: Path, actual: list[str], units: list[int], scale: int, pair: dict[str, str]) -> ScoredCases:
    """`pair` has the positive class and then the negative one, each with the way it is written."""
    (yes, yes_written), (_, no_written) = pair.items()
    return ScoredCases(as_text(path.name), [name == yes for name in actual], units, scale, (yes_written, no_written))


def _pair(table: Table, written: dict[str, str], positive: str, option: str, column: str) -> dict[str, str]:
    yes, no = positive_and_negative(table, written, positive, option, column)
    return {yes: written.get(yes, positive or yes), no: written.get(no, no)}


def read_scores(
    path: Path, label: str, score: str, positive: str = "", option: str = "--positive", bad_rows: BadRows = "refuse"
) -> ScoreFile:
    """Read the columns `label` and `score`. `option` is how the user names the `positive` class, for messages."""
    table = read_data_table(path, [label, score])
    labels, rows = _Labels(table, label), _Rows(table)
    scores, column = NumberColumn(table, score), _score_column(table, score, positive)
    if labels.index == column:
        raise table.error(table.header_row, "The labels and the scores must be in different columns.")
    # Weka stars the probability of the class that it predicts.
    star = "*" if _is_from_weka(table) else ""
    for row, cells in table.rows():
        if not (name := labels.class_in(row, cells)):
            rows.missing(row, labels)
            continue
        try:
            scores.add(row, cells[column].lstrip(star))
        except FileError as error:
            rows.faults[row] = error.message
            continue
        labels.classes.append(name)
        rows.numbers.append(row)
    meant = two_classes(Counter(labels.classes), positive)
    written = {name: text for name, text in labels.written.items() if name in meant}
    rows.find_strays(labels, written)
    good = rows.usable(bad_rows)
    actual, (units, scale) = labels.classes, scores.decimals()
    if not all(good):
        actual, units = list(compress(actual, good)), list(compress(units, good))
    cases = _cases(path, actual, units, scale, _pair(table, written, positive, option, labels.name))
    return ScoreFile(cases, (labels.name, _column_name(table, column)), rows.notes())


def read_predictions(path: Path, label: str, predicted: str, positive: str, bad_rows: BadRows) -> ScoreFile:
    """Read the columns `label` and `predicted`. A case scores 1 if it is predicted positive, and otherwise 0."""
    table = read_data_table(path, [label, predicted])
    labels, predictions, rows = _Labels(table, label), _Labels(table, predicted), _Rows(table)
    if labels.index == predictions.index:
        raise table.error(table.header_row, "The actual and the predicted classes must be in different columns.")
    for row, cells in table.rows():
        name, guess = labels.class_in(row, cells), predictions.class_in(row, cells)
        if name and guess:
            labels.classes.append(name)
            predictions.classes.append(guess)
            rows.numbers.append(row)
        else:
            rows.missing(row, predictions if name else labels)
    meant = two_classes(Counter(labels.classes), positive)
    if (plain := plain_pair(meant)) and set(predictions.written) <= set(TRUE_AND_FALSE):
        # R and pandas give p > 0.5 as TRUE and FALSE, whatever the labels are.
        renamed = dict(zip(TRUE_AND_FALSE, plain, strict=True))
        predictions.classes = [renamed[name] for name in predictions.classes]
        predictions.written = {renamed[name]: renamed[name] for name in predictions.written}
    if meant and predictions.classes and not meant & set(predictions.written) and len(predictions.written) > 1:
        found, wanted = (series(map(repr, list(each.written.values())[:3])) for each in (predictions, labels))
        message = f"The classes in {predictions.name}, such as {found}, are not those in {labels.name}, {wanted}."
        raise table.error(None, f"{message} Recode one of them or, for scores, use --score.")
    if len(meant) < 2:
        meant = two_classes(Counter(predictions.classes) + Counter(dict.fromkeys(meant, len(rows.numbers))), positive)
    written = {name: text for name, text in (predictions.written | labels.written).items() if name in meant}
    rows.find_strays(predictions, written)
    rows.find_strays(labels, written)
    good = rows.usable(bad_rows)
    pair = _pair(table, written, positive, "--positive", labels.name)
    yes = next(iter(pair))
    units = [int(name == yes) for name in compress(predictions.classes, good)]
    cases = _cases(path, list(compress(labels.classes, good)), units, 1, pair)
    return ScoreFile(cases, (labels.name, predictions.name), rows.notes())
