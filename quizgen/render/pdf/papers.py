"""PDF, through Typst."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import groupby
from math import ceil
from typing import TypeVar

from msgspec.structs import replace

from quizgen.model.page_layout import PageLayout
from quizgen.model.record import Record, Settings
from quizgen.render.formats import Documents, Extent, Printed
from quizgen.render.layouts import fill
from quizgen.render.page import Page, Question, key_pages_of, pages_of
from quizgen.render.pdf.looks import USUAL, Look, looks_for
from quizgen.render.pdf.overflow import overflow_error
from quizgen.render.pdf.typesetting import compile_all, compile_pdf, joined
from quizgen.render.pdf.writer import TypstWriter
from quizgen.system.progress import Progress, ignore

T = TypeVar("T")
Source = Callable[[], str]

_WRITER = TypstWriter()
# Typst holds about 1 MB for each solution, and fresh memory is slow, so a class is typeset in batches.
_PROBLEMS_IN_A_BATCH = 80
_PROBLEMS_WORTH_SHARING = 50
_QUESTIONS_AS_HEAVY_AS_A_SOLUTION = 2
_PROBLEMS_IN_A_GRID = 2_500
_CHARACTERS_ACROSS_A_GRID = 140
_GAP = "\xa0\xa0"


def source(layout: str, settings: Settings, **values: object) -> str:
    """The finished Typst source of a layout in templates/pdf."""
    return fill(f"pdf/{layout}.typ.j2", _WRITER, settings=settings, **values)


def typeset(
    sources: Sequence[Source], settings: Settings, tagged: bool | Sequence[bool], progress: Progress = ignore
) -> Generator[bytes, None, None]:
    """A PDF for each source, in order. One that is `tagged` can be followed by a screen reader."""
    tags = [tagged] * len(sources) if isinstance(tagged, bool) else tagged
    return _reported(compile_all(list(zip(sources, tags, strict=True)), settings.style.font), len(sources), progress)


def _reported(pdfs: Iterator[bytes], total: int, progress: Progress) -> Generator[bytes, None, None]:
    for done, pdf in enumerate(pdfs, 1):
        progress(done, total)
        yield pdf


def _groups(papers: Sequence[T], size: int) -> list[Sequence[T]]:
    return [papers[start : start + max(size, 1)] for start in range(0, len(papers), max(size, 1))]


def batches(papers: Sequence[T], problems_each: float) -> list[Sequence[T]]:
    """Batches of one size, enough to bound the memory. They come in pairs, or the last would leave a core idle."""
    problems = len(papers) * problems_each
    count = 2 * ceil(problems / (2 * _PROBLEMS_IN_A_BATCH)) if problems > _PROBLEMS_WORTH_SHARING else 1
    return _groups(papers, ceil(len(papers) / count))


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
    pages = key_pages_of(record.papers, record.settings)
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


def _paper_source(record: Record, look: Look, whole_sheets: bool) -> str:
    settings = record.settings
    look = look if settings.pages else USUAL
    settings = replace(settings, style=look.applied_to(settings.style))
    return source("paper", settings, fit=look, whole_sheets=whole_sheets, pages=pages_of(record.papers, settings))


def _paper_groups(record: Record, apart: bool) -> list[Record]:
    """The papers that are typeset together, in order. Each group's settings have its own type size."""
    weight = len(record.papers[0].problems) / _QUESTIONS_AS_HEAVY_AS_A_SOLUTION
    groups = []
    for settings, alike in groupby(record.papers, record.settings.for_paper):
        papers = list(alike)
        for each in _groups(papers, 1) if apart else batches(papers, weight):
            groups.append(replace(record, settings=settings, papers=tuple(each)))
    return groups


def print_papers(record: Record, apart: bool, progress: Progress = ignore) -> Printed:
    """The papers, in one PDF or `apart`, and their key. A PDF of one paper is a form; a class's fill whole sheets.

    All get the same look: the loosest in which each fits the set's `pages`.
    """
    alone = len(record.papers) == 1
    as_forms = apart or alone
    groups, keys, looks = _paper_groups(record, apart), key_sources(record), looks_for(record.settings)
    tagged = [as_forms] * len(groups) + [alone] * len(keys)
    for look in looks:
        sources: list[Source] = [*(partial(_paper_source, group, look, not as_forms) for group in groups), *keys]
        papers, too_long = [], dict[str, Extent]()
        with closing(typeset(sources, record.settings, tagged, progress)) as pdfs:
            # Threads start at once, so imported here the PDF library loads while they typeset.
            from quizgen.render.pdf.page_marks import marked

            for group, pdf in zip(groups, pdfs, strict=False):
                papers.append(marked(pdf, group, as_forms))
                if most := group.settings.pages:
                    too_long |= {code: extent for code, extent in papers[-1].extents.items() if extent.pages > most}
                if too_long and look is not looks[-1]:
                    break
            if not too_long:
                files = [each.pdf for each in papers]
                return Printed(
                    papers=files if apart else [joined(iter(files))],
                    key=joined(pdfs),
                    layouts={mark: layout for each in papers for mark, layout in each.layouts.items()},
                    extents={code: extent for each in papers for code, extent in each.extents.items()},
                    tightening=look.description,
                )
    raise overflow_error(record, too_long)


def render(record: Record, progress: Progress = ignore) -> Documents:
    printed = print_papers(record, apart=False, progress=progress)
    return Documents(printed.papers[0], printed.key)


def page_layouts(record: Record) -> dict[str, PageLayout]:
    """The layout of each page of these papers, in every look that this version may print, by the text of its mark."""
    from quizgen.render.pdf.page_marks import marked

    layouts: dict[str, PageLayout] = {}
    for look in looks_for(record.settings):
        pdf = compile_pdf(_paper_source(record, look, whole_sheets=True), tagged=False, font=record.settings.style.font)
        layouts |= marked(pdf, record, as_form=False).layouts
    return layouts
