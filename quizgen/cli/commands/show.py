import time
from contextlib import suppress

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import text_writer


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
@click.option("--watch", is_flag=True, help="Redraw on every save, with the same seed, until Ctrl-C.")
def command(what: tuple[str, ...], seed: str | None, watch: bool) -> None:
    """Show a variant of a problem, with its solution.

    \b
    Examples:
      quizgen show tie-at-threshold
      quizgen show my-problem.yaml --seed 17
      quizgen show my-problem.yaml --watch
    """
    if not what:
        raise click.UsageError("Name a problem, as in `quizgen show tie-at-threshold`. `quizgen list` has the ids.")
    if watch:
        _watch(what, seed)
    else:
        click.echo(quizgen.preview(quizgen.load_bank(*what), text_writer(), seed))
