"""The keys that a set file may have."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from quizgen import limits
from quizgen.bank.problems.schema import FORMAT, DataSpec, Difficulty, Lines, Places, Spec, Text, about, spec_with
from quizgen.model.subject import Key, set_options, yaml_files

Count = Annotated[int, Meta(ge=1, le=limits.PROBLEMS_ON_A_PAPER)]
Pages = Annotated[int, Meta(ge=1, le=50)]
_SubjectEntryKeys = spec_with(set_options())
_SubjectSetKeys = spec_with(set_options() | {name: Key(Text, "", kind.about) for name, kind in yaml_files().items()})


class EntrySpec(_SubjectEntryKeys):  # type: ignore[valid-type, misc]
    """Problems to take from a topic, an id, a path or a list of them; or the heading of a section."""

    source: Annotated[Text | list[Text], about("A topic, an id, a path relative to this file, or a list of them.")] = (
        field(default_factory=list, name="from")
    )
    section: Annotated[Text, about("A heading to print before the next problem.")] = ""
    instructions: Annotated[Text, about("Markdown to print before the problems.")] = ""
    count: Annotated[Count, about("How many problems to take.")] = 1
    points: Annotated[Text, about("For each problem, shared among its parts in proportion.")] = ""
    difficulty: Annotated[
        Difficulty | list[Difficulty], about("Take only problems of this difficulty, from 1 to 3.")
    ] = []
    parts: Annotated[Text | list[Text], about("The letters of the parts to keep, as in [b, d].")] = []
    area: Annotated[Text, about("In a track: what these problems are about.")] = ""
    weight: Annotated[Text, about("These problems' share of the whole, such as 30%. It makes the set a track.")] = ""
    given: Annotated[dict[str, Any], about("Values that replace lines of the problem's draw.")] = {}
    choices: Annotated[bool | None, about("Make every number part multiple choice.")] = None
    places: Annotated[Places | None, about("Decimal places, for parts that state none.")] = None
    space: Annotated[Lines | None, about("Lines of room to work after each problem.")] = None


class StyleSpec(Spec):
    """The look of PDF and HTML pages: a font's name, its size in points, the margin in centimeters, a factor for
    the space between lines, and the color of headings and rules, as in '#1f4e79'."""

    font: Text = ""
    size: Text = ""
    margin: Text = ""
    spacing: Text = ""
    color: Text = ""


class DefaultsSpec(_SubjectSetKeys, kw_only=True):  # type: ignore[valid-type, misc, call-arg]
    """What the sets of a course have in common."""

    format: Annotated[int, about("The version of this file format.")] = FORMAT
    title: Annotated[Text, about("Printed at the top of each paper.")] = "Problem set"
    course: Annotated[Text, about("Printed above the title.")] = ""
    instructions: Annotated[Text, about("Markdown to print before the problems.")] = ""
    paper: Annotated[Literal["letter", "a4"], about("The size of the sheets.")] = "letter"
    header: Annotated[
        Text, about("Markdown in place of the course and title. It can use {{ title }}, {{ name }} and the like.")
    ] = ""
    blanks: Annotated[
        list[Text], Meta(max_length=6), about("More lines for the student to fill in, such as Section.")
    ] = []
    logo: Annotated[Text, about("A PNG or JPEG file in this folder, for the header.")] = ""
    style: Annotated[StyleSpec, about("The font, size, margin, spacing and color.")] = field(default_factory=StyleSpec)
    formula_sheet: Annotated[Text, about("true for the standard formulas, or your own as Markdown.")] = "false"
    shuffle: Annotated[bool, about("Give each paper its own order, within each section.")] = False
    difficulty: Annotated[
        Difficulty | list[Difficulty], about("Take only problems of this difficulty, from 1 to 3.")
    ] = []
    choices: Annotated[bool, about("Make every number part multiple choice.")] = False
    places: Annotated[Places | None, about("Decimal places, for parts that state none.")] = None
    space: Annotated[Lines, about("Lines of room to work after each problem.")] = 0
    defaults: Annotated[Text, about("A file with any of a set's keys but 'problems'. The set's own win.")] = ""
    terms: Annotated[dict[str, Text], about("The course's words, as in {sensitivity: recall}.")] = {}
    rates: Annotated[Literal["decimal", "percent"], about("How rates are asked for and keyed.")] = "decimal"
    decimal: Annotated[Literal["point", "comma"], about("The decimal mark.")] = "point"
    labels: Annotated[dict[str, Text], about("The fixed words of a page, as in {question: Aufgabe}.")] = {}
    data: Annotated[
        Text | dict[str, DataSpec], about("A data file in place of the problems' own, or several by name.")
    ] = {}
    pages: Annotated[Pages | None, about("The most pages that a paper may take.")] = None
    answer_sheet: Annotated[bool, about("Put every answer box on one last page.")] = False


class SetSpec(DefaultsSpec):
    """A quizgen problem set: what an instructor keeps for one assignment."""

    problems: Annotated[
        list[Text | EntrySpec], Meta(min_length=1), about("In order: ids, pools to draw from, and section headings.")
    ]
    about_track: Annotated[Text, about("In a track: a line on whom it is for.")] = field(default="", name="about")
    leaves_out: Annotated[Text, about("In a track: what the real exam or subject has that it lacks.")] = ""
    start: Annotated[list[Text], about("In a track: the problems to learn first, in order.")] = []
    count: Annotated[Count | None, about("In a track: how many problems a paper has, unless -n is given.")] = None
