"""A lesson at the terminal: a screen at a time, with its left-over steps asked and marked."""

import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from quizgen.drill.dialogue.asking import Asker, Command, Quit, command_in
from quizgen.drill.dialogue.console import Console, EndOfInput
from quizgen.drill.dialogue.practice import COMMANDS, practice
from quizgen.drill.dialogue.work import Work
from quizgen.errors import QuizgenError
from quizgen.lessons.chapters import Passage, in_full, passages, read_first
from quizgen.lessons.glossary import explain
from quizgen.model.lesson import Example, Lesson, Term
from quizgen.text.markup import escape, paragraphs

_PROMPT_LINES = 4
_FORMULA = re.compile(r" {4}\S")
_COMMANDS = {**COMMANDS, Command.NEXT: "go on with the lesson", Command.QUIT: "leave the lesson"}
_MOVES = "Enter goes on. Or type **back**, **explain** and a term, or **quit**."


def _title(lesson: Lesson) -> str:
    return f"**Lesson: {escape(lesson.title)}**"


def _laid_out(console: Console, passage: Passage) -> Iterator[str]:
    if passage.heading:
        yield console.writer.rule(passage.heading)
    if passage.text:
        yield console.writer.block(passage.text, passage.figures)


def _screens(texts: Iterable[str]) -> list[str]:
    """Whole paragraphs, as many at a time as the terminal has room for."""
    room = shutil.get_terminal_size().lines - _PROMPT_LINES
    first, *rest = "\n\n".join(texts).split("\n\n")
    screens = [first]
    for paragraph in rest:
        longer = f"{screens[-1]}\n\n{paragraph}"
        if longer.count("\n") < room or "\n" not in screens[-1]:
            screens[-1] = longer
        elif _FORMULA.match(paragraph) and "\n\n" in screens[-1]:
            # A formula makes no sense without the sentence that leads to it.
            screens[-1], _, lead = screens[-1].rpartition("\n\n")
            screens.append(f"{lead}\n\n{paragraph}")
        else:
            screens.append(paragraph)
    return screens


def _steps(lesson: Lesson, console: Console) -> Iterator[str | Example]:
    """Each screen, and each example to finish."""
    for number, section in enumerate(lesson.sections, 1):
        first, *rest = passages(section)
        shown = [first._replace(heading=f"{number}/{len(lesson.sections)} {first.heading}"), *rest]
        yield from _screens(text for passage in shown for text in _laid_out(console, passage))
        if section.example and section.example.left:
            yield section.example


def _finish(example: Example, console: Console) -> None:
    """Ask the parts that are left. Nothing is saved: a lesson's answers are no evidence of what has been learned."""
    work = Work(example.problem, "practice", datetime.now())
    for part in example.problem.parts:
        if part.label not in example.left:
            work.answer(part, part.answer)
    console.heading("Now you")
    # By now the question may have scrolled away.
    console.say(example.problem.question, example.problem.figures)
    console.say("Type an answer, or **hint**, **skip** or **help**.")
    practice(Asker(console, _COMMANDS, save=lambda work: None, prepare=lambda: None, clock=datetime.now), work)


def _next_move(console: Console, terms: Sequence[Term] | None, prompt: str) -> int:
    """Wait for the student, explaining terms meanwhile. Returns how many screens to move on."""
    while typed := console.ask(f"\n{prompt} "):
        command = command_in(typed)
        if command is Command.QUIT:
            raise Quit
        if command in (Command.BACK, Command.NEXT, Command.SKIP):
            return -1 if command is Command.BACK else 1
        name = typed.lower().removeprefix("explain").strip()
        try:
            console.say(
                explain(name, terms).markdown if name and command not in (Command.HELP, Command.HINT) else _MOVES
            )
        except QuizgenError as error:
            console.say(f"{escape(str(error))} {_MOVES}")
    return 1


def _page_through(lesson: Lesson, console: Console, terms: Sequence[Term] | None) -> None:
    console.say(paragraphs(_title(lesson), f"{read_first(lesson)} {_MOVES}".strip()))
    steps, index = list(_steps(lesson, console)), 0
    while index < len(steps):
        if isinstance(step := steps[index], Example):
            _finish(step, console)
            # Going back then passes over it.
            del steps[index]
            index -= 1
        else:
            console.show(step)
        prompt = "[Enter: more]" if index + 1 < len(steps) else "[Enter: finish]"
        index = max(index + _next_move(console, terms, prompt), 0)


def teach(lesson: Lesson, console: Console, terms: Sequence[Term] | None = None) -> bool:
    """Give a lesson. Returns False if the student left before its end.

    `terms` is the glossary that `explain` looks in. With piped input, the lesson is printed and nothing is read.
    """
    if not console.interactive:
        console.say(_title(lesson))
        for passage in in_full(lesson):
            console.show("\n\n".join(_laid_out(console, passage)))
        return True
    try:
        _page_through(lesson, console, terms)
    except (Quit, EndOfInput):
        return False
    return True
