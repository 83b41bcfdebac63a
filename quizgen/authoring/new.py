"""Start a problem or a set, as a file that works as it stands."""

import os
from os import PathLike
from pathlib import Path

from quizgen.authoring.names import example_sets
from quizgen.authoring.schema import schema_file
from quizgen.bank.problems.sources import built_in
from quizgen.bank.tracks import track_names, track_path
from quizgen.errors import FileError, Place, QuizgenError, nearest
from quizgen.system.files import write_files
from quizgen.system.output_names import file_named
from quizgen.system.resources import TEMPLATES


def _original(like: str | None, is_set: bool) -> tuple[str, Path]:
    """The kind of file to write, and the file to copy."""
    sets = example_sets()
    if like is None:
        return ("set", sets["quiz"]) if is_set else ("problem", TEMPLATES / "new-problem.yaml")
    if track := track_path(like):
        return "set", track
    problems = {} if is_set else {problem.id: problem.path for problem in built_in()}
    for kind, originals in (("problem", problems), ("set", sets)):
        if like.lower() in originals:
            return kind, originals[like.lower()]
    if is_set:
        raise QuizgenError(f"There is no example set '{like}'.{nearest(like, [*sets, *track_names()])}")
    raise QuizgenError(f"There is no built-in problem '{like}'.{nearest(like, problems)} `quizgen list` has the ids.")


def _free_name(name: str | PathLike[str]) -> Path:
    path = file_named(name, "my-problem.yaml")
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise QuizgenError(f"Problems and sets are YAML files. End the name with .yaml, as in {path.stem}.yaml.")
    if os.path.lexists(path):
        raise FileError(Place(str(path)), "This file exists, and `new` never replaces one. Choose another name.")
    return path


def new_file(path: str | PathLike[str], like: str | None = None, is_set: bool = False) -> list[Path]:
    """Write a commented problem or set, or a copy of the built-in one with the id `like`.

    Returns its path, then that of the JSON Schema which its first line points editors to, if the folder had none.
    """
    kind, original = _original(like, is_set)
    target = _free_name(path)
    schema = target.with_name(f".quizgen-{kind}.schema.json")
    heading = f"# yaml-language-server: $schema={schema.name}\n"
    if like and kind == "problem":
        heading += (
            f"# A copy of the built-in problem {original.stem}. Its id is now this file's name.\n"
            "# `quizgen show FILE --watch` redraws it on every save, and `quizgen check FILE` tries many draws.\n"
            "# If you change a formula or a part, work out the answers under `examples` again, or remove them.\n"
        )
    files = {target: heading.encode() + original.read_bytes()}
    if not os.path.lexists(schema):
        files[schema] = schema_file(kind)
    return write_files(files)
