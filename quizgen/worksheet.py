"""Write a record's files: the students' copy, the key and the record itself."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.files import write_files
from quizgen.record import Record
from quizgen.render.formats import formats, render_papers


def format_of(output: Path) -> str:
    """The format that a file name asks for: PDF unless its extension says otherwise."""
    if output.is_dir() or not output.name:
        raise QuizgenError(f"{output} is a folder. Give a file name, such as {output / 'quiz.pdf'}.")
    format = output.suffix.lower().lstrip(".") or "pdf"
    if format not in (known := [*formats(), "json"]):
        raise QuizgenError(f"Cannot write .{format} files. End the name with one of: .{', .'.join(known)}.")
    return format


def worksheet_files(record: Record, output: Path) -> dict[Path, bytes]:
    format = format_of(output)
    if format == "json":
        return {output: record.to_json()}
    output = output.with_suffix(output.suffix or ".pdf")
    papers, key = render_papers(record, format)
    return {
        output: papers,
        output.with_stem(f"{output.stem}-key"): key,
        output.with_name(f"{output.stem}-record.json"): record.to_json(),
    }


def write_worksheet(
    record: Record,
    output: str | PathLike[str] | None = None,
    force: bool = False,
    inputs: Iterable[Path] = (),
) -> list[Path]:
    """Write all the files or none, and return their paths. By default their names carry the paper's code."""
    path = Path(f"worksheet-{record.papers[0].code}.pdf" if output is None else output)
    return write_files(worksheet_files(record, path), force, inputs)
