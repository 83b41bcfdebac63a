"""All that the practice page needs to mark a part, worked out beforehand, so that its script mostly looks it up."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from quizgen.exact import Undefined
from quizgen.exact.numbers import parsed
from quizgen.exact.recipe import labels_in
from quizgen.marking.diagnosis import by_answer, explain, proven
from quizgen.marking.following import passed_on
from quizgen.marking.judging import (
    FOLLOWS,
    INCOMPLETE,
    NOT_ZERO,
    ROUNDED_EARLY,
    credit_for,
    is_tiny,
    more_places,
    roundings_too_far,
)
from quizgen.marking.ranges import accepted_ranges, impossibilities, key_of, mistake_range, takes_percent_sign
from quizgen.marking.reading import tidy
from quizgen.marking.words import NO_WORDS, forms_of, mistakes_in, right_forms
from quizgen.model.problem import UNDEFINED, Part, WrongAnswer

Table: TypeAlias = dict[str, Any]
AsHtml: TypeAlias = Callable[[str], str]

REMARKS = {
    "follows": FOLLOWS,
    "incomplete": INCOMPLETE,
    "notZero": NOT_ZERO,
    "noWords": NO_WORDS.advice,
    "strayPoints": "The hollow points do not belong. The solid ones are in place.",
    "missingPoints": "These points are in place, but there are more.",
}


def _wrong(part: Part, mistakes: Sequence[WrongAnswer], html: AsHtml) -> Table:
    """The verdict on an answer that these mistakes give."""
    return {
        "said": html(explain(mistakes)),
        "credit": float(credit_for(mistakes)),
        "made": [mistake.id for mistake in proven(part, mistakes)],
    }


def _number(part: Part, html: AsHtml) -> Table:
    """A range is its two ends, as fractions, and what goes with it. The rest is as in `Part`."""
    key, groups = key_of(part), by_answer(part.mistakes)
    undefined = groups.pop(UNDEFINED, None)
    wrong = ((mistake_range(part, mistakes[0]), mistakes) for mistakes in groups.values())
    early = ROUNDED_EARLY.format(answer=part.printed(part.answer)) if part.early or part.follows else ""
    return {
        "key": None if isinstance(key, Undefined) else str(key),
        "unbounded": part.unbounded,
        "reason": html(part.reason),
        "places": part.places,
        "significant": part.significant,
        "tolerance": part.tolerance,
        "relative": part.relative,
        "unit": part.unit,
        "low": part.low,
        "high": part.high,
        "follows": part.follows,
        "decimalComma": part.decimal_comma,
        "takesPercentSign": takes_percent_sign(part),
        "isTiny": is_tiny(part),
        "right": [(str(each.low), str(each.high), each.early) for each in accepted_ranges(part)],
        "roundedEarly": html(early),
        "wrong": [(str(shown.low), str(shown.high), _wrong(part, group, html)) for shown, group in wrong if shown],
        "wrongUndefined": undefined and _wrong(part, undefined, html),
        "short": {places: str(value) for places, value in roundings_too_far(part).items()},
        "morePlaces": more_places(part),
        "impossible": impossibilities(part),
        "uses": sorted(labels_in(part.follows)),
    }


def _choice(part: Part, html: AsHtml) -> Table:
    key, groups = part.key_letters, by_answer(part.mistakes)
    conditions = {choice.letter: choice.follows or ("1" if choice.letter in key else "0") for choice in part.choices}
    wrong = {
        choice.letter: {
            "said": html(choice.say),
            "credit": float(parsed(choice.credit)),
            "made": [mistake.id for mistake in proven(part, groups.get(choice.letter, ()))],
        }
        for choice in part.choices
        if choice.letter not in key
    }
    return {
        "key": key,
        "several": part.several,
        "partCredit": part.part_credit,
        "wrong": wrong,
        "conditions": conditions,
        "passedOn": passed_on(part),
        "uses": sorted({label for recipe in conditions.values() for label in labels_in(recipe)}),
    }


def _text(part: Part, html: AsHtml) -> Table:
    known = dict.fromkeys(form for mistake in part.mistakes for form in forms_of(mistake.answer))
    return {
        "right": [tidy(form) for form in right_forms(part)],
        "wrong": [(tidy(form), _wrong(part, mistakes_in(part, form), html)) for form in known],
    }


def lookup(part: Part, html: AsHtml) -> Table:
    """The entries for marking a part that is not written. `html` converts its problem's Markdown."""
    return {"number": _number, "choice": _choice, "text": _text}[part.kind](part, html)
