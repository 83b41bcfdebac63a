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
    """`name` is the textbook's, `noun` the story's; `empty` says what it means for the group to have no one."""

    id: str
    name: str
    symbol: str
    cells: tuple[str, ...]
    noun: Callable[[Story], Forms]
    empty: Callable[[Story], str]


POSITIVES = Group(
    "positives",
    "actual positives",
    r"\text{actual positives}",
    ("tp", "fn"),
    lambda story: story.positive_noun,
    lambda story: f"the sample has no {story.positive_cases}",
)
NEGATIVES = Group(
    "negatives",
    "actual negatives",
    r"\text{actual negatives}",
    ("tn", "fp"),
    lambda story: story.negative_noun,
    lambda story: f"the sample has no {story.negative_cases}",
)
FLAGS = Group(
    "flagged",
    "predicted positives",
    r"\text{flagged}",
    ("tp", "fp"),
    lambda story: Forms(f"flagged {story.case}", f"flagged {story.cases}"),
    lambda story: f"no {story.case} was flagged",
)
UNFLAGGED = Group(
    "unflagged",
    "predicted negatives",
    r"\text{not flagged}",
    ("tn", "fn"),
    lambda story: Forms(f"unflagged {story.case}", f"unflagged {story.cases}"),
    lambda story: f"no {story.case} was left unflagged",
)
EVERYONE = Group(
    "n",
    "cases",
    "N",
    ("tp", "fp", "fn", "tn"),
    lambda story: story.noun,
    lambda story: "the sample is empty",
)
GROUPS = {group.id: group for group in (POSITIVES, NEGATIVES, FLAGS, UNFLAGGED, EVERYONE)}


def cell_meaning(cell: str, story: Story) -> str:
    """ "fraudulent claims that were flagged"."""
    cases = story.positive_cases if cell in POSITIVES.cells else story.negative_cases
    return f"{cases}, {'flagged' if cell in FLAGS.cells else 'not flagged'}"
