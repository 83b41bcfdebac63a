"""Papers with an answer sheet, tightened, in large print or dealt as copies are read back like any other."""

import shutil
from itertools import combinations
from pathlib import Path

import pytest

import quizgen

ROSTER = ("--roster", "roster.csv")


def answers_in(row):
    return {part: text for part, text in row.items() if part[0].isdigit() and text != "-"}


def with_only_the_record(quiz, pictures):
    """The rows that are read from these pages, each of which has to be typeset again."""
    for stored in Path().glob("*-pages.json"):
        stored.unlink()
    result, rows = quiz.collect(quiz.stack(pictures))
    assert result.stderr == ""
    return rows


def test_only_the_answer_sheet_need_come_back(print_quiz, write):
    write("set.yaml", "answer_sheet: true\nformula_sheet: true\nproblems: [counts.yaml, others.yaml]")
    quiz = print_quiz(*ROSTER)
    *questions, sheet = quiz.boxes(0)
    assert questions
    assert not any(questions)
    assert {name for name, _, _ in sheet} == {*quiz.right, "2d"}
    (row,) = with_only_the_record(quiz, quiz.written(0, quiz.right)[-1:])
    assert (row["id"], answers_in(row)) == ("007", quiz.right)
    (page,) = quizgen.Collection("quiz-record.json").pages
    for one, other in combinations((answer.rect for answer in page.answers), 2):
        assert min(one.right, other.right) <= max(one.left, other.left) or min(one.bottom, other.bottom) <= max(
            one.top, other.top
        )
    quiz.collect(quiz.typed(1, quiz.right | {"2a": "7"}, "raj.pdf"))
    assert quiz.scores() == {"Ann Lee": "9", "Raj Rao": "8", "Zoë Kim": "absent"}


def test_an_unnamed_answer_sheet_is_signed_on_that_sheet(print_quiz, write):
    write("set.yaml", "answer_sheet: true\nproblems: [counts.yaml, others.yaml]")
    quiz = print_quiz("--versions", 2)
    assert {"name", "id"} <= {name for name, _, _ in list(quiz.boxes(1))[-1]}
    _, (row,) = quiz.collect(quiz.typed(1, quiz.right | {"name": "Raj Rao", "id": "120"}, "raj.pdf"))
    assert (row["name"], answers_in(row)) == ("Raj Rao", quiz.right)


def test_a_crowded_answer_sheet_stays_on_one_page(print_quiz, write):
    write("one.yaml", "title: One\ndraw: {n: 'between(1, 999)'}\nquestion: '{{ n }}'\nparts: [{ask: Seven, answer: 7}]")
    write("set.yaml", "answer_sheet: true\nproblems: [counts.yaml, others.yaml, {from: one.yaml, count: 12}]")
    quiz = print_quiz(*ROSTER)
    right = quiz.right | {f"{number}a": "7" for number in range(3, 15)}
    (row,) = with_only_the_record(quiz, quiz.written(0, right)[-1:])
    assert answers_in(row) == right


@pytest.mark.parametrize("space", [0, 20], ids=["short parts side by side", "the tightest"])
def test_a_tightened_paper(print_quiz, write, space):
    write("set.yaml", f"pages: 1\nproblems: [{{from: counts.yaml, space: {space}}}, others.yaml]")
    quiz = print_quiz(*ROSTER)
    (page,) = quiz.written(0, quiz.right)
    assert answers_in(with_only_the_record(quiz, [page])[0]) == quiz.right


def test_large_print_from_the_roster_and_from_a_reprint(print_quiz, write, run):
    write("set.yaml", "pages: 1\nproblems: [counts.yaml, others.yaml]")
    write("roster.csv", "name,id,Large print\nAnn Lee,007,yes\nRaj Rao,120,")
    quiz = print_quiz(*ROSTER)
    ann = quiz.written(0, quiz.right)
    assert (len(ann) > 1, len(list(quiz.boxes(1)))) == (True, 1)
    assert run("worksheet", "quiz-record.json", "--only", "120", "--size", 24, "-o", "elsewhere/raj.pdf").exit_code == 0
    quiz.forms[1] = Path("elsewhere/raj.pdf")
    raj = quiz.written(1, quiz.right | {"2a": "7"})
    shutil.rmtree("elsewhere")
    rows = with_only_the_record(quiz, ann + raj)
    assert [answers_in(row) for row in rows] == [quiz.right, quiz.right | {"2a": "7"}]


def test_named_copies_of_one_version_are_told_apart(print_quiz):
    quiz = print_quiz(*ROSTER, "--versions", 2)
    assert [paper.version for paper in quizgen.read_record("quiz-record.json").papers] == ["A", "B", "A"]
    ann, zoe = quiz.written(0, quiz.right), quiz.written(2, quiz.right | {"1f": "B", "2a": "7"})
    with_only_the_record(quiz, [zoe[0], ann[0], ann[1], zoe[1]])
    assert quiz.scores() == {"Ann Lee": "9", "Raj Rao": "absent", "Zoë Kim": "7"}
