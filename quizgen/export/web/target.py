"""A practice page: one HTML file that holds every variant, its feedback and its solution."""

import zlib
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import msgspec
from markupsafe import Markup

from quizgen.bank import Bank
from quizgen.export.batches import Batch, Share, every_problem
from quizgen.export.web.lookup import lookup, remarks
from quizgen.marking.answers import vocabulary
from quizgen.model.problem import Grid, Problem
from quizgen.model.subject import topic_rank
from quizgen.render.html.writer import HtmlWriter
from quizgen.render.layouts import fill, static
from quizgen.render.page import question_of
from quizgen.system.streams import digest
from quizgen.text.markup import capitalised

EXTENSIONS = (".html", ".htm")
NEXT_STEP = "Post it or email it: it opens in a browser, with no network."
IS_GRADED = False

_SCRIPTS = (
    "reading",
    "operations",
    "distributions",
    "arithmetic",
    "answers",
    "ranges",
    "following",
    "marking",
    "progress",
    "problem",
    "page",
)
_SHORT_FORMULA = 20
_WRITTEN = "The page cannot mark written parts, so students compare theirs with the model answer"
_FOR_PRACTICE = "The page holds every answer and solution, so use it for practice, never for a graded quiz."


def batches(bank: Bank, seed: str) -> list[Batch]:
    """Every problem, in the order of its set, or else starting where the drill does."""
    found = every_problem(bank, seed)
    if bank.entries:
        return found
    return sorted(found, key=lambda batch: (batch.source.difficulty, topic_rank(batch.source.topic)))


class _PageWriter(HtmlWriter):
    """Wraps what is too wide for a phone, so that it scrolls on its own and the page does not."""

    def math(self, tex: str, display: bool) -> str:
        written = super().math(tex, display)
        return written if display or len(tex) < _SHORT_FORMULA else f'<span class="wide">{written}</span>'

    def table(self, align: str, rows: list[list[str]], blank: bool = False) -> str:
        return f'<div class="wide">{super().table(align, rows, blank)}</div>'

    def code(self, text: str, block: bool) -> str:
        return f'<div class="wide">{super().code(text, block)}</div>' if block else super().code(text, block)


_WRITER = _PageWriter()


def _variant(problem: Problem) -> dict[str, Any]:
    def filled(grid: Grid, boxes: dict[str, str]) -> Markup:
        return Markup(_WRITER.filled(grid, boxes))

    return {
        "id": problem.variant,
        "html": fill("practice/problem.html.j2", _WRITER, question=question_of(problem), filled=filled),
        "parts": [lookup(part, problem, _WRITER) for part in problem.parts],
    }


def write(batch: Batch, variants: Sequence[Problem]) -> Share:
    share = {
        "id": digest(batch.source.id, batch.position),
        "title": batch.source.title,
        "topic": capitalised(batch.source.topic.replace("-", " ")),
        "packed": b64encode(zlib.compress(msgspec.json.encode([_variant(each) for each in variants]))).decode(),
    }
    written = any(part.kind == "written" for problem in variants for part in problem.parts)
    return Share(share, [_WRITTEN] if written else [])


def assemble(bank: Bank, shares: Sequence[dict[str, str]], pictures: dict[str, bytes]) -> tuple[bytes, list[str]]:
    title = bank.settings.title if bank.entries else "Practice problems"
    script = Markup("\n").join(static(f"practice/{name}.js") for name in _SCRIPTS)
    page = fill(
        "practice/page.html.j2",
        _WRITER,
        title=title,
        settings=bank.settings,
        style=static("practice/page.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        data={
            "id": digest(title, bank.settings.course),
            "vocabulary": vocabulary(),
            "remarks": remarks(),
            "problems": shares,
        },
    )
    return page.encode(), [_FOR_PRACTICE]
