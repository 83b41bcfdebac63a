"""A student's progress, as terminal text."""

from collections.abc import Sequence

from quizgen.bank.problems.sources import built_in
from quizgen.drill.phrases import pace_text, prediction_text, share_text, when, whole_percent
from quizgen.drill.progress.readiness import FEWEST_RESULTS
from quizgen.drill.progress.report import Day, ProgressReport
from quizgen.render.terminal.writer import TextWriter
from quizgen.text.markup import escape, paragraphs, table
from quizgen.text.phrases import counted, first_few

_MISTAKES_SHOWN = 5
_DUE_SHOWN = 8
_MOCKS_SHOWN = 5
_LEAST_GAIN_SHOWN = 0.01
_BAR = 20
_WIDTH_FOR_BARS = 72


def _share(days: Sequence[Day]) -> float:
    possible = sum(day.possible for day in days)
    return sum(day.points for day in days) / possible if possible else 0


def _with_bars(header: list[str], rows: Sequence[tuple[Sequence[object], float]], width: int) -> str:
    """A table whose rows each end in a share, which is also drawn as a bar where there is room."""
    lines: list[Sequence[object]] = [[*header, ""]]
    for cells, share in rows:
        bar = "█" * round(share * _BAR)
        lines.append([*cells, f"{whole_percent(share)}%", bar.ljust(_BAR, "·")])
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
        before, after = whole_percent(_share(days[:-half])), whole_percent(_share(days[-half:]))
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
        text = f"{counted(len(report.due), 'problem')} now: {listed}."
    elif report.next_due:
        text = f"Nothing now. Next review {when(report.next_due, report.today)}."
    else:
        text = "Nothing now."
    return paragraphs("**Due**", text)


def _gains(report: ProgressReport) -> str:
    lines = [
        f"- {escape(gain.topic)}: up to {counted(whole_percent(gain.lost), 'point')} "
        f"(you would score {whole_percent(gain.predicted)}% on it)"
        for gain in report.readiness.gains
        if gain.lost >= _LEAST_GAIN_SHOWN
    ]
    if not lines:
        return ""
    best, topic, advice = report.readiness.gains[0].topic, report.readiness.start_with, ""
    if any(source.topic == topic for source in built_in()):
        start = "Start" if topic == best else f"But {best} builds on {topic}, so start"
        advice = f"{start} with `quizgen learn {topic}`, and then `quizgen drill {topic}`."
    return paragraphs("What would raise it most:", "\n".join(lines), advice)


def _exam(report: ProgressReport) -> str:
    if (exam := report.exam) is None:
        return ""
    return f"{share_text((exam.day - report.today).days, exam.new, exam.revisits)} {pace_text(report.readiness)}"


def _readiness(report: ProgressReport) -> str:
    unknown = (
        f"Too little is known to predict a score. It takes {FEWEST_RESULTS} problems, "
        "from topics that make up half of a mock."
    )
    track, left_out = report.track, ""
    if track and track.leaves_out:
        left_out = f"**What this track leaves out.** {track.leaves_out}"
    return paragraphs(
        f"**Readiness: {escape(track.title)}**" if track else "**Readiness**",
        prediction_text(report.readiness) or unknown,
        _gains(report),
        _exam(report),
        left_out,
    )


def _mocks(report: ProgressReport, width: int) -> str:
    rows = [
        ([mock.at.date(), escape(mock.title), mock.problems], mock.points / mock.possible)
        for mock in report.mocks[-_MOCKS_SHOWN:]
    ]
    results = _with_bars(["Day", "Of", "Problems", "Score"], rows, width)
    return paragraphs("**Mocks**", results if rows else "None yet. To sit one: `quizgen drill --exam`")


def progress_text(report: ProgressReport, writer: TextWriter) -> str:
    """The report. Readiness comes last, where it stays on the screen."""
    if not report.answers:
        start = "No answers yet. Start with: `quizgen drill`"
        return writer.block(paragraphs(start, _readiness(report) if report.track else _exam(report)))
    gone = f" They include {counted(len(report.gone), 'problem')} since renamed or removed." if report.gone else ""
    return writer.block(
        paragraphs(
            _topics(report, writer.width),
            _trend(report.trend, writer.width),
            _mistakes(report),
            _due(report),
            _mocks(report, writer.width),
            _readiness(report),
            f"{counted(report.answers, 'answer')} in all.{gone}",
        )
    )
