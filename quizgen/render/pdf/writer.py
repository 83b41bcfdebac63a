"""Markdown as Typst markup. All text goes into string literals."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from markupsafe import Markup

from quizgen.model.figure import Figure
from quizgen.model.record import Student
from quizgen.render.markdown_walker import Writer
from quizgen.render.math.as_typst import as_text, string, typst_math
from quizgen.render.math.tree import equation_sides, printed_letters

_DISPLAYS = ("#step", "#level-step", "$ ", "#data-table", "#column-table", "#chart", "#list")
_FITS_A_LINE = 70
_SURELY_FITS = 56
_SHORT_PARAGRAPH = 500
_GROUP = re.compile(r"\{[^{}]*\}")
_UNPRINTED = re.compile(r"\\[a-z]+|[{} ]")
_SIGN = re.compile(r"[-+=<>]|\\(?!text|frac|left|right)[A-Za-z]+")
_PLAIN_CELL = re.compile(r'(#"[ !#-\[\]-~]*")?')
_PLAIN_PARAGRAPH = re.compile(r'(?:#heavy\("(?P<heading>[^"\\]*)"\))?(?P<words>(?:#"[^"\\]*")+)')
_WIDEST_TABLE = 42
_MOST_ROWS = 25
_SIDES = {"l": "left", "c": "center", "r": "right"}


@lru_cache(maxsize=4096)
def _ems(cell: str) -> float:
    """A generous guess at a plain cell's width. Anything else counts as too wide."""
    if not _PLAIN_CELL.fullmatch(cell):
        return _WIDEST_TABLE
    return sum(
        0.33 if each in " iljt.,:;()" else 0.85 if each in "mw=+%" or each.isupper() else 0.56 for each in cell[2:-1]
    )


def _column_widths(rows: list[list[str]]) -> str:
    """Widths for a small table in which every cell is one line of plain text; otherwise nothing."""
    widths = [max(map(_ems, column)) + 1.4 for column in zip(*rows, strict=True)]
    fits = sum(widths) <= _WIDEST_TABLE and len(rows) <= _MOST_ROWS
    return "".join(f"{width:.1f}em," for width in widths) if fits else ""


@lru_cache(maxsize=4096)
def argument(markup: str) -> Markup:
    """Markup as a function's argument. Plain text goes as a string: unlike markup it has no place in the source,
    so Typst can reuse its layout wherever it recurs."""
    return Markup(markup[1:] if markup and _PLAIN_CELL.fullmatch(markup) else f"[{markup}]")


def person(student: Student | None) -> Markup:
    """A student's name and id, which keep their place on the line in any script and at any length."""
    return Markup(f"#person({string(student.name)}, {string(student.id)})" if student else "")


def _surely_fits(tex: str, letters: int) -> bool:
    """A sign, with the space around it, is much wider than a letter."""
    return letters + 2 * len(_SIGN.findall(tex)) <= _SURELY_FITS


def _side(tex: str) -> str:
    """One side of an equation, and whether it can break: at a sign that is outside every fraction and bracket."""
    outermost = tex.replace(r"\left", "{").replace(r"\right", "}")
    while (shorter := _GROUP.sub("", outermost)) != outermost:
        outermost = shorter
    return f"({typst_math(tex, True)}, {str(' + ' in outermost or ' - ' in outermost).lower()})"


class TypstWriter(Writer):
    """The functions that this calls are in templates/style.typ.

    Two things let Typst do less for the same look. On the `usual_page`, with the usual font, a short step is known to
    fit. A PDF that is not `tagged` for screen readers gets its small tables as columns of text, its short paragraphs
    as blocks, and bold as a mere weight.
    """

    filters: Mapping[str, Callable[..., str]] = {
        "argument": argument,
        "person": person,
        "literal": lru_cache(maxsize=4096)(lambda text: Markup(string(text))),
    }

    def __init__(self, tagged: bool = True, usual_page: bool = True) -> None:
        # The quick tables are measured for the usual page too.
        self._tagged, self._usual_page = tagged or not usual_page, usual_page

    def blocks(self, blocks: list[str]) -> str:
        return "".join(map(self._placed, blocks, [*blocks[1:], ""]))

    def _placed(self, block: str, following: str) -> str:
        """A sentence stays on the page of the formula or table that it introduces."""
        if not block.startswith("\n"):
            return block
        introduces, content = following.lstrip().startswith(_DISPLAYS), block.strip()
        if self._tagged or len(content) > _SHORT_PARAGRAPH or content.startswith(_DISPLAYS):
            return f"#kept[{content}]" if introduces else block
        if plain := _PLAIN_PARAGRAPH.fullmatch(content):
            words = "".join(plain["words"].split('"')[1::2])
            return f'#prose({str(introduces).lower()}, "{plain["heading"] or ""}", "{words}")'
        return f'#prose({str(introduces).lower()}, "")[{content}]'

    def text(self, text: str) -> str:
        return "#" + string(text)

    def math(self, tex: str, display: bool) -> str:
        if signs := as_text(tex):
            return f"#level-step({signs})" if display else f"#level({signs})"
        if not display:
            return typst_math(tex, False)
        printed = len(_UNPRINTED.sub("", tex))
        if self._usual_page and _surely_fits(tex, printed):
            return f"$ #indent {typst_math(tex, False)[1:-1]} $"
        if printed <= _FITS_A_LINE:
            return f"#step({typst_math(tex, True)})"
        sides = equation_sides(tex)
        if self._usual_page and all(_surely_fits(side, len(printed_letters(side))) for side in sides):
            return f"#step[{' '.join(f'#box({typst_math(side, True)})' for side in sides)}]"
        return f"#step(fitted({', '.join(map(_side, sides))}))"

    def code(self, text: str, block: bool) -> str:
        return f"#code({string(text)}, {str(block).lower()})"

    def strong(self, content: str) -> str:
        return f"#strong[{content}]" if self._tagged else f"#heavy({argument(content)})"

    def emphasis(self, content: str) -> str:
        return f"#emph[{content}]"

    def link(self, content: str, address: str) -> str:
        return f"#link({string(address)})[{content}]"

    def line_break(self) -> str:
        return "#linebreak()"

    def paragraph(self, content: str) -> str:
        return f"\n\n{content}\n\n"

    def heading(self, content: str) -> str:
        return f"#subheading[{content}]"

    def list_(self, items: list[str], start: int | None) -> str:
        listed = "".join(f"[{item}]" for item in items)
        return f"#list{listed}" if start is None else f"#enum(start: {start}){listed}"

    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        header, *body = ("".join(f"{argument(cell)}," for cell in row) for row in rows)
        sides = "".join(f"{_SIDES[side]}," for side in align)
        if blank:
            return f"#blank-table(({sides}), {header}{''.join(body)})"
        has_totals = rows[-1][0] == self.text("Total")
        if not self._tagged and (widths := _column_widths(rows)):
            columns = (string("\n".join(cell[2:-1] for cell in column)) for column in zip(*rows, strict=True))
            return f"#column-table(({sides}), ({widths}), {len(rows)}, {str(has_totals).lower()}, {','.join(columns)})"
        if has_totals:
            body.insert(-1, "light-rule,")
        return f"#data-table(({sides}), ({header}), {''.join(body)})"

    def box(self, label: str) -> str:
        return f"#cell-box({string(label)})"

    def figure(self, figure: Figure) -> str:
        from quizgen.render.figures.drawing import svg

        return f"#chart({string(svg(figure))}, {string(figure.alt)})"
