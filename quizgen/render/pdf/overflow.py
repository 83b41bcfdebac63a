"""Say what does not fit on the pages that a set allows."""

from collections.abc import Mapping

from quizgen.errors import QuizgenError
from quizgen.model.record import Record
from quizgen.render.formats import Extent
from quizgen.text.markup import series
from quizgen.text.phrases import counted, first_few


def overflow_error(record: Record, too_long: Mapping[str, Extent]) -> QuizgenError:
    """`too_long` has the papers that run over in the tightest look, by their codes."""
    settings = record.settings
    assert settings.pages
    paper = max((each for each in record.papers if each.code in too_long), key=lambda each: too_long[each.code][:2])
    extent = too_long[paper.code]
    room = settings.pages - 1 if settings.answer_sheet else settings.pages
    ends = enumerate(zip(paper.problems, extent.question_ends, strict=True), 1)
    over = [f"question {number} ({problem.id})" for number, (problem, end) in ends if end > room]
    if not over:
        extras = {"the formula sheet": settings.formulas, "the answer sheet": settings.answer_sheet}
        over = [series(name for name, is_there in extras.items() if is_there) or "its last lines"]
    which = "The paper does" if len(record.papers) == 1 else f"Of {len(record.papers)} papers, {len(too_long)} would"
    beside = ", one of them the answer sheet" if settings.answer_sheet else ""
    return QuizgenError(
        f"{which} not fit on {counted(settings.pages, 'page')}{beside}, even with small type and narrow margins. "
        f"On paper {paper.code}, there is no room for {first_few(over, 4)}. "
        f"In the set, write 'pages: {extent.pages}', or take out a problem or some of its 'parts:'."
    )
