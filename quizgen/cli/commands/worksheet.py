from pathlib import Path

import click

import quizgen
from quizgen import limits
from quizgen.cli import options
from quizgen.cli.output import notice, progress_bar


@click.command("worksheet", epilog=f"{options.WHAT_HELP} A record prints its papers again.")
@options.what
@options.number
@options.seed
@options.output("The students' copy: .pdf, .html or .md; or .json for the record alone.")
@options.choices
@click.option("--versions", type=click.IntRange(1, limits.PAPERS), metavar="N", help="How many different papers.")
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), help="[default: letter]")
@options.force
def command(
    what: tuple[str, ...],
    n: int | None,
    seed: str | None,
    output: Path | None,
    choices: bool,
    versions: int | None,
    paper: str | None,
    force: bool,
) -> None:
    """Write a worksheet, its key and its record.

    \b
    Examples:
      quizgen worksheet
      quizgen worksheet low-prevalence thresholds -n 6 -o quiz.pdf
      quizgen worksheet quiz-record.json -o again.html
    """
    from quizgen.worksheet import format_of

    if output:
        format_of(output)
    if len(what) == 1 and what[0].lower().endswith(".json"):
        if n or seed is not None or choices or versions:
            raise click.UsageError("A record is printed as it is. Leave out -n, --seed, --choices and --versions.")
        record, inputs = quizgen.read_record(what[0]), [Path(what[0])]
    else:
        bank = quizgen.load_bank(*what)
        with progress_bar("Drawing papers") as progress:
            record = quizgen.make_papers(bank, n, seed=seed, versions=versions or 1, choices=choices, progress=progress)
        inputs = list(bank.files)
    written = quizgen.write_worksheet(record.on_paper(paper) if paper else record, output, force, inputs)
    for text in record.notices:
        notice(text)
    for path in written:
        click.echo(f"Wrote {path}")
    click.echo(f"Seed: {record.seed} (it rebuilds the key, so keep it and the record from students)")
