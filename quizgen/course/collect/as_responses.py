"""What was collected, as rows of responses: to grade, or to write as a file."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from quizgen.course.collect.bundles import senders_of
from quizgen.course.collect.collection import Cell, Collection, ReturnedPaper
from quizgen.course.collect.store import UNFINISHED
from quizgen.course.reports.grades_file import csv_cell, plain_points
from quizgen.course.responses.answer_columns import Column
from quizgen.course.responses.responses_file import NO_ANSWER, UNSETTLED, Response
from quizgen.course.responses.student_writing import Writing
from quizgen.errors import Place, QuizgenError
from quizgen.model.record import Record, Student, id_key, name_key
from quizgen.system.csv_files import encoded
from quizgen.system.files import Written, write_files
from quizgen.system.output_names import file_named
from quizgen.text.phrases import first_few

_UNKNOWN = Student(UNSETTLED, UNSETTLED)
# No spreadsheet can run these, though they start like a formula.
_HARMLESS = re.compile(r"[-+=]?[-+\d.,/*()%$ ]*")


def _column(cell: Cell) -> Column:
    return Column(int(cell.name.removesuffix(cell.part.label)), cell.part.label)


def _entries(cell: Cell) -> Iterator[tuple[Column, str]]:
    """What goes in a part's columns."""
    column = _column(cell)
    if cell.points is not None:
        yield column._replace(points=True), plain_points(cell.points)
        if cell.text and (cell.part.kind == "written" or cell.answered):
            yield column, cell.text
    elif cell.doubt or (cell.needs_marking and not cell.text):
        yield column, UNSETTLED
    else:
        yield column, cell.text or NO_ANSWER


def _writing(cell: Cell, collection: Collection) -> Writing:
    comment = cell.scored.text if cell.scored else ""
    for page, answer in cell.copies:
        if page.size and not answer.is_empty:
            return Writing(comment, collection.store.picture_path(page.id), page.size[0], answer.rect)
    return Writing(comment)


def _sender(returned: ReturnedPaper) -> Student | None:
    """The student as an LMS knows them, if they handed the paper in themselves."""
    senders = (page.sender for page in returned.pages if page.sender)
    own = (each for each in senders if returned.student and name_key(each.name) == name_key(returned.student.name))
    return next(own, None)


def _response(returned: ReturnedPaper, collection: Collection) -> Response:
    return Response(
        place=Place(returned.pages[0].place),
        code=returned.paper.code,
        student=returned.student or _UNKNOWN,
        cells=dict(entry for cell in returned.cells for entry in _entries(cell)),
        writing={_column(cell): _writing(cell, collection) for cell in returned.cells},
        sender=_sender(returned),
    )


def _rows(collection: Collection) -> list[Response]:
    """A row for each returned paper. It has a ? throughout if it is blank, or its student sent an unread file."""
    if files := list(dict.fromkeys(page.file for page in collection.unread if page.fault == UNFINISHED)):
        raise QuizgenError(f"quizgen collect has not finished reading {first_few(files, 3)}. Run it again.")
    papers, rows = collection.record.papers, []
    waiting = senders_of(papers, collection.unread, collection.store.roster)
    for returned in collection.returned:
        row = _response(returned, collection)
        is_held = returned.student and (returned.question or returned.student in waiting)
        rows.append(_unsettled(row) if is_held else row)
    # They were not absent, though nothing of theirs could be read.
    waiting -= {returned.student for returned in collection.returned}
    for paper in papers:
        if paper.student and paper.student in waiting:
            numbered = enumerate(paper.problems, 1)
            cells = {Column(number, part.label): UNSETTLED for number, each in numbered for part in each.parts}
            rows.append(Response(Place(str(collection.store.folder)), paper.code, paper.student, cells))
    return rows


def _unsettled(row: Response) -> Response:
    return row._replace(cells=dict.fromkeys(row.cells, UNSETTLED))


def collected_responses(collection: Collection, record: Record) -> tuple[Record, list[Response]]:
    """A row for each returned paper, and the record to grade them with.

    Where a person has said that a named paper is another student's work, it counts as theirs in place of their own.
    """
    rows = [_unsettled(row) if row.student == _UNKNOWN else row for row in _rows(collection)]
    lent = [
        each for each in collection.returned if each.paper.student and each.student not in (None, each.paper.student)
    ]
    codes, sitters = {each.paper.code for each in lent}, {each.student for each in collection.returned}
    used = {each.paper.code for each in collection.returned}
    papers = []
    for paper in record.papers:
        if paper.code in codes:
            papers.append(replace(paper, student=None))
            if paper.student and all(row.student != paper.student for row in rows):
                rows.append(Response(Place(str(collection.store.folder)), paper.code, paper.student, {}))
        elif paper.code in used or paper.student is None or paper.student not in sitters:
            papers.append(paper)
    return record.only(papers), rows


def with_new_doubts(rows: list[Response], record_path: Path) -> list[Response]:
    """Put a ? back where a file holds our reading of handwriting that an answer accepted since has put in doubt."""
    doubted: dict[tuple[str, Column, str], list[Student | None]] = {}
    for now, before in zip(
        Collection(record_path).returned, Collection(record_path, adjusted=False).returned, strict=True
    ):
        for cell, plain in zip(now.cells, before.cells, strict=True):
            if not plain.doubt and (cell.doubt or cell.text != plain.text):
                doubted.setdefault((now.paper.code, _column(cell), plain.text), []).append(now.student)

    def shown(row: Response, column: Column, cell: str) -> str:
        writers = doubted.get((row.code, column, cell), ())
        return UNSETTLED if any(each and id_key(each.id) == id_key(row.student.id) for each in writers) else cell

    return [
        row._replace(cells={column: shown(row, column, cell) for column, cell in row.cells.items()}) for row in rows
    ]


def responses_path(output: str | PathLike[str]) -> Path:
    if (path := file_named(output, "responses.csv")).suffix.lower() != ".csv":
        raise QuizgenError("Collected answers are written as CSV. End the name with .csv.")
    return path


def write_responses(collection: Collection, output: str | PathLike[str], force: bool = False) -> Written:
    """Write a CSV file with a row for each returned paper: - for an empty box, and ? where a person must look."""
    path = responses_path(output)
    rows = _rows(collection)
    filled = {column for row in rows for column in row.cells}
    columns = sorted(filled, key=lambda each: (each.points, each.question, len(each.label), each.label))
    writer = csv.writer(text := StringIO())
    writer.writerow(["code", "name", "id", *map(str, columns)])
    for row in rows:
        cells = (row.cells.get(column, "") for column in columns)
        answers = [cell if _HARMLESS.fullmatch(cell) else csv_cell(cell) for cell in cells]
        writer.writerow([row.code, csv_cell(row.student.name), csv_cell(row.student.id), *answers])
    return write_files({path: encoded(text.getvalue())}, force, [collection.record_path])
