"""The keys of a stories file, and how one is read."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict

from quizgen.bank.document import Document
from quizgen.bank.problems.schema import FORMAT, Pair, Spec, Text
from quizgen.bank.validation import amount, validated
from quizgen.errors import FileError
from quizgen.subjects.classification.story import Forms, Story
from quizgen.system.resources import PROBLEM_BANK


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
    miss_cost: Text = "2000"
    false_alarm_cost: Text = "200"
    action: Pair = ("follow-up", "follow-ups")
    target: Pair | None = None


class StoriesSpec(Spec):
    """Settings for problems, by id."""

    stories: Annotated[dict[str, StorySpec], Meta(min_length=1)]
    format: int = FORMAT


def read_stories(path: Path) -> dict[str, Story]:
    document = Document(path)
    stories = {}
    for id, spec in validated(document, StoriesSpec).stories.items():
        fields: dict[str, Any] = {
            name: Forms(*value) if isinstance(value, tuple) else value for name, value in asdict(spec).items()
        }
        place = document.place("stories", id, "prevalence")
        low, high = fields["prevalence"] = tuple(amount(end, place) for end in spec.prevalence)
        if not 0 < low <= high < 1:
            raise FileError(place, "Give the lowest and the highest prevalence, as in [0.02, 0.15].")
        for key in ("miss_cost", "false_alarm_cost"):
            place = document.place("stories", id, key)
            fields[key] = amount(fields[key], place)
            if not fields[key]:
                raise FileError(place, "Give a typical cost in dollars, above 0, such as 200.")
        stories[id] = Story(id, **fields)
    return stories


@cache
def built_in_stories() -> dict[str, Story]:
    return read_stories(PROBLEM_BANK / "_stories.yaml")


@cache
def stories_for_fields() -> dict[str, Story]:
    """The built-in stories, with those that only a set's `field` brings in."""
    return built_in_stories() | read_stories(PROBLEM_BANK / "_field_stories.yaml")
