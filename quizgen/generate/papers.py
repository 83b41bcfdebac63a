"""Make a record of papers from a bank and a seed."""

from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from itertools import count as count_up
from itertools import groupby

from msgspec.structs import replace

from quizgen import limits
from quizgen.bank import Bank, Entry, ProblemFile
from quizgen.errors import FileError, QuizgenError
from quizgen.generate.lineup import Slot, lineup, recorded_lineup, varied
from quizgen.generate.variants import Dealer, Variant, identities
from quizgen.generate.versions import dealt_copies, lettered
from quizgen.model.codes import draw_code
from quizgen.model.problem import Problem, show_points
from quizgen.model.record import FORMAT, Origin, Paper, Record, Student
from quizgen.model.subject import load_subject
from quizgen.system.parallel import parallel_map
from quizgen.system.progress import Progress, ignore
from quizgen.system.streams import Stream, seed_text
from quizgen.text.markup import series
from quizgen.version import VERSION


class PaperMaker:
    """Deals papers one problem at a time, so that a drill can start before the rest are drawn.

    `slots` is an earlier lineup to follow. Variants in `avoid` are never dealt, and those on the `earlier` papers
    only once the others have run out. Their `class_seed` keeps alike what must be so on all of a class's papers.
    """

    def __init__(
        self,
        bank: Bank,
        n: int | None,
        seed: str,
        choices: bool = False,
        *,
        slots: list[Slot] | None = None,
        avoid: Collection[str] = (),
        earlier: Sequence[Paper] = (),
        class_seed: str = "",
    ) -> None:
        if n is not None and bank.entries:
            raise QuizgenError("A set fixes its own number of problems. Leave out -n, or change 'count:' in it.")
        if n is not None and not 1 <= n <= limits.PROBLEMS_ON_A_PAPER:
            raise QuizgenError(f"A paper holds from 1 to {limits.PROBLEMS_ON_A_PAPER} problems.")
        self._bank, self._choices, self._stream = bank, choices, Stream(seed)
        self.slots = slots or lineup(bank, n, self._stream.child("lineup"))
        self._follows, self._avoid, self._earlier = bool(slots), avoid, earlier
        self._class_seed = class_seed or seed
        self._dealers: dict[tuple[str, int | None], Dealer] = {}

    def _dealer(self, slot: Slot) -> Dealer:
        key = (slot.problem.id, slot.entry)
        if key not in self._dealers:
            entry = self._bank.entry_for(slot.problem) if slot.entry is None else self._bank.entries[slot.entry]
            entry = replace(entry, choices=entry.choices or self._choices, class_seed=self._class_seed)
            used = (each.variant for paper in self._earlier for each in paper.problems if each.id == slot.problem.id)
            self._dealers[key] = Dealer(slot.problem, entry, self._avoid, used)
        return self._dealers[key]

    def _seeded_slots(self, index: int) -> list[tuple[Slot, Stream]]:
        stream = self._stream.child(f"paper {index}")
        slots = varied(self._bank, self.slots, index) if index or self._follows else self.slots
        seen: Counter[str] = Counter()
        seeded = []
        for slot in slots:
            seen[slot.problem.id] += 1
            seeded.append((slot, stream.child(slot.problem.id).child(seen[slot.problem.id])))
        return seeded

    def _first_tries(self, index: int) -> Iterator[Variant]:
        """A paper as it would be with no other to differ from, which lets papers be drawn side by side."""
        earlier_claims: list[str] = []
        for slot, stream in self._seeded_slots(index):
            yield (variant := self._dealer(slot).first_try(stream, earlier_claims))
            earlier_claims += variant.claims

    def _dealt(self, seeded: list[tuple[Slot, Stream]], first_tries: Iterable[Variant]) -> Iterator[Problem]:
        earlier_claims: list[str] = []
        beside: list[str] = []
        for (slot, stream), first in zip(seeded, first_tries, strict=True):
            problem = self._dealer(slot).deal(first, stream, earlier_claims, beside).problem
            earlier_claims += first.claims
            beside.append(problem.variant)
            yield problem

    def problems(self, index: int, first_tries: Iterable[Variant] | None = None) -> Iterator[Problem]:
        """The problems of one paper. Ask for papers in order: each avoids the variants of those before it."""
        stream, seeded = self._stream.child(f"paper {index}"), self._seeded_slots(index)
        slots = [slot for slot, _ in seeded]
        dealt = self._dealt(seeded, first_tries or self._first_tries(index))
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
        """Draw a paper's code. It depends on the content too, so that assignments with one seed share no codes."""
        content = [(problem.variant, [part.kind for part in problem.parts]) for problem in problems]
        stream = self._stream.child(f"code {index} {self._bank.settings.title} {content}")
        return next(code for _ in count_up() if (code := draw_code(stream)) not in used)

    def check_size(self, wanted: int) -> None:
        """Refuse more papers than a record holds, with the earlier ones."""
        total = len(self._earlier) + wanted
        if wanted < 1 or total > limits.PAPERS or total * len(self.slots) > limits.PROBLEMS_IN_A_RECORD:
            raise QuizgenError(
                f"A record holds from 1 to {limits.PAPERS:,} papers, "
                f"and {limits.PROBLEMS_IN_A_RECORD:,} problems in all."
            )

    def papers(
        self, students: Sequence[Student], versions: int, progress: Progress, numbers: Sequence[int] = ()
    ) -> tuple[Paper, ...]:
        """One for each student, or else `versions` of them, to follow the earlier papers.

        What a paper draws depends on its number, which is its position unless `numbers` are given.
        """
        wanted, start = len(students) or versions, len(self._earlier)
        total = start + wanted
        self.check_size(wanted)
        owners: Sequence[Student | None] = students
        papers = {paper.code: paper for paper in self._earlier}
        numbers = numbers or range(start, total)
        # Forked workers would otherwise each load the subjects for themselves.
        for slot in self.slots:
            load_subject(slot.problem.subject)
        first_tries = parallel_map(lambda index: list(self._first_tries(index)), numbers)
        for index, tries, student in zip(numbers, first_tries, owners or [None] * versions, strict=True):
            problems = tuple(self.problems(index, tries))
            code = self.code(index, problems, papers)
            papers[code] = Paper(code, student, problems)
            progress(len(papers) - start, wanted)
        return tuple(papers.values())[start:]

    def notices(self, papers: Sequence[Paper] = ()) -> tuple[str, ...]:
        notices = [dealer.repeats for dealer in self._dealers.values()]
        if len(worths := sorted({paper.worth for paper in papers})) > 1:
            notices.append(
                f"Papers are worth from {show_points(worths[0])} to {show_points(worths[-1])} points, since a "
                "problem's number of parts varies. Give it 'points:' in a set to make them equal."
            )
        if self._avoid and (pinned := sorted({id for entry in self._bank.entries for id in entry.given})):
            notices.append(f"The set pins values of {series(pinned)}, so those numbers may have been seen before.")
        return tuple(dict.fromkeys(filter(None, notices)))


def without_spent(bank: Bank, avoid: Collection[str]) -> Bank:
    """The bank without problems whose every variant is to be avoided."""

    def left(pool: tuple[ProblemFile, ...], entry: Entry | None = None) -> tuple[ProblemFile, ...]:
        dealers = ((each, Dealer(each, entry or bank.entry_for(each), avoid)) for each in pool)
        if unspent := tuple(each for each, dealer in dealers if dealer.fresh(Stream("unspent"))):
            return unspent
        message = f"Every variant of {series(each.id for each in pool)} has been used. Choose another problem."
        raise FileError(entry.place, message) if entry and entry.place else QuizgenError(message)

    if not avoid:
        return bank
    if not bank.entries:
        return replace(bank, problems=left(bank.problems))
    return replace(bank, entries=tuple(replace(entry, pool=left(entry.pool, entry)) for entry in bank.entries))


def variants_in(records: Iterable[Record]) -> set[str]:
    problems = (problem for record in records for paper in record.papers for problem in paper.problems)
    return set[str]().union(*map(identities, problems))


def make_papers(
    bank: Bank,
    n: int | None = None,
    *,
    seed: str | int | None = None,
    versions: int | None = None,
    students: Sequence[Student] = (),
    choices: bool = False,
    avoid: Sequence[Record] = (),
    progress: Progress = ignore,
) -> Record:
    """Draw `versions` papers of `n` problems, or one for each of `students`. `progress` is called for each.

    With both, the students are dealt copies of the versions.
    No variant of the records in `avoid` is used. Where one of them came from this set, the papers are as hard as its.
    """
    seed, avoided = seed_text(seed), variants_in(avoid)
    lineups = (recorded_lineup(bank, record.origin) for record in avoid if bank.entries)
    maker = PaperMaker(
        without_spent(bank, avoided), n, seed, choices, slots=next(filter(None, lineups), None), avoid=avoided
    )
    if versions is None:
        papers = maker.papers(students, 1, progress)
    else:
        papers = maker.papers((), min(versions, len(students) or versions), progress)
        if students or versions > 1:
            papers = lettered(papers)
        if students:
            maker.check_size(len(students))
            papers = dealt_copies(papers, students, seed)
    lined_up = tuple((slot.problem.id, slot.entry) for slot in maker.slots)
    origin = Origin(bank.set_name, lined_up, choices, tuple(sorted(avoided)))
    return Record(
        format=FORMAT,
        quizgen=VERSION,
        seed=seed,
        settings=bank.settings,
        papers=papers,
        notices=maker.notices(papers),
        origin=origin,
    )
