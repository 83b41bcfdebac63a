"""Decide which problems go on a paper, and in what order."""

from collections import Counter
from itertools import chain, cycle, islice, zip_longest
from typing import NamedTuple

from quizgen.bank import Bank, Entry, ProblemFile
from quizgen.bank.problems.schema import PartSpec
from quizgen.bank.tracks import in_proportion
from quizgen.model.record import Origin
from quizgen.system.streams import Stream

DEFAULT_COUNT = 10


class Slot(NamedTuple):
    """`entry` indexes the bank's entries, or is None outside a set."""

    problem: ProblemFile
    entry: int | None = None


def _shuffled(problems: tuple[ProblemFile, ...], stream: Stream) -> list[ProblemFile]:
    return stream.shuffled(sorted(problems, key=lambda problem: problem.id))


def _mixed(problems: tuple[ProblemFile, ...], count: int, stream: Stream) -> list[ProblemFile]:
    """Take from each topic in turn, and repeat a problem only when all have been used."""
    topics: dict[str, list[ProblemFile]] = {}
    for problem in _shuffled(problems, stream):
        topics.setdefault(problem.topic, []).append(problem)
    in_turn = filter(None, chain.from_iterable(zip_longest(*stream.shuffled(topics.values()))))
    return list(islice(cycle(in_turn), count))


def _weighted(bank: Bank, count: int, stream: Stream) -> list[ProblemFile]:
    """Take from each area by its weight, and repeat a problem only when all have been used."""
    pools = bank.weighted_pools()
    # An area's problems are equally likely, however they divide into topics.
    mixed = [(weight, _shuffled(pool, stream.child(index))) for index, (weight, pool) in enumerate(pools)]
    return list(islice(cycle(in_proportion(stream.shuffled(mixed))), count))


def _from_set(bank: Bank, stream: Stream) -> list[Slot]:
    slots: list[Slot] = []
    for index, entry in enumerate(bank.entries):
        used = Counter(slot.problem.id for slot in slots)
        used.update(later.pool[0].id for later in bank.entries[index + 1 :] if len(later.pool) == 1)
        pool = sorted(_mixed(entry.pool, len(entry.pool), stream.child(index)), key=lambda each: used[each.id])
        chosen = sorted(islice(cycle(pool), entry.count), key=lambda problem: problem.difficulty)
        slots += [Slot(problem, index) for problem in chosen]
    return slots


def lineup(bank: Bank, count: int | None, stream: Stream) -> list[Slot]:
    """The first paper: a set as it is listed; or, from easy to hard, a mix of topics or of a track's areas."""
    if bank.entries:
        return _from_set(bank, stream)
    if bank.track:
        chosen = _weighted(bank, bank.track.count if count is None else count, stream)
    else:
        chosen = _mixed(bank.problems, DEFAULT_COUNT if count is None else count, stream)
    return [Slot(problem) for problem in sorted(chosen, key=lambda problem: problem.difficulty)]


def recorded_lineup(bank: Bank, origin: Origin) -> list[Slot] | None:
    """The lineup of an earlier record, or None if this bank cannot fill it."""
    entries: dict[int | None, Entry] = dict(enumerate(bank.entries))
    entries = entries or {None: Entry(bank.problems, len(origin.lineup))}
    pools = {index: entry.pool for index, entry in entries.items()}
    counts = {index: entry.count for index, entry in entries.items()}
    slots = [Slot(each, index) for id, index in origin.lineup for each in pools.get(index, ()) if each.id == id]
    complete = len(slots) == len(origin.lineup) and Counter(slot.entry for slot in slots) == counts
    return slots if slots and complete else None


def _weight(problem: ProblemFile, entry: Entry) -> object:
    """What problems must share to take each other's place: their difficulty and their points."""
    if entry.points is not None:
        return problem.difficulty
    parts = [PartSpec() if isinstance(part, str) else part for part in problem.spec.parts]
    if entry.parts or any(part.fill and not part.points for part in parts):
        return problem.id
    return problem.difficulty, sorted(part.points or "1" for part in parts)


def varied(bank: Bank, first: list[Slot], turn: int) -> list[Slot]:
    """Another paper. Pooled problems of one weight take turns, so neighbors differ and each is used evenly."""
    slots = list(first)
    for position, (problem, index) in enumerate(first):
        if index is None or (entry := bank.entries[index]).pool == (problem,):
            continue
        weight = _weight(problem, entry)
        elsewhere = {slot.problem.id for slot in slots if slot.entry != index} - {problem.id}
        alike = [each for each in entry.pool if each.id not in elsewhere and _weight(each, entry) == weight]
        start = alike.index(problem) if problem in alike else position
        in_turn = [alike[(start + turn + step) % len(alike)] for step in range(len(alike))]
        used = Counter(slot.problem.id for slot in slots[:position])
        slots[position] = Slot(min(in_turn, key=lambda each: used[each.id], default=problem), index)
    return slots
