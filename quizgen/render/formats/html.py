"""A web page that needs nothing beside it, and prints like the PDF."""

from quizgen.record import Record
from quizgen.render.formats import Documents
from quizgen.render.html_writer import HtmlWriter
from quizgen.render.layouts import fill, static

_WRITER = HtmlWriter()


def render(record: Record) -> Documents:
    values = {"style": static("page.css"), "settings": record.settings, "papers": record.papers}
    return Documents(*(fill(f"{layout}.html.j2", _WRITER, **values).encode() for layout in ("paper", "key")))
