import re
from fractions import Fraction
from pathlib import Path

import pytest

import quizgen
from quizgen.errors import FileError
from quizgen.render.html.writer import HtmlWriter

SCORES = "truth,p\n" + "".join(f"{'bad' if i % 3 == 0 else 'good'},0.{i:02}49\n" for i in range(10, 100))
CASES = """
title: Own cases
data:
  claims: {file: FILE, label: truth, score: p, positive: bad}
draw:
  cases: DRAW
  m: cases.at_least(0.5)
question: '{{ cases | table("case") }}'
parts: [m.tp, m.fp, m.fn, m.tn]
"""
ROWS = """
title: Own rows
data:
  book: {file: book.csv, numbers: [premium, claims], text: [name]}
draw:
  rows: rows_from(book, 1)
question: |
  {{ rows[0].name }}

  {{ [[rows[0].name, 1]] | table(header=["Name", "Policies"]) }}
parts:
  - {ask: Premium, answer: "rows[0].premium"}
  - {ask: Claims, answer: "rows[0].claims"}
"""


def cases(draw="cases_from(claims)", file="claims.csv"):
    return CASES.replace("DRAW", draw).replace("FILE", file)


@pytest.fixture(autouse=True)
def claims(write):
    return write("claims.csv", SCORES)


def test_the_whole_file_is_used_when_no_size_is_given(draw):
    # The multiples of 3 from 51 to 99 are 17 of the 50 flagged; those from 12 to 48 are 13 of the other 40.
    assert [part.answer for part in draw(cases()).parts] == ["17", "33", "13", "27"]


@pytest.mark.parametrize("size", ["12", "positives=4, negatives=8"])
def test_a_sample_is_of_different_rows_and_its_key_follows_from_the_table(draw, size):
    questions = set()
    for seed in range(8):
        problem = draw(cases(f"cases_from(claims, {size}, places=2)"), seed)
        rows = [line.split(" | ")[1:] for line in problem.question.splitlines()[2:]]
        shown = {100 * Fraction(score): label.startswith("bad") for score, label in rows}
        assert len(shown) == 12
        assert all(bad == (score % 3 == 0) for score, bad in shown.items())
        assert size == "12" or sum(shown.values()) == 4
        assert problem.parts[0].answer == str(sum(bad for score, bad in shown.items() if score >= 50))
        questions.add(problem.question)
    assert len(questions) == 8


def test_rows_have_exact_numbers_and_text_that_stays_text(draw, write):
    write("book.csv", "Name;Premium;Claims\n<b>*A*</b> $x$ | {{ 7*7 }} ![](figure:0) \\;1.200,10;3\n")
    problem = draw(ROWS)
    assert [(part.exact, part.places) for part in problem.parts] == [("12001/10", 4), ("3", None)]
    page = HtmlWriter().block(problem.question)
    assert page.count("&lt;b&gt;*A*&lt;/b&gt; $x$ | {{ 7*7 }} ![](figure:0) \\<") == 2


@pytest.mark.parametrize("name", ["../claims.csv", "..\\claims.csv", "link.csv", "up/claims.csv", "C:\\claims.csv", ""])
def test_a_file_outside_the_folder_is_refused(write, claims, link, name):
    path = write("own/problem.yaml", cases(file=f"'{name or claims.resolve()}'"))
    if name.startswith(("link", "up")):
        link("own/link.csv", claims.resolve())
        link("own/up", Path.cwd())
    with pytest.raises(FileError, match=r"problem.yaml:3: .* outside this problem's folder"):
        quizgen.make_papers(quizgen.load_bank(path), 1)


def test_a_file_in_a_folder_below_is_read_from_anywhere(write):
    write("own/data/c.csv", SCORES)
    bank = quizgen.load_bank(write("own/problem.yaml", cases(file="data\\c.csv")))
    assert quizgen.make_papers(bank, 1).papers[0].problems[0].parts[0].answer == "17"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (cases(file="claim.csv"), "no file 'claim.csv'.* Did you mean 'claims.csv'"),
        (cases(file="problem.yaml"), "ends in .csv"),
        (cases(file=".private/claims.csv"), "not hidden"),
        (cases(file="x" * 300 + ".csv"), "no file"),
        (cases().replace(", positive: bad", ""), "'positive:': 'bad' or 'good'"),
        (cases().replace("score: p, ", ""), "either 'label' and 'score'"),
        (cases("cases_from(claims, 91)"), "Cannot take 91 cases from a file that has 90"),
        (cases("cases_from(claims, positives=3)"), "both positives and negatives"),
        (cases("cases_from('claims.csv')"), "needs a name from 'data:'"),
        (cases("rows_from(claims)"), "needs a name from 'data:'"),
    ],
)
def test_faults_are_named(draw, text, message):
    with pytest.raises(FileError, match=message):
        draw(text)


@pytest.mark.parametrize("what", ["problem.yaml", "set.yaml"])
def test_no_output_replaces_a_data_file(run, write, claims, link, what):
    write("problem.yaml", cases())
    write("set.yaml", "problems: [problem.yaml]")
    link("quiz.md", claims)
    assert "is an input" in run("worksheet", what, "-o", "quiz.md", "--force", *["-n", 1] * (what[0] == "p")).stderr
    assert claims.read_text() == SCORES


def test_the_documented_problems_pass_check(write):
    write("claims.csv", SCORES.replace("truth", "outcome").replace("bad", "fraud"))
    write("policies.csv", "holder,premium,losses\nAl,1200,300\nBo,800.50,0\nCy,950,1900\n")
    manual = (Path(__file__).parents[3] / "docs/reference/authoring-tools.md").read_text(encoding="utf-8")
    paths = [write(f"{i}.yaml", text) for i, text in enumerate(re.findall(r"```yaml\n(title:.*?)```", manual, re.S))]
    assert [(each.fault, each.warnings) for each in quizgen.check_bank(quizgen.load_bank(*paths), 20)] == [("", [])] * 2
