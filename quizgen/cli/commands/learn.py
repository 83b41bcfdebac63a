import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import command_line, text_writer
from quizgen.drill.dialogue.asking import Command, command_in
from quizgen.drill.dialogue.console import EndOfInput
from quizgen.system.streams import seed_text
from quizgen.text.markup import escape


def _choose(sources: Sequence["quizgen.LessonFile"], console: "quizgen.Console", usual: int) -> int | None:
    """The index of the lesson to read next, or None to stop."""
    choices = {"": usual}
    for index, source in enumerate(sources):
        choices |= {str(index + 1): index, source.topic.lower(): index}
    while True:
        console.say(f"Press Enter for {usual + 1}, *{escape(sources[usual].title)}*. Or type a number, or **quit**.")
        typed = console.ask().lower().rstrip(".")
        if typed in choices or command_in(typed) is Command.QUIT:
            return choices.get(typed)


def _converse(sources: Sequence["quizgen.LessonFile"], console: "quizgen.Console", seed: str) -> None:
    index: int | None = 0
    if len(sources) > 1:
        console.say("\n".join(f"{number}. {escape(source.title)}" for number, source in enumerate(sources, 1)))
        index = _choose(sources, console, 0)
    terms = quizgen.glossary(sources)
    while index is not None and quizgen.teach(quizgen.draw_lesson(sources[index], seed), console, terms):
        source = sources[index]
        practice = command_line("drill", source.topic if source.built_in else source.path.parent)
        console.show(f"That is the end of the lesson. To practice it: {practice}")
        index = _choose(sources, console, index + 1) if index + 1 < len(sources) else None


@click.command("learn", epilog=f"{options.WHAT_HELP} A lesson file can be named too.")
@options.what
@options.output("Write a study guide instead: .pdf, .html or .md.")
@click.option("--seed", metavar="TEXT", help="The same seed gives the same numbers.  [default: random]")
@click.option(
    "--paper",
    type=click.Choice(["letter", "a4"], case_sensitive=False),
    default="letter",
    help="The guide's paper size.  [default: letter]",
)
@options.force
def command(what: tuple[str, ...], output: Path | None, seed: str | None, paper: str, force: bool) -> None:
    """Read a topic's lesson, or print lessons as a study guide.

    A lesson takes five to ten minutes. With no WHAT, it offers them all, in order. With piped input, it prints them.

    \b
    Examples:
      quizgen learn
      quizgen learn low-prevalence
      quizgen learn -o guide.pdf
    """
    sources, seed = quizgen.load_lessons(*what), seed_text(seed)
    if output:
        click.echo(f"Wrote {quizgen.write_guide(sources, output, force, seed=seed, paper=paper)}")
        return
    console = quizgen.Console(text_writer())
    if console.interactive and sys.stdout.isatty():
        with suppress(EndOfInput, KeyboardInterrupt):
            _converse(sources, console, seed)
        return
    console.interactive = False
    for lesson in [quizgen.draw_lesson(source, seed) for source in sources]:
        quizgen.teach(lesson, console)
