"""The groups of cases that a rate can be taken over, and the words for them."""

from collections.abc import Callable
from typing import NamedTuple

from quizgen.subjects.classification.story import Forms, Story

FLAGGED = Forms("was flagged", "were flagged")
NOT_FLAGGED = Forms("was not flagged", "were not flagged")

CELL_NAMES = {
    "tp": "true positives",
    "fn": "false negatives",
    "fp": "false positives",
    "tn": "true negatives",
}


class Group(NamedTuple):
    """Some of the cells. `name` is the textbook's and `noun` the story's; `empty` says that it has no cases."""

    id: str
    name: str
    symbol: str
    cells: tuple[str, ...]
    noun: Callable[[Story], Forms]
    empty: Callable[[Story], str]


POSITIVES = Group(
    id="positives",
    name="actual positives",
    symbol=r"\text{actual positives}",
    cells=("tp", "fn"),
    noun=lambda story: story.positive_noun,
    empty=lambda story: f"the sample has no {story.positive_cases}",
)
NEGATIVES = Group(
    id="negatives",
    name="actual negatives",
    symbol=r"\text{actual negatives}",
    cells=("tn", "fp"),
    noun=lambda story: story.negative_noun,
    empty=lambda story: f"the sample has no {story.negative_cases}",
)
FLAGS = Group(
    id="flagged",
    name="predicted positives",
    symbol=r"\text{flagged}",
    cells=("tp", "fp"),
    noun=lambda story: Forms(f"flagged {story.case}", f"flagged {story.cases}"),
    empty=lambda story: f"no {story.case} was flagged",
)
UNFLAGGED = Group(
    id="unflagged",
    name="predicted negatives",
    symbol=r"\text{not flagged}",
    cells=("tn", "fn"),
    noun=lambda story: Forms(f"unflagged {story.case}", f"unflagged {story.cases}"),
    empty=lambda story: f"no {story.case} was left unflagged",
)
EVERYONE = Group(
    id="n",
    name="cases",
    symbol="N",
    cells=("tp", "fp", "fn", "tn"),
    noun=lambda story: story.noun,
    empty=lambda story: "the sample is empty",
)
GROUPS = {group.id: group for group in (POSITIVES, NEGATIVES, FLAGS, UNFLAGGED, EVERYONE)}


def cell_words(cell: str, story: Story) -> tuple[str, str]:
    """A cell's cases and what was done with them, such as "fraudulent claims" and "flagged"."""
    cases = story.positive_cases if cell in POSITIVES.cells else story.negative_cases
    return cases, "flagged" if cell in FLAGS.cells else "not flagged"


def cell_meaning(cell: str, story: Story) -> str:
    """A cell in the story's words, such as "fraudulent claims, flagged"."""
    return ", ".join(cell_words(cell, story))
