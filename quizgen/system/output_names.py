"""Look at the name of an output, before the time is spent on making it."""

from collections.abc import Iterable
from os import PathLike
from os.path import exists, isdir
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.system.files import write_files

# Path's own tests raise on a name that is too long or a folder that cannot be read. `write_files` reports those.
# ruff: noqa: PTH110, PTH112


def file_named(output: str | PathLike[str], example: str) -> Path:
    """The file that a name asks for. With no extension, it takes that of the `example`, such as "quiz.pdf"."""
    path = Path(output)
    if isdir(path) or path.name in ("", ".."):
        raise QuizgenError(f"{path} is a folder. Give a file name, such as {path / example}.")
    return path.with_suffix(path.suffix or Path(example).suffix)


def is_there(path: Path) -> bool:
    return exists(path)


def refuse_early(path: Path, content: bytes, force: bool, inputs: Iterable[Path]) -> None:
    """Raise now if `write_files` would refuse to replace this file later. Nothing is written."""
    if is_there(path) and not force:
        write_files({path: content}, force, inputs)
