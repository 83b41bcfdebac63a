"""Rosters and responses as each system exports them. A row of right answers to quiz.yaml scores 5."""

import shutil
from pathlib import Path

import pytest

import quizgen
from quizgen.course.roster.roster_file import read_roster

FILES = Path(__file__).with_name("rosters")
# The codes in the files, in the roster's order.
CODES = ("HZ8YCP", "BQ2B7S")


@pytest.fixture
def scores(run):
    shutil.copytree(FILES, ".", dirs_exist_ok=True)

    def scores(roster, responses, *options):
        assert run("worksheet", "quiz.yaml", "--roster", roster, *options, "-o", "r.json").exit_code == 0
        record = quizgen.read_record("r.json")
        text = Path(responses).read_text()
        for code, paper in zip(CODES, record.papers, strict=False):
            text = text.replace(code, paper.code)
        Path(responses).write_text(text)
        grades = quizgen.grade(record, responses)
        return {result.student.name: result.score for result in grades.results}

    return scores


@pytest.mark.parametrize(
    ("roster", "responses", "expected"),
    [
        ("roll-class.csv", "msforms-roll.csv", {"Ann Lee": 0, "Raj Rao": None, "Mei Wu": 5}),
        ("class.csv", "msforms-named.csv", {"Ann Lee": 5, "Raj Rao": 5, "Mei Wu": None}),
        ("class.csv", "gforms-email.csv", {"Ann Lee": 5, "Raj Rao": None, "Mei Wu": None}),
        ("class.csv", "gforms-titles.csv", {"Ann Lee": 5, "Raj Rao": None, "Mei Wu": None}),
        ("gradescope.csv", "by-id.csv", {"Ann Lee": 5, "Raj Rao": None}),
        ("gradescope.csv", "gradescope-scores.csv", {"Ann Lee": 4, "Raj Rao": None}),
        ("brightspace-id-only.csv", "by-id.csv", {"Ann Lee": 5, "Raj Rao": None}),
        ("nops-register.csv", "by-id.csv", {"Ann Lee": 5, "Raj Rao": None}),
        ("brightspace.csv", "by-email.csv", {"Ann Lee": 5, "Raj Rao": None}),
        ("moodle-worksheet.csv", "by-email.csv", {"Ann Lee": 5, "Raj Rao": None}),
    ],
)
def test_the_right_student_gets_the_score(scores, roster, responses, expected):
    assert scores(roster, responses) == expected


def test_columns_in_another_language_can_be_named(scores):
    with pytest.raises(quizgen.QuizgenError, match="--column name=HEADING"):
        read_roster("moodle-german.csv")
    columns = ("name=Vorname", "name=Nachname", "id=ID-Nummer", "id=E-Mail-Adresse")
    options = [f"--column={each}" for each in columns]
    assert scores("moodle-german.csv", "by-email.csv", *options) == {"Ann Lee": 5, "Raj Rao": None}


def test_gradescope_papers_go_by_sid():
    assert [student.id for student in read_roster(FILES / "gradescope.csv").students] == ["00417", "00522"]


def test_both_tabs_are_read():
    students = read_roster(FILES / "two-tabs.xlsx").students
    assert list(map(str, students)) == ["Ann Lee (1)", "Raj Rao (2)", "Mei Wu (3)", "Bo Ng (4)"]


@pytest.mark.parametrize("name", ["cp1250.csv", "cp1251.csv", "gbk.csv", "mac_roman.csv"])
def test_no_name_is_garbled_in_silence(name):
    with pytest.raises(quizgen.QuizgenError, match="encoding is neither"):
        read_roster(FILES / name)
