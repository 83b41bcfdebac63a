"""Each warning of `check` appears for the fault that it names, and goes once its fix is made."""

import pytest

import quizgen
from quizgen.authoring.check import check_problem

CHOICE = """
    title: T
    draw:
      a: between(10, 99)
      b: between(10, 99)
      who: pick("Ann", "the new clerk", "a visitor from abroad")
      n: between(1, 3)
    require: a != b
    question: "{{ a }} and {{ b }}, {{ n }}"
    parts:
      - ask: Which
        hint: Compare them.
"""
MEAN = """
    title: T
    draw:
      xs: several(7, 10, 40)
      xbar: %s
    question: The sample mean is {{ xbar | places(1) }}. Give the total of the 7 values.
    parts: [{ask: Total, answer: 7 * xbar, places: 1}]
"""
POWER = """
    title: T
    draw:
      p: between(0.15, 0.30, step=0.01)
      n: between(6, 9)
    question: Each of {{ n }} shoppers pays by card with probability {{ p }}.
    parts: [{ask: Chance that all do, answer: p ** n, places: %d}]
"""


@pytest.fixture
def warnings(write):
    def warnings(text):
        report = check_problem(quizgen.load_bank(write("own.yaml", text)).problems[0], 100)
        assert not report.fault
        return "\n".join(report.warnings)

    return warnings


def choice(*options, more=""):
    listed = ", ".join(f'{{text: "{text}", correct: "{correct}"}}' for text, correct in options)
    return f"{CHOICE}        choices: [{listed}]\n        {more}\n"


def test_new_numbers_and_names_do_not_hide_a_fixed_answer(warnings):
    text = choice(("{{ who }} adds {{ a }}", True), ("{{ who }} takes {{ b }}", False), ("Not at all", False))
    assert "the right option is the one like" in warnings(text)
    assert "in every draw" in warnings(text)


def test_an_answer_that_is_too_common(warnings):
    assert "like 'Rises' in 8" in warnings(choice(("Rises", "a > 22"), ("Falls", "a <= 22"), ("Stays", False)))


def test_a_fixed_set_of_ticks(warnings):
    assert "in every draw" in warnings(choice(("Red", True), ("Tan", True), ("Sky", False)))


@pytest.mark.parametrize(
    "options",
    [
        [("Rises", "a > b"), ("Falls", "a < b")],
        [("{{ 'Rises' if a > b else 'Falls' }}", True), ("{{ 'Falls' if a > b else 'Rises' }}", False)],
        [("Red", "n == 1"), ("Green", "n == 2"), ("Violet", "n == 3")],
    ],
)
def test_an_answer_that_varies_is_not_reported(warnings, options):
    assert warnings(choice(*options)) == ""


def test_an_option_always_in_one_place(warnings):
    options = [("{{ a }}", True), ("{{ b }}", False)]
    assert "the right option is A in every draw" in warnings(choice(*options, more="shuffle: false"))
    assert warnings(choice(*options)) == ""


def test_the_longest_option(warnings):
    text = choice(("{{ a * 10 }}", True), ("{{ b }}", False), ("{{ n }}", False))
    assert "the longest in every draw" in warnings(text)


def test_a_missing_hint(warnings):
    text = choice(("Rises", "a > b"), ("Falls", "a < b")).replace("hint: Compare them.", "")
    assert warnings(text).startswith("(a) has no hint")


def test_digits_that_the_student_never_sees(warnings):
    assert "(a) needs digits that the student never sees: xbar is printed as" in warnings(MEAN % "mean(xs)")
    assert warnings(MEAN % "round(mean(xs), 1)") == ""


def test_a_key_that_prints_as_zero(warnings):
    assert "(a) is not 0 but rounds to 0.0000" in warnings(POWER % 4)
    assert warnings(POWER % 10) == ""


def test_expect_does_not_excuse_constant_keys_for_most_of_the_points(warnings):
    text = """
        title: T
        draw: {a: "between(1, 99)", none: a - a, all: a / a}
        expect: [none == 0, all == 1]
        question: "{{ a }}"
        parts: [{ask: A, answer: none}, {ask: B, answer: all}, {ask: C, answer: a}]
    """.replace("none", "nothing").replace("all", "whole")
    assert warnings(text).startswith("Typing each part's usual key, unread, earns 6")


def test_careful_rounding_that_is_refused(warnings):
    text = """
        title: T
        draw: {n: "between(2001, 2999)", p: 1 / n}
        question: "One in {{ n }} fails."
        parts: [{ask: Ratio, answer: 0.5 / p, places: 1, %s}]
    """
    assert "(a) refuses careful rounding: keeping 4 decimals at each step gives" in warnings(text % "")
    assert warnings(text % "tolerance: 20%") == ""
