"""A document that stands alone, such as a report or a study guide, in any of its three formats."""

from quizgen.render.html.writer import HtmlWriter
from quizgen.render.layouts import fill
from quizgen.render.markdown.writer import MarkdownWriter


def render_document(layout: str, format: str, **values: object) -> bytes:
    """Fill in the `layout` that each format's folder of templates has. `format` is "pdf", "html" or "md"."""
    if format == "md":
        return fill(f"markdown/{layout}.md.j2", MarkdownWriter(), **values).encode()
    if format == "html":
        return fill(f"html/{layout}.html.j2", HtmlWriter(), **values).encode()
    from quizgen.render.pdf.typesetting import compile_pdf
    from quizgen.render.pdf.writer import TypstWriter

    return compile_pdf(fill(f"pdf/{layout}.typ.j2", TypstWriter(), **values))
