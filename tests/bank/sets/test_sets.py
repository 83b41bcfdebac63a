import base64
import io
import re
from fractions import Fraction
from pathlib import Path

import pypdf
import pytest

import quizgen
from quizgen import QuizgenError, load_bank, make_papers
from quizgen.system.resources import TEMPLATES

OWN = """
    title: Own
    draw:
      k: between(1, 999)
      m: matrix(tp=k, fp=3, fn=5, tn=7)
    question: "{{ m | table }}"
    parts: [m.precision, {answer: m.tp, points: 3}]
"""
STORIES = """
    stories:
      dented-cans:
        setting: A cannery uses a camera to flag dented cans.
        case: [can, cans]
        positive_case: [dented can, dented cans]
        negative_case: [sound can, sound cans]
        was_positive: [was dented, were dented]
        was_negative: [was sound, were sound]
        labels: [dented, sound]
        miss: a dented can is shipped
        false_alarm: a sound can is thrown away
"""
PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


@pytest.fixture
def papers(write):
    write("course/own.yaml", OWN)
    return lambda text, **options: make_papers(load_bank(write("course/set.yaml", text)), **{"seed": 1, **options})


@pytest.fixture
def problems(papers):
    return lambda text, **options: papers(text, **options).papers[0].problems


def test_own_problems_mix_with_topics_and_ids(problems):
    first, *pooled, last = problems("problems: [own.yaml, {from: low-prevalence, count: 2}, tie-at-threshold]")
    assert (first.id, last.id) == ("own", "tie-at-threshold")
    assert ({each.topic for each in pooled}, len({each.id for each in pooled})) == ({"low-prevalence"}, 2)


def test_points_are_shared_in_proportion(problems):
    (problem,) = problems("problems: [{from: own.yaml, points: 2.5}]")
    assert [part.worth for part in problem.parts] == [Fraction(1, 2), 2]


def test_an_entry_overrides_the_set(problems):
    first, second = problems("""
        {choices: true, places: 2, layout: predicted-rows, space: 3,
         problems: [own.yaml, {from: own.yaml, choices: no, places: 3, layout: actual-rows, space: 0}]}
    """)
    settings = [(each.parts[0].kind, each.parts[0].places, each.space) for each in (first, second)]
    assert settings == [("choice", 2, 3), ("number", 3, 0)]
    assert ["Predicted" in each.question.splitlines()[0] for each in (first, second)] == [False, True]


def test_difficulty_narrows_pools_but_not_a_named_problem(problems):
    *pooled, named = problems("difficulty: 1\nproblems: [{from: undefined-metrics, count: 3}, own.yaml]")
    assert ([each.difficulty for each in pooled], named.difficulty) == ([1, 1, 1], 2)


def test_pinned_values_reproduce_a_textbooks_numbers(problems):
    (problem,) = problems("problems: [{from: own.yaml, given: {k: 9}}]")
    assert [part.answer for part in problem.parts] == ["0.7500", "9"]


def test_shuffling_stays_within_sections(papers):
    text = """
        shuffle: true
        problems:
          - section: First
          - {from: own.yaml, points: 1}
          - {from: own.yaml, points: 2}
          - {section: Second, instructions: Think., from: own.yaml, points: 3}
    """
    made = papers(text, versions=8).papers
    assert {tuple(each.worth for each in paper.problems) for paper in made} == {(1, 2, 3), (2, 1, 3)}
    assert {tuple(each.section for each in paper.problems) for paper in made} == {
        ("## First", "", "## Second\n\nThink.")
    }


def test_appending_a_problem_keeps_the_other_numbers(problems):
    before = problems("problems: [own.yaml, low-prevalence]")
    assert problems("problems: [own.yaml, low-prevalence, own.yaml]")[:2] == before


def test_own_stories_replace_ours_in_every_built_in_problem(problems, write):
    write("course/stories.yaml", STORIES)
    ids = ", ".join(problem.id for problem in load_bank().problems)
    drawn = problems(f"stories: stories.yaml\nproblems: [{ids}]")
    assert {each.drawn["s"] for each in drawn if "s" in each.drawn} == {"dented-cans"}


def test_header_style_logo_and_formulas_are_frozen_and_printed(papers, write):
    Path("course/logo.png").write_bytes(PIXEL)
    record = papers("""
        title: Midterm
        header: |
          **Hill College** #read("own.yaml")
          {{ title }}, out of {{ points }} </style>
        blanks: [Seat]
        logo: logo.png
        paper: A4
        style: {font: Libertinus Serif, size: 14pt, margin: 3, spacing: 1.2, color: '#1f4e79'}
        formula_sheet: Own sheet, $a^2$.
        problems: [own.yaml]
    """)
    record = quizgen.read_record(write("record.json", record.to_json().decode()))
    pdf, html, md = (quizgen.render_papers(record, format).papers for format in ("pdf", "html", "md"))
    first, last = pypdf.PdfReader(io.BytesIO(pdf)).pages
    for text in (first.extract_text() + last.extract_text(), html.decode(), md.decode()):
        for words in ("Hill College", "#read(", "Midterm, out of 4", "Seat", "Own sheet", record.papers[0].code):
            assert words in text
    assert (round(first.mediabox.width), len(first.images)) == (595, 1)
    assert "Libertinus" in str([f.get_object() for f in first["/Resources"]["/Font"].values()])
    for words in ('"Libertinus Serif"', "#1f4e79", "margin: 3.0cm", "font-size: 14.0pt", "data:image/png"):
        assert words in html.decode()
    assert html.count(b"</style>") == 1


def test_a_missing_font_is_an_error_and_not_a_quiet_substitute(papers):
    with pytest.raises(QuizgenError, match="No font on this computer is called 'Nonesuch Grotesk'"):
        quizgen.render_papers(papers("style: {font: Nonesuch Grotesk}\nproblems: [own.yaml]"))


def test_the_formula_sheet_is_the_same_whatever_is_asked(papers):
    sheets = {
        papers(f"formula_sheet: true\nproblems: [{what}]").settings.formulas for what in ("own.yaml", "thresholds")
    }
    (sheet,) = sheets
    assert r"| Precision | $\dfrac{\text{TP}}{\text{TP} + \text{FP}}" in sheet


def test_room_to_work_makes_no_empty_page(papers):
    record = papers("space: 22\nproblems: [{from: own.yaml, count: 3}]")
    pages = pypdf.PdfReader(io.BytesIO(quizgen.render_papers(record).papers)).pages
    assert all("point" in page.extract_text() for page in pages)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("  - low-prevalance", "Did you mean 'low-prevalence'"),
        ("  - {from: own.yaml, cuont: 2}", "Did you mean 'count'"),
        ("  - {from: own.yaml, count: 0}", "count"),
        ("  - {from: own.yaml, points: lots}", "should be a number"),
        ("  - {from: own.yaml, difficulty: 3}", "No problem here has that difficulty"),
        ("  - {from: own.yaml, given: {kk: 1}}", "own draws no 'kk'"),
        ("  - {count: 2}", "needs 'from'"),
        ("  - {section: Last}", "needs 'from'"),
        ("  - set.yaml", "is a set"),
        ("header: '{{ titel }}'", "Did you mean 'title'"),
        ("header: '{{ seed.upper() }}'", "takes no formulas"),
        ("instructions: Use $\\nonsense$.", "Cannot typeset"),
        ("style: {size: 100}", "from 8 to 24"),
        ("style: {font: 'a\") #read(\"x'}", "one font's name"),
        ("style: {color: red}", "six hex digits"),
        ("logo: ../outside.png", "in the set's folder"),
        ("logo: own.yaml", "not a PNG or JPEG"),
        ("formula_sheet: formulas.md", "Write true"),
        ("stories: missing.yaml", "no file"),
    ],
)
def test_faults_name_their_line(papers, line, message):
    Path("outside.png").write_bytes(PIXEL)
    with pytest.raises(QuizgenError, match=rf"set\.yaml:3: .*{re.escape(message)}"):
        papers(f"problems:\n  - own.yaml\n{line}")


@pytest.mark.parametrize("path", sorted((TEMPLATES / "sets").glob("*.yaml")), ids=lambda path: path.stem)
def test_the_example_sets_give_equal_papers(path):
    record = make_papers(load_bank(path), seed=1, versions=6)
    assert (len({paper.worth for paper in record.papers}), record.notices) == (1, ())
    assert all(len({each.id for each in paper.problems}) == len(paper.problems) for paper in record.papers)


@pytest.mark.parametrize("command", [["list"], ["show"], ["check", "--draws", 3], ["worksheet", "-o", "q.md"]])
def test_a_set_works_in_other_commands(run, command):
    assert run(*command, TEMPLATES / "sets" / "quiz.yaml").exit_code == 0
