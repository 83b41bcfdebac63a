import pytest
from hypothesis import given, strategies

from quizgen.course.collect.doubt import settle, with_commas
from quizgen.model.page_layout import PageMark, read_mark

PROBLEM = """
    title: T
    draw: {m: "matrix(tp=36, fp=114, fn=24, tn=1026)"}
    question: Q
    parts: [m.fp, m.precision]
"""


@pytest.mark.parametrize(
    ("readings", "text", "is_doubted"),
    [
        ({"0.2400": 0.99}, "0.2400", False),
        ({"0.2460": 0.4, "0.2400": 0.2, "0.240": 0.2}, "0.2400", False),
        ({"0.2500": 0.9, "0.2400": 0.1}, "0.2500", True),
        ({"0.3500": 0.7, "0.3300": 0.3}, "0.3500", False),
        ({"0.3500": 0.999, "0.2400": 0.0005}, "0.3500", True),
        ({"0.2300": 1}, "0.2300", True),
        ({"0.400": 1}, "0.400", True),
        ({"0.2540": 1}, "0.2540", True),
        ({"02400": 1}, "02400", True),
        ({"0.2900": 1}, "0.2900", True),
        ({"0.2400": 0.1}, "0.2400", True),
        ({"0..24": 0.9}, "0..24", True),
    ],
)
def test_a_reading_stands_only_if_its_verdict_is_safe(draw, readings, text, is_doubted):
    problem = draw(PROBLEM)
    read = settle(problem, problem.parts[1], {"a": "114"}, list(readings.items()), True)
    assert (read.text, bool(read.doubt)) == (text, is_doubted)


def test_a_wrong_answer_must_be_read_exactly_if_another_follows_from_it(draw):
    problem, readings = draw(PROBLEM), [("128", 0.9), ("120", 0.1)]
    # 36 / (36 + 120) is 0.2308.
    assert settle(problem, problem.parts[0], {"b": "0.2308"}, readings, True).alternative == "120"
    assert settle(problem, problem.parts[0], {"b": "0.2400"}, readings, True) == ("128", "", "")


def test_a_point_that_groups_thousands_is_a_comma(draw):
    count, rate = draw(PROBLEM).parts
    assert [with_commas("1.026", count), with_commas("1.026", rate), with_commas("7.721.73", rate)] == [
        "1,026",
        "1.026",
        "7,721.73",
    ]


def test_a_mark_of_format_1_keeps_its_meaning():
    assert read_mark("1H6TND6AB1210A5U9XYZ") == PageMark("H6TND6", "AB12", 36, "a4", 10.5, "9XYZ")


@given(strategies.text() | strategies.from_regex(r"1[A-Z0-9]{12}[AL][A-Z0-9]{6}", fullmatch=True))
def test_any_text_is_a_mark_that_writes_itself_back_or_no_mark(text):
    mark = read_mark(text)
    assert mark is None or str(mark) == text
