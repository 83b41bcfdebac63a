"""Distances between points, linkage between groups of them, and hierarchical clustering."""

from collections.abc import Callable, Sequence
from itertools import combinations
from string import ascii_uppercase
from typing import Any, NamedTuple

from quizgen import limits
from quizgen.errors import FormulaError, nearest
from quizgen.exact import (
    Formula,
    Numeric,
    Quantity,
    Scenario,
    apply,
    count,
    declare_mistake,
    formula,
    given,
    number,
    plain,
    total,
)
from quizgen.exact.numbers import DEFAULT_PLACES, decimal, places_needed, trusted_digits
from quizgen.language import Scope, function, readable
from quizgen.subjects.statistics.explaining import explained, tex_words
from quizgen.text import markup

ROOT_LEFT_OUT = declare_mistake("distance-squared", "Leaving the square root out of a distance")
OTHER_DISTANCE = declare_mistake("other-distance", "Mixing up Euclidean and Manhattan distance")
OTHER_LINKAGE = declare_mistake("other-linkage", "Using another linkage")


class _Linkage(NamedTuple):
    combine: Callable[[Sequence[Formula]], Formula]
    takes: str


_LINKAGES = {
    "complete": _Linkage(lambda gaps: apply("max", *gaps), "the largest"),
    "single": _Linkage(lambda gaps: apply("min", *gaps), "the smallest"),
    "average": _Linkage(lambda gaps: total(gaps) / len(gaps), "the mean"),
}


def _linkage(name: str) -> _Linkage:
    if name not in _LINKAGES:
        raise FormulaError(f"There is no linkage '{name}'. Use one of {', '.join(_LINKAGES)}.")
    return _LINKAGES[name]


def _distance(a: Any, b: Any, method: str, name: str, symbol: str) -> Quantity:
    first, second = (point if isinstance(point, list) else [point] for point in (a, b))
    if len(first) != len(second):
        raise FormulaError(f"One point has {len(first)} coordinates, and another {len(second)}.")
    gaps = [formula(p) - q for p, q in zip(first, second, strict=True)]
    squares, blocks = total(gap**2 for gap in gaps), total(apply("abs", gap) for gap in gaps)
    if method == "manhattan":
        idea = "Add the sizes of the differences in each coordinate."
        wrong = lambda: [(OTHER_DISTANCE, apply("sqrt", squares), "That is the Euclidean distance.")]  # noqa: E731
        return explained(name, symbol, blocks, idea, wrong, bounds=(0, None))
    if method != "euclidean":
        raise FormulaError(f"There is no distance '{method}'. Use euclidean or manhattan.")
    return explained(
        name,
        symbol,
        apply("sqrt", squares),
        "Square the difference in each coordinate, add, and take the root.",
        lambda: [
            (ROOT_LEFT_OUT, squares, "That is the squared distance. Take its root."),
            (OTHER_DISTANCE, blocks, "That is the Manhattan distance, which adds the differences without squaring."),
        ],
        bounds=(0, None),
    )


@function
def distance(a: list[Numeric], b: list[Numeric], method: str = "euclidean") -> Quantity:
    """The distance between two points, each a list of coordinates: euclidean or manhattan."""
    return _distance(a, b, method, "distance", "d")


@readable(
    "Distances between points",
    n="The number of points",
    labels="Their labels",
    between="The distance between two points, by their labels",
    linkage="The distance between two lists of labels: complete, single or average",
)
class Distances(Scenario):
    """The distance between each pair of some labelled points."""

    def __init__(self, labels: list[str], pairs: dict[tuple[int, int], Quantity]) -> None:
        self.labels, self._pairs = labels, pairs
        self.n = len(labels)

    def __str__(self) -> str:
        return f"distances {', '.join(plain(each.value) for each in self._pairs.values())}"

    def _positions(self, group: str | list[str]) -> list[int]:
        members = [group] if isinstance(group, str) else group
        for label in members:
            if label not in self.labels:
                raise FormulaError(f"There is no point '{label}'.{nearest(str(label), self.labels)}")
        return [self.labels.index(label) for label in members]

    def _across(self, first: Sequence[int], second: Sequence[int]) -> list[Quantity]:
        if not first or not second or set(first) & set(second):
            raise FormulaError("Give two different points, or two groups with no point in common.")
        return [self._pairs[min(i, j), max(i, j)] for i in first for j in second]

    def between(self, a: str, b: str) -> Quantity:
        return self._across(self._positions(a), self._positions(b))[0]

    def linkage(self, first: list[str], second: list[str], method: str = "complete") -> Quantity:
        gaps, chosen = self._across(self._positions(first), self._positions(second)), _linkage(method)
        return explained(
            f"{method} linkage",
            rf"d_{{\text{{{method}}}}}",
            chosen.combine(gaps),
            f"{method.capitalize()} linkage takes {chosen.takes} of the distances from one group to the other.",
            lambda: [
                (OTHER_LINKAGE, other.combine(gaps), f"That is {name} linkage, which takes {other.takes} distance.")
                for name, other in _LINKAGES.items()
                if name != method
            ],
            bounds=(0, None),
        )

    def table(self) -> str:
        """The distances as a square table."""
        needed = [places_needed(number(each), limits.PLACES) for each in self._pairs.values()]
        places = max(DEFAULT_PLACES if each is None else each for each in needed)

        def cell(i: int, j: int) -> str:
            return "0" if i == j else decimal(number(self._across([i], [j])[0]), places)

        rows = [[label, *(cell(i, j) for j in range(self.n))] for i, label in enumerate(self.labels)]
        return markup.table([["", *self.labels], *rows])


def _labels(scope: Scope, size: int, labels: list[str] | None) -> list[str]:
    if not 2 <= size <= len(ascii_uppercase):
        raise FormulaError(f"Give from 2 to {len(ascii_uppercase)} points.")
    if labels is not None and not (len(set(labels)) == len(labels) == size and all(isinstance(x, str) for x in labels)):
        raise FormulaError(f"Give {size} different labels, as text.")
    scope.spend(10 * size**2)
    return labels or list(ascii_uppercase[:size])


def _pair(labels: list[str], i: int, j: int) -> tuple[str, str]:
    """The name and the symbol of a distance."""
    first, second = (tex_words(labels[index]) for index in (i, j))
    return f"distance from {labels[i]} to {labels[j]}", f"d({first}, {second})"


@function
def distances(
    scope: Scope,
    points: list[Any],
    labels: list[str] | None = None,
    method: str = "euclidean",
    places: Numeric | None = None,
) -> Distances:
    """The distances between points, labeled A, B, C... by default. Give `places` if the student is shown the
    distances and not the points: they are then rounded, and need no working."""
    names = _labels(scope, len(points), labels)
    pairs = {}
    for i, j in combinations(range(len(points)), 2):
        name, symbol = _pair(names, i, j)
        exact = _distance(points[i], points[j], method, name, symbol)
        pairs[i, j] = exact if places is None else given(name, apply("round", exact, places), symbol)
    return Distances(names, pairs)


@function
def distances_from(scope: Scope, rows: list[list[Numeric]], labels: list[str] | None = None) -> Distances:
    """Distances that are given, as a square table or as its lower triangle: `[[3], [5, 4]]` is for three points."""
    is_triangle = [len(row) for row in rows] == list(range(1, len(rows) + 1))
    lower = [[], *rows] if is_triangle else rows
    indices = list(combinations(range(len(lower)), 2))
    if not is_triangle and (
        any(len(row) != len(rows) for row in rows) or any(rows[i][j] != rows[j][i] for i, j in indices)
    ):
        raise FormulaError("Give a symmetric square table of distances, or its lower triangle.")
    names, pairs = _labels(scope, len(lower), labels), {}
    for i, j in indices:
        name, symbol = _pair(names, i, j)
        if number(lower[j][i]) < 0:
            raise FormulaError("A distance cannot be negative.")
        pairs[i, j] = given(name, lower[j][i], symbol)
    return Distances(names, pairs)


@readable(
    "A hierarchical clustering",
    labels="The points' labels",
    merges="Each join in turn: its `left` and `right` lists of labels, and its `height`",
    heights="The height of each join, with its working",
    has_ties="Whether two pairs were ever equally near, so that another order of joins is right too",
    tree="The joins as nested lists, each `[left, right, height]`, with labels at the ends",
    clusters="The labels in each of `k` clusters",
    cut="The clusters left by a cut. A join at exactly that height is kept, as in R's `cutree`",
)
class Hierarchy(Scenario):
    """Points joined two groups at a time, the nearest first. Of tied pairs the earliest is joined."""

    def __init__(self, gaps: Distances, method: str) -> None:
        self.labels, self.has_ties = gaps.labels, False
        self.merges: list[dict[str, Any]] = []
        groups = [[label] for label in gaps.labels]
        self._stages = [groups]
        trees: dict[str, Any] = {label: label for label in gaps.labels}
        known: dict[tuple[str, ...], Quantity] = {}

        def linkage(first: list[str], second: list[str]) -> Quantity:
            if (key := (*first, "", *second)) not in known:
                known[key] = gaps.linkage(first, second, method)
            return known[key]

        while len(groups) > 1:
            pairs = list(combinations(groups, 2))
            heights = [trusted_digits(number(linkage(*pair))) for pair in pairs]
            self.has_ties |= heights.count(min(heights)) > 1
            left, right = pairs[heights.index(min(heights))]
            height = linkage(left, right)
            self.merges.append({"left": left, "right": right, "height": height})
            trees[left[0]] = [trees[left[0]], trees[right[0]], height.value]
            joined = sorted(left + right, key=self.labels.index)
            groups = [joined if group is left else group for group in groups if group is not right]
            self._stages.append(groups)
        self.heights = [merge["height"] for merge in self.merges]
        self.tree = trees[self.labels[0]]

    def __str__(self) -> str:
        return "; ".join(
            f"{''.join(each['left'])}+{''.join(each['right'])} at {each['height']}" for each in self.merges
        )

    def clusters(self, k: Numeric) -> list[list[str]]:
        if not 1 <= (wanted := count(k, "The number of clusters")) <= len(self.labels):
            raise FormulaError(f"These points make from 1 to {len(self.labels)} clusters.")
        return self._stages[len(self.labels) - wanted]

    def cut(self, height: Numeric) -> list[list[str]]:
        return self._stages[sum(each <= height for each in self.heights)]


@function
def hierarchy(scope: Scope, distances: Distances, linkage: str = "complete") -> Hierarchy:
    """Hierarchical clustering of `distances(...)`, with complete, single or average linkage."""
    if not isinstance(distances, Distances):
        raise FormulaError("hierarchy() starts from distances: write hierarchy(distances(points)).")
    scope.spend(distances.n**3)
    return Hierarchy(distances, linkage)
