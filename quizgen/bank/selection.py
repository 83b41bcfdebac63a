"""Turn a command's WHAT into a bank."""

from os import PathLike, fspath
from pathlib import Path

from msgspec.structs import replace

from quizgen.bank.entries import Bank
from quizgen.bank.problems.sources import distinct, find, has_key, is_defaults, of_subject
from quizgen.bank.tracks import track_path
from quizgen.errors import FileError, QuizgenError
from quizgen.model.subject import default_subject


def load_bank(*what: str | PathLike[str]) -> Bank:
    """Select any mix of subjects, topics, problem ids, problem files and folders, or one set file or track.

    A metric or a mistake stands for the built-in problems that ask for it, or bring it out.

    With nothing named, the built-in problems of the default subject.
    """
    if not what:
        return Bank(of_subject(default_subject()))
    bank = _selected(what)
    return replace(bank, files=(*bank.files, *(path for problem in bank.problems for path in problem.data_files)))


def _selected(what: tuple[str | PathLike[str], ...]) -> Bank:
    found = [problem for name in what for problem in find(fspath(name), Path())]
    for problem in found:
        if problem.built_in:
            continue
        if problem.path.suffix.lower() == ".json":
            raise FileError(problem.place, "Only `worksheet` and `grade` take a record, and on its own.")
        if has_key(problem.document, "problems"):
            if len(found) > 1 and problem.path == track_path(name := problem.path.stem):
                raise QuizgenError(
                    f"The track {name} goes on its own. To mix it with other problems, list it in a set."
                )
            if len(found) > 1:
                raise FileError(problem.place, "A set goes on its own. Add the other problems to it.")
            from quizgen.bank.sets.set_file import read_set

            return read_set(problem.document)
        if is_defaults(problem.document):
            advice = "Add them, or name a set that has this file as its 'defaults'."
            raise FileError(problem.place, f"This has a set's keys, but no 'problems'. {advice}")
    problems = distinct(found)
    return Bank(problems, files=tuple(problem.path for problem in problems))
