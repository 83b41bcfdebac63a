"""Read a stories file."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from quizgen.bank.document import Document
from quizgen.bank.problems.schema import StoriesSpec
from quizgen.bank.validation import amount, validated
from quizgen.errors import FileError
from quizgen.subjects.classification.story import Forms, Story
from quizgen.system.resources import PROBLEM_BANK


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
