"""Read a set file."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from quizgen import limits
from quizgen.bank.document import Document, Route
from quizgen.bank.entries import Bank, Entry
from quizgen.bank.problems.problem_file import ProblemFile
from quizgen.bank.problems.sources import distinct, find, has_key, is_yaml_file
from quizgen.bank.sets.schema import EntrySpec, SetSpec
from quizgen.bank.sets.settings import checked_markdown, read_settings
from quizgen.bank.validation import amount, validated
from quizgen.errors import FileError, QuizgenError
from quizgen.model.subject import set_options, yaml_files
from quizgen.text.markup import escape, paragraphs

T = TypeVar("T")
_Find: TypeAlias = Callable[[str], list[ProblemFile]]


def _either(own: T | None, inherited: T) -> T:
    return inherited if own is None else own


def _named(document: Document, name: str) -> list[ProblemFile]:
    """The problems that a name in a set stands for. Sets get passed around, so they reach no other file."""
    found = find(name, document.path.parent)
    if not is_yaml_file(found[0].path):
        raise QuizgenError(f"'{name}' is not a problem file, whose name ends in .yaml or .yml.")
    return found


def _pool(
    spec: EntrySpec, levels: int | list[int], named: _Find, document: Document, route: Route
) -> tuple[ProblemFile, ...]:
    found: list[ProblemFile] = []
    for index, name in enumerate([spec.source] if isinstance(spec.source, str) else spec.source):
        try:
            found += named(name)
        except FileError:
            raise
        except QuizgenError as error:
            raise FileError(document.place(*route, "from", index), str(error)) from None
        if not found[-1].built_in and has_key(found[-1].document, "problems"):
            raise FileError(document.place(*route, "from", index), f"{name} is a set. List its problems here instead.")
    # The set's filter narrows pools; it does not veto a problem that is asked for by name.
    levels = spec.difficulty or (levels if len(found) > 1 else [])
    wanted = [levels] if isinstance(levels, int) else levels
    pool = distinct(problem for problem in found if not wanted or problem.difficulty in wanted)
    if not pool:
        raise FileError(document.place(*route), "No problem here has that difficulty. See `quizgen list`.")
    return pool


def _options(spec: SetSpec | EntrySpec) -> dict[str, object]:
    """The subjects' options that a set or an entry gives."""
    return {name: getattr(spec, name) for name, key in set_options().items() if getattr(spec, name) != key.default}


def _entries(spec: SetSpec, document: Document, shared_options: dict[str, object]) -> list[Entry]:
    entries: list[Entry] = []
    named = cache(partial(_named, document))
    section, total = "", 0
    for index, item in enumerate(spec.problems):
        route = ("problems", index)
        item = EntrySpec(source=item) if isinstance(item, str) else item
        instructions = checked_markdown(item.instructions, document.place(*route, "instructions"))
        section = paragraphs(section, item.section and f"## {escape(item.section)}", instructions)
        if not item.source:
            if item != EntrySpec(section=item.section, instructions=item.instructions) or item is spec.problems[-1]:
                raise FileError(document.place(*route), "This entry needs 'from': a topic, an id or a path.")
            continue
        if (total := total + item.count) > limits.PROBLEMS_ON_A_PAPER:
            raise FileError(document.place("problems"), f"A paper holds at most {limits.PROBLEMS_ON_A_PAPER} problems.")
        pool = _pool(item, spec.difficulty, named, document, route)
        pinned = {each.id: each.plan.pins(item.given, document, *route, "given") for each in pool if item.given}
        entries.append(
            Entry(
                pool=pool,
                count=item.count,
                points=amount(item.points, document.place(*route, "points")) if item.points else None,
                choices=_either(item.choices, spec.choices),
                places=_either(item.places, spec.places),
                space=_either(item.space, spec.space),
                section=section,
                given=pinned,
                options=shared_options | _options(item),
                place=document.place(*route),
            )
        )
        section = ""
    return entries


def _beside(document: Document, name: str) -> Path:
    return document.path.parent / name.replace("\\", "/")


def _subject_files(spec: SetSpec, document: Document) -> dict[str, Path]:
    """The files that a set names with subjects' keys, by key."""
    paths = {}
    for key in yaml_files():
        if name := getattr(spec, key):
            paths[key] = _beside(document, name)
            if not is_yaml_file(paths[key]):
                raise FileError(
                    document.place(key),
                    f"There is no file of {key} '{name}'. Its path starts at the set's folder, and ends in .yaml.",
                )
    return paths


def read_set(document: Document) -> Bank:
    spec = validated(document, SetSpec)
    paths = _subject_files(spec, document)
    contents = {key: yaml_files()[key].read(path) for key, path in paths.items()}
    entries = _entries(spec, document, _options(spec) | contents)
    problems = distinct(problem for entry in entries for problem in entry.pool)
    logos = [_beside(document, spec.logo)] if spec.logo else []
    return Bank(
        problems=problems,
        entries=tuple(entries),
        settings=read_settings(spec, document, {problem.subject for problem in problems}),
        shuffle=spec.shuffle,
        files=(document.path, *paths.values(), *logos, *(problem.path for problem in problems)),
    )
