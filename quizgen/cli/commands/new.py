import shlex
from pathlib import Path

import click


@click.command("new")
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--from", "like", metavar="ID", help="Copy this built-in problem; or the set quiz, homework or mock-exam."
)
@click.option("--set", "is_set", is_flag=True, help="Write a set of problems.")
def command(path: Path, like: str | None, is_set: bool) -> None:
    """Start a problem or a set of your own.

    The file is commented, and works as it stands. No file is ever replaced.

    \b
    Examples:
      quizgen new my-problem.yaml
      quizgen new my-ties.yaml --from tie-at-threshold
      quizgen new quiz3.yaml --set
    """
    from quizgen.authoring import new_file

    written, *schemas = new_file(path, like, is_set)
    click.echo(f"Wrote {written}")
    for schema in schemas:
        click.echo(f"Wrote {schema} (it gives editors completion)")
    name = shlex.quote(written.as_posix())
    click.echo(f"Next:\n  quizgen show {name} --watch\n  quizgen check {name}\n  quizgen worksheet {name}")
