"""What has been selected: the problems, and how each is to be set."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from quizgen.bank.problems.plan import Drawn
from quizgen.bank.problems.problem_file import ProblemFile
from quizgen.errors import Place
from quizgen.exact import Number
from quizgen.model.record import Settings
from quizgen.system.files import as_text


class Entry(Struct, frozen=True):
    """`count` problems from `pool`. `given` holds, by problem id, values pinned in place of drawn ones.

    `options` holds the keys that subjects add to a set, for their functions to consult.
    """

    pool: tuple[ProblemFile, ...]
    count: int = 1
    points: Number | None = None
    choices: bool = False
    places: int | None = None
    space: int = 0
    section: str = ""
    given: Mapping[str, Mapping[str, Drawn]] = {}
    options: Mapping[str, Any] = {}
    place: Place | None = None


class Bank(Struct, frozen=True):
    """The selected problems. A set also fixes `entries`; `files` are the user's files that were read."""

    problems: tuple[ProblemFile, ...]
    entries: tuple[Entry, ...] = ()
    settings: Settings = field(default_factory=Settings)
    shuffle: bool = False
    files: tuple[Path, ...] = ()

    @property
    def set_name(self) -> str:
        """The name of the set's file, or "" if this is no set."""
        return as_text(self.files[0].name) if self.entries and self.files else ""

    def entry_for(self, problem: ProblemFile) -> Entry:
        """How one of the problems is to be set, when it is drawn on its own."""
        matching = (entry for entry in self.entries if any(each.id == problem.id for each in entry.pool))
        return next(matching, None) or Entry((problem,))
