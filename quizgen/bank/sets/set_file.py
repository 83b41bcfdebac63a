"""Read a set file."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from quizgen import limits
from quizgen.bank.document import Document, Route
from quizgen.bank.entries import Bank, Entry
from quizgen.bank.problems.problem_file import ProblemFile
from quizgen.bank.problems.sources import distinct, find, has_key, is_yaml_file
from quizgen.bank.sets.course_words import read_conventions
from quizgen.bank.sets.defaults import SetKeys
from quizgen.bank.sets.schema import EntrySpec, SetSpec
from quizgen.bank.sets.set_data import SetData
from quizgen.bank.sets.settings import checked_markdown, read_settings
from quizgen.bank.sets.track_file import as_track, is_track
from quizgen.bank.tracks import track_path
from quizgen.bank.validation import amount
from quizgen.errors import FileError, Place, QuizgenError
from quizgen.model.subject import set_options, yaml_files
from quizgen.text.markup import escape, paragraphs

T = TypeVar("T")
_Find: TypeAlias = Callable[[str], list[ProblemFile]]


def _either(own: T | None, inherited: T) -> T:
    return inherited if own is None else own


def _named(document: Document, name: str) -> list[ProblemFile]:
    """The problems that a name in a set stands for. Sets get passed around, so they reach no other file."""
    found = find(name, document.path.parent)
    if found[0].path == track_path(name):
        return list(read_set(found[0].document).problems)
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


def _check_options(names: Iterable[str], options: Mapping[str, object], place_of: Callable[[str], Place]) -> None:
    for name in names:
        if check := set_options()[name].check:
            try:
                check(options)
            except QuizgenError as error:
                raise FileError(place_of(name), str(error)) from None


def _part_labels(written: str | list[str], place: Place) -> tuple[str, ...]:
    labels = re.findall(r"[^\s,()]+", " ".join([written] if isinstance(written, str) else written).lower())
    if not all(re.fullmatch("[a-z]{1,2}", label) for label in labels):
        raise FileError(place, "Give the letters of the parts to keep, as in [b, d].")
    return tuple(dict.fromkeys(labels))


def _entries(keys: SetKeys, shared: Entry, data: SetData) -> list[Entry]:
    """The set's entries. `shared` has what is the same in all of them."""
    spec, document = keys.spec, keys.document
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
        options, files = {**shared.options, **_options(item)}, data.for_pool(pool)
        _check_options(_options(item), options, partial(document.place, *route))
        pinned = {
            each.id: each.plan.pins(item.given, document, *route, "given", also=list(files))
            for each in pool
            if item.given
        }
        entries.append(
            replace(
                shared,
                pool=pool,
                count=item.count,
                points=amount(item.points, document.place(*route, "points")) if item.points else None,
                choices=_either(item.choices, spec.choices),
                places=_either(item.places, spec.places),
                space=_either(item.space, spec.space),
                section=section,
                given=pinned,
                options=options,
                place=document.place(*route),
                data=files,
                parts=_part_labels(item.parts, document.place(*route, "parts")),
            )
        )
        section = ""
    return entries


def _subject_files(keys: SetKeys) -> dict[str, Path]:
    """The files that a set names with subjects' keys, by key."""
    paths = {key: keys.path(key) for key in yaml_files() if getattr(keys.spec, key)}
    for key, path in paths.items():
        if not is_yaml_file(path):
            name = getattr(keys.spec, key)
            raise FileError(
                keys.place(key),
                f"There is no file of {key} '{name}'. Its path starts at the set's folder, and ends in .yaml.",
            )
    return paths


def read_set(document: Document) -> Bank:
    keys = SetKeys(document)
    spec, paths, data = keys.spec, _subject_files(keys), SetData(keys)
    conventions, headings = read_conventions(keys)
    contents = {key: yaml_files()[key].read(path) for key, path in paths.items()}
    is_assignment = not is_track(keys)
    options = _options(spec) | contents | {"rates": spec.rates, "terms": headings, "is_assignment": is_assignment}
    _check_options(_options(spec), options, keys.place)
    entries = _entries(keys, Entry((), options=options, conventions=conventions), data)
    data.refuse_if_unused()
    problems = distinct(problem for entry in entries for problem in entry.pool)
    own_files = [each.path for _, each in reversed(keys.layers)]
    logos = [keys.path("logo")] if spec.logo else []
    bank = Bank(
        problems=problems,
        entries=tuple(entries),
        settings=read_settings(keys, {problem.subject for problem in problems}, conventions),
        shuffle=spec.shuffle,
        files=(*own_files, *paths.values(), *logos, *data.paths, *(problem.path for problem in problems)),
        conventions=conventions,
    )
    return bank if is_assignment else as_track(bank, keys)
