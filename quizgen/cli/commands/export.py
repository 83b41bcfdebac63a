from pathlib import Path

import click

import quizgen
from quizgen import limits
from quizgen.cli import options
from quizgen.cli.output import notice, progress_bar

_NEXT = {
    "moodle": "In Moodle: Question bank > Import > Moodle XML format. Then add a random question from each category.",
    "canvas": "In Canvas: Settings > Import Course Content > QTI .zip file.",
    "web": "Post it or mail it: it opens in a browser, with no network.",
}


@click.command("export", epilog=options.WHAT_HELP)
@options.what
@click.option("--to", type=click.Choice(list(_NEXT), case_sensitive=False), required=True, help="Where it is going.")
@click.option(
    "--variants",
    type=click.IntRange(1, limits.EXPORT_VARIANTS),
    default=20,
    metavar="N",
    help="How many variants of each problem.  [default: 20]",
)
@options.seed
@options.output("The file to write: .xml for Moodle, .zip for Canvas, .html for the web.", required=True)
@options.force
def command(what: tuple[str, ...], to: str, variants: int, seed: str | None, output: Path, force: bool) -> None:
    """Write problems for Moodle, Canvas or a browser.

    \b
    Examples:
      quizgen export low-prevalence --to moodle -o bank.xml
      quizgen export quiz3.yaml --to canvas --variants 50 -o quiz3.zip
      quizgen export --to web -o practice.html
    """
    from quizgen.export.exporting import export_bank, file_name
    from quizgen.files import write_files

    output = file_name(output, to)
    bank = quizgen.load_bank(*what)
    with progress_bar("Drawing variants") as progress:
        export = export_bank(bank, to, variants, seed=seed, progress=progress)
    write_files({output: export.content}, force, bank.files)
    for text in export.notices:
        notice(text)
    problems = f"{export.problems} problem{'s' * (export.problems != 1)}"
    click.echo(f"Wrote {output}: {problems}, {export.variants:,} variant{'s' * (export.variants != 1)} in all")
    click.echo(_NEXT[to])
    click.echo(f"Seed: {export.seed}" + " (it rebuilds the keys, so keep it from students)" * (to != "web"))
