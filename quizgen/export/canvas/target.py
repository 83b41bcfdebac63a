"""A QTI 1.2 package for Canvas: one quiz, with a question group for each problem."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from quizgen.bank import Bank
from quizgen.exact.numbers import parsed
from quizgen.export.batches import Batch, Share, as_on_a_paper
from quizgen.export.canvas import qti
from quizgen.export.lms.questions import NO_FOLLOW_THROUGH, Question, blanks, essay, follows_through, formula_sheet
from quizgen.export.lms.spellings import STEPS, places_shown, too_many_to_list
from quizgen.model.figure import Figure
from quizgen.model.problem import Part, Problem, show_points
from quizgen.render.html.writer import HtmlWriter
from quizgen.render.layouts import fill
from quizgen.system.archives import xml_bytes, zipped
from quizgen.system.streams import digest
from quizgen.text.markup import paragraphs

EXTENSIONS = (".zip",)
NEXT_STEP = "In Canvas: Settings > Import Course Content > QTI .zip file."
IS_GRADED = True

_LONGEST_TITLE = 200
_HOW_TO_TYPE = "Type each number on its own, with exactly the digits asked for, no working and no unit."
# Text is escaped in XML as it is in HTML.
_XML = HtmlWriter()

batches = as_on_a_paper


class Group(NamedTuple):
    """Questions of which Canvas gives each student some. `figures` are by file name."""

    ident: str
    xml: Markup
    figures: dict[str, Figure]


def _has_part_credit(part: Part) -> bool:
    credits = [mistake.credit for mistake in part.mistakes] + [choice.credit for choice in part.choices]
    return part.part_credit or any(map(parsed, credits))


def _caveats(questions: Sequence[Question], picks: int) -> Iterator[str]:
    if questions[0].is_essay:
        yield "Canvas cannot mark written parts, so they are essay questions to mark by hand, in groups of their own"
    elif any(len({part.worth for part in question.parts}) > 1 for question in questions):
        yield "Canvas shares a question's points equally among its blanks, whatever each part is worth"
    if len({question.worth for question in questions}) > 1:
        yield "A Canvas group gives all its questions the same points, so each variant is worth as much as the largest"
    parts = [part for question in questions for part in question.parts]
    if any(part.kind == "number" and part.tolerance and too_many_to_list(part, places_shown(part)) for part in parts):
        yield f"Canvas has no true tolerance here, so an answer must be within {STEPS} in its last place"
    if any(map(_has_part_credit, parts)):
        yield "A Canvas blank is right or wrong, so the part credit for a mistake or for some options is not given"
    if picks > len(questions):
        yield "The set asks for more variants of a problem than were exported, so the quiz is shorter than the set"


def _group(batch: Batch, title: str, asked: Sequence[tuple[Question, Problem]], caveats: list[str]) -> Group:
    # Canvas overwrites a question whose ident it has seen, so other content must have other idents.
    ident = f"g{digest(batch.seed, batch.position, title, [question.stem for question, _ in asked])}"
    questions = [question for question, _ in asked]
    caveats += _caveats(questions, batch.picks)
    items = [qti.item(question, problem) for question, problem in asked]
    if any(len(item.comments["general_fb"]) > qti.LONGEST_FEEDBACK for item in items):
        caveats.append("A very long solution is exported whole, but Canvas's editor will not save it again uncut")
    figures: dict[str, Figure] = {}
    for item, (_, problem) in zip(items, asked, strict=True):
        figures |= qti.WRITER.attached("".join([item.stem, *item.comments.values()]), problem.figures)
    xml = fill(
        "canvas/group.xml.j2",
        _XML,
        ident=ident,
        title=title,
        picks=min(batch.picks, len(asked)),
        points=show_points(max(question.worth for question in questions)),
        items=items,
    )
    return Group(ident, Markup(xml), figures)


def write(batch: Batch, variants: Sequence[Problem]) -> Share:
    title = batch.source.id[:_LONGEST_TITLE]
    kinds = {
        title: [(blanks(each, qti.WRITER, partial(qti.blank, problem=each), _HOW_TO_TYPE), each) for each in variants],
        f"{title} (written)": [(essay(each, qti.WRITER), each) for each in variants],
    }
    caveats = [NO_FOLLOW_THROUGH.format("Canvas")] if follows_through(variants) else []
    groups = []
    for name, pairs in kinds.items():
        if asked := [(question, problem) for question, problem in pairs if question]:
            groups.append(_group(batch, name, asked, caveats))
    # Canvas strips SVG.
    figures = {f"quizgen/{name}": figure for group in groups for name, figure in group.figures.items()}
    return Share(groups, caveats, figures)


def assemble(bank: Bank, shares: Sequence[list[Group]], pictures: dict[str, bytes]) -> tuple[bytes, list[str]]:
    groups = [group for share in shares for group in share]
    title = bank.settings.title[:_LONGEST_TITLE] if bank.entries else "Practice quiz"
    ident = f"q{digest(title, [group.ident for group in groups])}"
    instructions = qti.WRITER.block(paragraphs(bank.settings.instructions, formula_sheet(bank.settings)))

    def filled(layout: str, **values: object) -> bytes:
        return xml_bytes(fill(f"canvas/{layout}.xml.j2", _XML, ident=ident, title=title, **values))

    files = {
        "imsmanifest.xml": filled("manifest", pictures=pictures),
        f"{ident}/assessment_meta.xml": filled("settings", instructions=instructions),
        f"{ident}/{ident}.xml": filled("quiz", groups=groups),
    }
    notices = []
    if any(len(entry.pool) > entry.count for entry in bank.entries):
        notices.append("Where the set picks from a pool, the seed has made the choice, and it holds for every student.")
    if bank.shuffle:
        notices.append("Canvas asks the problems in the order of the set, and does not shuffle them.")
    return zipped(files | pictures), notices
