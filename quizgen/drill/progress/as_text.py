"""A student's progress, as terminal text."""

from collections.abc import Sequence
from fractions import Fraction

from quizgen.drill.phrases import pace_text, when
from quizgen.drill.progress.report import Day, ProgressReport
from quizgen.exact.numbers import in_units
from quizgen.render.terminal.writer import TextWriter
from quizgen.text.markup import escape, paragraphs, table
from quizgen.text.phrases import counted, first_few

_MISTAKES_SHOWN = 5
_DUE_SHOWN = 8
_BAR = 20
_WIDTH_FOR_BARS = 72


def _share(days: Sequence[Day]) -> float:
    possible = sum(day.possible for day in days)
    return sum(day.points for day in days) / possible if possible else 0


def _whole_percent(share: float) -> int:
    """Rounded as keys are, where Python's own rounding makes 12% of 1/8."""
    return in_units(Fraction(str(share)), 2)


def _with_bars(header: list[str], rows: Sequence[tuple[Sequence[object], float]], width: int) -> str:
    """A table whose rows each end in a share, which is also drawn as a bar where there is room."""
    lines: list[Sequence[object]] = [[*header, ""]]
    for cells, share in rows:
        bar = "█" * round(share * _BAR)
        lines.append([*cells, f"{_whole_percent(share)}%", bar.ljust(_BAR, "·")])
    if width < _WIDTH_FOR_BARS:
        lines = [line[:-1] for line in lines]
    return table(lines, "l" + "r" * (len(header) - 1) + "l")


def _topics(report: ProgressReport, width: int) -> str:
    rows = [([escape(each.topic), f"{each.met}/{each.problems}", each.due], each.mastery) for each in report.topics]
    return paragraphs("**Mastery by topic**", _with_bars(["Topic", "Met", "Due", "Mastery"], rows, width))


def _trend(days: Sequence[Day], width: int) -> str:
    if not days:
        return ""
    rows = [([day.day, day.answers], _share([day])) for day in days]
    change = ""
    if half := len(days) // 2:
        before, after = _whole_percent(_share(days[:-half])), _whole_percent(_share(days[-half:]))
        lately = f"your last {half} days" if half > 1 else "your last day"
        direction = "Up" if after > before else "Down" if after < before else "Level"
        change = f"{direction}: {after}% on {lately} of practice, after {before}% before."
    return paragraphs("**Trend**", _with_bars(["Day", "Answers", "Score"], rows, width), change)


def _mistakes(report: ProgressReport) -> str:
    lines = []
    for rank, mistake in enumerate(report.mistakes):
        if rank < _MISTAKES_SHOWN or mistake.recurring:
            note = ", **still recurring**" if mistake.recurring else ""
            lines.append(f"- {escape(mistake.name)} ({counted(mistake.times, 'problem')}{note})")
    return paragraphs("**Most frequent mistakes**", "\n".join(lines) or "No named mistake so far.")


def _due(report: ProgressReport) -> str:
    if report.due:
        listed = first_few([escape(id) for id in report.due], _DUE_SHOWN)
        text = f"{counted(len(report.due), 'problem')} now: {listed}. A drill starts with what is due."
    elif report.next_due:
        text = f"Nothing now. Next review {when(report.next_due, report.today)}."
    else:
        text = "Nothing now."
    return paragraphs("**Due**", text)


def progress_text(report: ProgressReport, writer: TextWriter) -> str:
    exam = report.exam
    pace = pace_text((exam.day - report.today).days, exam.new, exam.revisits) if exam else ""
    if not report.answers:
        return writer.block(paragraphs("No answers yet. Start with: `quizgen drill`", pace))
    gone = f" They include {counted(len(report.gone), 'problem')} since renamed or removed." if report.gone else ""
    total = f"{counted(report.answers, 'answer')} in all.{gone}"
    topics, trend = _topics(report, writer.width), _trend(report.trend, writer.width)
    return writer.block(paragraphs(topics, trend, _mistakes(report), _due(report), pace, total))
