"""PDF, through Typst."""

from concurrent.futures import ThreadPoolExecutor

from quizgen.record import Record
from quizgen.render.formats import Documents
from quizgen.render.layouts import fill, static
from quizgen.render.typesetting import compile_pdf
from quizgen.render.typst_writer import TypstWriter

_WRITER = TypstWriter()


def source(layout: str, record: Record) -> str:
    """The finished Typst source of "paper" or "key"."""
    return fill(f"{layout}.typ.j2", _WRITER, style=static("style.typ"), settings=record.settings, papers=record.papers)


def render(record: Record) -> Documents:
    # Typst lets go of the interpreter's lock, so the longer document compiles while the other is prepared.
    with ThreadPoolExecutor(1) as pool:
        key = pool.submit(compile_pdf, source("key", record))
        return Documents(compile_pdf(source("paper", record)), key.result())
