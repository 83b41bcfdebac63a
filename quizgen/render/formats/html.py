"""A web page that needs nothing beside it, and prints like the PDF."""

from base64 import b64encode

from quizgen.record import Record, Settings, Style
from quizgen.render.formats import Documents
from quizgen.render.html_writer import HtmlWriter
from quizgen.render.layouts import fill, static

_WRITER = HtmlWriter()


def page(layout: str, settings: Settings, **values: object) -> bytes:
    """`layout` names a template that extends page.html.j2."""
    values |= {"style": static("page.css"), "settings": settings, "is_styled": settings.style != Style()}
    return fill(f"{layout}.html.j2", _WRITER, **values).encode()


def render(record: Record) -> Documents:
    settings, papers = record.settings, record.papers
    kind = "png" if settings.logo.startswith(b"\x89PNG") else "jpeg"
    logo_address = f"data:image/{kind};base64,{b64encode(settings.logo).decode()}"
    return Documents(
        page("paper", settings, papers=papers, logo_address=logo_address), page("key", settings, papers=papers)
    )
