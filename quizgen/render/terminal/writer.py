"""Markdown as terminal text, wrapped to a width."""

import re
from collections.abc import Sequence

from quizgen.model.figure import Figure
from quizgen.model.problem import Choice, Grid
from quizgen.render.markdown_walker import Writer
from quizgen.render.math.as_text import text_math
from quizgen.render.terminal.lines import BOLD, GLUE, PLAIN, length, padded, wrapped

# Marks for a line that is already laid out, and for the column under which a wrapped line goes on.
_VERBATIM, _HANG = "\x03", "\x05"
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_GAP = "  "
_NARROWEST = 20


def _verbatim(lines: list[str]) -> str:
    return "\n" + "\n".join(_VERBATIM + line.rstrip() for line in lines) + "\n"


def _hung(mark: str, text: str) -> str:
    """An item after its mark, with its further lines in the same column."""
    first, *rest = text.strip("\n ").split("\n")
    return "\n".join([mark + _HANG + first, *(line and " " * len(mark) + line for line in rest)])


class TextWriter(Writer):
    """Writes for a terminal. With `styled`, strong text is bold through ANSI codes."""

    def __init__(self, width: int = 80, styled: bool = False) -> None:
        self.width, self.styled = max(width, _NARROWEST), styled
        self._files: dict[str, str] = {}

    def blocks(self, blocks: list[str]) -> str:
        blocks, self._files = [*blocks, *self._files.values()], {}
        lines = "\n\n".join(block.strip("\n") for block in blocks).split("\n")
        text = re.sub(r"\n{3,}", "\n\n", "\n".join(map(self._wrapped, lines))).replace(GLUE, " ")
        bold, plain = ("\x1b[1m", "\x1b[22m") if self.styled else ("", "")
        return text.replace(BOLD, bold).replace(PLAIN, plain)

    def inline(self, markdown: str, figures: Sequence[Figure] = ()) -> str:
        return self.blocks(self._walk(markdown, figures, unwrap=True))

    def grid(self, grid: Grid) -> str:
        return self.blocks([super().grid(grid)])

    def options(self, choices: Sequence[Choice], figures: Sequence[Figure] = ()) -> str:
        """A choice part's options, each under its letter."""
        texts = ("\n".join(self._walk(choice.text, figures, unwrap=True)) for choice in choices)
        items = (_hung(f"{_GAP}{choice.letter}. ", text) for choice, text in zip(choices, texts, strict=True))
        return self.blocks(["\n".join(items)])

    def rule(self, title: str) -> str:
        """A heading with a line across the terminal."""
        title = f"── {self.strong(self.text(title))} "
        return self.blocks([(title + "─" * (self.width - length(title))).rstrip()])

    def _wrapped(self, line: str) -> str:
        if _VERBATIM in line:
            return line.replace(_VERBATIM, "").replace(_HANG, "")
        before, hang, _ = line.rpartition(_HANG)
        hanging = length(before.replace(_HANG, "")) if hang else len(line) - len(line.lstrip(" "))
        return "\n".join(wrapped(line.replace(_HANG, "").rstrip(" "), self.width, hanging))

    def text(self, text: str) -> str:
        return _CONTROL.sub(" ", text)

    def math(self, tex: str, display: bool) -> str:
        line = self.text(text_math(tex, display))
        if not display:
            return line.replace(" ", GLUE)
        # Break before an equals sign in preference to anywhere else.
        sides = (side.replace(" ", GLUE) for side in re.split(r" (?=[=≈] )", line))
        return f"\n    {' '.join(sides)}\n"

    def code(self, text: str, block: bool) -> str:
        return _verbatim([_GAP + line for line in self.text(text).split("\n")]) if block else self.text(text)

    def strong(self, content: str) -> str:
        return BOLD + content + PLAIN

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
        return "\n" + "\n".join(_hung(_GAP + mark, item) for mark, item in zip(marks, items, strict=True))

    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        rows = [[" ".join(cell.replace(GLUE, " ").split()) for cell in row] for row in rows]
        columns = list(zip(*rows, strict=True))
        widths = [max(map(length, column)) for column in columns]
        least = [max(length(word) for cell in column for word in [*cell.split(), " "]) for column in columns]
        room = self.width - len(_GAP) * len(widths)
        if sum(least) > room:
            return self._stacked(rows)
        while sum(widths) > room:
            widths[max(range(len(widths)), key=lambda i: (widths[i] - least[i], i))] -= 1
        lines = []
        for number, row in enumerate(rows):
            cells = [wrapped(cell, width) for cell, width in zip(row, widths, strict=True)]
            for level in range(max(map(len, cells))):
                pieces = ("".join(cell[level : level + 1]) for cell in cells)
                lines.append(_GAP + _GAP.join(map(padded, pieces, align, widths)))
            if number == 0:
                lines.append(_GAP + _GAP.join("-" * width for width in widths))
        return _verbatim(lines)

    def _stacked(self, rows: list[list[str]]) -> str:
        """A table too wide for the terminal, as a short list for each row."""
        header, *body = rows
        entries = (zip(header, row, strict=True) for row in body or [[""] * len(header)])
        lines = ([f"{name}: {cell}" if name else cell for name, cell in row] for row in entries)
        return "\n\n".join("\n".join([first, *(_hung(_GAP, line) for line in rest)]) for first, *rest in lines)

    def box(self, label: str) -> str:
        return f"({label})"

    def figure(self, figure: Figure) -> str:
        from quizgen.render.figures.drawing import text

        return _verbatim(self.text(text(figure, self.width)).split("\n"))

    def download(self, figure: Figure, name: str) -> str:
        """A terminal can hold no file, so its lines follow the text, to be copied."""
        assert figure.download is not None
        self._files[name] = _verbatim(self.text(figure.download.text).splitlines())
        return name
