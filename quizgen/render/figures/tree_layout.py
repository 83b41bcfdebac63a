"""Lay out a tree of boxes, a level at a time from the top."""

from textwrap import wrap
from typing import NamedTuple

from quizgen.model.figure import Branch, Point
from quizgen.render.figures.shapes import LEADING, LETTER, NARROW, Drawing, Label, Paths, outline, room_for, stacked

_NARROWEST_LEAF, _WIDEST_LEAF, _WIDEST, _MARGIN = 56, 92, 470, 4
_LINK, _NAMED_LINK = 16, 24


class _Node(NamedTuple):
    """`first` counts the leaves to its left, and `parent` is where its link starts."""

    branch: Branch
    first: int
    parent: Point | None = None

    def children(self, foot: Point | None = None) -> list["_Node"]:
        nodes, first = [], self.first
        for branch in self.branch.branches:
            nodes.append(_Node(branch, first, foot))
            first += branch.leaves
        return nodes

    @property
    def middle(self) -> float:
        """Halfway between its outer children, counted in leaves."""
        below = self.children()
        return (below[0].middle + below[-1].middle) / 2 if below else self.first + 0.5

    @property
    def span(self) -> float:
        """How many leaves wide its box may be, and still lie over its own."""
        return min(2, 2 * (self.middle - self.first), 2 * (self.first + self.branch.leaves - self.middle))


def _link_name(name: str, start: Point, end: Point) -> Label:
    """On the outer side of its link, just above the box that it leads to."""
    x, y = (start[0] + 2 * end[0]) / 3, (start[1] + 2 * end[1]) / 3 - 3
    return Label(x - 3, y, name, "end") if end[0] < start[0] else Label(x + 3, y, name)


def tree(root: Branch, narrow: bool = False) -> Drawing:
    """A `narrow` tree fits a phone, if its leaves can."""
    slot = min(_WIDEST_LEAF, max(_NARROWEST_LEAF, (NARROW if narrow else _WIDEST) / root.leaves))
    boxes, links, labels, top, bottom = [], [], [], 1, 0
    level = [_Node(root, 0)]
    while level:
        texts = []
        for node in level:
            letters = int((slot * node.span - 2 * _MARGIN) / LETTER)
            caption = [line for each in node.branch.caption.split("\n") for line in wrap(each, letters)]
            texts.append((wrap(node.branch.heading, letters), caption))
        bottom = top + 2 * _MARGIN + LEADING * max(len(heading) + len(caption) for heading, caption in texts)
        width = max(room_for([*heading, *caption]) for heading, caption in texts) + 4 * _MARGIN
        below: list[_Node] = []
        for node, (heading, caption) in zip(level, texts, strict=True):
            x, half = slot * node.middle, min(width, slot * node.span - _MARGIN) / 2
            boxes.append(outline(x - half, top, x + half, bottom))
            first_line = (top + bottom - LEADING * (len(heading) + len(caption))) / 2 + 8
            labels += [each._replace(bold=True) for each in stacked(x, first_line, heading)]
            labels += stacked(x, first_line + LEADING * len(heading), caption)
            if node.parent:
                links.append([node.parent, (x, top)])
                if node.branch.link:
                    labels.append(_link_name(node.branch.link, node.parent, (x, top)))
            below += node.children((x, bottom))
        level, top = below, bottom + (_NAMED_LINK if any(node.branch.link for node in below) else _LINK)
    return Drawing(slot * root.leaves, bottom + 1, [Paths(boxes, closed=True), Paths(links), *labels])
