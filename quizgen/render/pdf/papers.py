"""PDF, through Typst."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import cache, partial
from itertools import islice
from math import ceil
from typing import TypeVar

from quizgen.model.problem import Problem
from quizgen.model.record import Paper, Record, Settings, Style
from quizgen.render.formats import Documents
from quizgen.render.layouts import fill, static
from quizgen.render.math.as_typst import string
from quizgen.render.pdf.typesetting import compile_all, joined
from quizgen.render.pdf.writer import TypstWriter
from quizgen.system.progress import Progress, ignore

T = TypeVar("T")
Source = Callable[[], str]

_writer = cache(TypstWriter)
# Typst holds about 1 MB for each solution, and fresh memory is slow, so a class is typeset in batches.
_PROBLEMS_IN_A_BATCH = 80
_QUESTIONS_AS_HEAVY_AS_A_SOLUTION = 2
_PROBLEMS_IN_A_GRID = 2_500
_CHARACTERS_ACROSS_A_GRID = 140
_GAP = "\xa0\xa0"


def source(layout: str, settings: Settings, tagged: bool, **values: object) -> str:
    """The finished Typst source of a layout. A PDF that may be read on a screen is `tagged` for screen readers."""
    is_styled = settings.style != Style()
    values |= {"style": static("style.typ"), "settings": settings, "is_styled": is_styled}
    return fill(f"{layout}.typ.j2", _writer(tagged, not is_styled), **values)


def typeset(
    sources: Sequence[Source], settings: Settings, tagged: bool, progress: Progress = ignore
) -> Generator[bytes, None, None]:
    for done, pdf in enumerate(compile_all(sources, tagged, settings.style.font), 1):
        progress(done, len(sources))
        yield pdf


def _groups(papers: Sequence[T], size: int) -> list[Sequence[T]]:
    return [papers[start : start + max(size, 1)] for start in range(0, len(papers), max(size, 1))]


def batches(papers: Sequence[T], problems_each: float) -> list[Sequence[T]]:
    """Even batches, enough to share among the cores and to bound the memory."""
    count = ceil(len(papers) * problems_each / _PROBLEMS_IN_A_BATCH)
    return _groups(papers, ceil(len(papers) / max(count, 1)))


def _answers(problem: Problem) -> list[str]:
    return [f"{part.label}{_GAP}{'by hand' if part.kind == 'written' else part.answer}" for part in problem.parts]


def _answer_lines(problem: Problem) -> str:
    """One string for a whole question, which Typst lays out far faster than a cell for each part."""
    return string("".join(f"\n{line}" for line in _answers(problem)))


def _questions_across(paper: Paper) -> int:
    """As many as fit, evened out over the rows that they need."""
    longest = max((len(line) for problem in paper.problems for line in _answers(problem)), default=0)
    rows = ceil(len(paper.problems) / min(10, max(1, _CHARACTERS_ACROSS_A_GRID // (longest + 2))))
    return max(ceil(len(paper.problems) / max(rows, 1)), min(4, _CHARACTERS_ACROSS_A_GRID // (longest + 2)), 1)


def key_sources(record: Record, tagged: bool) -> list[Source]:
    """A class's marking grid comes first. With a small class it shares one compilation with the solutions."""
    papers, each = record.papers, len(record.papers[0].problems)
    solutions = batches(papers, each)
    jobs: list[tuple[Sequence[Paper], Sequence[Paper]]] = [(papers if len(papers) > 1 else (), papers)]
    if len(solutions) > 1:
        jobs = [*((grid, ()) for grid in _groups(papers, _PROBLEMS_IN_A_GRID // each)), *(((), b) for b in solutions)]
    key = partial(
        source, "key", record.settings, tagged, answer_lines=_answer_lines, questions_across=_questions_across
    )
    return [
        partial(key, is_first=index == 0, grid_of=grid, papers=batch, alone=len(papers) == 1)
        for index, (grid, batch) in enumerate(jobs)
    ]


def paper_sources(record: Record, tagged: bool) -> list[Source]:
    """A class's papers are for the printer, so each fills whole sheets."""
    paper = partial(source, "paper", record.settings, tagged, whole_sheets=len(record.papers) > 1)
    weight = len(record.papers[0].problems) / _QUESTIONS_AS_HEAVY_AS_A_SOLUTION
    return [partial(paper, papers=batch) for batch in batches(record.papers, weight)]


def render(record: Record, progress: Progress = ignore) -> Documents:
    alone = len(record.papers) == 1
    keys = key_sources(record, alone)
    with closing(typeset([*keys, *paper_sources(record, alone)], record.settings, alone, progress)) as pdfs:
        key = joined(islice(pdfs, len(keys)))
        return Documents(joined(pdfs), key)


def render_apart(record: Record, progress: Progress = ignore) -> tuple[list[bytes], bytes]:
    """A PDF for each paper, and the key to them all."""
    keys = key_sources(record, False)
    papers = [each for paper in record.papers for each in paper_sources(record.only([paper]), True)]
    count = len(keys) + len(papers)
    key = joined(typeset(keys, record.settings, False, lambda done, _: progress(done, count)))
    return list(typeset(papers, record.settings, True, lambda done, _: progress(len(keys) + done, count))), key
