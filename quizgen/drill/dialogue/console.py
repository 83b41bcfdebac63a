"""The terminal, or the pipes that stand in for it."""

import errno
import io
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import click

from quizgen.errors import QuizgenError
from quizgen.model.figure import Figure
from quizgen.render.terminal.writer import TextWriter

LINE_CHARACTERS = 10_000


class EndOfInput(Exception):
    """Ctrl-D, or the last line of a pipe."""


class TimeUp(Exception):
    """The time allowed ran out."""


def _time_up(*signal_and_frame: object) -> None:
    raise TimeUp


@contextmanager
def _alarm(seconds: float | None) -> Iterator[None]:
    """Break into a wait for input. Windows has no such timer, and there the caller turns a late answer down."""
    if seconds is None or not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGALRM, _time_up)
    try:
        # It repeats, because `input` misses a signal that comes just as its prompt is drawn.
        signal.setitimer(signal.ITIMER_REAL, seconds, 1)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)


class Console:
    """Standard input and output. To hold a drill somewhere else, override `read` and `write`."""

    def __init__(self, writer: TextWriter, interactive: bool | None = None) -> None:
        self.writer = writer
        self.interactive = bool(sys.stdin and sys.stdin.isatty()) if interactive is None else interactive
        if interactive is None and isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace", newline=None)

    def write(self, text: str) -> None:
        try:
            click.echo(text, nl=False)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            raise QuizgenError(f"Cannot write the output: {error.strerror}.") from None

    def read(self, prompt: str) -> str:
        """One line. Raises EOFError when there are no more."""
        if self.interactive:
            # Importing it gives `input` line editing. The Windows console has its own.
            with suppress(ImportError):
                import readline  # noqa: F401
            return input(prompt)
        self.write(prompt)
        if not (line := sys.stdin and sys.stdin.readline()):
            raise EOFError
        # No terminal echoes a piped answer, and a transcript needs it.
        self.write(self.writer.text(line.rstrip("\n")[:LINE_CHARACTERS]) + "\n")
        return line

    def ask(self, prompt: str = "> ", seconds: float | None = None) -> str:
        try:
            with _alarm(seconds):
                return self.read(prompt).strip()[:LINE_CHARACTERS]
        except (EOFError, KeyboardInterrupt, TimeUp) as ending:
            self.write("\n")
            raise EndOfInput if isinstance(ending, EOFError) else ending from None

    def show(self, text: str, gap: bool = True) -> None:
        """Print text that is already laid out, after an empty line."""
        self.write(f"\n{text}\n" if gap else f"{text}\n")

    def say(self, markdown: str, figures: Sequence[Figure] = (), gap: bool = True) -> None:
        self.show(self.writer.block(markdown, figures), gap)

    def verdict(self, word: str, color: str, markdown: str = "", figures: Sequence[Figure] = ()) -> None:
        """Feedback that opens with a word, which says all that its color does."""
        text = self.writer.block(f"**{word}** {markdown}", figures)
        self.show(text.replace(word, click.style(word, fg=color), 1) if self.writer.styled else text, gap=False)

    def heading(self, text: str) -> None:
        self.show(self.writer.rule(text))
