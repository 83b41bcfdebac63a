"""A text answer and an author's own table, marked alike wherever they go."""

import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import quizgen
from quizgen.marking.judging import mark

NAMED = """
    title: T
    question: A line is fitted.
    parts:
      - ask: Name the method.
        answer: '"OLS"'
        accept: ['"least squares"', '"R&D''s way"']
        hint: Three letters.
        mistakes: [{answer: '"GLS"', say: That weights the errors., credit: 50%}]
    examples: [{answers: [ols]}]
"""
TYPED = {
    "OLS": 1,
    " ols ": 1,
    "Ols.": 1,
    "Least-Squares": 1,
    "r&d’s way": 1,
    "gls": 0.5,
    "OLS or GLS": 0,
    "not OLS": 0,
    "constructor": 0,
    "3": 0,
}
TABLE = """
    title: T
    draw: {n: 200, bad: n * 0.1}
    question: A tenth of {{ n }} loans go bad.
    parts:
      - fill:
          - [Loans, Number, Share]
          - [Bad, blank(bad), 0.1]
          - [Good, blank(n - bad), blank(1 - bad / n)]
"""


@pytest.mark.parametrize(("typed", "points"), TYPED.items())
def test_marking(draw, typed, points):
    assert mark(draw(NAMED), "a", {"a": typed}).points == points


def test_moodle_and_canvas_list_the_same_answers(export, write):
    path = write("named.yaml", NAMED)
    blank = re.search(r"\{1:SHORTANSWER:(.*?)\}", export("moodle", path).content.decode())[1]
    moodle = {}
    for alternative in unescape(blank).split("~"):
        percent, text = re.fullmatch(r"(?:=|%(\d+)%)([^#]*).*", alternative).groups("100")
        moodle.setdefault(text.lower(), int(percent) / 100)
    package = ZipFile(BytesIO(export("canvas", path).content))
    xml = "".join(package.read(name).decode() for name in package.namelist())
    canvas = {unescape(text).lower() for text in re.findall(r'texttype="text/plain">([^<]*)', xml)}
    for typed, points in TYPED.items():
        assert moodle.get(typed.strip().lower(), 0) == points
        assert (typed.strip().lower() in canvas) == (points == 1)


def test_the_practice_page_marks_alike(export, write, visit):
    page = visit(export("web", write("named.yaml", NAMED)).content)
    for typed, points in TYPED.items():
        page.fill("[name=a]", typed)
        page.press("[name=a]", "Enter")
        expect(page.locator("#feedback-a")).to_have_attribute("data-status", "right" if points == 1 else "wrong")


def test_the_drill_still_takes_commands(run, write):
    output = run("drill", write("named.yaml", NAMED), "-n", 1, input="hint\ngls\n").output
    assert all(said in output for said in ("Three letters.", "That weights the errors.", "Answer: OLS"))


def test_a_class_is_graded(run, write, workspace):
    run("worksheet", write("named.yaml", NAMED), "-n", 1, "--versions", 3, "-o", "quiz.md")
    codes = [paper.code for paper in quizgen.read_record("quiz-record.json").papers]
    rows = zip(codes, ("Ann", "Bo", "Cy"), ("least squares", "GLS", "2/3"), strict=True)
    write("marks.csv", "code,name,1a\n" + "\n".join(map(",".join, rows)))
    assert run("grade", "quiz-record.json", "marks.csv", "-o", "grades.csv").exit_code == 0
    header, *lines = (line.split(",") for line in (workspace / "grades.csv").read_text("utf-8-sig").splitlines())
    assert [float(line[header.index("score")]) for line in lines] == [1, 0.5, 0]


@pytest.mark.parametrize("text", [NAMED, TABLE])
def test_check_passes(run, write, text):
    result = run("check", write("own.yaml", text), "--draws", 3)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("answer: (n / 8) | percent", "number written as text"),
        ("answer: '\"y ~ x\"'", "will not do as a text answer"),
        ("answer: '\"OLS\"', places: 2", "'places' goes with a number"),
        ("answer: '\"OLS\"', accept: 3", "must be text too"),
        ("fill: [[A, B], [1, 2]]", r"write blank\(...\)"),
        ("fill: [[A, B], [blank(1)]]", "same number of cells"),
        ("fill: [[A], [blank('x')]]", "needs a number"),
        ("answer: '\"Blank\"'", "left empty"),
        ("fill: n", "list of rows"),
    ],
)
def test_an_authors_error_is_named(problem, part, message):
    with pytest.raises(quizgen.QuizgenError, match=message):
        quizgen.make_papers(quizgen.load_bank(problem(part)), 1)


def test_an_own_table_has_keys_and_follow_through(draw):
    problem = draw(TABLE)
    assert [(part.prompt, float(part.answer)) for part in problem.parts] == [
        ("Bad: Number", 20),
        ("Good: Number", 180),
        ("Good: Share", 0.9),
    ]
    assert problem.grids[0].rows[1] == ("Bad", "", "0.1")
    assert mark(problem, "b", {"a": "25", "b": "175"}).status == "follow-through"


def test_a_population_is_a_table_of_joint_probabilities(draw):
    problem = draw("""
        title: T
        draw: {pop: "population(0.1, 0.6, 0.8)"}
        question: Q
        parts: [{fill: pop, unit: percent, places: 0}]
    """)
    assert [part.answer for part in problem.parts] == ["6%", "4%", "18%", "72%"]
