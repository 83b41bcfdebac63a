"""Write a record's files: the students' copy, the key, the record itself, and a class's responses sheet."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from quizgen.errors import FileError, Place, QuizgenError
from quizgen.files import write_files
from quizgen.output_names import file_named, is_there, refuse_early
from quizgen.progress import Progress, ignore
from quizgen.record import Record
from quizgen.render.formats import formats, render_papers


def format_of(output: Path, split: bool = False) -> str:
    """The format that a file name asks for: PDF unless its extension says otherwise."""
    format = file_named(output, "quiz.pdf").suffix.lower()[1:]
    if format not in (known := [*formats(), "json"]):
        raise QuizgenError(f"Cannot write .{format} files. End the name with one of: .{', .'.join(known)}.")
    if split and format == "json":
        raise QuizgenError("A .json file holds the record alone, so there are no papers to split. Use .pdf.")
    return format


def _keeps_its_responses(sheet: Path, record_path: Path, content: bytes) -> bool:
    """Whether a filled sheet is there. Its answers can be graded only with its own record, so that must stay too."""
    if not is_there(sheet):
        return False
    from quizgen.course.responses_sheet import holds_responses

    if not holds_responses(sheet, if_unreadable=True):
        return False
    if not record_path.is_file() or record_path.read_bytes() != content:
        raise FileError(
            Place(str(sheet)),
            "This sheet has been filled in for other papers, so it and their record are never replaced, even with "
            "--force. Choose another name with -o.",
        )
    return True


def _documents(record: Record, output: Path, format: str, split: bool, progress: Progress) -> dict[Path, bytes]:
    key_path = output.with_stem(f"{output.stem}-key")
    if not split:
        return dict(zip((output, key_path), render_papers(record, format, progress), strict=True))
    from quizgen.course.folders import student_paths

    owners = ((paper.student, paper.code) for paper in record.papers)
    paths = student_paths(output.with_name(f"{output.stem}-papers"), owners, output.suffix)
    if format == "pdf":
        from quizgen.render.formats.pdf import render_apart

        papers, key = render_apart(record, progress)
    else:
        papers = [render_papers(record.only([paper]), format).papers for paper in record.papers]
        key = render_papers(record, format).key
    return dict(zip([*paths, key_path], [*papers, key], strict=True))


def write_worksheet(
    record: Record,
    output: str | PathLike[str] | None = None,
    force: bool = False,
    inputs: Iterable[Path] = (),
    *,
    start: int = 0,
    split: bool = False,
    for_class: bool = False,
    progress: Progress = ignore,
) -> list[Path]:
    """Write all the files or none, and return their paths. By default their names carry the paper's code.

    Papers before `start` go in the record, but are not printed. `split` puts each paper in a file of its own.
    A responses sheet is written `for_class`, and whenever the record has several papers or names a student.
    """
    printed, content, inputs = record.only(record.papers[start:]), record.to_json(), list(inputs)
    output = file_named(f"worksheet-{printed.papers[0].code}" if output is None else output, "quiz.pdf")
    format = format_of(output, split)
    record_path = output if format == "json" else output.with_name(f"{output.stem}-record.json")
    sheet = output.with_name(f"{record_path.stem.removesuffix('-record')}-responses.xlsx")
    is_filled = _keeps_its_responses(sheet, record_path, content)
    if is_there(record_path):
        _keeps_its_responses(sheet.with_suffix(".csv"), record_path, content)
    if format == "json":
        return write_files({output: content}, force, inputs)
    refuse_early(record_path, content, force, inputs)
    # Typesetting is the peak of memory, and a large record is quick to encode again.
    del content
    files = _documents(printed, output, format, split, progress)
    files[record_path] = record.to_json()
    if (for_class or len(record.papers) > 1 or record.papers[0].student) and not is_filled:
        from quizgen.course.responses_sheet import responses_sheet

        files[sheet] = responses_sheet(printed)
    return write_files(files, force, inputs)
