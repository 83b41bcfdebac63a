from pathlib import Path

import click

from quizgen.cli import options


@click.command("schema")
@click.argument("kind", type=click.Choice(["problem", "set", "stories"]), default="problem")
@options.output("Write it to a file instead.")
@options.force
def command(kind: str, output: Path | None, force: bool) -> None:
    """Print the JSON Schema that gives editors completion.

    \b
    Examples:
      quizgen schema
      quizgen schema set -o .quizgen-set.schema.json --force
    """
    from quizgen.authoring.schema import schema_file
    from quizgen.system.files import write_files

    if output is None:
        click.echo(schema_file(kind), nl=False)
    else:
        write_files({output: schema_file(kind)}, force)
        click.echo(f"Wrote {output}")
