"""One question as a QTI 1.2 item, in the dialect that Canvas reads."""

from collections.abc import Sequence
from html import escape
from itertools import accumulate

from quizgen.errors import FormulaError
from quizgen.export.lms.questions import Question, letter_box
from quizgen.export.lms.spellings import spellings
from quizgen.export.lms.writer import LmsWriter
from quizgen.model.figure import Figure
from quizgen.model.problem import Part, Problem, show_points

WRITER = LmsWriter("%24IMS-CC-FILEBASE%24/quizgen", "png")
LONGEST_STEM = 16_384
LONGEST_FEEDBACK = 5_120
_HALF = "<p><em>Solution, {} of 2</em></p>"


def _name(part: Part, problem: Problem) -> str:
    """Canvas turns the first [name] into the box. With the variant's fingerprint in it, no text can be taken for it."""
    return f"{part.label}_{problem.variant[:6]}"


def blank(part: Part, problem: Problem) -> str:
    """An item cannot mix boxes with menus, so a choice is answered by typing its letter."""
    box = f"[{_name(part, problem)}]"
    return letter_box(part, problem, WRITER, box) if part.kind == "choice" else box


def feedback(question: Question, figures: Sequence[Figure]) -> dict[str, str]:
    """The solution, by the name of the field that holds it.

    Canvas shows the comment for a right or a wrong answer, and then the general one. A solution too long for one
    field therefore starts in both of the former. An essay has only the general comment.
    """
    blocks = WRITER.separate_blocks(question.solution, figures)
    total = sum(map(len, blocks))
    if total > LONGEST_FEEDBACK and question.parts[0].kind != "written":
        room = LONGEST_FEEDBACK - len(_HALF.format(1))
        for count, length in enumerate(accumulate(map(len, blocks)), 1):
            if total - room <= length <= room:
                start, end = _HALF.format(1) + "".join(blocks[:count]), _HALF.format(2) + "".join(blocks[count:])
                return {"general_fb": end, "correct_fb": start, "general_incorrect_fb": start}
    return {"general_fb": "".join(blocks)}


def _html(html: str) -> str:
    return f'<material><mattext texttype="text/html">{escape(html, quote=False)}</mattext></material>'


def _field(label: str, entry: str) -> str:
    return f"<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry></qtimetadatafield>"


def _responses(parts: Sequence[Part], problem: Problem) -> tuple[str, str]:
    """The blanks, and their scoring. Canvas takes every label as right, so no mistake is ever listed."""
    blanks, scoring, first = [], [], 1001
    for part in parts:
        name, texts = _name(part, problem), spellings(part)
        blanks.append(f'<response_lid ident="response_{name}"><material><mattext>{name}</mattext></material>')
        blanks.append("<render_choice>")
        blanks += [
            f'<response_label ident="{ident}"><material><mattext texttype="text/plain">{text}</mattext></material>'
            "</response_label>"
            for ident, text in enumerate(texts, first)
        ]
        blanks.append("</render_choice></response_lid>\n")
        scoring.append(
            f'<respcondition><conditionvar><varequal respident="response_{name}">{first}</varequal></conditionvar>'
            f'<setvar varname="SCORE" action="Add">{100 / len(parts):.2f}</setvar></respcondition>\n'
        )
        first += len(texts)
    return "".join(blanks), "".join(scoring)


def item(ident: str, title: str, question: Question, problem: Problem, comments: dict[str, str]) -> str:
    if len(question.stem) > LONGEST_STEM:
        raise FormulaError(
            f"Canvas discards a question of more than {LONGEST_STEM:,} characters of HTML, and this one has "
            f"{len(question.stem):,}. Shorten its tables, or split it into two problems."
        )
    if question.parts[0].kind == "written":
        kind, scoring = "essay_question", ""
        responses = (
            '<response_str ident="response1" rcardinality="Single">'
            '<render_fib><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>'
        )
    else:
        kind, (responses, scoring) = "fill_in_multiple_blanks_question", _responses(question.parts, problem)
    fields = "".join(
        f'<itemfeedback ident="{name}"><flow_mat>{_html(html)}</flow_mat></itemfeedback>\n'
        for name, html in comments.items()
    )
    return (
        f'<item ident="{ident}" title="{escape(title)}">\n<itemmetadata><qtimetadata>'
        f"{_field('question_type', kind)}{_field('points_possible', show_points(question.worth))}"
        f"</qtimetadata></itemmetadata>\n<presentation>{_html(question.stem)}\n{responses}</presentation>\n"
        '<resprocessing><outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>\n'
        '<respcondition continue="Yes"><conditionvar><other/></conditionvar>'
        '<displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>\n'
        f"{scoring}</resprocessing>\n{fields}</item>\n"
    )
