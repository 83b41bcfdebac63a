"""A practice page: one HTML file that holds every variant with its feedback and solution, and the lessons."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from markupsafe import Markup

from quizgen.bank import Bank
from quizgen.export.batches import Batch, Share, every_problem
from quizgen.export.web import identity
from quizgen.export.web.lookup import REMARKS, Table
from quizgen.export.web.teaching import teaching, topics_of
from quizgen.export.web.variants import variant_data
from quizgen.export.web.writer import PageWriter, packed
from quizgen.generate.lineup import DEFAULT_COUNT, lineup
from quizgen.marking.answers import vocabulary
from quizgen.model.problem import Problem
from quizgen.render.html.writer import HtmlWriter
from quizgen.render.layouts import fill, static
from quizgen.system.streams import Stream

EXTENSIONS = (".html", ".htm")
NEXT_STEP = "Post it or email it: it opens in a browser, with no network."
IS_GRADED = False

_MARKING_SCRIPTS = ("reading", "operations", "distributions", "arithmetic", "answers", "ranges", "following", "marking")
_PROGRESS_SCRIPTS = ("screen", "store", "saved_file", "schedule", "attempt")
_SCREEN_SCRIPTS = ("parts", "plot", "problem", "rounds", "exam", "lessons", "home", "page")
_EXAM_LENGTHS = (5, 10, 20)
_PAPERS_OF_A_LENGTH = 12
_WRITTEN = "The page cannot mark written parts, so students compare theirs with the model answer."
_FOR_PRACTICE = "The page holds every answer and solution, so use it for practice, never for a graded quiz."


class _Written(NamedTuple):
    """One batch. `mistakes` has the names of those that it invites, by id."""

    listing: identity.Listing
    data: Table
    mistakes: dict[str, str]
    picture_rules: dict[str, str]
    is_self_marked: bool


def batches(bank: Bank, seed: str) -> list[Batch]:
    """Every problem, in the order of its set or track, or else from easy to hard and topic by topic."""
    found = every_problem(bank, seed)
    if bank.entries:
        return found
    topics = topics_of(bank)
    by_difficulty = sorted(bank.problems, key=lambda problem: (problem.difficulty, topics.index(problem.topic)))
    places = {problem.id: place for place, problem in enumerate(bank.problems if bank.track else by_difficulty)}
    return sorted(found, key=lambda batch: places[batch.source.id])


def write(batch: Batch, variants: Sequence[Problem]) -> Share:
    source, writer = batch.source, PageWriter()
    parts = [part for problem in variants for part in problem.parts]
    mistakes = {mistake.id: mistake.name for part in parts for mistake in part.mistakes}
    data = {
        "title": variants[0].title,
        "topic": source.topic,
        "difficulty": source.difficulty,
        "invites": list(mistakes),
        "packed": packed([variant_data(problem, writer) for problem in variants]),
    }
    is_self_marked = any(part.kind == "written" and not part.plot for part in parts)
    return Share(_Written((source.id, batch.position), data, mistakes, writer.picture_rules, is_self_marked), [])


def _lineups(bank: Bank, ids: Mapping[identity.Listing, str]) -> list[Table]:
    """For each length of mock exam, papers as a worksheet would choose them. A set has its own length only."""

    def paper(count: int, number: int) -> list[str]:
        slots = lineup(bank, count, Stream("mock exam").child(count).child(number))
        return [ids[slot.problem.id, slot.entry] for slot in slots]

    if bank.entries:
        usual = sum(entry.count for entry in bank.entries)
        counts = {usual}
    else:
        usual = min(bank.track.count if bank.track else DEFAULT_COUNT, len(ids))
        counts = {usual, *(min(count, len(ids)) for count in _EXAM_LENGTHS)}
    return [
        {"count": count, "isUsual": count == usual, "papers": [paper(count, n) for n in range(_PAPERS_OF_A_LENGTH)]}
        for count in sorted(counts)
    ]


def _page_data(bank: Bank, shares: Sequence[_Written], writer: PageWriter) -> Table:
    settings, track = bank.settings, bank.track
    ids = identity.problem_ids(share.listing for share in shares)
    return teaching(bank, writer) | {
        "id": identity.page_id(bank),
        "format1Id": identity.format_1_page_id(bank),
        "title": identity.title_of(bank),
        "course": settings.course,
        "about": writer.block(track.about if track else settings.instructions),
        "instructions": writer.block(settings.instructions),
        "leavesOut": writer.block(track.leaves_out) if track else "",
        "formulas": writer.block(settings.formulas),
        "isSet": bool(bank.entries),
        "isTrack": bool(track),
        "vocabulary": vocabulary(),
        "remarks": REMARKS,
        "mistakes": {id: name for share in shares for id, name in share.mistakes.items()},
        "lineups": _lineups(bank, ids),
        "problems": [
            share.data | {"id": ids[share.listing], "format1Id": identity.format_1_problem_id(share.listing)}
            for share in shares
        ],
    }


def assemble(bank: Bank, shares: Sequence[_Written], pictures: dict[str, bytes]) -> tuple[bytes, list[str]]:
    writer = PageWriter()
    data = _page_data(bank, shares, writer)
    rules = writer.picture_rules | {name: rule for share in shares for name, rule in share.picture_rules.items()}
    names = (*_MARKING_SCRIPTS, *_PROGRESS_SCRIPTS, *_SCREEN_SCRIPTS)
    script = Markup("\n").join(static(f"practice/{name}.js") for name in names)
    page = fill(
        "practice/page.html.j2",
        HtmlWriter(),
        style=static("practice/page.css") + Markup("".join(rules.values())),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        data=data,
    )
    notices = [_WRITTEN] if any(share.is_self_marked for share in shares) else []
    return page.encode(), [*notices, _FOR_PRACTICE]
