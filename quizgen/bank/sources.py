"""Find the problems that a topic, an id or a path stands for."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from quizgen.bank.document import Document
from quizgen.bank.problem_file import ProblemFile
from quizgen.errors import FileError, Place, QuizgenError, nearest
from quizgen.resources import PROBLEM_BANK

_ENDINGS = (".yaml", ".yml")


@cache
def built_in() -> tuple[ProblemFile, ...]:
    paths = sorted(PROBLEM_BANK.glob("*/*.yaml"), key=lambda path: (path.parent.name, path.stem))
    return tuple(map(ProblemFile, paths))


def has_key(document: Document, key: str) -> bool:
    return isinstance(document.data, dict) and key in document.data


def _in_folder(folder: Path) -> list[ProblemFile]:
    """Sets and stories may sit beside the problems; names that start with . or _ are passed over."""
    paths = [
        path
        for path in sorted(folder.rglob("*"), key=lambda path: path.parts)
        if path.suffix.lower() in _ENDINGS and not any(part[0] in "._" for part in path.relative_to(folder).parts)
    ]
    documents = [each for each in map(Document, paths) if not (has_key(each, "problems") or has_key(each, "stories"))]
    if not documents:
        raise FileError(Place(str(folder)), "This folder holds no problem files (.yaml or .yml).")
    return [ProblemFile(document.path, document) for document in documents]


def _is_path(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):
        return False


def find(name: str, folder: Path = Path()) -> list[ProblemFile]:
    """A built-in topic or id wins over a path of the same name, which can be written ./name."""
    if found := [problem for problem in built_in() if name.lower() in (problem.id, problem.topic)]:
        return found
    path = folder / name.replace("\\", "/")
    if name and _is_path(path):
        return _in_folder(path) if path.is_dir() else [ProblemFile(path)]
    if path.suffix or "/" in name or "\\" in name:
        beside = [each.name for each in path.parent.glob("*.y*ml")] if _is_path(path.parent) else []
        raise QuizgenError(f"There is no file or folder '{path}'.{nearest(path.name, beside)}")
    topics = sorted({problem.topic for problem in built_in()})
    advice = nearest(name, [*topics, *(problem.id for problem in built_in())])
    raise QuizgenError(f"There is no topic, problem or file '{name}'.{advice} The topics are: {', '.join(topics)}.")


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
