"""How the class did: the scores, each part, and the mistakes. Only graded students are counted."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import mean, median, pstdev
from typing import NamedTuple

from quizgen.course.grading.grades import Grades, Result
from quizgen.course.grading.scoring import Mark, QuestionMarks
from quizgen.exact import Number, decimal
from quizgen.language.charts import bar_chart
from quizgen.marking.diagnosis import proven
from quizgen.model.figure import Figure
from quizgen.model.problem import Part

_BINS = 10


class PartSummary(NamedTuple):
    """How one part went. `success` is the share of its points earned, if any was marked. `counts` are by status."""

    label: str
    prompt: str
    success: Number | None
    counts: Counter[str]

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


class Report(NamedTuple):
    """The class report. `statistics` are headings with their figures, and `ungraded` those who have no score."""

    students: int
    statistics: list[tuple[str, str]]
    histogram: Figure
    problems: list[ProblemSummary]
    mistakes: list[MistakeSummary]
    ungraded: list[Result]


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
    return [(name, f"{decimal(value, 1)}%") for name, value in figures.items()]


def _histogram(percents: Sequence[Number]) -> Figure:
    """The scores in bins. Each holds its lower end, and the last holds 100 too."""
    counts, width = Counter(min(each * _BINS // 100, _BINS - 1) for each in percents), 100 // _BINS
    labels = [f"{index * width}–{(index + 1) * width}" for index in range(_BINS)]
    return bar_chart(labels, [counts[index] for index in range(_BINS)], "Score (%)", "Students")


def _part(label: str, marked: Sequence[tuple[Part, Mark]]) -> PartSummary:
    counted = [(part, mark) for part, mark in marked if mark.counts and mark.status != "in question"]
    prompt = Counter(part.prompt for part, _ in marked).most_common(1)[0][0]
    if len({part.metric for part, _ in marked}) > 1:
        prompt += " *(or another metric)*"
    success = _share((mark.points for _, mark in counted), (part.worth for part, _ in counted))
    return PartSummary(label, prompt, success, Counter(mark.status for _, mark in marked))


def _problem(sittings: Sequence[tuple[int, QuestionMarks]]) -> ProblemSummary:
    questions = [question for _, question in sittings]
    parts = defaultdict(list)
    for question in questions:
        for part in question.problem.parts:
            parts[part.label].append((part, question.marks[part.label]))
    return ProblemSummary(
        id=questions[0].problem.id,
        title=questions[0].problem.title,
        students=len({student for student, _ in sittings}),
        success=_share((each.score for each in questions), (each.out_of for each in questions)),
        parts=[_part(label, marked) for label, marked in parts.items()],
    )


def _mistakes(results: Sequence[Result]) -> list[MistakeSummary]:
    sure: defaultdict[str, set[int]] = defaultdict(set)
    possible: defaultdict[str, set[int]] = defaultdict(set)
    problems: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for student, result in enumerate(results):
        for question in result.questions:
            for part in question.problem.parts:
                fitted = question.marks[part.label].mistakes
                names = dict.fromkeys(mistake.name for mistake in fitted)
                # Rows go by name, which an author's unnamed mistakes share.
                certain = names if len(names) < 2 else {mistake.name for mistake in proven(part, fitted)}
                for name in names:
                    (sure if name in certain else possible)[name].add(student)
                    problems[name][question.problem.id] += 1
    found = (
        MistakeSummary(name, len(sure[name]), len(possible[name] - sure[name]), max(ids, key=ids.__getitem__))
        for name, ids in problems.items()
    )
    return sorted(found, key=lambda each: (-each.students, -each.perhaps, each.name))


def class_report(grades: Grades) -> Report:
    """Sum up a class, by problem and not by number, since pools and shuffling move problems about."""
    graded = grades.graded
    percents = [share for result in graded if (share := result.percent) is not None]
    sittings = defaultdict(list)
    for student, result in enumerate(graded):
        for question in result.questions:
            sittings[question.problem.id].append((student, question))
    return Report(
        students=len(graded),
        statistics=_statistics(percents),
        histogram=_histogram(percents),
        problems=[_problem(each) for each in sittings.values()],
        mistakes=_mistakes(graded),
        ungraded=[result for result in grades.results if result.status != "graded"],
    )
