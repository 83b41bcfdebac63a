"""One module for each kind of file that papers can be written as, named after its extension.

Each has `render(record, progress) -> Documents`. A quick one need not call `progress`.
"""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.progress import Progress, ignore
from quizgen.record import Record


class Documents(NamedTuple):
    """The students' copy, and the key with its worked solutions."""

    papers: bytes
    key: bytes


def formats() -> list[str]:
    return sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py"))


def render_papers(record: Record, format: str = "pdf", progress: Progress = ignore) -> Documents:
    """`format` is a file extension without its dot."""
    if format not in formats():
        raise QuizgenError(f"There is no format '{format}'. Choose from: {', '.join(formats())}.")
    render = import_module(f"{__name__}.{format}").render
    documents: Documents = render(record, progress)
    return documents
