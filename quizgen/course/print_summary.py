"""Tell the papers' maker what came out: how many pages, where each section's stack is, and what to look out for."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from quizgen.model.record import Paper, Record
from quizgen.render.formats import Printed
from quizgen.render.page import pages_of
from quizgen.text.phrases import counted, first_few

SIZED_FORMATS = ("pdf", "html")


def _pages_each(papers: Sequence[Paper], printed: Printed) -> str:
    counts = sorted(printed.extents[paper.code].pages for paper in papers)
    return counted(counts[0], "page") if counts[0] == counts[-1] else f"{counts[0]} to {counts[-1]} pages"


def _stacks(record: Record, printed: Printed) -> Iterator[str]:
    first = 1
    for section, members in groupby(record.papers, lambda paper: paper.section):
        sides = [2 * printed.extents[paper.code].sheets for paper in members]
        name = f"Section {section}" if section else "No section"
        yield f"  {name}: {counted(len(sides), 'paper')}, on pages {first} to {first + sum(sides) - 1}"
        first += sum(sides)


def summary(record: Record, printed: Printed, split: bool) -> Iterator[str]:
    """Lines about the length of these papers, if their pages are fixed."""
    if not printed.extents:
        return
    large = [paper for paper in record.papers if paper.type_size]
    usual = [paper for paper in record.papers if not paper.type_size] or large
    if len(record.papers) == 1:
        yield f"The paper has {_pages_each(usual, printed)}."
    else:
        sheets = sum(extent.sheets for extent in printed.extents.values())
        stack = "" if split else f": {sheets} sheets, printed on both sides"
        yield f"{len(record.papers)} papers of {_pages_each(usual, printed)}{stack}."
        if not split and any(paper.section for paper in record.papers):
            yield from _stacks(record, printed)
        if large:
            students = first_few([paper.student for paper in large], 5)
            yield f"Large print, on {_pages_each(large, printed)}: {students}."
    if printed.tightening and record.settings.pages:
        yield f"Tightened to fit {counted(record.settings.pages, 'page')}: {printed.tightening}."


def notices(record: Record, printed: Printed, format: str) -> Iterator[str]:
    """What the set or the roster asked for, and did not get."""
    settings = record.settings
    if settings.pages and format != "pdf":
        yield f"Only a PDF is fitted to 'pages: {settings.pages}'. Check the length of these before you print."
    if format not in SIZED_FORMATS and any(paper.type_size for paper in record.papers):
        yield f"The roster asks for large print, which a .{format} file does not have. Write .pdf or .html for it."
    if not settings.answer_sheet:
        return
    questions = (question for page in pages_of(record.papers, settings) for question in page.questions)
    if drawn := sorted({each.problem.id for each in questions if any(box.is_sketch for box in each.boxes)}):
        yield f"A part of {first_few(drawn, 3)} is answered beside its question, so that page must come back too."
    if longer := sum(extent.answer_sheet_pages > 1 for extent in printed.extents.values()):
        yield f"The answer sheet takes more than one page on {counted(longer, 'paper')}."
