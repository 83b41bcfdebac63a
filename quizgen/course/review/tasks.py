"""What is left for a person, in the order in which the page offers it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias
from zlib import crc32

from quizgen.course.collect.collection import Cell, Collection, ReturnedPaper
from quizgen.course.collect.store import Page

Screen: TypeAlias = Literal["owner", "doubled", "missing", "unread", "box", "written"]
# A problem's id and a part's label: the same on every paper, which a number such as 1a is not.
Question: TypeAlias = tuple[str, str]

# Naming a paper can bring its pages together, and an unread page may be one that is missing.
_PAGE_SCREENS: tuple[Screen, ...] = ("owner", "doubled", "missing", "unread")


class Task(NamedTuple):
    """A screen about a page, or a `part` on it. Those of one `queue` come one after another, in their `order`.

    The queue is "pages", "boxes", or a written question.
    """

    screen: Screen
    page: str
    part: str = ""
    queue: str | Question = "pages"
    order: tuple[int, int] = (0, 0)


class Share(NamedTuple):
    """One of several markers' equal parts of the work, such as 1 of 2."""

    number: int = 1
    of: int = 1


def question_of(cell: Cell) -> Question:
    return cell.problem.id, cell.part.label


def _scattered(page_id: str) -> int:
    """A number that is the same on every machine, and says nothing of the student."""
    return crc32(page_id.encode())


def is_open(cell: Cell) -> bool:
    """Whether a person has yet to look at a part whose page is here."""
    return bool(cell.copies) and bool(cell.doubt or cell.needs_marking or cell.came_late)


def doubled_pages(returned: ReturnedPaper) -> list[tuple[Page, ...]]:
    """The copies of each page that came more than once."""
    groups = ([page for page, _ in cell.copies] for cell in returned.cells if len(cell.copies) > 1)
    return list({pages[0].id: tuple(pages) for pages in groups}.values())


class Tasks:
    """`left` is what this marker's share still needs, and `others` counts what is left in the other shares."""

    def __init__(self, collection: Collection, share: Share) -> None:
        self._places = {paper.code: place for place, paper in enumerate(collection.record.papers)}
        self._paper_of = {page.id: returned for returned in collection.returned for page in returned.pages}
        every = [self.about_page("unread", page.id) for page in collection.unread]
        every += [task for returned in collection.returned for task in self._of_paper(returned)]
        self.left = [task for task in every if self._lot(task.page) % share.of == share.number - 1]
        self.others = len(every) - len(self.left)
        self.queues: dict[str | Question, list[Task]] = {"pages": [], "boxes": []}
        for task in sorted(self.left, key=lambda task: task.order):
            self.queues.setdefault(task.queue, []).append(task)

    def paper_with(self, page_id: str) -> ReturnedPaper | None:
        return self._paper_of.get(page_id)

    def _lot(self, page_id: str) -> int:
        """A number that no decision changes, so that markers who work apart neither overlap nor leave a gap."""
        returned = self.paper_with(page_id)
        return self._places[returned.paper.code] if returned and returned.paper.student else _scattered(page_id)

    def about_page(self, screen: Screen, page_id: str) -> Task:
        return Task(screen, page_id, order=(_PAGE_SCREENS.index(screen), _scattered(page_id)))

    def about_cell(self, returned: ReturnedPaper, cell: Cell) -> Task:
        if cell.part.kind == "written":
            return Task("written", cell.anchor, cell.name, question_of(cell), (_scattered(cell.anchor), 0))
        # A paper's boxes stay in order, since one may follow from another.
        position = next(index for index, each in enumerate(returned.cells) if each is cell)
        return Task("box", cell.anchor, cell.name, "boxes", (_scattered(returned.pages[0].id), position))

    def _of_paper(self, returned: ReturnedPaper) -> Iterator[Task]:
        if returned.question:
            yield self.about_page("owner", returned.pages[0].id)
        elif any(cell.is_missing for cell in returned.cells):
            yield self.about_page("missing", returned.pages[0].id)
        for pages in doubled_pages(returned):
            yield self.about_page("doubled", pages[0].id)
        for cell in returned.cells:
            if is_open(cell) and len(cell.copies) == 1:
                yield self.about_cell(returned, cell)

    def first(self) -> Task | None:
        return next((queue[0] for queue in self.queues.values() if queue), None)

    def around(self, task: Task) -> Sequence[Task]:
        """The rest of a task's queue: those after it, then those before."""
        others = [each for each in self.queues.get(task.queue, ()) if each != task]
        return sorted(others, key=lambda each: each.order < task.order)
