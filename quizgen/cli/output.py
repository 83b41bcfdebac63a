"""What commands print."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import groupby
from typing import TYPE_CHECKING, Any

import click

from quizgen.system.progress import Progress
from quizgen.text.phrases import command_line as command_line
from quizgen.text.phrases import counted

if TYPE_CHECKING:
    from quizgen.render.terminal.writer import TextWriter
    from quizgen.system.files import Written

_WIDEST = 100
_SECONDS_BEFORE_A_BAR = 0.5
_SHORTEST_SAFE_SEED = 16


def text_writer() -> "TextWriter":
    from quizgen.render.terminal.writer import TextWriter

    width = min(shutil.get_terminal_size().columns - 1, _WIDEST)
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return TextWriter(width, styled=sys.stdout.isatty() and not plain)


def print_json(value: object) -> None:
    import msgspec

    click.echo(msgspec.json.format(msgspec.json.encode(value)))


def notice(text: str) -> None:
    click.echo(f"Note: {text}", err=True)


def report_written(written: "Written") -> None:
    """List the files, with the students' own summed up as their folder, and say where replaced ones went."""
    for path in written.set_aside:
        notice(f"The old {path.name} is kept as {path}.")
    top = min((path.parent for path in written), key=lambda folder: len(folder.parts))
    for folder, members in groupby(written, lambda path: path.parent):
        paths = list(members)
        if folder == top:
            for path in paths:
                click.echo(f"Wrote {path}")
        else:
            click.echo(f"Wrote {folder} ({counted(len(paths), 'file')})")


def warn_if_guessable(seed: str | None) -> None:
    """For work that will be graded. `seed` is the one typed, if any."""
    if seed is not None and len(seed) < _SHORTEST_SAFE_SEED:
        click.echo(
            "Warning: This seed is short, and a student who guesses it can rebuild every key. "
            "For work that counts, leave out --seed.",
            err=True,
        )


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
                bars[0].length = total
                bars[0].update(done - bars[0].pos)

        yield update
