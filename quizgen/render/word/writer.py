"""Markdown as the HTML that pandoc turns into Word. A custom-style names a style in templates/word/styles.xml.j2."""

import re
from html import escape, unescape

from quizgen.exact.typeset import UNDEFINED_NOTE
from quizgen.model.figure import Figure, Picture
from quizgen.render.addresses import picture_address
from quizgen.render.html.writer import HtmlWriter
from quizgen.render.markdown_walker import SIDES
from quizgen.render.math.portable import portable
from quizgen.render.math.tree import equation_sides, printed_letters

_TAG = re.compile(r'<[^>]*?(?:data-tex="([^"]*)")?>')
_LONE_SIGN = re.compile(r"\^(?:[-+]|\{[-+]\})")
_RAISED_BRACKETS = re.compile(r"(?<!left)(?<![bB]ig)(?<!g[gl])\((?:[^()]|\([^()]*\))*\)(?=[\^_])")
_NOT_A_CHAIN = re.compile(r"[<>;:]|, |\\(?:q?quad|[lgn]eq?|\w*arrow|implies|iff|mid)\b|\\text\{ ")
# About how many letters fit across the page, how many a column's padding takes, and how many a box to write in.
_LINE, _PADDING, _BOX = 84, 3, 12
_KEPT_TOGETHER = 25


def _with_whole_operands(tex: str) -> str:
    """The same formula, regrouped: LibreOffice prints ¿ for (a - b)^2 and for LR^+."""
    tex = _LONE_SIGN.sub(lambda sign: r"^{\text{+}}" if "+" in sign[0] else r"^{\text{−}}", tex)
    return _RAISED_BRACKETS.sub(r"{\g<0>}", tex)


def _lines(tex: str) -> list[str]:
    """LibreOffice lets an equation run off the page, so a long one starts again from its left side."""
    left, *sides = equation_sides(tex)
    # Only a plain chain of equalities can be restated so.
    if _NOT_A_CHAIN.search(tex.removesuffix(UNDEFINED_NOTE)):
        return [tex]
    lines = [left]
    for side in sides:
        # What follows a rounded value need not equal the left side exactly, so that line stays whole.
        exact = r"\approx" not in lines[-1]
        if exact and lines[-1] != left and len(printed_letters(lines[-1] + side)) > _LINE:
            lines.append(left)
        lines[-1] += side
    return lines


def _letters(cell: str) -> int:
    return len(unescape(_TAG.sub(lambda tag: printed_letters(tag[1] or ""), cell)))


def _image(content: bytes, alt: str, points: float) -> str:
    return f'<img src="{picture_address(content)}" alt="{escape(alt)}" width="{points / 72:.2f}in">'


class WordWriter(HtmlWriter):
    def math(self, tex: str, display: bool) -> str:
        formula = _with_whole_operands(portable(tex))
        if not display:
            return f'<span data-tex="{escape(formula)}"></span>'
        return "".join(f'<span class="step" data-tex="{escape(line)}"></span>' for line in _lines(formula))

    def heading(self, content: str) -> str:
        return f"<h1>{content}</h1>"

    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        # Without widths, pandoc makes every column as wide as the next.
        least = _BOX if blank else 0
        widths = [_PADDING + max(least, *map(_letters, column)) for column in zip(*rows, strict=True)]
        line = max(_LINE, sum(widths) * 1.05)
        columns = "".join(f'<col width="{100 * width / line:.1f}%">' for width in widths)

        def written(row: list[str], last: bool) -> str:
            style = "Compact" if last or len(rows) > _KEPT_TOGETHER else "Cell"
            cells = (
                f"<td>{cell}</td>"
                if cell.startswith("<div")
                else f'<td align="{SIDES[side]}"><div custom-style="{style}"><p>{cell}</p></div></td>'
                for cell, side in zip(row, align, strict=True)
            )
            return f"<tr>{''.join(cells)}</tr>"

        header, *body = (written(row, row is rows[-1]) for row in rows)
        return (
            f'<table custom-style="{"TableToFill" if blank else "Table"}"><colgroup>{columns}</colgroup>'
            f"<thead>{header}</thead><tbody>{''.join(body)}</tbody></table>"
        )

    def box(self, label: str) -> str:
        return f'<div custom-style="CellBox"><p>({label})</p></div>'

    def figure(self, figure: Figure) -> str:
        from quizgen.render.figures.drawing import png
        from quizgen.render.figures.layout import drawing

        return _image(png(figure), figure.alt, drawing(figure).width)

    def picture(self, figure: Figure, picture: Picture) -> str:
        return _image(picture.content, figure.alt, picture.width)

    def download(self, figure: Figure, name: str) -> str:
        return self.code(name, block=False)
