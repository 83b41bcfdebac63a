"""All that the practice page needs to mark a part, worked out beforehand, so that its script mostly looks it up."""

from fractions import Fraction
from typing import Any

from quizgen.exact import Undefined
from quizgen.exact.recipe import labels_in
from quizgen.marking import accepted_ranges, mark, mistake_range
from quizgen.marking.diagnosis import by_answer
from quizgen.marking.following import passed_on
from quizgen.marking.judging import (
    FOLLOWS,
    INCOMPLETE,
    NOT_ZERO,
    ROUNDED_EARLY,
    explain,
    is_tiny,
    more_places,
    roundings_too_far,
)
from quizgen.marking.ranges import impossibilities, key_of, takes_percent_sign
from quizgen.marking.reading import INFINITE_WORDS
from quizgen.model.problem import UNDEFINED, Part, Problem
from quizgen.render.markdown_walker import Writer


def remarks() -> dict[str, str]:
    """What the script may say of any part."""
    return {"follows": FOLLOWS, "incomplete": INCOMPLETE, "notZero": NOT_ZERO}


def _number(part: Part, problem: Problem, writer: Writer) -> dict[str, Any]:
    """A number part's entries. A range is its two ends, as fractions, and its feedback; the rest is as in `Part`."""

    def said(markdown: str) -> str:
        return writer.inline(markdown, problem.figures) if markdown else ""

    def verdict(typed: str) -> tuple[str, str]:
        marked = mark(problem, part.label, {part.label: typed})
        return marked.status, said(marked.feedback)

    wrong = ((mistake_range(part, mistakes[0]), explain(mistakes)) for mistakes in by_answer(part.mistakes).values())
    key, early = key_of(part), said(ROUNDED_EARLY.format(answer=part.answer))
    return {
        "key": None if isinstance(key, Undefined) else str(Fraction(key)),
        "places": part.places,
        "significant": part.significant,
        "tolerance": part.tolerance,
        "relative": part.relative,
        "unit": part.unit,
        "low": part.low,
        "high": part.high,
        "follows": part.follows,
        "takesPercentSign": takes_percent_sign(part),
        "isTiny": is_tiny(part),
        "right": [(str(each.low), str(each.high), each.early) for each in accepted_ranges(part)],
        "roundedEarly": early if part.early or part.follows else "",
        "wrong": [(str(shown.low), str(shown.high), said(feedback)) for shown, feedback in wrong if shown],
        "short": {places: str(value) for places, value in roundings_too_far(part).items()},
        "morePlaces": more_places(part),
        "impossible": impossibilities(part),
        "undefined": verdict(UNDEFINED),
        "infinite": verdict(INFINITE_WORDS[0]),
        "otherwise": said(part.reason) if part.answer == UNDEFINED else "",
        "uses": sorted(labels_in(part.follows)),
    }


def _choice(part: Part, problem: Problem, writer: Writer) -> dict[str, Any]:
    key = part.key_letters
    conditions = {choice.letter: choice.follows or ("1" if choice.letter in key else "0") for choice in part.choices}
    wrong = (choice for choice in part.choices if choice.letter not in key)
    return {
        "key": key,
        "several": part.several,
        "says": {choice.letter: writer.inline(choice.say, problem.figures) for choice in wrong},
        "conditions": conditions,
        "passedOn": passed_on(part),
        "uses": sorted({label for recipe in conditions.values() for label in labels_in(recipe)}),
    }


def lookup(part: Part, problem: Problem, writer: Writer) -> dict[str, Any]:
    table = {"label": part.label, "kind": part.kind}
    if part.kind == "number":
        return table | _number(part, problem, writer)
    return table | _choice(part, problem, writer) if part.kind == "choice" else table
