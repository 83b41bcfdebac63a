"""Markdown written out again for other programs to read, with all text escaped and figures embedded."""

import re
from base64 import b64encode
from textwrap import indent

from quizgen.model.figure import Figure, Picture
from quizgen.render.addresses import file_address
from quizgen.render.markdown_walker import Writer
from quizgen.render.math.portable import portable
from quizgen.text import markup

_SPECIAL = re.compile(r"[\\`*_\[\]<>#|$&~^@]|^[-+](?= )|(?<=^\d)\.(?= )")


class MarkdownWriter(Writer):
    def blocks(self, blocks: list[str]) -> str:
        return "\n\n".join(block.strip("\n") for block in blocks)

    def text(self, text: str) -> str:
        return _SPECIAL.sub(r"\\\g<0>", text.replace("\n", " "))

    def math(self, tex: str, display: bool) -> str:
        dollars = "$$" if display else "$"
        return dollars + portable(tex).replace("<", r"\lt ").strip() + dollars

    def code(self, text: str, block: bool) -> str:
        ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + (3 if block else 1))
        if block:
            return f"{ticks}\n{text}\n{ticks}"
        return f"{ticks} {text} {ticks}" if "`" in text else f"{ticks}{text}{ticks}"

    def strong(self, content: str) -> str:
        return f"**{content}**"

    def emphasis(self, content: str) -> str:
        return f"*{content}*"

    def link(self, content: str, address: str) -> str:
        from urllib.parse import quote

        return f"[{content}]({quote(address, safe=':/?#&=%+@,;')})"

    def line_break(self) -> str:
        return "\\\n"

    def paragraph(self, content: str) -> str:
        return f"\n\n{content}\n\n"

    def heading(self, content: str) -> str:
        return f"### {content}"

    def list_(self, items: list[str], start: int | None) -> str:
        marks = ["- " if start is None else f"{start + index}. " for index in range(len(items))]
        lines = (mark + indent(item.strip(), " " * len(mark)).lstrip() for mark, item in zip(marks, items, strict=True))
        return "\n" + "\n".join(lines)

    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        return markup.table([[re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in row] for row in rows], align)

    def box(self, label: str) -> str:
        return f"({label}) " + r"\_" * 8

    def figure(self, figure: Figure) -> str:
        from quizgen.render.figures.drawing import svg

        return f"![{self.text(figure.alt)}](data:image/svg+xml;base64,{b64encode(svg(figure).encode()).decode()})"

    def picture(self, figure: Figure, picture: Picture) -> str:
        return f"![{self.text(figure.alt)}]({file_address(figure)})"

    def download(self, figure: Figure, name: str) -> str:
        return f"[{self.code(name, block=False)}]({file_address(figure)})"
