"""The feedback sheets and the class report, as PDF or HTML."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from quizgen.course.grading.grades import Grades, Result
from quizgen.course.grading.scoring import Mark
from quizgen.course.reports.class_report import class_report
from quizgen.exact import Number
from quizgen.language.wording import percent
from quizgen.model.problem import Part, show_points
from quizgen.model.record import Settings
from quizgen.render.html import papers as html
from quizgen.render.pdf import papers as pdf
from quizgen.render.pdf.typesetting import joined
from quizgen.system.progress import Progress, ignore
from quizgen.text.phrases import counted

_OUTCOMES = {
    "right": "Right",
    "follow-through": "Follows through",
    "wrong": "Wrong",
    "no answer": "No answer",
    "by hand": "Marked by hand",
    "in question": "Marked by hand",
    "void": "Not counted",
    "credited": "Given to all",
}
_TALLIES = {"right": "Right", "follow-through": "Follows", "wrong": "Wrong", "no answer": "Blank", "by hand": "By hand"}
_NOTES = {
    "mistakes": "Each student counts once for each mistake. Under Perhaps are others, whose answer fits more than one.",
    "no_mistakes": "No typed answer matches a known mistake.",
    "parts": "Success is the share of a part's points that was earned. "
    "Follows counts answers that earned them by following from an earlier wrong one. "
    "Where the wording differs between papers, the most common is shown.",
}


def _outcome(mark: Mark) -> str:
    return "Partly right" if mark.status == "wrong" and mark.points else _OUTCOMES[mark.status]


def _shown_points(mark: Mark, part: Part) -> str:
    return "" if mark.status in ("void", "in question") else f"{show_points(mark.points)}/{show_points(part.worth)}"


def _whole_percent(share: Number | float) -> str:
    return percent(Fraction(share), 0)


_HELPERS = {"outcome": _outcome, "number": show_points, "shown_points": _shown_points}


def _feedback(
    groups: Sequence[Sequence[Result]], settings: Settings, format: str, for_print: bool, progress: Progress
) -> Iterator[bytes]:
    """A document for each group of students."""
    if format == "html":
        return (html.page("feedback", settings, results=group, **_HELPERS) for group in groups)
    sheets = partial(pdf.source, "feedback", settings, not for_print, whole_sheets=for_print, **_HELPERS)
    return pdf.typeset([partial(sheets, results=group) for group in groups], settings, not for_print, progress)


def feedback_together(grades: Grades, format: str, progress: Progress = ignore) -> bytes:
    """Every graded student's sheet, in one document to print."""
    results, settings = grades.graded, grades.record.settings
    if format == "html":
        return next(_feedback([results], settings, format, True, progress))
    return joined(_feedback(pdf.batches(results, len(results[0].questions)), settings, format, True, progress))


def feedback_apart(grades: Grades, format: str, progress: Progress = ignore) -> list[bytes]:
    """A document for each graded student."""
    return list(_feedback([[result] for result in grades.graded], grades.record.settings, format, False, progress))


def report_page(grades: Grades, format: str) -> bytes:
    settings, report = grades.record.settings, class_report(grades)
    values = {
        "report": report,
        "tallies": _TALLIES,
        "notes": _NOTES,
        "whole_percent": _whole_percent,
        "counted": counted,
    }
    if format == "html":
        return html.page("report", settings, **values)
    return next(pdf.typeset([partial(pdf.source, "report", settings, True, **values)], settings, True))
