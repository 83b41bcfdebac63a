"""Look over many draws of a problem for what its author may not have meant."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from quizgen.bank import ProblemFile
from quizgen.bank.plan import PartPlan
from quizgen.problem import UNDEFINED, Problem

_ENOUGH_TO_JUDGE = 20


def _plans_by_label(source: ProblemFile, problem: Problem) -> dict[str, PartPlan]:
    sizes = (len(grid.boxes) for grid in problem.grids)
    plans = [plan for plan in source.plan.parts for _ in range(next(sizes) if plan.kind == "fill" else 1)]
    return {part.label: plan for part, plan in zip(problem.parts, plans, strict=True)}


def _is_expected(plan: PartPlan, expected: str) -> bool:
    """An `expect` line that names a part shows that the author means its answer to be what it is."""
    names = filter(None, (plan.spec.id, plan.spec.answer, plan.spec.fill))
    return any(re.search(rf"(?<![\w.]){re.escape(name)}(?!\w)", expected) for name in names)


class Surprises:
    """Give it each draw with `add`, then take the `warnings`."""

    def __init__(self, source: ProblemFile) -> None:
        self._source, self._draws = source, 0
        self._answers: dict[str, Counter[str]] = defaultdict(Counter)
        self._shapes: set[object] = set()

    def add(self, problem: Problem) -> None:
        self._draws += 1
        self._shapes.add(tuple((part.kind, part.instruction) for part in problem.parts))
        for part in problem.parts:
            if part.kind == "number":
                self._answers[part.label][part.answer] += 1

    def warnings(self, sample: Problem) -> Iterator[str]:
        """Parts are labeled as they are in the `sample`."""
        expected = " ".join(condition.text for condition in self._source.plan.expect)
        for label, plan in _plans_by_label(self._source, sample).items():
            seen = self._answers[label]
            if plan.kind in ("choice", "written") or _is_expected(plan, expected):
                continue
            if seen[UNDEFINED]:
                yield (
                    f"({label}) is undefined in {seen[UNDEFINED]} of {self._draws} draws. If that is meant, say when "
                    "in an 'expect' line that names it; if not, add a 'require'."
                )
            elif len(seen) == 1 and self._draws >= _ENOUGH_TO_JUDGE:
                yield f"({label}) is always '{next(iter(seen))}'. If that is meant, say so in an 'expect' line."
        if len(self._shapes) > 1:
            yield "The parts, or the form of their answers, differ between draws, which may give an answer away."
