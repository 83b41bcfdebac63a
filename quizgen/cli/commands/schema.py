from pathlib import Path

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import json_bytes, print_json


@click.command("schema")
@click.argument("kind", type=click.Choice(quizgen.schema_kinds()), default="problem")
@options.output("Write it to a file instead.")
@options.force
def command(kind: str, output: Path | None, force: bool) -> None:
    """Print the JSON Schema that gives editors completion.

    \b
    Examples:
      quizgen schema
      quizgen schema set -o .quizgen-set.schema.json --force
    """
    schema = quizgen.json_schema(kind)
    if output is None:
        print_json(schema)
    else:
        quizgen.write_files({output: json_bytes(schema)}, force)
        click.echo(f"Wrote {output}")
