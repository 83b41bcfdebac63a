from pathlib import Path

import click

import quizgen
from quizgen import limits
from quizgen.cli import options
from quizgen.cli.output import notice, progress_bar, warn_if_guessable
from quizgen.export.targets import target_named, target_names
from quizgen.text.phrases import counted


def _target_of(output: Path | None) -> str:
    for name in target_names():
        if output and output.suffix.lower() in target_named(name).EXTENSIONS:
            return name
    raise click.UsageError(f"Say where it is going, with one of: --to {', --to '.join(target_names())}.")


@click.command("export", epilog=options.WHAT_HELP)
@options.what
@click.option(
    "--to",
    type=click.Choice(target_names(), case_sensitive=False),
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

    With no WHAT, every built-in problem goes. The web page holds its answers, so it is for practice only.

    \b
    Examples:
      quizgen export low-prevalence --to moodle -o bank.xml
      quizgen export quiz3.yaml --to canvas --variants 50 -o quiz3.zip
      quizgen export --to web -o practice.html
    """
    from quizgen.export.exporting import export_bank, file_name
    from quizgen.system.files import write_files

    to = to or _target_of(output)
    output = file_name(output or Path(f"quizgen-{to}"), to)
    bank = quizgen.load_bank(*what)
    with progress_bar("Drawing variants") as progress:
        export = export_bank(bank, to, variants, seed=seed, progress=progress)
    write_files({output: export.content}, force, bank.files)
    for text in export.notices:
        notice(text)
    target = target_named(to)
    if target.IS_GRADED:
        warn_if_guessable(seed)
    click.echo(f"Wrote {output}: {counted(export.problems, 'problem')}, {counted(export.variants, 'variant')} in all")
    click.echo(target.NEXT_STEP)
    click.echo(f"Seed: {export.seed}" + " (it rebuilds the keys, so keep it from students)" * target.IS_GRADED)
