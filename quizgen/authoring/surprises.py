"""Look over many draws of a problem for what its author may not have meant. Each warning ends with a fix."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from quizgen.authoring.digits import Sample, lost_by_rounding, unseen_digits
from quizgen.authoring.guessing import by_length, chance, clearly_above, usual_choice, usual_key
from quizgen.bank import ProblemFile
from quizgen.bank.problems.plan import PartPlan
from quizgen.exact import formula
from quizgen.exact.numbers import parsed, vanishes
from quizgen.language import Scope
from quizgen.model.problem import UNDEFINED, Part, Problem

_ENOUGH_TO_JUDGE = 20
# What a trick may score before it is reported. Two options leave a blind guess at a half already.
_TRICK_LIMIT = 0.5
_TRICK_LIMIT_FOR_TWO = 0.6
_USUAL_KEY_LIMIT = 0.75


def _plans_by_label(source: ProblemFile, problem: Problem) -> dict[str, PartPlan]:
    sizes = (len(grid.boxes) for grid in problem.grids)
    plans = [plan for plan in source.plan.parts for _ in range(next(sizes) if plan.kind == "fill" else 1)]
    return {part.label: plan for part, plan in zip(problem.parts, plans, strict=True)}


def _is_expected(plan: PartPlan, expected: str) -> bool:
    """An `expect` line that names a part shows that the author means its answer to be what it is."""
    conditions = [choice.correct.text for choice in plan.choices if not isinstance(choice.correct, bool)]
    names = filter(None, (plan.spec.id, plan.spec.answer, plan.spec.fill, *conditions))
    return any(re.search(rf"(?<![\w.]){re.escape(name)}(?!\w)", expected) for name in names)


def _how_often(share: float) -> str:
    return "every draw" if share == 1 else f"{share:.0%} of draws"


def _predictable_number(parts: Sequence[Part]) -> Iterator[str]:
    usual = usual_key(parts)
    if undefined := sum(part.answer == UNDEFINED for part in parts):
        yield (
            f"is undefined in {undefined} of {len(parts)} draws. If that is meant, say when "
            "in an 'expect' line that names it; if not, add a 'require'."
        )
    elif usual.share == 1 and len(parts) >= _ENOUGH_TO_JUDGE:
        yield f"is always '{usual.answer}'. If that is meant, say so in an 'expect' line."
    elif clearly_above(usual.share, _USUAL_KEY_LIMIT, len(parts)):
        yield f"is '{usual.answer}' in {_how_often(usual.share)}. Widen the draws, or name it in an 'expect' line."


def _predictable_choice(parts: Sequence[Part]) -> Iterator[str]:
    """Only the first trick that works is named, since one fixed answer makes the others work too."""
    limit = _TRICK_LIMIT_FOR_TWO if chance(parts) > 0.4 else _TRICK_LIMIT
    usual, place = usual_choice(parts), usual_key(parts)
    tricks = [
        (usual.share, f"the one like '{usual.answer[:60]}'", "Vary the claim or its direction with the draw."),
        (place.share, place.answer, "Let the options be shuffled, or vary which one is right."),
        (by_length(parts, longest=True), "the longest", "Make the options alike in length."),
        (by_length(parts, longest=False), "the shortest", "Make the options alike in length."),
    ]
    for share, pick, fix in tricks:
        if clearly_above(share, limit, len(parts)):
            yield f"can be guessed: the right option is {pick} in {_how_often(share)}. {fix}"
            return


def _vanishing_key(parts: Sequence[Part]) -> Iterator[str]:
    rounded = [part for part in parts if part.answer != UNDEFINED and not part.significant]
    if tiny := [part for part in rounded if vanishes(parsed(part.exact or part.value or "0"), part.places)]:
        yield (
            f"is not 0 but rounds to {tiny[0].show(0)} in {len(tiny)} of {len(parts)} draws. "
            "Ask for more 'places' or for 'significant' figures, or add a 'require' that keeps it larger."
        )


def _right_work_refused(samples: Sequence[Sample]) -> Iterator[str]:
    for refusal in unseen_digits(samples):
        yield (
            f"needs digits that the student never sees: {refusal}. "
            "Round the value where it is drawn, with round(x, places), or print all of it."
        )
    if refusal := lost_by_rounding(samples):
        yield f"refuses careful rounding: {refusal}. Give it a 'tolerance', or draw values that are less delicate."


class Surprises:
    """Give it each draw with `add`, and a few with `study`, then take the `warnings`."""

    def __init__(self, source: ProblemFile) -> None:
        self._source, self._draws = source, 0
        self._parts: dict[str, list[Part]] = defaultdict(list)
        self._shapes: set[object] = set()
        self._variants: set[str] = set()
        self._samples: dict[str, list[Sample]] = defaultdict(list)

    def add(self, problem: Problem) -> None:
        self._draws += 1
        self._variants.add(problem.variant)
        self._shapes.add(tuple((part.kind, part.instruction) for part in problem.parts))
        for part in problem.parts:
            self._parts[part.label].append(part)

    def study(self, problem: Problem, scope: Scope) -> None:
        """Keep a draw for the slower tests. `scope` is the one that it was written from."""
        for label, plan in _plans_by_label(self._source, problem).items():
            if plan.kind == "number" and plan.answer is not None:
                self._samples[label].append(Sample(problem, problem.part(label), formula(plan.answer(scope))))

    def warnings(self, sample: Problem) -> Iterator[str]:
        """Parts are labeled as they are in the `sample`."""
        for label, plan in _plans_by_label(self._source, sample).items():
            for warning in self._about_part(sample.part(label), plan):
                yield f"({label}) {warning}"
        if len(self._shapes) > 1:
            yield "The parts, or the form of their answers, differ between draws, which may give an answer away."
        yield from self._remembered_keys(sample)

    def _about_part(self, part: Part, plan: PartPlan) -> Iterator[str]:
        parts = [each for each in self._parts[part.label] if each.kind == part.kind]
        is_meant = _is_expected(plan, " ".join(condition.text for condition in self._source.plan.expect))
        if part.kind == "number":
            if not is_meant:
                yield from _predictable_number(parts)
            yield from _vanishing_key(parts)
        if part.kind == "choice" and not is_meant and len(self._variants) > 1:
            yield from _predictable_choice(parts)
        if samples := self._samples[part.label]:
            yield from _right_work_refused(samples)
        # A number part gets its hints from its formula.
        if part.kind != "number" and not plan.spec.hint:
            yield "has no hint, so a student who is stuck in a drill can only give up. Add a 'hint'."

    def _remembered_keys(self, sample: Problem) -> Iterator[str]:
        """One constant key may be the lesson, and `expect` excuses it. It does not excuse most of the points."""
        numbers = [part for part in sample.parts if part.kind == "number"]
        if len(numbers) < 2 or len(self._variants) < 2 or not sample.worth:
            return
        share = sum(usual_key(self._parts[part.label]).share * float(part.worth / sample.worth) for part in numbers)
        if clearly_above(share, _TRICK_LIMIT, self._draws):
            yield (
                f"Typing each part's usual key, unread, earns {share:.0%} of the points. "
                "Mix in draws that look alike and have other keys."
            )
