"""Write a record's files: the students' copy, the key, the record itself, and a class's responses sheet."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from quizgen.course.student_files import student_paths
from quizgen.errors import FileError, Place, QuizgenError
from quizgen.model.record import Record, read_record
from quizgen.render.formats import formats, print_papers
from quizgen.render.pdf import stored_layouts
from quizgen.system.files import Written, write_files
from quizgen.system.output_names import file_named, is_there
from quizgen.system.progress import Progress, ignore
from quizgen.text.phrases import command_line


def worksheet_format(output: Path, split: bool = False) -> str:
    """The format that a file name asks for: PDF unless its extension says otherwise."""
    format = file_named(output, "quiz.pdf").suffix.lower()[1:]
    if format not in (known := [*formats(), "json"]):
        raise QuizgenError(f"Cannot write .{format} files. End the name with one of: .{', .'.join(known)}.")
    if split and format == "json":
        raise QuizgenError("A .json file holds the record alone, so there are no papers to split. Use .pdf.")
    return format


def _record_at(path: Path) -> Record | None:
    try:
        return read_record(path) if is_there(path) else None
    except FileError:
        return None


def _is_for_a_class(record: Record, sheet: Path) -> bool:
    return len(record.papers) > 1 or record.papers[0].student is not None or is_there(sheet)


def _refuse_to_replace(old: Record | None, record_path: Path, output: Path, sheet: Path, force: bool) -> None:
    """Stop before new papers take the place of ones that are in use."""
    for path in (sheet, sheet.with_suffix(".csv")):
        if is_there(path):
            from quizgen.course.responses.blank_sheet import has_been_saved_again

            if has_been_saved_again(path) and (path == sheet or old):
                raise FileError(
                    Place(str(path)),
                    "This sheet has been filled in for other papers, so it and their record are never replaced, even "
                    "with --force. Choose another name with -o.",
                )
    if old and not force:
        advice = "For new papers, choose another name with -o"
        if not _is_for_a_class(old, sheet):
            advice += ", or add --force"
        if output != record_path:
            advice = f"To print them again, run:\n  {command_line('worksheet', record_path, '-o', output)}\n{advice}"
        raise FileError(Place(str(record_path)), f"This record holds other papers, which may be in use. {advice}.")


def _papers_folder(output: Path) -> Path:
    return output.with_name(f"{output.stem}-papers")


def _documents(record: Record, output: Path, split: bool, for_class: bool, progress: Progress) -> dict[Path, bytes]:
    paths = [output]
    if split:
        owners = ((paper.student, paper.code) for paper in record.papers)
        paths = student_paths(_papers_folder(output), owners, output.suffix)
    papers, key, layouts = print_papers(record, worksheet_format(output), split, progress)
    files = dict(zip(paths, papers, strict=True)) | {output.with_stem(f"{output.stem}-key"): key}
    if layouts and for_class:
        path = output.with_name(output.stem + stored_layouts.ENDING)
        files[path] = stored_layouts.layouts_file(path, layouts)
    return files


def _attachments(record: Record, output: Path, format: str, split: bool) -> dict[Path, bytes]:
    """The students' data files, in a folder of their own, and the images that LaTeX looks for beside its files."""
    folders = [output.parent, _papers_folder(output)] if split else [output.parent]
    files = {}
    for figure in (each for paper in record.papers for problem in paper.problems for each in problem.figures):
        if figure.file:
            name, content = figure.file
            if figure.download:
                files[output.with_name(f"{output.stem}-data") / name] = content
            elif format == "tex":
                files |= {folder / name: content for folder in folders}
    return files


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
) -> Written:
    """Write all the files or none, and return their paths. By default their names carry the paper's code.

    Papers before `start` go in the record, but are not printed. `split` puts each paper in a file of its own.
    A responses sheet is written `for_class`, and whenever the record has several papers or names a student.
    """
    printed = record.only(record.papers[start:])
    output = file_named(f"worksheet-{printed.papers[0].code}" if output is None else output, "quiz.pdf")
    format = worksheet_format(output, split)
    record_path = output if format == "json" else output.with_name(f"{output.stem}-record.json")
    sheet = output.with_name(f"{record_path.stem.removesuffix('-record')}-responses.xlsx")
    old = _record_at(record_path)
    has_same_papers = old is not None and old.papers == record.papers
    if not has_same_papers:
        _refuse_to_replace(old, record_path, output, sheet, force)
    for_class = for_class or _is_for_a_class(record, sheet)
    files = {} if format == "json" else _documents(printed, output, split, for_class, progress)
    if format != "json":
        files |= _attachments(printed, output, format, split)
    # A record in an earlier format keeps its bytes.
    files[record_path] = record_path.read_bytes() if old == record else record.to_json()
    keeps_its_sheet = has_same_papers and is_there(sheet)
    if format != "json" and for_class and not keeps_its_sheet:
        from quizgen.course.responses.blank_sheet import responses_sheet

        files[sheet] = responses_sheet(printed)
    return write_files(files, force, inputs)
