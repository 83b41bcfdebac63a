"""Make a record of papers from a bank and a seed."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import count as count_up
from itertools import groupby

from msgspec.structs import replace

from quizgen import limits
from quizgen.bank import Bank, Entry
from quizgen.codes import draw_code
from quizgen.errors import QuizgenError
from quizgen.generate.lineup import Slot, lineup, varied
from quizgen.generate.variants import Dealer
from quizgen.problem import Problem
from quizgen.progress import Progress, ignore
from quizgen.record import FORMAT, Paper, Record, Student
from quizgen.streams import Stream, fresh_seed
from quizgen.version import VERSION


class PaperMaker:
    """Deals papers one problem at a time, so that a drill can start before the rest are drawn."""

    def __init__(self, bank: Bank, n: int | None, seed: str, choices: bool = False) -> None:
        if n is not None and bank.entries:
            raise QuizgenError("A set fixes its own number of problems. Leave out -n, or change 'count:' in it.")
        if n is not None and not 1 <= n <= limits.PROBLEMS_ON_A_PAPER:
            raise QuizgenError(f"A paper holds from 1 to {limits.PROBLEMS_ON_A_PAPER} problems.")
        self._bank, self._choices, self._stream = bank, choices, Stream(seed)
        self.slots = lineup(bank, n, self._stream.child("lineup"))
        self._dealers: dict[tuple[str, int | None], Dealer] = {}

    def _dealer(self, slot: Slot) -> Dealer:
        key = (slot.problem.id, slot.entry)
        if key not in self._dealers:
            entry = Entry((slot.problem,)) if slot.entry is None else self._bank.entries[slot.entry]
            self._dealers[key] = Dealer(slot.problem, replace(entry, choices=entry.choices or self._choices))
        return self._dealers[key]

    def _dealt(self, slots: list[Slot], stream: Stream) -> Iterator[Problem]:
        taken: list[str] = []
        beside: list[str] = []
        seen: Counter[str] = Counter()
        for slot in slots:
            seen[slot.problem.id] += 1
            own = stream.child(slot.problem.id).child(seen[slot.problem.id])
            problem, took = self._dealer(slot).deal(own, taken, beside)
            taken += took
            beside.append(problem.variant)
            yield problem

    def problems(self, index: int) -> Iterator[Problem]:
        """The problems of one paper. Ask for papers in order: each avoids the variants of those before it."""
        stream = self._stream.child(f"paper {index}")
        slots = varied(self._bank, self.slots, stream.child("pools")) if index else self.slots
        dealt = self._dealt(slots, stream)
        starts = {slot.entry: position for position, slot in reversed(list(enumerate(slots)))}
        headings = {starts[i]: entry.section for i, entry in enumerate(self._bank.entries) if entry.section}
        sections = [
            max((start for start in headings if start <= position), default=0) for position in range(len(slots))
        ]
        for start, members in groupby(sections):
            section = (next(dealt) for _ in members)
            order = stream.child(f"order {start}").shuffled(section) if self._bank.shuffle else section
            for position, problem in enumerate(order):
                yield (replace(problem, section=headings[start]) if position == 0 and start in headings else problem)

    def code(self, index: int, problems: Sequence[Problem], used: Container[str]) -> str:
        """The code depends on the content too, so that two assignments with one seed do not share codes."""
        content = [(problem.variant, [part.kind for part in problem.parts]) for problem in problems]
        stream = self._stream.child(f"code {index} {self._bank.settings.title} {content}")
        return next(code for _ in count_up() if (code := draw_code(stream)) not in used)

    def notices(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (dealer.repeats for dealer in self._dealers.values()))))


def make_papers(
    bank: Bank,
    n: int | None = None,
    *,
    seed: str | int | None = None,
    versions: int = 1,
    students: Sequence[Student] = (),
    choices: bool = False,
    progress: Progress = ignore,
) -> Record:
    """Draw `versions` papers of `n` problems, or one for each of `students`. `progress` is called for each."""
    seed = fresh_seed() if seed is None else str(seed)
    maker = PaperMaker(bank, n, seed, choices)
    owners: Sequence[Student | None] = students
    wanted = len(students) or versions
    if not 1 <= wanted <= limits.PAPERS or wanted * len(maker.slots) > limits.PROBLEMS_IN_A_RECORD:
        raise QuizgenError(
            f"A record holds from 1 to {limits.PAPERS:,} papers, and {limits.PROBLEMS_IN_A_RECORD:,} problems in all."
        )
    papers: dict[str, Paper] = {}
    for index, student in enumerate(owners or [None] * versions):
        problems = tuple(maker.problems(index))
        code = maker.code(index, problems, papers)
        papers[code] = Paper(code, student, problems)
        progress(index + 1, wanted)
    return Record(FORMAT, VERSION, seed, bank.settings, tuple(papers.values()), maker.notices())
