"""A gradebook's export comes back with the graded cells changed, and nothing else."""

import csv
from pathlib import Path

import pytest
import xlsxwriter

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 10 (54),Quiz 1 (55),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"Other, Al",120,555,al,A,5,EX,100
"Kim, Zoë",2,121,zk,A,,17.50,100
"Lee, Ann",3,007,al2,A,5,{ann},100
"Rao, Raj",4,120,rr,A,EX,{raj},100
"Student, Test",9,,abc,A,,,
"""
MOODLE = """\
First name,Last name,ID number,Email address,Assignment: Quiz 1 (Real),Assignment: Quiz 1 (Percentage),Course total (Real)
Ann,Lee,007,ann@example.org,{ann},-,-
Raj,Rao,120,raj@example.org,{raj},-,-
Zoë,Kim,121,zoe@example.org,-,-,-
"""  # noqa: E501
WORKSHEET = """\
Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 101,Ann Lee,No submission,{ann},5.00,-,- good
Participant 102,Raj Rao,No submission,{raj},5.00,-,
Participant 103,Zoë Kim,No submission,2.00,5.00,-,
"""
BRIGHTSPACE = """\
OrgDefinedId,Last Name,First Name,Quiz 1 Points Grade <Numeric MaxPoints:15 Weight:10>,End-of-Line Indicator
#007,Lee,Ann,{ann},#
#120,Rao,Raj,{raj},#
#121,Kim,Zoë,3,#
"""
BLACKBOARD = """\
Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\tQuiz 1 [Total Pts: 100 Score] |4711
Lee\tAnn\talee\t007\t\t{ann}
Rao\tRaj\trrao\t120\t\t{raj}
Kim\tZoë\tzkim\t121\t\tNeeds Grading
"""
CLASSROOM = """\
Last Name,First Name,Email Address,Quiz 1
Date,,,3 May
Points,,,50
Lee,Ann,ann@example.org,{ann}
Rao,Raj,raj@example.org,{raj}
"""
SEMICOLONS = """\
Statistics, spring

Name;ID;Quiz 1;Essay
Ann Lee;007;{ann};1,5
Raj Rao;120;{raj};2
"""


@pytest.fixture
def fill(course):
    """Grades Ann at 10 and Raj at 7.5 of 10, with Zoë absent, into an export. Gives the result and the new file."""
    responses = course.enter(course.row(0), course.row(1, {"2b points": "1.5"}))

    def fill(export, *options, encoding="utf-8", name="export.csv"):
        if export is not None:
            Path(name).write_bytes(export.encode(encoding))
        result, _ = course.grade(responses, "--gradebook", name, *options)
        filled = next(Path().glob("grades-gradebook.*"), None)
        return result, filled and filled.read_bytes().decode(encoding).replace("\r\n", "\n")

    return fill


@pytest.mark.parametrize(
    ("layout", "encoding", "ann", "raj"),
    [
        (CANVAS, "utf-8", "20", "15"),
        (CANVAS.replace("Points Possible", "").replace("(55)", "（55）"), "utf-8", "20", "15"),
        (MOODLE, "utf-8", "10", "7.5"),
        (WORKSHEET, "utf-8-sig", "5", "3.75"),
        (BRIGHTSPACE, "cp1252", "15", "11.25"),
        (BLACKBOARD, "utf-16", "100", "75"),
        (CLASSROOM, "utf-8", "50", "37.5"),
        (SEMICOLONS, "utf-8", "10", "7,5"),
    ],
    ids=["canvas", "edited", "moodle", "worksheet", "brightspace", "blackboard", "classroom", "semicolons"],
)
def test_only_the_graded_cells_change(fill, layout, encoding, ann, raj):
    result, filled = fill(layout.format(ann="", raj="1"), encoding=encoding)
    assert (result.exit_code, filled) == (0, layout.format(ann=ann, raj=raj))
    assert "1 empty cell filled and 1 mark changed: Raj Rao" in result.stderr
    assert f"from 1 to {raj}." in result.stderr


def test_an_equal_mark_and_an_excusal_stay(fill):
    export = CANVAS.format(ann="20.00", raj="EX")
    result, filled = fill(export)
    assert filled == export
    assert "Still excused, though graded: Raj Rao (120)" in result.stderr
    assert "Scores out of 10 are scaled to 20 points" in result.stderr


def test_a_void_part_leaves_the_columns_points_alone(fill):
    assert fill(CANVAS.format(ann="", raj=""), "--void", "screening:c")[1] == CANVAS.format(ann="20", raj="13.75")


def test_a_column_for_extra_credit_takes_the_scores_unscaled(fill):
    layout = CANVAS.replace("20.00", "0")
    assert fill(layout.format(ann="", raj=""))[1] == layout.format(ann="10", raj="7.5")


def test_the_column_and_its_points_can_be_named(fill):
    layout = MOODLE.replace("Quiz 1", "Week 3")
    options = "--gradebook-column", "week 3", "--gradebook-points", "100"
    assert fill(layout.format(ann="-", raj="-"), *options)[1] == layout.format(ann="100", raj="75")


def test_a_student_who_has_dropped_stops_nobody(fill):
    result, filled = fill("Name,ID,Quiz 1\nAnn Lee,007,\nZoë Kim,121,4\n")
    assert (result.exit_code, filled) == (0, "Name,ID,Quiz 1\nAnn Lee,007,10\nZoë Kim,121,4\n")
    assert "No row was found for Raj Rao (120) with 7.5 of 10." in result.stderr


def test_a_namesake_does_not_get_the_score(fill):
    result, filled = fill("Name,ID,Quiz 1\nAnn Lee,007,\nRaj Rao,999,4\n")
    assert filled == "Name,ID,Quiz 1\nAnn Lee,007,10\nRaj Rao,999,4\n"
    assert "export.csv:3: This row has the name of Raj Rao (120), but the id 999." in result.stderr


@pytest.mark.parametrize(
    ("export", "expected"),
    [
        (
            "Student,SIS User ID,Quiz 11 (5)\nPoints Possible,,4\nAnn Lee,007,1\nZoë Kim,121,2\n",
            "Student,SIS User ID,Quiz 11 (5),Quiz 1\nPoints Possible,,4,10\nAnn Lee,007,1,10\n",
        ),
        (
            "OrgDefinedId,End-of-Line Indicator\n#007,#\n#121,#\n",
            "OrgDefinedId,Quiz 1 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n#007,10,#\n",
        ),
    ],
)
def test_a_new_column_has_no_empty_cell_to_erase_a_mark_with(fill, export, expected):
    assert fill(export)[1] == expected


def test_a_workbook_comes_back_as_csv_and_names_stay_text(fill):
    with xlsxwriter.Workbook("export.xlsx") as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate([("Name", "ID", "Quiz 1"), ("Ann Lee", "007", "-"), ("@SUM(A1)", "5", -1.5)]):
            sheet.write_row(row, 0, cells)
    assert fill(None, name="export.xlsx")[1] == "Name,ID,Quiz 1\nAnn Lee,007,10\n'@SUM(A1),5,-1.5\n"


@pytest.mark.parametrize(
    ("export", "options", "message"),
    [
        ("Name,ID\nAl Other,5\n", [], "has no row for Ann Lee (007), Raj Rao (120)"),
        ("Name,ID,Quiz 1 (5),Quiz 1 (6)\nAnn Lee,007,,\n", [], "Both 'Quiz 1 (5)' and 'Quiz 1 (6)'"),
        (BLACKBOARD.replace("Quiz 1", "Essay"), [], "Blackboard would take a new one for text"),
        (CANVAS, ["--gradebook-column", "Quiz 2"], "It has 'Quiz 10 (54)', 'Quiz 1 (55)'."),
        (CANVAS, ["--gradebook-column", "SIS User ID"], "no column of marks"),
        (CANVAS, ["--gradebook-points", "10"], "is out of 20"),
        (MOODLE, ["--gradebook-points", "nan"], "must be above 0"),
        (MOODLE, ["--void", "essay", "--void", "screening"], "No points are left"),
    ],
    ids=range(8),
)
def test_what_cannot_be_filled_in_writes_nothing(fill, export, options, message):
    result, filled = fill(export, *options)
    assert (result.exit_code, filled, Path("grades.csv").exists()) == (1, None, False)
    assert message in result.stderr


def test_the_file_to_import_has_no_empty_score_and_is_never_stale(course):
    def imported():
        rows = csv.DictReader(Path("grades-import.csv").read_text("utf-8-sig").splitlines())
        return [(row["id"], row["score"]) for row in rows]

    result, _ = course.grade(course.enter(course.row(0), course.row(1, {"1a": "?!"})))
    assert imported() == [("007", "10")]
    assert "For a gradebook, import grades-import.csv" in result.stderr
    course.grade(course.enter(course.row(0, {"1d": "B"}), course.row(1), course.row(2)))
    assert imported() == [("007", "9"), ("120", "10"), ("121", "10")]


def test_papers_with_different_totals_are_each_scaled(hand_out, write):
    for name in ("one", "two"):
        write(f"{name}.yaml", "title: T\nquestion: Q\nparts: [{ask: A, answer: 1}, {ask: B, answer: 2}]")
    write("set.yaml", "title: Quiz 1\nproblems: [{from: [one.yaml, two.yaml]}]")
    course = hand_out("--roster", "roster.csv")
    responses = course.enter(*({"code": code, "1a": "1", "1b": "2"} for code in course.codes))
    words = responses, "--void", "one:b", "--gradebook", "roster.csv"
    assert "needs one total for everyone" in course.grade(*words)[0].stderr
    course.grade(*words, "--gradebook-points", "6")
    assert [line[-2:] for line in Path("grades-gradebook.csv").read_text("utf-8").splitlines()[1:]] == [",6"] * 3
