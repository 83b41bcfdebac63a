"""How long work reports on itself."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[int, int], object]
"""Called with how many steps are done, and how many there are."""


def ignore(done: int, total: int) -> None:
    """For callers that show no progress."""
