from pathlib import Path

import pytest
import xlsxwriter

from quizgen import QuizgenError, Student
from quizgen.course.roster.roster_file import read_roster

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
        ("name,id\n#REF!,1\n", "roster.csv:2: #REF! is a spreadsheet's error"),
        ("Ann Lee,007\n", "No header row has a column 'name'"),
    ],
)
def test_doubtful_rosters_are_refused(text, message):
    with pytest.raises(QuizgenError, match=message):
        roster(text)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        (CANVAS, ("007", "canvas:9001", "alee")),
        (
            "Last Name,First Name,Username,Student ID,Availability\nLee,Ann,alee,007,Yes\nP,P,p_previewuser,,Yes",
            ("007", "alee"),
        ),
        (
            "OrgDefinedId,Username,Last Name,First Name,Role\n#007,#alee,Lee,Ann,Learner\n#1,#p,P,P,Instructor",
            ("007", "alee"),
        ),
        (
            "Last Name,First Name,Email Address,Essay\nDate,,,1 Sep\nPoints,,,10\nLee,Ann,a@example.org,",
            ("a@example.org",),
        ),
        (
            'Name,SID,Roles\nAnn Lee,007,"Student, Tutor"\nPat Prof,1,Non-editing teacher\nTia,2,Student Assistant',
            ("007",),
        ),
        (
            'Class list\nTerm: Fall\n\nStudent Name,ID,Registration Status\nSection A,,\n"Lee, Ann",007,Registered\n'
            'NAME,STUDENT ID,\n"Wu, Mei",8,Dropped\nTotal: 2,,',
            ("007",),
        ),
    ],
)
def test_only_students_get_papers_and_all_their_ids_are_kept(text, ids):
    students = [student for student in roster(text).students if student.name != "José Núñez"]
    assert [(student.name, student.ids) for student in students] == [("Ann Lee", ids)]


def test_an_address_that_students_share_is_no_id():
    students = roster("name,id,email\nAnn,1,office@example.org\nRaj,2,office@example.org").students
    assert students == (Student("Ann", "1"), Student("Raj", "2"))


def test_a_student_on_two_tabs_gets_one_paper():
    def save(*tabs):
        with xlsxwriter.Workbook("r.xlsx") as book:
            for rows in tabs:
                sheet = book.add_worksheet()
                for index, row in enumerate([("name", "id"), *rows]):
                    sheet.write_row(index, 0, row)
        return read_roster("r.xlsx")

    assert save([("Ann", "1")], [("Raj", "2"), ("Ann", "1")]).students == (Student("Ann", "1"), Student("Raj", "2"))
    with pytest.raises(QuizgenError, match=r"r.xlsx\[Sheet2\]:2: The id 1 is on r.xlsx:2 too"):
        save([("Ann", "1")], [("Raj", "1")])


@pytest.mark.parametrize(
    ("columns", "message"), [({"id": "Nummmer"}, "Did you mean 'Nummer'"), ({"code": "Nummer"}, "cannot hold 'code'")]
)
def test_a_column_that_is_wrongly_named_is_refused(write, columns, message):
    with pytest.raises(QuizgenError, match=message):
        read_roster(write("r.csv", "Name,Nummer\nAnn,1"), columns)
