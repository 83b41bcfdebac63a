"""List the files that came back, inside folders and archives too, with who an LMS says sent each."""

import hashlib
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from quizgen import limits
from quizgen.errors import FileError, Place
from quizgen.model.class_list import CANVAS_ID
from quizgen.model.record import Student
from quizgen.system.files import as_text, is_litter, read_bytes, reporting

# leeann_LATE_4417_90210_quiz.pdf, and Ann Lee_4417_assignsubmission_file/quiz.pdf
_CANVAS = re.compile(r"([^\W_A-Z][^_]*)_(?:(?i:late)_)?(\d{1,12})_\d{4,}_")
_MOODLE = re.compile(r"([^/]+?)_(\d+)_assignsubmission_")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


@lru_cache(maxsize=1)
def _archive(path: Path, process: int) -> ZipFile:
    """It is kept open, since opening it reads the list of all its files. Processes must not share a place in it."""
    return ZipFile(path)


def close_archives() -> None:
    _archive.cache_clear()


class Source(NamedTuple):
    """A file, or the `member` of an archive. Those of one `batch` lay together in a folder.

    Two members can have one name, so each has its `position`. An archive that cannot be used has a `fault`.
    """

    path: Path
    member: str
    sender: Student | None
    batch: str
    position: int = 0
    fault: str = ""

    def __str__(self) -> str:
        # Students choose these names, and a terminal would obey a control character.
        return _CONTROL.sub("?", as_text(f"{self.path}: {self.member}" if self.member else str(self.path)))

    def read(self) -> bytes:
        if self.fault:
            raise FileError(Place(str(self)), self.fault)
        if not self.member:
            return read_bytes(self.path, limits.RETURNED_FILE_BYTES)
        try:
            archive = _archive(self.path, os.getpid())
            member = archive.infolist()[self.position]
            # Only these are unpacked no further than is asked, whatever size the archive claims.
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise FileError(Place(str(self)), "This file is packed in an unusual way. Unpack the archive first.")
            with archive.open(member) as file:
                return file.read(member.file_size)
        except (BadZipFile, RuntimeError, EOFError, OSError, ValueError, IndexError, zlib.error):
            raise FileError(Place(str(self)), "This file is damaged, or locked with a password.") from None

    def fingerprint(self, content: bytes) -> str:
        """The same for a file that is collected again. One that two students both sent counts for each."""
        return hashlib.sha256(hashlib.sha256(content).digest() + ascii(self.sender).encode()).hexdigest()[:20]


def _sender(name: PurePosixPath) -> Student | None:
    if moodle := next(filter(None, map(_MOODLE.match, name.parts)), None):
        return Student(moodle[1], "", (f"Participant {moodle[2]}",))
    # A scanner's own names, such as scan_20260105_0930_1.pdf, can look like Canvas's.
    if (canvas := _CANVAS.match(name.name)) and not re.fullmatch(r"20\d\d[01]\d[0-3]\d", canvas[2]):
        return Student(canvas[1], "", (CANVAS_ID + canvas[2],))
    return None


def _is_litter(name: PurePosixPath) -> bool:
    return any(map(is_litter, name.parts))


def _in_natural_order(name: object) -> list[object]:
    """scan-2 comes before scan-10."""
    return [int(piece) if index % 2 else piece for index, piece in enumerate(re.split(r"(\d{1,18})", str(name)))]


def _members(path: Path) -> list[Source]:
    try:
        with reporting(path, "read this file"), ZipFile(path) as archive:
            members = archive.infolist()
    except (BadZipFile, NotImplementedError, ValueError):
        raise FileError(Place(str(path)), "This archive is damaged or cut short. Download it again.") from None
    sizes = [each.file_size for each in members]
    if sum(sizes) > limits.ARCHIVE_BYTES or max(sizes, default=0) > limits.RETURNED_FILE_BYTES:
        raise FileError(
            Place(str(path)),
            f"This archive is too large: the limits are {limits.ARCHIVE_BYTES // 10**6:,} MB unpacked, and "
            f"{limits.RETURNED_FILE_BYTES // 10**6:,} MB for one file in it.",
        )
    sources = []
    for position, member in enumerate(members):
        name = PurePosixPath(member.filename.replace("\\", "/"))
        if member.filename and not (member.is_dir() or _is_litter(name)):
            sources.append(Source(path, member.filename, _sender(name), f"{path}/{name.parent}", position))
    if not sources:
        raise FileError(Place(str(path)), "This archive is empty.")
    if len(sources) > limits.RETURNED_PAGES:
        raise FileError(Place(str(path)), f"This archive has too many files: the limit is {limits.RETURNED_PAGES:,}.")
    return sources


def _unpacked(source: Source) -> list[Source]:
    """A file itself, or an archive's members. Those are from whoever sent it, unless their own names say otherwise."""
    if source.path.suffix.lower() != ".zip":
        return [source]
    try:
        return [member._replace(sender=member.sender or source.sender) for member in _members(source.path)]
    except FileError as error:
        return [source._replace(fault=error.message)]


def _files(path: Path, left_out: Path) -> Iterator[tuple[Path, PurePosixPath]]:
    """Each file at or under a path, with its name from there."""
    if not path.is_dir():
        with reporting(path, "read this file"):
            path.stat()
        yield path, PurePosixPath(path.parent.name, path.name)
        return
    for file in path.rglob("*"):
        name = PurePosixPath(*file.relative_to(path).parts)
        if file.is_file() and not _is_litter(name) and not file.resolve().is_relative_to(left_out.resolve()):
            yield file, path.name / name


def sources_in(paths: Iterable[Path], left_out: Path) -> list[Source]:
    """Every file under these paths, but for those in the folder `left_out`."""
    sources: dict[Source, None] = {}
    for path in paths:
        for file, name in _files(path, left_out):
            sources |= dict.fromkeys(_unpacked(Source(file, "", _sender(name), str(file.parent))))
            if len(sources) > limits.RETURNED_PAGES:
                raise FileError(Place(str(path)), f"There are too many files: the limit is {limits.RETURNED_PAGES:,}.")
    return sorted(sources, key=_in_natural_order)
