"""What commands print."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import groupby

import click

import quizgen
from quizgen.text.phrases import counted

_WIDEST = 100
_SECONDS_BEFORE_A_BAR = 0.5
_SHORTEST_SAFE_SEED = 16


def text_writer() -> "quizgen.TextWriter":
    width = min(shutil.get_terminal_size().columns - 1, _WIDEST)
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return quizgen.TextWriter(width, styled=sys.stdout.isatty() and not plain)


def json_bytes(value: object) -> bytes:
    import msgspec

    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


def print_json(value: object) -> None:
    click.echo(json_bytes(value), nl=False)


def notice(text: str) -> None:
    click.echo(f"Note: {text}", err=True)


def report_written(written: "quizgen.Written") -> None:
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
    """Warn of a typed seed that is too short for graded work."""
    if seed is not None and len(seed) < _SHORTEST_SAFE_SEED:
        click.echo(
            "Warning: This seed is short, and a student who guesses it can rebuild every key. "
            "For work that counts, leave out --seed.",
            err=True,
        )


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal's stderr, which appears only once the work has proved long."""
    start = time.monotonic()
    bar = None
    with ExitStack() as stack:

        def update(done: int, total: int) -> None:
            nonlocal bar
            is_long = done < total and time.monotonic() - start > _SECONDS_BEFORE_A_BAR
            if bar is None and is_long and sys.stderr.isatty():
                bar = stack.enter_context(click.progressbar(length=total, label=label, file=sys.stderr))
            if bar is not None:
                bar.length = total
                bar.update(done - bar.pos)

        yield update
