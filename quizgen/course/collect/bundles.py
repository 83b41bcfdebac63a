"""Sort the pages that came back into bundles: the pages of one paper that one student wrote."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from quizgen.course.collect.store import Page
from quizgen.model.class_list import ClassList, are_alike
from quizgen.model.record import Paper, Student


class Bundle(NamedTuple):
    """Without a `student`, the `question` says what a person must settle."""

    paper: Paper
    student: Student | None
    pages: list[Page]
    question: str = ""


def _words(name: str) -> list[str]:
    """Each word as its bare lower-case letters."""
    return ["".join(filter(str.isalpha, word)) for word in unicodedata.normalize("NFKD", name.casefold()).split()]


def _letters(name: str) -> str:
    """The same for "Núñez, José" and Canvas's "nunezjose"."""
    return "".join(sorted("".join(_words(name))))


def _may_be(sender: Student, owner: Student) -> bool:
    squashed, words = "".join(_words(sender.name)), _words(owner.name)
    return are_alike(sender.name, owner.name) or any(len(word) > 1 and word in squashed for word in words)


class _Class:
    """The students who are known from the papers and the roster."""

    def __init__(self, students: Sequence[Student]) -> None:
        self._list = ClassList(students)
        self._by_letters: dict[str, list[Student]] = defaultdict(list)
        for student in students:
            self._by_letters[_letters(student.name)].append(student)

    def senders(self, sender: Student) -> list[Student]:
        """Whom an LMS may mean."""
        if sender.ids and (position := self._list.find(Student("", "", sender.ids)).position) is not None:
            return [self._list.students[position]]
        return self._by_letters.get(_letters(sender.name), [])

    def signer(self, signature: Student) -> Student | None:
        """Who typed this name and id. With no roster, an id is taken as it stands."""
        if not self._list.students:
            return signature if signature.id else None
        position = self._list.find(signature).position
        return None if position is None else self._list.students[position]


def _runs(pages: Sequence[Page]) -> list[list[Page]]:
    """Split a stack's pages of one version into whole papers. If any is out of order, no two are joined."""
    wanted = list(pages[0].answer_pages)
    if len({page.printed_number for page in pages}) == len(pages):
        return [list(pages)]
    runs = [list(pages[start : start + len(wanted)]) for start in range(0, len(pages), max(len(wanted), 1))]
    orders = [[page.printed_number for page in run] for run in runs]
    is_whole = all(order == orders[0] and sorted(order) == wanted for order in orders)
    return runs if is_whole else [[page] for page in pages]


def _named(paper: Paper, owner: Student, pages: Sequence[Page], known: _Class) -> Iterator[Bundle]:
    by_sender: dict[Student | None, list[Page]] = defaultdict(list)
    for page in pages:
        senders = known.senders(page.sender) if page.sender else [owner]
        is_owners = owner in senders if senders else page.sender and _may_be(page.sender, owner)
        by_sender[None if is_owners else senders[0] if senders else page.sender].append(page)
    for sender, sent in by_sender.items():
        if sender is None:
            yield Bundle(paper, owner, sent)
        else:
            yield Bundle(paper, None, sent, f"{sender} handed in the paper of {owner}.")


def _unnamed(paper: Paper, pages: Sequence[Page], known: _Class) -> Iterator[Bundle]:
    stacks: dict[Student | str, list[Page]] = defaultdict(list)
    for page in pages:
        stacks[page.sender or page.batch].append(page)
    for key, stack in stacks.items():
        for run in [stack] if isinstance(key, Student) or not stack[0].answer_pages else _runs(stack):
            signature = next((page.signature for page in run if page.signature), None)
            senders = known.senders(key) if isinstance(key, Student) else []
            student = known.signer(signature) if signature else None
            if student and senders and student not in senders:
                yield Bundle(paper, None, run, f"{senders[0]} handed in a paper with the name of {student}.")
            elif student or len(senders) == 1:
                yield Bundle(paper, student or senders[0], run)
            else:
                yield Bundle(paper, None, run, f"It is not known who wrote this copy of paper {paper.code}.")


def _class_of(papers: Sequence[Paper], roster: Sequence[Student]) -> _Class:
    return _Class([paper.student for paper in papers if paper.student] or roster)


def senders_of(papers: Sequence[Paper], pages: Sequence[Page], roster: Sequence[Student]) -> set[Student]:
    """The students who may have handed these pages in, by what an LMS says."""
    known = _class_of(papers, roster)
    return {student for page in pages if page.sender for student in known.senders(page.sender)}


def bundles_of(
    papers: Sequence[Paper], pages: Sequence[Page], roster: Sequence[Student], owners: Mapping[str, Student]
) -> list[Bundle]:
    """In the papers' order. `owners` has the student whom a person named, by the id of a page."""
    known = _class_of(papers, roster)
    by_code: dict[str, list[Page]] = defaultdict(list)
    for page in pages:
        by_code[page.code].append(page)
    joined: dict[tuple[str, object], Bundle] = {}
    for paper in papers:
        own = by_code[paper.code]
        for bundle in _named(paper, paper.student, own, known) if paper.student else _unnamed(paper, own, known):
            for page in bundle.pages:
                student = owners.get(page.id, bundle.student)
                empty = Bundle(paper, student, [], "" if student else bundle.question)
                joined.setdefault((paper.code, student or bundle.pages[0].id), empty).pages.append(page)
    return list(joined.values())
