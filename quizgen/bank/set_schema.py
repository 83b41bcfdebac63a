"""The keys that a set file may have."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from quizgen import limits
from quizgen.bank.schema import FORMAT, Difficulty, Lines, Places, Spec, Text

Count = Annotated[int, Meta(ge=1, le=limits.PROBLEMS_ON_A_PAPER)]
Layout = Literal["actual-rows", "predicted-rows"]


class EntrySpec(Spec):
    """Problems to take from a topic, an id, a path or a list of them; or the heading of a section."""

    source: Text | list[Text] = field(default_factory=list, name="from")
    section: Text = ""
    instructions: Text = ""
    count: Count = 1
    points: Text = ""
    difficulty: Difficulty | list[Difficulty] = []
    given: dict[str, Any] = {}
    choices: bool | None = None
    places: Places | None = None
    layout: Layout | None = None
    space: Lines | None = None


class StyleSpec(Spec):
    """The look of PDF and HTML pages: a font's name, its size in points, the margin in centimeters, a factor for
    the space between lines, and the color of headings and rules, as in '#1f4e79'."""

    font: Text = ""
    size: Text = ""
    margin: Text = ""
    spacing: Text = ""
    color: Text = ""


class SetSpec(Spec):
    """A quizgen problem set: what an instructor keeps for one assignment."""

    problems: Annotated[list[Text | EntrySpec], Meta(min_length=1)]
    format: int = FORMAT
    title: Text = "Problem set"
    course: Text = ""
    instructions: Text = ""
    paper: Literal["letter", "a4"] = "letter"
    header: Text = ""
    blanks: Annotated[list[Text], Meta(max_length=6)] = []
    logo: Text = ""
    style: StyleSpec = field(default_factory=StyleSpec)
    formula_sheet: Text = "false"
    shuffle: bool = False
    stories: Text = ""
    difficulty: Difficulty | list[Difficulty] = []
    choices: bool = False
    places: Places | None = None
    layout: Layout | None = None
    space: Lines = 0
