"""The ways to type a short text answer. They are listed, so that Moodle, Canvas and the practice page agree."""

import re

from quizgen.marking.reading import Unreadable, tidy
from quizgen.model.problem import Part, WrongAnswer

NO_WORDS = Unreadable("Type a word or a short phrase.")
_GAP = re.compile(r"(?<=\w)[- ](?=\w)")


def forms_of(text: str) -> list[str]:
    """A text with spaces or hyphens between its words, either apostrophe, and a full stop or none. Case is free."""
    joined = [text, _GAP.sub(" ", text), _GAP.sub("-", text)]
    quoted = [form for each in joined for form in (each, each.replace("’", "'"), each.replace("'", "’"))]
    bare = [each.removesuffix(".") for each in quoted]
    return list(dict.fromkeys([text, *bare, *(f"{each}." for each in bare)]))


def right_forms(part: Part) -> list[str]:
    """Every form of the key and of the other right answers, the key first."""
    return list(dict.fromkeys(form for text in (part.answer, *part.also) for form in forms_of(text)))


def is_right(part: Part, typed: str) -> bool:
    return tidy(typed) in map(tidy, right_forms(part))


def mistakes_in(part: Part, typed: str) -> tuple[WrongAnswer, ...]:
    return tuple(mistake for mistake in part.mistakes if tidy(typed) in map(tidy, forms_of(mistake.answer)))
