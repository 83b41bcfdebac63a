"""Counts and lists in messages."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def first_few(items: Sequence[object], most: int) -> str:
    """As in "a, b, c and 4 more"."""
    more = len(items) - most
    return ", ".join(map(str, items[:most])) + f" and {more} more" * (more > 0)
