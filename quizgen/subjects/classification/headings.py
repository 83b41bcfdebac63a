"""The words that head the rows and columns of a matrix."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

_TOTAL = "Total"
HEADINGS = ("actual_positive", "actual_negative", "predicted_positive", "predicted_negative", "total")
"""The keys of a set's `terms` that replace the headings of a matrix with two classes."""


class Headings(NamedTuple):
    actual: Sequence[str]
    predicted: Sequence[str]
    total: str = _TOTAL


def class_headings(labels: Sequence[str]) -> Headings:
    return Headings([f"Actual: {label}" for label in labels], [f"Predicted: {label}" for label in labels])


def course_headings(labels: tuple[str, str], terms: Mapping[str, str]) -> Headings:
    """The headings for a positive and a negative class, with any that the course words in its own way."""
    usual = class_headings(labels)
    words = [
        terms.get(key, word) for key, word in zip(HEADINGS, [*usual.actual, *usual.predicted, _TOTAL], strict=True)
    ]
    return Headings(actual=words[:2], predicted=words[2:4], total=words[4])
