"""The problems on scores and decisions name wrong answers, and reward no shortcut.

Each wrong number was worked out from the mistake's description, for the problem's first example."""

from fractions import Fraction

import pytest

import quizgen
from quizgen.bank import Entry
from quizgen.generate import draw_problem
from quizgen.system.streams import Stream

MISTAKES = """
    log-loss                         a -0.2162 loss-sign-dropped
    log-loss                         a 0.3119  log-loss-base-10
    brier-score                      a 0.3950  brier-root-taken
    average-precision                a 0.7556  tie-broken
    auc-by-pairs                     a 7       cases-for-pairs
    auc-by-pairs                     b 0.8182  tied-pair-dropped
    auc-by-trapezoids                a 0.7650  roc-ends-left-out
    auc-after-rescaling              b 0.7400  new-order-misjudged
    cheapest-cutoff                  b 0.2     cutoff-not-best
    cutoff-under-a-constraint        a 0.5     limit-ignored
    cutoff-under-a-constraint        a 0.2     limit-overshot
    matrix-from-score-bands          a 30      band-on-wrong-side
    precision-recall-points          f 0.7500  tie-broken
    node-impurity                    b 0.2500  other-impurity
    node-impurity                    c -0.811  entropy-sign
    logistic-score-to-class          a 0.30    coefficient-sign
    logistic-decision-boundary       a 0.2500  odds-for-log-odds
    logistic-decision-boundary       b 60.6    odds-for-log-odds
    gain-and-lift                    a 0.0720  over-n
    cost-of-errors                   a 40000   payoff-left-out
    cost-of-errors                   a 62500   right-flags-charged
    calibration-table                c 0.2000  gaps-not-averaged
    reweight-an-oversampled-matrix   a 24      sample-mix-ignored
    case-study-how-far-down-the-list c 1       paying-group-left
"""


def first_example(id):
    source = quizgen.load_bank(id).problems[0]
    pins = source.plan.pins(source.spec.examples[0].given, source.document, "examples", 0, "given")
    return draw_problem(source, Stream("example"), Entry((source,), given={id: pins}))


def draws(id, count=100):
    source = quizgen.load_bank(id).problems[0]
    return [draw_problem(source, Stream(str(seed))) for seed in range(count)]


@pytest.mark.parametrize("line", [line.split() for line in MISTAKES.strip().splitlines()], ids=" ".join)
def test_the_mistake_is_recognized(line):
    id, label, typed, mistake = line
    verdict = quizgen.mark(first_example(id), label, {label: typed})
    assert verdict.status == "wrong"
    assert mistake in [each.id for each in verdict.mistakes]


@pytest.mark.parametrize("typed", ["40.2", "40.2%", "40.2 %"])
def test_a_boundary_in_percent_takes_the_sign(typed):
    assert quizgen.mark(first_example("logistic-decision-boundary"), "b", {"b": typed}).status == "right"


def test_average_precision_may_be_rounded_along_the_way():
    # 0.3333 x 1 + 0.3333 x 0.5 + 0.3333 x 0.6, where the key is 0.7.
    assert quizgen.mark(first_example("average-precision"), "a", {"a": "0.6999"}).status == "right"


@pytest.mark.parametrize(("id", "index"), [("cheapest-cutoff", 1), ("youden-or-accuracy", 0)])
def test_every_losing_cutoff_has_feedback(id, index):
    for problem in draws(id, 10):
        part = problem.parts[index]
        named = {Fraction(mistake.answer) for mistake in part.mistakes}
        assert named == set(map(Fraction, part.among)) - {Fraction(part.answer)}


def test_the_purest_child_marks_the_better_split_about_half_the_time():
    assert 35 <= sum(each.drawn["purest"] == each.drawn["best"] for each in draws("best-split")) <= 65


def test_the_first_cutoff_within_capacity_is_often_not_the_cheapest():
    def first_wins(part):
        too_many = {Fraction(mistake.answer) for mistake in part.mistakes if mistake.id == "limit-ignored"}
        return min(set(map(Fraction, part.among)) - too_many) == Fraction(part.answer)

    assert 20 <= sum(first_wins(each.parts[2]) for each in draws("case-study-a-cutoff-within-capacity")) <= 55
