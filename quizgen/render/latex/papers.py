"""LaTeX to edit by hand. Each file compiles on its own, with pdfLaTeX or XeLaTeX."""

from markupsafe import Markup

from quizgen.model.record import Record
from quizgen.render.formats import Documents
from quizgen.render.latex.writer import LatexWriter, signs_in
from quizgen.render.layouts import fill, static
from quizgen.system.progress import Progress

_WRITER = LatexWriter()


def _document(layout: str, record: Record) -> bytes:
    body = fill(f"latex/{layout}.tex.j2", _WRITER, settings=record.settings, papers=record.papers)
    values = {
        "settings": record.settings,
        "style": static("latex/style.tex"),
        "charts": static("latex/charts.tex") if r"\begin{chart}" in body else "",
        "signs": {sign: Markup(command) for sign, command in signs_in(body).items()},
        "body": Markup(body.strip()),
    }
    return fill("latex/document.tex.j2", _WRITER, **values).encode()


def render(record: Record, progress: Progress) -> Documents:
    return Documents(_document("paper", record), _document("key", record))
