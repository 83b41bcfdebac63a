import time
from contextlib import suppress
from pathlib import Path

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import report_written, text_writer


def _watch(what: tuple[str, ...], seed: str | None) -> None:
    with suppress(KeyboardInterrupt):
        for outcome in quizgen.watch_preview(what, text_writer, seed):
            click.clear()
            if isinstance(outcome, str):
                click.echo(outcome)
            else:
                click.echo(f"Error: {outcome}", err=True)
            click.echo(f"\nDrawn at {time.strftime('%H:%M:%S')}. Save to redraw; Ctrl-C stops.", err=True)


@click.command("show", epilog=options.WHAT_HELP)
@options.what
@options.seed
@options.output("Write the question, then its solution, as .md or .qmd for slides. Figures go beside it.")
@click.option("--watch", is_flag=True, help="Redraw on every save, with the same seed, until Ctrl-C.")
@options.force
def command(what: tuple[str, ...], seed: str | None, output: Path | None, watch: bool, force: bool) -> None:
    """Show a variant of a problem, with its solution.

    \b
    Examples:
      quizgen show tie-at-threshold
      quizgen show my-problem.yaml --seed 17
      quizgen show my-problem.yaml --watch
      quizgen show auc-by-pairs --seed 17 -o example.md
    """
    if not what:
        raise click.UsageError("Name a problem, as in `quizgen show tie-at-threshold`. `quizgen list` has the ids.")
    if watch and output:
        raise click.UsageError("--watch draws in the terminal. Leave out it or -o.")
    if watch:
        _watch(what, seed)
    elif output:
        bank = quizgen.load_bank(*what)
        problems, seed = quizgen.sample(bank, seed)
        report_written(quizgen.write_lecture(problems, output, force, bank.files, settings=bank.settings))
        click.echo(f"Seed: {seed}")
    else:
        click.echo(quizgen.preview(quizgen.load_bank(*what), text_writer(), seed))
