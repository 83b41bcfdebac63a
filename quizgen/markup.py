"""The Markdown that problems are written in: what counts as math, tables, and text that must stay text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from math_core import LatexError, LatexToMathML

from quizgen.errors import FormulaError

# Math hugs its dollars and touches no digit outside them, which leaves "$40 or $50" and "$40-$50" as money.
_TOKEN = re.compile(
    r"""(?=[\\`$<])(?:
        \\.
      | (?P<ticks>`+)(?!`).+?(?<!`)(?P=ticks)(?!`)
      | \$\$(?P<display>(?:[^$\\]++|\\.)++)\$\$
      | (?<!\d)\$(?!\s)(?P<inline>(?:[^$\\\n]++|\\.|\n(?!\n))++)(?<!\s)\$(?!\d)
      | (?P<literal>[$<])
    )""",
    re.VERBOSE | re.DOTALL,
)
_PUNCTUATION = re.compile(r"[\\`*_\[\]<>#|$&~!{}]|^[-+=]|(?<=\d)[.)](?= |$)|-(?=-)")
_BARE_IN_TEX = re.compile(r"(?<!\\)[%#]")
_NEEDS_CARE = re.compile(r"[%#\n]")
_CONVERTER = LatexToMathML(fancy_error=False)


def _normalise_token(match: re.Match[str]) -> str:
    if match["literal"]:
        return "\\" + match["literal"]
    if not _NEEDS_CARE.search(match[0]):
        return match[0]
    if match["display"]:
        return "$$" + _BARE_IN_TEX.sub(r"\\\g<0>", " ".join(match["display"].split())) + "$$"
    if match["inline"]:
        return "$" + _BARE_IN_TEX.sub(r"\\\g<0>", match["inline"].replace("\n", " ")) + "$"
    return match[0]


def normalise(markdown: str) -> str:
    """Escape money and HTML, so that any Markdown parser reads the text as its author meant it."""
    return _TOKEN.sub(_normalise_token, markdown) if "$" in markdown or "<" in markdown else markdown


def formulas_in(markdown: str) -> Iterator[str]:
    for match in _TOKEN.finditer(normalise(markdown)):
        if tex := match["display"] or match["inline"]:
            yield tex


def mathml(tex: str, display: bool = False) -> str:
    try:
        return _CONVERTER.convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        fault = str(error).partition(": ")[2] or str(error)
        raise FormulaError(f"Cannot typeset ${tex[:200]}$. {fault} For money, write \\$.") from None


def escape(text: str) -> str:
    """One line of Markdown that shows `text` exactly. Use it on names and on anything from a data file."""
    return _PUNCTUATION.sub(r"\\\g<0>", " ".join(text.split()))


def table(rows: Iterable[Sequence[object]], align: str = "") -> str:
    """A table whose first row is its header. `align` has l, c or r for each column; the last one repeats."""
    rows = list(rows)
    header, *body = ("| " + " | ".join(map(str, row)) + " |" for row in rows)
    marks = {"l": ":--", "c": ":-:", "r": "--:"}
    align = (align or "lr").ljust(len(rows[0]), (align or "r")[-1])[: len(rows[0])]
    return "\n".join([header, "|" + "|".join(marks[side] for side in align) + "|", *body])


def paragraphs(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves "NPV" alone."""
    return text[:1].upper() + text[1:]


def series(items: Iterable[str], conjunction: str = "and") -> str:
    """Join as prose does: "a, b and c"."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last
