"""Wording that the drill's summary and the progress report share."""

from datetime import date

from quizgen.drill.schedule.pace import Pace
from quizgen.text.markup import series
from quizgen.text.phrases import counted


def in_days(days: int) -> str:
    if days <= 0:
        return "today"
    return "tomorrow" if days == 1 else f"in {days} days"


def when(day: date, today: date) -> str:
    return in_days((day - today).days)


def pace_text(days_left: int, new: int, revisits: int) -> str:
    todo = [f"meet {counted(new, 'new problem')}"] if new else []
    if revisits:
        todo.append(f"revisit {revisits if new else counted(revisits, 'problem')}")
    share = f"To be ready, {series(todo)} today." if todo else "You are on pace."
    return f"Your exam is {in_days(days_left)}. {share}"


def pace_note(pace: Pace | None) -> str:
    return pace_text(pace.days_left, pace.new, pace.revisits) if pace else ""
