"""Moodle's syntax for a blank: {weight:TYPE:=right~%0%wrong#feedback}."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import gcd, lcm

from quizgen.exact import Number, decimal
from quizgen.export.lms_writer import LmsWriter
from quizgen.export.questions import listed, marked_parts, options
from quizgen.export.spellings import spellings, too_many_to_list, usual_forms
from quizgen.figure import Figure
from quizgen.marking import accepted_ranges, mistake_range
from quizgen.marking.diagnosis import by_answer
from quizgen.marking.judging import explain
from quizgen.problem import UNDEFINED, Part, Problem
from quizgen.render.text_math import text_math

_LEAST_WIDTH = 16
_HEAVIEST = 1000


class _WithoutFiles(LmsWriter):
    """Nothing inside a blank can have a file attached."""

    def figure(self, figure: Figure) -> str:
        return self.text(figure.alt)


class _WithoutMathJax(_WithoutFiles):
    """A text box shows its feedback in a popover, where TeX would stay raw."""

    def math(self, tex: str, display: bool) -> str:
        return self.text(text_math(tex, display))


WRITER = LmsWriter("@@PLUGINFILE@@", "svg")
_INSIDE = _WithoutFiles("", "")
_IN_A_POPOVER = _WithoutMathJax("", "")


def _escaped(html: str) -> str:
    """Moodle decodes entities once, and then \\} and \\#. It has no escape for ~."""
    return html.replace("~", "&#126;").replace("&", "&amp;").replace("#", r"\#").replace("}", r"\}")


@lru_cache(maxsize=4096)
def _feedback(markdown: str, figures: tuple[Figure, ...], writer: LmsWriter = _IN_A_POPOVER) -> str:
    return f"#{_escaped(writer.inline(markdown, figures))}" if markdown else ""


def weights(parts: Sequence[Part]) -> list[int]:
    """The points, or else whole numbers in proportion: Moodle shows a blank of weight 0.5 as text, key and all."""
    return _whole_numbers(*[part.worth for part in parts])


@lru_cache(maxsize=1024)
def _whole_numbers(*worths: Number) -> list[int]:
    scale = lcm(*(worth.denominator for worth in worths))
    whole = [int(worth * scale) for worth in worths]
    if scale > 1 or max(whole) > _HEAVIEST:
        common = gcd(*whole)
        whole = [each // common for each in whole]
    heaviest = max(*whole, _HEAVIEST)
    return [-(-each * _HEAVIEST // heaviest) for each in whole]


@lru_cache(maxsize=4096)
def _wrong_forms(answer: str) -> list[str]:
    """Moodle stores a copy of the feedback with each form, so 0.750 is left out between 0.7500 and 0.75."""
    return [form for form in usual_forms(answer) if form.endswith(answer[1:]) or "." not in form or form[-1] != "0"]


def _typed(part: Part, figures: tuple[Figure, ...]) -> dict[str, str]:
    """Each listed answer, and its alternative. The first that matches wins, so the right ones come first."""
    listing = {text: "=" + text.replace("#", r"\#") for text in spellings(part)}
    feedback = {answer: explain(mistakes) for answer, mistakes in by_answer(part.mistakes).items()}
    feedback.setdefault(UNDEFINED, part.reason)
    for answer, said in feedback.items():
        if said and answer not in listing:
            written = _feedback(said, figures)
            for form in _wrong_forms(answer):
                listing.setdefault(form, f"%0%{form}{written}")
    return listing


def _numerical(part: Part, figures: tuple[Figure, ...]) -> Iterator[str]:
    def between(low: Fraction | int, high: Fraction | int) -> str:
        ends = (decimal(Fraction(twice, 2), (part.places or 0) + 4) for twice in (low + high, high - low))
        return ":".join(digits.rstrip("0").rstrip(".") for digits in ends)

    yield from (f"={between(low, high)}" for low, high, _ in accepted_ranges(part))
    for mistakes in by_answer(part.mistakes).values():
        if shown := mistake_range(part, mistakes[0]):
            yield f"%0%{between(shown.low, shown.high)}{_feedback(explain(mistakes), figures)}"


def _choice(part: Part, problem: Problem, weight: int) -> str:
    key, labels = part.key_letters, options(part, problem, WRITER)
    above = ""
    if any(WRITER.attached(label, problem.figures) for label in labels):
        above, labels = listed(labels), [choice.letter for choice in part.choices]
    wrong = "%-100%" if part.several else "%0%"
    alternatives = (
        f"={_escaped(label)}"
        if choice.letter in key
        else f"{wrong}{_escaped(label)}{_feedback(choice.say, problem.figures, _INSIDE)}"
        for choice, label in zip(part.choices, labels, strict=True)
    )
    return f"{above}{{{weight}:{'MULTIRESPONSE' if part.several else 'MULTICHOICE_V'}:{'~'.join(alternatives)}}}"


class Blanks:
    """The blanks of one problem. Whatever a student can see of a blank is the same in every variant."""

    def __init__(self, variants: Sequence[Problem]) -> None:
        numbers = [(problem, part) for problem in variants for part in problem.parts if part.kind == "number"]
        wide = {part.label for _, part in numbers if too_many_to_list(part)}
        # A numerical blank has a true tolerance, but takes no word.
        self._numerical = wide - {part.label for _, part in numbers if part.answer == UNDEFINED}
        self.narrowed = wide != self._numerical
        self._listings = {(each.variant, part.label): _typed(part, each.figures) for each, part in numbers}
        # Moodle makes a box as wide as its longest alternative, so each has a wrong one of the same length.
        self._width = max([_LEAST_WIDTH, *(max(map(len, listing)) for listing in self._listings.values())])

    def of(self, problem: Problem) -> dict[str, str]:
        parts = marked_parts(problem)
        weighed = zip(parts, weights(parts), strict=True) if parts else ()
        return {part.label: self._blank(part, problem, weight) for part, weight in weighed}

    def _blank(self, part: Part, problem: Problem, weight: int) -> str:
        if part.kind == "choice":
            return _choice(part, problem, weight)
        if part.label in self._numerical:
            return f"{{{weight}:NUMERICAL:{'~'.join(_numerical(part, problem.figures))}~%0%{'9' * self._width}:0}}"
        listing = "~".join(self._listings[problem.variant, part.label].values())
        otherwise = f"~%0%*{_feedback(part.reason, problem.figures)}" if part.answer == UNDEFINED else ""
        return f"{{{weight}:SHORTANSWER:{listing}~%0%{'x' * self._width}{otherwise}}}"
