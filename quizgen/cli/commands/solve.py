from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

import click

import quizgen
from quizgen import limits
from quizgen.cli import options
from quizgen.cli.output import print_json, text_writer


class _Kind(NamedTuple):
    """What one kind of problem is solved from: the options that it needs, and those that it may have."""

    source: str
    needed: tuple[str, ...]
    optional: tuple[str, ...] = ("metrics",)
    has_figures: bool = True


_TWO_RATES = ("sensitivity", "specificity")
_RULE = ("threshold", "strict", "metrics")
# By the name of its function. Options that fit several kinds mean the first.
_KINDS = {
    "counts": _Kind("counts", ("tp", "fp", "fn", "tn")),
    "test": _Kind("two rates", _TWO_RATES, has_figures=False),
    "rates": _Kind("rates", ("prevalence", *_TWO_RATES), ("total", "metrics")),
    "totals": _Kind("class totals", ("positives", "negatives", *_TWO_RATES)),
    "post_test": _Kind("a likelihood ratio", ("prevalence", "lr"), (), has_figures=False),
    "scores": _Kind("scores", ("scores", "label"), ("score", "predicted", "positive", "skip_bad_rows", *_RULE)),
    "score_lists": _Kind("typed scores", ("positive_scores", "negative_scores"), _RULE),
}
_WAYS = """Give counts, rates or scores, each after its option:
  quizgen solve --tp 36 --fp 114 --fn 24 --tn 1026
  quizgen solve --prevalence 5% --sensitivity 0.6 --specificity 0.9
  quizgen solve --positive-scores 0.9,0.8,0.4 --negative-scores 0.6,0.3
  quizgen solve --scores test.csv --label fraud --score p
`quizgen solve --help` has more ways."""


def _option(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _taking(*names: str) -> list[str]:
    return [id for id, kind in _KINDS.items() if set(names) <= {*kind.needed, *kind.optional}]


def _kind(given: dict[str, Any]) -> str:
    """Which of `_KINDS` the options make up."""
    if set(given) <= {"metrics"}:
        raise click.UsageError(_WAYS)
    if not (kinds := _taking(*given)):
        names = [option.name for option in command.params if option.name and option.name in given]
        first, second = next((pair for pair in combinations(names, 2) if not _taking(*pair)), names[:2])
        raise click.UsageError(f"{_option(first)} does not go with {_option(second)}. {_WAYS}")
    missing = [_option(name) for name in _KINDS[kinds[0]].needed if name not in given]
    if kinds[0] == "scores" and "score" not in given and "predicted" not in given:
        missing.append("--score (or --predicted)")
    if missing:
        from quizgen.text.markup import series

        raise click.UsageError(f"To solve from {_KINDS[kinds[0]].source}, give {series(missing)} as well.")
    return kinds[0]


@click.command("solve", context_settings={"allow_extra_args": True})
@click.option("--tp", metavar="N", help="True positives.")
@click.option("--fp", metavar="N", help="False positives.")
@click.option("--fn", metavar="N", help="False negatives.")
@click.option("--tn", metavar="N", help="True negatives.")
@click.option("--prevalence", "--pretest", metavar="RATE", help="Or the pre-test probability. As 0.12, 12% or 3/25.")
@click.option("--sensitivity", metavar="RATE", help="The true positive rate.")
@click.option("--specificity", metavar="RATE", help="The true negative rate.")
@click.option("--total", metavar="N", help="The number of cases, to get counts from the rates.")
@click.option("--positives", metavar="N", help="The number of actual positives, in place of the prevalence.")
@click.option("--negatives", metavar="N", help="The number of actual negatives.")
@click.option("--lr", metavar="RATIO", help="A result's likelihood ratio, to apply to the pre-test probability.")
@click.option("--positive-scores", metavar="LIST", help="The scores of the actual positives, as 0.9,0.8,0.4.")
@click.option("--negative-scores", metavar="LIST", help="The scores of the actual negatives.")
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
def command(places: int, as_json: bool, output: Path | None, force: bool, **typed: Any) -> None:
    """Work out your own counts, rates or scores, step by step.

    \b
    Examples:
      quizgen solve --tp 36 --fp 114 --fn 24 --tn 1026
      quizgen solve --prevalence 5% --sensitivity 0.6 --specificity 0.9 --total 1200
      quizgen solve --positives 60 --negatives 1140 --sensitivity 60% --specificity 90%
      quizgen solve --sensitivity 0.6 --specificity 0.9
      quizgen solve --pretest 20% --lr 6
      quizgen solve --positive-scores 0.9,0.8,0.4 --negative-scores 0.6,0.3
      quizgen solve --scores test.csv --label fraud --score p -o report.pdf
      quizgen solve --scores test.csv --label fraud --predicted flagged
    """
    if stray := click.get_current_context().args:
        raise click.UsageError(f"'{stray[0]}' has no option before it. {_WAYS}")
    given = {name: value for name, value in typed.items() if value not in (None, False)}
    kind = _kind(given)
    output = output and quizgen.report_path(output)
    inputs = [given.pop("scores")] if kind == "scores" else []
    if _KINDS[kind].has_figures:
        given["figures"] = output is not None
    solver = getattr(quizgen, f"solve_{kind}")
    problem = solver(*inputs, **given, places=places)
    if output:
        quizgen.write_report(problem, output, force, inputs)
    if as_json:
        print_json(problem)
    else:
        click.echo(quizgen.solved_text(problem, text_writer(), working=output is None))
    if output:
        click.echo(f"Wrote {output}", err=as_json)
