import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from quizgen import load_bank, make_papers, mark
from quizgen.exact import Quantity, formula
from quizgen.export.lms.spellings import spellings
from quizgen.generate.parts.numbers import NumberParts
from quizgen.model.problem import Problem


@pytest.fixture
def spelled(draw):
    return lambda part: spellings(draw(f"title: T\nquestion: Q\nparts: [{{ask: A, {part}}}]").parts[0])


def refused(problem, part):
    return [text for text in spellings(part) if mark(problem, part.label, {part.label: text}).status != "right"]


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        ("answer: 36 / 150", "0.2400 0.240 0.24 .2400 .24 0,24 24% 24.00% 6/25 36/150"),
        ("answer: 2 / 3", "0.6667 .6667 0.66667 0.666667 66.67% 2/3"),
        ("answer: 1 / 32", "0.0313 0.0312 0.03125"),
        ("answer: 16 / 16", "1.0000 1.0 1 100% 16/16"),
        ("answer: 0 / 16", "0.0000 0 0.0 0% 0/16"),
        ("answer: -1 / 4", "-0.2500 -.25 −0.25 -25% -1/4"),
        ("answer: 1026", "1026 1,026 1026.0"),
        ("answer: 2469 / 2, places: 2", "1234.50 1234.5 1,234.50"),
        ("answer: 0 / 0", "undefined na n/a nan 0/0"),
        ("answer: 5 / 0", "undefined infinite inf"),
        ("answer: 1 / 2, places: 2, tolerance: 0.02", "0.50 0.48 0.49 .51 0.52"),
        ('answer: "matrix(tp=20, fp=180, fn=10, tn=1820).lr_pos"', "7.4074 7.4078 200/27"),
        ("answer: 164100, unit: dollars", "164100 $164100 $164,100 $164,100.00 €164100"),
        ("answer: 13 / 20", "0.6500 0.65000 0.650000"),
        ("answer: 4 / 6", "0.6667 0.66666667 0.66666666 0.6666666667 4/6"),
        ("answer: 731 / 10000, unit: percent", "7.31% 7.31 0.0731 7.310%"),
        ("answer: 1 / 3, places: 2, accept: [2 / 3]", "0.33 0.67 2/3"),
        ("answer: 200 / 1, places: 0, tolerance: 1%", "200 198 202"),
        ("answer: 1 / 81, significant: 3", "0.0123 .0123 1.23% 0.01235"),
        ("answer: 0.74, tolerance: 0.02", "0.7400 0.72 0.76 3/4"),
        ("shuffle: false, choices: [{text: x, correct: true}, y, {text: z, correct: true}]", "A,C C,A AC"),
    ],
)
def test_the_key_comes_first_and_the_usual_forms_follow(spelled, part, expected):
    texts = spelled(part)
    assert texts[0] == expected.split()[0]
    assert set(expected.split()) <= set(texts)


@pytest.mark.parametrize(
    ("part", "left_out"),
    [
        ("answer: 200 / 27, places: 3", "7,407"),
        ("answer: 0 / 0", "infinite"),
        ("answer: 2 / 3", "0.667"),
        ("answer: 1.23e-40, significant: 3", "0"),
    ],
)
def test_what_marking_refuses_is_left_out(spelled, part, left_out):
    assert left_out not in spelled(part)


def test_every_spelling_in_the_bank_is_right(drawn):
    for problem in (each for variants in drawn.values() for each in variants):
        for part in problem.parts:
            assert part.kind == "written" or refused(problem, part) == [], problem.id


@given(
    st.fractions(-3, 3, max_denominator=64) | st.fractions(-(10**7), 10**7, max_denominator=2000),
    st.integers(0, 7),
    st.none() | st.fractions(0, 2, max_denominator=1000).map(str),
    st.sampled_from(["", "percent", "dollars"]),
    st.none() | st.integers(1, 5),
)
def test_every_spelling_of_any_number_is_right(value, places, tolerance, unit, significant):
    places += 2 if unit == "percent" else 0
    part = NumberParts().make(Quantity("x", formula(value), "x"), "a", "Ask", places=places)
    part = replace(part, tolerance=tolerance, unit=unit, significant=significant)
    part = replace(part, answer=part.show(value))
    assert refused(Problem("p", "t", "T", 1, "", "", (part,), "", {}), part) == []


def test_a_course_with_decimal_commas_has_them_in_keys_and_mistakes(export, problem, write):
    path = problem("answer: 22 / 3, places: 3, mistakes: [{answer: 1.25, say: Halved.}]")
    course = write("set.yaml", f"decimal: comma\nproblems: [{path}]")
    xml = export("moodle", course).content.decode()
    assert all(text in xml for text in (":=7,333~", "~=7,33333~", "~%0%1,25#Halved."))
    drawn = make_papers(load_bank(course)).papers[0].problems[0]
    assert {mark(drawn, "a", {"a": text}).status for text in spellings(drawn.parts[0])} == {"right"}
