"""Options that several commands share, so that each is named and explained alike."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

import quizgen
from quizgen import limits

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

F = TypeVar("F", bound=Callable[..., object])

WHAT_HELP = (
    "WHAT is any mix of topics, problem ids, metrics, mistakes, problem files and folders; or one set file or track. "
    "`quizgen list` shows the built-in topics, ids and tracks."
)
FILE = click.Path(path_type=Path)


def whole(low: int, high: int) -> Callable[[str], int]:
    """An option's type: click's IntRange, without its `1<=x<=500` in the help and in errors."""

    def read(text: str) -> int:
        with suppress(ValueError):
            if low <= (number := int(text)) <= high:
                return number
        raise click.BadParameter(f"Give a whole number from {low} to {high}.")

    return read


def completions(start: str, names: Iterable[str]) -> list[str]:
    return sorted({name for name in names if name.startswith(start)})


def _complete_what(context: click.Context, parameter: click.Parameter, start: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    known = quizgen.built_in_names()
    names = completions(start, known.subjects + known.tracks + known.topics + known.problems)
    return [CompletionItem(name) for name in names] or [CompletionItem(start, type="file")]


def _named_columns(context: click.Context, parameter: click.Parameter, pairs: Iterable[str]) -> dict[str, list[str]]:
    named: dict[str, list[str]] = {}
    for pair in pairs:
        role, _, heading = map(str.strip, pair.partition("="))
        if not (role and heading):
            raise click.BadParameter('Say what the column holds, then its heading, as in --column id="Roll number".')
        named.setdefault(role.lower(), []).append(heading)
    return named


what = click.argument("what", nargs=-1, shell_complete=_complete_what)
number = click.option(
    "-n",
    "--count",
    "n",
    type=whole(1, limits.PROBLEMS_ON_A_PAPER),
    metavar="N",
    help="How many problems.  [default: 10]",
)
seed = click.option("--seed", metavar="TEXT", help="The same seed gives the same problems.  [default: random]")
choices = click.option("--choices", is_flag=True, help="Make every number part multiple choice.")
force = click.option("--force", is_flag=True, help="Replace existing files, even if their content differs.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
latest = click.option("--latest", is_flag=True, help="Where a student has submitted more than once, keep the latest.")


def output(help: str) -> Callable[[F], F]:
    return click.option("-o", "--output", type=FILE, metavar="FILE", help=help)


def columns(help: str) -> Callable[[F], F]:
    return click.option(
        "--column", "columns", multiple=True, callback=_named_columns, metavar="ROLE=HEADING", help=help
    )


roster_columns = columns("Say which of the roster's columns holds the name, id, section or size, as in id=Roll.")
