import time
from contextlib import suppress

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import text_writer
from quizgen.system.streams import seed_text

_SECONDS_BETWEEN_LOOKS = 0.1


def _shown(bank: "quizgen.Bank", seed: str) -> str:
    from quizgen.generate.variants import draw_problem, show_stream
    from quizgen.render.terminal.problems import question_text, solution_text
    from quizgen.text.markup import escape

    writer = text_writer()
    if bank.entries:
        problems = list(quizgen.make_papers(bank, seed=seed).papers[0].problems)
    else:
        problems = [draw_problem(source, show_stream(source, seed)) for source in bank.problems]
    pieces = []
    for problem in problems:
        heading = writer.block(f"**{escape(problem.title)}** ({escape(problem.id)})")
        pieces += [
            heading,
            question_text(problem, writer),
            writer.block("**Solution**"),
            solution_text(problem, writer),
        ]
    return "\n\n".join([*pieces, f"Seed: {seed}"])


def _watch(what: tuple[str, ...], seed: str) -> None:
    from quizgen.authoring.watch import redraws

    with suppress(KeyboardInterrupt):
        for outcome in redraws(what, lambda bank: _shown(bank, seed), lambda: time.sleep(_SECONDS_BETWEEN_LOOKS)):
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
    seed = seed_text(seed)
    if watch:
        _watch(what, seed)
    else:
        click.echo(_shown(quizgen.load_bank(*what), seed))
