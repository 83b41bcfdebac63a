"""A solved problem as one document: what was given, the answers, the working and the figures."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

import msgspec

from quizgen.errors import QuizgenError
from quizgen.model.problem import Problem
from quizgen.system.files import write_files
from quizgen.system.output_names import file_named
from quizgen.text.markup import paragraphs, table

_FORMATS = (".pdf", ".html", ".md", ".json")


def summary(problem: Problem) -> str:
    """Markdown: what was given, and the answers."""
    rows = ([f"({part.label})", part.prompt, part.answer] for part in problem.parts)
    return paragraphs(problem.question, "## Answers", table([["", "Metric", "Value"], *rows], "llr"))


def report_path(output: str | PathLike[str]) -> Path:
    """The file that a name asks for: a PDF unless its extension says otherwise."""
    path = file_named(output, "report.pdf")
    if path.suffix.lower() not in _FORMATS:
        raise QuizgenError(f"Cannot write a report as {path.suffix}. End the name with one of: {', '.join(_FORMATS)}.")
    return path


def _rendered(problem: Problem, ending: str) -> bytes:
    if ending == ".json":
        return msgspec.json.format(msgspec.json.encode(problem)) + b"\n"
    from quizgen.render.documents import render_document

    return render_document("solved", ending.removeprefix("."), problem=problem, summary=summary(problem))


def write_report(
    problem: Problem, output: str | PathLike[str], force: bool = False, inputs: Iterable[Path] = ()
) -> Path:
    """Write .pdf, .html, .md or .json. Other content is replaced only with `force`, and `inputs` never are."""
    path = report_path(output)
    return write_files({path: _rendered(problem, path.suffix.lower())}, force, inputs)[0]
