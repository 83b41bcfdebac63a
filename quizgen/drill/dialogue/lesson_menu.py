"""Several lessons at the terminal: the student picks one, and is then offered the next."""

from collections.abc import Sequence
from contextlib import suppress

from quizgen.drill.dialogue.asking import Command, command_in
from quizgen.drill.dialogue.console import Console, EndOfInput
from quizgen.drill.dialogue.teaching import teach
from quizgen.lessons.drawing import draw_lesson
from quizgen.lessons.glossary import glossary
from quizgen.lessons.lesson_file import LessonFile
from quizgen.text.markup import escape
from quizgen.text.phrases import command_line


def _choose(sources: Sequence[LessonFile], console: Console, usual: int) -> int | None:
    """The index of the lesson to read next, or None to stop."""
    choices = {"": usual}
    for index, source in enumerate(sources):
        choices |= {str(index + 1): index, source.topic.lower(): index}
    while True:
        console.say(f"Press Enter for “{escape(sources[usual].title)}”. Or type a lesson's number, or **quit**.")
        typed = console.ask().lower().rstrip(".")
        if typed in choices or command_in(typed) is Command.QUIT:
            return choices.get(typed)


def _offer(sources: Sequence[LessonFile], console: Console, seed: str | int | None) -> None:
    index: int | None = 0
    if len(sources) > 1:
        console.say("\n".join(f"{number}. {escape(source.title)}" for number, source in enumerate(sources, 1)))
        index = _choose(sources, console, 0)
    terms = glossary(sources)
    while index is not None and teach(draw_lesson(sources[index], seed), console, terms):
        source = sources[index]
        practice = command_line("drill", source.topic if source.built_in else source.path.parent)
        console.show(f"That is the end of the lesson. To practice it: {practice}")
        index = _choose(sources, console, index + 1) if index + 1 < len(sources) else None


def learn(sources: Sequence[LessonFile], console: Console, seed: str | int | None = None) -> None:
    """Offer the lessons one after another. With piped input, print them all."""
    if console.interactive:
        with suppress(EndOfInput, KeyboardInterrupt):
            _offer(sources, console, seed)
    else:
        for lesson in [draw_lesson(source, seed) for source in sources]:
            teach(lesson, console)
