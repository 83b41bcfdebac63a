"""Decision trees and dendrograms."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from msgspec.structs import replace

from quizgen.errors import FormulaError, nearest
from quizgen.exact import Number, Numeric, number
from quizgen.language import function
from quizgen.language.charts import axis, drawable, named_axis, seen, unescaped, written_out
from quizgen.language.wording import shown
from quizgen.model.figure import Branch, Figure, Series
from quizgen.text.markup import series

_MOST_LEAVES, _MOST_JOINED = 8, 26
_ANSWERS = ("yes", "no")
_NODE_KEYS = ("split", *_ANSWERS, "value", "note")


def _text(value: object) -> str:
    if isinstance(value, bool):
        raise FormulaError("A node's text was worked out as a condition. Put it in quotes, as \"'age < 30'\".")
    return unescaped(shown(value))


def _node(node: object, link: str = "") -> Branch:
    if not isinstance(node, dict):
        return Branch(_text(node), "", link=link)
    if unknown := [str(key) for key in node if key not in _NODE_KEYS]:
        raise FormulaError(f"A node has no '{unknown[0]}'.{nearest(unknown[0], _NODE_KEYS)}")
    value, note = (_text(node.get(key, "")) for key in ("value", "note"))
    if node.keys() >= {"split", *_ANSWERS}:
        branches = tuple(_node(node[answer], answer) for answer in _ANSWERS)
        return Branch(_text(node["split"]), "\n".join(filter(None, (value, note))), branches, link)
    if not value or node.keys() - {"value", "note"}:
        raise FormulaError("A node needs 'split', 'yes' and 'no'. A leaf needs 'value', and may have a 'note'.")
    return Branch(value, note, link=link)


def _said(node: Branch) -> str:
    kind = "the split" if node.branches else "a leaf,"
    note = node.caption.replace("\n", ", ")
    return f"{kind} {node.heading} ({note})" if note else f"{kind} {node.heading}"


def _splits(node: Branch, route: tuple[str, ...] = ()) -> Iterator[str]:
    """Each split, found by the answers that lead to it, since two may read the same."""
    if node.branches:
        where = f"After {', '.join(route)}, at" if route else "At"
        ways = "; ".join(f"{each.link} leads to {_said(each)}" for each in node.branches)
        yield f"{where} {node.heading}: {ways}."
    for each in node.branches:
        yield from _splits(each, (*route, each.link))


@function
def tree_chart(tree: dict[str, Any]) -> Figure:
    """A decision tree. A node maps `split` to its condition, and `yes` and `no` to the nodes on its left and right.
    A leaf is a number or text, or has a `value`. Any node may have a `value` and a `note`, such as "n = 120"."""
    root = _node(tree)
    if root.leaves > _MOST_LEAVES:
        raise FormulaError(f"A page has room for a tree of at most {_MOST_LEAVES} leaves.")
    return Figure(" ".join([f"Decision tree. At the top is {_said(root)}.", *_splits(root)]), tree=root)


class _Cluster(NamedTuple):
    labels: list[str]
    across: Fraction
    height: Number


def _joins(tree: Any, start: int, found: list[tuple[_Cluster, _Cluster, Number]]) -> _Cluster:
    """The cluster whose first leaf is number `start`. Its joins are added to `found`."""
    if not isinstance(tree, list):
        return _Cluster([_text(tree)], start + Fraction(1, 2), 0)
    if len(tree) != 3:
        raise FormulaError('Each join is [left, right, height], as in [["A", "B", 2], "C", 5].')
    left = _joins(tree[0], start, found)
    right = _joins(tree[1], start + len(left.labels), found)
    if (height := number(tree[2])) < max(left.height, right.height):
        raise FormulaError("A join cannot be lower than 0, or than the joins inside it.")
    found.append((left, right, height))
    return _Cluster(left.labels + right.labels, (left.across + right.across) / 2, height)


def _group(cluster: _Cluster) -> str:
    return f"the branch of {series(cluster.labels)}" if cluster.labels[1:] else cluster.labels[0]


@function
def dendrogram(tree: Any, cut: Numeric | None = None, heights: bool = False, y_label: str = "Height") -> Figure:
    """The joins of a `hierarchy`, or of nested lists `[left, right, height]` with labels at their ends.
    `cut` draws a dashed line at that height, and `heights=true` prints the height of each join."""
    joins: list[tuple[_Cluster, _Cluster, Number]] = []
    root = _joins(getattr(tree, "tree", tree), 0, joins)
    if not 2 <= len(root.labels) <= _MOST_JOINED:
        raise FormulaError(f"A dendrogram joins from 2 to {_MOST_JOINED} labels.")
    cuts = [] if cut is None else [number(cut)]
    x, y = named_axis("", root.labels), axis(y_label, 0, max([root.height, *cuts]) * Fraction(21, 20))
    bars = [(side.across, height) for left, right, height in joins for side in (left, right)]
    legs = [
        (side.across, at) for left, right, height in joins for side in (left, right) for at in (side.height, height)
    ]
    written = {height: written_out(height) if heights else seen(height, y) for _, _, height in joins}
    names = tuple(written[height] for _, _, height in joins) if heights else ()
    drawn = [Series(drawable(bars), names=names, form="segments"), Series(drawable(legs), form="segments")]
    sentences = [f"Dendrogram, with {y.label} from 0 to {y.ticks[-1]}. From left to right: {', '.join(root.labels)}."]
    for left, right, height in sorted(joins, key=lambda join: join[2]):
        sentences.append(f"At {written[height]}, {_group(left)} joins {_group(right)}.")
    for level in cuts:
        drawn.append(Series(drawable([(0, level), (x.high, level)]), line="dashed"))
        sentences.append(f"A dashed level line is at {seen(level, y)}.")
    return Figure(" ".join(sentences), replace(x, cells=1), y, tuple(drawn), "wide")
