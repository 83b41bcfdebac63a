"""Find the problems that a subject, a topic, an id, a path, a metric or a mistake stands for."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from quizgen import limits
from quizgen.bank.document import Document
from quizgen.bank.problems.index import index, indexed
from quizgen.bank.problems.problem_file import LESSON_FILE, ProblemFile, is_lesson
from quizgen.bank.problems.schema import ProblemSpec
from quizgen.bank.tracks import track_names, track_path
from quizgen.errors import FileError, Place, QuizgenError, nearest
from quizgen.model.subject import subjects, yaml_files
from quizgen.system.resources import PROBLEM_BANK

YAML_ENDINGS = (".yaml", ".yml")


@cache
def built_in() -> tuple[ProblemFile, ...]:
    """The problems of every subject."""
    paths = sorted(PROBLEM_BANK.glob("*/*.yaml"), key=lambda path: (path.parent.name, path.stem))
    return tuple(ProblemFile(path) for path in paths if path.name != LESSON_FILE)


def of_subject(name: str) -> tuple[ProblemFile, ...]:
    return tuple(problem for problem in built_in() if problem.topic in subjects()[name].topics)


def has_key(document: Document, key: str) -> bool:
    return isinstance(document.data, dict) and key in document.data


def is_problem(document: Document) -> bool:
    """Sets, their defaults, lessons, adjustments and the subjects' files may sit beside the problems."""
    if document.path.stem.endswith("-adjustments"):
        return has_key(document, "question")
    if is_lesson(document) or any(has_key(document, key) for key in ("problems", *yaml_files())):
        return False
    return has_key(document, "question") or not is_defaults(document)


def is_defaults(document: Document) -> bool:
    from quizgen.bank.sets.schema import DefaultsSpec

    keys = set(document.data) if isinstance(document.data, dict) else set()
    return keys <= set(DefaultsSpec.__struct_fields__) and not keys <= set(ProblemSpec.__struct_fields__)


def is_yaml_file(path: Path) -> bool:
    """Whether it is an ordinary YAML file. Reading a pipe or a device might never end."""
    return path.suffix.lower() in YAML_ENDINGS and os.path.isfile(path)  # noqa: PTH113 (Path.is_file can raise)


def yaml_files_in(folder: Path) -> list[Path]:
    """The YAML files at any depth. Names that start with . or _ are passed over, with all that is below them."""
    paths: list[Path] = []
    seen = 0
    for parent, folders, files in os.walk(folder):
        seen += len(folders) + len(files)
        folders[:] = [name for name in folders if name[0] not in "._"]
        paths += [Path(parent, name) for name in files if name[0] not in "._" and name.lower().endswith(YAML_ENDINGS)]
        if seen > limits.FOLDER_ENTRIES or len(paths) > limits.FOLDER_YAML_FILES:
            raise FileError(
                Place(str(folder)),
                f"This folder is too large: the limits are {limits.FOLDER_YAML_FILES:,} YAML files and "
                f"{limits.FOLDER_ENTRIES:,} files in all. Name a folder that holds just the problems.",
            )
    # A broken link is kept, so that it is reported.
    return sorted((path for path in paths if is_yaml_file(path) or not _is_path(path)), key=lambda path: path.parts)


def _in_folder(folder: Path) -> list[ProblemFile]:
    documents = [each for each in map(Document, yaml_files_in(folder)) if is_problem(each)]
    if not documents:
        raise FileError(Place(str(folder)), "This folder holds no problem files (.yaml or .yml).")
    return [ProblemFile(document.path, document) for document in documents]


def _is_path(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):
        return False


def find(name: str, folder: Path = Path()) -> list[ProblemFile]:
    """The problems that a name stands for.

    A built-in topic or id wins over a path of the same name, which can be written ./name. A subject, a track, a metric
    or a mistake does not, since its name is a likely one for a user's folder. A track is found as its set's file.
    """
    if found := [problem for problem in built_in() if name.lower() in (problem.id, problem.topic)]:
        return found
    path = folder / name.replace("\\", "/")
    # A folder that is named for a track is likely to hold just its papers.
    if name and _is_path(path) and not (track_path(name) and not yaml_files_in(path)):
        return _in_folder(path) if path.is_dir() else [ProblemFile(path)]
    if name.lower() in subjects() and (members := of_subject(name.lower())):
        return list(members)
    if track := track_path(name):
        return [ProblemFile(track)]
    if ids := indexed(name):
        return [problem for problem in built_in() if problem.id in ids]
    if path.suffix or "/" in name or "\\" in name:
        beside = [each.name for each in path.parent.glob("*.y*ml")] if _is_path(path.parent) else []
        raise QuizgenError(f"There is no file or folder '{path}'.{nearest(path.name, beside)}")
    topics = sorted({problem.topic for problem in built_in()})
    advice = nearest(name, [*topics, *subjects(), *track_names(), *index(), *(problem.id for problem in built_in())])
    known = f"The topics are: {', '.join(topics)}. The tracks are: {', '.join(track_names())}."
    raise QuizgenError(f"There is no topic, problem or file '{name}'.{advice} {known}")


def distinct(problems: Iterable[ProblemFile]) -> tuple[ProblemFile, ...]:
    """Drop a file that is named twice, and refuse two files with one id."""
    by_id: dict[str, ProblemFile] = {}
    for problem in problems:
        first = by_id.setdefault(problem.id, problem)
        if first is not problem and not first.path.samefile(problem.path):
            own, other = (first, problem) if problem.built_in else (problem, first)
            where = "a built-in problem" if other.built_in else str(other.path)
            raise FileError(
                own.document.place("id"),
                f"The id '{own.id}' also belongs to {where}. Rename the file, or set 'id:'.",
            )
    return tuple(by_id.values())
