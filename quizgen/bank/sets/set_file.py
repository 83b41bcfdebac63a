"""Read a set file."""

from collections.abc import Callable
from functools import cache, partial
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
from quizgen.subjects.classification.stories_file import built_in_stories, read_stories
from quizgen.subjects.classification.story import Story
from quizgen.text.markup import escape, paragraphs

T = TypeVar("T")
_Find: TypeAlias = Callable[[str], list[ProblemFile]]


def _either(own: T | None, inherited: T) -> T:
    return inherited if own is None else own


def _named(document: Document, name: str) -> list[ProblemFile]:
    """Sets get passed around, so they reach no file but a problem's, not even to quote it in a message."""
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


def _entries(spec: SetSpec, document: Document, stories: Callable[[], dict[str, Story]]) -> list[Entry]:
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
                pool,
                item.count,
                amount(item.points, document.place(*route, "points")) if item.points else None,
                _either(item.choices, spec.choices),
                _either(item.places, spec.places),
                item.layout or spec.layout,
                _either(item.space, spec.space),
                section,
                pinned,
                stories,
                document.place(*route),
            )
        )
        section = ""
    return entries


def read_set(document: Document) -> Bank:
    spec = validated(document, SetSpec)
    beside = {name: document.path.parent / name.replace("\\", "/") for name in (spec.stories, spec.logo) if name}
    if spec.stories and not is_yaml_file(beside[spec.stories]):
        raise FileError(
            document.place("stories"),
            f"There is no file of stories '{spec.stories}'. Its path starts at the set's folder, and ends in .yaml.",
        )
    own_stories = read_stories(beside[spec.stories]) if spec.stories else {}
    entries = _entries(spec, document, own_stories.copy if own_stories else built_in_stories)
    problems = distinct(problem for entry in entries for problem in entry.pool)
    return Bank(
        problems,
        tuple(entries),
        read_settings(spec, document),
        spec.shuffle,
        (document.path, *beside.values(), *(problem.path for problem in problems)),
    )
