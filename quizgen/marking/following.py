"""Follow-through: whether an answer is what the student's own earlier answers lead to.

templates/practice/following.js does the same for the practice page, and the tests hold the two together.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from quizgen.errors import FormulaError
from quizgen.exact import Undefined, Value
from quizgen.exact.numbers import parsed
from quizgen.exact.recipe import Recipe, follow
from quizgen.marking.meaning import meanings, read_for
from quizgen.marking.ranges import accepts, key_of, possible, ranges_around
from quizgen.marking.reading import Unreadable, read_letters, read_number
from quizgen.model.problem import UNDEFINED, Part, Problem


def _feasible(part: Part, value: Value) -> bool:
    if isinstance(value, Undefined) or part.answer == UNDEFINED:
        return isinstance(value, Undefined) and part.answer == UNDEFINED
    return possible(part, value)


def _given(part: Part, answers: Mapping[str, str]) -> Value:
    """The student's answer to a number part. The key stands in for one that is missing or unreadable."""
    reading = read_for(part, answers.get(part.label, ""))
    if isinstance(reading, Unreadable):
        return key_of(part)
    values = meanings(part, reading)
    return next((value for value in values if accepts(part, value)), values[0])


def passed_on(part: Part) -> dict[str, Recipe]:
    """What each option gives later parts: its `value` or, where a number was set as multiple choice, that number."""

    def stated(text: str) -> Recipe:
        reading = read_number(text)
        if isinstance(reading, Unreadable) or isinstance(reading.value, Undefined):
            return UNDEFINED
        return str(reading.value)

    recipes = {choice.letter: choice.value or stated(choice.text) for choice in part.choices}
    if key := part.exact or part.value:
        recipes[part.answer] = str(parsed(key))
    return recipes


class _Route:
    """One way to work recipes out from a student's answers, which notes the answers that it uses.

    A student who wrote a right answer down rounded may well have carried on with it `unrounded`.
    """

    def __init__(self, problem: Problem, answers: Mapping[str, str], unrounded: bool) -> None:
        self._problem, self._answers, self._unrounded = problem, answers, unrounded
        self.numbers: list[Value] = []
        self.wrong_values: list[Value] = []
        self.mispicked = False
        self._feasible = True

    def work_out(self, steps: Recipe) -> Value:
        """The value of a recipe, which is undefined if it rests on an answer that is not feasible."""
        try:
            value = follow(steps, self._answer)
        except FormulaError as error:
            return Undefined(str(error))
        return value if self._feasible else Undefined("it builds on an impossible answer")

    def _answer(self, label: str) -> Value:
        part = self._problem.part(label)
        if part.kind == "choice":
            return self._picked(part)
        value = _given(part, self._answers)
        self.numbers.append(value)
        if accepts(part, value):
            return key_of(part) if self._unrounded else value
        self.wrong_values.append(value)
        self._feasible &= _feasible(part, value)
        return value

    def _picked(self, part: Part) -> Value:
        chosen = read_letters(self._answers.get(part.label, ""), part)
        letter = part.answer if isinstance(chosen, Unreadable) else min(chosen)
        self.mispicked |= letter != part.answer
        return follow(passed_on(part)[letter], self._answer)

    def repeats_a_wrong_value(self, part: Part) -> bool:
        """Whether a wrong answer that was used also stands, wrongly, in another box up to `part`: a filler."""
        if not self.wrong_values:
            return False
        so_far = self._problem.parts[: self._problem.parts.index(part) + 1]
        given = ((each, _given(each, self._answers)) for each in so_far if each.kind == "number")
        wrong = [value for each, value in given if not accepts(each, value)]
        return any(wrong.count(wrong_value) > 1 for wrong_value in self.wrong_values)


def follows_as_number(
    problem: Problem, part: Part, values: Sequence[Value], answers: Mapping[str, str]
) -> Literal["from right answers", "from a slip"] | None:
    """How one of the `values` follows, if it does. A slip that leaves nothing to work out carries nothing."""
    assert part.follows is not None
    numbers = [value for value in values if not isinstance(value, Undefined)]
    if not numbers:
        return None
    for unrounded in (False, True):
        route = _Route(problem, answers, unrounded)
        expected = route.work_out(part.follows)
        if isinstance(expected, Undefined) or not _feasible(part, expected):
            continue
        if not any(accepted.holds(number) for accepted in ranges_around(part, expected) for number in numbers):
            continue
        if not route.wrong_values and not route.mispicked:
            return "from right answers"
        is_extreme = expected == 0 or (expected == 1 and part.places is not None)
        is_too_easy = route.wrong_values and (is_extreme or expected in route.numbers)
        if not is_too_easy and not route.repeats_a_wrong_value(part):
            return "from a slip"
    return None


def follows_as_choice(problem: Problem, part: Part, chosen: frozenset[str], answers: Mapping[str, str]) -> bool:
    """Whether these are the options that the student's own numbers make right. A wrong 0 or 1 settles nothing."""
    if not any(choice.follows for choice in part.choices):
        return False
    route, right = _Route(problem, answers, unrounded=False), set()
    for choice in part.choices:
        holds = route.work_out(choice.follows) if choice.follows else int(choice.letter in part.key_letters)
        if isinstance(holds, Undefined):
            return False
        if holds:
            right.add(choice.letter)
    agrees = chosen == right if part.several else chosen <= right
    return (
        agrees
        and not any(wrong_value in (0, 1) for wrong_value in route.wrong_values)
        and not route.repeats_a_wrong_value(part)
    )
