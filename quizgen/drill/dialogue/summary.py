"""The end of a drill: the score, the mistakes made, and what to practice next."""

from collections.abc import Mapping, Sequence
from datetime import date

from quizgen.bank import Bank
from quizgen.drill.dialogue.console import Console
from quizgen.drill.dialogue.feedback import tally
from quizgen.drill.dialogue.work import Work
from quizgen.drill.phrases import pace_text, prediction_text, share_text, when
from quizgen.drill.progress.readiness import Readiness
from quizgen.drill.schedule.pace import Pace
from quizgen.drill.schedule.standing import Standing
from quizgen.drill.tracks import set_as_typed
from quizgen.model.problem import Part
from quizgen.text.markup import escape
from quizgen.text.phrases import command_line, counted

_PROBLEMS_SUGGESTED = 3


def _score(works: list[Work], count: int | None, whole: bool) -> list[str]:
    lines = [f"**Score: {tally(works, whole=whole)}**"]
    own = tally(works, written=True, whole=whole)
    if own.parts:
        lines.append(f"Self-marked: {own}")
    done = [(work, part) for work in works for part in work.done]
    for label, parts in {
        "Written but not marked": [part for work, part in done if work.status(part) == "written"],
        "Follow-through": [part for work, part in done if work.status(part) == "follow-through"],
        "Right with a hint": [part for work, part in done if work.status(part) == "right" and work.help_taken(part)],
    }.items():
        if parts:
            lines.append(f"{label}: {counted(len(parts), 'part')}")
    if count is not None and (finished := sum(not work.remaining for work in works)) < count:
        lines.append(f"Finished {finished} of {counted(count, 'problem')}.")
    return lines


def _mistake_names(work: Work, part: Part) -> list[str]:
    if proven := work.proven(part):
        return [mistake.name for mistake in proven]
    if fitting := work.mistakes(part):
        return [f"One of these: {'; '.join(mistake.name for mistake in fitting)}"]
    return []


def _unnamed_loss(work: Work, part: Part) -> str:
    if work.status(part) == "skipped":
        return "Skipped"
    return "Only partly right" if work.points(part) else "Wrong, for no reason that quizgen can name"


def _mistakes(works: Sequence[Work]) -> list[str]:
    """Each mistake, with where it was made, as in "2b". The named ones come first, and the commonest of them."""
    named: dict[str, list[str]] = {}
    unnamed: dict[str, list[str]] = {}
    for number, work in enumerate(works, 1):
        for part in work.done:
            if work.status(part) in ("wrong", "skipped"):
                names, place = _mistake_names(work, part), f"{number}{part.label}"
                for name in names:
                    named.setdefault(name, []).append(place)
                if not names:
                    unnamed.setdefault(_unnamed_loss(work, part), []).append(place)
    return [
        f"- {escape(name)} ({', '.join(places)})"
        for group in (named, unnamed)
        for name, places in sorted(group.items(), key=lambda pair: -len(pair[1]))
    ]


def _names_to_drill(bank: Bank, weakest: Sequence[str]) -> list[str]:
    """What to type for these problems. On their own they would lose a course's words, so then it is the set."""
    if bank.track or bank.conventions:
        return [set_as_typed(bank)]
    sources = {source.id: source for source in bank.problems}
    return [id if sources[id].built_in else str(sources[id].path) for id in weakest]


def _outlook(now: Standing, today: date) -> str:
    if now.due:
        waiting = f"{counted(len(now.due), 'problem')} due now"
    else:
        waiting = f"Next review {when(now.next_due, today)}" if now.next_due else "Nothing is due"
    if now.new:
        waiting += f"; {len(now.new)} not met yet"
    return f"{waiting}."


def tell_summary(console: Console, works: list[Work], count: int | None, whole: bool) -> None:
    """Give the score and the mistakes, of `count` problems planned. In a `whole` paper, a part not reached scores 0."""
    console.heading("Summary")
    console.say("\\\n".join(_score(works, count, whole)))
    if mistakes := _mistakes(works):
        console.say("**Mistakes**")
        console.say("\n".join(mistakes), gap=False)


def tell_readiness(console: Console, readiness: Readiness, pace: Pace | None) -> None:
    if prediction := prediction_text(readiness):
        console.say(prediction)
    if pace:
        console.say(f"{share_text(pace.days_left, pace.new, pace.revisits)} {pace_text(readiness)}")


def tell_next(
    console: Console, works: list[Work], bank: Bank, now: Standing | None, names: Mapping[str, str], today: date
) -> None:
    """Say what to practice next. `now` is None when nothing is being saved, so that no schedule is promised."""
    latest = {work.problem.id: work.attempt() for work in works if work.rating}
    weak = sorted((id for id in latest if latest[id].rating != "good"), key=lambda id: latest[id].score)
    lines = []
    if now and now.habits:
        name = escape(names.get(now.habits[0].mistake, now.habits[0].mistake))
        lines.append(f"This mistake keeps coming back, so your drills will aim at it: {name}.")
    if weak:
        lines.append("To work on what you missed, with new numbers:")
        weakest = weak[:_PROBLEMS_SUGGESTED]
        command = command_line("drill", *_names_to_drill(bank, weakest), "-n", 2 * len(weakest))
        lines.append(f"```\n{command}\n```")
    lines.append(_outlook(now, today) if now else "Nothing was saved, so nothing is scheduled.")
    console.say("**What to practice next**")
    console.say("\n\n".join(lines), gap=False)
