"""The keys that a problem file may have. Validation and the JSON Schema both come from here."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, defstruct, field

from quizgen import limits
from quizgen.model.subject import Key, data_files

FORMAT = 1

# Every YAML value reaches the loader as the text that was written, so this covers numbers and formulas too.
Text = str
Places = Annotated[int, Meta(ge=0, le=limits.PLACES)]
Figures = Annotated[int, Meta(ge=1, le=limits.PLACES)]
Lines = Annotated[int, Meta(ge=0, le=limits.LINES)]
Difficulty = Annotated[int, Meta(ge=1, le=3)]
Pair = tuple[Text, Text]


def about(description: str) -> Meta:
    """What an editor shows for a key."""
    return Meta(description=description)


class Spec(Struct, forbid_unknown_fields=True, kw_only=True):
    pass


def spec_with(keys: Mapping[str, Key]) -> type[Spec]:
    """A base class that gives a spec the keys that subjects add to it."""
    fields = [(name, Annotated[key.type, about(key.about)], key.default) for name, key in keys.items()]
    return defstruct("SubjectKeys", fields, bases=(Spec,), kw_only=True)  # type: ignore[return-value]


class MistakeSpec(Spec):
    """A wrong formula, and what to say to a student who uses it."""

    answer: Annotated[Text, about("The formula that the mistake amounts to.")]
    say: Annotated[Text, about("Feedback for a student who gives this answer.")]
    id: Annotated[Text, about("An id for reports and for 'focus'.")] = ""
    name: Annotated[Text, about("What reports call the mistake.")] = ""
    credit: Annotated[Text, about("The share of the points that it still earns, such as 50%.")] = ""


class ChoiceSpec(Spec):
    """One option."""

    text: Annotated[Text, about("The option as it is shown.")]
    correct: Annotated[Text, about("true, or the condition under which this option is right.")] = "false"
    say: Annotated[Text, about("Feedback for a student who picks it.")] = ""
    when: Annotated[Text, about("The condition under which it is offered at all.")] = "true"
    mistake: Annotated[Text, about("The id of the mistake that it shows.")] = ""
    name: Annotated[Text, about("What reports call that mistake.")] = ""
    credit: Annotated[Text, about("The share of the points that it earns when it is wrong, such as 50%.")] = ""
    last: Annotated[bool, about("Whether it stays at the end when the options are shuffled.")] = False
    value: Annotated[Text, about("The formula that the part's 'id' stands for if this option is picked.")] = ""


class PartSpec(Spec):
    """A number or phrase (`answer`), a table (`fill`), a choice (`choices`) or a written part (`model`)."""

    ask: Annotated[Text, about("The question that this part puts.")] = ""
    id: Annotated[Text, about("A name by which later parts use this answer, which gives follow-through.")] = ""
    points: Annotated[Text, about("What the part is worth.")] = ""
    explain: Annotated[Text, about("Prose for this part's step of the solution.")] = ""
    hint: Annotated[Text | list[Text], about("The first hint in practice, or several in order.")] = ""
    answer: Annotated[Text, about("The formula for the key, a number or text; or, with 'choices', the right one.")] = ""
    symbol: Annotated[Text, about("TeX for the answer in the worked step.")] = ""
    places: Annotated[Places | None, about("Decimals to round to: 4 unless given. Counts are whole.")] = None
    significant: Annotated[Figures | None, about("Significant figures to round to, in place of decimals.")] = None
    tolerance: Annotated[Text, about("How far from the key an answer may be: 0.5, or 1% of the key.")] = ""
    unit: Annotated[
        Text, about("'percent' prints a rate as one; 'rate' does if the set says so. Others are stated.")
    ] = ""
    or_undefined: Annotated[bool | None, about("Whether the instruction offers the answer 'undefined'.")] = None
    accept: Annotated[Text | list[Text], about("Formulas for other answers that are right too.")] = []
    at_least: Annotated[Text, about("The lowest value that is possible.")] = ""
    at_most: Annotated[Text, about("The highest value that is possible.")] = ""
    among: Annotated[Text, about("A formula for the list of values that the answer is picked from.")] = ""
    mistakes: Annotated[list[MistakeSpec], about("Wrong formulas, each with its feedback.")] = []
    fill: Annotated[Text | list[list[Text]], about("Rows with a blank(...) in each cell to complete, or a table.")] = ""
    choices: Annotated[list[Text | ChoiceSpec], about("The options of a multiple-choice part.")] = []
    shuffle: Annotated[bool, about("Whether the options are shuffled.")] = True
    several: Annotated[bool, about("Whether the student chooses all that apply.")] = False
    part_credit: Annotated[bool, about("Whether some of several right options earn some of the points.")] = False
    or_none: Annotated[bool, about("Adds 'None of these', which is right when no other option is.")] = False
    model: Annotated[Text, about("The model answer of a written part.")] = ""
    checklist: Annotated[list[Text], about("What a good written answer does.")] = []
    plot: Annotated[Text, about("The points to mark on the last blank_grid(), for the practice page to mark.")] = ""
    lines: Annotated[Lines | None, about("Ruled lines for a written answer.")] = None


class SolutionSpec(Spec):
    """Prose around the generated steps."""

    method: Annotated[Text, about("The plan, in a sentence or two.")] = ""
    counts: Annotated[Text, about("How the counts are obtained.")] = ""
    check: Annotated[Text, about("A further way to check the result.")] = ""
    interpretation: Annotated[Text, about("What a decision-maker should hear.")] = ""
    mistake: Annotated[Text, about("The common mistake, in place of the generated one.")] = ""


class ExampleSpec(Spec):
    """Answers worked out separately, which `quizgen check` holds the formulas to."""

    answers: Annotated[list[Text], about("In the order of the parts. Written parts are left out.")]
    given: Annotated[dict[str, Any], about("Values that replace lines of 'draw'.")] = {}


_SubjectDataKeys = spec_with({name: key for kind in data_files() for name, key in kind.keys.items()})


class DataSpec(_SubjectDataKeys):  # type: ignore[valid-type, misc]
    """A data file, and the columns to read: `numbers` and `text` for rows_from(), or those of a subject's function."""

    file: Annotated[Text, about("A CSV, TSV or xlsx file in this problem's folder, or in one below it.")]
    numbers: Annotated[list[Text], about("The headings of columns to read as numbers.")] = []
    text: Annotated[list[Text], about("The headings of columns to read as text.")] = []


class ProblemSpec(Spec):
    """A quizgen problem."""

    title: Annotated[Text, about("Shown in lists and keys, never on a student's copy.")]
    question: Annotated[Text, about("Markdown with $TeX$, in which {{ name }} prints a drawn value.")]
    parts: Annotated[
        list[Text | PartSpec],
        Meta(min_length=1, max_length=limits.PARTS),
        about("What is asked: a formula such as m.precision, or a part with keys of its own."),
    ]
    format: Annotated[int, about("The version of this file format.")] = FORMAT
    id: Annotated[Text, about("The file's name, unless given.")] = ""
    topic: Annotated[Text, about("The folder's name, unless given.")] = ""
    difficulty: Annotated[Difficulty, about("From 1 (easy) to 3 (hard).")] = 2
    data: Annotated[dict[str, DataSpec], about("Data files to draw from, each under a name of your choice.")] = {}
    draw: Annotated[dict[str, Any], about("Named values, top to bottom. A line may use those above it.")] = {}
    require: Annotated[Text | list[Text], about("Conditions to draw again for, until they hold.")] = []
    expect: Annotated[Text | list[Text], about("Conditions that every draw must meet. A breach is an error.")] = []
    focus: Annotated[Text, about("The id of a mistake that must change an answer in every variant.")] = ""
    solution: Annotated[Text | SolutionSpec, about("Prose around the generated steps.")] = field(
        default_factory=SolutionSpec
    )
    examples: Annotated[list[ExampleSpec], about("Answers worked out separately, for `quizgen check`.")] = []
