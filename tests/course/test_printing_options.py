import csv
import re
from collections import Counter
from pathlib import Path
from zipfile import ZipFile

import pypdf
import pytest

import quizgen

SUMS = """
    title: Sums
    draw: {n: "between(100, 900)"}
    question: Start from {{ n }}.
    parts:
      - {ask: Add one, answer: n + 1}
      - {ask: An eighth, answer: n / 8}
      - {ask: Add three, answer: n + 3}
"""
ROSTER = """\
name,id,email,Section,Large print
Ann Lee,007,ann@x.edu,10,
Raj Rao,120,raj@x.edu,2,no
Zoë Kim,121,zoe@x.edu,10,
Bo Li,122,bo@x.edu,2,
Al Ng,123,al@x.edu,2,
"""


def pages(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


@pytest.fixture
def worksheet(run, write):
    write("sums.yaml", SUMS)
    write("roster.csv", ROSTER)

    def print_set(*options, keys="", count=1, output="quiz.pdf"):
        write("set.yaml", f"{keys}\nproblems: [{{from: sums.yaml, count: {count}}}]")
        return run("worksheet", "set.yaml", *options, "-o", output)

    return print_set


def test_every_paper_is_tightened_to_its_pages(worksheet):
    assert "5 papers of 3 pages" in worksheet("--roster", "roster.csv", count=9, output="loose.pdf").stdout
    result = worksheet("--roster", "roster.csv", keys="pages: 2", count=9)
    assert "5 papers of 2 pages: 5 sheets" in result.stdout
    assert "Tightened to fit 2 pages" in result.stdout
    assert [re.search(r"Page \d of \d", text)[0] for text in pages("quiz.pdf")] == ["Page 1 of 2", "Page 2 of 2"] * 5


def test_what_does_not_fit_is_named_and_nothing_is_written(worksheet):
    result = worksheet(keys="pages: 1", count=9)
    assert result.exit_code == 1
    assert re.search(r"no room for .*question 9 \(sums\)\. In the set, write 'pages: 2'", result.stderr)
    assert not list(Path().glob("quiz*"))


def test_versions_show_their_letters_and_later_ones_follow_on(worksheet):
    worksheet("--versions", 4)
    assert re.findall(r"Version (\w)", " ".join(pages("quiz.pdf"))) == list("ABCD")
    worksheet("--versions", 1, "--extend", "quiz-record.json", output="more.pdf")
    assert "Version E" in pages("more.pdf")[0]


def test_named_copies_take_turns_down_each_sections_stack(worksheet):
    result = worksheet("--roster", "roster.csv", "--versions", 2)
    assert "Section 2: 3 papers, on pages 1 to 6\n  Section 10: 2 papers, on pages 7 to 10" in result.stdout
    found = [
        re.search(r"Version (\w).*Name\W*(\w+).*Section\W*(\d+)", text).groups() for text in pages("quiz.pdf")[::2]
    ]
    assert found == [("A", "Raj", "2"), ("B", "Bo", "2"), ("A", "Al", "2"), ("B", "Ann", "10"), ("A", "Zoë", "10")]
    papers = quizgen.read_record("quiz-record.json").papers
    assert (len({paper.code for paper in papers}), len({paper.problems[0].variant for paper in papers})) == (5, 2)
    assert " ".join(pages("quiz-key.pdf")).count("Question 1. Sums") == 2


def test_copies_are_graded_by_id_and_late_students_even_them_out(worksheet, write, run):
    worksheet("--roster", "roster.csv", "--versions", 2)
    write("roster.csv", f"{ROSTER}Cy Wu,124,cy@x.edu,2,")
    worksheet("--roster", "roster.csv", "--extend", "quiz-record.json", output="late.pdf")
    papers = quizgen.read_record("late-record.json").papers
    assert Counter(paper.version for paper in papers) == {"A": 3, "B": 3}
    starts = {paper.student.id: int(re.search(r"\d+", paper.problems[0].question)[0]) for paper in papers}
    write("in.csv", "id,1a,1b,1c\n" + "".join(f"{id},{n + 1},{n / 8},-\n" for id, n in starts.items()))
    assert run("grade", "late-record.json", "in.csv", "-o", "grades.csv").exit_code == 0
    assert [row["score"] for row in csv.DictReader(Path("grades.csv").read_text("utf-8-sig").splitlines())] == ["2"] * 6


@pytest.mark.parametrize("who", ["7", "007", "ANN@x.edu", "lee, ann"])
def test_one_paper_is_printed_again_with_its_key_and_nothing_else(worksheet, run, who):
    worksheet("--roster", "roster.csv")
    before, code = set(Path().iterdir()), quizgen.read_record("quiz-record.json").papers[0].code
    assert run("worksheet", "quiz-record.json", "--only", who, "-o", "ann.pdf").exit_code == 0
    assert {path.name for path in set(Path().iterdir()) - before} == {"ann.pdf", "ann-key.pdf", "ann-pages.json"}
    assert all("Ann Lee" in text and code in text for (text,) in (pages("ann.pdf"), pages("ann-key.pdf")))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--only", "999"), "No paper in this record is for '999'"),
        (("--only", "007", "-o", "quiz.pdf"), "--force"),
        (("--only", "007", "-o", "part.json"), "kept whole"),
        (("--size", "nan"), "from 8 to 24"),
        (("--size", 18, "-o", "big.md"), "Write .pdf or .html"),
    ],
)
def test_a_reprint_that_cannot_be_made_says_why(worksheet, run, options, message):
    worksheet("--roster", "roster.csv")
    assert message in run("worksheet", "quiz-record.json", *options).stderr


@pytest.mark.parametrize(("cell", "size"), [("Yes", 18), ("x", 18), ("20 pt", 20), ('"14,5"', 14.5), ("No", None)])
def test_a_roster_asks_for_large_print(write, cell, size):
    (student,) = quizgen.read_roster(write("r.csv", f"Name,Large Print\nAnn Lee,{cell}")).students
    assert student.type_size == size


def test_an_unclear_request_for_large_print_is_not_passed_over(write):
    with pytest.raises(quizgen.QuizgenError, match="write yes, no, or a type size from 8 to 24, not '36'"):
        quizgen.read_roster(write("r.csv", "Name,Large Print\nAnn Lee,36"))


def test_large_print_is_only_for_those_who_ask(worksheet, write):
    write("roster.csv", "name,large print\nAnn Lee,\nRaj Rao,20")
    worksheet("--roster", "roster.csv")
    sizes = []
    for page in pypdf.PdfReader("quiz.pdf").pages:
        page.extract_text(visitor_text=lambda text, *rest: sizes.append(rest[-1]) if "Start from" in text else None)
    assert sizes == [10.5, 20]


def test_split_lists_each_students_file_for_mail_and_for_moodle(worksheet, write):
    write("roster.csv", "Identifier,Full name,Email address\nParticipant 31,Ann Lee,ann@x.edu")
    worksheet("--roster", "roster.csv", "--split")
    (row,) = csv.DictReader(Path("quiz-papers-mail.csv").read_text("utf-8").splitlines())
    assert (row["name"], row["email"], "Ann Lee" in pages(row["file"])[0]) == ("Ann Lee", "ann@x.edu", True)
    with ZipFile("quiz-papers-moodle.zip") as archive:
        assert ["_31_assignsubmission_file_" in name for name in archive.namelist()] == [True]


@pytest.mark.parametrize("format", ["pdf", "html", "md", "tex"])
def test_each_format_has_the_answer_sheet_the_version_and_the_sets_words(worksheet, format):
    keys = "answer_sheet: true\nlabels: {answer_sheet: Antwortbogen, version: Fassung, name: Nachname}"
    assert worksheet("--versions", 2, keys=keys, output=f"quiz.{format}").exit_code == 0
    text = " ".join(pages("quiz.pdf")) if format == "pdf" else Path(f"quiz.{format}").read_text("utf-8")
    assert [text.count(word) for word in ("Antwortbogen", "Nachname", "Add one")] == [2, 4, 2]
    assert "Fassung" in text


def test_a_right_to_left_name_is_isolated_in_a_sets_header(worksheet, write):
    write("roster.csv", "name,id\nשרה כהן,12")
    worksheet("--roster", "roster.csv", keys="header: '{{ name }} ({{ id }})'", output="quiz.html")
    assert "\u2068שרה כהן\u2069 (12)" in Path("quiz.html").read_text("utf-8")


def test_the_column_that_asks_for_large_print_is_named(write):
    (notice,) = quizgen.read_roster(write("roster.csv", ROSTER)).notices
    assert "the size from 'Large print'" in notice


def test_defaults_named_in_place_of_a_set_are_told_apart(run, write):
    result = run("worksheet", write("course.yaml", "course: STAT 412\nrates: percent"))
    assert "has a set's keys, but no 'problems'" in result.stderr
