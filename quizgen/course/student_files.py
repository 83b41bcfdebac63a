"""A folder with a file for each student."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from quizgen.errors import FileError, Place
from quizgen.model.record import Student
from quizgen.system.files import is_litter
from quizgen.system.output_names import is_there

_LONGEST_NAME_BYTES = 80


def _plain(text: str) -> str:
    """Only the letters, accents and digits of any script. Nothing is left that a shell or a path would read."""
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in re.sub("['’]", "", text))
    return "-".join("".join(kept).split()).encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore")


def student_paths(folder: Path, owners: Iterable[tuple[Student | None, str]], suffix: str) -> list[Path]:
    """A path for each student and paper's code. The folder may hold nothing else, since it is handed out whole."""
    paths: dict[str, Path] = {}
    for student, code in owners:
        pieces = [_plain(student.name), _plain(student.id), code] if student else [code]
        name = "_".join(filter(None, pieces))
        while name.casefold() in paths:
            name += "_"
        paths[name.casefold()] = folder / f"{name}{suffix}"
    if is_there(folder) and folder.is_dir():
        # macOS may store a name's accents apart from its letters.
        ours = {unicodedata.normalize("NFC", path.name) for path in paths.values()}
        others = (each for each in sorted(folder.iterdir()) if unicodedata.normalize("NFC", each.name) not in ours)
        if other := next((each for each in others if not is_litter(each.name)), None):
            raise FileError(
                Place(str(folder)),
                f"This folder holds other files, such as {other.name}, which could be handed out by mistake. "
                "Remove the folder, or choose another name with -o.",
            )
    return list(paths.values())
