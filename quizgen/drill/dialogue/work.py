"""A student's work on one problem: the first tries, their marks, and what they say about the student."""

from collections import Counter
from datetime import datetime
from fractions import Fraction

from quizgen.drill.history.attempt import Answer, Attempt, Mode, Status
from quizgen.drill.schedule.habits import SLIPS_OF_FORM
from quizgen.drill.schedule.memory import Rating
from quizgen.exact import Number
from quizgen.marking.diagnosis import distinct, proven
from quizgen.marking.judging import Verdict, mark
from quizgen.model.problem import Part, Problem, WrongAnswer


class Work:
    """Answers and marks, each by its part's label.

    `ticked` is the share of a checklist that the student claimed. `lookups` counts visits to the glossary or a lesson.
    """

    def __init__(self, problem: Problem, mode: Mode, started: datetime) -> None:
        self.problem, self.mode, self.started = problem, mode, started
        self.typed: dict[str, str] = {}
        self.verdicts: dict[str, Verdict] = {}
        self.skipped: set[str] = set()
        self.ticked: dict[str, Fraction] = {}
        self.hints: Counter[str] = Counter()
        self.lookups: Counter[str] = Counter()
        self.second_tries: dict[str, str] = {}
        self._corrections: dict[str, str] = {}

    def judge(self, part: Part, typed: str, interactive: bool = False) -> Verdict:
        """What an answer would earn, without taking it.

        Nothing follows from an answer that has been put right. After two wrong tries, either may be built on.
        """
        routes = [self.second_tries]
        if self._corrections != self.second_tries:
            routes.append(self._corrections)
        verdicts = [
            mark(self.problem, part.label, {**self.typed, **later, part.label: typed}, interactive) for later in routes
        ]
        return max(verdicts, key=lambda verdict: verdict.points)

    def answer(self, part: Part, typed: str) -> Verdict:
        """Take an answer. Later ones are marked again, since they may have followed from the one that it replaces."""
        self.typed[part.label] = typed
        self.skipped.discard(part.label)
        for each in self.problem.parts[self.problem.parts.index(part) :]:
            if each.label in self.typed:
                self.verdicts[each.label] = self.judge(each, self.typed[each.label])
        return self.verdicts[part.label]

    def try_again(self, part: Part, typed: str) -> Verdict:
        """Take a second try. It earns no points, but later parts build on it."""
        verdict = self.judge(part, typed)
        self.second_tries[part.label] = typed
        if verdict.status != "wrong":
            self._corrections[part.label] = typed
        return verdict

    def skip(self, part: Part) -> None:
        if part.label not in self.typed:
            self.skipped.add(part.label)

    @property
    def done(self) -> list[Part]:
        return [part for part in self.problem.parts if part.label in self.typed or part.label in self.skipped]

    @property
    def remaining(self) -> list[Part]:
        return [part for part in self.problem.parts if part.label not in self.typed and part.label not in self.skipped]

    def help_taken(self, part: Part) -> int:
        return self.hints[part.label] + self.lookups[part.label]

    def status(self, part: Part) -> Status:
        if part.label in self.ticked:
            return "self-marked"
        match self.verdicts.get(part.label):
            case None:
                return "skipped"
            case Verdict(status="right" | "follow-through" | "written" as status):
                return status
        return "wrong"

    def points(self, part: Part) -> Number:
        if part.label in self.ticked:
            return part.worth * self.ticked[part.label]
        return self.verdicts[part.label].points if part.label in self.verdicts else 0

    def mistakes(self, part: Part) -> list[WrongAnswer]:
        """The distinct mistakes that an answer fits."""
        return distinct(self.verdicts[part.label].mistakes if part.label in self.verdicts else ())

    def proven(self, part: Part) -> list[WrongAnswer]:
        return proven(part, self.mistakes(part))

    def _rating_of(self, part: Part) -> Rating:
        status = self.status(part)
        if status == "self-marked" and (share := self.ticked[part.label]) < 1:
            return "again" if 2 * share < 1 else "hard"
        fitted = {mistake.id for mistake in self.mistakes(part)}
        is_slip = bool(fitted) and fitted <= SLIPS_OF_FORM
        if status in ("wrong", "skipped") and not is_slip:
            return "hard" if 2 * self.points(part) >= part.worth > 0 else "again"
        return "hard" if self.help_taken(part) else "good"

    @property
    def rating(self) -> Rating | None:
        ratings = {self._rating_of(part) for part in self.done}
        if "again" in ratings:
            return "again"
        if self.remaining:
            return None
        return "hard" if "hard" in ratings else "good"

    def _answer(self, part: Part) -> Answer:
        return Answer(
            part=part.label,
            typed=self.typed.get(part.label, ""),
            key="" if part.kind == "written" else part.answer,
            status=self.status(part),
            points=float(self.points(part)),
            possible=float(part.worth),
            hints=self.help_taken(part),
            second_try=self.second_tries.get(part.label),
            mistakes=tuple(mistake.id for mistake in self.mistakes(part)),
        )

    def attempt(self) -> Attempt:
        done = self.done
        made = {mistake.id for part in done for mistake in self.proven(part)}
        unaided = [part for part in done if self.status(part) == "right" and not self.help_taken(part)]
        suspected = {mistake.id for part in done for mistake in self.mistakes(part)}
        avoided = {mistake.id for part in unaided for mistake in part.mistakes} - suspected
        marked = [part for part in self.problem.parts if self.status(part) != "written"]
        possible = sum(part.worth for part in marked)
        return Attempt(
            at=self.started,
            problem=self.problem.id,
            variant=self.problem.variant,
            mode=self.mode,
            rating=self.rating,
            score=float(sum(map(self.points, marked)) / possible) if possible else float(self.rating == "good"),
            made=tuple(sorted(made)),
            avoided=tuple(sorted(avoided)),
            answers=tuple(map(self._answer, done)),
        )
