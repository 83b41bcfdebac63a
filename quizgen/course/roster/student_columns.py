"""Find the columns that say who each row of a table is about, and the rows that are about no student."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

from quizgen.model.class_list import CANVAS_ID
from quizgen.model.record import Student
from quizgen.tables import Row, Table, heading_key, is_date, is_error

# The user's own headings for a role, such as {"id": "Roll number", "name": ["Vorname", "Nachname"]}.
NamedColumns = Mapping[str, str | Sequence[str]]

_WHOLE_NAMES = (
    "name", "student name", "full name", "student", "sortable name", "last, first", "last name, first name",
    "user full name", "your name", "name of student", "name2",
)  # fmt: skip
_FIRST_NAMES = ("first name", "given name", "given names", "forename", "first", "student first name")
_LAST_NAMES = ("last name", "surname", "family name", "last", "student last name")
# Best first: numbers, then logins. The first that is filled in is printed. Microsoft Forms heads a question "ID2"
# where it has a column of that name itself.
_IDS = (
    "student id", "student number", "student no", "id number", "sis user id", "sis id", "id", "user id",
    "sid", "org defined id", "student id number", "roll number", "roll no", "registration number", "registration",
    "matriculation number", "candidate number", "university id", "campus id", "banner id", "emplid", "uid", "id2",
    "netid", "sis login id", "login id", "username", "login",
)  # fmt: skip
_EMAILS = ("email address", "email", "student email", "student email address", "email2")
# Moodle's "Participant 101", which is all that a worksheet for anonymous marking has.
_PARTICIPANT = "identifier"
STUDENT_HEADINGS = (*_WHOLE_NAMES, *_IDS, *_EMAILS, _PARTICIPANT, *_FIRST_NAMES, *_LAST_NAMES)
_HEADING_KEYS = set(map(heading_key, STUDENT_HEADINGS))
_SECTIONS = (
    "section", "sections", "section name", "section number", "course section", "class section", "lab section",
    "discussion section", "recitation", "tutorial group", "group", "groups",
)  # fmt: skip
_ENROLLMENTS = ("registration status", "enrollment status", "enrolment status", "status")
_ROLES = ("role", "roles", "course role", "role name", "enrollment type")

_STAFF = re.compile(
    r"instructor|teach|professor|lecturer|faculty|staff|tutor|assistant|grader|marker|reader|observer|designer|builder"
    r"|manager|creator|admin|facilitator|\bta(\b|enrollment)",
    re.IGNORECASE,
)
_LEARNER = re.compile(r"(^|[,;])\s*(student|learner)\s*($|[,;])", re.IGNORECASE)
# What gradebooks and class lists write where a student's name would be.
_SUMMARIES = {
    "pointspossible", "points", "maxpoints", "date", "duedate", "total", "totals",
    "average", "classaverage", "overallaverage", "groupaverage",
}  # fmt: skip
_CAPTION = re.compile(r"(total|section|group|printed|generated)\b|page \d|\d+ students", re.IGNORECASE)
_LEFT = re.compile(r"\b(dropped|withdrawn)\b", re.IGNORECASE)
_PLACEHOLDERS = {"anonymous", "n/a", "null", "-", "--", "\N{EN DASH}", "\N{EM DASH}"}
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|ph\.?d|m\.?d)\.?", re.IGNORECASE)
_SCIENTIFIC = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x1f\x7f\u200b\ufeff]")
_LONGEST_CELL = 200


def headings_in(named: NamedColumns | None, role: str | None = None) -> list[str]:
    """The headings that the user named for this role, or for any."""
    given = [each for key, each in (named or {}).items() if role in (None, key)]
    return [heading for each in given for heading in ([each] if isinstance(each, str) else each)]


def named_columns(table: Table, named: NamedColumns | None, role: str) -> list[int]:
    """Those of the columns named for this role that the table has."""
    return [column for heading in headings_in(named, role) if (column := table.find(heading)) is not None]


def _natural(name: str) -> str:
    """Turn "Lee, Ann" round, but not "Al Lee, Jr."."""
    last, *rest = (piece.strip() for piece in name.split(","))
    suffixes = [piece for piece in rest if _SUFFIX.fullmatch(piece)]
    given = [piece for piece in rest if piece not in suffixes]
    is_reversed = len(given) == 1 and given[0][:1].isalpha() and last[:1].isalpha()
    return ", ".join([f"{given[0]} {last}", *suffixes]) if is_reversed else name


def _one_line(cell: str) -> str:
    """A cell's text on one line, or nothing for a spreadsheet's error."""
    return "" if is_error(cell) else " ".join(_CONTROL.sub(" ", cell).split())


def _id_in(cell: str) -> str:
    """The id in a cell. Brightspace writes # before one, and a form writes "anonymous" for none."""
    id = _one_line(cell)
    return "" if id.casefold() in _PLACEHOLDERS else id.removeprefix("#")


def is_microsoft_form(table: Table) -> bool:
    """Whether the table starts, in any language, with a count of responses and their start and completion times."""
    keys = [heading_key(heading) for heading in table.header]
    if "id" in keys and {"starttime", "completiontime"}.issubset(keys):
        return True
    times = [cell for row in islice(table.rows(), 1) for cell in row.cells[1:3]]
    return keys[0] == "id" and len(times) == 2 and all(is_date(cell) and ":" in cell for cell in times)


class StudentColumns:
    """Where a table says who each row is about: the columns of `names`, and of `ids` with the best first.

    Columns in `named` take the place of those found by heading, if the table has them. Emails are always used.
    """

    def __init__(self, table: Table, named: NamedColumns | None = None) -> None:
        self._table = table
        self._taken = {column for role in named or () for column in named_columns(table, named, role)}
        self.names = named_columns(table, named, "name") or self._name_columns()
        self.ids = [*(named_columns(table, named, "id") or self._id_columns()), *self._address_columns()]
        self._is_canvas = self._find("sis user id", "sis login id", "sis id", "n correct") is not None
        self._canvas_id = self._find("id") if self._is_canvas else None
        self.sections = named_columns(table, named, "section") or self._section_columns()
        self._roles = self._all(*_ROLES)
        self._statuses = self._all(*_ENROLLMENTS)
        # Moodle exports "ID number" even where a site leaves it empty.
        self._filled = [column for column in self.ids if self._is_filled(column)]
        self.id = self._filled[0] if self._filled else None

    def _find(self, *headings: str) -> int | None:
        column = self._table.find(*headings)
        return None if column in self._taken else column

    def _all(self, *headings: str) -> list[int]:
        return [column for column in self._table.find_all(*headings) if column not in self._taken]

    def _is_filled(self, column: int) -> bool:
        return any(_id_in(row.cells[column]) for row in self._table.rows())

    def _name_columns(self) -> list[int]:
        whole, first, last = (self._find(*names) for names in (_WHOLE_NAMES, _FIRST_NAMES, _LAST_NAMES))
        if whole is not None and not self._is_filled(whole):
            # An anonymous form leaves its own column empty, and may ask for the name.
            whole = next(filter(self._is_filled, self._all(*_WHOLE_NAMES)), whole if last is None else None)
        # "Name" beside "Surname" is a first name, and beside "First name" a last one.
        names = [whole] if None not in (whole, first, last) else [first, whole, last]
        return [column for column in names if column is not None]

    def _id_columns(self) -> list[int]:
        counter = self._find("id") if is_microsoft_form(self._table) else None
        return [column for heading in _IDS if (column := self._find(heading)) not in (None, counter)]

    def _section_columns(self) -> list[int]:
        found = (column for heading in _SECTIONS if (column := self._find(heading)) is not None)
        return list(islice(filter(self._is_filled, found), 1))

    def _address_columns(self) -> list[int]:
        # A form that collects an email may ask for it too.
        return self._all(*_EMAILS, _PARTICIPANT)

    def student(self, row: Row) -> Student:
        names = [_one_line(row.cells[column]) for column in self.names]
        name = _natural(names[0]) if len(names) == 1 else " ".join(filter(None, names))
        ids = {column: id for column in self._filled if (id := _id_in(row.cells[column]))}
        main = next((id for column, id in ids.items() if column == self.id or not name), "")
        if _SCIENTIFIC.fullmatch(main):
            advice = "Format the id column as text, and enter or export the ids again."
            raise self._table.error(row.number, f"A spreadsheet has cut an id down to {main}. {advice}")
        if max(map(len, [name, *ids.values()])) > _LONGEST_CELL:
            raise self._table.error(row.number, f"A name or an id has at most {_LONGEST_CELL} characters.")
        if self._canvas_id in ids:
            ids[self._canvas_id] = CANVAS_ID + ids[self._canvas_id]
        others = (id for id in ids.values() if id != main and not _SCIENTIFIC.fullmatch(id))
        section = " ".join(filter(None, (_id_in(row.cells[column]) for column in self.sections)))
        return Student(name, main, tuple(dict.fromkeys(others)), section[:_LONGEST_CELL])

    def why_no_student(self, row: Row) -> str:
        """What a row is, if it is not a student's, in words that follow "This row"."""
        student = self.student(row)
        if not any(map(str.isalnum, student.name + student.id)):
            return "has no name or id"
        if left := next((cell for column in self._statuses if _LEFT.search(cell := row.cells[column])), ""):
            return f"is for {student}, whose status is {_one_line(left)[:40]}"
        return self.what_else(row)

    def what_else(self, row: Row) -> str:
        """What a row is, if it is plainly something other than a student's."""
        student = self.student(row)
        words = {heading_key(cell) for column in (*self.names, *self._filled) if (cell := row.cells[column])}
        if heading_key(student.name) == "pointspossible":
            return "is Canvas's Points Possible row"
        if not words and heading_key(row.cells[0]) in _SUMMARIES:
            return f"is the '{row.cells[0]}' row"
        if words and (words <= _SUMMARIES or (len(words) == 1 and _CAPTION.match(str(student)))):
            return f"is the '{student}' row"
        if words and (words <= _HEADING_KEYS or row.cells == self._table.header):
            return "repeats the header"
        if self._is_canvas and student.name == "Test Student":
            return "is Canvas's test student"
        if any(id.endswith("_previewuser") for id in student.ids):
            return "is Blackboard's preview user"
        role = row.cells[self._roles[0]] if self._roles else ""
        if _STAFF.search(role) and not _LEARNER.search(role):
            return f"is for {student}, whose role is {_one_line(role)[:40]}"
        return ""

    def sources(self, **more: Sequence[str]) -> str:
        """A notice of which columns were used, with any `more` headings by role, unless the headings say so."""
        used = {"name": list(filter(self._is_filled, self.names)), "id": self._filled}
        headings = {role: [self._table.header[column] for column in columns] for role, columns in used.items()} | more
        if all(heading_key(heading) == role for role, each in headings.items() for heading in each):
            return ""
        phrases = [f"the {role} from {', '.join(map(repr, each))}" for role, each in headings.items() if each]
        return f"{self._table.place()}: Took {'; '.join(phrases)}. To choose others, use --column."
