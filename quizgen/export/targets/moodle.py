"""Moodle XML: a question bank with a category for each problem."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape

from quizgen.bank import Bank
from quizgen.export.batches import Batch, Share, every_problem
from quizgen.export.cloze import WRITER, Blanks, weights
from quizgen.export.questions import NO_FOLLOW_THROUGH, Question, blanks, essay, follows_through
from quizgen.figure import Figure
from quizgen.problem import Problem, show_points
from quizgen.render.archives import xml_bytes
from quizgen.streams import digest

Categories = list[tuple[list[str], str, bytes]]
"""For each category: its path, its description and its questions."""

EXTENSIONS = (".xml",)
NEXT_STEP = "In Moodle: Question bank > Import > Moodle XML format. Then add a random question from each category."
IS_GRADED = True

_LONGEST_NAME = 200

batches = every_problem


def _rich_text(tag: str, html: str, figures: Sequence[Figure] = ()) -> str:
    """The writer escapes every > in text, so nothing in `html` can end the CDATA."""
    files = ""
    for name, figure in WRITER.attached(html, figures).items():
        from quizgen.render.figures import svg

        files += f'<file name="{name}" path="/" encoding="base64">{b64encode(svg(figure).encode()).decode()}</file>'
    return f'<{tag} format="html"><text><![CDATA[{html}]]></text>{files}</{tag}>\n'


def _question(kind: str, question: Question, problem: Problem, number: int) -> bytes:
    solution = WRITER.block(question.solution, problem.figures)
    for_essays = ""
    if kind == "essay":
        # The answer may be a drawing, so a file can take the place of text.
        for_essays = (
            f"<defaultgrade>{show_points(question.worth)}</defaultgrade><responseformat>editor</responseformat>"
            "<responserequired>0</responserequired><responsefieldlines>10</responsefieldlines>"
            f"<attachments>1</attachments>\n{_rich_text('graderinfo', solution, problem.figures)}"
        )
    return xml_bytes(
        f'<question type="{kind}">\n'
        f"<name><text>{escape(problem.id[:_LONGEST_NAME])} {number:03}</text></name>\n"
        f"{_rich_text('questiontext', question.stem, problem.figures)}"
        f"{_rich_text('generalfeedback', solution, problem.figures)}{for_essays}"
        f"<idnumber>quizgen-{digest(problem.id, problem.variant, kind)}</idnumber>\n"
        "</question>\n"
    )


def _caveats(variants: Sequence[Problem], clozes: Sequence[Question], has_essays: bool) -> Iterator[str]:
    if has_essays:
        yield 'Moodle cannot mark written parts, so they are essay questions to mark by hand, in "written" categories'
    if any(weights(each.parts) != [part.worth for part in each.parts] for each in clozes):
        yield (
            "Moodle weighs blanks in whole numbers, so points are scaled in proportion. "
            "In the quiz, give the question the mark in its category's description"
        )
    if any(part.several for each in clozes for part in each.parts):
        yield 'In a "choose all that apply" part, Moodle gives part credit for ticking only some of the right options'
    if follows_through(variants):
        yield NO_FOLLOW_THROUGH.format("Moodle")


def write(batch: Batch, variants: Sequence[Problem]) -> Share:
    maker = Blanks(variants)

    def cloze(problem: Problem) -> Question | None:
        written = maker.of(problem)
        return blanks(problem, WRITER, lambda part: written[part.label])

    kinds = {"cloze": [cloze(each) for each in variants], "essay": [essay(each, WRITER) for each in variants]}
    parent = batch.source.topic if batch.position is None else f"Entry {batch.position + 1:02}"
    share: Categories = []
    for kind, questions in kinds.items():
        if worths := sorted({question.worth for question in questions if question}):
            numbered = enumerate(zip(questions, variants, strict=True), 1)
            xml = b"".join(_question(kind, question, each, number) for number, (question, each) in numbered if question)
            path = [parent, batch.source.id + " (written)" * (kind == "essay")]
            about = f"{batch.source.title}. Mark: {' or '.join(map(show_points, worths))}."
            share.append((path, about, xml))
    caveats = list(_caveats(variants, list(filter(None, kinds["cloze"])), any(kinds["essay"])))
    if maker.narrowed:
        caveats.append("A blank that takes the word undefined has no true tolerance, so only close answers are right")
    return Share(share, caveats)


def _category(path: Sequence[str], html: str) -> bytes:
    # One slash nests, and two are a slash in a name.
    names = "/".join(escape(name[:_LONGEST_NAME].strip("/ ") or "quizgen").replace("/", "//") for name in path)
    category = f"<category><text>$course$/top/{names}</text></category>"
    return xml_bytes(f'<question type="category">{category}{_rich_text("info", html)}</question>\n')


def assemble(bank: Bank, shares: Sequence[Categories], pictures: dict[str, bytes]) -> tuple[bytes, list[str]]:
    root = bank.settings.title if bank.entries else "quizgen"
    pieces = [b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n']
    notices = []
    if bank.entries:
        pieces.append(_category([root], WRITER.block(bank.settings.instructions)))
        for number, entry in enumerate(bank.entries, 1):
            pieces.append(_category([root, f"Entry {number:02}"], f"The set takes {entry.count} from here."))
        notices.append(
            "Moodle imports questions, not a quiz. The set's instructions, and how many problems each entry takes, "
            "are in the categories' descriptions."
        )
    for share in shares:
        for path, about, questions in share:
            pieces += [_category([root, *path], WRITER.text(about)), questions]
    return b"".join([*pieces, b"</quiz>\n"]), notices
