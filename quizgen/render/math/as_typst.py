"""TeX math as Typst math."""

import re
from typing import TYPE_CHECKING

from quizgen.render.math.tree import APPLY_FUNCTION, tree, with_numbers

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_ESCAPES = {ord("\\"): "\\\\", ord('"'): '\\"', ord("\n"): "\\n"} | dict.fromkeys([*range(10), *range(11, 32)], " ")
_NEEDS_ESCAPE = re.compile(r'[\\"\x00-\x1f]')
_FIXED_SPACE = "\xa0"
# A box would drop the spaces at its ends.
_WORDS = re.compile(r"\w.*\w")
# A line may break after a sign, as in TeX, but not before it.
_LEVEL_SIGNS = {" + ": "+", " - ": "−", " = ": "=", r" \times ": "×", r" \approx ": "≈"}
_TERM = r"(?:\\text\{[A-Za-z][A-Za-z ]*\}|[0-9][0-9.,]*)"
_LEVEL = re.compile(f"{_TERM}(?:(?:{'|'.join(map(re.escape, _LEVEL_SIGNS))}){_TERM})+")
_TOKENS = {"mi", "mn", "mo", "mtext", "mspace"}
_ACCENTS = {
    "^": "hat",
    "ˆ": "hat",
    "̂": "hat",
    "~": "tilde",
    "˜": "tilde",
    "̃": "tilde",
    "¯": "macron",
    "̄": "macron",
}
_ACCENTS |= {"˙": "dot", "̇": "dot", "¨": "dot.double", "̈": "dot.double", "→": "arrow", "⃗": "arrow"}
_ACCENTS |= {"̲": "overline", "‾": "overline", "_": "overline", "⏞": "overbrace", "ˇ": "caron", "˘": "breve"}
_UNDER = {"⏟": "underbrace", "̲": "underline", "_": "underline"}
_SCRIPTS = {"msub": "b", "msup": "t", "msubsup": "bt", "munder": "b", "mover": "t", "munderover": "bt"}
_INVISIBLE = {"", APPLY_FUNCTION, "\u2062", "\u2063"}


def string(text: str) -> str:
    """A Typst string literal, in which nothing is markup."""
    return f'"{text.translate(_ESCAPES) if _NEEDS_ESCAPE.search(text) else text}"'


def _token(node: "Element") -> str:
    text = node.text or ""
    if node.tag == "mspace":
        width = re.fullmatch(r"-?\d{1,3}(\.\d+)?(em|pt|cm|mm|in)", node.get("width", ""))
        return f"#h({width[0]})" if width else ""
    if text in _INVISIBLE:
        return ""
    if node.tag == "mtext" and len(text) == 1:
        return f"upright({string(text)})"
    if node.tag == "mtext" and _WORDS.fullmatch(text):
        return f"word({string(text.replace(_FIXED_SPACE, ' '))})"
    if node.tag in ("mn", "mtext") or len(text) > 1:
        return string(text.replace(_FIXED_SPACE, " "))
    symbol = text if text in "=+" or (text.isascii() and text.isalpha()) else f"\\u{{{ord(text):x}}}"
    return f"upright({symbol})" if node.get("mathvariant") == "normal" else symbol


def _row(nodes: list["Element"], display: bool = False) -> str:
    pieces = []
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        piece = _convert(node)
        if following is not None and following.text == APPLY_FUNCTION:
            piece = f"op({piece})"
        elif display and node.tag not in _TOKENS and re.search(r"frac\(|u\{22[01]", piece):
            piece = f"display({piece})"
        pieces.append(piece)
    # Typst keeps a space that stands before a string, so none follows a sign.
    return " ".join(filter(None, pieces)).replace('} "', '}"') or '""'


def _is_fence(node: "Element") -> bool:
    return node.tag == "mo" and node.get("stretchy") != "false" and (node.text or "") in "()[]{}|‖⌊⌋⌈⌉⟨⟩\u2063"


def _scripted(node: "Element") -> str:
    base, *scripts = (_convert(child) or '""' for child in node)
    marks = {"mover": _ACCENTS, "munder": _UNDER}.get(node.tag, {})
    if mark := marks.get(node[1].text or ""):
        return f"{mark}({base})"
    attached = ", ".join(f"{side}: {script}" for side, script in zip(_SCRIPTS[node.tag], scripts, strict=True))
    return f"attach({f'limits({base})' if 'er' in node.tag else base}, {attached})"


def _table(node: "Element") -> str:
    rows = [[_row(list(cell), display=node.get("displaystyle") == "true") for cell in row] for row in node]
    if "text-align: right" in node[0][0].get("style", ""):
        return r" \ ".join(" & ".join(row) for row in rows)
    align = "left" if "text-align: left" in node[0][0].get("style", "") else "center"
    return f"mat(delim: #none, align: #{align}, {'; '.join(', '.join(row) for row in rows)})"


def _convert(node: "Element") -> str:
    children = list(node)
    if node.tag in _TOKENS:
        return _token(node)
    if node.tag in _SCRIPTS:
        return _scripted(node)
    match node.tag:
        case "mfrac":
            top, bottom = (_row([child]) for child in children)
            if node.get("linethickness") == "0":
                return f"vec(delim: #none, {top}, {bottom})"
            return f"display(frac({top}, {bottom}))" if node.get("displaystyle") == "true" else f"frac({top}, {bottom})"
        case "msqrt":
            return f"sqrt({_row(children)})"
        case "mroot":
            return f"root({_row(children[1:])}, {_row(children[:1])})"
        case "mtable" if children and len(children[0]):
            return _table(node)
        case "mphantom":
            return f"#hide(${_row(children)}$)"
    fenced = len(children) > 1 and _is_fence(children[0]) and _is_fence(children[-1])
    return f"lr({_row(children)})" if fenced else _row(children)


@with_numbers
def typst_math(tex: str, display: bool) -> str:
    """Always an inline equation, which can break at an equals sign where a display equation would overflow."""
    return f"${_row(list(tree(tex)), display)}$"


def as_text(tex: str) -> str | None:
    """A string literal, if the formula is only words and numbers with signs between them."""
    if not _LEVEL.fullmatch(tex):
        return None
    for written, sign in _LEVEL_SIGNS.items():
        tex = tex.replace(written, f"{_FIXED_SPACE}{sign} ")
    return string(tex.replace(r"\text{", "").replace("}", ""))
