"""Moodle's syntax for a blank: {weight:TYPE:=right~%0%wrong#feedback}."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import gcd, lcm
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.exact import Number, decimal, plain, rounded
from quizgen.exact.numbers import parsed
from quizgen.export.lms.prefixes import prefixes
from quizgen.export.lms.questions import letter_box, listed, marked_parts, options
from quizgen.export.lms.spellings import (
    asked_notations,
    key_alone,
    places_shown,
    spellings,
    too_many_to_list,
    usual_forms,
)
from quizgen.export.lms.writer import LmsWriter
from quizgen.marking.diagnosis import by_answer, explain
from quizgen.marking.judging import credit_for
from quizgen.marking.ranges import accepted_ranges, mistake_range
from quizgen.marking.words import forms_of, mistakes_in
from quizgen.model.figure import Figure
from quizgen.model.problem import PERCENT, UNDEFINED, Part, Problem
from quizgen.render.math.as_text import text_math

_LEAST_WIDTH = 16
_HEAVIEST = 1000
_DECIMAL = re.compile(r"[-0-9.]+%?")
# The * of 0.66667* matches anything, so these come first. They catch a second value, arithmetic and words.
_NOT_ONLY_DIGITS = ["*.*.*", "*.*-*", r"*\**"] + [f"*{sign}*" for sign in " ,;/+^:(=×÷−·xeok"]
_GUARDS = {pattern: f"%0%{pattern}" for pattern in _NOT_ONLY_DIGITS}


class _WithoutFiles(LmsWriter):
    """Writes a figure as its description, since nothing inside a blank can have a file attached."""

    def figure(self, figure: Figure) -> str:
        return self.text(figure.alt)

    def download(self, figure: Figure, name: str) -> str:
        return self.code(name, block=False)


class _WithoutMathJax(_WithoutFiles):
    """Writes math as text, for a text box's feedback: in its popover, TeX would stay raw."""

    def math(self, tex: str, display: bool) -> str:
        return self.text(text_math(tex, display))


WRITER = LmsWriter("@@PLUGINFILE@@", "svg")
_INSIDE = _WithoutFiles("", "")
_IN_A_POPOVER = _WithoutMathJax("", "")


def _escaped(html: str) -> str:
    """HTML as it can stand in a blank. Moodle decodes entities once, and then \\} and \\#. It has no escape for ~."""
    return html.replace("~", "&#126;").replace("&", "&amp;").replace("#", r"\#").replace("}", r"\}")


def _feedback(markdown: str, figures: tuple[Figure, ...], writer: LmsWriter = _IN_A_POPOVER) -> str:
    return f"#{_escaped(writer.inline(markdown, figures))}" if markdown else ""


def weights(parts: Sequence[Part]) -> list[int]:
    """The points, or else whole numbers in proportion: Moodle shows a blank of weight 0.5 as text, key and all."""
    worths = [part.worth for part in parts]
    scale = lcm(*(worth.denominator for worth in worths))
    whole = [int(worth * scale) for worth in worths]
    if scale > 1 or max(whole) > _HEAVIEST:
        common = gcd(*whole)
        whole = [each // common for each in whole]
    heaviest = max(*whole, _HEAVIEST)
    return [-(-each * _HEAVIEST // heaviest) for each in whole]


def _worth(share: Number) -> str:
    """What comes before an alternative that earns this share of its blank."""
    return "=" if share == 1 else f"%{plain(rounded(100 * share, 5))}%"


class _Answer(NamedTuple):
    """A value that earns something, as the key of a `part` of its own."""

    part: Part
    share: Number = 1
    feedback: str = ""


def _earning(part: Part, figures: tuple[Figure, ...]) -> Iterator[_Answer]:
    """The key, and then each mistake that has part credit."""
    yield _Answer(key_alone(part))
    if all(mistake.credit == "0" for mistake in part.mistakes):
        return
    for answer, mistakes in by_answer(part.mistakes).items():
        if share := credit_for(mistakes):
            exact = None if answer == UNDEFINED else str(parsed(answer))
            alone = replace(part, value=None, unreduced=None, tolerance=None, early=(), also=())
            key = key_alone(replace(alone, answer=answer, exact=exact))
            yield _Answer(key, share, _feedback(explain(mistakes), figures))


def _explained(part: Part, figures: tuple[Figure, ...]) -> dict[str, str]:
    """The usual forms of each wrong answer, with its feedback. Moodle stores a copy of that with each form."""
    feedback = {answer: explain(mistakes) for answer, mistakes in by_answer(part.mistakes).items()}
    if part.answer != UNDEFINED:
        feedback.setdefault(UNDEFINED, part.reason)
    written, places = asked_notations(part), part.places or 0
    explained: dict[str, str] = {}
    for answer, said in feedback.items():
        if html := _feedback(said, figures):
            forms = [] if answer == UNDEFINED else usual_forms(part, answer, places, written)
            for text in (answer, *forms):
                explained.setdefault(text, html)
    return explained


def _uncovered(texts: Iterable[str], beginnings: Mapping[str, Iterable[str]]) -> list[str]:
    """The texts that no pattern takes. `beginnings` go by the sign that ends the number."""
    bare, with_sign = tuple(beginnings[""]), tuple(beginnings["%"])
    return [
        text
        for text in texts
        if not (text.startswith(with_sign if text[-1] == "%" else bare) and _DECIMAL.fullmatch(text))
    ]


class _WaysToEarn(NamedTuple):
    """The alternatives that earn points: whole `texts`, and `patterns` for all that has one of the `beginnings`."""

    texts: dict[str, str]
    patterns: dict[str, str]
    beginnings: dict[str, dict[str, str]]


# Small counts and simple rates are the keys of many variants.
@lru_cache(maxsize=1 << 12)
def _ways_to_earn(answers: tuple[_Answer, ...]) -> _WaysToEarn:
    texts: dict[str, str] = {}
    beginnings: dict[str, dict[str, str]] = {"%": {}, "": {}}
    for key, share, feedback in answers:
        worth = _worth(share)
        for sign, own in prefixes(key).items():
            earlier = beginnings[sign]
            earlier |= {each: f"{worth}{each}*{sign}{feedback}" for each in own if each not in earlier}
        # The patterns cover longer decimals only where they have a point.
        typed = spellings(key, longer=key.decimal_comma)
        # Review shows the first as the right answer, so that one is listed although a pattern takes it.
        first = [] if texts else typed[:1]
        for text in first + _uncovered(typed, beginnings):
            texts.setdefault(text, f"{worth}{text}{feedback}")
    patterns = {}
    if any(beginnings.values()):
        patterns = _GUARDS | {f"{digits}*%": alternative for digits, alternative in beginnings["%"].items()}
        patterns["*%*"] = "%0%*%*"
        patterns |= {f"{digits}*": alternative for digits, alternative in beginnings[""].items()}
    return _WaysToEarn(texts, patterns, beginnings)


def _typed_number(part: Part, figures: tuple[Figure, ...]) -> dict[str, str]:
    """Each text or pattern, and its alternative, in the order in which Moodle is to try them."""
    texts, patterns, beginnings = _ways_to_earn(tuple(_earning(part, figures)))
    explained = _explained(part, figures)
    wrong = {text: f"%0%{text}{explained[text]}" for text in _uncovered(explained, beginnings) if text not in texts}
    return {**texts, **wrong, **patterns}


def _typed_letters(part: Part, figures: tuple[Figure, ...]) -> dict[str, str]:
    listing = {text: f"={text}" for text in spellings(part)}
    # The letters of "and" are no options.
    listing["* and *"] = "%0%* and *"
    for choice in part.choices:
        if choice.say and choice.letter not in part.key_letters:
            listing[f"*{choice.letter}*"] = f"%0%*{choice.letter}*{_feedback(choice.say, figures)}"
    return listing


def _typed_words(part: Part, figures: tuple[Figure, ...]) -> dict[str, str]:
    listing = {text: f"={_escaped(text)}" for text in spellings(part)}
    for text in (form for mistake in part.mistakes for form in forms_of(mistake.answer)):
        mistakes = mistakes_in(part, text)
        listing.setdefault(
            text, f"{_worth(credit_for(mistakes))}{_escaped(text)}{_feedback(explain(mistakes), figures)}"
        )
    return listing


def _listing(part: Part, figures: tuple[Figure, ...]) -> dict[str, str]:
    if part.kind == "text":
        return _typed_words(part, figures)
    return _typed_number(part, figures) if part.kind == "number" else _typed_letters(part, figures)


def _is_typed(part: Part) -> bool:
    """Whether the answer goes in a text box. Moodle's check boxes always give part credit, so some letters do."""
    return part.kind in ("number", "text") or (part.several and not part.part_credit)


def _numerical(part: Part, figures: tuple[Figure, ...]) -> Iterator[str]:
    def between(low: Number, high: Number) -> str:
        ends = (decimal(Fraction(twice, 2), places_shown(part) + 4) for twice in (low + high, high - low))
        return ":".join(digits.rstrip("0").rstrip(".") for digits in ends)

    yield from (f"={between(low, high)}" for low, high, _ in accepted_ranges(part))
    for mistakes in by_answer(part.mistakes).values():
        if shown := mistake_range(part, mistakes[0]):
            worth = _worth(credit_for(mistakes))
            yield f"{worth}{between(shown.low, shown.high)}{_feedback(explain(mistakes), figures)}"


def _ticked(part: Part, problem: Problem, weight: int) -> str:
    key, labels = part.key_letters, options(part, problem, WRITER)
    above = ""
    if any(WRITER.attached(label, problem.figures) for label in labels):
        above, labels = listed(labels), [choice.letter for choice in part.choices]
    alternatives = []
    for choice, label in zip(part.choices, labels, strict=True):
        if choice.letter in key:
            alternatives.append(f"={_escaped(label)}")
        else:
            share = Fraction(-1, len(part.choices) - len(key)) if part.several else parsed(choice.credit)
            alternatives.append(f"{_worth(share)}{_escaped(label)}{_feedback(choice.say, problem.figures, _INSIDE)}")
    return f"{above}{{{weight}:{'MULTIRESPONSE' if part.several else 'MULTICHOICE_V'}:{'~'.join(alternatives)}}}"


class Blanks:
    """The blanks of one problem. Whatever a student can see of a blank is the same in every variant.

    `numerical` holds the labels of parts with too many right whole numbers to list. A numerical blank has a true
    tolerance but takes no word, so where the key can be undefined such a part is `narrowed` instead.
    """

    def __init__(self, variants: Sequence[Problem]) -> None:
        typed = [(problem, part) for problem in variants for part in problem.parts if _is_typed(part)]
        wide = {part.label for _, part in typed if too_many_to_list(part, places=0)}
        self.numerical = wide - {part.label for _, part in typed if part.answer == UNDEFINED or part.unit == PERCENT}
        self.narrowed = wide - self.numerical
        self._listings: dict[tuple[str, str], str] = {}
        # Moodle makes a box as wide as its longest alternative, so each has a wrong one of the same length.
        self._width = _LEAST_WIDTH
        for problem, part in typed:
            if not self._is_numerical(part):
                listing = _listing(part, problem.figures)
                self._listings[problem.variant, part.label] = "~".join(listing.values())
                self._width = max(self._width, max(map(len, listing)))

    def _is_numerical(self, part: Part) -> bool:
        return part.kind == "number" and part.label in self.numerical

    def of(self, problem: Problem) -> dict[str, str]:
        """Each blank of one variant, by its part's label."""
        if not (parts := marked_parts(problem)):
            return {}
        weighed = zip(parts, weights(parts), strict=True)
        return {part.label: self._blank(part, problem, weight) for part, weight in weighed}

    def _blank(self, part: Part, problem: Problem, weight: int) -> str:
        if not _is_typed(part):
            return _ticked(part, problem, weight)
        if self._is_numerical(part):
            return f"{{{weight}:NUMERICAL:{'~'.join(_numerical(part, problem.figures))}~%0%{'9' * self._width}:0}}"
        listing = self._listings[problem.variant, part.label]
        otherwise = f"~%0%*{_feedback(part.reason, problem.figures)}" if part.answer == UNDEFINED else ""
        box = f"{{{weight}:SHORTANSWER:{listing}~%0%{'x' * self._width}{otherwise}}}"
        return letter_box(part, problem, WRITER, box) if part.kind == "choice" else box
