"""Turn a number part into multiple choice, with its mistakes among the wrong options."""

from string import ascii_uppercase

from msgspec.structs import replace

from quizgen.exact.numbers import parsed
from quizgen.generate.parts.distractors import numbers_to_offer
from quizgen.marking.diagnosis import explain
from quizgen.model.problem import UNDEFINED, Choice, Part
from quizgen.system.streams import Stream


def _choice(part: Part, text: str, letter: str) -> Choice:
    mistakes = [mistake for mistake in part.mistakes if mistake.answer == text]
    say = explain(mistakes)
    if not say and text != part.answer and UNDEFINED in (text, part.answer):
        say = part.reason
    credit = max((mistake.credit for mistake in mistakes), key=parsed, default="0")
    return Choice(letter, text, say, credit)


def as_choice(part: Part, focus: str | None, stream: Stream, question: str) -> Part:
    """The part with lettered options. Undefined is offered wherever it may be typed, so its presence says nothing."""
    if part.kind != "number":
        return part
    texts = [part.answer, *numbers_to_offer(part, focus, question, stream)]
    if part.offers_undefined:
        texts.append(UNDEFINED)
    letters = dict(zip(stream.shuffled(dict.fromkeys(texts)), ascii_uppercase, strict=False))
    return replace(
        part,
        kind="choice",
        answer=letters[part.answer],
        choices=tuple(_choice(part, text, letters[text]) for text in letters),
        mistakes=tuple(replace(each, answer=letters[each.answer]) for each in part.mistakes if each.answer in letters),
        early=(),
        follows=None,
    )
