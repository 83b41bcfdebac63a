"""Where a class's returned papers stand: what was read, what people decided, and what still needs one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from os import PathLike
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from quizgen.course.adjustments.finding import adjustments_of
from quizgen.course.adjustments.rules import Adjustments, Marker
from quizgen.course.collect.bundles import Bundle, bundles_of
from quizgen.course.collect.doubt import Read, settle, with_commas
from quizgen.course.collect.store import Answer, Decision, Page, Store
from quizgen.course.responses.responses_file import is_no_answer
from quizgen.exact import Number
from quizgen.marking.judging import mark
from quizgen.model.problem import Part, Problem
from quizgen.model.record import Paper, Student, read_record
from quizgen.text.markup import series
from quizgen.text.phrases import first_few


class Cell(Struct, frozen=True):
    """One part of a returned paper, such as 1a. `text` is its answer, empty for none, unless there is a `doubt`.

    `copies` are the pages that show it: none if its page is missing, and several if that came twice. A person's
    decisions are in `answered` and `scored`, and a new one is made on the page whose id is `anchor`.
    """

    name: str
    problem: Problem
    part: Part
    anchor: str
    copies: tuple[tuple[Page, Answer], ...]
    text: str = ""
    doubt: str = ""
    alternative: str = ""
    answered: Decision | None = None
    scored: Decision | None = None

    @property
    def points(self) -> Number | None:
        """The points that a person gave, if any."""
        return Fraction(self.scored.points) if self.scored else None

    @property
    def is_missing(self) -> bool:
        """Whether its page has not come, and no person has settled it."""
        return bool(self.doubt) and not self.copies

    @property
    def came_late(self) -> bool:
        """Whether a person settled it before its page came."""
        decision = self.answered or self.scored
        return bool(decision and self.copies and all(page.id != decision.page for page, _ in self.copies))

    @property
    def needs_marking(self) -> bool:
        """Whether it is a written answer that has no points yet."""
        has_prose = bool(self.text) or any(not answer.is_empty for _, answer in self.copies)
        return self.part.kind == "written" and bool(self.part.worth) and has_prose and not self.scored


class ReturnedPaper(Struct, frozen=True):
    """One student's work. If there is a `question`, such as whose it is, a person must name its student first."""

    paper: Paper
    student: Student | None
    pages: tuple[Page, ...]
    cells: tuple[Cell, ...]
    marker: Marker
    question: str = ""

    @property
    def is_settled(self) -> bool:
        return not self.question and not any(cell.doubt or cell.needs_marking for cell in self.cells)

    def __str__(self) -> str:
        return str(self.student) if self.student else f"Paper {self.paper.code}"


class _CellMaker:
    """Works out one bundle's cells in order, since an answer may follow from those before it."""

    def __init__(self, bundle: Bundle, decisions: Sequence[Decision], marker: Marker) -> None:
        self._bundle, self._marker = bundle, marker
        self._decided = {(each.kind, each.part): each for each in decisions}
        self._copies: dict[str, list[tuple[Page, Answer]]] = defaultdict(list)
        for page in bundle.pages:
            for answer in page.answers:
                self._copies[answer.part].append((page, answer))

    def _first_guess(self, name: str, part: Part) -> str:
        if answered := self._decided.get(("answer", name)):
            return answered.text
        for _, answer in self._copies[name]:
            return with_commas(answer.readings[0][0], part) if answer.readings else answer.text
        return ""

    def _read(
        self, copy: tuple[Page, Answer], problem: Problem, part: Part, texts: dict[str, str], is_sure: bool
    ) -> Read:
        page, answer = copy
        if answer.readings and part.kind == "text":
            return Read("", "A word is read by a person.")
        if answer.readings:
            readings = [(with_commas(text, part), chance) for text, chance in answer.readings]
            read = settle(problem, part, texts, readings, is_sure, self._marker)
            return read._replace(doubt=answer.doubt or read.doubt)
        text = "" if is_no_answer(answer.text) else answer.text
        if text and (verdict := mark(problem, part.label, {part.label: text})).status == "unreadable":
            return Read(text, answer.doubt or f"It cannot be read. {verdict.feedback}")
        is_by_hand = page.size is not None and not all(each.is_empty for each in page.answers)
        if part.kind == "choice" and answer.is_empty and is_by_hand:
            return Read("", "No bubble is marked. The choice may be shown in another way.")
        return Read(text, answer.doubt)

    def cells(self, number: int, problem: Problem) -> Iterator[Cell]:
        texts = {part.label: self._first_guess(f"{number}{part.label}", part) for part in problem.parts}
        is_sure = True
        for part in problem.parts:
            name = f"{number}{part.label}"
            copies = self._copies[name]
            answered, scored = self._decided.get(("answer", name)), self._decided.get(("points", name))
            text, doubt, alternative = Read(texts[part.label])
            if not answered:
                read = [self._read(copy, problem, part, texts, is_sure) for copy in copies]
                text, doubt, alternative = read[0] if read else Read("", "Its page is missing.")
                if len(set(read)) > 1 and part.kind != "written":
                    doubt = "Its page came more than once, and the copies differ."
            texts[part.label], is_sure = text, is_sure and not doubt
            yield Cell(
                name=name,
                problem=problem,
                part=part,
                anchor=(copies[0][0] if copies else self._bundle.pages[0]).id,
                copies=tuple(copies),
                text=text,
                doubt="" if scored or not part.worth else doubt,
                alternative=alternative,
                answered=answered,
                scored=scored,
            )


def _returned(bundle: Bundle, decisions: Sequence[Decision], marker: Marker) -> ReturnedPaper:
    maker = _CellMaker(bundle, decisions, marker)
    cells = [cell for numbered in enumerate(bundle.paper.problems, 1) for cell in maker.cells(*numbered)]
    question = bundle.question
    if not question and not decisions and all(answer.is_empty for page in bundle.pages for answer in page.answers):
        question = f"Nothing is written on the paper of {bundle.student}, who may have been absent."
    return ReturnedPaper(bundle.paper, bundle.student, tuple(bundle.pages), tuple(cells), marker, question)


def _faults_of(returned: ReturnedPaper) -> Iterator[str]:
    first = returned.pages[0]
    if returned.question:
        yield f"{first.place}: {returned.question}"
    if missing := [cell for cell in returned.cells if cell.is_missing]:
        numbers = sorted(set(first.answer_pages) - {page.printed_number for page in returned.pages})
        pages = f"page {series(map(str, numbers))}" if numbers else "a page"
        names = first_few([cell.name for cell in missing], 6)
        if all(cell.part.is_sketch for cell in missing) and not any(page.size for page in returned.pages):
            yield f"{first.place}: A form has no field for a drawing. Look in this file for {names} of {returned}."
        else:
            yield f"{first.place}: {returned} is missing {pages}, with {names}."
    doubled = {tuple(page.place for page, _ in cell.copies): cell for cell in returned.cells if len(cell.copies) > 1}
    for places in doubled:
        yield f"{places[-1]}: This page of {returned} is doubled. It is also at {series(places[:-1], 'and at')}."
    for cell in returned.cells:
        if cell.came_late:
            yield f"{cell.copies[0][0].place}: {cell.name} of {returned} was settled before this page came. Look again."


def _is_discarded(page: Page, decisions: Sequence[Decision]) -> bool:
    """A page that was dismissed for its fault comes back if it is read after all, or has another."""
    return any(each.kind == "discard" and each.text in ("", page.fault) for each in decisions)


def _with_blank_files_listed(pages: Sequence[Page]) -> list[Page]:
    """A blank page is the back of a sheet, unless it is all that a student sent, or all that a PDF or TIFF shows."""

    def whole(page: Page) -> Student | str:
        return page.sender or (page.batch if page.number else "")

    passed = {"", *(whole(page) for page in pages if page.code or page.fault)}
    listed = []
    for page in pages:
        listed.append(page if whole(page) in passed else replace(page, fault="Nothing shows in this file."))
        passed.add(whole(page))
    return listed


class Collection:
    """All that was collected for a record.

    `returned` has each student's work, `unread` the pages that could not be used, and `decisions` those that stand.
    Handwriting is weighed with the answers that the adjustments accept, unless it is not to be `adjusted`.
    """

    def __init__(self, record_path: str | PathLike[str], adjusted: bool = True) -> None:
        self._is_adjusted = adjusted
        self.record_path = Path(record_path)
        self.record = read_record(record_path)
        self.store = Store(self.record, self.record_path)
        self._worked_out: dict[object, ReturnedPaper] = {}
        self.load()

    def load(self) -> None:
        """Read the folder again, for new pages, other markers' decisions and newly accepted answers."""
        self._adjustments = adjustments_of(self.record) if self._is_adjusted else Adjustments()
        self.pages, self.decisions = _with_blank_files_listed(self.store.pages()), self.store.decisions()
        self._work_out()

    def decide(self, *decisions: Decision) -> None:
        """Save all of a person's decisions or none, and work out what follows from them."""
        # They overrule those that stand, even if another marker's clock is ahead.
        soonest = max((each.at for each in self.decisions), default=0) + 1
        self.store.add_decisions([replace(each, at=max(each.at, soonest)) for each in decisions])
        self.decisions = self.store.decisions()
        self._work_out()

    def _work_out(self) -> None:
        by_page: dict[str, list[Decision]] = defaultdict(list)
        for decision in self.decisions:
            by_page[decision.page].append(decision)
        kept = [page for page in self.pages if not _is_discarded(page, by_page[page.id])]
        owners = {each.page: each.student for each in self.decisions if each.kind == "owner" and each.student}
        usable = [page for page in kept if page.answers or page.name_rect or page.signature]
        self.unread = [page for page in kept if page.fault]
        self.returned = []
        for bundle in bundles_of(self.record.papers, usable, self.store.roster, owners):
            decisions = sorted((each for page in bundle.pages for each in by_page[page.id]), key=lambda each: each.at)
            # Weighing readings takes a while, and one decision changes one paper.
            marker = self._adjustments.marker(bundle.paper.code)
            key = bundle.student, bundle.question, marker, *bundle.pages, *decisions
            if key not in self._worked_out:
                self._worked_out[key] = _returned(bundle, decisions, marker)
            self.returned.append(self._worked_out[key])

    @property
    def faults(self) -> list[str]:
        """Pages that are unreadable, foreign, missing, doubled or in the wrong hands, each with its file and page."""
        unread = (f"{page.place}: {page.fault}" for page in self.unread)
        return [*unread, *(fault for each in self.returned for fault in _faults_of(each))]
