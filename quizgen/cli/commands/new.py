from pathlib import Path

import click

import quizgen
from quizgen.cli import options
from quizgen.text.phrases import command_line


def _complete_original(context: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    names = quizgen.built_in_names()
    return options.completions(start, names.sets + names.tracks + names.problems)


@click.command("new")
@click.argument("path", type=options.FILE, metavar="FILE")
@click.option(
    "--from",
    "like",
    metavar="ID",
    shell_complete=_complete_original,
    help="Copy this built-in problem or track; or the set quiz, homework or mock-exam.",
)
@click.option("--set", "is_set", is_flag=True, help="Write a set: a quiz or homework made of problems.")
def command(path: Path, like: str | None, is_set: bool) -> None:
    """Start a problem or a set of your own.

    The file is commented, and works as it stands. No file is ever replaced.

    \b
    Examples:
      quizgen new my-problem.yaml
      quizgen new my-ties.yaml --from tie-at-threshold
      quizgen new quiz3.yaml --set
    """
    written, *schemas = quizgen.new_file(path, like, is_set)
    click.echo(f"Wrote {written}")
    for schema in schemas:
        click.echo(f"Wrote {schema} (it gives editors completion)")
    click.echo("Edit it in any text editor, and try:")
    for words in (("show", written, "--watch"), ("check", written), ("worksheet", written)):
        click.echo(f"  {command_line(*words)}")
