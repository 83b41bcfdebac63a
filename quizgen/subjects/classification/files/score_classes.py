"""Settle which two classes a file's labels stand for, and which of them is positive."""

import re
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal

from quizgen.marking.reading import tidy
from quizgen.tables import Table
from quizgen.text.markup import series

TRUE_AND_FALSE = ("true", "false")
_PLAIN_PAIRS = (
    ("1", "0"),
    ("1", "-1"),
    TRUE_AND_FALSE,
    ("t", "f"),
    ("yes", "no"),
    ("y", "n"),
    ("positive", "negative"),
    ("pos", "neg"),
)
_NUMBER = re.compile(r"[-+]?\d{1,30}([.,]\d{0,30})?(e[-+]?\d{1,2})?", re.ASCII)


def class_of(label: str) -> str:
    """The class that a label stands for. Yes and YES are one class, and so are 1, 1.0 and 1.000e+00."""
    label = tidy(label)
    if _NUMBER.fullmatch(label) and (number := Decimal(label.replace(",", "."))) == int(number):
        return str(int(number))
    return label


def plain_pair(classes: set[str]) -> tuple[str, str] | None:
    """A pair such as 1 and 0, positive first, that holds all of `classes`."""
    return next((pair for pair in _PLAIN_PAIRS if classes <= set(pair)), None)


def two_classes(counts: Counter[str], positive: str) -> set[str]:
    """The classes that are meant. Any other is a stray, where it is rarer than these or they are a plain pair."""
    if len(counts) <= 2:
        return set(counts)
    ranked = sorted(counts, key=lambda name: (name != class_of(positive), -counts[name]))
    if counts[ranked[1]] > counts[ranked[2]]:
        return set(ranked[:2])
    return next((set(pair) for pair in _PLAIN_PAIRS if set(pair) <= set(counts)), set(ranked[:2]))


def positive_and_negative(
    table: Table, written: Mapping[str, str], positive: str, option: str, column: str
) -> tuple[str, str]:
    """The two classes, of which a sample may lack either. `written` has each that it holds, as it was first written.

    `option` is how the user names the `positive` class, and `column` says where the labels are, for messages.
    """
    found = set(written)
    choices = series(map(repr, sorted(written.values())), "or")
    plain = plain_pair(found)
    if not positive:
        if plain is None:
            raise table.error(None, f"Which class is positive? Name it with {option}: {choices}.")
        return plain
    wanted = class_of(positive)
    # Where the one label is 1, a positive class of 'yes' is a slip, not a class that the sample lacks.
    if wanted not in found and (len(found) == 2 or (plain and wanted not in plain)):
        raise table.error(None, f"No label in {column} is '{positive}'. For {option}, give {choices}.")
    return wanted, min(found - {wanted}, default="other")
