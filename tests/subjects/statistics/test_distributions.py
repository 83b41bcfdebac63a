from fractions import Fraction
from itertools import product

import pytest
from scipy import stats

from quizgen.errors import QuizgenError
from quizgen.exact import Undefined
from quizgen.exact.operations import calculate

FREEDOM = ["0.5", "1", "2", "7.31", "30", "999", "1000000"]
CHANCES = ["1e-9", "0.025", "0.5", "0.9", "0.999999"]


def ours(operation, *numbers):
    return float(calculate(operation, [Fraction(each) for each in numbers]))


def near(expected):
    return pytest.approx(expected, rel=1e-8, abs=1e-290)


@pytest.mark.parametrize("df", FREEDOM)
@pytest.mark.parametrize("name", ["t", "chi2"])
def test_t_and_chi_square_agree_with_scipy(name, df):
    theirs = getattr(stats, name)(float(df))
    for x in ["-40", "-2.5", "0", "0.01", "1.7", "9", df, "2000"]:
        assert ours(f"{name}_cdf", x, df) == near(theirs.cdf(float(x)))
    for p in CHANCES:
        assert ours(f"{name}_quantile", p, df) == pytest.approx(theirs.ppf(float(p)), rel=1e-7, abs=1e-15)


@pytest.mark.parametrize(("df1", "df2"), list(product(["1", "4.5", "60", "5000"], ["1", "12", "800", "100000"])))
def test_f_agrees_with_scipy(df1, df2):
    theirs = stats.f(float(df1), float(df2))
    for x in ["0", "0.2", "1", "1.05", "3.9", "250"]:
        assert ours("f_cdf", x, df1, df2) == near(theirs.cdf(float(x)))
    for p in ["0.01", "0.95"]:
        assert ours("f_quantile", p, df1, df2) == near(theirs.ppf(float(p)))


@pytest.mark.parametrize(("n", "p"), list(product([0, 1, 12, 400, 50_000], ["0", "0.03", "0.5", "1"])))
def test_the_binomial_agrees_with_scipy(n, p):
    theirs = stats.binom(n, float(p))
    for k in [-1, 0, 1, 2.5, n // 33, n // 2, n, n + 1]:
        assert ours("binomial_pmf", k, n, p) == near(theirs.pmf(k))
        assert ours("binomial_cdf", k, n, p) == near(theirs.cdf(k))


@pytest.mark.parametrize("mean", ["0", "0.2", "3", "750", "100000"])
def test_the_poisson_agrees_with_scipy(mean):
    theirs = stats.poisson(float(mean))
    for k in [-1, 0, 1, 2.5, 40, 700, 100_100]:
        assert ours("poisson_pmf", k, mean) == near(theirs.pmf(k))
        assert ours("poisson_cdf", k, mean) == near(theirs.cdf(k))


def test_an_upper_tail_keeps_its_digits(work_out):
    assert float(work_out("1 - t_cdf(30, 40)").value) == near(stats.t.sf(30, 40))
    assert float(work_out("1 - chi2_cdf(100, 3)").value) == near(stats.chi2.sf(100, 3))


def test_what_is_rational_stays_exact(work_out):
    assert repr(work_out("binomial_cdf(1, 5, 0.5)").value) == "Fraction(3, 16)"
    assert repr(work_out("choose(52, 5)").value) == "2598960"
    assert work_out("t_cdf(1, 1) == 0.75")


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("t_cdf(1, 0)", "degrees of freedom"),
        ("t_quantile(1, 5)", "between 0 and 1"),
        ("t_quantile(0, 5)", "between 0 and 1"),
        ("f_quantile(-0.1, 2, 5)", "between 0 and 1"),
        ("chi2_cdf(0 / 0, 3)", "denominator"),
        ("binomial_pmf(1, 4, 1.2)", "probability from 0 to 1"),
        ("poisson_cdf(1, -2)", "negative"),
        ("choose(2.5, 1)", "whole numbers"),
    ],
)
def test_undefined_has_its_reason(work_out, formula, reason):
    value = work_out(formula).value
    assert isinstance(value, Undefined) and reason in value.reason


@pytest.mark.parametrize("formula", ["t_cdf(1, 10 ** 9)", "choose(10 ** 9, 10 ** 8)", "binomial_cdf(5, 10 ** 9, 0.5)"])
def test_huge_sizes_are_refused(work_out, formula):
    with pytest.raises(QuizgenError, match=r"at most|limit"):
        work_out(formula)


@pytest.mark.parametrize("formula", ["t_cdf(10 ** 90, 3)", "chi2_cdf(10 ** 90, 3)", "poisson_cdf(10 ** 90, 3)"])
def test_huge_values_are_certain(work_out, formula):
    assert work_out(formula) == 1
