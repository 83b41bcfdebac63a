import sys
from pathlib import Path

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import text_writer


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

    A lesson takes five to ten minutes. With no WHAT, it offers those on classification, in order. With piped input, it
    prints them.

    \b
    Examples:
      quizgen learn
      quizgen learn low-prevalence
      quizgen learn -o guide.pdf
    """
    sources = quizgen.load_lessons(*what)
    if output:
        click.echo(f"Wrote {quizgen.write_guide(sources, output, force, seed=seed, paper=paper)}")
        return
    console = quizgen.Console(text_writer())
    # A pager at the other end of a pipe needs the keyboard for itself.
    console.interactive = console.interactive and sys.stdout.isatty()
    quizgen.learn(sources, console, seed)
