"""What a page is called, and the names under which a browser keeps its progress."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from quizgen.bank import Bank
from quizgen.bank.problems.sources import built_in
from quizgen.export.web.teaching import topics_of
from quizgen.model.subject import subjects, topic_name
from quizgen.system.streams import digest
from quizgen.text.markup import series

# A problem's id, and the index of its entry in a set.
Listing: TypeAlias = tuple[str, int | None]

_PLAIN_TITLE = "Practice problems"
_TOPICS_IN_A_TITLE = 2


def title_of(bank: Bank) -> str:
    if bank.track:
        return bank.track.title
    if bank.entries:
        return bank.settings.title
    topics = topics_of(bank)
    return f"Practice: {series(map(topic_name, topics))}" if len(topics) <= _TOPICS_IN_A_TITLE else _PLAIN_TITLE


def _selection(bank: Bank) -> list[str]:
    """The widest names that cover the problems, which stay the same when a subject, topic or folder gains one."""
    chosen = {problem.id for problem in bank.problems if problem.built_in}
    partial_topics = {problem.topic for problem in built_in() if problem.id not in chosen}
    names = set()
    for problem in bank.problems:
        if not problem.built_in:
            names.add(f"own {problem.topic}")
        elif partial_topics.isdisjoint(subjects()[problem.subject].topics):
            names.add(problem.subject)
        else:
            names.add(problem.id if problem.topic in partial_topics else problem.topic)
    return sorted(names)


def page_id(bank: Bank) -> str:
    """The same for an updated export. The script parts pages that share it but have few problems in common."""
    if bank.entries or bank.track:
        return digest(title_of(bank), bank.settings.course, bank.track.name if bank.track else bank.set_name)
    return digest(_selection(bank))


def problem_ids(listings: Iterable[Listing]) -> dict[Listing, str]:
    """Ids that stay the same when a set gains or reorders entries."""
    ids: dict[Listing, str] = {}
    seen: Counter[str] = Counter()
    for id, position in listings:
        ids[id, position] = digest(id, seen[id])
        seen[id] += 1
    return ids


def format_1_page_id(bank: Bank) -> str:
    """Where the script looks for progress in format 1."""
    return digest(bank.settings.title if bank.entries else _PLAIN_TITLE, bank.settings.course)


def format_1_problem_id(listing: Listing) -> str:
    return digest(*listing)
