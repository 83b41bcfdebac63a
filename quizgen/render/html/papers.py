"""A web page that needs nothing beside it, and prints like the PDF."""

from quizgen.model.record import Record, Settings
from quizgen.render.addresses import picture_address
from quizgen.render.formats import Documents
from quizgen.render.html.writer import HtmlWriter, pictures_taken_out
from quizgen.render.layouts import fill
from quizgen.render.page import key_pages_of, pages_of
from quizgen.system.progress import Progress

_WRITER = HtmlWriter()


def document(layout: str, settings: Settings, **values: object) -> bytes:
    """Fill in a layout of templates/html that extends page.html.j2."""
    html, rules = pictures_taken_out(fill(f"html/{layout}.html.j2", _WRITER, settings=settings, **values))
    return html.replace("</style>", f"{''.join(rules.values())}</style>", 1).encode()


def render(record: Record, progress: Progress) -> Documents:
    settings = record.settings
    pages = pages_of(record.papers, settings)
    return Documents(
        papers=document("paper", settings, pages=pages, logo_address=picture_address(settings.logo)),
        key=document("key", settings, pages=key_pages_of(record.papers, settings)),
    )
