"""What commands print."""

import os
import shlex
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
_SHORTEST_SAFE_SEED = 16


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


def warn_if_guessable(seed: str | None) -> None:
    """For work that will be graded. `seed` is the one typed, if any."""
    if seed is not None and len(seed) < _SHORTEST_SAFE_SEED:
        click.echo(
            "Warning: This seed is short, and a student who guesses it can rebuild every key. "
            "For work that counts, leave out --seed.",
            err=True,
        )


def command_line(*words: object) -> str:
    """A quizgen command for the user to paste, quoted for their shell: cmd.exe knows no single quotes."""
    texts = ["quizgen", *map(str, words)]
    if sys.platform == "win32":
        from subprocess import list2cmdline

        return list2cmdline(texts)
    return shlex.join(texts)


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
