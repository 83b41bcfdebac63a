"""The Markdown that problems are written in: what counts as math, tables, and text that must stay text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from math_core import LatexError, LatexToMathML

from quizgen import limits
from quizgen.errors import FormulaError

# Math hugs its dollars and touches no digit outside them, which leaves "$40 or $50" and "$40-$50" as money.
# Each branch opens on a plain character, which lets the search skip all others.
MATH_OR_CODE = r"""\\.
    | `(?P<ticks>`*+)(?:(?:[^`]++|(?!`(?P=ticks)(?!`))`++)++`(?P=ticks))?
    | \$\$(?P<display>(?:[^$\\]++|\\.)++)\$\$
    | \$(?<!\d\$)(?!\s)(?P<inline>(?:[^$\\\n]++|\\.|\n(?!\n))++)(?<!\s)\$(?!\d)"""
_TOKEN = re.compile(rf"{MATH_OR_CODE} | \$ | <", re.VERBOSE | re.DOTALL)
# What is left when \frac, \times or \neq is read as an escape, and anything else that no page can show.
EATEN_BACKSLASH = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]|\t[a-z]|\$[^$]*\n(?:eq?|u|ot(?:in)?|abla)\b"
)
_PUNCTUATION = re.compile(r"[\\`*_\[\]<>#|$&~!{}]|^[-+=]|(?<=\d)[.)](?= |$)|-(?=-)")
_BARE_IN_TEX = re.compile(r"(?<!\\)[%#]")
_MACRO = re.compile(r"\\(?:\w{0,8}command|[gex]?def|(?:future)?let|Declare[A-Za-z]*)(?![A-Za-z])")
_BRACES = re.compile(r"\\.|(\{)|(\})", re.DOTALL)
_TAGS = re.compile(r"<(m)[^>]*(?<!/)>|<(/)")
_NUMBER = re.compile(r"(\d{1,30}(?:,\d{3}){0,9}(?:\.(\d{1,30}))?)(\\?%)?")
_SENTENCE_GAP = re.compile(r'(?:(?<=[.?!])|(?<=[.?!]["”]))\s+(?=[A-Z])')
_ALIGNED = {"l": ":--", "c": ":-:", "r": "--:"}
_CONVERTER = LatexToMathML(fancy_error=False)


def _normalise_token(match: re.Match[str]) -> str:
    token = match[0]
    if token in ("$", "<"):
        return "\\" + token
    if "%" not in token and "#" not in token and "\n" not in token:
        return token
    if match["display"]:
        return "$$" + _BARE_IN_TEX.sub(r"\\\g<0>", " ".join(match["display"].split())) + "$$"
    if match["inline"]:
        return "$" + _BARE_IN_TEX.sub(r"\\\g<0>", match["inline"].replace("\n", " ")) + "$"
    return token


def normalise(markdown: str) -> str:
    """Escape money and HTML, so that any Markdown parser reads the text as its author meant it."""
    return _TOKEN.sub(_normalise_token, markdown) if "$" in markdown or "<" in markdown else markdown


def formulas_in(markdown: str) -> Iterator[str]:
    for match in _TOKEN.finditer(normalise(markdown)):
        if tex := match["display"] or match["inline"]:
            yield tex


class PrintedNumber(NamedTuple):
    """A number as text shows it, without its sign. 12.5% has the value 0.125 and 3 places."""

    text: str
    value: Fraction
    places: int


def numbers_in(markdown: str) -> list[PrintedNumber]:
    found = []
    for match in _NUMBER.finditer(markdown.replace("{,}", ",")):
        shift = 2 if match[3] else 0
        value = Fraction(match[1].replace(",", "")) / 10**shift
        found.append(PrintedNumber(match[0], value, len(match[2] or "") + shift))
    return found


def _cannot_typeset(tex: str, reason: str) -> FormulaError:
    return FormulaError(f"Cannot typeset ${tex[:200]}$. {reason}")


def _check_depth(tex: str, marks: list[tuple[str, str]]) -> None:
    if max(accumulate(bool(opens) - bool(closes) for opens, closes in marks), default=0) > limits.TEX_DEPTH:
        raise _cannot_typeset(tex, f"It is nested too deeply: the limit is {limits.TEX_DEPTH} levels.")


def _check_size(tex: str) -> None:
    """The converter recurses, and a stack overflow in it would end the process. Macros could hide any depth."""
    # The worked step of a long sum of products has many a \times, which nests nothing.
    if len(tex) > limits.TEX_CHARACTERS or tex.count("\\") - tex.count(r"\times") > limits.TEX_COMMANDS:
        most = f"{limits.TEX_CHARACTERS:,} characters and {limits.TEX_COMMANDS:,} commands"
        raise _cannot_typeset(tex, f"It is too long: the limits are {most}. Split it up.")
    if macro := _MACRO.search(tex):
        raise _cannot_typeset(tex, f"{macro[0]} is not allowed. Use standard commands, and define none of your own.")
    if tex.count("{") > limits.TEX_DEPTH:
        # A brace in a comment closes nothing.
        has_comment = "%" in tex.replace(r"\\", "").replace(r"\%", "")
        _check_depth(tex, _BRACES.findall(tex.replace("}", " ") if has_comment else tex))


def mathml(tex: str, display: bool = False) -> str:
    _check_size(tex)
    try:
        converted = _CONVERTER.convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        fault = str(error).partition(": ")[2] or str(error)
        raise _cannot_typeset(tex, f"{fault} For money, write \\$.") from None
    if converted.count("</") > limits.TEX_DEPTH:
        _check_depth(tex, _TAGS.findall(converted))
    return converted


def escape(text: str) -> str:
    """One line of Markdown that shows `text` exactly. Use it on names and on anything from a data file."""
    return _PUNCTUATION.sub(r"\\\g<0>", " ".join(text.split()))


def table(rows: Iterable[Sequence[object]], align: str = "") -> str:
    """A table whose first row is its header. `align` has l, c or r for each column; the last one repeats."""
    rows = list(rows)
    header, *body = [f"| {' | '.join(map(str, row))} |" for row in rows]
    align = (align or "lr").ljust(len(rows[0]), (align or "r")[-1])[: len(rows[0])]
    return "\n".join([header, f"|{'|'.join(map(_ALIGNED.__getitem__, align))}|", *body])


def paragraphs(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))


def sentences(paragraph: str) -> list[str]:
    return _SENTENCE_GAP.split(paragraph)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves "NPV" alone."""
    return text[:1].upper() + text[1:]


def series(items: Iterable[str], conjunction: str = "and") -> str:
    """Join as prose does: "a, b and c"."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last
