"""All that the practice page needs to mark a part, worked out beforehand, so that its script only looks it up."""

from fractions import Fraction
from typing import Any

from quizgen import limits
from quizgen.exact import Undefined, rounded
from quizgen.exact.recipe import Recipe
from quizgen.marking import Unreadable, accepted_ranges, mark, mistake_range, read_number
from quizgen.marking.diagnosis import by_answer
from quizgen.marking.judging import ROUNDED_EARLY, explain
from quizgen.marking.ranges import key_of
from quizgen.marking.reading import INFINITE_WORDS, UNDEFINED_WORDS
from quizgen.problem import UNDEFINED, Part, Problem
from quizgen.render.markdown import Writer


def vocabulary() -> dict[str, Any]:
    """What the script needs in order to read a number."""
    advice = [unread.advice for whole in (False, True) if isinstance(unread := read_number("", whole), Unreadable)]
    return {
        "undefined": UNDEFINED_WORDS,
        "infinite": INFINITE_WORDS,
        "longest": limits.ANSWER_CHARACTERS,
        "notANumber": advice[0],
        "notACount": advice[1],
    }


def _labels_in(recipe: Recipe | None) -> set[str]:
    if isinstance(recipe, list):
        return set().union(*map(_labels_in, recipe[1:]))
    return {recipe} if recipe and recipe.isalpha() and recipe != UNDEFINED else set()


def _number(part: Part, problem: Problem, writer: Writer) -> dict[str, Any]:
    """A range is its two ends, as fractions, and its feedback. `short` is the key to 1 place, 2 places and so on."""

    def said(markdown: str) -> str:
        return writer.inline(markdown, problem.figures) if markdown else ""

    def verdict(typed: str) -> tuple[str, str]:
        marked = mark(problem, part.label, {part.label: typed})
        return marked.status, said(marked.feedback)

    wrong = ((mistake_range(part, mistakes[0]), explain(mistakes)) for mistakes in by_answer(part.mistakes).values())
    key, early = key_of(part), ROUNDED_EARLY.format(answer=part.answer)
    return {
        "places": part.places or 0,
        "right": [(str(each.low), str(each.high), said(early * each.early)) for each in accepted_ranges(part)],
        "wrong": [(str(shown.low), str(shown.high), said(feedback)) for shown, feedback in wrong if shown and feedback],
        "short": []
        if isinstance(key, Undefined)
        else [str(rounded(Fraction(key), n)) for n in range(1, part.places or 0)],
        "undefined": verdict(UNDEFINED),
        "infinite": verdict(INFINITE_WORDS[0]),
        "otherwise": said(part.reason) if part.answer == UNDEFINED else "",
        "uses": sorted(_labels_in(part.follows)),
    }


def lookup(part: Part, problem: Problem, writer: Writer) -> dict[str, Any]:
    table: dict[str, Any] = {"label": part.label, "kind": part.kind}
    if part.kind == "number":
        return table | _number(part, problem, writer)
    if part.kind == "choice":
        key = part.key_letters
        wrong = (choice for choice in part.choices if choice.letter not in key)
        table |= {"key": key, "says": {choice.letter: writer.inline(choice.say, problem.figures) for choice in wrong}}
    return table
