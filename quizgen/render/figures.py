"""Draw a figure: as SVG for pages, as PNG for programs that refuse SVG, and as text for the terminal."""

import textwrap
from html import escape

from quizgen.figure import Figure

_SIZE, _MARGIN = 150, 30
_DASHES = {"solid": "none", "dashed": "4 3", "dotted": "1 2"}


def svg(figure: Figure) -> str:
    """Both axes run from 0 to 1."""
    lines = "".join(
        f'<polyline fill="none" stroke="currentColor" stroke-dasharray="{_DASHES[series.line]}" points="'
        + " ".join(f"{_MARGIN + x * _SIZE:.1f},{5 + (1 - y) * _SIZE:.1f}" for x, y in series.points)
        + '"/>'
        for series in figure.series
        if series.line != "none"
    )
    full = _SIZE + _MARGIN + 5
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{full}pt" height="{full}pt" viewBox="0 0 {full} {full}">'
        f'<rect x="{_MARGIN}" y="5" width="{_SIZE}" height="{_SIZE}" fill="none" stroke="currentColor"/>{lines}'
        f'<text x="{_MARGIN}" y="{full - 10}" font-size="9">{escape(figure.x_label)}</text></svg>'
    )


def png(figure: Figure) -> bytes:
    from quizgen.render.typesetting import compile_png
    from quizgen.render.typst_math import string

    return compile_png(f"#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes({string(svg(figure))}))")


def text(figure: Figure, width: int) -> str:
    return textwrap.fill(f"[Figure: {figure.alt}]", width)
