"""Convert TeX through its MathML tree, which holds only known elements and so can carry no code."""

import re
from typing import TYPE_CHECKING

from quizgen.text.markup import mathml

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

APPLY_FUNCTION = "\u2061"

# Not straight after a command, ^ or _, where TeX takes a single digit.
_GROUPED_NUMBER = re.compile(r"(?<![\w^.])(?<![a-z]c )\d{1,3}(?:(?:,|\{,\})\d{3})+(?:\.\d+)?(?!\d|[a-z]{2}\b)")
_NESTING = re.compile(r"\\left|\\right|\\begin|\\end|\\approx |\\.|[{}=]")
_DEPTHS = {"{": 1, r"\left": 1, r"\begin": 1, "}": -1, r"\right": -1, r"\end": -1}
_INNERMOST = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}|\\(?:text|sqrt)\{([^{}]*)\}")
_GROUPED_DIGITS = '</mn><mo rspace="0">,</mo><mn>'
_LONE_NUMBER = re.compile("<mrow>(<mn>[^<]*</mn>)</mrow>")


def _with_braced_commas(number: str) -> str:
    return number.replace("{,}", ",").replace(",", "{,}")


def numeric_mathml(tex: str, display: bool) -> str:
    """MathML that is also well-formed XML, and in which 1,026 is one number."""
    grouped = _GROUPED_NUMBER.sub(lambda number: f"{{{_with_braced_commas(number[0])}}}", tex)
    converted = mathml(grouped, display).replace("&ApplyFunction;", APPLY_FUNCTION)
    return _LONE_NUMBER.sub(r"\1", converted.replace(_GROUPED_DIGITS, ","))


def equation_sides(tex: str) -> list[str]:
    """Split before each outermost = or ≈."""
    depth, starts = 0, [0]
    for match in _NESTING.finditer(tex):
        depth += _DEPTHS.get(match[0], 0)
        if depth == 0 and match[0] in ("=", r"\approx ") and tex[: match.start()].endswith(" "):
            starts.append(match.start())
    return [tex[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def tree(tex: str) -> "Element":
    """The formula's MathML, parsed."""
    from xml.etree.ElementTree import fromstring

    return fromstring(numeric_mathml(tex, False))


def for_latex(tex: str) -> str:
    """TeX for another typesetter, which would put a space after the comma of 1,026."""
    return _GROUPED_NUMBER.sub(lambda number: _with_braced_commas(number[0]), tex)


def printed_letters(tex: str) -> str:
    """Roughly what a piece of TeX takes up across the page, for sizing columns and breaking lines."""
    while (shorter := _INNERMOST.sub(lambda match: max(match.groups(""), key=len), tex)) != tex:
        tex = shorter
    return re.sub(r"\\(?:[A-Za-z]+|.)|[{}]", "", tex)
