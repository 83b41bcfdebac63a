"""Draw finished variants of one problem, without repeats."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.bank import Entry, ProblemFile
from quizgen.bank.problems.plan import PartPlan
from quizgen.errors import FileError, QuizgenError
from quizgen.exact import Number
from quizgen.generate.drawing import Failures, Reporting, describe, draws, never_holds
from quizgen.generate.parts.chosen import ChosenParts
from quizgen.generate.parts.making import PartMaker
from quizgen.generate.parts.options import as_choice
from quizgen.generate.points import shared_out
from quizgen.generate.rewording import reworded
from quizgen.generate.solution import write_solution
from quizgen.language import Scope
from quizgen.model.problem import Part, Problem, stored_points
from quizgen.system.streams import Stream, digest
from quizgen.text.phrases import counted

# With this many repeats in a row, a variant as likely as 1 in 20 is missed once in 30,000 times.
_REPEATS_BEFORE_GIVING_UP = 200
_DIGITS = re.compile(r"\d+")


class Variant(NamedTuple):
    """A drawn problem. `claims` is what later problems on the paper should avoid, such as this one's setting."""

    problem: Problem
    claims: Sequence[str]


def _reweighted(parts: Sequence[Part], points: Number) -> list[Part]:
    shares = shared_out(points, [part.worth for part in parts])
    return [replace(part, points=stored_points(share)) for part, share in zip(parts, shares, strict=True)]


def _fingerprint(question: str, scope: Scope, parts: Iterable[Part]) -> str:
    """What the student is asked, whatever the order of the choices."""
    asked = [(part.prompt, sorted(choice.text for choice in part.choices)) for part in parts]
    return digest(question, asked, scope.figures)


def identities(problem: Problem) -> set[str]:
    """What a variant is recognised by: its text, and its numbers, which outlast another setting or a rewording."""
    keys = [part.exact or part.value for part in problem.parts]
    if not any(keys):
        return {problem.variant}
    stated = sorted(_DIGITS.findall(" ".join([problem.question, *(part.prompt for part in problem.parts)])))
    return {problem.variant, digest(problem.id, stated, keys)}


def _made(plans: Sequence[PartPlan], scope: Scope, stream: Stream, entry: Entry) -> tuple[PartMaker, list[list[Part]]]:
    """A maker that has made these plans, and the parts that each gave."""
    maker, made = PartMaker(scope, stream, entry.places), []
    for plan in plans:
        before = len(maker.parts)
        maker.add(plan)
        made.append(maker.parts[before:])
    return maker, made


def finish(source: ProblemFile, entry: Entry, scope: Scope, stream: Stream) -> Problem | None:
    """Write a draw out in full. None if the problem's focus mistake would change no answer."""
    plan = source.plan
    drawn = {name: describe(value) for name, value in scope.names.items()}
    with Reporting(scope, source.place):
        question = plan.question(scope)
    figures_in_question = len(scope.figures)
    maker, made = _made(plan.parts, scope, stream, entry)
    parts, grids = maker.parts, maker.grids
    invited = any(mistake.id == plan.focus for part in parts for mistake in part.mistakes)
    if plan.focus and not invited and not entry.given:
        return None
    chosen = ChosenParts(source, entry, made) if entry.parts else None
    if chosen:
        del scope.figures[figures_in_question:]
        maker, _ = _made(chosen.plans, scope, stream, entry)
        question = chosen.asked(question)
        parts, grids = list(map(chosen.part, maker.parts)), list(map(chosen.grid, maker.grids))
    variant = _fingerprint(question, scope, parts)
    with Reporting(scope, source.place):
        prose = {section: template(scope) for section, template in plan.solution.items()}
        prose = chosen.prose(prose) if chosen else prose
        solution = write_solution(parts, grids, maker.numbers.steps, prose, plan.focus)
    if entry.points is not None:
        parts = _reweighted(parts, entry.points)
    if entry.choices:
        parts = [as_choice(part, plan.focus, stream.child(f"options of {part.label}"), question) for part in parts]
    problem = Problem(
        id=source.id,
        topic=source.topic,
        title=source.title,
        difficulty=source.difficulty,
        question=question,
        solution=solution.markdown,
        takeaway=solution.takeaway,
        parts=tuple(parts),
        variant=variant,
        drawn=drawn,
        focus=plan.focus or None,
        grids=tuple(grids),
        figures=tuple(scope.figures),
        space=entry.space,
    )
    return reworded(problem, entry.conventions)


def variants(
    source: ProblemFile,
    entry: Entry,
    stream: Stream,
    earlier_claims: Sequence[str] = (),
    failures: Failures | None = None,
) -> Iterator[Variant]:
    """Variants, perhaps with repeats, for as long as the limit on tries allows. Raises if there is none."""
    failures, found = Failures() if failures is None else failures, False
    for scope, own in draws(source, entry, stream, failures, earlier_claims):
        if problem := finish(source, entry, scope, own):
            found = True
            yield Variant(problem, scope.claims)
        else:
            failures[source.plan.focus_place, f"the mistake {source.plan.focus} must change an answer"] += 1
    if not found:
        raise never_holds(failures)


def show_stream(source: ProblemFile, seed: str) -> Stream:
    """The stream of a problem that is first of its kind on a first paper, so `show` agrees with `worksheet`."""
    return Stream(seed).child("paper 0").child(source.id).child(1)


def draw_problem(source: ProblemFile, stream: Stream, entry: Entry | None = None) -> Problem:
    """One variant, which depends only on the stream's name."""
    return next(variants(source, entry or Entry((source,)), stream)).problem


class Dealer:
    """Deals one problem's variants: each once while they last, and then evenly.

    `avoid` holds the `identities` of variants that must not be dealt at all, and `used` those that were dealt before.
    """

    def __init__(self, source: ProblemFile, entry: Entry, avoid: Iterable[str] = (), used: Iterable[str] = ()) -> None:
        self._source, self._entry, self._avoid = source, entry, set(avoid)
        self._uses = Counter(used)
        self._known: dict[str, Variant] = {}
        self.exhausted = False

    def fresh(self, stream: Stream, earlier_claims: Sequence[str] = (), beside: Sequence[str] = ()) -> Variant | None:
        """A variant that has not been dealt, and is not `beside` it on the paper; None once they have run out."""
        if not self.exhausted:
            for repeats, variant in enumerate(variants(self._source, self._entry, stream, earlier_claims)):
                key = variant.problem.variant
                if not self._is_avoided(variant.problem):
                    if key not in self._uses and key not in beside:
                        return self._dealt(variant)
                    self._known[key] = variant
                if repeats >= _REPEATS_BEFORE_GIVING_UP:
                    break
            self.exhausted = True
        return None

    def first_try(self, stream: Stream, earlier_claims: Sequence[str]) -> Variant:
        """A variant, without regard to what has been dealt."""
        return next(variants(self._source, self._entry, stream, earlier_claims))

    def deal(self, first: Variant, stream: Stream, earlier_claims: Sequence[str], beside: Sequence[str]) -> Variant:
        """The `first` try from this stream if it will do, and otherwise the next best."""
        key = first.problem.variant
        if key not in self._uses and key not in beside and not self._is_avoided(first.problem):
            return self._dealt(first)
        if variant := self.fresh(stream, earlier_claims, beside):
            return variant
        if spare := [key for key in self._known if key not in beside]:
            return self._dealt(self._known[min(stream.shuffled(spare), key=self._uses.__getitem__)])
        found = len(self._known)
        message = (
            f"{self._source.id} has only {counted(found, 'unused variant' if self._avoid else 'variant')}, "
            "and one paper needs more. Ask for fewer problems, select more, or widen its draws."
        )
        raise FileError(self._entry.place, message) if self._entry.place else QuizgenError(message)

    def _is_avoided(self, problem: Problem) -> bool:
        """Numbers that a set pins come back by design."""
        if not self._avoid or self._entry.given.get(self._source.id):
            return problem.variant in self._avoid
        return not self._avoid.isdisjoint(identities(problem))

    def _dealt(self, variant: Variant) -> Variant:
        self._uses[variant.problem.variant] += 1
        self._known[variant.problem.variant] = variant
        return variant

    @property
    def repeats(self) -> str:
        """A notice, if any variant was dealt twice."""
        if max(self._uses.values(), default=0) < 2:
            return ""
        found = len(self._uses)
        return f"{self._source.id} has only {counted(found, 'variant')}, so papers share them evenly."


def draw_variants(source: ProblemFile, count: int, seed: str, entry: Entry | None = None) -> list[Problem]:
    """`count` distinct variants, or as many as there are."""
    dealer, stream = Dealer(source, entry or Entry((source,))), Stream(seed).child(source.id)
    dealt = (dealer.fresh(stream.child(index)) for index in range(count))
    return [variant.problem for variant in dealt if variant]
