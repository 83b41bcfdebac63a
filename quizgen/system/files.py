"""Read files within a limit, and write a group of files all or nothing."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from unicodedata import normalize

from quizgen.errors import FileError, Place

# Records, and files that people type in. Pages can always be made again from a record, but these cannot.
_IRREPLACEABLE = (".json", ".csv", ".tsv", ".xlsx", ".yaml", ".yml")
_LITTER = {"__MACOSX", "Thumbs.db", "desktop.ini"}


class Written(list[Path]):
    """The paths that were written. `set_aside` has the new paths of the older files that they replaced."""

    set_aside: tuple[Path, ...] = ()


@contextmanager
def reporting(path: Path, action: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = ""
        if isinstance(error, PermissionError):
            advice = " Close any program that has it open, or use another folder."
        raise FileError(Place(str(path)), f"Cannot {action}: {error.strerror or error}.{advice}") from None
    except UnicodeEncodeError:
        reason = "this system's locale lacks a letter in its name. Use a UTF-8 locale, as with LC_ALL=C.UTF-8"
        raise FileError(Place(str(path)), f"Cannot {action}: {reason}.") from None


def as_text(name: str) -> str:
    """A file's name as text to store, the same from any system: macOS may keep é as e and an accent."""
    return normalize("NFC", name.encode(errors="surrogateescape").decode(errors="replace"))


def is_litter(name: str) -> bool:
    """Whether a file or folder of this name is one that a system leaves about, and hides from the user."""
    return (name.startswith(".") and name != "..") or name in _LITTER


def read_bytes(path: Path, limit: int) -> bytes:
    with reporting(path, "read this file"):
        if path.stat().st_size <= limit:
            with path.open("rb") as file:
                # A device or a pipe reports no size.
                content = file.read() if path.is_file() else file.read(min(limit, 10**8) + 1)
            if len(content) <= limit:
                return content
    raise FileError(Place(str(path)), f"This file is too large: the limit is {limit // 10**6:,} MB.")


def _needs_writing(path: Path, content: bytes, force: bool, inputs: list[Path]) -> bool:
    place = Place(str(path))
    with reporting(path, "write this file"):
        if not path.exists():
            return True
        if not path.is_file():
            raise FileError(place, "This is a folder or a device, not a file. Choose another name with -o.")
        if path.stat().st_size == len(content) and path.read_bytes() == content:
            return False
        if any(source.exists() and path.samefile(source) for source in inputs):
            raise FileError(place, "This file is an input, so it is never replaced. Choose another name with -o.")
    if not force:
        raise FileError(
            place,
            "This file exists, with other content. Choose another name with -o, or replace it with --force.",
        )
    return True


def _remove(path: Path) -> None:
    with suppress(OSError, UnicodeEncodeError):
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()


def _restore(old: Path, path: Path) -> None:
    with suppress(FileNotFoundError):
        old.replace(path)


def _make_folder(path: Path, undo: ExitStack) -> None:
    for folder in [*reversed(path.parents), path]:
        if not folder.exists():
            folder.mkdir()
            undo.callback(_remove, folder)


def _places_to_set_aside(paths: Iterable[Path]) -> dict[Path, Path]:
    """Where each existing, irreplaceable file goes. A record and its sheet stay together, under their own names."""
    places = {}
    for path in paths:
        if path.suffix.lower() in _IRREPLACEABLE and path.exists():
            folders = (path.parent / "quizgen-replaced" / str(number) for number in count(1))
            places[path] = next(folder for folder in folders if not folder.exists()) / path.name
    return places


def write_files(files: Mapping[Path, bytes], force: bool = False, inputs: Iterable[Path] = ()) -> Written:
    """Write every file or none.

    Other content is replaced only with `force`, and `inputs` never are. Even then a record or a spreadsheet is not
    lost, but set aside.
    """
    sources = list(inputs)
    pending = [path for path, content in files.items() if _needs_writing(path, content, force, sources)]
    token = os.urandom(4).hex()
    staged = {path: path.with_name(f".quizgen-{token}-{index}.new") for index, path in enumerate(pending)}
    set_aside = _places_to_set_aside(pending)
    with ExitStack() as undo:
        for path, new in staged.items():
            with reporting(path, "write this file"):
                _make_folder(path.parent, undo)
                undo.callback(_remove, new)
                new.write_bytes(files[path])
        for path, new in staged.items():
            with reporting(path, "replace this file"):
                # Moving the old file aside lets a later failure, such as a locked PDF, put it back.
                if path.exists():
                    old = set_aside.get(path, new.with_suffix(".old"))
                    _make_folder(old.parent, undo)
                    undo.callback(_restore, old, path)
                    path.replace(old)
                else:
                    undo.callback(_remove, path)
                new.replace(path)
        undo.pop_all()
        for new in staged.values():
            undo.callback(_remove, new.with_suffix(".old"))
    written = Written(files)
    written.set_aside = tuple(set_aside.values())
    return written
