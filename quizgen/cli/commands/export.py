from pathlib import Path

import click

import quizgen
from quizgen import limits
from quizgen.cli import options
from quizgen.cli.output import notice, progress_bar, warn_if_guessable
from quizgen.text.phrases import counted


def _target_of(output: Path | None) -> str:
    if output and (fitting := quizgen.export_targets(output)):
        return fitting[0]
    raise click.UsageError(f"Say where it is going, with one of: --to {', --to '.join(quizgen.export_targets())}.")


@click.command("export", epilog=options.WHAT_HELP)
@options.what
@click.option(
    "--to",
    type=click.Choice(quizgen.export_targets(), case_sensitive=False),
    help="Where it is going.  [default: by -o's extension]",
)
@click.option(
    "--variants",
    type=options.whole(1, limits.EXPORT_VARIANTS),
    metavar="N",
    default=20,
    help="How many variants of each problem.  [default: 20]",
)
@options.seed
@options.output(".xml for Moodle, .zip for Canvas, .html for the web.  [default: quizgen-TARGET]")
@options.force
def command(
    what: tuple[str, ...], to: str | None, variants: int, seed: str | None, output: Path | None, force: bool
) -> None:
    """Write problems for Moodle, Canvas or a browser.

    With no WHAT, the classification problems go. The practice page holds its answers, so never grade with it.

    \b
    Examples:
      quizgen export low-prevalence --to moodle -o bank.xml
      quizgen export quiz3.yaml --to canvas --variants 50 -o quiz3.zip
      quizgen export -o practice.html
    """
    to = to or _target_of(output)
    bank = quizgen.load_bank(*what)
    with progress_bar("Drawing variants") as progress:
        file = quizgen.write_export(bank, to, variants, output, force, seed=seed, progress=progress)
    export = file.export
    for text in export.notices:
        notice(text)
    if file.is_graded:
        warn_if_guessable(seed)
    size = f"{counted(export.problems, 'problem')}, {counted(export.variants, 'variant')} in all"
    caution = " (it rebuilds the keys, so keep it from students)" if file.is_graded else ""
    click.echo(f"Wrote {file.path}: {size}\n{file.next_step}\nSeed: {export.seed}{caution}")
