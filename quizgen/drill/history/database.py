"""The history's SQLite file: where it is, what it holds, and whether it is safe to write to."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from msgspec import MsgspecError

from quizgen.errors import FileError, Place

FORMAT = 1
_APPLICATION = int.from_bytes(b"QZGN")
_SECONDS_TO_WAIT_FOR_A_LOCK = 5.0
# A plain SQLITE_ERROR is a missing table or column.
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

# Lists and memories are JSON. Problems and mistakes are named here, so that the history outlives them.
_SCHEMA = (
    """CREATE TABLE attempts (
        id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, problem TEXT NOT NULL, variant TEXT NOT NULL,
        mode TEXT NOT NULL, rating TEXT, score REAL NOT NULL, made TEXT NOT NULL, avoided TEXT NOT NULL, memory TEXT
    )""",
    "CREATE INDEX attempts_by_problem ON attempts (problem)",
    """CREATE TABLE answers (
        attempt INTEGER NOT NULL, part TEXT NOT NULL, typed TEXT NOT NULL, key TEXT NOT NULL, status TEXT NOT NULL,
        points REAL NOT NULL, possible REAL NOT NULL, hints INTEGER NOT NULL, second_try TEXT, mistakes TEXT NOT NULL,
        PRIMARY KEY (attempt, part)
    ) WITHOUT ROWID""",
    "CREATE TABLE problems (id TEXT PRIMARY KEY, topic TEXT NOT NULL, title TEXT NOT NULL, path TEXT) WITHOUT ROWID",
    "CREATE TABLE mistakes (id TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)
TABLES = ("answers", "attempts", "problems", "mistakes", "settings")


def history_path() -> Path:
    if not (home := os.environ.get("QUIZGEN_HOME")):
        from platformdirs import user_data_dir

        home = user_data_dir("quizgen", appauthor=False)
    return Path(home).expanduser().absolute() / "history.sqlite3"


class DamagedHistory(FileError):
    """Nothing in the file can be trusted."""


def _damaged(path: Path, cause: object) -> FileError:
    return DamagedHistory(
        Place(str(path)),
        f"The drill history is damaged ({cause}), and has been left untouched. "
        "Restore a copy of it, or move it away to start a new one.",
    )


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except MsgspecError as error:
        raise _damaged(path, error) from None
    except (sqlite3.Error, OSError, UnicodeError) as error:
        # The low byte is the primary result code.
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGED:
            raise _damaged(path, error) from None
        advice = "Check the folder's permissions and free space, or set QUIZGEN_HOME to another folder."
        if code == sqlite3.SQLITE_BUSY:
            advice = "Close the program that has it open."
        cause = getattr(error, "strerror", None) or error
        raise FileError(Place(str(path)), f"Cannot use the drill history: {cause}. {advice}") from None


@contextmanager
def transaction(connection: sqlite3.Connection, writing: bool) -> Iterator[None]:
    """One transaction. A writer takes its lock first, so that two drills take turns and neither fails halfway."""
    with connection:
        connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield


def _is_blank(connection: sqlite3.Connection) -> bool:
    query = "SELECT 1 FROM sqlite_master UNION ALL SELECT 1 FROM pragma_user_version WHERE user_version"
    return not connection.execute(query).fetchall()


def _create(connection: sqlite3.Connection) -> None:
    with transaction(connection, writing=True):
        if _is_blank(connection):
            for statement in _SCHEMA:
                connection.execute(statement)


def in_memory(original: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A history that is never saved: a copy of `original` if it can be read, or else an empty one."""
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    if original:
        with suppress(sqlite3.Error), transaction(original, writing=False):
            # Reading takes the lock or fails, where `backup` alone would wait for it forever.
            _is_blank(original)
            original.backup(connection)
    _create(connection)
    return connection


def _check_format(connection: sqlite3.Connection, path: Path) -> None:
    application, version = connection.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
    if version > FORMAT:
        raise FileError(
            Place(str(path)),
            f"The drill history is from a newer version of quizgen (format {version}; this one reads {FORMAT}), "
            "and has been left untouched. Upgrade quizgen to use it.",
        )
    if (application, version) != (_APPLICATION, FORMAT):
        raise _damaged(path, "it is not a quizgen history")


def check_pages(connection: sqlite3.Connection, path: Path) -> None:
    """Read the whole file, since writing to a damaged one can spread the damage."""
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise _damaged(path, "it fails SQLite's check")
    for table in TABLES:
        connection.execute(f"SELECT * FROM {table} LIMIT 0")


def connect(path: Path, create: bool) -> sqlite3.Connection | None:
    """Open a history of this format. None if there is none yet, and `create` is false."""
    with reporting(path), ExitStack() as on_failure:
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
        elif not path.exists():
            return None
        connection = sqlite3.connect(
            path, timeout=_SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None, check_same_thread=False
        )
        on_failure.callback(connection.close)
        if _is_blank(connection):
            # SQLite takes a file of one byte for an empty one.
            if path.stat().st_size == 1:
                raise _damaged(path, "file is not a database")
            if not create:
                return None
            _create(connection)
        _check_format(connection, path)
        on_failure.pop_all()
        return connection


def use_rollback_journal(connection: sqlite3.Connection) -> None:
    """Fold in any write-ahead log, which needs shared memory and so is unsafe in a network folder.

    A file keeps its journal mode, and an interrupted drill of version 0.1.0 leaves it with the log.
    """
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode = DELETE")


def try_writing(connection: sqlite3.Connection) -> None:
    """Raise if an answer could not be saved. The file is left as it was."""
    connection.execute("BEGIN IMMEDIATE")
    try:
        connection.execute(f"PRAGMA user_version = {FORMAT}")
    finally:
        connection.rollback()
