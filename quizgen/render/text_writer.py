"""Markdown as terminal text, wrapped to a width."""

import re
import textwrap
from collections.abc import Sequence

from quizgen.figure import Figure
from quizgen.problem import Grid
from quizgen.render.markdown import Writer
from quizgen.render.text_math import text_math

# One-character stand-ins while wrapping; escape codes would count towards the width.
_BOLD, _PLAIN, _VERBATIM, _GLUE = "\x01", "\x02", "\x03", "\x04"
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_GAP = "  "


def _length(text: str) -> int:
    return len(text) - text.count(_BOLD) - text.count(_PLAIN)


def _padded(text: str, side: str, width: int) -> str:
    spare = width - _length(text)
    left = {"l": 0, "c": spare // 2, "r": spare}[side]
    return " " * left + text + " " * (spare - left)


def _verbatim(lines: list[str]) -> str:
    return "\n" + "\n".join(_VERBATIM + line.rstrip() for line in lines) + "\n"


class TextWriter(Writer):
    """With `styled`, strong text is bold through ANSI codes."""

    def __init__(self, width: int = 80, styled: bool = False) -> None:
        self.width, self._styled = max(width, 20), styled

    def blocks(self, blocks: list[str]) -> str:
        lines = "\n\n".join(block.strip("\n") for block in blocks).split("\n")
        text = re.sub(r"\n{3,}", "\n\n", "\n".join(map(self._wrapped, lines))).replace(_GLUE, " ")
        return text.replace(_BOLD, "\x1b[1m" * self._styled).replace(_PLAIN, "\x1b[22m" * self._styled)

    def inline(self, markdown: str, figures: Sequence[Figure] = ()) -> str:
        return self.block(markdown, figures)

    def grid(self, grid: Grid) -> str:
        return self.blocks([super().grid(grid)])

    def _wrapped(self, line: str) -> str:
        if _VERBATIM in line:
            return line.replace(_VERBATIM, "")
        if _length(line) <= self.width:
            return line
        hanging = re.match(r" *(?:- |\d+\. )?", line)
        indent = " " * (len(hanging[0]) if hanging else 0)
        return textwrap.fill(line, self.width, subsequent_indent=indent, break_on_hyphens=False)

    def text(self, text: str) -> str:
        return _CONTROL.sub(" ", text)

    def math(self, tex: str, display: bool) -> str:
        line = self.text(text_math(tex, display))
        if not display:
            return line
        # Break before an equals sign in preference to anywhere else.
        sides = re.split(r" (?=[=≈] )", line)
        glued = (side.replace(" ", _GLUE) if len(side) < self.width - 4 else side for side in sides)
        return f"\n    {' '.join(glued)}\n"

    def code(self, text: str, block: bool) -> str:
        return _verbatim([_GAP + line for line in self.text(text).split("\n")]) if block else self.text(text)

    def strong(self, content: str) -> str:
        return _BOLD + content + _PLAIN

    def emphasis(self, content: str) -> str:
        return content

    def link(self, content: str, address: str) -> str:
        return f"{content} ({self.text(address)})"

    def line_break(self) -> str:
        return "\n"

    def paragraph(self, content: str) -> str:
        return f"\n{content}\n"

    def heading(self, content: str) -> str:
        return self.strong(content)

    def list_(self, items: list[str], start: int | None) -> str:
        marks = ["- " if start is None else f"{start + index}. " for index in range(len(items))]
        return "\n" + "\n".join(f"  {mark}{item.strip()}" for mark, item in zip(marks, items, strict=True))

    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        columns = list(zip(*rows, strict=True))
        widths = [max(map(_length, column)) for column in columns]
        least = [max(_length(word) for cell in column for word in [*cell.split(), " "]) for column in columns]
        room = self.width - len(_GAP) * len(widths)
        if sum(least) > room:
            return self._stacked(rows)
        while sum(widths) > room:
            widths[max(range(len(widths)), key=lambda i: widths[i] - least[i])] -= 1
        lines = []
        for number, row in enumerate(rows):
            cells = [
                [cell] if _length(cell) <= width else textwrap.wrap(cell, width, break_long_words=False)
                for cell, width in zip(row, widths, strict=True)
            ]
            for level in range(max(map(len, cells))):
                pieces = ("".join(cell[level : level + 1]) for cell in cells)
                lines.append(_GAP + _GAP.join(map(_padded, pieces, align, widths)))
            if number == 0:
                lines.append(_GAP + _GAP.join("-" * width for width in widths))
        return _verbatim(lines)

    def _stacked(self, rows: list[list[str]]) -> str:
        """A table too wide for the terminal, as a short list for each row."""
        header, *body = rows
        entries = (zip(header, row, strict=True) for row in body)
        return "\n\n".join("\n".join(f"  {f'{name}: ' * bool(name)}{cell}" for name, cell in row) for row in entries)

    def box(self, label: str) -> str:
        return f"({label})"

    def figure(self, figure: Figure) -> str:
        from quizgen.render.figures import text

        return _verbatim(self.text(text(figure, self.width)).split("\n"))
