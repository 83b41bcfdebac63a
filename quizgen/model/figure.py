"""A figure as plain data: one description that every output draws from. All of its text is plain, not Markdown."""

from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import Meta, Struct, field

Point: TypeAlias = tuple[float, float]
Line: TypeAlias = Literal["solid", "dashed", "dash-dot", "dotted", "none"]
Marker: TypeAlias = Literal["none", "dot", "ring", "square", "diamond"]
Shape: TypeAlias = Literal["square", "wide", "strip", "bars", "rows", "large"]
Form: TypeAlias = Literal["curve", "segments", "boxes", "arrows"]

MOST_CELLS = 50
WIDEST_PICTURE = 454

T = TypeVar("T")


def _always_stored(default: T) -> T:
    """msgspec omits a default itself but not a worker's copy of it, so a record's bytes would vary from run to run."""
    return field(default_factory=lambda: default)


class Axis(Struct, frozen=True, omit_defaults=True):
    """`ticks` are spread evenly from `low` to `high`, and so are the `cells` between the gridlines.

    A `padded` axis stops short of the frame, so that nothing is drawn on that.
    """

    label: str = ""
    low: float = 0
    high: float = 1
    ticks: Annotated[tuple[str, ...], Meta(min_length=2)] = _always_stored(("0", "0.2", "0.4", "0.6", "0.8", "1"))
    cells: Annotated[int, Meta(ge=1, le=MOST_CELLS)] = 10
    padded: bool = False

    def __post_init__(self) -> None:
        if not self.low < self.high:
            raise ValueError("an axis must end above where it starts")

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return min(1, max(0, (value - self.low) / (self.high - self.low)))


class Series(Struct, frozen=True, omit_defaults=True):
    """`label` goes in the legend, and `names` beside the points. `shaded` fills down to the first point's level.

    In any `form` but a curve the points go in pairs, each with one name: two ends, or a box's opposite corners.
    """

    points: Annotated[tuple[Point, ...], Meta(min_length=1)]
    label: str = ""
    line: Line = _always_stored("solid")
    marker: Marker = _always_stored("none")
    names: tuple[str, ...] = ()
    shaded: bool = False
    form: Form = _always_stored("curve")


class Branch(Struct, frozen=True, omit_defaults=True):
    """A box in a tree, with the boxes that it splits into. `link` is written on the line that leads to it."""

    heading: str
    caption: str
    branches: tuple["Branch", ...] = ()
    link: str = ""

    @property
    def leaves(self) -> int:
        return sum(branch.leaves for branch in self.branches) or 1


class Picture(Struct, frozen=True, omit_defaults=True):
    """An author's image, with its size on the page in points. A stored record holds each `content` once, by `name`."""

    name: Annotated[str, Meta(pattern=r"^picture-[0-9a-f]{16}\.(png|jpg)\Z")]
    width: Annotated[float, Meta(gt=0, le=WIDEST_PICTURE)]
    height: Annotated[float, Meta(gt=0)]
    content: bytes = b""

    def __repr__(self) -> str:
        """The name stands for the content, so that a variant's fingerprint is quick to take."""
        return f"Picture({self.name}, {self.width}, {self.height})"


class Download(Struct, frozen=True):
    """A CSV file for the student."""

    name: Annotated[str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,60}\.csv\Z")]
    text: str


class Figure(Struct, frozen=True, omit_defaults=True):
    """A plot, a `tree`, or `panels` that each have a `title`. `alt` says all that the eye could take from it, no more.

    It may instead be an author's `picture`, or a `download`, whose `alt` is printed beside its name.
    With the shape "bars", each point is the top of a bar. With "rows", each unit of `y` is one row.
    Markdown refers to a problem's figure by its index, as `![alt](figure:0)`.
    """

    alt: str
    x: Axis = _always_stored(Axis())
    y: Axis = _always_stored(Axis())
    series: tuple[Series, ...] = ()
    shape: Shape = _always_stored("square")
    tree: Branch | None = None
    panels: tuple["Figure", ...] = ()
    title: str = ""
    picture: Picture | None = None
    download: Download | None = None

    @property
    def file(self) -> tuple[str, bytes] | None:
        """The name and content of a picture or a download."""
        if self.download:
            # Without a byte-order mark, Excel misreads letters beyond ASCII.
            text = self.download.text
            return self.download.name, text.encode("ascii" if text.isascii() else "utf-8-sig")
        return (self.picture.name, self.picture.content) if self.picture else None

    @property
    def is_blank_grid(self) -> bool:
        return self == Figure(self.alt, self.x, self.y)
