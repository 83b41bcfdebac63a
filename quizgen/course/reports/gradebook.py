"""Give a gradebook's export back with the scores filled in, and every other cell as it was."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from io import StringIO
from pathlib import Path

from quizgen.course.grading.results import Grades, Result
from quizgen.course.reports.gradebook_column import (
    GradeColumn,
    assignments,
    find_column,
    is_canvas,
    new_column,
    number_in,
    points_row,
)
from quizgen.course.reports.grades_file import csv_cell, plain_points
from quizgen.course.roster.student_columns import STUDENT_HEADINGS, NamedColumns, StudentColumns, headings_in
from quizgen.exact import Number, rounded
from quizgen.model.class_list import ClassList
from quizgen.model.record import Student
from quizgen.system.csv_files import encoded
from quizgen.tables import Row, read_table
from quizgen.text.phrases import counted, first_few

_NO_MARK = ("", "-")
_EXCUSED = ("ex", "excused", "exempt")
_COMMA_DECIMAL = re.compile(r"\d+,\d\d?")
_NAMED = 20


def _put(line: list[str], index: int, cell: str) -> None:
    line += [""] * (index + 1 - len(line))
    line[index] = cell


class Gradebook:
    """An export with the scores filled in: its `content`, its `suffix`, and `notices` that say what it changes.

    `column` is the heading to fill, if not the set's title. `points` is its maximum, where the export lacks that.
    `listed` has each graded student as the export knows them.
    """

    def __init__(
        self,
        grades: Grades,
        export: Path,
        column: str | None = None,
        points: Number | None = None,
        named: NamedColumns | None = None,
    ) -> None:
        self._grades, self._title = grades, grades.record.settings.title
        self._table = table = read_table(export, (*headings_in(named), *STUDENT_HEADINGS))
        self._who = StudentColumns(table, named)
        self._rows = list(table.rows())
        has_commas = any(_COMMA_DECIMAL.fullmatch(cell) for row in self._rows for cell in row.cells)
        self._decimal_mark = "," if has_commas else "."
        self.notices: list[str] = []
        self.listed: dict[Student, Student] = {}
        found = find_column(table, self._who, self._title, column)
        self._points = self._maximum(found, points)
        self._column = found or new_column(table, self._title, self._points)
        is_stated = bool(points or (found and number_in(found.stated_points)))
        scores = self._scores(self._matched(), is_stated)
        lines = self._with_new_column(scores) if self._column.is_new else self._with_cells_changed(scores)
        self._excuse(lines)
        self.suffix = export.suffix if table.delimiter == "\t" else ".csv"
        self.content = self._saved(lines)

    def _note(self, text: str, row: int | None = None) -> None:
        self.notices.append(f"{self._table.place(row)}: {text}")

    def _maximum(self, column: GradeColumn | None, given: Number | None) -> Number:
        # Canvas gives extra credit in a column worth 0, to which nothing can be scaled.
        stated = number_in(column.stated_points) if column else None
        if column and stated and given and stated != given:
            message = f"'{column.heading}' is out of {plain_points(stated)}. Leave out --gradebook-points."
            raise self._table.error(None, message)
        totals = {result.out_of for result in self._grades.graded or self._grades.results}
        if not (stated or given) and len(totals) > 1:
            advice = "Give one with --gradebook-points, or as 'out_of' in the adjustments."
            raise self._table.error(None, f"A gradebook needs one total for everyone. {advice}")
        if 0 in totals:
            raise self._table.error(None, "No points are left on a paper, so it has no score for a gradebook.")
        return stated or given or totals.pop()

    def _matched(self) -> list[tuple[Row, Result]]:
        """The rows of the students who have a score. Those who have no row are named in a notice."""
        results, graded = self._grades.results, self._grades.graded
        rows = [row for row in self._rows if not self._who.why_no_student(row)]
        matches = ClassList(result.student for result in results).find_all([self._who.student(row) for row in rows])
        found: dict[int, Row] = {}
        self._excused = [
            row
            for row, match in zip(rows, matches, strict=True)
            if match.position is not None and results[match.position].status == "excused"
        ]
        doubts = []
        for row, match in zip(rows, matches, strict=True):
            if match.position is not None and results[match.position].status == "graded":
                found[match.position] = row
                self.listed[results[match.position].student] = self._who.student(row)
            elif any(results[suspect].status == "graded" for suspect in match.suspects):
                doubts.append(f"{self._table.place(row.number)}: {match.doubt} The row is left as it is.")
        if graded and not found:
            advice = "Check that it is this class's, and that the responses give each student's id."
            message = f"This gradebook has no row for {first_few([each.who for each in graded], 3)}. {advice}"
            raise self._table.error(None, "\n  ".join([message, *doubts[:_NAMED]]))
        self.notices += doubts
        left_out = [
            f"{result.who} with {plain_points(result.score)} of {plain_points(result.out_of)}"
            for position, result in enumerate(results)
            if result.score is not None and position not in found
        ]
        if left_out:
            self._note(f"No row was found for {first_few(left_out, _NAMED)}. Only the grades file has that score.")
        return [(row, results[position]) for position, row in found.items()]

    def _scores(self, matched: Sequence[tuple[Row, Result]], is_stated: bool) -> dict[int, Number]:
        """The score for each row's number, out of the column's points."""
        heading, points = self._column.heading, plain_points(self._points)
        if totals := sorted({result.out_of for _, result in matched} - {self._points}):
            self._note(f"Scores out of {' or '.join(map(plain_points, totals))} are scaled to {points} points.")
        if not is_stated and not self._column.is_new:
            self._note(
                f"This export gives no maximum for '{heading}', so the scores are out of {points}. "
                "For another, use --gradebook-points."
            )
        return {
            row.number: rounded(Fraction(result.score * self._points, result.out_of), 2)
            for row, result in matched
            if result.score is not None
        }

    def _shown(self, score: Number) -> str:
        return plain_points(score).replace(".", self._decimal_mark)

    def _with_cells_changed(self, scores: dict[int, Number]) -> list[list[str]]:
        lines, index = list(self._table.lines()), self._column.position
        filled, replaced, excused = 0, [], []
        for row in self._rows:
            old, score = row.cells[index], scores.get(row.number)
            if score is None or number_in(old) == score:
                continue
            if old.casefold() in _EXCUSED:
                excused.append(self._who.student(row))
                continue
            line = lines[row.number - 1]
            _put(line, index, self._shown(score))
            if old in _NO_MARK:
                filled += 1
            else:
                replaced.append(f"{self._who.student(row)} from {old[:20]} to {line[index]}")
        changes = f" and {counted(len(replaced), 'mark')} changed: {first_few(replaced, _NAMED)}" if replaced else ""
        self._note(
            f"Under '{self._column.heading}', {counted(filled, 'empty cell')} filled{changes}. Every other cell is as "
            "exported, so import it before anyone changes the gradebook."
        )
        if excused:
            self._note(f"Still excused, though graded: {first_few(excused, _NAMED)}. Clear the cell to give the score.")
        return lines

    def _excuse(self, lines: list[list[str]]) -> None:
        """Canvas takes EX as an excusal. The others take none from a file."""
        index, is_new = self._column.position, self._column.is_new
        rows = [row for row in self._excused if is_new or row.cells[index].casefold() not in _EXCUSED]
        names = first_few([self._who.student(row) for row in rows], _NAMED)
        if rows and is_canvas(self._column):
            for row in rows:
                _put(lines[row.number - 1], index, "EX")
            self._note(f"Now excused: {names}.")
        elif rows:
            self._note(f"Excuse these in the gradebook itself, as this file cannot: {names}.")

    def _with_new_column(self, scores: dict[int, Number]) -> list[list[str]]:
        """The lines with a column added. Students with no score are left out, so that no mark of theirs is erased."""
        table = self._table
        cells = {number: self._shown(score) for number, score in scores.items()}
        cells[table.header_row] = csv_cell(self._column.heading)
        if row := points_row(table, self._who):
            cells[row.number] = self._shown(self._points)
        unscored = {row.number for row in self._rows if row.number not in cells and not self._who.why_no_student(row)}
        lines = []
        for number, line in enumerate(table.lines(), 1):
            if number >= table.header_row and any(line):
                line.extend([""] * (len(table.header) - len(line)))
                line.insert(self._column.position, cells.get(number, ""))
            if number not in unscored:
                lines.append(line)
        self._note(
            f"No column is called '{self._title}', so one is added, out of {plain_points(self._points)}, for the "
            f"{counted(len(scores), 'student')} with a score. To fill another, use --gradebook-column."
            f"{assignments(table)}"
        )
        return lines

    def _saved(self, lines: list[list[str]]) -> bytes:
        table = self._table
        # Students choose their own names, and the file may be opened in a spreadsheet. No gradebook imports a name.
        for line in lines[table.header_row :]:
            for index in self._who.names:
                if index < len(line):
                    line[index] = csv_cell(line[index])
        csv.writer(text := StringIO(), delimiter=table.delimiter or ",").writerows(lines)
        if table.delimiter:
            # The new heading may have a letter that the export's encoding lacks.
            with suppress(UnicodeEncodeError):
                return text.getvalue().encode(table.encoding)
        return encoded(text.getvalue())
