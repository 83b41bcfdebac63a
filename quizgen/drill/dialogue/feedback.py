"""What a student is told about one answer."""

from typing import NamedTuple

from quizgen.drill.dialogue.console import Console
from quizgen.drill.dialogue.work import Work
from quizgen.exact import Number
from quizgen.exact.mistakes import UNDEFINED_FOR_ZERO
from quizgen.marking.judging import Verdict
from quizgen.model.problem import UNDEFINED, Part, show_points
from quizgen.text.markup import escape, numbers_in, paragraphs


def key_text(part: Part) -> str:
    """The key, with an option's own words."""
    if part.kind == "text":
        return escape(part.answer)
    chosen = [choice for choice in part.choices if choice.letter in part.key_letters]
    options = [f"{choice.letter} ({' '.join(choice.text.split()).rstrip('.')})" for choice in chosen]
    return ", ".join(options) or part.printed(part.answer)


def gives_answer_away(part: Part, verdict: Verdict) -> bool:
    """Whether the verdict on a wrong answer leaves nothing to find, so that a second try would be no question."""
    if len(part.choices) == 2 and not part.several:
        return True
    key = next((choice.text for choice in part.choices if choice.letter == part.answer), part.answer)
    if key == UNDEFINED:
        return bool(verdict.feedback)
    if any(mistake.id == UNDEFINED_FOR_ZERO.id for mistake in verdict.mistakes):
        return True
    # A mistake's feedback may quote the very count that is asked for.
    says = [mistake.say for mistake in verdict.mistakes]
    if part.printed(key) != key:
        return any(part.printed(key) in say for say in says)
    return any(number.text.replace(",", "") == key for say in says for number in numbers_in(say))


def tell_verdict(console: Console, work: Work, part: Part, verdict: Verdict, then: str = "") -> None:
    """Say how an answer was marked, and why. A wrong one's feedback ends with `then`, or else with the working."""
    figures = work.problem.figures
    if verdict.status == "right":
        reason = part.reason if part.answer == UNDEFINED else ""
        console.verdict("Correct.", "green", verdict.feedback or reason, figures)
        return
    if verdict.status == "follow-through":
        note = f"{verdict.feedback} From the right values it is {key_text(part)}."
        console.verdict("Follow-through.", "yellow", note, figures)
        return
    word, color = "Incorrect.", "red"
    if verdict.points and part.label not in work.second_tries:
        word, color = f"Partly right: {show_points(verdict.points)}/{show_points(part.worth)}.", "yellow"
    if then:
        console.verdict(word, color, f"{verdict.feedback} {then}".strip(), figures)
    else:
        # Nothing is said twice.
        console.verdict(word, color, "" if verdict.feedback in part.working else verdict.feedback, figures)
        tell_working(console, work, part)


def _key_is_a_number(part: Part) -> bool:
    """Whether the key was calculated, as it is for a number part that has been given options too."""
    return part.exact is not None or part.value is not None or bool(part.reason)


def tell_working(console: Console, work: Work, part: Part) -> None:
    """The key, and how to reach it. The working of an author's options, or of a written part, opens with its key."""
    if part.kind == "written":
        text = paragraphs("**Model answer**", part.working)
    elif part.kind in ("choice", "text") and not _key_is_a_number(part):
        text = f"**Answer:** {part.working}"
    else:
        text = paragraphs(f"**Answer: {key_text(part)}**", part.working)
    console.say(text, work.problem.figures)


def tell_solution(console: Console, work: Work) -> None:
    console.say(f"**Solution**\n\n{work.problem.solution}", work.problem.figures)


class Tally(NamedTuple):
    """The points earned on some parts. It prints as 3/4."""

    points: Number
    possible: Number
    parts: int

    def __str__(self) -> str:
        return f"{show_points(self.points)}/{show_points(self.possible)}"


def tally(works: list[Work], *, written: bool = False, whole: bool = False) -> Tally:
    """Add up the parts that quizgen marks, or else the `written` ones.

    Parts that were never reached count only against the `whole` paper, and unmarked writing never counts.
    """
    parts = [
        (work, part)
        for work in works
        for part in (work.problem.parts if whole else work.done)
        if (part.kind == "written") == written and work.status(part) != "written"
    ]
    return Tally(sum(work.points(part) for work, part in parts), sum(part.worth for _, part in parts), len(parts))


def marks(work: Work, whole: bool = False) -> str:
    """One problem's marks, as in "3/4, self-marked 2/5"."""
    marked, own = tally([work], whole=whole), tally([work], written=True, whole=whole)
    scores = [str(marked)] if marked.parts else []
    if own.parts:
        scores.append(f"self-marked {own}")
    return ", ".join(scores) or "not marked"
