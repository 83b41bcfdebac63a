"""Write what comes of grading: the grades file, the feedback sheets and the class report."""

import os
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from os import PathLike
from pathlib import Path

from quizgen.course.adjustments.remembering import file_to_keep, new_waivers
from quizgen.course.grading.results import Grades
from quizgen.course.grading.sittings import with_details
from quizgen.course.reports.gradebook import Gradebook
from quizgen.course.reports.grades_file import as_csv, as_xlsx, grade_rows, part_rows
from quizgen.course.responses.responses_file import read_responses
from quizgen.course.roster.student_columns import NamedColumns
from quizgen.course.student_files import student_paths
from quizgen.errors import FileError, Place, QuizgenError
from quizgen.exact import Number
from quizgen.model.record import Student
from quizgen.system.archives import zipped
from quizgen.system.files import Written, write_files
from quizgen.system.output_names import file_named, is_there, refuse_early
from quizgen.system.progress import Progress, ignore
from quizgen.text.phrases import first_few

_TABLES = {".csv": as_csv, ".xlsx": as_xlsx}
_PAGES = (".pdf", ".html")
_NAMED = 10
_MOST_POINTS = 1_000_000


def grades_alone(output: Path, split: bool = False) -> bool:
    """Whether a file name asks for the grades file only, and not for the feedback and the report too."""
    suffix = file_named(output, "quiz.pdf").suffix.lower()
    if suffix not in (*_TABLES, *_PAGES):
        raise QuizgenError(
            f"Cannot write {suffix} files. End the name with .pdf or .html for the grades, the feedback and the "
            "report, or with .csv or .xlsx for the grades alone."
        )
    if split and suffix in _TABLES:
        raise QuizgenError("--split is for feedback sheets. End the name after -o with .pdf or .html.")
    return suffix in _TABLES


def _apart(
    grades: Grades, output: Path, listed: Mapping[Student, Student], notices: list[str], progress: Progress
) -> dict[Path, bytes]:
    """A feedback file for each student, and what it takes to send them. A gradebook may have `listed` more ids."""
    from quizgen.course.handing_back import handing_back
    from quizgen.course.reports.feedback import feedback_apart

    folder, suffix = output.with_name(f"{output.stem}-feedback"), output.suffix.lower()
    paths = student_paths(folder, ((each.student, each.paper.code) for each in grades.graded), suffix)
    files = dict(zip(paths, feedback_apart(grades, suffix[1:], progress), strict=True))
    students = [with_details(each.student, listed.get(each.student, each.student)) for each in grades.graded]
    unnumbered = [each.who for each, student in zip(grades.graded, students, strict=True) if not student.participant]
    if len(unnumbered) == len(students):
        notices.append("For a zip to upload to Moodle, give the assignment's grading worksheet as --roster.")
        if is_there(old := folder.with_name(f"{folder.name}-moodle.zip")):
            # One left by an earlier run must not keep old scores.
            return files | handing_back(folder, students, files) | {old: zipped({})}
    elif unnumbered:
        notices.append(f"Not in the zip, as Moodle's number for them is not known: {first_few(unnumbered, _NAMED)}.")
    return files | handing_back(folder, students, files)


def _together(grades: Grades, output: Path, progress: Progress) -> dict[Path, bytes]:
    from quizgen.course.reports.feedback import feedback_together

    suffix = output.suffix.lower()
    return {output.with_name(f"{output.stem}-feedback{suffix}"): feedback_together(grades, suffix[1:], progress)}


def _for_the_teacher(grades: Grades, output: Path) -> dict[Path, bytes]:
    from quizgen.course.reports.class_report import class_report
    from quizgen.course.reports.follow_up import follow_up_set
    from quizgen.course.reports.report_page import report_page

    report, suffix = class_report(grades), output.suffix.lower()
    files = {
        output.with_name(f"{output.stem}-report{suffix}"): report_page(report, grades.record.settings, suffix[1:]),
        output.with_name(f"{output.stem}-parts.csv"): as_csv(part_rows(grades)),
    }
    path = output.with_name(f"{output.stem}-follow-up.yaml")
    if text := follow_up_set(grades, report, path):
        files[path] = text.encode()
    return files


def _adjustments_files(grades: Grades, notices: list[str]) -> dict[Path, bytes]:
    """Those that are not there yet, or that lack a waiver which was given as an option."""
    files = {}
    for assignment in grades.assignments:
        path, given = assignment.adjustments.path, new_waivers(assignment.adjustments)
        content = file_to_keep(assignment.adjustments, assignment.record)
        if path and content and given:
            files[path] = content
            names = ", ".join(f"--{each.kind} {each.name}" for each in given)
            notices.append(f"{path} now holds {names}, for every later run. To undo that, delete it there.")
        elif path and content and os.access(path.parent, os.W_OK):
            files[path] = content
            notices.append(f"Voids, regrades and lateness go in {path}, which has examples.")
    return files


def _holds_responses(path: Path) -> bool:
    """Whether someone has entered answers or points in this file."""
    try:
        return is_there(path) and path.is_file() and any(row.cells for row in read_responses(path).rows)
    except QuizgenError:
        return False


def write_grades(
    grades: Grades,
    output: str | PathLike[str],
    force: bool = False,
    inputs: Iterable[Path] = (),
    *,
    split: bool = False,
    gradebook: str | PathLike[str] | None = None,
    gradebook_column: str | None = None,
    gradebook_points: Number | float | None = None,
    columns: NamedColumns | None = None,
    remember: bool = False,
    notify: Callable[[str], object] = lambda _: None,
    progress: Progress = ignore,
) -> Written:
    """Write all the files or none, and return their paths.

    `output` is the grades file if it ends in .csv or .xlsx. quiz.pdf or quiz.html stands for quiz-grades.csv,
    quiz-feedback, quiz-report, quiz-parts.csv and quiz-follow-up.yaml; with `split`, quiz-feedback is a folder. Where
    some students have no score, quiz-import.csv has the others alone, since a gradebook takes an empty cell as an order
    to erase. To `remember` is to start each record's adjustments file, and add the voids and credits given to `grade`.

    `gradebook` is a gradebook's export, which comes back filled in as quiz-gradebook.csv. `gradebook_column` is the
    column to fill, `gradebook_points` its maximum, and `columns` the headings of its names and ids, where these cannot
    be told from the export. Once the files are written, `notify` is given each thing that the user should know.
    """
    output, inputs = file_named(output, "quiz.pdf"), [*inputs, *grades.files]
    alone = grades_alone(output, split)
    table = output if alone else output.with_name(f"{output.stem}-grades.csv")
    files = {table: _TABLES[table.suffix.lower()](grade_rows(grades, grades.results))}
    notices: list[str] = []
    listed: Mapping[Student, Student] = {}
    if gradebook is not None:
        inputs.append(Path(gradebook))
        filled = Gradebook(grades, Path(gradebook), gradebook_column, _maximum(gradebook_points), columns)
        files[output.with_name(f"{output.stem}-gradebook{filled.suffix}")] = filled.content
        notices += filled.notices
        listed = filled.listed
    elif gradebook_column is not None or gradebook_points is not None:
        raise QuizgenError("--gradebook-column and --gradebook-points need the export too: add --gradebook FILE.")
    scored = output.with_name(f"{output.stem}-import.csv")
    is_needed = gradebook is None and 0 < len(grades.graded) < len(grades.results)
    # One left by an earlier run must not keep old scores.
    if is_needed or is_there(scored):
        files[scored] = as_csv(grade_rows(grades, grades.graded))
    if is_needed:
        notices.append(f"For a gradebook, import {scored}. The empty scores in {table} would erase marks there.")
    for path, content in files.items():
        if _holds_responses(path):
            raise FileError(
                Place(str(path)), "This file holds responses, so it is never replaced. Choose another name."
            )
        refuse_early(path, content, force, inputs)
    if not alone and grades.graded:
        files |= _apart(grades, output, listed, notices, progress) if split else _together(grades, output, progress)
        files |= _for_the_teacher(grades, output)
    for path, content in files.items():
        refuse_early(path, content, force, inputs)
    # An adjustments file loses nothing by being added to, so that needs no force.
    kept = _adjustments_files(grades, notices) if remember else {}
    written = write_files(files | kept, force=True, inputs=inputs)
    del written[len(files) :]
    for notice in notices:
        notify(notice)
    return written


def _maximum(points: Number | float | None) -> Number | None:
    if points is not None and not 0 < points <= _MOST_POINTS:
        raise QuizgenError(f"--gradebook-points must be above 0, and at most {_MOST_POINTS:,}.")
    return None if points is None else Fraction(str(points))
