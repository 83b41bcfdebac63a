import json
from datetime import date
from pathlib import Path

import pytest
import xlsxwriter


@pytest.mark.parametrize(
    ("changes", "score"),
    [
        ({}, "10"),
        ({"1c": "6/25", "1d": "yes"}, "10"),
        ({"1c": "24%"}, "10"),
        ({"1c": "24"}, "8"),
        ({"1c": "NA"}, "8"),
        ({"1c": "-"}, "8"),
        ({"1b": "120", "1c": "0.2308"}, "9"),
        ({"1a": "0", "1b": "0", "1c": "undefined"}, "6"),
        ({"2b points": "2,5"}, "8.5"),
        ({"2b points": "-"}, "6"),
        ({"2b": "-", "2b points": ""}, "6"),
        ({"1c": "-", "1c points": "-"}, "8"),
        ({"1a": "", "1b": "-", "1c": "", "1d": "", "1 points": "-"}, "5"),
        ({"1c": "0.9", "1c points": "1.5"}, "9.5"),
        ({"1c points": "0"}, "8"),
        ({"1c": "smudge", "1c points": "1"}, "9"),
        ({"1a": "", "1b": "", "1c": "", "1d": "", "1 points": "3"}, "8"),
        ({"1a": "", "1a points": "1"}, "10"),
    ],
)
def test_scores(course, changes, score):
    result, rows = course.grade(course.enter(course.row(0, changes)))
    assert result.exit_code == 0
    first = [rows[0][key] for key in ("code", "name", "id", "score", "out_of", "status")]
    assert first == [course.codes[0], "Ann Lee", "007", score, "10", "graded"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"1c": "abc"}, "1c: 'abc' cannot be read"),
        ({"2a": "7,407"}, "could mean 7407"),
        ({"1c": "25-Jun"}, "made a date of it"),
        ({"1d": "C"}, "from A to B"),
        ({"2b points": "5"}, "is not from 0 to 4"),
        ({"2b points": "-1"}, "is not from 0 to 4"),
        ({"2b points": "1/2"}, "is not a number of points"),
        ({"1 points": "6"}, "is not from 0 to 5"),
        ({"2 points": "1"}, "points for single parts too"),
        ({"1c points": "-"}, "1c points: '-' means no answer"),
        ({"1 points": "-"}, "1 points: '-' means no answer"),
        ({"3a": "1"}, "has no part for"),
        ({"id": "999"}, "was made for Ann Lee (007), but this row is for 999"),
    ],
)
def test_a_fault_is_listed_by_row_and_withholds_that_score_only(course, changes, message):
    result, rows = course.grade(course.enter(course.row(1), course.row(0, changes)))
    assert result.exit_code == 1
    assert any(line.startswith("responses.csv:3: ") and message in line for line in result.stderr.splitlines())
    assert [(row["score"], row["status"]) for row in rows] == [("", "check"), ("10", "graded"), ("", "absent")]


def test_absent_and_half_entered_rows_get_no_score(course):
    name = course.enter({"code": course.codes[0]}, course.row(1, {"1c": ""}), course.row(2, {"2b points": ""}))
    result, rows = course.grade(name)
    assert [(row["score"], row["status"]) for row in rows] == [("", "absent"), ("", "incomplete"), ("", "incomplete")]
    assert "responses.csv:3: Raj Rao (120) has no score yet. Not entered: 1c." in result.stderr
    assert "Not entered: 2b points." in result.stderr
    assert course.scores(name, "--blank-is-zero") == ["", "8", ""]


def test_a_number_typed_as_a_written_answer_is_not_taken_for_points(course):
    assert course.scores(course.enter(course.row(0, {"2b": "4", "2b points": ""})))[0] == ""


def test_a_mistyped_code_is_listed_with_the_likely_one(course):
    code = course.codes[0]
    typo = code[:-1] + ("B" if code[-1] != "B" else "C")
    result, rows = course.grade(course.enter(course.row(0, {"code": typo}), course.row(1)))
    assert f"responses.csv:2: The code {typo} is mistyped. Did you mean {code}?" in result.stderr
    assert [row["status"] for row in rows] == ["check", "graded", "absent"]


def test_another_weeks_record_writes_nothing(course, run):
    run("worksheet", "set.yaml", "--roster", "roster.csv", "-o", "other.json", "--seed", "other")
    result = run("grade", "other.json", course.enter(course.row(0, id="007"), course.row(1)), "-o", "grades.csv")
    assert result.exit_code == 1
    assert f"responses.csv:3: The code {course.codes[1]} is not in this record" in result.stderr
    assert not Path("grades.csv").exists()


@pytest.mark.parametrize("who", [{"id": "120"}, {"name": "Rao, Raj"}])
def test_a_code_that_contradicts_the_student_withholds_both(course, who):
    result, rows = course.grade(course.enter(course.row(0, **who), course.row(1), course.row(2)))
    assert f"whose paper is {course.codes[1]}" in result.stderr
    assert [row["score"] for row in rows] == ["", "", "10"]


def test_codes_and_ids_survive_typing_and_spreadsheets(course):
    rows = course.row(0, {"code": f" {course.codes[0].lower()}"}, id="7"), course.row(1, {"code": ""}, id="120.0")
    assert course.scores(course.enter(*rows)) == ["10", "10", ""]


def test_a_forms_email_column_is_not_held_against_the_id(course):
    assert course.scores(course.enter(course.row(0, email="ann@example.org")))[0] == "10"


def test_a_repeated_student_is_listed(course):
    result, rows = course.grade(course.enter(course.row(0), course.row(1), course.row(0)))
    assert "responses.csv:4: Ann Lee (007) is on row 2 too" in result.stderr
    assert [row["score"] for row in rows] == ["", "10", ""]


def test_markers_files_merge_and_conflicts_name_both_rows(course):
    first = course.enter(*(course.row(index, {"2b points": ""}) for index in range(3)), name="ann.csv")
    second = course.enter(
        {"code": course.codes[2], "1c": "0.25", "2b points": "4"},
        {"code": course.codes[1], "1c": "6/25", "2b points": "3"},
        {"code": course.codes[0], "2b points": "1", "1a points": "0"},
        name="raj.csv",
    )
    result, rows = course.grade(first, second)
    assert [row["score"] for row in rows] == ["6", "9", ""]
    assert "raj.csv:2: Zoë Kim (121), 1c: this row has '0.25', but ann.csv:4 has '0.24'" in result.stderr


def test_students_who_share_a_version_need_ids(hand_out):
    course = hand_out("--versions", 2)
    rows = {"code": course.codes[0]}, course.row(0, id="1"), course.row(0, {"1a": "-"}, id="2"), course.row(1)
    result, grades = course.grade(course.enter(*rows))
    assert (result.exit_code, [(row["id"], row["score"]) for row in grades]) == (
        0,
        [("1", "10"), ("2", "9"), ("", "10")],
    )
    for twice in (
        (course.row(0), course.row(0)),
        (course.row(0, id="1"), course.row(1, id="1")),
    ):
        result, grades = course.grade(course.enter(*twice))
        assert (result.exit_code, [row["score"] for row in grades]) == (1, [""])
    assert (
        "Give this row the student's id" in course.grade(course.enter(course.row(0, id="1"), course.row(0)))[0].stderr
    )


def test_voiding_and_crediting_go_by_problem_id_wherever_it_is(hand_out, write):
    write("set.yaml", "shuffle: true\nproblems: [screening.yaml, essay.yaml]")
    course, rows = hand_out("--versions", 6), []
    for paper in course.record.papers:
        s, e = (1, 2) if paper.problems[0].id == "screening" else (2, 1)
        answers = {f"{s}a": 36, f"{s}b": 114, f"{s}c": "??", f"{s}d": "A", f"{e}a": "-", f"{e}b points": 4}
        rows.append({"code": paper.code, **answers})
    assert len({paper.problems[0].id for paper in course.record.papers}) == 2
    name = course.enter(*rows)
    for option, outcome in (("--void", ("7", "8")), ("--credit", ("9", "10"))):
        assert {(row["score"], row["out_of"]) for row in course.grade(name, option, "screening:c")[1]} == {outcome}
    assert {(row["score"], row["out_of"]) for row in course.grade(name, "--void", "screening")[1]} == {("4", "5")}
    assert "Did you mean 'screening'?" in course.grade(name, "--void", "screning:c")[0].stderr
    assert "has no part 'z'" in course.grade(name, "--void", "screening:z")[0].stderr


def test_thirds_of_a_point_add_up_exactly(hand_out, write):
    write(
        "thirds.yaml", "title: T\nquestion: Q\nparts: [{ask: A, answer: 1}, {ask: B, answer: 2}, {ask: C, answer: 3}]"
    )
    write("set.yaml", "problems: [{from: thirds.yaml, points: 2}]")
    course = hand_out("--versions", 1)
    # Records of format 1 hold such shares.
    stored = json.loads(Path("quiz-record.json").read_bytes())
    for part in stored["papers"][0]["problems"][0]["parts"]:
        part["points"] = 2 / 3
    write("quiz-record.json", json.dumps(stored))
    row = {"code": course.codes[0], "1a points": "0.67", "1b points": "0.67", "1c": "3"}
    assert course.scores(course.enter(row)) == ["2"]


def test_grading_reads_the_record_alone(course):
    for name in ("screening.yaml", "essay.yaml", "set.yaml"):
        Path(name).unlink()
    assert course.scores(course.enter(course.row(0, {"1b": "120", "1c": "0.2308"})))[0] == "9"


def test_semicolons_mean_decimal_commas(course):
    assert course.scores(course.enter(course.row(0, {"1c": "0,24", "2a": "7,4074"}), delimiter=";"))[0] == "10"
    assert course.scores(course.enter(course.row(0, {"2a": "7,407"}), delimiter=";"))[0] == "9"


def test_headings_in_any_style(course, write):
    write("r.csv", f"Quiz 1\n\nPaper,Q1a,1 (b),1C,1.d,2a,2b Points,Notes\n{course.codes[0]},36,114,.24,a,7.4074,4,late")
    result, rows = course.grade("r.csv")
    assert (rows[0]["score"], "Not graded: 'Notes'" in result.stderr) == ("10", True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("code,1a,1a pionts\nX,1,1", "The heading '1a pionts' is unclear"),
        ("code,1a,1A\nX,1,1", "Two columns are headed '1a'"),
        ("code,name\nX,Ann", "nothing to grade"),
        ("name,1a\nAnn,1", "There is no column 'code'"),
        ("code,1a\n", "No answers or points are entered yet"),
    ],
)
def test_a_file_that_cannot_be_graded(course, write, text, message):
    result, rows = course.grade(write("r.csv", text))
    assert (result.exit_code, message in result.stderr, rows) == (1, True, [])


def test_excels_own_cells(course):
    with xlsxwriter.Workbook("r.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, course.row(0, id=""))
        sheet.write_row(1, 0, [course.codes[0], 7, 36, 114, None, "A", 7.4074, 4])
        sheet.write_row(2, 0, [course.codes[1], 120, 36, 114, None, "A", 7.4074, 4])
        sheet.write(1, 4, 0.24, book.add_format({"num_format": "0%"}))
        sheet.write(2, 4, date(2025, 6, 25), book.add_format({"num_format": "d-mmm"}))
    result, rows = course.grade("r.xlsx")
    assert [row["score"] for row in rows] == ["10", "", ""]
    assert "r.xlsx:3: Raj Rao (120), 1c: '2025-06-25' cannot be read. A spreadsheet has made a date" in result.stderr
