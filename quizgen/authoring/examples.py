"""Hold a problem's formulas to the answers that its author worked out under `examples`."""

import re
from fractions import Fraction

from quizgen.bank import Entry, ProblemFile
from quizgen.errors import FileError
from quizgen.generate import draw_problem
from quizgen.generate.variants import show_stream
from quizgen.marking.ranges import key_of
from quizgen.marking.reading import Reading, read_number
from quizgen.marking.words import is_right
from quizgen.model.problem import Part

_WORD = re.compile(r"\d+(?:[.,]\d+)*|\w+|\S")


def _right_options(part: Part) -> list[str]:
    return sorted(choice.text for choice in part.choices if choice.letter in part.key_letters)


def _key_text(part: Part) -> str:
    return "; ".join(_right_options(part)) if part.kind == "choice" else part.answer


def _opens(option: str, start: str) -> bool:
    """Whether an option starts so. A number or a lone word must be whole: 1 is not 1.5, nor "No" "Not known"."""
    words = _WORD.findall(start)
    if len(words) > 1 and words[-1].isalpha():
        return option.startswith(start)
    return bool(words) and _WORD.findall(option)[: len(words)] == words


def _agrees(part: Part, expected: str) -> bool:
    """Whether an example's answer is the key, to the places written or asked. A choice's text may be cut short."""
    if part.kind == "choice":
        keys = _right_options(part)
        wanted = sorted(map(str.strip, expected.split(";"))) if len(keys) > 1 else [expected]
        return len(wanted) == len(keys) and all(map(_opens, keys, wanted))
    if part.kind == "text":
        return is_right(part, expected)
    reading, key = read_number(expected, whole=not part.places), key_of(part)
    if not isinstance(reading, Reading):
        return False
    if not isinstance(key, Fraction) or not isinstance(reading.value, Fraction):
        return type(key) is type(reading.value)
    if reading.places is None or part.places is None:
        return reading.value == key
    return abs(reading.value - key) <= Fraction(1, 2 * 10 ** max(reading.places, part.places))


def prove_examples(source: ProblemFile) -> None:
    """Raise at the first answer that is not the key."""
    document = source.document
    for index, example in enumerate(source.spec.examples):
        pins = source.plan.pins(example.given, document, "examples", index, "given")
        problem = draw_problem(source, show_stream(source, "example"), Entry((source,), given={source.id: pins}))
        parts = [part for part in problem.parts if part.kind != "written"]
        place = document.place("examples", index, "answers")
        if len(parts) != len(example.answers):
            raise FileError(place, f"Give {len(parts)} answers: one for each part that is not written.")
        for part, expected in zip(parts, example.answers, strict=True):
            if not _agrees(part, expected):
                raise FileError(
                    place,
                    f"The example gives {expected} for ({part.label}), but the key is {_key_text(part)}.",
                )
