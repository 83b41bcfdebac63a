"""Write what comes of grading: the grades file, the feedback sheets and the class report."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from quizgen.course.folders import student_paths
from quizgen.course.gradebook import gradebook_rows
from quizgen.course.grades_file import as_csv, as_xlsx, grade_rows
from quizgen.course.grading import Grades
from quizgen.course.responses_sheet import holds_responses
from quizgen.errors import FileError, Place, QuizgenError
from quizgen.files import write_files
from quizgen.output_names import file_named, refuse_early
from quizgen.progress import Progress, ignore

_TABLES = {".csv": as_csv, ".xlsx": as_xlsx}
_PAGES = (".pdf", ".html")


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
    from quizgen.course import pages

    suffix = output.suffix.lower()
    feedback, format = output.with_name(f"{output.stem}-feedback"), suffix[1:]
    if split:
        paths = student_paths(feedback, ((each.student, each.paper.code) for each in grades.graded), suffix)
        files = dict(zip(paths, pages.feedback_apart(grades, format, progress), strict=True))
    else:
        files = {feedback.with_name(feedback.name + suffix): pages.feedback_together(grades, format, progress)}
    return files | {output.with_name(f"{output.stem}-report{suffix}"): pages.report_page(grades, format)}


def write_grades(
    grades: Grades,
    output: str | PathLike[str],
    force: bool = False,
    inputs: Iterable[Path] = (),
    *,
    split: bool = False,
    gradebook: str | PathLike[str] | None = None,
    progress: Progress = ignore,
) -> list[Path]:
    """Write all the files or none, and return their paths.

    `output` is the grades file if it ends in .csv or .xlsx. quiz.pdf or quiz.html stands for quiz-grades.csv,
    quiz-feedback and quiz-report; with `split`, quiz-feedback is a folder. `gradebook` is a file that Canvas or Moodle
    exported, and adds quiz-gradebook.csv in its layout.
    """
    output, inputs = file_named(output, "quiz.pdf"), [*inputs, *grades.files]
    alone = grades_alone(output, split)
    table = output if alone else output.with_name(f"{output.stem}-grades.csv")
    files = {table: _TABLES[table.suffix.lower()](grade_rows(grades))}
    if gradebook is not None:
        inputs.append(Path(gradebook))
        files[output.with_name(f"{output.stem}-gradebook.csv")] = as_csv(gradebook_rows(grades, Path(gradebook)))
    for path in files:
        if holds_responses(path, if_unreadable=False):
            raise FileError(
                Place(str(path)), "This file holds responses, so it is never replaced. Choose another name."
            )
    refuse_early(table, files[table], force, inputs)
    if not alone and grades.graded:
        files |= _pages(grades, output, split, progress)
    return write_files(files, force, inputs)
