"""Moodle XML: a question bank with a category for each problem."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape

from quizgen.bank import Bank
from quizgen.export.batches import Batch, Share, pairs_questions, pools_without_essays
from quizgen.export.lms.questions import NO_FOLLOW_THROUGH, Question, blanks, essay, follows_through, formula_sheet
from quizgen.export.lms.spellings import STEPS
from quizgen.export.moodle.cloze import WRITER, Blanks, weights
from quizgen.model.figure import Figure
from quizgen.model.problem import Problem, show_points
from quizgen.system.archives import xml_bytes
from quizgen.system.streams import digest
from quizgen.text.markup import paragraphs

Categories = list[tuple[list[str], str, bytes]]
"""For each category: its path, its description and its questions."""

EXTENSIONS = (".xml",)
NEXT_STEP = "In Moodle: Question bank > Import > Moodle XML format. Then add a random question from each category."
IS_GRADED = True

_LONGEST_NAME = 200
_WIDE = f"A tolerance of more than {STEPS}"
_HOW_TO_TYPE = "Type each number on its own, with no working and no unit."

batches = pools_without_essays


def _rich_text(tag: str, html: str, figures: Sequence[Figure] = ()) -> str:
    """An element of HTML with its figures attached. The writer escapes every >, so no text can end the CDATA."""
    files = ""
    for name, figure in WRITER.attached(html, figures).items():
        from quizgen.render.figures.drawing import svg

        content = figure.file[1] if figure.file else svg(figure).encode()
        files += f'<file name="{name}" path="/" encoding="base64">{b64encode(content).decode()}</file>'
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
    if follows_through(variants):
        yield NO_FOLLOW_THROUGH.format("Moodle")


def _entry_name(position: int) -> str:
    return f"Entry {position + 1:02}"


def _to_add(count: int) -> str:
    return f"Random questions to add from here: {count}"


def _path(batch: Batch, kind: str) -> list[str]:
    """A category's path. A random question may come from any subcategory, so essays have their own parent."""
    written = " (written)" if kind == "essay" else ""
    if batch.position is None:
        return [batch.source.topic + written, batch.source.id]
    if pairs_questions(batch.entry):
        return [f"{_entry_name(batch.position)} {batch.source.id[: _LONGEST_NAME // 2]}{written}"]
    return [_entry_name(batch.position), batch.source.id]


def write(batch: Batch, variants: Sequence[Problem]) -> Share:
    maker = Blanks(variants)

    def cloze(problem: Problem) -> Question | None:
        written = maker.of(problem)
        return blanks(problem, WRITER, lambda part: written[part.label], _HOW_TO_TYPE)

    kinds = {"cloze": [cloze(each) for each in variants], "essay": [essay(each, WRITER) for each in variants]}
    share: Categories = []
    for kind, questions in kinds.items():
        if worths := sorted({question.worth for question in questions if question}):
            numbered = enumerate(zip(questions, variants, strict=True), 1)
            xml = b"".join(_question(kind, question, each, number) for number, (question, each) in numbered if question)
            about = f"Mark: {' or '.join(map(show_points, worths))}."
            if batch.position is not None and pairs_questions(batch.entry):
                about += f" {_to_add(batch.picks)}."
            share.append((_path(batch, kind), f"{about} Problem: {batch.source.title}", xml))
    caveats = list(_caveats(variants, list(filter(None, kinds["cloze"])), any(kinds["essay"])))
    if maker.numerical:
        caveats.append(f"{_WIDE} has Moodle's numerical box, which reads no fraction and ignores text after a number")
    if maker.narrowed:
        caveats.append(
            f"{_WIDE} in a box that takes undefined or a percentage holds only for {STEPS} in the last place typed"
        )
    return Share(share, caveats)


def _category(path: Sequence[str], html: str) -> bytes:
    # One slash nests, and two are a slash in a name.
    names = "/".join(escape(name[:_LONGEST_NAME].strip("/ ") or "quizgen").replace("/", "//") for name in path)
    category = f"<category><text>$course$/top/{names}</text></category>"
    return xml_bytes(f'<question type="category">{category}{_rich_text("info", html)}</question>\n')


def _set_opening(bank: Bank, root: str) -> Iterator[bytes]:
    """The set's instructions and formulas, as a question that asks nothing, and the category of each pool."""
    yield _category([root], "Add this category's own question, if any, and random ones from each category in it.")
    if text := paragraphs(bank.settings.instructions, formula_sheet(bank.settings)):
        html = _rich_text("questiontext", WRITER.block(text))
        yield xml_bytes(f'<question type="description"><name><text>Instructions</text></name>\n{html}</question>\n')
    for position, entry in enumerate(bank.entries):
        if not pairs_questions(entry):
            marks = "" if entry.points is None else f" Mark: {show_points(entry.points)}."
            yield _category([root, _entry_name(position)], f"{_to_add(entry.count)}, with subcategories.{marks}")


def assemble(bank: Bank, shares: Sequence[Categories], pictures: dict[str, bytes]) -> tuple[bytes, list[str]]:
    root = bank.settings.title if bank.entries else "quizgen"
    pieces = [b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n']
    notices = []
    if bank.entries:
        pieces += _set_opening(bank, root)
        notices.append("Moodle imports questions, not a quiz. Each category's description says how many to add.")
    if any(len(entry.pool) > entry.count and pairs_questions(entry) for entry in bank.entries):
        notices.append("Where a pool has written parts, the seed has chosen from it, and that holds for every student.")
    for share in shares:
        for path, about, questions in share:
            pieces += [_category([root, *path], WRITER.text(about)), questions]
    return b"".join([*pieces, b"</quiz>\n"]), notices
