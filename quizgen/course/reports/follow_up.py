"""What to work on next: a set for the class's commonest mistakes, and advice for each student."""

import json
import os
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from quizgen.bank.document import Document
from quizgen.bank.problems.index import indexed
from quizgen.bank.problems.sources import built_in
from quizgen.bank.selection import load_bank
from quizgen.course.grading.results import Grades, Result
from quizgen.course.reports.class_report import Report
from quizgen.errors import QuizgenError
from quizgen.language.wording import percent
from quizgen.marking.diagnosis import proven
from quizgen.model.problem import Problem
from quizgen.model.record import Record
from quizgen.model.subject import set_options, yaml_files
from quizgen.text.phrases import counted

_MOST_FOR_A_CLASS = 5
_MOST_FOR_A_STUDENT = 3
# The keys of a set that are about the course, and not about one assignment. So are all that a subject adds.
_CONVENTIONS = ("course", "paper", "terms", "rates", "decimal", "labels")


class Practice(NamedTuple):
    """For one student: the `mistakes` made, the costliest questions' `places`, and a `command` to drill them."""

    mistakes: list[str]
    places: list[int]
    command: str


@cache
def _built_in_topics() -> dict[str, str]:
    return {problem.id: problem.topic for problem in built_in()}


def _is_built_in(problem: Problem) -> bool:
    return _built_in_topics().get(problem.id) == problem.topic


def practice_for(result: Result) -> Practice:
    lost = {place: question for place, question in enumerate(result.questions) if question.needs_solution}
    places = sorted(lost, key=lambda place: lost[place].score - lost[place].out_of)[:_MOST_FOR_A_STUDENT]
    mistakes = Counter(
        mistake.name
        for question in lost.values()
        for part in question.problem.parts
        for mistake in proven(part, question.marks[part.label].mistakes)
    )
    ids = dict.fromkeys(lost[place].problem.id for place in places if _is_built_in(lost[place].problem))
    return Practice(
        mistakes=[name for name, _ in mistakes.most_common(_MOST_FOR_A_STUDENT)],
        places=places,
        command=f"quizgen drill {' '.join(ids)}" if ids else "",
    )


def _from_folder(path: Path, folder: Path) -> str:
    """A path as a set in this folder would write it. Windows has no way from one drive to another."""
    with suppress(ValueError):
        return Path(os.path.relpath(path, folder)).as_posix()
    return path.absolute().as_posix()


def _original_set(record: Record, folder: Path) -> tuple[dict[str, object], dict[str, str]]:
    """The conventions of the record's set and the paths of its own problems, if it lies beside the record or here."""
    homes = [record.path.parent, Path()] if record.path else [Path()]
    for path in (home / Path(record.origin.set).name for home in homes if record.origin.set):
        with suppress(QuizgenError):
            bank, data = load_bank(path), Document(path).data
            keys = {key: data[key] for key in (*_CONVENTIONS, *set_options()) if key in data}
            keys |= {
                key: _from_folder(path.parent / data[key], folder)
                for key in ("defaults", *yaml_files())
                if isinstance(data.get(key), str)
            }
            return keys, {each.id: _from_folder(each.path, folder) for each in bank.problems if not each.built_in}
    return {}, {}


def follow_up_set(grades: Grades, report: Report, path: Path) -> str:
    """A set, to be kept at `path`, with a problem for each of the commonest mistakes and then the weakest problems.

    It is empty if nothing went wrong, or if the problems' files cannot be found.
    """
    record = grades.record
    problems = {each.problem.id: each.problem for result in grades.graded for each in result.questions}
    conventions, own = _original_set(record, path.parent)
    sources = {id: id for id, problem in problems.items() if _is_built_in(problem)} | own
    reasons: dict[str, list[str]] = {}
    for mistake in [each for each in report.mistakes if each.students][:_MOST_FOR_A_CLASS]:
        if source := sources.get(mistake.most_often_in, mistake.id if indexed(mistake.id) else ""):
            reason = f"{mistake.name} ({mistake.id}): {counted(mistake.students, 'student')}"
            reasons.setdefault(source, []).append(reason)
    weak = [(each.success, each.id) for each in report.problems if each.success is not None and each.success < 1]
    for success, id in sorted(weak):
        if id in sources and len(reasons) < _MOST_FOR_A_STUDENT:
            reasons.setdefault(sources[id], [f"The class earned {percent(success, 0)} of its points"])
    if not reasons:
        return ""
    settings = record.settings
    keys = {"title": f"{settings.title}: follow-up"} | ({"course": settings.course} if settings.course else {})
    lines = [
        "# New numbers for the problems in which the class made its commonest mistakes. Print or drill this set.",
        "# For other built-in problems that bring a mistake out, put its id after from.",
    ]
    lines += [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in (keys | conventions).items()]
    lines.append("problems:")
    for source, why in reasons.items():
        lines += [f"  # {' '.join(each.split())}" for each in why]
        lines.append(f"  - from: {json.dumps(source, ensure_ascii=False)}")
    return "\n".join(lines) + "\n"
