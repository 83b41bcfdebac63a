"""Find an assignment's column in a gradebook's export, and the points that it is out of."""

import re
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

from quizgen.course.reports.grades_file import plain_points
from quizgen.course.roster.student_columns import StudentColumns
from quizgen.errors import nearest
from quizgen.exact import Number
from quizgen.marking.reading import Reading, read_number
from quizgen.tables import Row, Table, heading_key
from quizgen.text.phrases import first_few

_BRIGHTSPACE = re.compile(r"(?P<title>.*) Points Grade(?: <(?:.*?MaxPoints: ?(?P<points>[\d.,]+))?.*>)?")
_BLACKBOARD = re.compile(r"(?P<title>.*?) ?(?:\[[^\[\]\d]*(?P<points>[\d.,]+)[^\[\]]*\] ?)?\|\d+")
_CANVAS = re.compile(r"(?P<title>.*) \(\d+\)")
_MOODLE_ITEM = re.compile(r"(?P<title>.*) \(Real\)")
_MOODLE_ACTIVITY = re.compile(r"[^:]+: (?P<title>.*) \(Real\)")
_HEADINGS = (_BRIGHTSPACE, _BLACKBOARD, _CANVAS, _MOODLE_ITEM, _MOODLE_ACTIVITY)
_END_OF_LINE = "End-of-Line Indicator"
_IN_POINTS_ROW = ("pointspossible", "points", "readonly")
_NAMED = 8


def number_in(cell: str) -> Fraction | None:
    reading = read_number(cell)
    if isinstance(reading, Reading) and isinstance(reading.value, Fraction) and not reading.percent:
        return reading.value
    return None


class GradeColumn(NamedTuple):
    """The column to fill, or to put in at `position`. `stated_points` is its maximum as the export has it, or ""."""

    position: int
    heading: str
    stated_points: str = ""
    is_new: bool = False


def is_canvas(column: GradeColumn) -> bool:
    """Whether this is a column that Canvas exported."""
    return bool(_CANVAS.fullmatch(column.heading) and column.stated_points and not column.is_new)


def points_row(table: Table, who: StudentColumns) -> Row | None:
    """The row under the header in which Canvas and Google Classroom give each column's points."""
    for row in table.rows():
        if not who.why_no_student(row):
            break
        if any(heading_key(cell) in _IN_POINTS_ROW for cell in row.cells):
            return row
    return None


def _titles(heading: str) -> set[str]:
    """What an assignment with this heading may be called."""
    plain = normalize("NFKC", heading)
    titles = [plain, *(match["title"] for pattern in _HEADINGS if (match := pattern.fullmatch(plain)))]
    return set(map(_title_key, titles))


def _title_key(title: str) -> str:
    """A title without its case and punctuation, though Quiz 1.1 is not Quiz 11."""
    return " ".join(re.findall(r"\d+|[^\W\d_]+", normalize("NFKC", title).casefold())) or title


def _is_worksheet(table: Table) -> bool:
    """Whether this is Moodle's offline grading worksheet, which is for one assignment and does not name it."""
    return table.find("Identifier") is not None and table.find("Grade") is not None


def _stated_points(table: Table, who: StudentColumns, index: int) -> str:
    for pattern in (_BRIGHTSPACE, _BLACKBOARD):
        if match := pattern.fullmatch(table.header[index]):
            return match["points"] or ""
    if _is_worksheet(table) and (maximum := table.find("Maximum Grade")) is not None:
        return next((row.cells[maximum] for row in table.rows()), "")
    return row.cells[index] if (row := points_row(table, who)) else ""


def assignments(table: Table) -> str:
    """A sentence that names the export's assignments, if its headings show any."""
    headings = [repr(each) for each in table.header if any(pattern.fullmatch(each) for pattern in _HEADINGS)]
    return f" It has {first_few(headings, _NAMED)}." if headings else ""


def find_column(table: Table, who: StudentColumns, title: str, named: str | None) -> GradeColumn | None:
    """The column that the user has `named`, which must be there, or else any that has the set's `title`."""
    wanted = named or ("Grade" if _is_worksheet(table) else title)
    headings = {index: each for index, each in enumerate(table.header) if index not in (*who.names, *who.ids)}
    exact = [index for index, heading in headings.items() if heading == wanted]
    found = exact or [index for index, heading in headings.items() if _title_key(wanted) in _titles(heading)]
    if len(found) > 1:
        first, second = (headings[index] for index in found[:2])
        message = f"Both '{first}' and '{second}' could take the scores. Name one in full with --gradebook-column."
        raise table.error(table.header_row, message)
    if found:
        return GradeColumn(found[0], headings[found[0]], _stated_points(table, who, found[0]))
    if named:
        advice = assignments(table) or nearest(named, filter(None, headings.values()))
        raise table.error(table.header_row, f"There is no column of marks called '{named}'.{advice}")
    return None


def new_column(table: Table, title: str, points: Number) -> GradeColumn:
    """A column that the gradebook will make an assignment of."""
    if any(map(_BLACKBOARD.fullmatch, table.header)) or table.find("Last Access") is not None:
        raise table.error(
            table.header_row,
            f"There is no column for '{title}', and Blackboard would take a new one for text, worth no points. Create "
            f"the column there and export again, or name another with --gradebook-column.{assignments(table)}",
        )
    if (end := table.find(_END_OF_LINE)) is not None:
        return GradeColumn(end, f"{title} Points Grade <Numeric MaxPoints:{plain_points(points)}>", is_new=True)
    return GradeColumn(len(table.header), title, is_new=True)
