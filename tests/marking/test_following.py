"""Follow-through, and rounding along the way."""

import pytest

from quizgen import QuizgenError, load_bank, mark, mark_problem
from quizgen.generate.variants import draw_variants

INTERVAL = (
    "id: p, answer: 0.8, at_least: 0, at_most: 1",
    "id: se, answer: sqrt(p * (1 - p) / 100)",
    "answer: p - 1.96 * se, places: 3, points: 2",
)
CONCLUSION = (
    "shuffle: false, points: 2, choices: [{text: Reject, correct: z > 1.96}, {text: Keep, correct: not z > 1.96}]"
)
PICK = (
    "id: metric, shuffle: false, choices: "
    "[{text: Recall, correct: true, value: m.sensitivity}, {text: Precision, value: m.precision}]"
)
MATRIX = 'm: "matrix(tp=30, fp=20, fn=10, tn=40)"'


def last(problem, typed):
    """The verdict on the last of some answers, which are given in order."""
    answers = dict(zip("abcdefg", typed.split(), strict=False))
    return mark(problem, max(answers), answers)


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        ("0.5 0.05 0.402", "follow-through"),
        ("0.8 0.05 0.702", "follow-through"),
        ("0.5 0.05 0.722", "right"),
        ("0.5 0.05 0.403", "wrong"),
        ("0 0", "wrong"),
        ("1 0", "wrong"),
        ("0 0 0", "wrong"),
        ("0.8 0 0.8", "wrong"),
        ("0.1 0.1 -0.096", "wrong"),
        ("1.2 0.05 1.102", "wrong"),
    ],
)
def test_a_slip_carries_forward_unless_it_leaves_nothing_to_do(parts, typed, status):
    verdict = last(parts(*INTERVAL), typed)
    assert (verdict.status, verdict.points) == (status, 0 if status == "wrong" else 2)


@pytest.mark.parametrize(
    ("second", "typed", "status"),
    [
        ("answer: x / 8", "8 1", "wrong"),
        ("answer: x - 7", "8 1", "follow-through"),
        ("answer: x - 7", "7 0", "wrong"),
        ("answer: x / 8, at_most: 2", "24 3", "wrong"),
        ("answer: x * 10.0, tolerance: 1%", "50 504", "follow-through"),
        ("answer: x * 10.0, tolerance: 1%", "50 506", "wrong"),
    ],
)
def test_what_a_followed_answer_may_come_to(parts, second, typed, status):
    assert last(parts("id: x, answer: 10", second), typed).status == status


def test_a_constant_in_every_box_earns_no_follow_through_in_the_bank():
    for source in load_bank().problems:
        for problem in draw_variants(source, 2, "1"):
            for constant in ("0", "1", "0.5", "2", "100", "undefined"):
                answers = {part.label: constant if part.kind == "number" else "A" for part in problem.parts}
                statuses = {verdict.status for verdict in mark_problem(problem, answers).values()}
                assert "follow-through" not in statuses, (source.id, constant)


def test_a_right_answer_may_be_carried_on_rounded_or_unrounded(parts):
    problem = parts("id: x, answer: 1 / 3, places: 1", "id: y, answer: 30", "answer: x * y, places: 1")
    # With the slip of 60: 0.3 × 60, and 1/3 × 60.
    assert [last(problem, f"0.3 60 {typed}").status for typed in (18, 20, 19)] == [*["follow-through"] * 2, "wrong"]
    assert last(problem, "0.3 30 9").status == "right"


def test_a_function_called_twice_gives_follow_through(parts):
    problem = parts("answer: g.gain(1)", "answer: g.gain(1) / 0.2", values='g: "gains_from(20, [8, 6, 3, 2, 1])"')
    assert last(problem, "0.3 1.5").status == "follow-through"


def test_an_equal_value_from_elsewhere_gives_none(parts):
    problem = parts("answer: m.tp", "answer: k.tp * 2", values=f'{MATRIX}, k: "matrix(tp=30, fp=1, fn=2, tn=3)"')
    assert last(problem, "25 50").status == "wrong"


def test_a_percentage_carries_forward_as_its_rate(parts):
    problem = parts("id: p, answer: 0.2, unit: percent", "answer: p * 50")
    assert {last(problem, f"{typed} 15").status for typed in ("30", "30%", "3/10")} == {"follow-through"}


@pytest.mark.parametrize(
    ("typed", "status"),
    [("2.5 A", "right"), ("2.5 B", "wrong"), ("1.5 B", "follow-through"), ("1.96 B", "follow-through"),
     ("3.1 B", "wrong"), ("1.5 A", "right"), ("0 B", "wrong"), ("undefined B", "wrong"), ("? B", "wrong")],
)  # fmt: skip
def test_a_conclusion_follows_the_students_own_statistic(parts, typed, status):
    verdict = last(parts("id: z, answer: 2.5", CONCLUSION), typed)
    assert (verdict.status, verdict.points) == (status, 0 if status == "wrong" else 2)


def test_a_conclusion_does_not_follow_from_a_filler(parts):
    problem = parts("answer: 7", "id: z, answer: 2.5", CONCLUSION)
    assert [last(problem, f"{first} 0.5 B").status for first in ("0.5", "6")] == ["wrong", "follow-through"]


def test_a_conclusion_follows_a_number_picked_from_options(parts):
    wrong = "mistakes: [{answer: 1.5, say: No.}]"
    problem = parts(f"id: z, answer: 1.96004, {wrong}", CONCLUSION, choices=True)
    first = problem.parts[0]
    for option in first.choices:
        is_low = option.letter != first.answer and option.text != "undefined" and float(option.text) < 1.96
        assert last(problem, f"{option.letter} B").status == ("follow-through" if is_low else "wrong")
    assert any(option.text.startswith(("0.", "1.")) for option in first.choices if option.letter != first.answer)


def test_several_conclusions_must_all_follow(parts):
    options = "[{text: P, correct: z > 2}, {text: Q, correct: 3 < z < 9}, {text: R, correct: true}]"
    problem = parts("id: z, answer: 2.5", f"shuffle: false, choices: {options}")
    assert [last(problem, f"4 {typed}").status for typed in ("ABC", "AB")] == ["follow-through", "wrong"]


def test_a_guarded_condition_still_draws(parts):
    options = "[{text: P, correct: defined(z) and z > 2}, {text: Q, correct: undefined(z) or z <= 2}]"
    assert parts("id: z, answer: 0 / 0", f"shuffle: false, choices: {options}").parts[1].answer == "B"


@pytest.mark.parametrize(
    ("typed", "status"),
    [("A 0.75", "right"), ("B 0.6", "follow-through"), ("A 0.6", "wrong"), ("B 0.7", "wrong"),
     ("B 0.6 60", "follow-through"), ("B 0.75 60", "wrong")],
)  # fmt: skip
def test_pick_a_metric_then_work_it_out(parts, typed, status):
    problem = parts(PICK, "answer: metric", "answer: metric * 100", values=MATRIX)
    assert last(problem, typed).status == status


def test_a_pick_does_not_change_a_part_that_names_its_metric(parts):
    assert last(parts(PICK, "answer: m.sensitivity", values=MATRIX), "B 0.6").status == "wrong"


def test_the_picked_metric_is_never_the_prompt(draw):
    with pytest.raises(QuizgenError, match="needs 'ask'"):
        draw(f"title: T\ndraw: {{{MATRIX}}}\nquestion: Q\nparts: [{{ask: Pick, {PICK}}}, metric]")


@pytest.mark.parametrize(
    ("values", "part", "typed", "status"),
    [
        # 0.3333 + 0.1667 + 0.1667 is the key; 0.3333 × (1 + 0.5 + 0.5) is not.
        ('c: "scores_from([.95, .3, .25], [.8, .6, .28, .1])"', "answer: c.average_precision", "0.6666", "right"),
        ('c: "scores_from([.95, .3, .25], [.8, .6, .28, .1])"', "answer: c.average_precision", "0.6665", "wrong"),
        # 0.881 / 9 + 0.971 × 5 / 9 = 0.098 + 0.539, and with weights of 0.111 and 0.556, 0.638.
        ('s: "split_into([[3, 7], [0, 30], [30, 20]])"', "answer: s.after('entropy'), places: 3", "0.638", "right"),
        ('s: "split_into([[3, 7], [0, 30], [30, 20]])"', "answer: s.after('entropy'), places: 3", "0.639", "wrong"),
        # 1 / 0.0143 is 0.1% from 70, but 1 / 0.0014 is 2% from 700.
        ("r: 1 / 70", "answer: 1 / r", "69.9301", "right"),
        ("r: 1 / 700", "answer: 1 / r", "714.2857", "wrong"),
        # Two places are enough for dollars, but not for the factor that gives them.
        ("r: 22 / 7", "answer: 1000 * r, places: 2", "3142.90", "right"),
        ("r: 22 / 7", "answer: 1000 * r, places: 2", "3140.00", "wrong"),
        ("r: 22 / 7", "answer: 30 * r, places: 2", "94.20", "wrong"),
        # Only the first result is rounded: 1000 × 0.3333².
        ("a: 1 / 3, b: a * a", "answer: 1000 * b", "111.0889", "right"),
        # The weights stay exact, and so do the terms: 1/11 × 2.8462 + 1/11 × 0.6667.
        ("", "answer: 1 / 11 * (37 / 13) + 1 / 11 * (2 / 3)", "0.3194", "right"),
    ],
)
def test_rounding_along_the_way(parts, values, part, typed, status):
    assert last(parts(part, values=values), typed).status == status
