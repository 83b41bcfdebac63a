"""Markdown as LaTeX that is pleasant to edit: plain tables, the author's own formulas, and figures in TikZ."""

import unicodedata
from collections.abc import Iterator
from urllib.parse import quote

from quizgen.model.figure import Figure, Picture, Point
from quizgen.render.figures.layout import drawing
from quizgen.render.figures.shapes import FONT_SIZE, Discs, Label, Paths, Shape
from quizgen.render.markdown_walker import Writer
from quizgen.render.math.portable import portable
from quizgen.render.math.tree import printed_letters

# A bracket straight after \\ or \item would be read as an option, and a star as part of the command.
_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    | {sign: f"{{{sign}}}" for sign in "[]*"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}", "`": r"\textasciigrave{}"}
    | {'"': r"\textquotedbl{}", "<": r"\textless{}", ">": r"\textgreater{}", "\xa0": "~"}
    | dict.fromkeys(map(chr, [*range(32), 127]), " ")
    | dict.fromkeys("\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}", "")
)
_SIGNS = {"−": "-", "≈": r"\approx", "≤": r"\leq", "≥": r"\geq", "≠": r"\neq", "∞": r"\infty", "√": r"\surd"}
_SIGNS |= {"×": r"\times", "·": r"\cdot", "±": r"\pm", "→": r"\rightarrow", "✓": r"\checkmark", "∑": r"\sum"}
_SIGNS |= {"²": "{}^2", "³": "{}^3", "⁺": "{}^+", "⁻": "{}^-"} | {
    sign: f"{{}}_{n}" for n, sign in enumerate("₀₁₂₃₄₅₆₇₈₉")
}
_SIGNS |= {
    letter: "\\" + (str.title if letter.isupper() else str.lower)(name.replace("LAMDA", "LAMBDA"))
    for letter in "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ"
    for name in unicodedata.name(letter).split()[-1:]
}
_ANCHORS = {"start": "base west", "middle": "base", "end": "base east"}
_ALIGNED = {"l": r"\raggedright", "c": r"\centering", "r": r"\raggedleft"}
# About how many letters fit across the page, and how many a column's padding takes.
_LINE, _PADDING = 88, 3
_ROWS_ON_ONE_PAGE = 25


def signs_in(latex: str) -> dict[str, str]:
    """The characters that LaTeX's text fonts lack, each with its command in math."""
    return {sign: command for sign, command in _SIGNS.items() if sign in latex}


def _at(point: Point) -> str:
    return f"({round(point[0], 1):g},{round(point[1], 1):g})"


def _columns(align: str, rows: list[list[str]]) -> str:
    """Where a table is too wide, its columns wrap and share the line."""
    cells = [[printed_letters(cell) for cell in column] for column in zip(*rows, strict=True)]
    widths = [max(map(len, column)) for column in cells]
    room = _LINE - _PADDING * len(widths)
    if sum(widths) <= room:
        return align
    least = [max((len(word) for cell in column for word in cell.split()), default=1) for column in cells]
    spare = max(0, room - sum(least)) / max(1, sum(widths) - sum(least))
    return "".join(
        rf">{{{_ALIGNED[side]}\arraybackslash}}p{{{(low + spare * (width - low)) / _LINE:.3f}\linewidth}}"
        if width > low
        else side
        for side, width, low in zip(align, widths, least, strict=True)
    )


def _row(cells: list[str]) -> str:
    """A table's row. A fraction would touch the row below, so it gets more room."""
    line = " & ".join(cells)
    return f"{line} \\\\ \\addlinespace\n" if "frac{" in line else f"{line} \\\\\n"


def _path_options(shape: Paths) -> Iterator[str]:
    yield f"line width={shape.width}pt"
    if shape.ink:
        yield f"draw=black!{shape.ink * 100:.0f}"
    if shape.fill:
        yield f"fill, fill opacity={shape.fill:g}"
    if shape.dashes:
        dashes = (f"{'off' if index % 2 else 'on'} {length}pt" for index, length in enumerate(shape.dashes))
        yield f"dash pattern={' '.join(dashes)}"


class LatexWriter(Writer):
    def blocks(self, blocks: list[str]) -> str:
        return "\n\n".join(block.strip("\n") for block in blocks)

    def text(self, text: str) -> str:
        # pdfLaTeX knows accented letters, but not accents on their own.
        return unicodedata.normalize("NFC", text).translate(_ESCAPES).replace("--", "-{}-").replace("--", "-{}-")

    def math(self, tex: str, display: bool) -> str:
        return rf"\step{{{portable(tex)}}}" if display else rf"\({portable(tex)}\)"

    def code(self, text: str, block: bool) -> str:
        # Never verbatim, which its own text could end.
        lines = (self.text(line).replace(" ", "~" if block else " ") for line in text.expandtabs().split("\n"))
        if not block:
            return rf"\texttt{{{' '.join(lines)}}}"
        return "\n\\begin{printout}\n" + "\\\\\n".join(rf"\mbox{{{line}}}" for line in lines) + "\n\\end{printout}\n"

    def strong(self, content: str) -> str:
        return rf"\textbf{{{content}}}"

    def emphasis(self, content: str) -> str:
        return rf"\emph{{{content}}}"

    def link(self, content: str, address: str) -> str:
        shown = self.text(quote(address, safe=":/?#&=%+@,;"))
        return content if content == shown else rf"{content} (\texttt{{{shown}}})"

    def line_break(self) -> str:
        return "\\leavevmode\\newline\n"

    def paragraph(self, content: str) -> str:
        return f"\n\n{content}\n\n"

    def heading(self, content: str) -> str:
        return rf"\subheading{{{content}}}"

    def list_(self, items: list[str], start: int | None) -> str:
        kind = "itemize" if start is None else "enumerate"
        first = "" if start in (None, 1) else f"[start={start}]"
        listed = "".join(f"\\item {item.strip()}\n" for item in items)
        return f"\n\\begin{{{kind}}}{first}\n{listed}\\end{{{kind}}}\n"

    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        header, *body = map(_row, rows)
        content = header + "".join(body) if blank else f"\\toprule\n{header}\\midrule\n{''.join(body)}\\bottomrule\n"
        name = "longtable" if len(rows) > _ROWS_ON_ONE_PAGE else "datatable"
        return f"\\begin{{{name}}}{{{_columns(align, rows)}}}\n{content}\\end{{{name}}}"

    def box(self, label: str) -> str:
        return rf"\cellbox{{({label})}}"

    def _strokes(self, shape: Shape) -> Iterator[str]:
        if isinstance(shape, Label):
            options = f"anchor={_ANCHORS[shape.anchor]}" + (", rotate=90" if shape.turned else "")
            text = self.strong(self.text(shape.text)) if shape.bold else self.text(shape.text)
            yield rf"\node[{options}] at {_at((shape.x, shape.y))} {{{text}}};"
        elif isinstance(shape, Discs):
            circles = " ".join(f"{_at(centre)} circle ({shape.radius}pt)" for centre in shape.centres)
            yield rf"\draw[line width={shape.width}pt{', fill' if shape.filled else ''}] {circles};"
        else:
            ending = " -- cycle" if shape.closed else ""
            paths = "\n  ".join(" -- ".join(map(_at, path)) + ending for path in shape.paths)
            yield rf"\path[{', '.join(_path_options(shape))}] {paths};"

    def figure(self, figure: Figure) -> str:
        strokes = "\n".join(line for shape in drawing(figure).shapes for line in self._strokes(shape))
        return f"\\begin{{chart}}{{{FONT_SIZE}}}\n{strokes}\n\\end{{chart}}"

    def picture(self, figure: Figure, picture: Picture) -> str:
        """The image is a file beside the document."""
        return f"\\begin{{center}}\\includegraphics[width={picture.width:g}pt]{{{picture.name}}}\\end{{center}}"
