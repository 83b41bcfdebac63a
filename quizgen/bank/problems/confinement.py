"""Find a file that a problem names. Problem files get passed around, so only its own folder is open to it."""

import os
from pathlib import Path, PureWindowsPath

from quizgen.errors import FormulaError, nearest
from quizgen.text.markup import series


def confined(problem: Path, name: str, kind: str, endings: tuple[str, ...]) -> Path:
    """The file `name` in or below the folder of `problem`. `kind` is what an error calls it, as in "An image"."""
    # Windows reads the most spellings as a root or a drive, and takes either slash.
    written, folder = PureWindowsPath(name), Path(os.path.realpath(problem)).parent
    outside = f"'{name}' is outside this problem's folder. Put the file beside the problem, or in a folder below it."
    if written.anchor or ".." in written.parts or "\0" in name:
        raise FormulaError(outside)
    path = Path(os.path.realpath(folder.joinpath(*written.parts)))
    if not path.is_relative_to(folder):
        raise FormulaError(outside)
    if path.suffix.lower() not in endings or any(part.startswith(".") for part in path.relative_to(folder).parts):
        raise FormulaError(f"{kind} ends in {series(endings, 'or')}, and is not hidden. '{name}' will not do.")
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        beside = [each.name for each in folder.iterdir() if each.suffix.lower() in endings]
        raise FormulaError(f"There is no file '{name}' in this problem's folder.{nearest(name, beside)}")
    return path
