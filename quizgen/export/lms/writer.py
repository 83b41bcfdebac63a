"""Markdown as the HTML that Moodle and Canvas keep: TeX for their MathJax, and figures as attached files."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from quizgen.model.figure import Figure, Picture
from quizgen.render.html.writer import SIDES, HtmlWriter
from quizgen.render.math.tree import for_latex
from quizgen.system.streams import digest
from quizgen.text.markup import mathml

# MathJax looks for \( and $$, and Canvas for [name], after entities are decoded; but never across a tag.
# Moodle looks for {1:...} and @@PLUGINFILE@@ before they are decoded.
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "{": "&#123;", "@": "&#64;"}
_TEXT = str.maketrans(_ENTITIES | {sign: f"<span>{sign}</span>" for sign in "\\$["})
_SIGN = re.compile(f"[{re.escape(''.join(map(chr, _TEXT)))}]")
_ATTRIBUTE = str.maketrans(_ENTITIES | {'"': "&quot;", "(": "&#40;", ")": "&#41;"})
# Moodle draws each of these as a picture, (h) as a heart, unless a tag splits it.
_EMOTICON = re.compile(r"\((?=(?:[hyn ]|heart|grr|martin)\))|:(?=[()]|o\))|-(?<=[:;VB^8Px|}]-)(?=[-()/.|\]DPpIXo])")
_PIXELS_PER_POINT = 1.6
_DIGITS = b"0123456789"


class LmsWriter(HtmlWriter):
    """Writes HTML for one system. `folder` is how it refers to attached files, and `extension` is for figures."""

    def __init__(self, folder: str, extension: str) -> None:
        self._folder, self._extension = folder, extension
        self._typeset: set[bytes] = set()

    @staticmethod
    @lru_cache(maxsize=1 << 14)
    def text(text: str) -> str:
        text = text.translate(_TEXT) if _SIGN.search(text) else text
        return _EMOTICON.sub(lambda start: f"<span>{start[0]}</span>", text)

    def math(self, tex: str, display: bool) -> str:
        # What cannot be typeset for paper is refused here too, and not left for a student to find.
        if (shape := tex.encode().translate(None, _DIGITS)) not in self._typeset:
            mathml(tex)
            self._typeset.add(shape)
        tex = escape(for_latex(tex), quote=False)
        if ":" in tex or "@" in tex:
            tex = tex.translate({ord("{"): _ENTITIES["{"], ord("@"): _ENTITIES["@"]})
        return rf"\(\displaystyle {tex}\)" if display else rf"\({tex}\)"

    def link(self, content: str, address: str) -> str:
        return f'<a href="{address.translate(_ATTRIBUTE)}">{content}</a>'

    def cell(self, content: str, side: str, heads: str) -> str:
        aligned = "" if side == "c" else f' style="text-align:{SIDES[side]}"'
        return f'<th scope="{heads}"{aligned}>{content}</th>' if heads and content else f"<td{aligned}>{content}</td>"

    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        style = "border-collapse:collapse;text-align:center;margin-bottom:1em"
        return f'<table border="1" cellpadding="6" style="{style}">{self.table_rows(align, rows)}</table>'

    def file_name(self, figure: Figure) -> str:
        """The name of a figure's file. Students can see it, so it says nothing about the problem."""
        return figure.file[0] if figure.file else f"{digest(figure)}.{self._extension}"

    def picture(self, figure: Figure, picture: Picture) -> str:
        return self.figure(figure)

    def download(self, figure: Figure, name: str) -> str:
        return f'<a href="{self._folder}/{name}">{self.code(name, block=False)}</a>'

    def figure(self, figure: Figure) -> str:
        from quizgen.render.figures.layout import drawing

        width = round(drawing(figure).width * _PIXELS_PER_POINT)
        source, alt = f"{self._folder}/{self.file_name(figure)}", figure.alt.translate(_ATTRIBUTE)
        return f'<img src="{source}" alt="{alt}" width="{width}" style="max-width:100%;background:#fff">'

    def attached(self, html: str, figures: Iterable[Figure]) -> dict[str, Figure]:
        """The figures that `html` shows, by file name."""
        return {name: figure for figure in figures if (name := self.file_name(figure)) in html}
