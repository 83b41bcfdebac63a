"""The places that a bank can be exported to. Each is a package, named as `--to` names it, with a `target` module."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.bank import Bank
    from quizgen.export.batches import Batch, Share
    from quizgen.model.problem import Problem


class Target(Protocol):
    EXTENSIONS: tuple[str, ...]
    NEXT_STEP: str
    """What to do with the file."""
    IS_GRADED: bool
    """Whether its keys are kept from students."""

    def batches(self, bank: "Bank", seed: str) -> "list[Batch]": ...

    def write(self, batch: "Batch", variants: "Sequence[Problem]") -> "Share":
        """One problem's share of the file, and any caveats about it. This runs in a worker process."""

    def assemble(self, bank: "Bank", shares: Sequence[Any], pictures: dict[str, bytes]) -> tuple[bytes, list[str]]:
        """The file, from the shares' content and their figures as PNG, and any notices about it as a whole."""


def target_names() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/target.py"))


def target_named(name: str) -> Target:
    if name not in target_names():
        raise QuizgenError(f"Cannot export to '{name}'. Choose from: {', '.join(target_names())}.")
    return import_module(f"quizgen.export.{name}.target")
