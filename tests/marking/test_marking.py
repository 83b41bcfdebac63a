import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen import mark, mark_problem, solve_counts
from quizgen.marking.reading import Reading, Unreadable, read_number

TABLE = json.loads(Path(__file__).with_name("typed_answers.json").read_text(encoding="utf-8"))

SCREENING = """
    title: Screening
    draw: {m: "matrix_from_rates(1200, 0.05, 0.6, 0.9)"}
    question: Text.
    parts: [m.tp, m.fp, m.precision]
"""


def status(problem, label="a", interactive=False, **answers):
    return mark(problem, label, answers, interactive).status


@pytest.mark.parametrize("row", TABLE, ids=lambda row: row["answer"])
def test_typed_answers(draw, row):
    problem = draw(f"title: T\nquestion: Q\nparts:\n  - ask: A\n    answer: {row['answer']}")
    assert {typed: status(problem, a=typed, interactive=True) for typed in row["typed"]} == row["typed"]


@pytest.mark.parametrize(("typed", "named"), [("24", "percent-sign"), ("0.2", "too-few-places")])
def test_outside_practice_a_query_is_wrong_with_the_slip_named(draw, typed, named):
    verdict = mark(draw(SCREENING), "c", {"c": typed})
    assert (verdict.status, [mistake.id for mistake in verdict.mistakes]) == ("wrong", [named])


def test_a_query_asks_about_the_percent_sign(draw):
    assert mark(draw(SCREENING), "c", {"c": "24"}, interactive=True).feedback == "Did you mean 24%?"


@pytest.mark.parametrize(
    ("counts", "typed", "mistake", "words"),
    [
        ((36, 114, 24, 1026), "0.6", "sensitivity-for-precision", "36 of the 60"),
        ((36, 114, 24, 1026), "0.76", "complement", "1 minus"),
        ((36, 114, 24, 1026), "3%", "over-n", "all 1200"),
        ((2, 1, 5, 9), "0.6666", "truncated", "Round"),
        ((0, 0, 16, 224), "0", "zero-for-undefined", "no predicted positives"),
        ((0, 16, 3, 224), "undefined", "undefined-for-zero", "16 flagged"),
    ],
)
def test_a_wrong_precision_is_named(counts, typed, mistake, words):
    verdict = mark(solve_counts(*counts, metrics="precision"), "a", {"a": typed})
    assert [each.id for each in verdict.mistakes] == [mistake]
    assert words in verdict.feedback


def test_two_mistakes_with_one_number_are_not_told_apart():
    # Sensitivity and specificity are both 3/4.
    verdict = mark(solve_counts(30, 20, 10, 60, metrics="precision"), "a", {"a": "0.75"})
    assert {each.id for each in verdict.mistakes} == {"sensitivity-for-precision", "specificity-for-precision"}
    assert verdict.feedback.startswith("More than one mistake")


@pytest.mark.parametrize(("metric", "typed"), [("lr_pos", "7.4078"), ("dor", "20.2233")])
def test_rounding_early_is_right_with_a_note(metric, typed):
    # 0.6667 / 0.0900, and 7.4078 / 0.3663.
    verdict = mark(solve_counts(20, 180, 10, 1820, metrics=metric), "a", {"a": typed})
    assert (verdict.status, verdict.points) == ("right", 1)
    assert "rounded along the way" in verdict.feedback


def test_f1_from_rounded_rates_is_right():
    problem = solve_counts(2, 4, 7, 9, metrics="f1")
    assert round(2 * 0.3333 * 0.2222 / (0.3333 + 0.2222), 4) == 0.2666
    assert (problem.parts[0].answer, status(problem, a="0.2666")) == ("0.2667", "right")


@pytest.mark.parametrize(
    ("tp", "fp", "precision", "expected"),
    [
        ("36", "120", "0.2308", "follow-through"),
        ("36", "120", "0.24", "right"),
        ("36", "120", "0.25", "wrong"),
        ("0", "0", "undefined", "wrong"),
        ("36", "-6", "1.2", "wrong"),
        ("36", "120.5", "0.2300", "wrong"),
        ("36", "5000", "0.0071", "wrong"),
        ("undefined", "114", "undefined", "wrong"),
        ("abc", "120", "0.2308", "follow-through"),
    ],
)
def test_follow_through(draw, tp, fp, precision, expected):
    assert status(draw(SCREENING), "c", a=tp, b=fp, c=precision) == expected


def test_a_slip_in_a_count_costs_one_mark(draw):
    verdicts = mark_problem(draw(SCREENING), {"a": "36", "b": "120", "c": "0.2308"})
    assert [verdict.points for verdict in verdicts.values()] == [1, 0, 1]


def test_invented_flags_do_not_make_an_undefined_rate_defined(draw):
    problem = draw(SCREENING.replace("matrix_from_rates(1200, 0.05, 0.6, 0.9)", "matrix(0, 0, 16, 224)"))
    assert status(problem, "c", a="1", b="1", c="0.5") == "wrong"


def test_an_authors_id_gives_follow_through_and_tolerance_widens(draw):
    problem = draw("""
        title: T
        question: Q
        parts:
          - {ask: Ratio, id: ratio, answer: 900 / 2000, places: 3, points: 2}
          - {ask: Margin, answer: 1 - ratio, tolerance: 0.01}
    """)
    assert status(problem, "b", a="0.4", b="0.6") == "follow-through"
    assert [status(problem, "b", b=typed) for typed in ("0.56", "0.561")] == ["right", "wrong"]
    assert mark(problem, "a", {"a": "45%"}).points == 2


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("A,C", "right"),
        ("c a", "right"),
        ("(a) and (c)", "right"),
        ("A", "wrong"),
        ("ABC", "wrong"),
        ("E", "unreadable"),
    ],
)
def test_several_choices_must_all_match(draw, typed, expected):
    problem = draw("""
        title: T
        question: Q
        parts:
          - ask: Which are odd?
            shuffle: false
            choices: [{text: One, correct: yes}, Two, {text: Three, correct: true}]
    """)
    assert problem.parts[0].answer == "A,C"
    assert status(problem, a=typed) == expected


def test_a_choice_can_be_typed_out(draw):
    problem = draw("title: T\nquestion: Q\nparts: [{ask: Is it?, choices: [Yes, No], answer: No}]")
    assert [status(problem, a=typed) for typed in ("no", "Yes.", "A,B")] == ["right", "wrong", "unreadable"]


@given(st.text(alphabet="0123456789.,/%e-+ '$u\u2212\u00b2\u0663", max_size=12) | st.text(max_size=30), st.booleans())
def test_any_text_is_read_or_refused(typed, whole):
    assert isinstance(read_number(typed, whole), Reading | Unreadable)


@given(st.integers(-(10**6), 10**6), st.integers(1, 10**6))
def test_fractions_are_read_exactly(top, bottom):
    assert read_number(f"{top} / {bottom}").value == Fraction(top, bottom)
