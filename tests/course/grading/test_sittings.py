"""An exam and its make-up, the roster, and what is handed back."""

import csv
import zipfile
from pathlib import Path

import pytest

import quizgen
from quizgen.course.reports.class_report import class_report

CLASS = (
    "name,id,email,section\nAnn Lee,007,ann@example.edu,A\nRaj Rao,120,raj@example.edu,B\nZoë Kim,121,,B\nMei Wu,122,,A"
)


def rows_of(name):
    return list(csv.DictReader(Path(name).read_text("utf-8-sig").splitlines()))


@pytest.fixture
def both(course, run, write):
    """Ann sits the quiz for 10, and Raj the make-up for 7. Gives the words that grade them, and a make-up row."""
    write("class.csv", CLASS)
    run("worksheet", "set.yaml", "--versions", 2, "--avoid", "quiz-record.json", "-o", "again.md")
    code = quizgen.read_record("again-record.json").papers[1].code
    course.enter(course.row(0))
    row = course.row(0, {"code": code, "2b points": "1"}, id="120")
    course.enter(row, name="second.csv")
    return ["again-record.json", "responses.csv", "second.csv", "--roster", "class.csv"], row


def test_each_student_has_one_row_and_the_missing_are_named(course, both):
    Path("again-adjustments.yaml").write_text("students: {120: {bonus: 1}}")
    result, rows = course.grade(*both[0])
    assert [[row[key] for key in ("name", "score", "status", "section", "record")] for row in rows] == [
        ["Ann Lee", "10", "graded", "A", "quiz"],
        ["Raj Rao", "8", "graded", "B", "again"],
        ["Zoë Kim", "", "absent", "B", ""],
        ["Mei Wu", "", "absent", "A", ""],
    ]
    assert "Missing, with no paper entered: Zoë Kim (121), Mei Wu (122)." in result.stderr


def test_whoever_sat_both_has_no_score_until_one_is_excused(course, both):
    course.enter(course.row(0), course.row(1))
    result, rows = course.grade(*both[0])
    assert (result.exit_code, rows[1]["status"], "Raj Rao (120) sat both" in result.stderr) == (1, "check", True)
    Path("quiz-adjustments.yaml").write_text("students: {120: {excused: true}, 122: {excused: true}}")
    assert [(row["score"], row["status"]) for row in course.grade(*both[0])[1][1:]] == [
        ("7", "graded"),
        ("", "absent"),
        ("", "excused"),
    ]


def test_points_with_no_code_follow_the_students_answers(course, both):
    words, row = both
    course.enter(course.row(0, {"2b points": ""}), row | {"2b points": ""})
    course.enter({"id": "007", "2b points": "3"}, {"id": "120", "2b points": "0"}, name="second.csv")
    assert course.scores(*words) == ["9", "6", "", ""]


def test_a_row_that_could_be_for_either_record_is_listed(course, run):
    run("worksheet", "set.yaml", "--roster", "roster.csv", "-o", "again.md")
    course.enter({"id": "120", "1 points": "1", "2 points": "1"}, name="second.csv")
    result, rows = course.grade("again-record.json", course.enter(course.row(0)), "second.csv")
    assert ("120 could have sat quiz or again" in result.stderr, rows[1]["score"]) == (True, "")


def test_one_gradebook_with_an_excusal(course, both, write):
    write(
        "export.csv",
        "Student,ID,SIS User ID,Quiz 1 (5)\nPoints Possible,,,20\nAnn Lee,1,007,\nRaj Rao,2,120,\nZoë Kim,3,121,",
    )
    write("quiz-adjustments.yaml", "students: {121: {excused: true}}")
    course.grade(*both[0], "--gradebook", "export.csv")
    assert [row["Quiz 1 (5)"] for row in rows_of("grades-gradebook.csv")] == ["20", "20", "14", "EX"]


def test_shuffled_problems_each_have_a_column(hand_out, write):
    write("set.yaml", "shuffle: true\nproblems: [screening.yaml, essay.yaml]")
    course = hand_out("--versions", 8)
    points = {"screening": "1", "essay": "4"}
    rows = [
        {"code": paper.code} | {f"{number} points": points[each.id] for number, each in enumerate(paper.problems, 1)}
        for paper in course.record.papers
    ]
    assert len({row["1 points"] for row in rows}) == 2
    assert {(row["screening"], row["essay"], row.get("q1")) for row in course.grade(course.enter(*rows))[1]} == {
        ("1", "4", None)
    }


def test_the_mail_merge_and_moodles_zip(course, run, write):
    write(
        "moodle.csv",
        "Identifier,Full name,Email address\nParticipant 101,Ann Lee,ann@example.edu\nParticipant 102,Raj Rao,",
    )
    name = course.enter(course.row(0), course.row(1, {"1a": "0"}))
    run("grade", "quiz-record.json", name, "--roster", "moodle.csv", "--split", "-o", "quiz.html")
    ann, raj = rows_of("quiz-feedback-mail.csv")
    assert (ann["name"], ann["email"], raj["email"]) == ("Ann Lee", "ann@example.edu", "")
    with zipfile.ZipFile("quiz-feedback-moodle.zip") as zipped:
        assert zipped.namelist() == [
            "Ann-Lee_101_assignsubmission_file_quiz-feedback.html",
            "Raj-Rao_102_assignsubmission_file_quiz-feedback.html",
        ]
        assert zipped.read(zipped.namelist()[1]) == Path(raj["file"]).read_bytes()
    # Without Moodle's numbers the zip cannot be made again, and must not keep the old scores.
    run("grade", "quiz-record.json", name, "--split", "-o", "quiz.html", "--force")
    with zipfile.ZipFile("quiz-feedback-moodle.zip") as zipped:
        assert zipped.namelist() == []


def test_groups_and_discrimination(hand_out, write):
    course = hand_out("--versions", 2)
    essays, picks = (0, 1, 2, 3, 4, 2), "BBAAAB"
    rows = [course.row(n % 2, {"1d": picks[n], "2b points": essays[n]}, id=n + 1) for n in range(6)]
    roster = [quizgen.Student("", str(n + 1), section="X" if n < 2 else "Y") for n in range(6)]
    report = class_report(quizgen.grade(course.record, course.enter(*rows), roster=roster))
    means = {key: [(each.name, each.students, each.figures[0]) for each in own] for key, own in report.groups.items()}
    first, second = (paper.version or paper.code for paper in course.record.papers)
    # The scores are 5, 6, 8, 9, 10 and 7.
    assert means == {
        "Section": [("X", 2, "55.0%"), ("Y", 4, "85.0%")],
        "Version": [(first, 3, "76.7%"), (second, 3, "73.3%")],
    }
    # The sum of products is 3, and the sums of squares are 1.5 and 10.
    assert [part.discrimination for part in report.problems[0].parts] == [None, None, None, pytest.approx(3 / 15**0.5)]


def test_the_parts_file_and_a_follow_up_of_ones_own_problems(course, run):
    run("grade", "quiz-record.json", course.enter(course.row(0, {"1c": "0.6", "1a": "-3"})), "-o", "out/quiz.html")
    first, _, third, *rest = rows_of("out/quiz-parts.csv")
    assert (first["answer"], len(rest)) == ("-3", 3)
    wanted = {"id": "007", "part": "c", "key": "0.2400", "points": "0", "mistakes": "sensitivity-for-precision"}
    assert wanted.items() <= third.items()
    assert [each.id for each in quizgen.load_bank("out/quiz-follow-up.yaml").problems] == ["screening"]
    ending = Path("out/quiz-feedback.html").read_text("utf-8").partition("What to practice")[2]
    assert ("Giving the sensitivity for the precision" in ending, "quizgen drill" in ending) == (True, False)


def test_a_record_of_one_paper_is_a_version_by_its_name(hand_out, run):
    course = hand_out("--versions", 2)
    run("worksheet", "set.yaml", "--avoid", "quiz-record.json", "-o", "again-record.json")
    again = quizgen.read_record("again-record.json")
    rows = course.row(0, id="1"), course.row(0, {"code": again.papers[0].code}, id="2")
    report = class_report(quizgen.grade([quizgen.read_record("quiz-record.json"), again], course.enter(*rows)))
    assert [each.name for each in report.groups["Version"]] == ["again", "quiz A"]


def test_a_follow_up_keeps_the_options_that_a_subject_adds(hand_out, run, write):
    write("set.yaml", "layout: predicted-rows\nproblems: [screening.yaml, essay.yaml]")
    course = hand_out("--roster", "roster.csv")
    run("grade", "quiz-record.json", course.enter(course.row(0, {"1c": "0.6"})), "-o", "out/quiz.html")
    assert quizgen.load_bank("out/quiz-follow-up.yaml").entries[0].options["layout"] == "predicted-rows"
