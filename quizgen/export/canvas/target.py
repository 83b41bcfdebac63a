"""A QTI 1.2 package for Canvas: one quiz, with a question group for each problem."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

from quizgen.bank import Bank
from quizgen.exact.numbers import parsed
from quizgen.export.batches import Batch, Share, as_on_a_paper
from quizgen.export.canvas import qti
from quizgen.export.lms.questions import NO_FOLLOW_THROUGH, Question, blanks, essay, follows_through, formula_sheet
from quizgen.export.lms.spellings import STEPS, places_shown, too_many_to_list
from quizgen.model.figure import Figure
from quizgen.model.problem import Part, Problem, show_points
from quizgen.system.archives import xml_bytes, zipped
from quizgen.system.streams import digest
from quizgen.text.markup import paragraphs

EXTENSIONS = (".zip",)
NEXT_STEP = "In Canvas: Settings > Import Course Content > QTI .zip file."
IS_GRADED = True

_LONGEST_TITLE = 200
_HOW_TO_TYPE = "Type each number on its own, with exactly the digits asked for, no working and no unit."
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

batches = as_on_a_paper


class Group(NamedTuple):
    """Canvas gives each student some of a group's questions. `figures` are by file name."""

    ident: str
    xml: bytes
    figures: dict[str, Figure]


def _has_part_credit(part: Part) -> bool:
    credits = [mistake.credit for mistake in part.mistakes] + [choice.credit for choice in part.choices]
    return part.part_credit or any(map(parsed, credits))


def _caveats(questions: Sequence[Question], picks: int) -> Iterator[str]:
    if questions[0].parts[0].kind == "written":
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
    items = []
    figures: dict[str, Figure] = {}
    for number, (question, problem) in enumerate(asked, 1):
        comments = qti.feedback(question, problem.figures)
        if len(comments["general_fb"]) > qti.LONGEST_FEEDBACK:
            caveats.append("A very long solution is exported whole, but Canvas's editor will not save it again uncut")
        item = qti.item(f"{ident}_{number}", f"{title} {number:03}", question, problem, comments)
        figures |= qti.WRITER.attached(item, problem.figures)
        items.append(xml_bytes(item))
    opening = (
        f'<section ident="{ident}" title="{escape(title)}"><selection_ordering><selection>'
        f"<selection_number>{min(batch.picks, len(asked))}</selection_number><selection_extension>"
        f"<points_per_item>{show_points(max(question.worth for question in questions))}</points_per_item>"
        "</selection_extension></selection></selection_ordering>\n"
    )
    return Group(ident, b"".join([xml_bytes(opening), *items, b"</section>\n"]), figures)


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


def _manifest(ident: str, pictures: Iterable[str]) -> bytes:
    settings = f"{ident}/assessment_meta.xml"
    attached = "".join(
        f'<resource identifier="{ident}_picture{number}" type="webcontent" href="{path}">'
        f'<file href="{path}"/></resource>\n'
        for number, path in enumerate(pictures, 1)
    )
    return xml_bytes(
        f'{_DECLARATION}<manifest identifier="m{ident}" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">\n'
        "<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>\n"
        f'<organizations/>\n<resources>\n<resource identifier="{ident}" type="imsqti_xmlv1p2">\n'
        f'<file href="{ident}/{ident}.xml"/><dependency identifierref="{ident}_meta"/>\n</resource>\n'
        f'<resource identifier="{ident}_meta" type="associatedcontent/imscc_xmlv1p1/learning-application-resource" '
        f'href="{settings}">\n<file href="{settings}"/>\n</resource>\n{attached}</resources>\n</manifest>\n'
    )


def _quiz_settings(ident: str, title: str, instructions: str) -> bytes:
    return xml_bytes(
        f'{_DECLARATION}<quiz identifier="{ident}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">\n'
        f"<title>{escape(title)}</title>\n<description>{escape(qti.WRITER.block(instructions))}</description>\n"
        "<quiz_type>assignment</quiz_type>\n<available>false</available>\n"
        "<shuffle_answers>false</shuffle_answers>\n</quiz>\n"
    )


def assemble(bank: Bank, shares: Sequence[list[Group]], pictures: dict[str, bytes]) -> tuple[bytes, list[str]]:
    groups = [group for share in shares for group in share]
    title = bank.settings.title[:_LONGEST_TITLE] if bank.entries else "Practice quiz"
    ident = f"q{digest(title, [group.ident for group in groups])}"
    opening = (
        f'{_DECLARATION}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">\n'
        f'<assessment ident="{ident}" title="{escape(title)}"><section ident="root_section">\n'
    )
    quiz = [xml_bytes(opening), *(group.xml for group in groups), b"</section></assessment></questestinterop>\n"]
    instructions = paragraphs(bank.settings.instructions, formula_sheet(bank.settings))
    files = {
        "imsmanifest.xml": _manifest(ident, pictures),
        f"{ident}/assessment_meta.xml": _quiz_settings(ident, title, instructions),
        f"{ident}/{ident}.xml": b"".join(quiz),
    }
    notices = []
    if any(len(entry.pool) > entry.count for entry in bank.entries):
        notices.append("Where the set picks from a pool, the seed has made the choice, and it holds for every student.")
    if bank.shuffle:
        notices.append("Canvas asks the problems in the order of the set, and does not shuffle them.")
    return zipped(files | pictures), notices
