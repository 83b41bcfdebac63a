"""The grades as a table, in CSV or xlsx."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO, StringIO
from typing import TypeAlias

from quizgen.course.grading.results import Grades, Result
from quizgen.course.responses.blank_sheet import workbook
from quizgen.exact import Number
from quizgen.model.problem import show_points
from quizgen.model.record import Paper
from quizgen.system.csv_files import defused, encoded

Cell: TypeAlias = str | Number | None

_NEGATIVE = re.compile(r"-\d*\.?\d+%?")


def _by_problem(paper: Paper) -> list[str]:
    """A heading for each question: its problem's id, numbered where the paper has it again."""
    ids = [problem.id for problem in paper.problems]
    return [f"{id} ({seen + 1})" if (seen := ids[:place].count(id)) else id for place, id in enumerate(ids)]


def _question_headings(grades: Grades) -> dict[str, list[str]]:
    """Each paper's headings, by its code: q1 and on, unless a number would stand for unlike problems."""
    papers = [paper for each in grades.assignments for paper in each.record.papers]
    by_problem = {paper.code: _by_problem(paper) for paper in papers}
    placed = {(heading, place) for headings in by_problem.values() for place, heading in enumerate(headings)}
    is_shuffled = len({heading for heading, _ in placed}) < len(placed)
    is_mixed = len(grades.assignments) > 1 and len({place for _, place in placed}) < len(placed)
    if is_shuffled or is_mixed:
        return by_problem
    return {paper.code: [f"q{place + 1}" for place in range(len(paper.problems))] for paper in papers}


def _adjustment(result: Result) -> Number | None:
    return None if result.score is None else result.score - result.unadjusted[0]


def _further_columns(grades: Grades) -> dict[str, Callable[[Result], Cell]]:
    """The columns that this class has a use for."""
    columns: dict[str, Callable[[Result], Cell]] = {}
    if any(each.steps for each in grades.results):
        columns["adjustment"] = _adjustment
    if any(each.student.section for each in grades.results):
        columns["section"] = lambda each: each.student.section
    if len(grades.assignments) > 1:
        columns["record"] = lambda each: each.assignment.name if each.has_sat else ""
    return columns


def grade_rows(grades: Grades, results: Iterable[Result]) -> list[Sequence[Cell]]:
    """A header, then a row for each of the `results`. Whoever has no score has an empty cell, never a 0."""
    headings, further = _question_headings(grades), _further_columns(grades)
    questions = list(dict.fromkeys(heading for each in headings.values() for heading in each))
    rows: list[Sequence[Cell]] = [["code", "name", "id", "score", "out_of", "percent", "status", *questions, *further]]
    for each in results:
        scores = dict(zip(headings.get(each.paper.code, ()), (one.score for one in each.questions), strict=False))
        row: list[Cell] = [each.paper.code, each.student.name, each.student.id]
        row += [each.score, each.out_of, each.percent, each.status]
        row += map(scores.get, questions)
        rows.append(row + [cell(each) for cell in further.values()])
    return rows


def part_rows(grades: Grades) -> Iterator[Sequence[Cell]]:
    """A header, then a row for each graded student and part. A question marked as a whole has one row, with no part."""
    yield (
        "code", "name", "id", "section", "version", "record", "question", "part", "problem",
        "answer", "key", "result", "points", "out_of", "mistakes",
    )  # fmt: skip
    for result in grades.graded:
        student, paper = result.student, result.paper
        who = [paper.code, student.name, student.id, student.section, paper.version, result.assignment.name]
        for number, question in enumerate(result.questions, 1):
            problem = question.problem
            if any(mark.status == "in question" for mark in question.marks.values()):
                yield [*who, number, "", problem.id, "", "", "by hand", question.score, question.out_of, ""]
                continue
            for part in problem.parts:
                mark = question.marks[part.label]
                key = "" if part.kind == "written" else part.answer
                out_of = 0 if mark.status == "void" else part.worth
                mistakes = " ".join(dict.fromkeys(each.id for each in mark.mistakes))
                yield [
                    *who,
                    number,
                    part.label,
                    problem.id,
                    mark.typed,
                    key,
                    mark.status,
                    mark.points,
                    out_of,
                    mistakes,
                ]


def plain_points(value: Number) -> str:
    """Points to at most two decimals, with no thousands separator."""
    return str(value) if type(value) is int else show_points(value).replace(",", "")


def csv_cell(cell: Cell) -> str:
    """A cell as a CSV file holds it. Text stays text, unless it is a negative number."""
    if isinstance(cell, str):
        return cell if _NEGATIVE.fullmatch(cell) else defused(cell)
    return "" if cell is None else plain_points(cell)


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    csv.writer(text := StringIO()).writerows(map(csv_cell, row) for row in rows)
    return encoded(text.getvalue())


def as_xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
    with workbook(file := BytesIO()) as book:
        sheet = book.add_worksheet("Grades")
        sheet.freeze_panes(1, 0)
        sheet.set_column(1, 2, 24)
        sheet.set_row(0, None, book.add_format({"bold": True}))
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if isinstance(cell, str):
                    sheet.write_string(row, column, cell)
                elif cell is not None:
                    sheet.write_number(row, column, float(plain_points(cell)))
    return file.getvalue()
