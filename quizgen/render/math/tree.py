"""Convert TeX through its MathML tree, which holds only known elements and so can carry no code."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from quizgen.errors import FormulaError
from quizgen.text.markup import mathml

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

APPLY_FUNCTION = "\u2061"

# Not straight after a command, ^ or _, where TeX takes a single digit.
_NUMBER = re.compile(
    r"(?<![\w^.])(?<![a-z]c )(\d{1,3}(?:(?:,|\{,\})\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)(?![\d]|[a-z]{2}\b)"
)
_NESTING = re.compile(r"\\left|\\right|\\begin|\\end|\\approx |\\.|[{}=]")
_INNERMOST = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}|\\(?:text|sqrt)\{([^{}]*)\}")
_STAND_IN = re.compile(r"9090(\d{4})")


def with_numbers(convert: Callable[[str, bool], str]) -> Callable[[str, bool], str]:
    """Convert each shape of formula once, then put the numbers back. 1,026 thereby stays one number."""

    @lru_cache(maxsize=4096)
    def pattern(shape: tuple[str, ...], display: bool) -> list[str] | None:
        tex = "".join(f"{piece}9090{index:04}" for index, piece in enumerate(shape[:-1])) + shape[-1]
        try:
            pieces = _STAND_IN.split(convert(tex, display))
        except FormulaError:
            return None
        return pieces if sorted(map(int, pieces[1::2])) == list(range(len(shape) - 1)) else None

    def converted(tex: str, display: bool) -> str:
        pieces = _NUMBER.split(tex)
        if (template := pattern(tuple(pieces[::2]), display)) is None:
            return convert(tex, display)
        result = template.copy()
        result[1::2] = [pieces[2 * int(index) + 1].replace("{,}", ",") for index in template[1::2]]
        return "".join(result)

    return converted


def numeric_mathml(tex: str, display: bool) -> str:
    """MathML that is also well-formed XML."""
    return mathml(tex, display).replace("&ApplyFunction;", APPLY_FUNCTION)


def equation_sides(tex: str) -> list[str]:
    """Split before each outermost = or ≈."""
    depth, starts = 0, [0]
    for match in _NESTING.finditer(tex):
        depth += (match[0] in ("{", r"\left", r"\begin")) - (match[0] in ("}", r"\right", r"\end"))
        if depth == 0 and match[0] in ("=", r"\approx ") and tex[: match.start()].endswith(" "):
            starts.append(match.start())
    return [tex[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def tree(tex: str) -> "Element":
    from xml.etree.ElementTree import fromstring

    return fromstring(numeric_mathml(tex, False))


def for_latex(tex: str) -> str:
    """TeX for another typesetter, which would put a space after the comma of 1,026."""
    return _NUMBER.sub(lambda match: match[0].replace("{,}", ",").replace(",", "{,}"), tex) if "," in tex else tex


def printed_letters(tex: str) -> str:
    """Roughly what a piece of TeX takes up across the page, for sizing columns and breaking lines."""
    while (shorter := _INNERMOST.sub(lambda match: max(match.groups(""), key=len), tex)) != tex:
        tex = shorter
    return re.sub(r"\\(?:[A-Za-z]+|.)|[{}]", "", tex)
