"""The class report, as PDF or HTML."""

from fractions import Fraction
from functools import partial

from quizgen.course.reports.class_report import Report
from quizgen.exact import Number, decimal
from quizgen.language.wording import percent
from quizgen.model.record import Settings
from quizgen.render.html import papers as html
from quizgen.render.pdf import papers as pdf
from quizgen.text.phrases import counted

_TALLIES = {"right": "Right", "follow-through": "Follows", "wrong": "Wrong", "no answer": "Blank", "by hand": "By hand"}
_NOTES = {
    "mistakes": "Each student counts once for each mistake. Under Perhaps are others, whose answer fits more than one.",
    "no_mistakes": "No typed answer matches a known mistake.",
    "parts": "Success is the share of a part's points that was earned. "
    "Disc. is its discrimination, the correlation between points here and on the rest of the paper: "
    "near or below 0, look at the part again. "
    "Follows counts answers that earned the points by following from an earlier wrong one. "
    "Where the wording differs between papers, the most common is shown.",
}


def _whole_percent(share: Number | float) -> str:
    return percent(Fraction(share), 0)


def _correlation(value: float | None) -> str:
    return "\N{EN DASH}" if value is None else decimal(Fraction(value), 2).replace("-", "\N{MINUS SIGN}")


def report_page(report: Report, settings: Settings, format: str) -> bytes:
    """The class report, for the teacher."""
    values = {
        "report": report,
        "tallies": _TALLIES,
        "notes": _NOTES,
        "whole_percent": _whole_percent,
        "correlation": _correlation,
        "counted": counted,
    }
    if format == "html":
        return html.document("report", settings, **values)
    return next(pdf.typeset([partial(pdf.source, "report", settings, **values)], settings, tagged=True))
