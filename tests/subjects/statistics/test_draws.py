import decimal

import pytest
from scipy import stats

from quizgen.errors import QuizgenError


@pytest.mark.parametrize(
    ("formula", "theirs"),
    [
        ("random_normal(1500, 10, 3, places=6)", stats.norm(10, 3)),
        ("random_gamma(1500, 2.5, 40, places=6)", stats.gamma(2.5, scale=40)),
        ("random_gamma(1500, 0.4, places=12)", stats.gamma(0.4)),
    ],
)
def test_measurements_follow_their_distribution(work_out, formula, theirs):
    assert stats.kstest(list(map(float, work_out(formula))), theirs.cdf).pvalue > 0.01


@pytest.mark.parametrize(
    ("formula", "theirs"),
    [
        ("random_binomial(2000, 12, 0.3)", stats.binom(12, 0.3)),
        ("random_binomial(2000, 200, 0.85)", stats.binom(200, 0.85)),
        ("random_poisson(2000, 3.5)", stats.poisson(3.5)),
    ],
)
def test_counts_follow_their_distribution(work_out, formula, theirs):
    counts = work_out(formula)
    for most in theirs.ppf([0.1, 0.3, 0.5, 0.9]):
        assert stats.binomtest(sum(each <= most for each in counts), len(counts), theirs.cdf(most)).pvalue > 0.001


def test_classes_follow_their_weights(work_out):
    counts = work_out("random_multinomial(6000, [1, 0, 2, 3, 0])")
    assert (counts[1], counts[4], sum(counts)) == (0, 0, 6000)
    assert stats.chisquare([counts[0], counts[2], counts[3]], [1000, 2000, 3000]).pvalue > 0.01
    levels = work_out('random_levels(2000, ["a", "b", "c"], [1, 0, 3])')
    assert stats.chisquare([levels.count("a"), levels.count("c")], [500, 1500]).pvalue > 0.01


def test_each_draw_can_have_its_own_parameter(work_out):
    assert work_out("random_binomial(4, [5, 6, 7, 8], [0, 1, 1, 0])") == [0, 6, 7, 0]
    assert work_out("random_normal(3, 2 * vector([1, 2, 3]), 0)") == [2, 4, 6]


def test_a_gamma_draw_is_never_rounded_to_zero(work_out):
    assert min(work_out("random_gamma(200, 0.1, places=0)")) == 1


def test_draws_never_change(work_out):
    """Papers must be the same on every machine and version, whatever precision the calling program has set."""
    formula = """join([random_normal(2, places=9), random_gamma(2, 3, places=9), random_poisson(3, 20),
        random_binomial(3, 50, 0.4), random_multinomial(30, [1, 2, 3])])"""
    with decimal.localcontext(prec=3):
        assert (
            work_out(formula) == "0.194878201, -0.121359034, 2.112065874, 2.36512297, 23, 17, 17, 20, 20, 24, 1, 13, 16"
        )


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("random_normal(3, 0, -1)", "cannot be negative"),
        ("random_binomial(3, 1, 2)", "from 0 to 1"),
        ("random_poisson(3, [1, 2])", "but not 2"),
        ("random_poisson(3, 10 ** 12)", "too many steps"),
        ("random_multinomial(3, [0, 0])", "not all 0"),
        ("random_gamma(10 ** 6, 1)", "too long"),
    ],
)
def test_bad_parameters_are_named(work_out, formula, message):
    with pytest.raises(QuizgenError, match=message):
        work_out(formula)
