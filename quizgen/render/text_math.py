"""TeX math as one line of plain text."""

import re
from typing import TYPE_CHECKING

from quizgen.render.math_tree import APPLY_FUNCTION, tree, with_numbers

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_SPACED = set("=≈≠<>≤≥+−×·±∣→⇒∈")
_LONE = re.compile(r"[\w.,%…+]+|\w*\([^()]*\)|\w+\^\w+")
_RAISED = {"2": "²", "3": "³", "+": "+", "−": "−", "′": "′", "*": "*", "∗": "*"}
_OPENING = ("(", "[", "{", ", ", " ")


def _bracketed(text: str, is_word: bool = False) -> str:
    return text if is_word or _LONE.fullmatch(text) else f"({text})"


def _operand(node: "Element") -> str:
    return _bracketed(_convert(node), node.tag in ("mtext", "mi", "msub", "msup"))


def _row(nodes: list["Element"]) -> str:
    text = ""
    for position, node in enumerate(nodes):
        piece = _convert(node)
        neighbours = [each.text for each in nodes[max(position - 1, 0) : position + 2]]
        if node.tag == "mo" and piece in _SPACED and text and not text.endswith(_OPENING):
            piece = f" {piece} "
        elif node.tag == "mo" and piece in (",", "mod"):
            piece = ", " if piece == "," else " mod "
        elif node.tag == "mfrac" and "×" in neighbours:
            piece = f"({piece})"
        text += piece
    return re.sub(" +", " ", text)


def _convert(node: "Element") -> str:
    children = list(node)
    match node.tag:
        case "mspace":
            return " " if node.get("width") else ""
        case "mi" | "mn" | "mo" | "mtext":
            return (node.text or "").replace("\xa0", " ").strip(APPLY_FUNCTION + "\u2062\u2063")
        case "mfrac":
            top, bottom = map(_operand, children)
            if node.get("linethickness") == "0":
                return f"{top} choose {bottom}"
            return f"{top} / {bottom}" if " " in top + bottom else f"{top}/{bottom}"
        case "msqrt":
            return "√" + _bracketed(_row(children))
        case "mroot":
            return f"{_operand(children[0])}^(1/{_operand(children[1])})"
        case "msup":
            power = _convert(children[1])
            return _convert(children[0]) + _RAISED.get(power, f"^{_bracketed(power)}")
        case "msub" | "munder":
            index = _convert(children[1])
            return _convert(children[0]) + (index if index.isdigit() else f"_{_bracketed(index)}")
        case "msubsup" | "munderover":
            return f"{_convert(children[0])}_{_operand(children[1])}^{_operand(children[2])} "
        case "mover":
            mark = {"^": "hat", "ˆ": "hat", "̂": "hat", "¯": "bar", "̄": "bar"}.get(children[1].text or "")
            return f"{_convert(children[0])}-{mark}" if mark else "".join(map(_convert, children))
        case "mtable":
            return "; ".join(" ".join(_row(list(cell)) for cell in row) for row in children)
    return _row(children)


@with_numbers
def text_math(tex: str, display: bool) -> str:
    return _convert(tree(tex)).strip()
