"""Judge an answer: is it readable, is it right, does it follow from earlier answers, which mistake is it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from quizgen.errors import FormulaError
from quizgen.exact import Number, Undefined, Value, rounded
from quizgen.exact.mistakes import PERCENT_SIGN, TOO_FEW_PLACES
from quizgen.exact.numbers import parsed
from quizgen.exact.recipe import follow
from quizgen.marking.ranges import accepted_ranges, accepts, key_of, mistake_range, possible, ranges_around
from quizgen.marking.reading import Reading, Unreadable, read_letters, read_number
from quizgen.problem import UNDEFINED, Part, Problem, WrongAnswer

ROUNDED_EARLY = "You rounded along the way. Keep the fractions until the last step, which gives {answer}."
FOLLOWS = "This follows from your earlier answers, so it earns the points."


class Verdict(Struct, frozen=True):
    """`feedback` is Markdown. Several `mistakes` mean that the answer fits each, not that all were made.

    "unreadable" is neither right nor wrong. "query" asks the student back, in interactive practice only.
    "written" is left to a person.
    """

    status: Literal["right", "follow-through", "wrong", "unreadable", "query", "written"]
    points: Number = 0
    feedback: str = ""
    mistakes: tuple[WrongAnswer, ...] = ()


def mark(problem: Problem, label: str, answers: Mapping[str, str], interactive: bool = False) -> Verdict:
    """Mark `answers[label]`. The student's answers to earlier parts give follow-through."""
    part, typed = problem.part(label), answers.get(label, "")
    if part.kind == "written":
        return Verdict("written")
    if part.kind == "choice":
        return _mark_choice(part, typed)
    reading = read_number(typed, whole=not part.places)
    if isinstance(reading, Unreadable):
        return Verdict("unreadable", feedback=reading.advice)
    return (
        _right(part, reading.value)
        or _followed(problem, part, reading.value, answers)
        or _wrong(part, reading, interactive)
    )


def mark_problem(problem: Problem, answers: Mapping[str, str]) -> dict[str, Verdict]:
    """A verdict for each part that has an answer."""
    return {part.label: mark(problem, part.label, answers) for part in problem.parts if part.label in answers}


def explain(mistakes: Sequence[WrongAnswer]) -> str:
    """Feedback on mistakes that give one answer. It does not claim to know which was made."""
    if len(mistakes) == 1:
        return mistakes[0].say
    says = list(dict.fromkeys(mistake.say for mistake in mistakes if mistake.say))
    if len(says) < 2:
        return "".join(says)
    return "More than one mistake gives this answer. " + " ".join(
        f"({index}) {say}" for index, say in enumerate(says, 1)
    )


def _mark_choice(part: Part, typed: str) -> Verdict:
    chosen = read_letters(typed, part)
    if isinstance(chosen, Unreadable):
        return Verdict("unreadable", feedback=chosen.advice)
    key = set(part.key_letters)
    if chosen == key:
        return Verdict("right", part.worth)
    says = [choice.say for choice in part.choices if choice.letter in chosen - key and choice.say]
    if chosen < key:
        says.append("That is only part of the answer.")
    mistakes = tuple(mistake for mistake in part.mistakes if mistake.answer in chosen)
    return Verdict("wrong", feedback=" ".join(says), mistakes=mistakes)


def _right(part: Part, value: Value) -> Verdict | None:
    if isinstance(value, Undefined):
        return Verdict("right", part.worth) if accepts(part, value) else None
    if part.answer != UNDEFINED and value == parsed(part.answer):
        return Verdict("right", part.worth)
    for accepted in accepted_ranges(part):
        if accepted.holds(value):
            return Verdict("right", part.worth, ROUNDED_EARLY.format(answer=part.answer) * accepted.early)
    return None


def _feasible(part: Part, value: Value) -> bool:
    if isinstance(value, Undefined) or part.answer == UNDEFINED:
        return isinstance(value, Undefined) and part.answer == UNDEFINED
    return possible(part, value)


def _followed(problem: Problem, part: Part, value: Value, answers: Mapping[str, str]) -> Verdict | None:
    if part.follows is None or isinstance(value, Undefined):
        return None
    used: list[tuple[Part, Value]] = []

    def as_typed(label: str) -> Value:
        earlier = problem.part(label)
        reading = read_number(answers.get(label, ""), whole=not earlier.places)
        used.append((earlier, reading.value if isinstance(reading, Reading) else key_of(earlier)))
        return used[-1][1]

    def unrounded(label: str) -> Value:
        # A student who wrote a right answer down rounded may well have carried on with all its digits.
        earlier, typed = problem.part(label), as_typed(label)
        return key_of(earlier) if accepts(earlier, typed) else typed

    for earlier_answer in (as_typed, unrounded):
        try:
            expected = follow(part.follows, earlier_answer)
        except FormulaError:
            return None
        if isinstance(expected, Undefined) or not all(_feasible(*pair) for pair in [*used, (part, expected)]):
            return None
        if any(accepted.holds(value) for accepted in ranges_around(expected, part.places, part.tolerance)):
            if all(accepts(*pair) for pair in used):
                return Verdict("right", part.worth, ROUNDED_EARLY.format(answer=part.answer))
            return Verdict("follow-through", part.worth, FOLLOWS)
    return None


def _slip_of_form(part: Part, reading: Reading) -> tuple[str, WrongAnswer] | None:
    """The right number in the wrong form: the question to ask back, and the slip to name."""
    key, value = key_of(part), reading.value
    if isinstance(key, Undefined) or isinstance(value, Undefined) or not part.places or reading.places is None:
        return None
    typed = f"{float(value):g}"
    if not reading.percent and value and accepts(part, Fraction(value, 100)):
        say = f"{typed} is 100 times too large. A percentage needs its % sign."
        return f"Did you mean {typed}%?", WrongAnswer(PERCENT_SIGN.id, typed, PERCENT_SIGN.name, say)
    if 0 < reading.places < part.places and value and rounded(key, reading.places) == value:
        say = f"That is rounded too far: {part.places} decimal places were asked for."
        question = f"Close. Can you give {part.places} decimal places?"
        return question, WrongAnswer(TOO_FEW_PLACES.id, typed, TOO_FEW_PLACES.name, say)
    return None


def _shows(part: Part, mistake: WrongAnswer, value: Value) -> bool:
    numbers = mistake_range(part, mistake)
    if isinstance(value, Undefined):
        return numbers is None and not value.unbounded
    return numbers is not None and numbers.holds(value)


def _wrong(part: Part, reading: Reading, interactive: bool) -> Verdict:
    mistakes = [mistake for mistake in part.mistakes if _shows(part, mistake, reading.value)]
    if slip := _slip_of_form(part, reading):
        if interactive:
            return Verdict("query", feedback=slip[0])
        mistakes.append(slip[1])
    feedback = explain(mistakes)
    if not feedback and (part.answer == UNDEFINED or isinstance(reading.value, Undefined)):
        feedback = part.reason
    return Verdict("wrong", feedback=feedback, mistakes=tuple(mistakes))
