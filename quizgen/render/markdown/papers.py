"""Markdown with TeX math."""

from quizgen.model.record import Record
from quizgen.render.formats import Documents
from quizgen.render.layouts import fill
from quizgen.render.markdown.writer import MarkdownWriter
from quizgen.system.progress import Progress

_WRITER = MarkdownWriter()


def render(record: Record, progress: Progress) -> Documents:
    values = {"settings": record.settings, "papers": record.papers}
    return Documents(*(fill(f"{layout}.md.j2", _WRITER, **values).encode() for layout in ("paper", "key")))
