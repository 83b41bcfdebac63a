"""How the class did: the scores, each part, and the mistakes. Only graded students are counted."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from statistics import correlation, mean, median, pstdev
from typing import NamedTuple

from quizgen.course.grading.results import Grades, Result
from quizgen.course.grading.scoring import Mark, QuestionMarks
from quizgen.exact import Number, decimal
from quizgen.language.charts import bar_chart
from quizgen.marking.diagnosis import proven
from quizgen.model.figure import Figure
from quizgen.model.problem import Part

_BINS = 10
_MOST_SINGLES = 8
# With fewer students than this, a correlation says nothing.
_FEWEST_TO_CORRELATE = 5


class PartSummary(NamedTuple):
    """How one part went. `success` is the share of its points earned, if any was marked. `counts` are by status.

    `discrimination` is the correlation between the share earned here and that earned on the rest of the paper.
    """

    label: str
    prompt: str
    success: Number | None
    counts: Counter[str]
    discrimination: float | None

    @property
    def instead(self) -> str:
        """Why there is no figure for success."""
        return "not marked apart" if self.counts["in question"] else "not counted"


class ProblemSummary(NamedTuple):
    id: str
    title: str
    students: int
    success: Number | None
    parts: list[PartSummary]


class MistakeSummary(NamedTuple):
    """Who made a mistake. It alone explains the answers of `students`, and is one of several for `perhaps` more."""

    name: str
    students: int
    perhaps: int
    most_often_in: str
    id: str


class Group(NamedTuple):
    """A section, a version or a sitting, with the same `figures` as the class's statistics."""

    name: str
    students: int
    figures: list[str]


class Report(NamedTuple):
    """The class report. `statistics` are headings with their figures, and `ungraded` those who have no score.

    `groups` has each way in which the class is divided, under its heading.
    """

    students: int
    statistics: list[tuple[str, str]]
    histogram: Figure
    problems: list[ProblemSummary]
    mistakes: list[MistakeSummary]
    ungraded: list[Result]
    groups: dict[str, list[Group]]


class _Attempt(NamedTuple):
    """A question as the `student` at this place answered it, with their points and total on the whole paper."""

    student: int
    question: QuestionMarks
    score: float
    out_of: float


def _share(earned: Iterable[Number], possible: Iterable[Number]) -> Number | None:
    return Fraction(sum(earned), total) if (total := sum(possible)) else None


def _statistics(percents: Sequence[Number]) -> list[tuple[str, str]]:
    if not (exact := [Fraction(each) for each in percents]):
        return [("Points", "none")]
    figures = {
        "Mean": mean(exact),
        "Median": median(exact),
        "Standard deviation": Fraction(pstdev(exact)),
        "Lowest": min(exact),
        "Highest": max(exact),
    }
    shown = {name: f"{decimal(value, 1)}%" for name, value in figures.items()}
    if len(exact) == 1:
        shown["Standard deviation"] = "\N{EN DASH}"
    return list(shown.items())


def _histogram(percents: Sequence[Number]) -> Figure:
    """The scores in bins. Each holds its lower end, and the last holds 100 too."""
    counts, width = Counter(min(each * _BINS // 100, _BINS - 1) for each in percents), 100 // _BINS
    labels = [f"{index * width}–{(index + 1) * width}" for index in range(_BINS)]
    return bar_chart(labels, [counts[index] for index in range(_BINS)], "Score (%)", "Students")


def _discrimination(counted: Sequence[tuple[Part, Mark, _Attempt]]) -> float | None:
    here, elsewhere = [], []
    for part, mark, attempt in counted:
        points, worth = float(mark.points), float(part.worth)
        if 0 < worth < attempt.out_of:
            here.append(points / worth)
            # Rounded, so that equal shares do not differ by a float's last bit.
            elsewhere.append(round((attempt.score - points) / (attempt.out_of - worth), 12))
    varies = len(set(here)) > 1 and len(set(elsewhere)) > 1
    return correlation(here, elsewhere) if varies and len(here) >= _FEWEST_TO_CORRELATE else None


def _part(label: str, attempts: Sequence[tuple[Part, Mark, _Attempt]]) -> PartSummary:
    marked = [(part, mark) for part, mark, _ in attempts]
    counted = [(part, mark, each) for part, mark, each in attempts if mark.counts and mark.status != "in question"]
    prompt = Counter(part.prompt for part, _ in marked).most_common(1)[0][0]
    if len({part.metric for part, _ in marked}) > 1:
        prompt += " *(or another metric)*"
    success = _share((mark.points for _, mark, _ in counted), (part.worth for part, _, _ in counted))
    return PartSummary(label, prompt, success, Counter(mark.status for _, mark in marked), _discrimination(counted))


def _problem(attempts: Sequence[_Attempt]) -> ProblemSummary:
    questions = [attempt.question for attempt in attempts]
    parts = defaultdict(list)
    for attempt in attempts:
        for part in attempt.question.problem.parts:
            parts[part.label].append((part, attempt.question.marks[part.label], attempt))
    return ProblemSummary(
        id=questions[0].problem.id,
        title=questions[0].problem.title,
        students=len({attempt.student for attempt in attempts}),
        success=_share((each.score for each in questions), (each.out_of for each in questions)),
        parts=[_part(label, marked) for label, marked in parts.items()],
    )


def _mistakes(results: Sequence[Result]) -> list[MistakeSummary]:
    sure: defaultdict[str, set[int]] = defaultdict(set)
    possible: defaultdict[str, set[int]] = defaultdict(set)
    problems: defaultdict[str, Counter[str]] = defaultdict(Counter)
    ids: dict[str, str] = {}
    for student, result in enumerate(results):
        for question in result.questions:
            for part in question.problem.parts:
                fitted = question.marks[part.label].mistakes
                names = {mistake.name: mistake.id for mistake in fitted}
                ids |= names
                # Rows go by name, which an author's unnamed mistakes share.
                certain = names if len(names) < 2 else {mistake.name for mistake in proven(part, fitted)}
                for name in names:
                    (sure if name in certain else possible)[name].add(student)
                    problems[name][question.problem.id] += 1
    found = (
        MistakeSummary(
            name=name,
            students=len(sure[name]),
            perhaps=len(possible[name] - sure[name]),
            most_often_in=counts.most_common(1)[0][0],
            id=ids[name],
        )
        for name, counts in problems.items()
    )
    return sorted(found, key=lambda each: (-each.students, -each.perhaps, each.name))


def _percents(results: Iterable[Result]) -> list[Number]:
    return [share for result in results if (share := result.percent) is not None]


def _version(result: Result) -> str:
    """The name of a paper that several students may share. An unnamed one with no letter goes by its code."""
    paper = result.paper
    return paper.version or ("" if paper.student else paper.code)


def _groups(results: Sequence[Result], name_of: Callable[[Result], str]) -> list[Group]:
    """The results by name, unless that makes only one group, or a long list of single students."""
    members = defaultdict(list)
    for result in results:
        if result.percent is not None:
            members[name_of(result)].append(result)
    if len(members) < 2 or (len(members) > _MOST_SINGLES and all(len(own) == 1 for own in members.values())):
        return []
    return [
        Group(name or "None", len(own), [figure for _, figure in _statistics(_percents(own))])
        for name, own in sorted(members.items(), key=lambda pair: (not pair[0], len(pair[0]), pair[0]))
    ]


def _divisions(grades: Grades) -> dict[str, list[Group]]:
    def version(result: Result) -> str:
        name = _version(result)
        if len(result.assignment.record.papers) == 1:
            return result.assignment.name
        return f"{result.assignment.name} {name}" if name and len(grades.assignments) > 1 else name

    labels, graded = grades.record.settings.labels, grades.graded
    divisions = {
        labels.section: _groups(graded, lambda result: result.student.section),
        "Record": _groups(graded, lambda result: result.assignment.name),
        labels.version: _groups([each for each in graded if _version(each)], version),
    }
    return {heading: groups for heading, groups in divisions.items() if groups}


def class_report(grades: Grades) -> Report:
    """Sum up a class, by problem and not by number, since pools and shuffling move problems about."""
    graded = grades.graded
    percents = _percents(graded)
    attempts = defaultdict(list)
    for student, result in enumerate(graded):
        score, out_of = result.unadjusted
        for question in result.questions:
            attempts[question.problem.id].append(_Attempt(student, question, float(score), float(out_of)))
    return Report(
        students=len(graded),
        statistics=_statistics(percents),
        histogram=_histogram(percents),
        problems=[_problem(each) for each in attempts.values()],
        mistakes=_mistakes(graded),
        ungraded=[result for result in grades.results if result.status != "graded"],
        groups=_divisions(grades),
    )
