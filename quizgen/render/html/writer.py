"""Markdown as HTML, with MathML and inline SVG, so that a page needs nothing beside it."""

import re
from collections.abc import Callable, Mapping, Sequence
from html import escape

from markupsafe import Markup

from quizgen.model.figure import Figure, Picture
from quizgen.render.addresses import file_address
from quizgen.render.markdown_walker import SIDES, Writer
from quizgen.render.math.roots import with_plain_roots
from quizgen.render.math.tree import equation_sides, numeric_mathml

__all__ = ["SIDES", "HtmlWriter"]

_PICTURE = re.compile(r'(<span data-picture="([^"]+)" style=")(content:url\([^)]+\);)')
_WORDS_BEFORE_AN_OPERATOR = re.compile(r"<mtext>([^<]*)</mtext>(?=<mo>)")


def _mathml(tex: str, display: bool) -> str:
    if not display:
        return with_plain_roots(numeric_mathml(tex, False))
    # Browsers never break a line inside <math>, so each side of an equation is one of its own.
    sides = (
        numeric_mathml(side, True).replace('display="block"', 'displaystyle="true"', 1) for side in equation_sides(tex)
    )
    step = " ".join(map(with_plain_roots, sides))
    # To a browser, an operator with only text around it is all one operator, with no space inside.
    step = _WORDS_BEFORE_AN_OPERATOR.sub(r'<mi mathvariant="normal">\1</mi>', step)
    return f'<span class="step">{step}</span>'


def _css_string(text: str) -> Markup:
    """Text in a style sheet, where HTML's own escapes mean nothing."""
    escaped = re.sub(r"[^\w ]", lambda match: f"\\{ord(match[0]):06x} ", text)
    return Markup(f'"{escaped}"')


class HtmlWriter(Writer):
    def filters(self) -> Mapping[str, Callable[..., str]]:
        return {"css_string": _css_string}

    def separate_blocks(self, markdown: str, figures: Sequence[Figure] = ()) -> list[str]:
        """As `block`, with each paragraph, list and table on its own."""
        return self._walk(markdown, figures, unwrap=False)

    def text(self, text: str) -> str:
        return escape(text, quote=False)

    def math(self, tex: str, display: bool) -> str:
        return _mathml(tex, display)

    def code(self, text: str, block: bool) -> str:
        return f"<pre>{self.text(text)}</pre>" if block else f"<code>{self.text(text)}</code>"

    def strong(self, content: str) -> str:
        return f"<strong>{content}</strong>"

    def emphasis(self, content: str) -> str:
        return f"<em>{content}</em>"

    def link(self, content: str, address: str) -> str:
        return f'<a href="{escape(address)}">{content}</a>'

    def line_break(self) -> str:
        return "<br>"

    def paragraph(self, content: str) -> str:
        return f"<p>{content}</p>"

    def heading(self, content: str) -> str:
        return f'<p class="subheading"><strong>{content}</strong></p>'

    def list_(self, items: list[str], start: int | None) -> str:
        listed = "".join(f"<li>{item}</li>" for item in items)
        return f"<ul>{listed}</ul>" if start is None else f'<ol start="{start}">{listed}</ol>'

    def cell(self, content: str, side: str, heads: str) -> str:
        """`heads` is "col" or "row" for a cell that labels one."""
        tag, scope = ("th", f' scope="{heads}"') if heads and content else ("td", "")
        return f'<{tag}{scope} class="{SIDES[side]}">{content}</{tag}>'

    def table_rows(self, align: str, rows: list[list[str]]) -> str:
        # A table with an empty corner labels its rows as well as its columns.
        first = "" if rows[0][0] else "row"
        header = "".join([self.cell(cell, side, "col") for cell, side in zip(rows[0], align, strict=True)])
        body = "".join(f"<tr>{''.join(map(self.cell, row, align, [first] + [''] * len(row)))}</tr>" for row in rows[1:])
        return f"<thead><tr>{header}</tr></thead><tbody>{body}</tbody>"

    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        return f'<table class="{"blank" if blank else "data"}">{self.table_rows(align, rows)}</table>'

    def box(self, label: str) -> str:
        return f'<span class="cell-box">({label})</span>'

    def figure(self, figure: Figure) -> str:
        from quizgen.render.figures.drawing import svg

        return f'<span class="figure" role="img" aria-label="{escape(figure.alt)}">{svg(figure)}</span>'

    def download(self, figure: Figure, name: str) -> str:
        return f'<a href="{file_address(figure)}" download="{name}">{self.code(name, block=False)}</a>'

    def picture(self, figure: Figure, picture: Picture) -> str:
        size = f"width:{picture.width:g}pt;aspect-ratio:{picture.width:g}/{picture.height:g}"
        style = f"content:url({file_address(figure)});display:inline-block;max-width:100%;{size}"
        image = f'<span data-picture="{picture.name}" style="{style}"></span>'
        return f'<span class="figure" role="img" aria-label="{escape(figure.alt)}">{image}</span>'


def pictures_taken_out(html: str) -> tuple[str, dict[str, str]]:
    """The HTML without its images, and the CSS rule that puts each back. A page then holds each only once."""
    rules = {}

    def take_out(match: re.Match[str]) -> str:
        rules[match[2]] = f'[data-picture="{match[2]}"] {{ {match[3]} }}'
        return match[1]

    return _PICTURE.sub(take_out, html), rules
