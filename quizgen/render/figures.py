"""Draw a figure: as SVG for pages, as PNG for programs that refuse SVG, and as text for the terminal."""

from quizgen.figure import Figure
from quizgen.render.figure_svg import svg
from quizgen.render.figure_text import text

__all__ = ["png", "svg", "text"]

_PIXELS_PER_INCH = 200


def png(figure: Figure) -> bytes:
    from quizgen.render.typesetting import compile_png
    from quizgen.render.typst_math import string

    page = '#set page(width: auto, height: auto, margin: 0pt)\n#set text(font: "New Computer Modern")\n'
    return compile_png(f"{page}#image(bytes({string(svg(figure))}))", _PIXELS_PER_INCH)
