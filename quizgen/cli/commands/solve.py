import click

import quizgen
from quizgen import limits
from quizgen.cli import options
from quizgen.cli.output import print_json, text_writer


@click.command("solve")
@click.option("--tp", type=int, required=True, help="True positives.")
@click.option("--fp", type=int, required=True, help="False positives.")
@click.option("--fn", type=int, required=True, help="False negatives.")
@click.option("--tn", type=int, required=True, help="True negatives.")
@click.option("--metrics", metavar="LIST|all", help="Such as precision,recall,f1.  [default: the usual six]")
@click.option("--places", type=click.IntRange(0, limits.PLACES), default=4, metavar="N", help="[default: 4]")
@options.as_json
def command(tp: int, fp: int, fn: int, tn: int, metrics: str | None, places: int, as_json: bool) -> None:
    """Work out your own confusion matrix, step by step.

    \b
    Examples:
      quizgen solve --tp 36 --fp 114 --fn 24 --tn 1026
      quizgen solve --tp 0 --fp 0 --fn 16 --tn 224 --metrics all
    """
    from quizgen.markup import table
    from quizgen.render.terminal import solution_text

    problem = quizgen.solve_counts(tp, fp, fn, tn, metrics, places)
    if as_json:
        print_json(problem)
        return
    writer = text_writer()
    answers = table([["", "Metric", "Value"], *([f"({p.label})", p.prompt, p.answer] for p in problem.parts)], "llr")
    click.echo(f"{writer.block(answers)}\n\n{solution_text(problem, writer)}")
