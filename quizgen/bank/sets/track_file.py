"""Make a track of a set whose entries have weights."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from quizgen.bank.entries import Area, Bank, Entry, Track
from quizgen.bank.problems.problem_file import ProblemFile
from quizgen.bank.sets.defaults import SetKeys
from quizgen.bank.sets.schema import EntrySpec
from quizgen.bank.tracks import in_proportion
from quizgen.bank.validation import portion
from quizgen.errors import FileError, nearest
from quizgen.system.files import as_text

_PROBLEMS_ON_A_MOCK = 10
_KEYS_OF_A_TRACK = ("about", "leaves_out", "start", "count")


def is_track(keys: SetKeys) -> bool:
    """Whether the set weights its entries. A track's other keys are refused without that."""
    if any(isinstance(item, EntrySpec) and item.weight for item in keys.spec.problems):
        return True
    for key in _KEYS_OF_A_TRACK:
        if key in keys.document.data:
            message = f"'{key}' belongs to a track, whose entries each have a 'weight'."
            advice = " For several problems from a pool, put 'count' under its 'from'." if key == "count" else ""
            raise FileError(keys.document.place(key, key=True), message + advice)
    return False


def _weight(item: str | EntrySpec, keys: SetKeys, index: int) -> Fraction:
    place = keys.document.place("problems", index)
    if isinstance(item, str) or not item.weight or item.section or item.instructions or item.count != 1:
        raise FileError(place, "Each entry of a track has 'from' and 'weight', and no 'count' or section.")
    if not (weight := portion(item.weight, keys.document.place("problems", index, "weight"))):
        raise FileError(place, "Give a weight above 0, or remove this entry.")
    return Fraction(weight)


def _areas(keys: SetKeys, entries: Sequence[Entry]) -> tuple[Area, ...]:
    """The areas, each easiest first. A problem that two entries list belongs to the first."""
    weights = [_weight(item, keys, index) for index, item in enumerate(keys.spec.problems)]
    areas: list[Area] = []
    taken: set[str] = set()
    for item, weight, entry in zip(keys.spec.problems, weights, entries, strict=True):
        assert isinstance(item, EntrySpec)
        pool = sorted((each for each in entry.pool if each.id not in taken), key=lambda each: each.difficulty)
        if not pool:
            place = keys.document.place("problems", len(areas))
            raise FileError(place, "Earlier entries have taken all of these problems. Remove this one.")
        taken.update(each.id for each in pool)
        areas.append(Area(item.area or pool[0].topic, weight / sum(weights), replace(entry, pool=tuple(pool))))
    return tuple(areas)


def _order_to_learn(keys: SetKeys, areas: Sequence[Area]) -> tuple[ProblemFile, ...]:
    by_id = {problem.id: problem for problem in in_proportion((area.weight, area.entry.pool) for area in areas)}
    for index, id in enumerate(keys.spec.start):
        if id not in by_id:
            raise FileError(keys.place("start", index), f"This track has no problem '{id}'.{nearest(id, by_id)}")
    return tuple(by_id[id] for id in dict.fromkeys([*keys.spec.start, *by_id]))


def as_track(bank: Bank, keys: SetKeys) -> Bank:
    """The set's bank, with its entries as weighted areas."""
    spec, areas = keys.spec, _areas(keys, bank.entries)
    track = Track(
        name=as_text(keys.document.path.stem),
        title=spec.title,
        about=" ".join(spec.about_track.split()),
        leaves_out=" ".join(spec.leaves_out.split()),
        count=spec.count or _PROBLEMS_ON_A_MOCK,
        areas=areas,
    )
    return replace(bank, problems=_order_to_learn(keys, areas), entries=(), track=track)
