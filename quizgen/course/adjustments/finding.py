"""Find the adjustments file of a record."""

from collections.abc import Iterable
from itertools import product
from pathlib import Path

import msgspec
from msgspec import Struct

from quizgen import limits
from quizgen.course.adjustments.rules import Adjustments
from quizgen.errors import FileError, Place
from quizgen.model.record import Record, assignment_name
from quizgen.system.files import read_bytes

_ENDINGS = ("-adjustments.yaml", "-adjustments.yml")


class _Coded(Struct):
    code: str


class _Identity(Struct):
    seed: str
    papers: list[_Coded]


def _is_same_assignment(path: Path, record: Record) -> bool:
    """Whether the record at this path is the one that `record` extends, or a copy or an extension of it."""
    try:
        other = msgspec.json.decode(read_bytes(path, limits.RECORD_BYTES), type=_Identity)
    except (FileError, msgspec.DecodeError, UnicodeDecodeError):
        return False
    return other.seed == record.seed and other.papers[:1] == [_Coded(record.papers[0].code)]


def _files(record: Record, folders: Iterable[Path]) -> list[Path]:
    """The record's own file first, and then those of the records that share its papers."""
    own, shared = [], []
    for folder, ending in product({each.resolve(): each for each in folders}.values(), _ENDINGS):
        for path in sorted(folder.glob(f"*{ending}")):
            name = path.name[: -len(ending)]
            if record.path and name == assignment_name(record.path):
                own.append(path)
            elif any(_is_same_assignment(path.with_name(name + end), record) for end in ("-record.json", ".json")):
                shared.append(path)
    return own + shared


def _read(path: Path, record: Record) -> Adjustments:
    # Most files stay as they were started, and loading the YAML reader takes as long as grading a hundred papers.
    lines = read_bytes(path, limits.YAML_BYTES).splitlines()
    if all(line in (b"", b"format: 1") or (line.startswith(b"#") and line.isascii()) for line in lines):
        return Adjustments(path=path)
    from quizgen.course.adjustments.adjustments_file import read_adjustments

    return read_adjustments(path, record)


def adjustments_of(record: Record, near: Iterable[Path] = ()) -> Adjustments:
    """The decisions beside a record's file. A record that was extended for late students shares its original's.

    For one that was not read from a file, its saved copy is looked for in the folders `near`.
    """
    if not (paths := _files(record, [record.path.parent] if record.path else near)):
        return Adjustments(path=record.path and record.path.with_name(assignment_name(record.path) + _ENDINGS[0]))
    found = [_read(path, record) for path in paths]
    used = [each for each in found if each != Adjustments(path=each.path)]
    if len(used) > 1:
        raise FileError(Place(str(used[1].path)), f"{used[0].path} is for the same papers. Put all in one of the two.")
    return (used or found)[0]
