import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import text_writer
from quizgen.streams import fresh_seed


def _shown(what: tuple[str, ...], seed: str) -> str:
    from quizgen.generate.variants import draw_problem, show_stream
    from quizgen.markup import escape
    from quizgen.render.terminal import question_text, solution_text

    bank, writer = quizgen.load_bank(*what), text_writer()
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


@click.command("show", epilog=options.WHAT_HELP)
@options.what
@options.seed
def command(what: tuple[str, ...], seed: str | None) -> None:
    """Show a variant of a problem, with its solution.

    \b
    Examples:
      quizgen show tie-at-threshold
      quizgen show my-problem.yaml --seed 17
    """
    if not what:
        raise click.UsageError("Name a problem, as in `quizgen show tie-at-threshold`. `quizgen list` has the ids.")
    click.echo(_shown(what, fresh_seed() if seed is None else seed))
