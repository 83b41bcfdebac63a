"""Write a record's files: the students' copy, the key, the record itself, and a class's responses sheet."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from quizgen.course.print_summary import SIZED_FORMATS, notices, summary
from quizgen.course.reprints import papers_called
from quizgen.course.student_files import student_paths
from quizgen.errors import FileError, LaterFormatError, Place, QuizgenError
from quizgen.model.record import (
    LARGEST_TYPE,
    SMALLEST_TYPE,
    Paper,
    Record,
    Student,
    assignment_name,
    in_stack_order,
    read_record,
)
from quizgen.render.formats import Printed, formats, print_papers
from quizgen.render.pdf import stored_layouts
from quizgen.system.files import Written, write_files
from quizgen.system.output_names import file_named, is_there
from quizgen.system.progress import Progress, ignore
from quizgen.text.phrases import command_line


class Worksheet(Written):
    """The paths that were written, with a `summary` of the papers' length, and `notices` for their maker."""

    def __init__(self, written: Written, summary: Iterable[str] = (), notices: Iterable[str] = ()) -> None:
        super().__init__(written)
        self.set_aside, self.summary, self.notices = written.set_aside, tuple(summary), tuple(notices)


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
    except LaterFormatError:
        raise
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


def _documents(
    record: Record, output: Path, split: bool, for_class: bool, progress: Progress
) -> tuple[dict[Path, bytes], Printed]:
    format, paths = worksheet_format(output), [output]
    if split:
        owners = ((paper.student, paper.code) for paper in record.papers)
        paths = student_paths(_papers_folder(output), owners, output.suffix)
    printed = print_papers(record, format, split, progress)
    files = dict(zip(paths, printed.papers, strict=True))
    if split and any(paper.student for paper in record.papers):
        from quizgen.course.handing_back import handing_back

        students = [paper.student or Student("", "") for paper in record.papers]
        files |= handing_back(_papers_folder(output), students, files)
    files[output.with_stem(f"{output.stem}-key")] = printed.key
    if printed.layouts and for_class:
        path = output.with_name(output.stem + stored_layouts.ENDING)
        files[path] = stored_layouts.layouts_file(path, printed.layouts)
    return files | _attachments(record, output, format, split), printed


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


def _to_print(record: Record, papers: Sequence[Paper], size: float | None, format: str) -> Record:
    """These papers, in the order and the type size in which they are printed."""
    record = record.only(in_stack_order(papers, lambda paper: paper.section))
    if size is None:
        return record
    if not SMALLEST_TYPE <= size <= LARGEST_TYPE:
        raise QuizgenError(f"A type size is from {SMALLEST_TYPE} to {LARGEST_TYPE} points.")
    if format not in SIZED_FORMATS:
        raise QuizgenError(f"A .{format} file has no type size to set. Write .pdf or .html.")
    return record.in_size(size)


def write_worksheet(
    record: Record,
    output: str | PathLike[str] | None = None,
    force: bool = False,
    inputs: Iterable[Path] = (),
    *,
    start: int = 0,
    only: str | Iterable[str] = (),
    size: float | None = None,
    split: bool = False,
    for_class: bool = False,
    progress: Progress = ignore,
) -> Worksheet:
    """Write all the files or none, and return their paths. By default their names carry the paper's code.

    Papers before `start` go in the record, but are not printed. `split` puts each paper in a file of its own.
    A responses sheet is written `for_class`, and whenever the record has several papers or names a student.
    `only` names students or papers to print again, with their key and no record or sheet. `size` is in points.
    """
    chosen = papers_called([only] if isinstance(only, str) else only, record)
    papers = chosen or record.papers[start:]
    output = file_named(f"worksheet-{papers[0].code}" if output is None else output, "quiz.pdf")
    format = worksheet_format(output, split)
    if chosen and format == "json":
        raise QuizgenError("A record is kept whole. To print some of its papers, write .pdf.")
    to_print = _to_print(record, papers, size, format)
    record_path = output if format == "json" else output.with_name(f"{output.stem}-record.json")
    sheet = output.with_name(f"{assignment_name(record_path)}-responses.xlsx")
    old = _record_at(record_path)
    has_same_papers = old is not None and old.papers == record.papers
    if not has_same_papers:
        _refuse_to_replace(old, record_path, output, sheet, force)
    # A record in an earlier format keeps its bytes.
    kept = {} if chosen else {record_path: record_path.read_bytes() if old == record else record.to_json()}
    if format == "json":
        return Worksheet(write_files(kept, force, inputs))
    for_class = for_class or _is_for_a_class(record, sheet)
    files, printed = _documents(to_print, output, split, for_class, progress)
    if for_class and not chosen and not (has_same_papers and is_there(sheet)):
        from quizgen.course.responses.blank_sheet import responses_sheet

        kept[sheet] = responses_sheet(to_print)
    written = write_files(files | kept, force, inputs)
    return Worksheet(written, summary(to_print, printed, split), notices(to_print, printed, format))
