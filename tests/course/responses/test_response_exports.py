"""Each system's export of an online answer sheet. The right answers are 36, 114, 0.24 and A."""

from pathlib import Path

import pytest
import xlsxwriter

import quizgen
from quizgen import QuizgenError

ROSTER = """Student,ID,SIS User ID,SIS Login ID,Email
"Lee, Ann",120,007,alee,alee@example.edu
"Rao, Raj",7,120,rrao,rrao@example.edu
"""
PARTS = ("1a", "1b", "1c", "1d")
RIGHT, ONE_WRONG = ("36", "114", "0.24", "A"), ("36", "114", "0.24", "B")


@pytest.fixture
def graded(hand_out, write):
    write("set.yaml", "problems: [screening.yaml]")
    record = hand_out("--roster", write("roster.csv", ROSTER)).record

    def graded(*lines, file=None, **options):
        if not file:
            (file := Path("r.csv")).write_text("\n".join(lines), encoding="utf-8")
        return quizgen.grade(record, file, **options)

    return graded


def scores(grades):
    return [result.score for result in grades.results]


def each(template, answers=RIGHT, order=range(4)):
    return [template.format(n=n, part=PARTS[i], answer=answers[i]) for n, i in enumerate(order, 1)]


def row(start, template="{answer}", answers=RIGHT, order=range(4), end=""):
    return ",".join([start, *each(template, answers, order)]) + end


CANVAS = row("name,id,sis_id,section,submitted,attempt", "9100{n}: {part}. Enter it,1.0", end=",n correct,score")
MOODLE = "Last name,First name,Email address,State,Started on,Completed,Time taken,Grade/5.00"
BRIGHTSPACE = (
    "Org Defined ID,Username,FirstName,LastName,Attempt #,Q #,Q Type,Q Title,Q Text,Answer,Answer Match,Score,Out Of"
)
EXPORTS = {
    "Canvas": [
        CANVAS,
        row("Raj Rao,7,120,A,2026-02-16 07:00:00 UTC,1", "{answer},0.0", ONE_WRONG, end=",0,0"),
        row("Ann Lee,120,007,A,2026-02-16 07:00:00 UTC,1", "{answer},0.0", end=",0,0"),
    ],
    "Canvas with no student numbers": [
        CANVAS.replace("sis_id,", ""),
        row("Raj Rao,7,A,,1", "{answer},0.0", ONE_WRONG, end=",0,0"),
        row("Ann Lee,120,A,,1", "{answer},0.0", end=",0,0"),
    ],
    "Moodle responses, shuffled": [
        row(MOODLE, "Question {n},Response {n}"),
        row("Lee,Ann,alee@example.edu,Finished,,,,0", "{part},{answer}", order=[3, 1, 0, 2]),
        row("Lee,Ann,alee@example.edu,In progress,,-,-,-", "{part},-"),
        row("Rao,Raj,rrao@example.edu,Finished,,,,0", "{part},{answer}", ONE_WRONG),
    ],
    "Moodle grades": [
        f"{MOODLE},Q. 1 /5.00",
        "Lee,Ann,alee@example.edu,Finished,,,,5.00,5.00",
        "Rao,Raj,rrao@example.edu,Finished,,,,4.00,4.00",
        "Overall average,,,,,,,4.50,4.50",
    ],
    "Blackboard by user": [
        row("Username,Last Name,First Name,Full Name", "Question ID {n},Question {n},Answer {n},Possible Points {n}"),
        row("alee,Lee,Ann,Ann Lee", "Question ID {n},<p>{part}</p>,<p>{answer}</p>,1"),
        row("rrao,Rao,Raj,Raj Rao", "Question ID {n},{part},{answer},1", (*RIGHT[:3], "<Unanswered>")),
        row("prof_previewuser,P,P,P", "Question ID {n},{part},{answer},1"),
    ],
    "Blackboard by question": [
        "Username,Last Name,First Name,Question ID,Question,Answer,Possible Points",
        *each("alee,Lee,Ann,Question ID {n},{part},{answer},1"),
        *each("rrao,Rao,Raj,Question ID {n},{part},{answer},1", ONE_WRONG),
    ],
    "Brightspace": [
        BRIGHTSPACE,
        *each("007,alee,Ann,Lee,1,{n},SA,,{part},key,{answer},0,1", order=range(3)),
        "007,alee,Ann,Lee,1,4,MC,1d,Choose,A,Checked,0,1",
        "007,alee,Ann,Lee,1,4,MC,1d,Choose,B,UnChecked,0,1",
        *each("120,rrao,Raj,Rao,1,{n},WR,,{part},{answer},,0,1", ONE_WRONG),
    ],
    "Gradescope points by part": [
        "Name,SID,Email,Status,1.1: TP (1.0 pts),1.2: FP (1.0 pts),1.3: 1d (1.0 pts),1.4: 1c (2.0 pts)",
        "Ann Lee,007,alee@example.edu,Graded,1.0,1.0,1.0,2.0",
        "Raj Rao,120,rrao@example.edu,Graded,1.0,1.0,0.0,2.0",
    ],
    "Gradescope online": [
        row("Student ID,Email", "Question 1.{n} Score,Question 1.{n} Graded?,Question 1.{n} Response"),
        row("007,alee@example.edu", "0.0,false,{answer}"),
        row("120,rrao@example.edu", "0.0,false,{answer}", ONE_WRONG),
    ],
    "Google Forms quiz": [
        row("Timestamp,Username,Total score", "{part},{part} [Score],{part} [Feedback]"),
        row("2026/02/16 7:37:57 AM EST,alee@example.edu,0.00 / 4", "{answer},0.00 / 1,"),
        row("2026/02/16 7:38:57 AM EST,RRao@example.edu,0.00 / 4", "{answer},-- / 1,", ONE_WRONG),
    ],
    "Google Forms that asks for the email again": [
        row("Timestamp,Email Address,Email address", "{part}) Enter it"),
        row("2/16/2026 7:37:57,alee@example.edu,ann@example.org"),
        row("2/16/2026 7:38:57,raj@example.org,rrao@example.edu", answers=ONE_WRONG),
    ],
    "Microsoft Forms in German": [
        row("ID,Startzeit,Fertigstellungszeit,E-Mail,Name", "{part}"),
        row("7,16.02.2026 07:00,16.02.2026 07:10,rrao@example.edu,Raj Rao", answers=ONE_WRONG),
        row("120,16.02.2026 07:00,16.02.2026 07:11,alee@example.edu,Ann Lee"),
    ],
    "Microsoft Forms that asks for the id": [
        row("ID,Start time,Completion time,Email,Name,Name2,ID2", "{part}"),
        row("7,,,anonymous,,Raj,120", answers=ONE_WRONG),
        row("120,,,anonymous,,Annie Lee,7"),
    ],
}


@pytest.mark.parametrize("system", EXPORTS)
def test_exports(graded, system):
    grades = graded(*EXPORTS[system])
    assert (scores(grades), grades.findings) == ([5, 4], ())


def test_the_columns_used_are_named(graded):
    assert (
        "the name from 'Name2'; the id from 'ID2'."
        in graded(*EXPORTS["Microsoft Forms that asks for the id"]).notices[0]
    )


def test_columns_can_be_named(graded):
    classroom = ["Last Name,First Name,Email Address,Quiz", "Date,,,16 Feb", "Points,,,5", "Lee,Ann,alee@example.edu,3"]
    assert scores(graded(*classroom, columns={"1 points": "Quiz"})) == [3, None]
    form = ["ID,Nummer,2. Comments?,Hits,1b,1c,1d", row("120,007,none")]
    named = {"id": "Nummer", "1a": "hits", "ignore": "2. Comments?"}
    assert scores(graded(*form, columns=named)) == [5, None]
    with pytest.raises(QuizgenError, match=r"no column 'Numer'\. Did you mean 'Nummer'"):
        graded(*form, columns={**named, "id": "Numer"})
    with pytest.raises(QuizgenError, match="cannot hold 'number'"):
        graded(*form, columns={"number": "Nummer"})


def test_points_out_of_another_total_are_listed(graded):
    grades = graded("SID,1: Question 1 (10.0 pts)", "007,4.0")
    assert scores(grades) == [None, None]
    assert "out of 10 in this file, but 5 on the paper" in grades.findings[0].message


@pytest.mark.parametrize("heading", ["1a: points given", "1a - comments", "1a Accuracy", "1. A test"])
def test_a_heading_that_may_not_be_an_answer_is_refused(graded, heading):
    with pytest.raises(QuizgenError, match="is unclear"):
        graded(f"id,1b,{heading}", "007,114,1")


@pytest.mark.parametrize(
    ("heading", "earlier", "later"),
    [
        ("Timestamp", "9/30/2026 9:59:59", "10/1/2026 8:00:00"),
        ("Timestamp", "30/09/2026 09:59", "01/10/2026 08:00"),
        ("Timestamp", "3/4/26 9:00", "3/4/26 10:00"),
        ("Timestamp", "2026/02/16 12:30:00 AM EST", "2026/02/16 1:00:00 AM EST"),
        ("Timestamp", "2026/02/16 11:30:00 AM GMT+1", "2026/02/16 12:10:00 PM GMT+1"),
        ("Submitted", "2026-02-16T07:00:00", "2026-02-16T07:00:01"),
        ("Completed", "30 September 2026  9:00 PM", "1 October 2026  9:00 AM"),
        ("Attempt", "9", "10"),
    ],
)
@pytest.mark.parametrize("step", [1, -1])
def test_the_latest_submission_is_kept_when_asked(graded, heading, earlier, later, step):
    rows = [row(f"{earlier},007"), row(f"{later},alee", answers=ONE_WRONG)][::step]
    lines = [row(f"{heading},id", "{part}"), *rows]
    assert "use --latest" in graded(*lines).findings[0].message
    grades = graded(*lines, latest=True)
    assert scores(grades) == [4, None]
    assert any("Kept as the latest of Ann Lee" in notice for notice in grades.notices)


@pytest.mark.parametrize("times", [("3/4/26 9:00", "4/3/26 9:00"), ("3/4/26 9:00", "3/4/26 9:00"), ("", "")])
def test_the_latest_is_not_guessed(graded, times):
    grades = graded(row("Timestamp,id", "{part}"), *(row(f"{time},007") for time in times), latest=True)
    assert (scores(grades), "unclear which is later" in grades.findings[0].message) == ([None, None], True)


def test_every_tab_is_graded_or_named(graded):
    tabs = {
        "A": [["id", *PARTS], ["007", *RIGHT]],
        "B": [["Student number", "Q1a", "Q1b", "Q1c", "Q1d"], ["120", *ONE_WRONG], ["999", *RIGHT]],
        "Class": [["name", "id"], ["Ann Lee", "007"]],
        "C": [["Matrikel", "Antwort"], ["121", "36"]],
    }
    with xlsxwriter.Workbook("r.xlsx") as book:
        for name, lines in tabs.items():
            sheet = book.add_worksheet(name)
            for index, line in enumerate(lines):
                sheet.write_row(index, 0, line)
    grades = graded(file="r.xlsx")
    assert scores(grades) == [5, 4]
    assert str(grades.findings[0]).startswith("r.xlsx[B]:3: 999 has no paper in this record")
    assert any(notice.endswith("not graded: Class, C.") for notice in grades.notices)
