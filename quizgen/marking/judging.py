"""Judge an answer: is it readable, is it right, does it follow from earlier answers, which mistake is it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from msgspec import Struct

from quizgen.exact import Number, Undefined, Value, rounded
from quizgen.exact.mistakes import PERCENT_SIGN, TOO_FEW_PLACES
from quizgen.exact.numbers import parsed, vanishes
from quizgen.marking.diagnosis import explain
from quizgen.marking.following import follows_as_choice, follows_as_number
from quizgen.marking.meaning import meanings, read_for
from quizgen.marking.ranges import accepted_ranges, accepts, key_of, mistake_range, takes_percent_sign, why_impossible
from quizgen.marking.reading import Reading, Unreadable, read_letters, tidy
from quizgen.marking.words import NO_WORDS, is_right, mistakes_in
from quizgen.model.problem import UNDEFINED, Part, Problem, WrongAnswer
from quizgen.text.phrases import counted

ROUNDED_EARLY = "You rounded along the way. Keep the fractions until the last step, which gives {answer}."
FOLLOWS = "This follows from your earlier answers, so it earns the points."
INCOMPLETE = "That is only part of the answer."
NOT_ZERO = "It is small, but it is not 0. Give its first digits."


class Verdict(Struct, frozen=True):
    """What an answer earns, and why.

    `feedback` is Markdown. Several `mistakes` mean that the answer fits each, not that all were made.
    "unreadable" is neither right nor wrong. "query" asks the student back, in interactive practice only.
    "written" is left to a person. A "wrong" answer has points if the author gives part credit.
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
        return _mark_choice(problem, part, answers)
    if part.kind == "text":
        return _mark_text(part, typed)
    reading = read_for(part, typed)
    if isinstance(reading, Unreadable):
        return Verdict("unreadable", feedback=reading.advice)
    return _right(part, reading) or _followed(problem, part, reading, answers) or _wrong(part, reading, interactive)


def mark_problem(problem: Problem, answers: Mapping[str, str]) -> dict[str, Verdict]:
    """A verdict for each part that has an answer."""
    return {part.label: mark(problem, part.label, answers) for part in problem.parts if part.label in answers}


def _share_earned(part: Part, chosen: frozenset[str]) -> Number:
    """The credit for a choice that is not the key. Ticking every option earns none, unless all are right."""
    key = set(part.key_letters)
    if not part.several:
        return max(parsed(choice.credit) for choice in part.choices if choice.letter in chosen)
    if not part.part_credit:
        return 0
    wrong_options = max(len(part.choices) - len(key), 1)
    return max(Fraction(0), Fraction(len(chosen & key), len(key)) - Fraction(len(chosen - key), wrong_options))


def _mark_choice(problem: Problem, part: Part, answers: Mapping[str, str]) -> Verdict:
    chosen = read_letters(answers.get(part.label, ""), part)
    if isinstance(chosen, Unreadable):
        return Verdict("unreadable", feedback=chosen.advice)
    key = set(part.key_letters)
    if chosen == key:
        return Verdict("right", part.worth)
    if follows_as_choice(problem, part, chosen, answers):
        return Verdict("follow-through", part.worth, FOLLOWS)
    says = [choice.say for choice in part.choices if choice.letter in chosen - key and choice.say]
    if chosen < key:
        says.append(INCOMPLETE)
    mistakes = tuple(mistake for mistake in part.mistakes if mistake.answer in chosen)
    return Verdict("wrong", part.worth * _share_earned(part, chosen), " ".join(says), mistakes)


def credit_for(mistakes: Sequence[WrongAnswer]) -> Number:
    """The share of the points for an answer that these mistakes give."""
    return max((parsed(mistake.credit) for mistake in mistakes), default=0)


def _mark_text(part: Part, typed: str) -> Verdict:
    if not tidy(typed):
        return Verdict("unreadable", feedback=NO_WORDS.advice)
    if is_right(part, typed):
        return Verdict("right", part.worth)
    mistakes = mistakes_in(part, typed)
    return Verdict("wrong", part.worth * credit_for(mistakes), explain(mistakes), mistakes)


def is_tiny(part: Part) -> bool:
    """Whether the key is not 0, and yet is lost at the places asked."""
    key = key_of(part)
    return not isinstance(key, Undefined) and not part.significant and vanishes(key, part.places)


def _right(part: Part, reading: Reading) -> Verdict | None:
    for value in meanings(part, reading):
        if isinstance(value, Undefined):
            return Verdict("right", part.worth) if accepts(part, value) else None
        if value and part.answer != UNDEFINED and value == parsed(part.answer):
            return Verdict("right", part.worth)
        for accepted in accepted_ranges(part):
            if accepted.holds(value):
                note = ROUNDED_EARLY.format(answer=part.printed(part.answer)) if accepted.early else ""
                return Verdict("right", part.worth, note)
        # A bare 0 is a guess, but 0.0000 is what the instruction asks for.
        if not value and is_tiny(part) and (reading.places or 0) >= (part.places or 0):
            return Verdict("right", part.worth)
    return None


def _followed(problem: Problem, part: Part, reading: Reading, answers: Mapping[str, str]) -> Verdict | None:
    if not part.follows:
        return None
    match follows_as_number(problem, part, meanings(part, reading), answers):
        case "from right answers":
            return Verdict("right", part.worth, ROUNDED_EARLY.format(answer=part.printed(part.answer)))
        case "from a slip":
            return Verdict("follow-through", part.worth, FOLLOWS)
    return None


def roundings_too_far(part: Part) -> dict[int, Number]:
    """The key to each number of places short of those asked, where that could not be another answer altogether."""
    key = key_of(part)
    if isinstance(key, Undefined) or not part.places or part.significant:
        return {}
    fewest = 1 if -2 < key < 2 else 0
    shorter = {places: rounded(key, places) for places in range(fewest, part.places)}
    return {places: value for places, value in shorter.items() if value and value not in map(parsed, part.among)}


def more_places(part: Part) -> str:
    return f"Close. Can you give {counted(part.written_places or 0, 'decimal place')}?"


class _WrongForm(NamedTuple):
    """The right number in the wrong form: the `query` to ask back, and the `mistake` to name."""

    query: str
    mistake: WrongAnswer


def _wrong_form(part: Part, reading: Reading, value: Value, is_named: bool) -> _WrongForm | None:
    if isinstance(value, Undefined) or not value or not part.places or reading.places is None:
        return None
    typed = f"{float(value):g}"
    could_be_percent = not (reading.percent or part.unit or takes_percent_sign(part))
    if could_be_percent and accepts(part, Fraction(value, 100)):
        say = f"{part.printed(typed)} is 100 times too large. A percentage needs its % sign."
        return _WrongForm(
            f"Did you mean {part.printed(typed)}%?", WrongAnswer(PERCENT_SIGN.id, typed, PERCENT_SIGN.name, say)
        )
    # A percentage has two decimals fewer than its rate.
    places = reading.places if value == reading.value else reading.places + (-2 if reading.percent else 2)
    if not is_named and roundings_too_far(part).get(places) == value:
        say = f"That is rounded too far: the answer needs {counted(part.written_places or 0, 'decimal place')}."
        return _WrongForm(more_places(part), WrongAnswer(TOO_FEW_PLACES.id, typed, TOO_FEW_PLACES.name, say))
    return None


def _shows(part: Part, mistake: WrongAnswer, value: Value) -> bool:
    numbers = mistake_range(part, mistake)
    if isinstance(value, Undefined):
        return numbers is None and not value.unbounded
    return numbers is not None and numbers.holds(value)


def _wrong(part: Part, reading: Reading, interactive: bool) -> Verdict:
    values = meanings(part, reading)
    shown = ((each, [mistake for mistake in part.mistakes if _shows(part, mistake, each)]) for each in values)
    value, mistakes = next(((each, found) for each, found in shown if found), (values[0], []))
    points = part.worth * credit_for(mistakes)
    if wrong_form := _wrong_form(part, reading, value, is_named=bool(mistakes)):
        if interactive:
            return Verdict("query", feedback=wrong_form.query)
        mistakes.append(wrong_form.mistake)
    feedback = explain(mistakes)
    if not feedback and (part.answer == UNDEFINED or isinstance(value, Undefined)):
        feedback = part.reason
    elif not feedback and value == 0 and is_tiny(part):
        feedback = NOT_ZERO
    elif not wrong_form and not isinstance(value, Undefined) and part.answer != UNDEFINED:
        feedback = f"{feedback} {why_impossible(part, value)}".strip()
    return Verdict("wrong", points, feedback, tuple(mistakes))
