"""A figure as SVG. It takes its colour and font from the page, and has no ids, styles or links."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby, pairwise

from quizgen.model.figure import Figure, Point
from quizgen.render.addresses import file_address
from quizgen.render.figures.layout import drawing
from quizgen.render.figures.shapes import FONT_SIZE, Discs, Label, Paths, Shape

_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def _short(number: float) -> str:
    """To one decimal, which is finer than a printer shows."""
    return f"{round(number, 1):g}"


def _through(points: Sequence[Point]) -> str:
    steps = (
        f"V{_short(y)}" if x == before_x else f"H{_short(x)}" if y == before_y else f"L{_short(x)} {_short(y)}"
        for (before_x, before_y), (x, y) in pairwise(points)
    )
    return f"M{_short(points[0][0])} {_short(points[0][1])}{''.join(steps)}"


def _path(outline: str, width: float, dashes: Sequence[float], ink: float, fill: float) -> str:
    attributes = {
        "fill": not fill and "none",
        "fill-opacity": 0 < fill < 1 and fill,
        "stroke": ink and "currentColor",
        "stroke-width": ink and width,
        "stroke-opacity": 0 < ink < 1 and ink,
        "stroke-dasharray": " ".join(map(_short, dashes)),
    }
    written = "".join(f' {name}="{value}"' for name, value in attributes.items() if value)
    return f'<path d="{outline}"{written}/>' if outline else ""


def _element(shape: Shape) -> str:
    match shape:
        case Paths(paths, width, dashes, closed, ink, fill):
            ending = "z" if closed else ""
            return _path("".join(_through(path) + ending for path in paths), width, dashes, ink, fill)
        case Discs(centres, radius, width, filled):
            half = f"a{radius} {radius} 0 1 0 "
            arcs = f"{half}{2 * radius} 0{half}{-2 * radius} 0"
            outline = "".join(f"M{_short(x - radius)} {_short(y)}{arcs}" for x, y in centres)
            return _path(outline, width, dashes=(), ink=1, fill=filled)
        case Label(x, y, text, _, bold, turned):
            place = f'x="{_short(x)}" y="{_short(y)}"'
            if turned:
                place = f'transform="rotate(-90)" x="{_short(-y)}" y="{_short(x)}"'
            weight = ' font-weight="bold"' if bold else ""
            return f"<text {place}{weight}>{escape(_NOT_IN_XML.sub(' ', text), quote=False)}</text>"


def _anchored(anchor: str, shapes: Iterable[Shape]) -> str:
    elements = "".join(map(_element, shapes))
    return elements if anchor == "start" else f'<g text-anchor="{anchor}">{elements}</g>'


def svg(figure: Figure, narrow: bool = False) -> str:
    width, height, shapes = drawing(figure, narrow)
    runs = groupby(shapes, key=lambda shape: shape.anchor if isinstance(shape, Label) else "start")
    content = "".join(_anchored(anchor, run) for anchor, run in runs)
    if figure.picture:
        content = f'<image width="{_short(width)}" height="{_short(height)}" href="{file_address(figure)}"/>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_short(width)}pt" height="{_short(height)}pt" '
        f'viewBox="0 0 {_short(width)} {_short(height)}" '
        f'font-size="{FONT_SIZE}" fill="currentColor" stroke-linejoin="round">'
        f"{content}</svg>"
    )
