from quizgen import Student
from quizgen.model.class_list import ClassList, Match

ANN, RAJ = Student("Ann Lee", "007", ("canvas:120", "alee")), Student("Raj Rao", "120", ("canvas:7",))


def test_canvas_numbers_are_not_student_numbers():
    rows = [Student("", "120"), Student("", "", ("canvas:120",)), Student("", "#ALee"), Student("", "9")]
    assert [ClassList([ANN, RAJ]).find(row) for row in rows] == [Match(1), Match(0), Match(0), Match()]


def test_an_id_that_two_students_have_in_different_columns_settles_nothing():
    students = ClassList([Student("Ann", "1", ("2",)), Student("Raj", "2", ("1",))])
    assert students.find(Student("", "1")).suspects == (0, 1)
    assert (students.find(Student("Raj", "1")), students.find(Student("", "1"), expected=0)) == (Match(1), Match(0))


def test_a_name_serves_where_no_id_can_be_compared():
    assert ClassList([ANN, RAJ]).find(Student("Rao, Raj", "r@example.edu")) == Match(1)
    assert ClassList([ANN, RAJ]).find(Student("Rao, Raj", "121")).suspects == (1,)


def test_a_namesake_of_someone_found_by_id_is_a_stranger():
    assert ClassList([ANN]).find_all([Student("Ann Lee", "8"), Student("Ann Lee", "7")]) == [Match(), Match(0)]


def test_two_rows_for_one_student_are_both_in_doubt():
    matches = ClassList([ANN]).find_all([Student("", "7"), Student("", "alee")])
    assert [(match.position, match.suspects) for match in matches] == [(None, (0,))] * 2
