"""Markdown with TeX math."""

from quizgen.model.record import Record
from quizgen.render.formats import Documents
from quizgen.render.layouts import fill
from quizgen.render.markdown.writer import MarkdownWriter
from quizgen.render.page import key_pages_of, pages_of
from quizgen.system.progress import Progress

_WRITER = MarkdownWriter()


def render(record: Record, progress: Progress) -> Documents:
    papers, settings = record.papers, record.settings
    return Documents(
        papers=fill("markdown/paper.md.j2", _WRITER, settings=settings, pages=pages_of(papers, settings)).encode(),
        key=fill("markdown/key.md.j2", _WRITER, settings=settings, pages=key_pages_of(papers, settings)).encode(),
    )
