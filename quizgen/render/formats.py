"""The kinds of file that papers can be written as.

Each has a package whose `papers` module has `render(record, progress) -> Documents`.
A quick one need not call `progress`.
"""

from importlib import import_module
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.model.record import Record
from quizgen.system.progress import Progress, ignore

_PACKAGES = {"docx": "word", "html": "html", "md": "markdown", "pdf": "pdf", "tex": "latex"}


class Documents(NamedTuple):
    """The students' copy, and the key with its worked solutions."""

    papers: bytes
    key: bytes


def formats() -> list[str]:
    return sorted(_PACKAGES)


def render_papers(record: Record, format: str = "pdf", progress: Progress = ignore) -> Documents:
    """`format` is a file extension without its dot."""
    if format not in formats():
        raise QuizgenError(f"There is no format '{format}'. Choose from: {', '.join(formats())}.")
    render = import_module(f"quizgen.render.{_PACKAGES[format]}.papers").render
    documents: Documents = render(record, progress)
    return documents
