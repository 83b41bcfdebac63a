"""What an instructor has decided about an assignment, as plain values."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from quizgen.course.responses.answer_columns import Column
from quizgen.errors import Place
from quizgen.exact import Number, Undefined, Value
from quizgen.marking.judging import Verdict, mark
from quizgen.marking.meaning import meanings, read_for
from quizgen.marking.reading import Reading, read_letters, tidy
from quizgen.model.problem import Part, Problem

# A problem's id and a part's label.
PartName: TypeAlias = tuple[str, str]


class Waiver(Struct, frozen=True, kw_only=True):
    """Parts that count for nobody, or whose points everyone gets, on the `papers` with these codes or else on all.

    `name` is the parts as they were written. One with no `place` was given as an option.
    """

    kind: Literal["void", "credit"]
    name: str
    parts: frozenset[PartName]
    papers: frozenset[str] = frozenset()
    why: str = ""
    place: Place | None = None


def _shown(part: Part, value: Value) -> str | None:
    return None if isinstance(value, Undefined) else part.show(value)


def answer_key(part: Part, typed: str) -> object:
    """What is equal for two answers that agree to the digits asked for. None if it cannot be read."""
    if part.kind == "choice":
        return letters if isinstance(letters := read_letters(typed, part), frozenset) else None
    if part.kind == "number" and isinstance(reading := read_for(part, typed), Reading):
        return (_shown(part, meanings(part, reading)[0]),)
    return tidy(typed) if part.kind == "text" else None


class Acceptance(Struct, frozen=True, kw_only=True):
    """An `answer`, or whatever a `mistake` gives, that earns the share `credit` of a part's points."""

    name: str
    parts: frozenset[PartName]
    papers: frozenset[str] = frozenset()
    answer: str = ""
    mistake: str = ""
    credit: Number = 1
    why: str = ""
    place: Place

    def covers(self, part: Part, typed: str, verdict: Verdict) -> bool:
        if self.mistake:
            return any(self.mistake in (each.id, each.name) for each in verdict.mistakes)
        return answer_key(part, typed) == answer_key(part, self.answer)


class Marker(Struct, frozen=True):
    """Marks one paper's answers, with those that are `accepted` on it."""

    accepted: tuple[Acceptance, ...] = ()

    def with_reason(
        self, problem: Problem, label: str, answers: Mapping[str, str]
    ) -> tuple[Verdict, Acceptance | None]:
        """The verdict, and the decision that raised its points, if one did."""
        verdict = mark(problem, label, answers)
        if verdict.status != "wrong" or not self.accepted:
            return verdict, None
        part, named = problem.part(label), (problem.id, label)
        covering = (
            each for each in self.accepted if named in each.parts and each.covers(part, answers[label], verdict)
        )
        best = max(covering, key=lambda each: each.credit, default=None)
        if best is None or part.worth * best.credit <= verdict.points:
            return verdict, None
        # An answer that is as good as the key shows no mistake, but a forgiven mistake is still one.
        if best.credit == 1 and not best.mistake:
            return Verdict("right", part.worth), best
        return replace(verdict, points=part.worth * best.credit), best

    def mark(self, problem: Problem, label: str, answers: Mapping[str, str]) -> Verdict:
        return self.with_reason(problem, label, answers)[0]


class Amount(Struct, frozen=True):
    """So many `points`, or a `share` of something."""

    points: Number = 0
    share: Number = 0

    def of(self, whole: Number) -> Number:
        return self.points + self.share * whole


class Regrade(Struct, frozen=True, kw_only=True):
    """One student's `points` for a part or a question, or their excusal from it, or only a remark `why`."""

    points: Number | None = None
    excused: bool = False
    why: str = ""
    place: Place


class Personal(Struct, frozen=True, kw_only=True):
    """The decisions on the student who goes by `name`, which is an id, a name or a paper's code."""

    name: str
    late: Amount | None = None
    bonus: Amount | None = None
    excused: bool = False
    comment: str = ""
    regrades: Mapping[Column, Regrade] = {}
    place: Place


class Adjustments(Struct, frozen=True, kw_only=True):
    """All the decisions on one record. `path` is their file, which need not exist yet."""

    path: Path | None = None
    waivers: tuple[Waiver, ...] = ()
    accepted: tuple[Acceptance, ...] = ()
    out_of: Number | None = None
    scale: Number = 1
    bonus: Amount | None = None
    students: tuple[Personal, ...] = ()

    def marker(self, code: str) -> Marker:
        return Marker(tuple(each for each in self.accepted if code in each.papers or not each.papers))

    def waived(self, code: str) -> dict[PartName, Waiver]:
        """A paper's waived parts. A decision on some papers holds over one on all, and an option over both."""
        applying = (each for each in self.waivers if code in each.papers or not each.papers)
        ranked = sorted(applying, key=lambda each: (each.place is None, bool(each.papers)))
        return {part: each for each in ranked for part in each.parts}
