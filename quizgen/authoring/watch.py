"""Draw a selection again whenever one of its files is saved."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from quizgen.bank import Bank, load_bank
from quizgen.bank.problems.sources import built_in
from quizgen.errors import FileError, QuizgenError

_Stamps = dict[Path, tuple[int, int, int] | None]


def _stamp(path: Path) -> tuple[int, int, int] | None:
    """What changes when a file is saved. The inode catches editors that rename a new file over the old one."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _stamps(paths: Iterable[Path]) -> _Stamps:
    return {path: _stamp(path) for path in paths}


def _named(what: Sequence[str]) -> Iterator[Path]:
    for path in map(Path, what):
        if os.path.isdir(path):  # noqa: PTH112 (it never raises)
            yield from path.rglob("*.[yY]*[lL]")
        else:
            yield path


def redraws(
    what: Sequence[str], draw: Callable[[Bank], str], wait: Callable[[], object]
) -> Iterator[str | QuizgenError]:
    """What `draw` makes of the selection, or the error that it meets: now, and after each change, without end.

    Files are polled, with a `wait` in between, which works on every system and on shared drives.
    """
    files: set[Path] = set()
    last = None
    while True:
        # Stamped before reading, so that a save during a slow draw is not missed.
        before = _stamps([*_named(what), *files])
        folders: set[Path] = set()
        outcome: str | QuizgenError
        try:
            built_in.cache_clear()
            bank = load_bank(*what)
            files = set(bank.files)
            outcome = draw(bank)
        except QuizgenError as error:
            outcome = error
            if isinstance(error, FileError):
                files.add(Path(error.place.file))
            # The cure may be a file that is not there yet.
            folders = {path.parent for path in files}
        saved = _stamps(files) | before
        stamps = _stamps(folders) | saved
        if (str(outcome), saved) != last:
            last = str(outcome), saved
            yield outcome
        while _stamps([*_named(what), *stamps]) == stamps:
            wait()
