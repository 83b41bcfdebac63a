"""PDF, through Typst."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from math import ceil
from typing import TypeVar

from quizgen.model.record import Record, Settings
from quizgen.render.formats import Documents
from quizgen.render.layouts import fill
from quizgen.render.page import Page, Question, pages_of
from quizgen.render.pdf.typesetting import compile_all, joined
from quizgen.render.pdf.writer import TypstWriter
from quizgen.system.progress import Progress, ignore

T = TypeVar("T")
Source = Callable[[], str]

_WRITER = TypstWriter()
# Typst holds about 1 MB for each solution, and fresh memory is slow, so a class is typeset in batches.
_PROBLEMS_IN_A_BATCH = 80
_QUESTIONS_AS_HEAVY_AS_A_SOLUTION = 2
_PROBLEMS_IN_A_GRID = 2_500
_CHARACTERS_ACROSS_A_GRID = 140
_GAP = "\xa0\xa0"


def source(layout: str, settings: Settings, **values: object) -> str:
    """The finished Typst source of a layout in templates/pdf."""
    return fill(f"pdf/{layout}.typ.j2", _WRITER, settings=settings, **values)


def typeset(
    sources: Sequence[Source], settings: Settings, tagged: bool, progress: Progress = ignore
) -> Generator[bytes, None, None]:
    """A PDF for each source, in order. One that is `tagged` can be followed by a screen reader."""
    for done, pdf in enumerate(compile_all(sources, tagged, settings.style.font), 1):
        progress(done, len(sources))
        yield pdf


def _groups(papers: Sequence[T], size: int) -> list[Sequence[T]]:
    return [papers[start : start + max(size, 1)] for start in range(0, len(papers), max(size, 1))]


def batches(papers: Sequence[T], problems_each: float) -> list[Sequence[T]]:
    """Even batches, enough to share among the cores and to bound the memory."""
    count = ceil(len(papers) * problems_each / _PROBLEMS_IN_A_BATCH)
    return _groups(papers, ceil(len(papers) / max(count, 1)))


def _answers(question: Question) -> list[str]:
    return [f"{box.label}{_GAP}{box.brief_answer}" for box in question.boxes]


def _answer_lines(question: Question) -> str:
    """A question's column in the marking grid. Typst lays out one string far faster than a cell for each part."""
    return "".join(f"\n{line}" for line in _answers(question))


def _questions_across(page: Page) -> int:
    """How many columns a paper has in the marking grid: as many as fit, evened out over the rows that they need."""
    longest = max(len(line) for question in page.questions for line in _answers(question))
    fitting = max(1, _CHARACTERS_ACROSS_A_GRID // (longest + 2))
    rows = ceil(len(page.questions) / min(10, fitting))
    return max(ceil(len(page.questions) / rows), min(4, fitting))


def key_sources(record: Record) -> list[Source]:
    """The key, in batches. A class's marking grid comes first, and shares the batch of a small class's solutions."""
    pages = pages_of(record.papers, record.settings)
    alone, each = len(pages) == 1, len(pages[0].questions)
    key = partial(
        source, "key", record.settings, alone=alone, answer_lines=_answer_lines, questions_across=_questions_across
    )
    solutions = batches(pages, each)
    if len(solutions) == 1:
        return [partial(key, is_first=True, grid_of=() if alone else pages, pages=pages)]
    grids = _groups(pages, _PROBLEMS_IN_A_GRID // each)
    return [
        *(partial(key, is_first=grid is grids[0], grid_of=grid, pages=()) for grid in grids),
        *(partial(key, grid_of=(), pages=batch) for batch in solutions),
    ]


def paper_sources(record: Record) -> list[Source]:
    """The students' copy, in batches. A class's papers are for the printer, so each fills whole sheets."""
    pages = pages_of(record.papers, record.settings)
    paper = partial(source, "paper", record.settings, whole_sheets=len(pages) > 1)
    weight = len(pages[0].questions) / _QUESTIONS_AS_HEAVY_AS_A_SOLUTION
    return [partial(paper, pages=batch) for batch in batches(pages, weight)]


def render(record: Record, progress: Progress = ignore) -> Documents:
    alone = len(record.papers) == 1
    keys = key_sources(record)
    with closing(typeset([*keys, *paper_sources(record)], record.settings, alone, progress)) as pdfs:
        key = joined(islice(pdfs, len(keys)))
        return Documents(joined(pdfs), key)


def render_apart(record: Record, progress: Progress = ignore) -> tuple[list[bytes], bytes]:
    """A PDF for each paper, and the key to them all."""
    keys = key_sources(record)
    papers = [each for paper in record.papers for each in paper_sources(record.only([paper]))]
    count = len(keys) + len(papers)
    key = joined(typeset(keys, record.settings, False, lambda done, _: progress(done, count)))
    return list(typeset(papers, record.settings, True, lambda done, _: progress(len(keys) + done, count))), key
