"""Read a responses file into rows. What the cells are worth, and whose they are, is decided elsewhere."""

import re
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from quizgen.course.responses.answer_columns import Column, column_headed, is_numbered
from quizgen.course.responses.exports import Question, Submission, submissions
from quizgen.course.responses.student_writing import Writing
from quizgen.course.responses.submission_times import Order, order_column, orders
from quizgen.course.roster.student_columns import STUDENT_HEADINGS, NamedColumns, StudentColumns, headings_in
from quizgen.errors import Place, QuizgenError, nearest
from quizgen.marking.reading import tidy
from quizgen.model.codes import is_code
from quizgen.model.record import Student
from quizgen.tables import Table, check_names, heading_key, read_tables, unread_sheets
from quizgen.text.phrases import first_few

__all__ = [
    "HELP_SHEET",
    "NO_ANSWER",
    "UNSETTLED",
    "Column",
    "Response",
    "ResponsesFile",
    "is_no_answer",
    "read_responses",
]

NO_ANSWER = "-"
# What `collect` writes where a person must look.
UNSETTLED = "?"
HELP_SHEET = "How to fill in"
_ROLES = ("name", "id", "code", "time", "ignore")
_CODES = ("code", "paper code", "paper", "version")
_NO_ANSWER = {NO_ANSWER, "--", "blank", "no answer"}
# Moodle fills such an attempt's row with dashes, which would score 0.
_UNFINISHED = {"-", "in progress", "overdue", "never submitted", "not started"}
_MOST_NAMED = 8


class Response(NamedTuple):
    """One submission. `cells` holds those of its `columns` that are filled in.

    `decimal_comma` says that 7,407 is a decimal there, and `out_of` what the file says that points are out of.
    Only a row that was read from the paper itself has `writing`, and perhaps its student as the `sender` in an LMS.
    """

    place: Place
    code: str
    student: Student
    cells: dict[Column, str]
    decimal_comma: bool = False
    columns: frozenset[Column] = frozenset()
    out_of: Mapping[Column, Fraction] = {}
    order: Order = ()
    writing: Mapping[Column, Writing] = {}
    sender: Student | None = None


class ResponsesFile(NamedTuple):
    rows: list[Response]
    notices: list[str]


def is_no_answer(cell: str) -> bool:
    """Whether a marker wrote that the student left the part blank, which an empty cell does not say."""
    return tidy(cell) in _NO_ANSWER


class _Layout:
    """What each of a submission's questions is, by its position: the `code`, one of the `parts`, or `unknown`."""

    def __init__(self, table: Table, questions: tuple[Question, ...], named: NamedColumns) -> None:
        roles = {heading_key(heading): role for role in named for heading in headings_in(named, role)}
        given = [roles.get(heading_key(each.heading)) or roles.get(heading_key(each.title), "") for each in questions]
        titles = ["" if role else heading_key(each.title) for each, role in zip(questions, given, strict=True)]
        codes = [index for index, role in enumerate(given) if role == "code"]
        codes = codes or [index for code in _CODES for index, title in enumerate(titles) if title == heading_key(code)]
        self.code = codes[0] if codes else None
        if len(codes) > 1 and titles[codes[0]] == titles[codes[1]]:
            raise table.error(table.header_row, "Two columns are headed 'code'. Remove or rename one.")
        chosen = {index: column for index, role in enumerate(given) if (column := column_headed(role))}
        self.parts = dict(chosen)
        for index, question in enumerate(questions):
            column = None if given[index] else question.column or column_headed(question.title)
            if column and column not in chosen.values():
                self.parts[index] = column
        self.columns = frozenset(self.parts.values())
        if len(self.columns) < len(self.parts):
            twice = next(each for each in self.parts.values() if list(self.parts.values()).count(each) > 1)
            raise table.error(table.header_row, f"Two columns are headed '{twice}'. Remove or rename one.")
        self.out_of = {
            column: points for index, column in self.parts.items() if (points := questions[index].out_of) is not None
        }
        self.unknown = [
            index for index, role in enumerate(given) if not role and index != self.code and index not in self.parts
        ]

    def code_in(self, submission: Submission) -> str:
        return "" if self.code is None else re.sub(r"[\s-]", "", tidy(submission.cells[self.code])).upper()


class _TableReader:
    """Reads one table into `rows` and `notices`, and keeps the `headings` that were there to be named."""

    def __init__(self, table: Table, named: NamedColumns) -> None:
        self._table, self._who = table, StudentColumns(table, named)
        is_moodle = table.find_all("time taken", "duration")
        self._states = table.find_all("state", "status") if is_moodle else []
        self._unread: dict[str, None] = {}
        self.rows: list[Response] = []
        self.notices: list[str] = []
        layouts: dict[tuple[Question, ...], _Layout] = {}
        self.headings = set(table.header)
        read = []
        for submission in submissions(table, self._who):
            if (questions := submission.questions) not in layouts:
                layouts[questions] = _Layout(table, questions, named)
                self.headings.update(text for question in questions for text in (question.heading, question.title))
            read.append((submission, layouts[questions]))
        self.has_parts = any(layout.parts for layout in layouts.values()) or not read
        codes = {questions[layout.code].title for questions, layout in layouts.items() if layout.code is not None}
        if not self.has_parts:
            return
        if read and not (codes or self._who.ids or "name" in named):
            advice = "Add one, or name the column that says who each row is, as in --column id=HEADING."
            raise table.error(table.header_row, f"There is no column 'code' or 'id'. {advice}")
        kept = [(each, layout) for each, layout in read if self._is_a_students(each, layout)]
        column = order_column(table, named)
        times = orders(["" if column is None else each.row.cells[column] for each, _ in kept])
        self.rows = [self._response(each, layout, order) for (each, layout), order in zip(kept, times, strict=True)]
        self.notices += check_names(table, ((row.place.line or 0, row.student.name) for row in self.rows))
        if sources := self._who.sources(code=sorted(codes)):
            self.notices.insert(0, sources)
        if self._unread:
            self.notices.append(
                f"{table.place()}: Not graded: {first_few(list(map(repr, self._unread)), _MOST_NAMED)}."
            )

    def _is_a_students(self, submission: Submission, layout: _Layout) -> bool:
        row = submission.row
        if row.cells == self._table.header:
            return False
        reason = "" if is_code(layout.code_in(submission)) else self._who.what_else(row)
        if any(row.cells[column].lower() in _UNFINISHED for column in self._states):
            reason = f"is for {self._who.student(row)}, who has not finished the attempt"
        if reason and any(submission.cells[index] for index in layout.parts):
            self.notices.append(f"{self._table.place(row.number)}: This row {reason}, so it is not graded.")
        return not reason

    def _response(self, submission: Submission, layout: _Layout, order: Order) -> Response:
        row, questions, cells = submission
        for question in (questions[index] for index in layout.unknown if cells[index]):
            if is_numbered(question.title) and not column_headed(question.title):
                raise self._table.error(
                    self._table.header_row,
                    f"The heading '{question.title[:60]}' is unclear. Write 1a for an answer, and 1a points or "
                    "1 points for points. Start any other heading with a word. Or say what it holds, with "
                    "--column 1a=HEADING or --column ignore=HEADING.",
                )
            self._unread[question.title[:60]] = None
        return Response(
            place=self._table.place(row.number),
            code=layout.code_in(submission),
            student=self._who.student(row),
            cells={column: cell for index, column in layout.parts.items() if (cell := cells[index])},
            decimal_comma=self._table.decimal_comma,
            columns=layout.columns,
            out_of=layout.out_of,
            order=order,
        )


def _lacking(path: Path, named: NamedColumns, headings: set[str]) -> list[str]:
    """Notices of named columns that the file lacks. They may be meant for another file, unless they look mistyped."""
    from difflib import get_close_matches

    keys = set(map(heading_key, headings))
    unnamed = keys.difference(map(heading_key, headings_in(named)))
    lacking = [heading for heading in headings_in(named) if heading_key(heading) not in keys]
    for heading in lacking:
        if get_close_matches(heading_key(heading), unnamed, cutoff=0.8):
            raise QuizgenError(f"{path}: There is no column '{heading}'.{nearest(heading, filter(None, headings))}")
    return [f"{path}: There is no column {' or '.join(map(repr, lacking))} in this file."] if lacking else []


def read_responses(path: Path, named: NamedColumns | None = None) -> ResponsesFile:
    """The rows of every tab that has answers. `named` gives the user's own headings for a role or a part."""
    named = named or {}
    if unknown := [role for role in named if role not in _ROLES and not column_headed(role)]:
        raise QuizgenError(f"A column cannot hold '{unknown[0]}'. Name {', '.join(_ROLES)}, or a part such as 1a.")
    headings = (*_CODES, *headings_in(named), *STUDENT_HEADINGS, "1a", "1a points", "1 points")
    tables = read_tables(path, headings, "Name the columns, as in --column id=HEADING --column 1a=HEADING.")
    readers = {table: _TableReader(table, named) for table in tables}
    notices = _lacking(path, named, {heading for reader in readers.values() for heading in reader.headings})
    used = {table: reader for table, reader in readers.items() if reader.has_parts}
    if not used:
        raise tables[0].error(
            tables[0].header_row,
            "No column is headed like 1a or 1a points, so there is nothing to grade. "
            "Start each question's heading with its part, or name its column, as in --column 1a=HEADING.",
        )
    notices += [notice for reader in used.values() for notice in reader.notices]
    if unread := [sheet for sheet in unread_sheets(list(used)) if sheet != HELP_SHEET]:
        notices.append(f"{path}: These tabs have no columns like 1a, so they are not graded: {', '.join(unread)}.")
    return ResponsesFile([row for reader in used.values() for row in reader.rows], notices)
