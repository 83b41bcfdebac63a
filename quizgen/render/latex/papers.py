"""LaTeX to edit by hand. Each file compiles on its own, with pdfLaTeX or XeLaTeX."""

from markupsafe import Markup

from quizgen.model.record import Record
from quizgen.render.formats import Documents
from quizgen.render.latex.writer import LatexWriter, signs_in
from quizgen.render.layouts import fill
from quizgen.render.page import Page, key_pages_of, pages_of
from quizgen.system.progress import Progress

_WRITER = LatexWriter()


def _document(layout: str, record: Record, pages: list[Page]) -> bytes:
    body = fill(f"latex/{layout}.tex.j2", _WRITER, settings=record.settings, pages=pages)
    values = {
        "settings": record.settings,
        "has_charts": any(problem.figures for paper in record.papers for problem in paper.problems),
        "signs": {sign: Markup(command) for sign, command in signs_in(body).items()},
        "body": Markup(body.strip()),
    }
    return fill("latex/document.tex.j2", _WRITER, **values).encode()


def render(record: Record, progress: Progress) -> Documents:
    return Documents(
        papers=_document("paper", record, pages_of(record.papers, record.settings)),
        key=_document("key", record, key_pages_of(record.papers, record.settings)),
    )
