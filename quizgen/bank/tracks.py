"""Tracks: where the built-in ones are, and how a track's areas take turns."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import TypeVar

from quizgen.system.resources import TEMPLATES

T = TypeVar("T")

_FOLDER = TEMPLATES / "tracks"


def track_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def track_path(name: str) -> Path | None:
    """The file of the built-in track with this name, if there is one."""
    return _FOLDER / f"{name.lower()}.yaml" if name.lower() in track_names() else None


def in_proportion(pools: Iterable[tuple[Fraction, Sequence[T]]]) -> list[T]:
    """Every member once, in an order whose first few, however many, follow the pools' weights while the pools last."""
    turns = [
        ((position + Fraction(1, 2)) / weight, member) for weight, pool in pools for position, member in enumerate(pool)
    ]
    return [member for _, member in sorted(turns, key=lambda turn: turn[0])]
