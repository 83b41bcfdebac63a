"""Counts, lists and commands in messages."""

import shlex
import sys
from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def first_few(items: Sequence[object], most: int) -> str:
    """As in "a, b, c and 4 more"."""
    more = len(items) - most
    return ", ".join(map(str, items[:most])) + f" and {more} more" * (more > 0)


def command_line(*words: object) -> str:
    """A quizgen command for the user to paste, quoted for their shell: cmd.exe knows no single quotes."""
    texts = ["quizgen", *map(str, words)]
    if sys.platform == "win32":
        from subprocess import list2cmdline

        return list2cmdline(texts)
    return shlex.join(texts)
