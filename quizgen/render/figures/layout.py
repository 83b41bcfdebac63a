"""Lay a figure out as lines, discs and labels in one colour."""

from collections.abc import Sequence

from quizgen.model.figure import Figure
from quizgen.render.figures.plot_layout import plot
from quizgen.render.figures.shapes import LEADING, Discs, Drawing, Label, Paths, Shape
from quizgen.render.figures.tree_layout import tree

_GAP = 6


def _moved(shape: Shape, right: float, down: float) -> Shape:
    match shape:
        case Paths():
            return shape._replace(paths=[[(x + right, y + down) for x, y in path] for path in shape.paths])
        case Discs():
            return shape._replace(centres=[(x + right, y + down) for x, y in shape.centres])
        case Label():
            return shape._replace(x=shape.x + right, y=shape.y + down)


def _panels(figures: Sequence[Figure], across: int) -> Drawing:
    """Each plot under its title, with so many to a line."""
    drawings = [plot(each, narrow=True) for each in figures]
    width, top, bottom = max(each.width for each in drawings), 0.0, 0.0
    shapes: list[Shape] = []
    for index, (figure, drawn) in enumerate(zip(figures, drawings, strict=True)):
        left = (width + _GAP) * (index % across)
        if not left:
            top = bottom + LEADING
        shapes.append(Label(left + width / 2, top, figure.title, "middle", bold=True))
        shapes += [_moved(shape, left, top + 2) for shape in drawn.shapes]
        bottom = max(bottom, top + drawn.height + _GAP)
    return Drawing((width + _GAP) * across - _GAP, bottom, shapes)


def drawing(figure: Figure, narrow: bool = False) -> Drawing:
    """A `narrow` drawing is for a phone. Its text is as large as ever."""
    if figure.picture:
        return Drawing(figure.picture.width, figure.picture.height, [])
    if figure.panels:
        return _panels(figure.panels, across=1 if narrow else 2)
    return tree(figure.tree, narrow) if figure.tree else plot(figure, narrow)
