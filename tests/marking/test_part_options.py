"""What an author can ask of a part, and what it does to the key, the instruction and the marks."""

from fractions import Fraction

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from quizgen import QuizgenError, mark
from quizgen.exact import Mistake, Quantity
from quizgen.generate.parts.numbers import NumberParts
from quizgen.generate.points import shared_out
from quizgen.model.problem import Problem
from quizgen.model.validation import inconsistency_in

HALF, QUARTER = Fraction(1, 2), Fraction(1, 4)


def verdict(problem, typed, interactive=False):
    return mark(problem, "a", {"a": typed}, interactive)


@pytest.mark.parametrize(
    ("part", "key", "instruction", "right", "wrong"),
    [
        ("answer: 0.0731, unit: percent", "7.31%", "in percent, 2 decimals, or undefined",
         "7.31% 7.31 0.0731 731/10000 7.312", "0.0731% 7.32 731 731%"),
        ("answer: 2 / 3, unit: percent, places: 0", "67%", "in percent, nearest whole number, or undefined",
         "67 67% 66.7 2/3", "66 66%"),
        ("answer: 100 * 0.0731, places: 2", "7.31", "2 decimals, or undefined", "7.31% 7.31", "0.0731 7.3%"),
        ("ask: 'The rise, in percent', answer: 45.7, places: 1", "45.7", "1 decimal, or undefined", "45.7%", "0.457"),
        ("ask: What percentage?, answer: 0.24", "0.2400", "4 decimals, or undefined", "24% 0.24", "0.24%"),
        ("ask: The odds at 5 percent, answer: 7.5", "7.5000", "4 decimals, or undefined", "7.5", "7.5%"),
        ("answer: 100 / 400", "0.2500", "4 decimals, or undefined", "25%", "0.25%"),
        ("answer: 1998.39, unit: dollars, places: 2", "1998.39", "in dollars, 2 decimals", "$1,998.39", "1998.4"),
        ("answer: 0.5, or_undefined: false", "0.5000", "4 decimals", "0.5", "undefined"),
        ("answer: 2000.5, tolerance: 1%, places: 1", "2000.5", "1 decimal, or undefined",
         "1980.495 2020.505", "1980.49 2020.51"),
        ("answer: -200.0, tolerance: 1%, places: 0", "-200", "nearest whole number, or undefined", "-202", "-203"),
        ("answer: 6.0221409 * 10**23, significant: 3", "6.02e23", "3 significant figures, or undefined",
         "6.02e23 6.022e23 6.02*10^23", "6e23 6.03e23 6.02e22"),
        ("answer: 0.012049, significant: 3", "0.0120", "3 significant figures, or undefined", "0.012", "0.0121 0.01"),
        ("answer: 12345, significant: 2", "12000", "2 significant figures, or undefined", "12000 12345", "13000"),
        ("answer: 9.996, significant: 3", "10.0", "3 significant figures, or undefined", "10 9.996", "9.99 10.1"),
        ("answer: 0.125, significant: 2", "0.13", "2 significant figures, or undefined", "0.13 0.12", "0.121"),
        ("answer: 3, accept: [-3]", "3", "whole number", "3 -3", "0 2"),
        ("answer: 0 / 0, accept: 0", "undefined", "4 decimals, or undefined", "undefined 0", "1"),
        ("answer: 0.28 ** 8", "0.000038", "4 decimals, or undefined",
         "0.000038 0.00004 3.778e-5 0.0000", "0 0.0 0.0001 0.00001 -0.00004"),
        ("answer: 0.3, places: 0", "0", "nearest whole number, or undefined", "0", "1"),
        ("answer: 1 / 32", "0.0313", "4 decimals, or undefined", "0.0313 0.0312", "0.03121 0.0314"),
    ],
)  # fmt: skip
def test_key_instruction_and_marks(parts, part, key, instruction, right, wrong):
    stored = msgspec.json.decode(msgspec.json.encode(parts(part)), type=Problem)
    assert (stored.parts[0].answer, stored.parts[0].instruction, inconsistency_in(stored)) == (key, instruction, "")
    expected = dict.fromkeys([key, *right.split()], "right") | dict.fromkeys(wrong.split(), "wrong")
    assert {typed: verdict(stored, typed).status for typed in expected} == expected


def test_a_percentage_ends_its_worked_step_and_names_its_mistakes(parts):
    problem = parts("answer: 1 / 3, unit: percent, places: 1, mistakes: [{answer: 2 / 3, say: The rest.}]")
    assert problem.parts[0].working.endswith(r"\approx 33.3\%$$")
    assert {verdict(problem, typed).feedback for typed in ("66.7", "66.7%", "2/3")} == {"The rest."}


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("answer: 1 / 0, unit: dollars", "or_undefined: true"),
        ("answer: 2, at_most: 1", "rules out"),
        ("answer: 2, places: 1, significant: 2", "not both"),
        ("answer: 2, among: 2", "list of numbers"),
        ("answer: 2, mistakes: [{answer: 1, say: No, credit: 50}]", "from 0 to 1"),
        ("choices: [A, B]", "or_none"),
        ("id: x, answer: A, choices: [A, B]", "every choice a 'value'"),
    ],
)
def test_an_authors_fault_is_named(parts, part, message):
    with pytest.raises(QuizgenError, match=message):
        parts(part)


@pytest.mark.parametrize(
    ("part", "typed", "status"),
    [
        ("answer: 1998.39, places: 2", "1998", "query"),
        ("answer: 1998.39, places: 2", "1998.00", "wrong"),
        ("answer: 0.96", "1", "wrong"),
        ("answer: 0.24", "2400%", "wrong"),
        ("answer: 0.27, places: 2", "0.3", "query"),
        ("answer: 0.27, places: 2, among: '[0.27, 0.3]'", "0.3", "wrong"),
        ("answer: 0.27, places: 2, mistakes: [{answer: 0.3, say: Next row.}]", "0.3", "wrong"),
        ("answer: 0.5193, unit: percent", "51.9", "query"),
        ("answer: 0.5193, unit: percent", "51.90", "wrong"),
        ("answer: 100 * 0.5193, places: 2", "51.9%", "query"),
    ],
)
def test_only_a_rounding_of_the_key_is_close(parts, part, typed, status):
    problem = parts(part)
    assert verdict(problem, typed, interactive=True).status == status
    assert ("too-few-places" in [each.id for each in verdict(problem, typed).mistakes]) == (status == "query")


@pytest.mark.parametrize(
    ("part", "typed", "feedback"),
    [
        ("answer: 0.4, at_most: 1", "1.5", "This value is impossible here: it is never above 1."),
        ("answer: 0.4, at_most: 1", "1", ""),
        ("answer: 0.4, at_most: 1, unit: percent", "150", "This value is impossible here: it is never above 100%."),
        ("answer: 4", "4.5", "This value is impossible here: it must be a whole number."),
        (
            "answer: 0.4, at_least: 0, mistakes: [{answer: -0.4, say: Mind the sign.}]",
            "-0.4",
            "Mind the sign. This value is impossible here: it is never negative.",
        ),
        ("answer: 0.00001", "0", "It is small, but it is not 0. Give its first digits."),
    ],
)
def test_feedback_says_why_a_value_cannot_be(parts, part, typed, feedback):
    assert verdict(parts(part), typed).feedback == feedback


def test_a_named_mistake_can_earn_credit(parts):
    problem = parts("answer: 10, points: 3, mistakes: [{answer: 5, say: Half., credit: 50%}, {answer: 20, say: No.}]")
    assert [verdict(problem, typed).points for typed in ("10", "5", "20", "7")] == [3, Fraction(3, 2), 0, 0]


def test_an_answer_that_two_mistakes_give_earns_the_larger_credit(parts):
    problem = parts("answer: 10, mistakes: [{answer: 5, say: One.}, {answer: 5, say: Two., credit: 50%}]")
    assert verdict(problem, "5").points == HALF


def test_a_mistake_that_would_be_marked_right_is_dropped(parts):
    problem = parts("answer: 10, tolerance: 1, mistakes: [{answer: 11, say: Near.}, {answer: 12, say: Far.}]")
    assert [mistake.say for mistake in problem.parts[0].mistakes] == ["Far."]


def test_a_share_given_for_a_whole_number_is_not_confused_with_0_or_1(parts):
    problem = parts("answer: 40.2, places: 0, mistakes: [{answer: 0.6, say: The rate.}]")
    assert [verdict(problem, typed).feedback for typed in ("0.6", "1")] == ["The rate.", ""]


def test_infinite_is_not_the_mistake_of_calling_zero_undefined(parts):
    assert [len(verdict(parts("answer: 0 / 5"), typed).mistakes) for typed in ("undefined", "inf")] == [1, 0]


def test_a_fallback_mistake_yields_to_any_other():
    general, particular = Mistake("general", "General"), Mistake("particular", "Particular")
    wrong_values = [general.may_give(2, "First"), general.may_give(3, "Second"), particular.gives(2, "Third")]
    part = NumberParts().make(Quantity("count", 1), "a", "Ask", wrong_values=wrong_values)
    assert {mistake.say for mistake in part.mistakes} == {"Second", "Third"}


def test_a_wrong_set_of_choices_is_explained(parts):
    options = "[{text: P, correct: yes}, {text: Q, correct: yes}, {text: R, say: Not R., name: Picking R}]"
    problem = parts(f"shuffle: false, choices: {options}")
    assert verdict(problem, "A").feedback == "That is only part of the answer."
    assert verdict(problem, "AC").feedback == "Not R."
    assert [mistake.id for mistake in verdict(problem, "AC").mistakes] == ["picking-r"]


@pytest.mark.parametrize("edit", [{"credit": "2"}, {"follows": ["gt", "z", "1"]}, {"value": ["nonsense"]}])
def test_a_stored_choice_that_was_edited_is_noticed(parts, edit):
    problem = parts("answer: X, choices: [X, Y]")
    (part,) = problem.parts
    edited = replace(part, choices=(replace(part.choices[0], **edit), part.choices[1]))
    assert "'choices'" in inconsistency_in(replace(problem, parts=(edited,)))


def test_a_choice_pays_its_worth_and_a_near_one_its_credit(parts):
    problem = parts("points: 4, shuffle: false, answer: X, choices: [X, {text: Y, credit: 0.25}, Z]")
    assert [verdict(problem, typed).points for typed in "ABC"] == [4, 1, 0]


@pytest.mark.parametrize(("typed", "points"), [("ABC", 6), ("AB", 4), ("A", 2), ("ABCD", 3), ("AD", 0), ("ABCDE", 0)])
def test_part_credit_for_several_choices(parts, typed, points):
    options = "[{text: P, correct: yes}, {text: Q, correct: yes}, {text: R, correct: yes}, S, T]"
    part = f"points: 6, shuffle: false, choices: {options}"
    assert verdict(parts(f"{part}, part_credit: true"), typed).points == points
    assert verdict(parts(part), typed).points == (6 if typed == "ABC" else 0)


@pytest.mark.parametrize(("n", "key"), [(3, "C"), (4, "A")])
def test_none_of_these_is_always_offered_and_right_when_no_other_is(parts, n, key):
    options = "[{text: Even, correct: n % 2 == 0}, {text: Large, correct: n > 9}]"
    (part,) = parts(f"several: true, or_none: true, shuffle: false, choices: {options}", values=f"n: {n}").parts
    assert (part.answer, part.choices[-1].text) == (key, "None of these")


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ("[{text: X, correct: no}, Y], several: true, or_none: true", "right"),
        ("[{text: X, correct: yes}, None of the above.]", "wrong"),
        ("[{text: None, correct: yes}, None of these]", "right"),
        ("[{text: X, correct: yes}, None of the flags is right]", "unreadable"),
    ],
)
def test_none_is_short_for_none_of_these(parts, options, status):
    assert verdict(parts(f"choices: {options}"), "None").status == status


def test_options_about_the_others_stay_last(parts):
    part = "answer: X, choices: [X, All of the above, Y, Z, None of the above., {text: Cannot tell, last: true}]"
    orders = {tuple(choice.text for choice in parts(part, seed=seed).parts[0].choices) for seed in range(8)}
    assert {order[3:] for order in orders} == {("All of the above", "None of the above.", "Cannot tell")}
    assert len(orders) > 1


def test_every_kind_of_part_takes_a_list_of_hints(parts):
    problem = parts(*(f"{kind}, hint: [One, Two]" for kind in ("answer: 1", "answer: X, choices: [X, Y]", "model: M")))
    assert {part.hints for part in problem.parts} == {("One", "Two")}


@pytest.mark.parametrize(
    ("points", "weights", "shares"),
    [
        (25, [1, 1, 1, 5], [3, 3, 3, 16]),
        (10, [1, 1, 1], [7 * HALF, 7 * HALF, 3]),
        (2, [1, 1, 1], [3 * QUARTER, 3 * QUARTER, HALF]),
        (5, [1, 1, 1, 1], [5 * QUARTER] * 4),
        (4, [0, 1, 2], [0, 3 * HALF, 5 * HALF]),
        (1, [0, 0], [HALF, HALF]),
    ],
)
def test_points_are_shared_in_halves_or_quarters(points, weights, shares):
    assert shared_out(points, weights) == shares


@given(st.fractions(0, 50, max_denominator=12), st.lists(st.integers(1, 9), min_size=1, max_size=12))
def test_shares_add_up_stay_near_and_leave_no_part_worthless(points, weights):
    shares = shared_out(points, weights)
    assert sum(shares) == points
    for share, weight in zip(shares, weights, strict=True):
        assert abs(share - points * weight / sum(weights)) < HALF
        assert bool(share) == bool(points)
