import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest

import quizgen
from quizgen.errors import QuizgenError
from quizgen.exact import Undefined
from quizgen.language.symbols import symbol_for

X, Y = [3, 9, 4.5, 1, 12, 7], [2, 4, 4, -1, 11, 3.5]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("mean(abs(y - vector(x)))", np.abs(np.subtract(Y, X)).mean()),
        ("sum(ln(vector(x)) * y)", np.log(X) @ Y),
        ("max(-vector(y)) + min(2 ** vector(x))", 3),
        ("sum(max(vector(y), 3))", np.maximum(Y, 3).sum()),
        ("mean(3 < vector(x) <= 9)", 0.5),
        ("sum(where(y, vector(x) > 5))", 18.5),
        ("sum(vector(x)[1:3] * 2)", 27),
        ('sum(indicator(["a", "b", "a"], "a"))', 2),
        ("median(x)", np.median(X)),
        ("median(x[1:])", np.median(X[1:])),
        ("var(x)", np.var(X, ddof=1)),
        ("sd(vector(x) - y)", np.std(np.subtract(X, Y), ddof=1)),
        ("cov(x, y)", np.cov(X, Y)[0, 1]),
        ("cor(x, y)", np.corrcoef(X, Y)[0, 1]),
        *((f"quantile(x, {p})", np.quantile(X, p)) for p in (0, 0.1, 0.25, 0.6, 1)),
    ],
)
def test_summaries_agree_with_numpy(work_out, formula, expected):
    assert float(work_out(formula, x=X, y=Y).value) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("var([4])", "two values"),
        ("sd([])", "two values"),
        ("median([])", "no values"),
        ("cor([1, 2, 3], [5, 5, 5])", "does not vary"),
        ("mean(vector([1, 2]) / [1, 0])", "denominator"),
        ("median(ln(vector([1, 0])))", "logarithm"),
        ("mean(where([1, 2], [0, 0]))", "denominator"),
    ],
)
def test_undefined_has_its_reason(work_out, formula, reason):
    value = work_out(formula).value
    assert isinstance(value, Undefined) and reason in value.reason


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("vector([1, 2]) + [1, 2, 3]", "2 and 3 items"),
        ("[1, 2] - [1, 2]", r"vector\("),
        ("1 if vector([1, -2]) > 0 else 0", "every item"),
        ("quantile([1, 2], 25)", "from 0 to 1"),
        ('vector(["a"])', "not the text"),
    ],
)
def test_faults_are_named(work_out, formula, message):
    with pytest.raises(QuizgenError, match=message):
        work_out(formula)


ERRORS = """
title: Errors
draw:
  y: vector(range({size}))
  fitted: y / 2 + 1
question: Data
parts:
  - {{ask: MAE, answer: mean(abs(y - fitted))}}
"""


@pytest.mark.parametrize("size", [4, 10_000])
def test_the_working_tabulates_the_residuals_at_any_size(draw, size):
    (part,) = draw(ERRORS.format(size=size)).parts
    assert Fraction(part.exact) == sum(abs(Fraction(y, 2) - 1) for y in range(size)) / size
    rows = [line for line in part.working.splitlines() if line.startswith("|")]
    assert rows[2] == "| 1 | 0 | 1.0 | −1.0 | 1.0 |"
    assert rows[-2].startswith(f"| {size} |") and rows[-1].startswith("| Sum |")
    assert len(rows) <= 15


FOLLOWING = """
title: Interval
draw:
  x: vector([2, 4, 4, 10])
  spread: sd(x)
question: Data
parts:
  - {ask: Mean, id: xbar, answer: mean(x)}
  - {ask: SD, answer: spread}
  - {ask: Freedom, id: df, answer: length(x) - 1}
  - {ask: Limit, id: limit, answer: 'xbar + t_quantile(0.975, df) * spread / 2'}
  - {ask: Chance, answer: 'chi2_cdf(limit, df)'}
"""


def test_a_wrong_answer_is_followed_through_sums_quantiles_and_cdfs(draw):
    # From R: sqrt(sum((x - 6)^2) / 3), 6 + qt(0.975, 4) * 3.6515 / 2, and pchisq(11.0691, 4).
    answers = {"a": "6", "b": "3.6515", "c": "4", "d": "11.0691", "e": "0.9742"}
    problem = draw(FOLLOWING)
    statuses = [quizgen.mark(problem, label, answers).status for label in answers]
    assert statuses == ["wrong", "follow-through", "wrong", "follow-through", "follow-through"]


def test_a_summary_keeps_its_mistakes_under_another_name(draw):
    assert {each.id: each.answer for each in draw(FOLLOWING).parts[1].mistakes}["variance-over-n"] == "3.0000"


@pytest.mark.parametrize(
    ("name", "symbol"),
    [
        ("xbar1", r"\bar{x}_{1}"),
        ("x1bar", r"\bar{x}_{1}"),
        ("p_hat", r"\hat{p}"),
        ("beta_hat_1", r"\hat{{\beta}}_{1}"),
        ("mu0", r"{\mu}_{0}"),
        ("S_xy", "S_{xy}"),
        ("xbar_before", r"\bar{x}_{\text{before}}"),
        ("p_value", r"\text{p value}"),
        ("that", r"\text{that}"),
        ("sd", r"\text{sd}"),
    ],
)
def test_names_print_as_symbols(name, symbol):
    assert symbol_for(name) == symbol


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        ('[1, -4, 0] | terms(["x^2", "x", ""])', "x^2 - 4x"),
        ('[0, -1, 1] | terms(["x^2", "x", ""])', "-x + 1"),
        ('[0, 0] | terms(["x", ""])', "0"),
        ('[2.346, -0.001, -0.5] | terms(["", "x", "z"], 2)', "2.35 - 0.50z"),
        ("signed(-4) ~ signed(2.5) ~ signed(-0.001, 1)", "- 4+ 2.5+ 0.0"),
    ],
)
def test_signs_are_tidied(work_out, formula, text):
    assert work_out(formula) == text


def test_a_classifier_worksheet_loads_none_of_this():
    code = """import sys, quizgen
quizgen.make_papers(quizgen.load_bank(), 1, seed=1)
print([name for name in sys.modules if "mpmath" in name or "statistics." in name or "distributions" in name])"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"
