import pytest

import quizgen


@pytest.fixture
def course(hand_out, write):
    write(
        "roster.csv", "name,id,email\nAnn Lee,007,a@example.edu\nRaj Rao,120,r@example.edu\nMei Rao,121,m@example.edu"
    )
    return hand_out("--roster", "roster.csv")


def outcome(course, *files, **options):
    names = [course.enter(*rows, name=f"{index}.csv") for index, rows in enumerate(files)]
    grades = quizgen.grade(course.record, *names, **options)
    return [result.status for result in grades.results], " ".join(map(str, grades.findings))


@pytest.mark.parametrize("has_code", [True, False])
@pytest.mark.parametrize(
    ("who", "statuses"),
    [
        ({"email": "R@example.edu"}, ["absent", "graded", "absent"]),
        ({"id": "120", "name": "Rajesh K. Rao"}, ["absent", "graded", "absent"]),
        ({"id": "120", "name": "#N/A"}, ["absent", "graded", "absent"]),
        ({"id": "120", "email": "raj@example.org"}, ["absent", "graded", "absent"]),
        ({"id": "120", "email": "a@example.edu"}, ["check", "check", "absent"]),
        ({"id": "120", "name": "Ann Lee"}, ["check", "check", "absent"]),
        ({"id": "120", "name": "Mei K. Rao"}, ["absent", "check", "check"]),
        ({"id": "120", "name": "Bob Smith"}, ["absent", "check", "absent"]),
        ({"id": "999", "name": "Raj Rao"}, ["absent", "check", "absent"]),
        ({"id": "999", "email": "r@example.edu"}, ["absent", "check", "absent"]),
    ],
)
def test_a_rows_ids_and_name_must_agree(course, has_code, who, statuses):
    row = course.row(1, {} if has_code else {"code": ""}, **who)
    assert outcome(course, [row, {"code": course.codes[0]}])[0] == statuses


def test_someone_with_no_paper_stops_nobody_else(course):
    statuses, findings = outcome(course, [course.row(0, {"code": ""}, id=id) for id in ("555", "007")])
    assert (statuses, "555 has no paper" in findings) == (["graded", "absent", "absent"], True)


def test_a_row_of_averages_is_nobodys(course):
    assert outcome(course, [course.row(0), {"code": "Average", "1a": "36"}]) == (["graded", "absent", "absent"], "")


def test_the_code_tells_namesakes_apart(hand_out, write):
    write("roster.csv", "name\nAnn Lee\nAnn Lee")
    course = hand_out("--roster", "roster.csv")
    assert outcome(course, [course.row(1, name="Ann Lee")]) == (["absent", "graded"], "")


def test_a_later_row_with_anothers_code_replaces_nothing(course):
    rows = [course.row(0, id="007", attempt=1), course.row(1, id="007", attempt=2)]
    assert outcome(course, rows, latest=True)[0] == ["check", "check", "absent"]


def test_a_later_row_mends_a_mistyped_code(course):
    rows = [course.row(0, {"code": "X"}, id="007", attempt=1), course.row(0, id="007", attempt=2)]
    assert outcome(course, rows, latest=True) == (["graded", "absent", "absent"], "")


@pytest.fixture
def shared(hand_out):
    return hand_out("--versions", 2)


def test_swapped_ids_on_a_shared_version_are_listed(shared):
    first = [shared.row(0, name="Ann Lee", id="1"), shared.row(0, name="Raj Rao", id="2")]
    second = [shared.row(0, name="Ann Lee", id="2"), shared.row(0, name="Raj Rao", id="1")]
    statuses, findings = outcome(shared, first, second)
    assert (statuses, "has the name Ann Lee, but 2 belongs to Raj Rao" in findings) == (["check", "check"], True)


@pytest.mark.parametrize("id", ["", "1"])
def test_one_name_on_two_papers_is_listed(shared, id):
    statuses, findings = outcome(shared, [shared.row(0, name="Ann Lee", id=id), shared.row(1, name="Lee, Ann")])
    assert (statuses, "is entered for paper" in findings) == (["check"], True)


def test_namesakes_with_ids_of_their_own_share_versions(shared):
    rows = [shared.row(0, name="Ann Lee", id="1"), shared.row(1, name="Ann Lee", id="2")]
    assert outcome(shared, rows) == (["graded", "graded"], "")


def test_the_latest_submission_names_the_version(shared):
    rows = [shared.row(1, id="1", attempt=2), shared.row(0, id="1", attempt=1)]
    grades = quizgen.grade(shared.record, shared.enter(*rows), latest=True)
    assert [(result.paper.code, result.score) for result in grades.results] == [(shared.codes[1], 10)]


def test_a_lone_version_needs_no_code(hand_out):
    course = hand_out("--versions", 1)
    assert outcome(course, [course.row(0, {"code": ""}, id=id) for id in "12"]) == (["graded", "graded"], "")
