"""Random numbers that depend only on a name, so they are the same on every machine and Python version."""

import os
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from quizgen.system.files import as_text

T = TypeVar("T")


def seed_text(seed: str | int | None) -> str:
    """A seed as it is stored, the same however its accents were typed; or a fresh one."""
    return os.urandom(12).hex() if seed is None else as_text(str(seed))


def digest(*things: object) -> str:
    """A name that depends on `things` alone, and gives none of them away."""
    return blake2b(ascii(things).encode(), digest_size=8).hexdigest()


class Stream:
    __slots__ = ("_name", "_used")

    def __init__(self, name: str) -> None:
        self._name = name
        self._used = 0

    def child(self, name: object) -> "Stream":
        """An independent stream. What is drawn from it changes nothing that is drawn elsewhere."""
        return Stream(f"{self._name}\x1f{name}")

    @property
    def used(self) -> bool:
        return self._used > 0

    def below(self, bound: int) -> int:
        self._used += 1
        digest = blake2b(f"{self._name}\x1e{self._used}".encode(errors="surrogatepass")).digest()
        return int.from_bytes(digest) % bound

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
