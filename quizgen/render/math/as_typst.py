"""TeX math as Typst math."""

import re
from math import ceil
from typing import TYPE_CHECKING

from quizgen import limits
from quizgen.render.math.tree import APPLY_FUNCTION, tree

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_ESCAPES = {ord("\\"): "\\\\", ord('"'): '\\"', ord("\n"): "\\n"} | dict.fromkeys([*range(10), *range(11, 32)], " ")
_NEEDS_ESCAPE = re.compile(r'[\\"\x00-\x1f]')
_FIXED_SPACE = "\xa0"
# A box would drop the spaces at its ends.
_WORDS = re.compile(r"\w.*\w")
_EMS = re.compile(r"-?\d{1,3}(\.\d+)?em")
_TOKENS = {"mi", "mn", "mo", "mtext", "mspace"}
_ACCENTS = dict.fromkeys("^ˆ\u0302", "hat") | dict.fromkeys("~˜\u0303", "tilde") | dict.fromkeys("¯\u0304", "macron")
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


def _is_tall(node: "Element") -> bool:
    """Whether it holds a fraction or a large operator, which a display sets at full size."""
    return any(each.tag == "mfrac" or each.text in ("∑", "∏", "∐") for each in node.iter())


def _row(nodes: list["Element"], display: bool = False) -> str:
    pieces = []
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        piece = _convert(node)
        if following is not None and following.text == APPLY_FUNCTION:
            piece = f"op({piece})"
        elif display and node.tag not in _TOKENS and _is_tall(node):
            piece = f"display({piece})"
        pieces.append(piece)
    # Typst keeps a space that stands beside a string, so none parts it from a sign.
    return " ".join(filter(None, pieces)).replace('} "', '}"').replace('" \\u', '"\\u') or '""'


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


def _length(node: "Element") -> int:
    """How many characters stand side by side, counting a space as one for each em."""
    if node.tag == "mspace":
        width = node.get("width", "0em")
        return ceil(abs(float(width[:-2]))) if _EMS.fullmatch(width) else limits.TEX_CHARACTERS
    if node.tag in _TOKENS:
        return len(node.text or "")
    lengths = list(map(_length, node))
    return max(lengths) if node.tag == "mfrac" else sum(lengths)


def inline_math(tex: str) -> str:
    return f"${_row(list(tree(tex)))}$"


def step(tex: str) -> str:
    """A formula on lines of its own. It is an inline equation, which can break where a display one would overflow."""
    pieces = list(tree(tex))
    lengths = list(map(_length, pieces))
    return f"#step(${_row(pieces, display=True)}$, {sum(lengths)}, {max(lengths, default=0)})"
