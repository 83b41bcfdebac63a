"""Counts, lists and commands in messages."""

import shlex
import sys
from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def first_few(items: Sequence[object], most: int) -> str:
    """List up to `most` items, as in "a, b, c and 4 more"."""
    listed = ", ".join(map(str, items[:most]))
    return f"{listed} and {len(items) - most} more" if len(items) > most else listed


def command_line(*words: object) -> str:
    """A quizgen command for the user to paste, quoted for their shell: cmd.exe knows no single quotes."""
    texts = ["quizgen", *map(str, words)]
    if sys.platform == "win32":
        from subprocess import list2cmdline

        return list2cmdline(texts)
    return shlex.join(texts)
