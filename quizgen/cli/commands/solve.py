from pathlib import Path
from typing import Any, NamedTuple

import click

import quizgen
from quizgen import limits
from quizgen.cli import options
from quizgen.cli.output import print_json, text_writer


class _Kind(NamedTuple):
    """The options that one kind of problem needs, and those that it may have."""

    needed: tuple[str, ...]
    optional: tuple[str, ...] = ()


_KINDS = {
    "counts": _Kind(needed=("tp", "fp", "fn", "tn")),
    "rates": _Kind(needed=("prevalence", "sensitivity", "specificity"), optional=("total",)),
    "scores": _Kind(
        needed=("scores", "label"), optional=("score", "predicted", "positive", "threshold", "strict", "skip_bad_rows")
    ),
}
_WAYS = """Give four counts, three rates, or a file of labels and scores, each after its option:
  quizgen solve --tp 36 --fp 114 --fn 24 --tn 1026
  quizgen solve --prevalence 5% --sensitivity 0.6 --specificity 0.9
  quizgen solve --scores test.csv --label fraud --score p"""


def _kind(given: dict[str, Any]) -> str:
    """Which of `_KINDS` the options make up."""
    first_given = {}
    for kind, (needed, optional) in _KINDS.items():
        if names := [name for name in needed + optional if name in given]:
            first_given[kind] = names[0].replace("_", "-")
    if not first_given:
        raise click.UsageError(_WAYS)
    if len(first_given) > 1:
        first, second, *_ = first_given.values()
        raise click.UsageError(f"--{first} does not go with --{second}. Give counts, rates or scores, not a mix.")
    [kind] = first_given
    missing = [name for name in _KINDS[kind].needed if name not in given]
    if kind == "scores" and "score" not in given and "predicted" not in given:
        missing.append("score (or --predicted)")
    if missing:
        from quizgen.text.markup import series

        raise click.UsageError(f"To solve from {kind}, give {series(f'--{name}' for name in missing)} as well.")
    return kind


@click.command("solve", context_settings={"allow_extra_args": True})
@click.option("--tp", metavar="N", help="True positives.")
@click.option("--fp", metavar="N", help="False positives.")
@click.option("--fn", metavar="N", help="False negatives.")
@click.option("--tn", metavar="N", help="True negatives.")
@click.option("--prevalence", metavar="RATE", help="As 0.12, 12% or 3/25.")
@click.option("--sensitivity", metavar="RATE", help="The true positive rate.")
@click.option("--specificity", metavar="RATE", help="The true negative rate.")
@click.option("--total", metavar="N", help="The number of cases, to get counts from the rates.")
@click.option("--scores", type=options.FILE, metavar="FILE", help="CSV, TSV or xlsx, a row for each case.")
@click.option("--label", metavar="COLUMN", help="The actual classes: a heading, or a column's number.")
@click.option("--score", metavar="COLUMN", help="The scores.")
@click.option("--predicted", metavar="COLUMN", help="The predicted classes, in place of scores.")
@click.option("--positive", metavar="VALUE", help="The positive label.  [default: 1, true or yes]")
@click.option("--threshold", metavar="T", help="Flag scores of at least this.  [default: 0.5]")
@click.option("--strict", is_flag=True, help="Flag only scores above the threshold.")
@click.option("--skip-bad-rows", is_flag=True, help="Leave out, and count, rows with a missing or unusable value.")
@click.option(
    "--metrics",
    metavar="LIST|all",
    help="Such as precision,recall,f1.  [default: six common rates, and AUC and the like for a file]",
)
@click.option(
    "--places", type=options.whole(0, limits.PLACES), metavar="N", default=4, help="Decimal places.  [default: 4]"
)
@options.as_json
@options.output("Write a report with figures: .pdf, .html, .md or .json.")
@options.force
def command(metrics: str | None, places: int, as_json: bool, output: Path | None, force: bool, **typed: Any) -> None:
    """Work out your own counts, rates or scores, step by step.

    \b
    Examples:
      quizgen solve --tp 36 --fp 114 --fn 24 --tn 1026
      quizgen solve --prevalence 5% --sensitivity 0.6 --specificity 0.9 --total 1200
      quizgen solve --scores test.csv --label fraud --score p -o report.pdf
      quizgen solve --scores test.csv --label fraud --predicted flagged
    """
    if stray := click.get_current_context().args:
        raise click.UsageError(f"'{stray[0]}' has no option before it. {_WAYS}")
    given = {name: value for name, value in typed.items() if value not in (None, False)}
    kind = _kind(given)
    output = output and quizgen.report_path(output)
    inputs = [given.pop("scores")] if kind == "scores" else []
    solver = getattr(quizgen, f"solve_{kind}")
    problem = solver(*inputs, **given, metrics=metrics, places=places, figures=output is not None)
    if output:
        quizgen.write_report(problem, output, force, inputs)
    if as_json:
        print_json(problem)
    else:
        click.echo(quizgen.solved_text(problem, text_writer(), working=output is None))
    if output:
        click.echo(f"Wrote {output}", err=as_json)
