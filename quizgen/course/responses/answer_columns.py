"""Read the part that a heading names: 1a, "Q1(a)", "1a. Accuracy" or "1a points"."""

import re
from typing import NamedTuple

from quizgen.tables import heading_key

_BARE = re.compile(r"(?:q|question)?(\d{1,4})([a-z]{0,2}?)(points?|pts|marks?|score)?")
# Words after the label could say that the column holds something other than the answer.
_TITLED = re.compile(
    r"(?:q|question)?\s*(\d{1,4})[\s.(]*([a-z]{1,2})\s*[.:)\n\N{EN DASH}\N{EM DASH}-]"
    r"(?!\W*(?:points?|pts|marks?|score|grade|comments?|notes?|feedback)\b)",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"(?:q|question)?\d")


class Column(NamedTuple):
    """An answer such as 1a, or `points` given by hand. Points with no `label` are for the whole question."""

    question: int
    label: str
    points: bool = False

    def __str__(self) -> str:
        return f"{self.question}{self.label} points" if self.points else f"{self.question}{self.label}"


def column_headed(heading: str) -> Column | None:
    if (bare := _BARE.fullmatch(heading_key(heading))) and (bare[2] or bare[3]):
        return Column(int(bare[1]), bare[2], bool(bare[3]))
    if titled := _TITLED.match(heading):
        return Column(int(titled[1]), titled[2].lower())
    return None


def is_numbered(heading: str) -> bool:
    """Whether a heading starts as a part's does, so that it may be a mistyped one."""
    return bool(_NUMBERED.match(heading_key(heading)))
