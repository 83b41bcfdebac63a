"""Apply the decisions on single students and on whole scores, and say what every decision changed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from textwrap import shorten

from quizgen.course.adjustments.rules import Acceptance, Adjustments, Personal, Regrade, Waiver
from quizgen.course.grading.matching import Script
from quizgen.course.grading.results import Result, Step
from quizgen.course.responses.answer_columns import Column
from quizgen.errors import FileError, Place, nearest
from quizgen.exact import Number
from quizgen.model.class_list import ClassList
from quizgen.model.problem import show_points
from quizgen.model.record import Student
from quizgen.text.phrases import counted, first_few

_NAMED = 5
_LONGEST_PROMPT = 50


def student_called(personal: Personal, students: ClassList) -> int | None:
    """The place of the student whose id, or else whose name, a decision is under."""
    for wanted in (Student("", personal.name), Student(personal.name, "")):
        match = students.find(wanted)
        if match.position is not None:
            return match.position
        if match.doubt:
            raise FileError(personal.place, f"'{personal.name}' could be more than one student. Use an id of theirs.")
    return None


def unknown_student(personal: Personal, students: Sequence[Student]) -> FileError:
    known = (name for student in students for name in (student.id, student.name) if name)
    advice = nearest(personal.name, known) or " Check it, or name the class list with --roster."
    return FileError(personal.place, f"No student or paper here goes by '{personal.name}'.{advice}")


def _check_regrades(personal: Personal, script: Script) -> None:
    parts = [name for name, _, _ in script.paper.named_parts()]
    questions = map(str, range(1, len(script.paper.problems) + 1))
    known = {*parts, *questions}
    for column, regrade in personal.regrades.items():
        if str(column) not in known:
            raise FileError(regrade.place, f"The paper of {script} has no {column}. It has {first_few(parts, 30)}.")
        whole = personal.regrades.get(Column(column.question, ""))
        if column.label and regrade.points is not None and whole and (whole.points is not None or whole.excused):
            raise FileError(regrade.place, f"Question {column.question} is decided as a whole too. Keep one.")


def personal_decisions(
    adjustments: Adjustments, scripts: Sequence[Script]
) -> tuple[dict[Script, Personal], list[Personal]]:
    """The decisions on each script's student, and those that are on none of them."""
    found: dict[Script, Personal] = {}
    others = []
    students = ClassList(script.student for script in scripts if adjustments.students)
    for personal in adjustments.students:
        position = student_called(personal, students)
        by_code = [script for script in scripts if script.paper.code == personal.name.upper()]
        if position is None and len(by_code) > 1:
            raise FileError(personal.place, f"More than one student sat paper {personal.name}. Use the student's id.")
        if position is None and not by_code:
            others.append(personal)
            continue
        script = by_code[0] if position is None else scripts[position]
        if first := found.get(script):
            raise FileError(personal.place, f"{script} is on line {first.place.line} too. Put all under one of them.")
        _check_regrades(personal, script)
        found[script] = personal
    return found, others


def steps_to_score(
    score: Number, out_of: Number, adjustments: Adjustments, personal: Personal | None
) -> Iterator[Step]:
    """Scale the questions' points, take lateness off, and add any bonus."""
    if (adjustments.out_of or adjustments.scale != 1) and out_of:
        total = adjustments.out_of or out_of
        score, out_of = Fraction(score * total, out_of) * adjustments.scale, total
        yield Step("scaled", score, out_of, adjustments.scale if adjustments.scale != 1 else 0)
    if personal and personal.late:
        score = max(score - personal.late.of(score), 0)
        yield Step("late", score, out_of, personal.late.share)
    for bonus in (adjustments.bonus, personal.bonus if personal else None):
        if bonus:
            score += bonus.of(out_of)
            yield Step("bonus", score, out_of, bonus.share)


def _regrade_text(column: Column, regrade: Regrade, result: Result) -> str:
    question = result.questions[column.question - 1]
    mark = question.marks.get(column.label)
    if mark and regrade not in mark.decisions:
        return f"{column} is voided or credited, which holds"
    if regrade.points is None:
        return f"{column} is not counted" if regrade.excused else f"{column} has a comment"
    before = f" in place of {show_points(mark.was)}" if mark and mark.was is not None else ""
    return f"{column} gets {show_points(regrade.points)}{before}"


def _personal_text(personal: Personal, result: Result) -> str:
    if result.status == "excused":
        return f"{result.who} is excused."
    if result.score is None:
        return f"{result.who} has no score here, so this changes nothing yet."
    changes = [_regrade_text(column, regrade, result) for column, regrade in personal.regrades.items()]
    named = {"late": personal.late, "a bonus": personal.bonus, "a comment": personal.comment}
    changes += [name for name, value in named.items() if value]
    score = f"{show_points(result.score)} of {show_points(result.out_of)}"
    return f"{result.who}: {'; '.join(changes) or 'no change'}. The score is {score}."


def _accepted_text(accepted: Acceptance, raised: Sequence[Result], graded: Sequence[Result]) -> str:
    text = f"Accepting {accepted.answer or accepted.mistake} for {accepted.name} raises "
    text += f"the score of {first_few([each.who for each in raised], _NAMED)}." if raised else "no score."
    unseen = sum(
        any(
            mark.status == "in question" or (mark.status == "by hand" and not mark.typed)
            for question in result.questions
            for label, mark in question.marks.items()
            if (question.problem.id, label) in accepted.parts
        )
        for result in graded
        if result.paper.code in accepted.papers or not accepted.papers
    )
    return f"{text} Look again at the {counted(unseen, 'paper')} marked by hand there." if unseen else text


def _waived_text(waiver: Waiver, result: Result) -> str:
    """The name, and a single part's prompt on this paper: a set's `parts` letters them afresh, which may mislead."""
    if len(waiver.parts) > 1:
        return waiver.name
    prompt = next(
        part.prompt for _, problem, part in result.paper.named_parts() if (problem.id, part.label) in waiver.parts
    )
    return f"{waiver.name} ({shorten(prompt, _LONGEST_PROMPT, placeholder='...')})"


def changes_made(adjustments: Adjustments, results: Sequence[Result]) -> Iterator[str]:
    """A sentence for each decision, after its place in the file."""
    graded = [result for result in results if result.score is not None]
    touched: defaultdict[object, list[Result]] = defaultdict(list)
    for result in graded if adjustments.waivers or adjustments.accepted else ():
        marks = (mark for question in result.questions for mark in question.marks.values())
        for decision in {each for mark in marks for each in mark.decisions}:
            touched[decision].append(result)
    for waiver in adjustments.waivers:
        if count := len(touched[waiver]):
            where = f"{waiver.place}: " if waiver.place else ""
            outcome = "is not counted" if waiver.kind == "void" else "earns full points"
            yield f"{where}{_waived_text(waiver, touched[waiver][0])} {outcome} for {counted(count, 'student')}."
    for accepted in adjustments.accepted:
        yield f"{accepted.place}: {_accepted_text(accepted, touched[accepted], graded)}"
    if (adjustments.out_of or adjustments.scale != 1 or adjustments.bonus) and graded:
        change = "has a bonus" if not adjustments.out_of and adjustments.scale == 1 else "is scaled"
        if adjustments.bonus and (adjustments.out_of or adjustments.scale != 1):
            change = "is scaled, and has a bonus"
        yield f"{Place(str(adjustments.path))}: The score of each of {counted(len(graded), 'student')} {change}."
    for result in results:
        if result.personal:
            yield f"{result.personal.place}: {_personal_text(result.personal, result)}"
