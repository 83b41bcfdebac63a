"""Look over many draws of a problem for what its author may not have meant. Each warning ends with a fix."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from quizgen.authoring.digits import Sample, lost_by_rounding, unseen_digits
from quizgen.authoring.guessing import by_length, chance, clearly_above, usual_choice, usual_key
from quizgen.bank import ProblemFile
from quizgen.bank.problems.plan import PartPlan
from quizgen.exact import formula
from quizgen.exact.numbers import parsed, vanishes
from quizgen.language import Scope
from quizgen.model.problem import UNDEFINED, Part, Problem
from quizgen.text.markup import series

_ENOUGH_TO_JUDGE = 20
# What a trick may score before it is reported. Two options leave a blind guess at a half already.
_TRICK_LIMIT = 0.5
_TRICK_LIMIT_FOR_TWO = 0.6
_USUAL_KEY_LIMIT = 0.75


def _plans_by_label(source: ProblemFile, problem: Problem) -> dict[str, PartPlan]:
    """The plan behind each part. A table to fill in makes a part for each of its boxes."""
    grids, plans = iter(problem.grids), []
    for plan in source.plan.parts:
        count = len(next(grids).boxes) if plan.kind == "fill" else 1
        plans += [plan] * count
    return {part.label: plan for part, plan in zip(problem.parts, plans, strict=True)}


def _is_expected(plan: PartPlan, expected: str) -> bool:
    """Whether the `expect` lines name a part, which shows that the author means its answer to be what it is."""
    conditions = [choice.correct.text for choice in plan.choices if not isinstance(choice.correct, bool)]
    names = filter(None, (plan.spec.id, plan.spec.answer, str(plan.spec.fill), *conditions))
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
    """Name the first trick that works, and no more, since one fixed answer makes the others work too."""
    mostly_two_options = chance(parts) > 0.4
    limit = _TRICK_LIMIT_FOR_TWO if mostly_two_options else _TRICK_LIMIT
    usual, letter = usual_choice(parts), usual_key(parts)
    tricks = [
        (usual.share, f"the one like '{usual.answer[:60]}'", "Vary the claim or its direction with the draw."),
        (letter.share, letter.answer, "Let the options be shuffled, or vary which one is right."),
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


def samples_of(source: ProblemFile, problem: Problem, scope: Scope) -> list[Sample]:
    """A draw's number parts with their formulas. `scope` is the one that it was written from."""
    return [
        Sample(problem, problem.part(label), formula(plan.answer(scope)))
        for label, plan in _plans_by_label(source, problem).items()
        if plan.kind == problem.part(label).kind == "number" and plan.answer is not None
    ]


def _remembered_keys(problem: Problem, parts: Mapping[str, Sequence[Part]], draws: int) -> Iterator[str]:
    """Warn if the usual keys earn most of the points. `expect` excuses one constant key, but not this."""
    numbers = [part for part in problem.parts if part.kind == "number"]
    if len(numbers) < 2 or not problem.worth:
        return
    share = sum(usual_key(parts[part.label]).share * float(part.worth / problem.worth) for part in numbers)
    if clearly_above(share, _TRICK_LIMIT, draws):
        yield (
            f"Typing each part's usual key, unread, earns {share:.0%} of the points. "
            "Mix in draws that look alike and have other keys."
        )


def _about_part(plan: PartPlan, parts: Sequence[Part], is_meant: bool, varies: bool) -> Iterator[str]:
    """Warnings on one part, from its draws. If its answer `is_meant`, it may be predictable."""
    kind = parts[0].kind
    if kind == "number":
        if not is_meant:
            yield from _predictable_number(parts)
        yield from _vanishing_key(parts)
    if kind == "choice" and varies and not is_meant:
        yield from _predictable_choice(parts)
    # A number part gets its hints from its formula.
    if kind != "number" and not plan.spec.hint:
        yield "has no hint, so a student who is stuck in a drill can only give up. Add a 'hint'."


def _same_keys(parts: Mapping[str, Sequence[Part]]) -> list[str]:
    """The labels of the number parts whose key never changes."""
    return [
        label
        for label, drawn in parts.items()
        if drawn[0].kind == "number" and len(drawn) >= _ENOUGH_TO_JUDGE and usual_key(drawn).share == 1
    ]


def surprises(
    source: ProblemFile, draws: Sequence[Problem], samples: Sequence[Sample], is_pinned: bool
) -> Iterator[str]:
    """The warnings on a problem, with its parts labeled as in the last draw. `samples` are for the slower tests.

    Where a set has pinned values, keys that never change are the set's doing, and get one warning together.
    """
    last = draws[-1]
    varies = len({draw.variant for draw in draws}) > 1
    expected = " ".join(condition.text for condition in source.plan.expect)
    parts = defaultdict(list)
    for draw in draws:
        for part in draw.parts:
            parts[part.label].append(part)
    fixed = _same_keys(parts) if is_pinned else []
    if fixed:
        labels = series([f"({label})" for label in fixed])
        yield f"With the set's 'given', every paper has the same key for {labels}. For new numbers, remove it."
    for label, plan in _plans_by_label(source, last).items():
        alike = [part for part in parts[label] if part.kind == last.part(label).kind]
        warnings = list(
            _about_part(plan, alike, is_meant=label in fixed or _is_expected(plan, expected), varies=varies)
        )
        if own := [sample for sample in samples if sample.part.label == label]:
            warnings += _right_work_refused(own)
        yield from (f"({label}) {warning}" for warning in warnings)
    if len({tuple((part.kind, part.instruction) for part in draw.parts) for draw in draws}) > 1:
        yield "The parts, or the form of their answers, differ between draws, which may give an answer away."
    if varies and not fixed:
        yield from _remembered_keys(last, parts, len(draws))
