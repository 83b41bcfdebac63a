"""Turn a number part into multiple choice, with its mistakes as the distractors."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from quizgen.exact import Number, Undefined
from quizgen.exact.mistakes import TRUNCATED
from quizgen.exact.numbers import parsed
from quizgen.generate.parts import letter
from quizgen.marking import accepts
from quizgen.marking.judging import explain
from quizgen.marking.ranges import key_of, possible
from quizgen.problem import UNDEFINED, Choice, Part
from quizgen.streams import Stream

NUMBERS_OFFERED = 4
_LEAST_STEPS = 20


def _fillers(part: Part, key: Number, side: int, stream: Stream) -> Iterator[Number]:
    """Plausible numbers on one side of the key, as round as it is, so that it does not stand out."""
    size = Fraction(part.high or 0) if part.high == "1" else abs(Fraction(key)) or Fraction(_LEAST_STEPS)
    unit = Fraction(1, key.denominator if key.denominator <= 10 ** (part.places or 0) else 10 ** (part.places or 0))
    if key.denominator == 1:
        while key and key % (10 * unit) == 0:
            unit *= 10
    while part.places is not None and unit * _LEAST_STEPS > size and unit * 10**part.places >= 10:
        unit /= 10
    while part.places is None and unit > 1 and unit * _LEAST_STEPS > size:
        unit /= 10
    stride = max(1, int(size / unit / 8))
    value = key
    for _ in range(4 * NUMBERS_OFFERED):
        value += side * unit * stream.between(1, stride) + side * Fraction(part.tolerance or 0) // unit * unit
        if not possible(part, value) or (part.low is None and value < 0 <= key):
            value, stride = key, max(1, stride // 4)
        else:
            yield value


def _distractors(part: Part, focus: str | None, stream: Stream) -> list[str]:
    """Choose the key's rank first, so that neither the middle nor the ends are a good guess."""
    key = key_of(part)
    mistakes = [each for each in stream.shuffled(part.mistakes) if each.id != TRUNCATED.id and each.answer != UNDEFINED]
    mistakes.sort(key=lambda mistake: (mistake.id != focus, parsed(mistake.answer) not in (0, 1)))
    named = [value for each in mistakes if possible(part, value := parsed(each.answer))]
    centre = Fraction(stream.between(25, 75), 100) if isinstance(key, Undefined) else key
    sides = []
    for side in (-1, 1):
        values = [
            *(each for each in named if (each - centre) * side > 0),
            *_fillers(part, centre, side, stream),
        ]
        texts = dict.fromkeys(part.show(value) for value in values)
        sides.append([text for text in texts if not accepts(part, parsed(text))])
    lower, higher = sides
    if isinstance(key, Undefined):
        # The 0 and the 1 come first on each side, just as they stand beside a key of 0 or 1.
        return list(dict.fromkeys([*lower[:2], *higher[:2], *lower, *higher]))[:NUMBERS_OFFERED]
    wanted = NUMBERS_OFFERED - 1
    below = min(max(stream.between(0, wanted), wanted - len(higher)), len(lower))
    return lower[:below] + higher[: wanted - below]


def as_choice(part: Part, focus: str | None, stream: Stream, question: str = "") -> Part:
    """ "undefined" is offered for every rate, so its presence says nothing."""
    if part.kind != "number":
        return part
    extra = [UNDEFINED] if part.offers_undefined else []
    texts = stream.shuffled(dict.fromkeys([part.answer, *_distractors(part, focus, stream), *extra]))
    letters = {text: letter(index) for index, text in enumerate(texts)}
    choices = []
    for text in texts:
        say = explain([mistake for mistake in part.mistakes if mistake.answer == text])
        about_undefined = UNDEFINED in (text, part.answer) and text != part.answer
        choices.append(Choice(letters[text], text, say or part.reason * about_undefined))
    return replace(
        part,
        kind="choice",
        answer=letters[part.answer],
        choices=tuple(choices),
        mistakes=tuple(replace(each, answer=letters[each.answer]) for each in part.mistakes if each.answer in letters),
        early=(),
        follows=None,
    )
