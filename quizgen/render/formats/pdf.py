"""PDF, through Typst."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import ceil
from typing import TypeVar

from quizgen.problem import Problem
from quizgen.progress import Progress, ignore
from quizgen.record import Paper, Record, Settings, Style
from quizgen.render.formats import Documents
from quizgen.render.layouts import fill, static
from quizgen.render.typesetting import compile_all, joined
from quizgen.render.typst_math import string
from quizgen.render.typst_writer import TypstWriter

T = TypeVar("T")

_WRITERS = {tagged: TypstWriter(tagged) for tagged in (True, False)}
# Typst holds about 1 MB for each problem, so a large class is typeset in batches. Joining them costs a little.
_PROBLEMS_UNBATCHED = 400
_PROBLEMS_IN_A_BATCH = 150
_PROBLEMS_IN_A_GRID = 2_500
_CHARACTERS_ACROSS_A_GRID = 140
_GAP = "\xa0\xa0"


def source(layout: str, settings: Settings, tagged: bool, **values: object) -> str:
    """The finished Typst source of a layout. A PDF that may be read on a screen is `tagged` for screen readers."""
    values |= {"style": static("style.typ"), "settings": settings, "is_styled": settings.style != Style()}
    # The quick tables of an untagged PDF are measured for the usual font and page.
    return fill(f"{layout}.typ.j2", _WRITERS[tagged or settings.style != Style()], **values)


def typeset(
    sources: Iterable[str], count: int, settings: Settings, tagged: bool, progress: Progress = ignore
) -> list[bytes]:
    pdfs: list[bytes] = []
    for pdf in compile_all(sources, tagged, settings.style.font):
        pdfs.append(pdf)
        progress(len(pdfs), count)
    return pdfs


def _groups(papers: Sequence[T], size: int) -> list[Sequence[T]]:
    return [papers[start : start + max(size, 1)] for start in range(0, len(papers), max(size, 1))]


def batches(papers: Sequence[T], problems_each: int) -> list[Sequence[T]]:
    if len(papers) * problems_each <= _PROBLEMS_UNBATCHED:
        return [papers]
    return _groups(papers, _PROBLEMS_IN_A_BATCH // problems_each)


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


def _key_jobs(record: Record) -> list[dict[str, object]]:
    """A class's marking grid comes first. With a small class it shares one compilation with the solutions."""
    papers, each = record.papers, len(record.papers[0].problems)
    solutions = batches(papers, each)
    if len(solutions) == 1:
        return [{"grid_of": papers if len(papers) > 1 else (), "papers": papers}]
    grids = _groups(papers, _PROBLEMS_IN_A_GRID // each)
    jobs = [*((grid, ()) for grid in grids), *(((), batch) for batch in solutions)]
    return [{"grid_of": grid, "papers": batch} for grid, batch in jobs]


def _key_sources(record: Record, jobs: Sequence[dict[str, object]], tagged: bool) -> Iterator[str]:
    helpers = {"answer_lines": _answer_lines, "questions_across": _questions_across}
    for index, job in enumerate(jobs):
        yield source("key", record.settings, tagged, is_first=index == 0, **job, **helpers)


def render(record: Record, progress: Progress = ignore) -> Documents:
    """A class's papers are for the printer: each fills whole sheets, and none is tagged."""
    settings, jobs, alone = record.settings, _key_jobs(record), len(record.papers) == 1
    groups = batches(record.papers, len(record.papers[0].problems))
    papers = (source("paper", settings, alone, papers=group, whole_sheets=not alone) for group in groups)
    pdfs = typeset(chain(_key_sources(record, jobs, alone), papers), len(jobs) + len(groups), settings, alone, progress)
    return Documents(joined(pdfs[len(jobs) :]), joined(pdfs[: len(jobs)]))


def render_apart(record: Record, progress: Progress = ignore) -> tuple[list[bytes], bytes]:
    """A PDF for each paper, and the key to them all."""
    settings, jobs = record.settings, _key_jobs(record)
    count = len(jobs) + len(record.papers)
    key = typeset(_key_sources(record, jobs, False), count, settings, False, progress)
    papers = (source("paper", settings, True, papers=[paper], whole_sheets=False) for paper in record.papers)
    return typeset(papers, count, settings, True, lambda done, _: progress(len(jobs) + done, count)), joined(key)
