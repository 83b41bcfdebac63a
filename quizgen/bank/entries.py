"""What has been selected: the problems, and how each is to be set."""

from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from quizgen.bank.problems.plan import Drawn
from quizgen.bank.problems.problem_file import ProblemFile
from quizgen.errors import Place
from quizgen.exact import Number
from quizgen.model.record import Settings
from quizgen.system.files import as_text
from quizgen.text.conventions import Conventions


class Entry(Struct, frozen=True):
    """`count` problems from `pool`. `given` holds, by problem id, values pinned in place of drawn ones.

    `options` holds the keys of a set that functions consult. `data` holds the set's data files, by name, and `parts`
    the labels of the parts to keep, if not all. `class_seed` decides what must be alike on all papers of a class.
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
    conventions: Conventions = field(default_factory=Conventions)
    data: Mapping[str, object] = {}
    parts: tuple[str, ...] = ()
    class_seed: str = ""


class Area(Struct, frozen=True):
    """Some of a track's problems, which together have the share `weight` of it."""

    name: str
    weight: Fraction
    entry: Entry


class Track(Struct, frozen=True):
    """A set that weights its problems instead of counting them out. A paper has `count`, unless more are asked for.

    `leaves_out` says what the real exam or subject has that the track lacks.
    """

    name: str
    title: str
    about: str
    leaves_out: str
    count: int
    areas: tuple[Area, ...]


class Bank(Struct, frozen=True):
    """The selected problems. `files` are the user's files that were read.

    A set also fixes `entries`. A `track` has none, and its `problems` are in the order to learn them.
    """

    problems: tuple[ProblemFile, ...]
    entries: tuple[Entry, ...] = ()
    settings: Settings = field(default_factory=Settings)
    shuffle: bool = False
    files: tuple[Path, ...] = ()
    track: Track | None = None
    conventions: Conventions = field(default_factory=Conventions)

    @property
    def set_name(self) -> str:
        """The name of the set's file, or "" if this is no set."""
        return as_text(self.files[0].name) if self.entries and self.files else ""

    def entry_for(self, problem: ProblemFile) -> Entry:
        """How one of the problems is to be set, when it is drawn on its own."""
        entries = [area.entry for area in self.track.areas] if self.track else self.entries
        matching = (entry for entry in entries if any(each.id == problem.id for each in entry.pool))
        return next(matching, None) or Entry((problem,))

    def weighted_pools(self) -> list[tuple[Fraction, tuple[ProblemFile, ...]]]:
        """The problems of each area, with shares that add up to 1. Outside a track, all are one pool."""
        if not self.track:
            return [(Fraction(1), self.problems)]
        ids = {problem.id for problem in self.problems}
        pools = [(area.weight, tuple(each for each in area.entry.pool if each.id in ids)) for area in self.track.areas]
        total = sum(weight for weight, pool in pools if pool)
        return [(weight / total, pool) for weight, pool in pools if pool]

    def weights(self) -> dict[str, Fraction]:
        """Each problem's share of the whole, by id."""
        return {problem.id: weight / len(pool) for weight, pool in self.weighted_pools() for problem in pool}
