"""The figures in the grades file, the feedback and the class report, each worked out by hand."""

from fractions import Fraction
from pathlib import Path

import pytest

import quizgen
from quizgen.course.reports.class_report import class_report
from quizgen.tables import read_table

WHOLE_FIRST = {"1a": "", "1b": "", "1c": "", "1d": ""}
SLIPS = """
    title: Slips
    draw: {year: "between(1000, 9000)"}
    question: Take 10 in {{ year }}.
    parts:
      - ask: Twice
        answer: 20
        points: 4
        mistakes:
          - {answer: 12, name: Adding, say: You added., credit: 50%}
          - {answer: 100, name: Squaring, say: You squared.}
          - {answer: 100, name: Shifting, say: You wrote a zero.}
"""


def report(course, *rows, **options):
    return class_report(quizgen.grade(course.record, course.enter(*rows), **options))


@pytest.fixture
def class_with_mistakes(hand_out, write):
    """Questions 1 and 2 are one problem, and question 3 is a copy under another id."""
    write("slips.yaml", SLIPS)
    write("again.yaml", SLIPS)
    write("set.yaml", "problems: [slips.yaml, slips.yaml, again.yaml]")
    course = hand_out("--roster", "roster.csv")
    answers = ("12", "100", "20"), ("20", "12", "12"), ("100", "20", "20")
    rows = [{"code": code, "1a": a, "2a": b, "3a": c} for code, (a, b, c) in zip(course.codes, answers, strict=True)]
    return course, rows


def test_the_statistics_of_a_skewed_class(course):
    nothing = {**WHOLE_FIRST, "1 points": "0", "2a": "-", "2b points": "0"}
    found = report(course, course.row(0), course.row(1, {"2b points": "2.9"}), course.row(2, nothing))
    # Of 100, 89 and 0. The squares about 63 add up to 6014, and the root of 6014 / 3 is 44.77.
    assert dict(found.statistics) == {
        "Mean": "63.0%",
        "Median": "89.0%",
        "Standard deviation": "44.8%",
        "Lowest": "0.0%",
        "Highest": "100.0%",
    }
    assert [height for _, height in found.histogram.series[0].points] == [1, 0, 0, 0, 0, 0, 0, 0, 1, 1]


def test_success_counts_only_the_parts_that_were_marked(course):
    rows = course.row(0), course.row(1, {"1d": "B"}), course.row(2, {**WHOLE_FIRST, "1 points": "1"})
    screening, essay = report(course, *rows, void=["essay:a"]).problems
    assert [part.success for part in screening.parts] == [1, 1, 1, Fraction(1, 2)]
    assert (screening.success, essay.success, essay.parts[0].success) == (Fraction(10, 15), 1, None)


def test_everyone_without_a_score_is_in_the_report(course):
    found = report(course, course.row(0, {"1a": "?!"}), course.row(1, {"1a": ""}))
    assert [each.status for each in found.ungraded] == ["check", "incomplete", "absent"]


def test_mistakes_count_each_student_once_and_the_commonest_comes_first(class_with_mistakes):
    course, rows = class_with_mistakes
    found = report(course, *rows)
    assert [each[:4] for each in found.mistakes] == [
        ("Adding", 2, 0, "slips"),
        ("Shifting", 0, 2, "slips"),
        ("Squaring", 0, 2, "slips"),
    ]
    assert [(each.id, each.students) for each in found.problems] == [("slips", 3), ("again", 3)]


def test_a_student_who_surely_made_a_mistake_is_not_also_under_perhaps(hand_out, write):
    write("slips.yaml", SLIPS)
    write("sure.yaml", SLIPS.replace("100, name: Shifting", "200, name: Shifting"))
    write("set.yaml", "problems: [slips.yaml, sure.yaml]")
    course = hand_out("--versions", 1)
    found = report(course, {"code": course.codes[0], "1a": "100", "2a": "100"})
    assert [each[:3] for each in found.mistakes] == [("Squaring", 1, 0), ("Shifting", 0, 1)]


def test_part_credit_is_added_up_and_shown(class_with_mistakes, run):
    course, rows = class_with_mistakes
    assert course.scores(course.enter(*rows)) == ["6", "8", "8"]
    run("grade", "quiz-record.json", "responses.csv", "-o", "quiz.html")
    assert '<strong>Partly right</strong></td><td class="right">2/4<' in Path("quiz-feedback.html").read_text("utf-8")


def test_half_a_point_lost_brings_the_solution(course):
    result, *_ = quizgen.grade(course.record, course.enter(course.row(0, {"2b points": "3.5"}))).results
    assert [question.needs_solution for question in result.questions] == [False, True]


@pytest.mark.parametrize("name", ["grades.csv", "grades.xlsx"])
def test_every_figure_in_the_grades_file(course, run, name):
    responses = course.enter(course.row(0, {"1d": "B", "2b points": "2.5"}))
    run("grade", "quiz-record.json", responses, "--void", "screening:c", "-o", name)
    ann, raj, _ = (row.cells[3:] for row in read_table(Path(name), ["score"]).rows())
    assert (ann, raj) == (["5.5", "8", "68.75", "graded", "2", "3.5"], ["", "8", "", "absent", "", ""])


@pytest.mark.parametrize(
    ("changes", "options", "message"),
    [
        ({"2b points": "50%"}, [], "is not a number of points"),
        ({"2a points": "1", "2 points": "3"}, [], "points for single parts too"),
        ({**WHOLE_FIRST, "1 points": "5"}, ["--void", "screening:c"], "has a voided part"),
        ({}, ["--void", "essay", "--credit", "essay:a"], "cannot be both voided and credited"),
    ],
)
def test_points_that_could_mean_two_things_give_no_score(course, changes, options, message):
    result, rows = course.grade(course.enter(course.row(0, changes)), *options)
    assert (result.exit_code, message in result.stderr, any(row["score"] for row in rows)) == (1, True, False)


def test_one_student_has_no_standard_deviation(course):
    assert dict(report(course, course.row(0)).statistics)["Standard deviation"] == "\N{EN DASH}"
