"""Markdown as Typst markup. All text goes into string literals, and measuring is left to Typst."""

import re
from collections.abc import Callable, Mapping, Sequence

from markupsafe import Markup

from quizgen.model.figure import Figure
from quizgen.model.record import Student
from quizgen.render.markdown_walker import SIDES, Writer
from quizgen.render.math.as_typst import inline_math, step, string
from quizgen.render.page import BoxTable, Page
from quizgen.render.pdf.totals import ends_with_totals

# In print a hyphen is short enough to miss, which changes the number.
_MINUS = re.compile(r"(?<![^\s(])-(?=\$?\d)")


class _Words(str):
    """Markup that is plain `text` and nothing else."""

    text: str


class _Paragraph(str):
    """Markup for running text."""


class _Display(str):
    """Markup that opens with something set apart from the text: a step, a table, a chart or a list."""


def _argument(markup: str) -> str:
    """Markup as a function's argument. Plain text goes as a string: unlike markup it has no place in the source,
    so Typst can reuse its layout wherever it recurs."""
    return string(markup.text) if isinstance(markup, _Words) else f"[{markup}]"


def _boolean(value: bool) -> Markup:
    return Markup("true" if value else "false")


def _person(student: Student) -> Markup:
    """A student's name and id, which keep their place on the line in any script and at any length."""
    return Markup(f"#person({string(student.name)}, {string(student.id)})")


def _called(page: Page) -> Markup:
    return Markup(f"({''.join(f'({string(label)}, {string(value)}),' for label, value in page.called)})")


class TypstWriter(Writer):
    """The functions that this calls are in templates/pdf/style.typ and paper.typ."""

    def filters(self) -> Mapping[str, Callable[..., str]]:
        def argument(markdown: str, figures: Sequence[Figure]) -> Markup:
            return Markup(_argument(self.inline(markdown, figures)))

        return {
            "box_table": self.box_table,
            "argument": argument,
            "boolean": _boolean,
            "person": _person,
            "called": _called,
            "literal": lambda text: Markup(string(text)),
        }

    def blocks(self, blocks: list[str]) -> str:
        return self.run([self._placed(block, after) for block, after in zip(blocks, [*blocks[1:], ""], strict=False)])

    def _placed(self, block: str, following: str) -> str:
        """A sentence stays on the page of the formula or table that it introduces."""
        if not isinstance(block, _Paragraph):
            return block
        return f"#kept[{block.strip()}]" if isinstance(following, _Display) else block

    def run(self, pieces: list[str]) -> str:
        texts = [piece.text for piece in pieces if isinstance(piece, _Words)]
        if len(texts) == len(pieces):
            return self.text("".join(texts))
        return _Display("".join(pieces)) if isinstance(pieces[0], _Display) else "".join(pieces)

    def text(self, text: str) -> str:
        text = _MINUS.sub("−", text)
        words = _Words("#" + string(text))
        words.text = text
        return words

    def math(self, tex: str, display: bool) -> str:
        return _Display(step(tex)) if display else inline_math(tex)

    def code(self, text: str, block: bool) -> str:
        return f"#code({string(text)}, {_boolean(block)})"

    def strong(self, content: str) -> str:
        return f"#strong({_argument(content)})"

    def emphasis(self, content: str) -> str:
        return f"#emph({_argument(content)})"

    def link(self, content: str, address: str) -> str:
        return f"#link({string(address)})[{content}]"

    def line_break(self) -> str:
        return "#linebreak()"

    def paragraph(self, content: str) -> str:
        kind = _Display if isinstance(content, _Display) else _Paragraph
        return kind(f"\n\n{content}\n\n")

    def heading(self, content: str) -> str:
        return f"#subheading[{content}]"

    def list_(self, items: list[str], start: int | None) -> str:
        listed = "".join(f"[{item}]" for item in items)
        return _Display(f"#list{listed}") if start is None else f"#enum(start: {start}){listed}"

    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        header, *body = ("".join(f"{_argument(cell)}," for cell in row) for row in rows)
        sides = "".join(f"{SIDES[side]}," for side in align)
        if blank:
            return f"#blank-table(({sides}), {header}{''.join(body)})"
        if ends_with_totals([[cell.text if isinstance(cell, _Words) else cell for cell in row] for row in rows]):
            body.insert(-1, "light-rule,")
        return _Display(f"#data-table(({sides}), ({header}), {''.join(body)})")

    def box(self, label: str) -> str:
        return f"#small({string(f'({label})')})"

    def box_table(self, table: BoxTable) -> Markup:
        """A table to fill in. A cell that was turned into a choice has only its label."""
        labels = {label: self.box(label) for label in table.grid.boxes}
        boxes = {box.label: f"#cell-box({string(box.label)}, {string(box.name)})" for box in table.boxes}
        return Markup(self.filled(table.grid, labels | boxes))

    def figure(self, figure: Figure) -> str:
        from quizgen.render.figures.drawing import svg

        return _Display(f"#chart({string(svg(figure))}, {string(figure.alt)})")

    def download(self, figure: Figure, name: str) -> str:
        assert figure.download is not None
        text = figure.download.text
        content = string(text if text.isascii() else f"\ufeff{text}")
        return f"#attached({string(name)}, {content}, {string(figure.alt)})" + self.code(name, block=False)
