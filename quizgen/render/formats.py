"""The kinds of file that papers can be written as.

Each has a package whose `papers` module has `render(record, progress) -> Documents`.
A quick one need not call `progress`. It may also have a quicker `render_apart`.
"""

from importlib import import_module
from types import ModuleType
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


def _module(format: str) -> ModuleType:
    if format not in formats():
        raise QuizgenError(f"There is no format '{format}'. Choose from: {', '.join(formats())}.")
    return import_module(f"quizgen.render.{_PACKAGES[format]}.papers")


def render_papers(record: Record, format: str = "pdf", progress: Progress = ignore) -> Documents:
    """The students' copy and the key. `format` is a file extension without its dot."""
    documents: Documents = _module(format).render(record, progress)
    return documents


def render_apart(record: Record, format: str, progress: Progress = ignore) -> tuple[list[bytes], bytes]:
    """A document for each paper, and the key to them all."""
    if own_way := getattr(_module(format), "render_apart", None):
        papers, key = own_way(record, progress)
        return papers, key
    papers = [render_papers(record.only([paper]), format).papers for paper in record.papers]
    return papers, render_papers(record, format).key
