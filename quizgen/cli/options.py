"""Options that several commands share, so that each is named and explained alike."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from quizgen import limits

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

F = TypeVar("F", bound=Callable[..., object])

WHAT_HELP = "WHAT is any mix of topics, problem ids, problem files and folders, or one set file."


def _complete_what(context: click.Context, parameter: click.Parameter, start: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    from quizgen.bank.sources import built_in

    names = sorted({name for each in built_in() for name in (each.id, each.topic) if name.startswith(start)})
    return [CompletionItem(name) for name in names] or [CompletionItem(start, type="file")]


what = click.argument("what", nargs=-1, shell_complete=_complete_what)
number = click.option(
    "-n",
    "n",
    type=click.IntRange(1, limits.PROBLEMS_ON_A_PAPER),
    metavar="N",
    help="How many problems.  [default: 10]",
)
seed = click.option("--seed", metavar="TEXT", help="The same seed gives the same problems.  [default: random]")
choices = click.option("--choices", is_flag=True, help="Make every number part multiple choice.")
force = click.option("--force", is_flag=True, help="Replace files that exist with other content.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def output(help: str, required: bool = False) -> Callable[[F], F]:
    return click.option("-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help=help, required=required)
