"""Write what comes of grading: the grades file, the feedback sheets and the class report."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from os import PathLike
from pathlib import Path

from quizgen.course.grading.grades import Grades
from quizgen.course.reports.gradebook import Gradebook
from quizgen.course.reports.grades_file import as_csv, as_xlsx, grade_rows
from quizgen.course.responses.responses_file import read_responses
from quizgen.course.roster.student_columns import NamedColumns
from quizgen.course.student_files import student_paths
from quizgen.errors import FileError, Place, QuizgenError
from quizgen.exact import Number
from quizgen.system.files import Written, write_files
from quizgen.system.output_names import file_named, is_there, refuse_early
from quizgen.system.progress import Progress, ignore

_TABLES = {".csv": as_csv, ".xlsx": as_xlsx}
_PAGES = (".pdf", ".html")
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


def _pages(grades: Grades, output: Path, split: bool, progress: Progress) -> dict[Path, bytes]:
    from quizgen.course.reports import pages

    suffix = output.suffix.lower()
    feedback, format = output.with_name(f"{output.stem}-feedback"), suffix[1:]
    if split:
        paths = student_paths(feedback, ((each.student, each.paper.code) for each in grades.graded), suffix)
        files = dict(zip(paths, pages.feedback_apart(grades, format, progress), strict=True))
    else:
        files = {feedback.with_name(feedback.name + suffix): pages.feedback_together(grades, format, progress)}
    return files | {output.with_name(f"{output.stem}-report{suffix}"): pages.report_page(grades, format)}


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
    notify: Callable[[str], object] = lambda _: None,
    progress: Progress = ignore,
) -> Written:
    """Write all the files or none, and return their paths.

    `output` is the grades file if it ends in .csv or .xlsx. quiz.pdf or quiz.html stands for quiz-grades.csv,
    quiz-feedback and quiz-report; with `split`, quiz-feedback is a folder. Where some students have no score,
    quiz-import.csv has the others alone, since a gradebook takes an empty cell as an order to erase.

    `gradebook` is a gradebook's export, which comes back filled in as quiz-gradebook.csv. `gradebook_column` is the
    column to fill, `gradebook_points` its maximum, and `columns` the headings of its names and ids, where these cannot
    be told from the export. Once the files are written, `notify` is given each thing that the user should know.
    """
    output, inputs = file_named(output, "quiz.pdf"), [*inputs, *grades.files]
    alone = grades_alone(output, split)
    table = output if alone else output.with_name(f"{output.stem}-grades.csv")
    files = {table: _TABLES[table.suffix.lower()](grade_rows(grades, grades.results))}
    notices = []
    if gradebook is not None:
        inputs.append(Path(gradebook))
        filled = Gradebook(grades, Path(gradebook), gradebook_column, _maximum(gradebook_points), columns)
        files[output.with_name(f"{output.stem}-gradebook{filled.suffix}")] = filled.content
        notices += filled.notices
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
        files |= _pages(grades, output, split, progress)
    written = write_files(files, force, inputs)
    for notice in notices:
        notify(notice)
    return written


def _maximum(points: Number | float | None) -> Number | None:
    if points is not None and not 0 < points <= _MOST_POINTS:
        raise QuizgenError(f"--gradebook-points must be above 0, and at most {_MOST_POINTS:,}.")
    return None if points is None else Fraction(str(points))
