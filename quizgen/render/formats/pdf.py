"""PDF, through Typst."""

from collections.abc import Sequence

from quizgen.progress import Progress, ignore
from quizgen.record import Paper, Record
from quizgen.render.formats import Documents
from quizgen.render.layouts import fill, static
from quizgen.render.typesetting import compile_all, joined
from quizgen.render.typst_writer import TypstWriter

_WRITERS = {tagged: TypstWriter(tagged) for tagged in (True, False)}
# Typst holds about 1 MB for each problem, so a large class is typeset in batches. Joining them costs a little.
_PROBLEMS_UNBATCHED = 400
_PROBLEMS_IN_A_BATCH = 150


def _is_tagged(record: Record) -> bool:
    """One paper may be read on a screen, so it is tagged for screen readers. A class set is for the printer."""
    return len(record.papers) == 1


def source(layout: str, record: Record, papers: Sequence[Paper]) -> str:
    """The finished Typst source of "paper" or "key", for some of a record's papers."""
    values = {"settings": record.settings, "papers": papers, "whole_sheets": len(record.papers) > 1}
    return fill(f"{layout}.typ.j2", _WRITERS[_is_tagged(record)], style=static("style.typ"), **values)


def batches(record: Record) -> list[Sequence[Paper]]:
    papers, each = record.papers, max(len(record.papers[0].problems), 1)
    size = len(papers) if len(papers) * each <= _PROBLEMS_UNBATCHED else max(_PROBLEMS_IN_A_BATCH // each, 1)
    return [papers[start : start + size] for start in range(0, len(papers), size)]


def render(record: Record, progress: Progress = ignore) -> Documents:
    jobs = [(layout, papers) for papers in batches(record) for layout in ("key", "paper")]
    pdfs: list[bytes] = []
    for pdf in compile_all((source(layout, record, papers) for layout, papers in jobs), _is_tagged(record)):
        pdfs.append(pdf)
        progress(len(pdfs), len(jobs))
    return Documents(joined(pdfs[1::2]), joined(pdfs[::2]))
