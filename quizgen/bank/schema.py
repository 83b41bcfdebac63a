"""The keys that problem and stories files may have. Validation and the JSON Schema both come from here."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from quizgen import limits

FORMAT = 1

# YAML values reach the loader as text; an editor checking the schema sees numbers and booleans too.
Text = Annotated[str, Meta(extra_json_schema={"type": ["string", "number", "boolean"]})]
Places = Annotated[int, Meta(ge=0, le=limits.PLACES)]
Lines = Annotated[int, Meta(ge=0, le=30)]
Difficulty = Annotated[int, Meta(ge=1, le=3)]
Pair = tuple[Text, Text]


class Spec(Struct, forbid_unknown_fields=True, kw_only=True):
    pass


class MistakeSpec(Spec):
    """A wrong formula, and what to say to a student who uses it."""

    answer: Text
    say: Text
    id: Text = ""
    name: Text = ""


class ChoiceSpec(Spec):
    """One option. `when` leaves it out of some draws; `mistake` is the id of the mistake that it shows."""

    text: Text
    correct: Text = "false"
    say: Text = ""
    when: Text = "true"
    mistake: Text = ""
    name: Text = ""


class PartSpec(Spec):
    """A number (`answer`), a table to complete (`fill`), a choice (`choices`) or a written part (`model`)."""

    ask: Text = ""
    id: Text = ""
    points: Text = ""
    explain: Text = ""
    hint: Text = ""
    answer: Text = ""
    symbol: Text = ""
    places: Places | None = None
    tolerance: Text = ""
    mistakes: list[MistakeSpec] = []
    fill: Text = ""
    choices: list[Text | ChoiceSpec] = []
    shuffle: bool = True
    several: bool = False
    model: Text = ""
    checklist: list[Text] = []
    lines: Lines | None = None


class SolutionSpec(Spec):
    """Prose around the generated steps."""

    method: Text = ""
    counts: Text = ""
    check: Text = ""
    interpretation: Text = ""
    mistake: Text = ""


class ExampleSpec(Spec):
    """Answers worked out separately, in the order of the parts. Written parts are left out."""

    answers: list[Text]
    given: dict[str, Any] = {}


class ProblemSpec(Spec):
    """A quizgen problem."""

    title: Text
    question: Text
    parts: Annotated[list[Text | PartSpec], Meta(min_length=1, max_length=limits.PARTS)]
    format: int = FORMAT
    id: Text = ""
    topic: Text = ""
    difficulty: Difficulty = 2
    draw: dict[str, Any] = {}
    require: Text | list[Text] = []
    expect: Text | list[Text] = []
    focus: Text = ""
    solution: Text | SolutionSpec = field(default_factory=SolutionSpec)
    examples: list[ExampleSpec] = []


class StorySpec(Spec):
    """Each pair is a phrase for one and for many, except `labels` (positive, negative) and `prevalence`."""

    setting: Text
    case: Pair
    positive_case: Pair
    negative_case: Pair
    was_positive: Pair
    was_negative: Pair
    labels: Pair
    miss: Text
    false_alarm: Text
    period: Text = "during the study"
    reader: Text = "the decision-maker"
    tool: Text = "model"
    field: Text = ""
    prevalence: Pair = ("0.01", "0.5")


class StoriesSpec(Spec):
    """Settings for problems, by id."""

    stories: Annotated[dict[str, StorySpec], Meta(min_length=1)]
    format: int = FORMAT
