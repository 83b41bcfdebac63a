"""Markdown as HTML for the practice page, and the packing of it."""

import zlib
from base64 import b64encode
from html import escape

import msgspec

from quizgen.model.figure import Figure, Picture
from quizgen.render.html.writer import HtmlWriter, pictures_taken_out

# Stands in for a grid that the script draws itself.
LEFT_OUT = Figure(alt="")

_SHORT_FORMULA = 20


class PageWriter(HtmlWriter):
    """Wraps what is too wide for a phone, so that it scrolls on its own and the page does not.

    `picture_rules` gathers the CSS for the images that have been written, so that the page holds each once.
    """

    def __init__(self) -> None:
        self.picture_rules: dict[str, str] = {}

    def math(self, tex: str, display: bool) -> str:
        written = super().math(tex, display)
        return written if display or len(tex) < _SHORT_FORMULA else f'<span class="wide">{written}</span>'

    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        return f'<div class="wide">{super().table(align, rows, blank)}</div>'

    def code(self, text: str, block: bool) -> str:
        return f'<div class="wide">{super().code(text, block)}</div>' if block else super().code(text, block)

    def figure(self, figure: Figure) -> str:
        from quizgen.render.figures.drawing import svg

        if figure is LEFT_OUT:
            return ""
        return f'<span class="figure" role="img" aria-label="{escape(figure.alt)}">{svg(figure, narrow=True)}</span>'

    def picture(self, figure: Figure, picture: Picture) -> str:
        html, rules = pictures_taken_out(super().picture(figure, picture))
        self.picture_rules |= rules
        return html


def packed(data: object) -> str:
    """As the script's `unpack` takes it."""
    return b64encode(zlib.compress(msgspec.json.encode(data))).decode()
