"""A figure as plain data: one description that every output draws from. All of its text is plain, not Markdown."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Point: TypeAlias = tuple[float, float]
Line: TypeAlias = Literal["solid", "dashed", "dash-dot", "dotted", "none"]
Marker: TypeAlias = Literal["none", "dot", "ring", "square", "diamond"]
Shape: TypeAlias = Literal["square", "wide", "strip", "bars"]

MOST_CELLS = 50


class Axis(Struct, frozen=True, omit_defaults=True):
    """`ticks` are spread evenly from `low` to `high`, and so are the `cells` between the gridlines."""

    label: str = ""
    low: float = 0
    high: float = 1
    ticks: Annotated[tuple[str, ...], Meta(min_length=2)] = ("0", "0.2", "0.4", "0.6", "0.8", "1")
    cells: Annotated[int, Meta(ge=1, le=MOST_CELLS)] = 10

    def __post_init__(self) -> None:
        if not self.low < self.high:
            raise ValueError("an axis must end above where it starts")

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return min(1, max(0, (value - self.low) / (self.high - self.low)))


class Series(Struct, frozen=True, omit_defaults=True):
    """`label` goes in the legend, and `names` beside the points. `shaded` fills down to the first point's level."""

    points: Annotated[tuple[Point, ...], Meta(min_length=1)]
    label: str = ""
    line: Line = "solid"
    marker: Marker = "none"
    names: tuple[str, ...] = ()
    shaded: bool = False


class Branch(Struct, frozen=True, omit_defaults=True):
    """A box in a tree, with the boxes that it splits into."""

    heading: str
    caption: str
    branches: tuple["Branch", ...] = ()


class Figure(Struct, frozen=True, omit_defaults=True):
    """A plot, or else a `tree`. `alt` says all that a reader could take from the picture, and no more.

    With the shape "bars", each point is the top of a bar.
    Markdown refers to a problem's figure by its index, as `![alt](figure:0)`.
    """

    alt: str
    x: Axis = Axis()
    y: Axis = Axis()
    series: tuple[Series, ...] = ()
    shape: Shape = "square"
    tree: Branch | None = None
