"""What commands print."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import click

from quizgen.progress import Progress

if TYPE_CHECKING:
    from quizgen.render.text_writer import TextWriter

_WIDEST = 100
_SECONDS_BEFORE_A_BAR = 0.5


def text_writer() -> "TextWriter":
    from quizgen.render.text_writer import TextWriter

    width = min(shutil.get_terminal_size().columns - 1, _WIDEST)
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return TextWriter(width, styled=sys.stdout.isatty() and not plain)


def print_json(value: object) -> None:
    import msgspec

    click.echo(msgspec.json.format(msgspec.json.encode(value)))


def notice(text: str) -> None:
    click.echo(f"Note: {text}", err=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """A bar on a terminal's stderr, which appears only once the work has proved long."""
    start = time.monotonic()
    bars: list[Any] = []
    with ExitStack() as stack:

        def update(done: int, total: int) -> None:
            if not bars and done < total and sys.stderr.isatty() and time.monotonic() - start > _SECONDS_BEFORE_A_BAR:
                bars.append(stack.enter_context(click.progressbar(length=total, label=label, file=sys.stderr)))
            if bars:
                bars[0].update(done - bars[0].pos)

        yield update
