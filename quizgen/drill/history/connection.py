"""Keep the history's file open, and let a drill go on in memory when the file fails."""

import sqlite3
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from threading import RLock
from typing import Concatenate, ParamSpec, Self, TypeAlias, TypeVar

from quizgen.drill.history import database
from quizgen.errors import FileError

H = TypeVar("H", bound="HistoryFile")
P = ParamSpec("P")
T = TypeVar("T")
Method: TypeAlias = Callable[Concatenate[H, P], T]


def atomic(writing: bool = False) -> Callable[[Method[H, P, T]], Method[H, P, T]]:
    """Run a method as one transaction. If the file fails a drill, run it again on a history in memory."""

    def decorate(method: Method[H, P, T]) -> Method[H, P, T]:
        @wraps(method)
        def run(history: H, /, *args: P.args, **kwargs: P.kwargs) -> T:
            with history._lock:
                if writing and history._absent:
                    history._db.close()
                    history._open(create=True)
                if writing:
                    history.check()
                while True:
                    try:
                        with database.reporting(history.path), database.transaction(history._db, writing):
                            return method(history, *args, **kwargs)
                    except FileError as error:
                        history._stop_saving(error, history._db)

        return run

    return decorate


class HistoryFile:
    """The connection behind `History`, which says what `warn` does."""

    def __init__(self, path: Path | None = None, warn: Callable[[str], None] | None = None) -> None:
        self.path, self._warn, self.saving = path or database.history_path(), warn, True
        # Threads share the connection, which holds one transaction at a time.
        self._lock = RLock()
        self._open(create=warn is not None)

    def _open(self, create: bool) -> None:
        self._checked, self._absent, opened = False, False, None
        try:
            opened = database.connect(self.path, create)
            self._db, self._absent = opened or database.in_memory(), opened is None
            if self._warn:
                with database.reporting(self.path):
                    database.try_writing(self._db)
        except FileError as error:
            self._stop_saving(error, opened)
        if not self._warn:
            self.check()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._db.close()

    def _stop_saving(self, error: FileError, opened: sqlite3.Connection | None) -> None:
        """Go on with a copy in memory of whatever can be read and trusted."""
        if self._warn is None or not self.saving:
            if opened:
                opened.close()
            raise error
        self._db = database.in_memory(None if isinstance(error, database.DamagedHistory) else opened)
        if opened:
            opened.close()
        self.saving = False
        self._warn(f"{error} You can go on, but nothing is saved.")

    def check(self) -> None:
        """Look for damage, once. It is done before the first write, and a drill does it while the student reads."""
        with self._lock:
            if not self._checked:
                self._read_through()
                self._checked = True
                database.use_rollback_journal(self._db)

    def _read_through(self) -> None:
        self._check_pages()

    @atomic()
    def _check_pages(self) -> None:
        database.check_pages(self._db, self.path)
