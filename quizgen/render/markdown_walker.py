"""Walk Markdown once, for any target. A subclass says how each element is written."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from pyromark import Markdown, Options

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.model.figure import Figure, Picture
from quizgen.model.problem import Grid
from quizgen.text.markup import normalise
from quizgen.text.signs import keep_signs

SIDES = {"l": "left", "c": "center", "r": "right"}

_PARSER = Markdown(options=Options.ENABLE_TABLES | Options.ENABLE_MATH | Options.ENABLE_SMART_PUNCTUATION)
_WITHOUT_MARKUP = re.compile(r"""(?=[\w(])(?!\d+[.)](?: |$))[^\\`*_\[\]<>&$|#~"'\x00-\x1f]++(?<! )""")
_FIGURE = re.compile(r"figure:(\d{1,4})")


class Writer(ABC):
    """Writes Markdown as one target's markup.

    Raw HTML comes out as text, an image is one of the problem's figures or else its alt text, and only
    web addresses become links: whatever a problem file says, it stays text.
    """

    def filters(self) -> Mapping[str, Callable[..., str]]:
        """What this target's layouts need, beyond the filters that all have."""
        return {}

    def block(self, markdown: str, figures: Sequence[Figure] = ()) -> str:
        return self.blocks(self._walk(markdown, figures, unwrap=False))

    def inline(self, markdown: str, figures: Sequence[Figure] = ()) -> str:
        """As `block`, except that the first paragraph runs on from whatever is before it."""
        return self._inline(markdown, figures) if figures and "![" in markdown else self._recurring(markdown)

    # Variants share most of their prompts, hints and feedback. A writer is small, so the cache may keep it alive.
    @lru_cache(maxsize=1 << 14)  # noqa: B019
    def _recurring(self, markdown: str) -> str:
        return self._inline(markdown, ())

    def _inline(self, markdown: str, figures: Sequence[Figure]) -> str:
        # A line with nothing that Markdown would read, or that smart punctuation would change, skips the parser.
        if _WITHOUT_MARKUP.fullmatch(markdown) and "--" not in markdown and ".." not in markdown:
            return self.text(markdown)
        return self.blocks(self._walk(markdown, figures, unwrap=True))

    def grid(self, grid: Grid) -> str:
        """A table to fill in."""
        return self.filled(grid, {label: self.box(label) for label in grid.boxes})

    def filled(self, grid: Grid, boxes: Mapping[str, str]) -> str:
        """As `grid`, with the markup of each box given by its label."""
        rows = [[self.run(self._walk(cell, (), unwrap=True)) for cell in row] for row in grid.rows]
        for label, (row, column) in grid.boxes.items():
            rows[row][column] = boxes[label]
        return self.table("l" + "c" * (len(rows[0]) - 1), rows, blank=True)

    def _walk(self, markdown: str, figures: Sequence[Figure], unwrap: bool) -> list[str]:
        stack: list[tuple[Any, list[Any]]] = []
        children: list[Any] = []
        tag: Any = ""
        event: Any
        for event in _PARSER.events(keep_signs(normalise(markdown), may_be_heading=not unwrap)):
            if type(event) is str:
                children.append(self.text(" ") if event == "SoftBreak" else self.line_break())
            elif "Start" in event:
                stack.append((tag, children))
                tag, children = event["Start"], []
            elif "End" in event:
                outer_tag, outer = stack.pop()
                if tag == "TableCell" or (unwrap and tag == "Paragraph" and not stack and not outer):
                    outer.append(self.run(children))
                elif tag == "Paragraph":
                    outer.append(self.paragraph(self.run(children)))
                elif tag == "Strong":
                    outer.append(self.strong(self.run(children)))
                elif tag in ("TableHead", "TableRow"):
                    outer.append(children)
                else:
                    outer.append(self._element(tag, children, figures))
                tag, children = outer_tag, outer
            elif "Text" in event:
                children.append(event["Text"] if "CodeBlock" in tag else self.text(event["Text"]))
            else:
                ((kind, content),) = event.items()
                if kind in ("InlineMath", "DisplayMath"):
                    children.append(self.math(content, kind == "DisplayMath"))
                else:
                    children.append(self.code(content, block=False) if kind == "Code" else self.text(content))
        return children

    def _element(self, tag: Any, children: list[Any], figures: Sequence[Figure]) -> str:
        """The rarer elements, which would slow `_walk` down."""
        detail: Any
        name, detail = (tag, None) if type(tag) is str else next(iter(tag.items()))
        if name == "Table":
            if len(detail) * len(children) > limits.PRINTED_CELLS:
                raise FormulaError(f"This table is too large: the limit is {limits.PRINTED_CELLS:,} cells.")
            return self.table("".join("l" if side in (None, "None") else side[0].lower() for side in detail), children)
        if name == "List":
            return self.list_(children, detail)
        if name in ("Item", "BlockQuote"):
            return self.item(children)
        content = self.run(children)
        match name:
            case "HtmlBlock":
                return self.paragraph(content)
            case "Emphasis":
                return self.emphasis(content)
            case "Heading":
                return self.heading(content)
            case "CodeBlock":
                return self.code(content.rstrip("\n"), block=True)
            case "Link" if detail["dest_url"].startswith(("https://", "http://")):
                return self.link(content, detail["dest_url"])
            case "Link" if ":" not in detail["dest_url"]:
                # No address at all, but a product such as [a + b](c+d).
                return self.text("[") + content + self.text(f"]({detail['dest_url']})")
            case "Image" if (match := _FIGURE.fullmatch(detail["dest_url"])) and int(match[1]) < len(figures):
                return self._figure_or_file(figures[int(match[1])])
        return content

    def _figure_or_file(self, figure: Figure) -> str:
        if figure.download:
            return self.download(figure, figure.download.name) + self.text(f" ({figure.alt})")
        return self.picture(figure, figure.picture) if figure.picture else self.figure(figure)

    def download(self, figure: Figure, name: str) -> str:
        """A data file's name, which leads to the file if this target can hold one."""
        return self.code(name, block=False)

    def picture(self, figure: Figure, picture: Picture) -> str:
        """An author's image. Its SVG holds it, so most targets write it as they do any figure."""
        return self.figure(figure)

    def blocks(self, blocks: list[str]) -> str:
        return "".join(blocks)

    def run(self, pieces: list[str]) -> str:
        """Join what follows on within a paragraph or a cell."""
        return "".join(pieces)

    def item(self, children: list[str]) -> str:
        return "".join(children)

    @abstractmethod
    def text(self, text: str) -> str: ...
    @abstractmethod
    def math(self, tex: str, display: bool) -> str: ...
    @abstractmethod
    def code(self, text: str, block: bool) -> str: ...
    @abstractmethod
    def strong(self, content: str) -> str: ...
    @abstractmethod
    def emphasis(self, content: str) -> str: ...
    @abstractmethod
    def link(self, content: str, address: str) -> str: ...
    @abstractmethod
    def line_break(self) -> str: ...
    @abstractmethod
    def paragraph(self, content: str) -> str: ...
    @abstractmethod
    def heading(self, content: str) -> str: ...
    @abstractmethod
    def list_(self, items: list[str], start: int | None) -> str: ...
    @abstractmethod
    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        """`align` has l, c or r for each column. A `blank` table is to be filled in."""

    @abstractmethod
    def box(self, label: str) -> str:
        """A cell for the student to fill in."""

    @abstractmethod
    def figure(self, figure: Figure) -> str: ...
