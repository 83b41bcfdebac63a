"""TeX math as one line of plain text, with the brackets that the loss of its layout calls for."""

import re
from collections.abc import Iterable
from itertools import accumulate
from typing import TYPE_CHECKING
from unicodedata import normalize

from quizgen.render.math.tree import APPLY_FUNCTION, tree

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_SPACED = set("=≈≠<>≤≥+−×·⋅÷±∣→⇒∈∩∪∼")
_BINDING_TIGHTLY = set("×·⋅÷/!")
_OPENING, _CLOSING = tuple("([{⌊⌈"), tuple(")]}⌋⌉")
_RAISED = {"2": "²", "3": "³", "+": "+", "−": "−", "′": "′", "*": "*", "∗": "*"}
_ACCENTS = {"^": "hat", "ˆ": "hat", "\u0302": "hat", "~": "tilde", "˜": "tilde", "˙": "dot", "¨": "double-dot"}
_ACCENTS |= {"\u20d7": "arrow", "→": "arrow"}
_LINE_ABOVE, _LINE_BELOW = "\u0305", "\u0332"
# MathML marks a line above and a line below with the same character.
_LINES = {"¯", "\u0304", "‾", "_", _LINE_BELOW}
_ONE_VALUE = re.compile(r"[\d.,]+[%…]?|[A-Z]{2,}[+−]?")
_NUMBER = re.compile(r"\d[\d.,]*")
_FUNCTION = re.compile(r"(?:[a-z]{2,}\d*|[PEΦ])(?=\()")
_STYLED_LETTER = re.compile("[\U0001d400-\U0001d7ff]")
_INVISIBLE = APPLY_FUNCTION + "\u2062\u2063\ufe00\ufe01"


def _inner(node: "Element") -> "Element":
    while node.tag in ("mrow", "mstyle") and len(node) == 1:
        node = node[0]
    return node


def _is_enclosed(text: str) -> bool:
    depths = list(accumulate((each in _OPENING) - (each in _CLOSING) for each in text))
    return len(text) > 1 and all(depths[:-1]) and not depths[-1]


def _operand(node: "Element", tight: bool = False) -> str:
    """In brackets, unless it reads as one value. A power or a root does so in a fraction, but not in a `tight` spot."""
    node, text = _inner(node), _convert(node).strip()
    name = _FUNCTION.match(text)
    called = name and not tight and (node.tag != "mrow" or _convert(node[0]) == name[0])
    single = (
        node.tag in ("mi", "mn", "mo", "msub", "mover")
        or (node.tag == "mtext" and not re.search(r" [-−+×/] |/", text))
        or (node.tag in ("msup", "msubsup", "msqrt") and not tight)
        or _ONE_VALUE.fullmatch(text)
        or _is_enclosed(text[name.end() :] if name and called else text)
    )
    return text if single else f"({text})"


def _raised(node: "Element") -> str:
    power = _operand(node, tight=True)
    return _RAISED.get(power, f"^{power}")


def _lined(node: "Element") -> str:
    """What a line is drawn along. A sum needs brackets, since the line may break at its spaces."""
    text = _convert(node).strip()
    return f"({text})" if " " in text else text


def _binds(neighbor: "Element | None", side: tuple[str, ...]) -> bool:
    """Whether something beside a fraction would seem to belong to it. Brackets on its own `side` do not."""
    if neighbor is None or neighbor.tag == "mtext":
        return False
    text = _convert(neighbor)
    return text in _BINDING_TIGHTLY or not (text in _SPACED or text in side or text in (",", ".", ";", ":"))


def _visible(nodes: Iterable["Element"]) -> "Element | None":
    return next((node for node in nodes if node.tag != "mspace"), None)


def _row(nodes: list["Element"]) -> str:
    text = ""
    for position, node in enumerate(nodes):
        before, after = _visible(reversed(nodes[:position])), _visible(nodes[position + 1 :])
        piece = _convert(node)
        if node.tag == "mo" and piece in _SPACED:
            is_sign = piece in "+−±" and (not text.strip() or text.rstrip().endswith((*_OPENING, *_SPACED, ",")))
            piece = piece if is_sign or len(nodes) == 1 else f" {piece} "
        elif node.tag == "mo" and piece in (",", "mod"):
            piece = ", " if piece == "," else " mod "
        elif node.text == APPLY_FUNCTION and after is not None:
            piece = "" if _convert(after).startswith(_OPENING) else " "
        elif _inner(node).tag == "mfrac" and (_binds(before, _OPENING) or _binds(after, _CLOSING)):
            piece = f"({piece})"
        elif before is not None and before.tag in ("msqrt", "msup", "msub") and piece[:1].isalnum():
            piece = f" {piece}"
        elif node.tag == "mspace" and text.endswith("−"):
            piece = ""
        text += piece
    return re.sub(" +", " ", text)


def _convert(node: "Element") -> str:
    children = list(node)
    match node.tag:
        case "mspace":
            return " " if node.get("width") else ""
        case "mphantom":
            return ""
        case "mi" | "mn" | "mo" | "mtext":
            text = (node.text or "").replace("\xa0", " ").strip(_INVISIBLE)
            return _STYLED_LETTER.sub(lambda letter: normalize("NFKC", letter[0]), text)
        case "mfrac":
            top, bottom = map(_operand, children)
            if node.get("linethickness") == "0":
                return f"{top} choose {bottom}"
            return f"{top} / {bottom}" if " " in top + bottom else f"{top}/{bottom}"
        case "msqrt":
            return "√" + (_operand(children[0], tight=True) if len(children) == 1 else f"({_row(children)})")
        case "mroot":
            return f"{_operand(children[0], tight=True)}^(1/{_operand(children[1])})"
        case "msup":
            return _operand(children[0], tight=True) + _raised(children[1])
        case "mover" | "munder" if children[1].text in _LINES:
            line = _LINE_ABOVE if node.tag == "mover" else _LINE_BELOW
            return "".join(character + line for character in _lined(children[0]))
        case "mover" | "munder" if children[1].text in ("⏞", "⏟"):
            return _operand(children[0])
        case "msub" | "munder":
            index = _operand(children[1], tight=True)
            return _convert(children[0]) + (index if _NUMBER.fullmatch(index) else f"_{index}")
        case "msubsup" | "munderover":
            return f"{_convert(children[0])}_{_operand(children[1], tight=True)}{_raised(children[2])} "
        case "mover":
            mark = _ACCENTS.get(children[1].text or "")
            return f"{_operand(children[0])}-{mark}" if mark else f"{_convert(children[0])}^{_operand(children[1])}"
        case "mtable":
            rows = (", ".join(filter(None, (_row(list(cell)).strip() for cell in row))) for row in children)
            return re.sub(r"[,;] (?=[=≈] )", " ", "; ".join(rows))
    return _row(children)


def text_math(tex: str, display: bool) -> str:
    """A formula as one line, which is the same whether or not it is a `display`."""
    return _convert(tree(tex)).strip()
