"""A web page that needs nothing beside it, and prints like the PDF."""

from quizgen.model.record import Record, Settings, Style
from quizgen.render.formats import Documents
from quizgen.render.html.writer import HtmlWriter, picture_address
from quizgen.render.layouts import fill, static
from quizgen.system.progress import Progress

_WRITER = HtmlWriter()


def page(layout: str, settings: Settings, **values: object) -> bytes:
    """`layout` names a template that extends page.html.j2."""
    values |= {"style": static("page.css"), "settings": settings, "is_styled": settings.style != Style()}
    return fill(f"{layout}.html.j2", _WRITER, **values).encode()


def render(record: Record, progress: Progress) -> Documents:
    settings, papers = record.settings, record.papers
    logo_address = picture_address(settings.logo)
    return Documents(
        page("paper", settings, papers=papers, logo_address=logo_address), page("key", settings, papers=papers)
    )
