"""Draw a figure: as SVG for pages, as PNG for programs that refuse SVG, and as text for the terminal."""

from quizgen.model.figure import Figure
from quizgen.render.figures.as_svg import svg
from quizgen.render.figures.as_text import text

__all__ = ["png", "svg", "text"]

_PIXELS_PER_INCH = 200


def png(figure: Figure) -> bytes:
    from quizgen.render.math.as_typst import string
    from quizgen.render.pdf.typesetting import compile_png

    page = '#set page(width: auto, height: auto, margin: 0pt)\n#set text(font: "New Computer Modern")\n'
    return compile_png(f"{page}#image(bytes({string(svg(figure))}))", _PIXELS_PER_INCH)
