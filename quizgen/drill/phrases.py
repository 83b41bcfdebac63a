"""Wording that the drill's summary and the progress report share."""

from datetime import date
from fractions import Fraction

from quizgen.drill.progress.readiness import TARGET, Readiness
from quizgen.exact.numbers import in_units
from quizgen.text.markup import series
from quizgen.text.phrases import counted


def in_days(days: int) -> str:
    if days <= 0:
        return "today"
    return "tomorrow" if days == 1 else f"in {days} days"


def when(day: date, today: date) -> str:
    return in_days((day - today).days)


def whole_percent(share: float) -> int:
    """Rounded as keys are, where Python's own rounding makes 12% of 1/8."""
    return in_units(Fraction(str(share)), 2)


def share_text(days_left: int, new: int, revisits: int) -> str:
    todo = [f"meet {counted(new, 'new problem')}"] if new else []
    if revisits:
        todo.append(f"revisit {revisits if new else counted(revisits, 'problem')}")
    share = f"Today's share: {series(todo)}." if todo else "Today's share is done."
    return f"Your exam is {in_days(days_left)}. {share}"


def pace_text(readiness: Readiness) -> str:
    """The verdict for a student with an exam ahead."""
    target = f"{whole_percent(TARGET)}%"
    if readiness.on_track:
        return "**You are on pace.**"
    if readiness.obstacle == "scores":
        return f"**You are behind:** your scores are under {target}."
    if readiness.obstacle == "backlog":
        return f"**You are behind:** {readiness.backlog} reviews are overdue."
    if readiness.is_partial:
        return "These are only some of the problems that you chose with `--until`, so they cannot show your pace."
    if readiness.predicted is None:
        return "It is too early to judge your pace."
    return f"Keep going: you are not yet safely above {target}."


def prediction_text(readiness: Readiness) -> str:
    """The predicted score with its range, or "" while too little is known."""
    if readiness.predicted is None or readiness.low is None or readiness.high is None:
        return ""
    return (
        f"On a fresh mock of this selection you would score about **{whole_percent(readiness.predicted)}%**: "
        f"from {whole_percent(readiness.low)}% to {whole_percent(readiness.high)}% "
        f"on nine in ten mocks of {counted(readiness.problems, 'problem')}."
    )
