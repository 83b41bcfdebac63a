from pathlib import Path

import pytest

from quizgen import QuizgenError, Student
from quizgen.course.roster import read_roster

CLASS = (Student("Ann Lee", "007"), Student("José Núñez", "120"))
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (55)
,,,,,Manual Posting
    Points Possible,,,,,10
"Lee, Ann",9001,007,alee,A,
"Núñez, José",9002,120,jn,A,
"Student, Test",9003,,f3a9,A,
"""


def roster(text, encoding="utf-8"):
    Path("roster.csv").write_text(text, encoding=encoding)
    return read_roster("roster.csv")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "name,id\nAnn Lee,007\nJosé Núñez,120\n",
        "STAT 412\n\nSTUDENT ID;Full Name;Year\n007;Ann  Lee;2\n;;\n120;Núñez, José;3\n",
        "Last name\tFirst name\tStudent number\nLee\tAnn\t007\nNúñez\tJosé\t120\n",
        "Name,Surname,ID\nAnn,Lee,007\nJosé,Núñez,120\n",
        "First name,Last name,ID number,Email address\nAnn,Lee,007,a@example.org\nJosé,Núñez,120,j@example.org\n",
        '"Last, First",id\n"Lee, Ann",007\n"Núñez, José",120\n',
        CANVAS,
    ],
)
def test_rosters_as_people_save_them(text, encoding):
    assert tuple(Student(each.name, each.id) for each in roster(text, encoding).students) == CLASS


def test_no_row_is_dropped_in_silence():
    assert [notice.split(":")[1] for notice in roster(CANVAS).notices[1:]] == ["2", "3", "6"]


def test_an_empty_id_column_gives_way_to_the_next():
    text = "First name,Last name,ID number,Email address\nAnn,Lee,,a@example.org\n"
    assert roster(text).students == (Student("Ann Lee", "a@example.org"),)


@pytest.mark.parametrize(
    ("written", "name"),
    [("Al Lee, Jr.", "Al Lee, Jr."), ("Lee, Al, III", "Al Lee, III"), ("=SUM(A1,B1)", "=SUM(A1,B1)"), ("A\nB", "A B")],
)
def test_names_with_commas_and_breaks(written, name):
    assert roster(f'name,id\n"{written}",1\n').students[0].name == name


def test_namesakes_each_get_a_place():
    assert roster("name,id\nAnn Lee,1\nAnn Lee,2\n") == ((Student("Ann Lee", "1"), Student("Ann Lee", "2")), ())
    students, notices = roster("name\nAnn Lee\nAnn Lee\n")
    assert (len(students), "More than one student is called Ann Lee" in notices[0]) == (2, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,id\nAnn,007\nRaj,7\n", "roster.csv:3: The id 7 is on row 2 too"),
        ("name,id\nAnn,1.23457E+11\n", "roster.csv:2: A spreadsheet has cut an id down"),
        ("name,id\n", "no students"),
        ("Ann Lee,007\n", "No header row has a column 'name'"),
    ],
)
def test_doubtful_rosters_are_refused(text, message):
    with pytest.raises(QuizgenError, match=message):
        roster(text)
