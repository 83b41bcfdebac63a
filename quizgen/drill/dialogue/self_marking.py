"""A written part is marked by the student, against its checklist."""

import re
from fractions import Fraction

from quizgen.drill.dialogue.asking import Asker, Command, Quit, command_in
from quizgen.drill.dialogue.work import Work
from quizgen.marking.reading import tidy
from quizgen.model.problem import Part


def _ticks(typed: str, count: int) -> set[int] | None:
    """The numbers of the items that a reply claims, or None if it cannot be read."""
    text = tidy(typed).rstrip(".")
    everything = set(range(1, count + 1))
    if text in ("all", "yes", "y"):
        return everything
    if text in ("none", "no", "n", "0"):
        return set()
    if not re.fullmatch(r"[0-9]{1,9}((,? and |[ ,;]+)[0-9]{1,9})*", text):
        return None
    numbers = set(map(int, re.findall("[0-9]" if count < 10 else "[0-9]+", text)))
    return numbers if numbers <= everything else None


def self_mark(asker: Asker, work: Work, part: Part) -> None:
    """Show the model answer, and ask which of its points the student's own answer made."""
    asker.console.say(f"**Model answer**\n\n{part.answer}", work.problem.figures)
    question = "Does yours say the same? Type yes or no."
    if part.checklist:
        items = "\n".join(f"{index}. {' '.join(item.split())}" for index, item in enumerate(part.checklist, 1))
        asker.console.say(f"A full answer:\n\n{items}", work.problem.figures)
        question = "Which of these does yours do? Type their numbers, all or none."
    count, gap = len(part.checklist) or 1, True
    while asker.console.interactive:
        asker.console.say(question, gap=gap)
        typed, gap = asker.console.ask(), False
        if (command := command_in(typed)) is Command.QUIT:
            raise Quit
        if command in (Command.SKIP, Command.NEXT):
            return
        if (ticks := _ticks(typed, count)) is not None:
            work.ticked[part.label] = Fraction(len(ticks), count)
            asker.save(work)
            return
