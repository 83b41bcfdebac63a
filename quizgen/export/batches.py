"""What an export is made of: each problem, as its set asks for it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from quizgen.bank import Bank, Entry, ProblemFile
from quizgen.generate import draw_variants
from quizgen.generate.lineup import Slot, lineup
from quizgen.model.figure import Figure
from quizgen.model.problem import Problem
from quizgen.system.streams import Stream


class Batch(NamedTuple):
    """The variants of one problem. A student is given `picks` of them.

    `position` indexes the set's entries, or is None outside a set. `section` is the Markdown that heads its
    section: every variant carries it, since each is shown on its own.
    """

    source: ProblemFile
    entry: Entry
    position: int | None
    picks: int
    section: str
    seed: str

    def draw(self, count: int) -> list[Problem]:
        drawn = draw_variants(self.source, count, self.seed, self.entry)
        return [replace(problem, section=self.section) for problem in drawn] if self.section else drawn


class Share(NamedTuple):
    """One batch as a target has written it. `figures` are those that it needs as PNG files, by name."""

    content: Any
    caveats: list[str]
    figures: Mapping[str, Figure] = {}


def pairs_questions(entry: Entry) -> bool:
    """Whether some problem of this entry is exported as two questions: its blanks, and an essay."""
    return any(part.kind == "written" for source in entry.pool for part in source.plan.parts)


def _batches(bank: Bank, slots: Iterable[Slot], seed: str) -> list[Batch]:
    batches: dict[tuple[str, int | None], Batch] = {}
    seen: Counter[str] = Counter()
    for source, position in slots:
        if batch := batches.get((source.id, position)):
            batches[source.id, position] = batch._replace(picks=batch.picks + 1)
            continue
        entries = [bank.entry_for(source)] if position is None else bank.entries[: position + 1]
        section = next((entry.section for entry in reversed(entries) if entry.section), "")
        # A problem that a set lists again gets other numbers.
        own_seed = f"{seed} again {seen[source.id]}" if seen[source.id] else seed
        batches[source.id, position] = Batch(
            source=source, entry=entries[-1], position=position, picks=1, section=section, seed=own_seed
        )
        seen[source.id] += 1
    return list(batches.values())


def _first_paper(bank: Bank, seed: str) -> list[Slot]:
    return lineup(bank, len(bank.problems), Stream(seed).child("lineup"))


def as_on_a_paper(bank: Bank, seed: str) -> list[Batch]:
    """A set's problems as its first paper has them, or else every problem, from easy to hard with topics mixed."""
    return _batches(bank, _first_paper(bank, seed), seed)


def every_problem(bank: Bank, seed: str) -> list[Batch]:
    """The batches of `as_on_a_paper`, but with the whole of each pool in a set."""
    slots = [Slot(source, position) for position, entry in enumerate(bank.entries) for source in entry.pool]
    return _batches(bank, slots, seed) if slots else as_on_a_paper(bank, seed)


def pools_without_essays(bank: Bank, seed: str) -> list[Batch]:
    """Each pool whole, unless it has essays. No system draws a matching pair, so there the seed chooses."""
    paper, slots = _first_paper(bank, seed), []
    for position, entry in enumerate(bank.entries):
        if pairs_questions(entry):
            slots += [slot for slot in paper if slot.entry == position]
        else:
            slots += [Slot(source, position) for source in entry.pool]
    return _batches(bank, slots or paper, seed)
