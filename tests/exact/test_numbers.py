import math
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.exact import Inexact, Quantity, Undefined, apply, decimal, plain, ratio, worked


@pytest.mark.parametrize(
    ("value", "places", "text"),
    [
        ("1/32", 4, "0.0313"),
        ("13/16", 3, "0.813"),
        ("-1/32", 4, "-0.0313"),
        ("5/2", 0, "3"),
        ("-1/100000", 4, "0.0000"),
    ],
)
def test_rounds_half_away_from_zero(value, places, text):
    assert decimal(Fraction(value), places) == text


@given(st.fractions(-1000, 1000, max_denominator=4000), st.integers(0, 8))
def test_rounding_agrees_with_the_decimal_module(value, places):
    wide = Context(prec=60).divide(value.numerator, value.denominator)
    assert Decimal(decimal(value, places)) == wide.quantize(Decimal(10) ** -places, ROUND_HALF_UP)


@pytest.mark.parametrize(
    ("value", "text"), [(2024, "2024"), (12000, "12,000"), (Fraction(1, 8), "0.125"), (Fraction(2, 3), "0.6667")]
)
def test_prose_form(value, text):
    assert plain(value) == text


@pytest.mark.parametrize(
    ("operation", "reference"),
    [("sqrt", math.sqrt), ("ln", math.log), ("log2", math.log2), ("log10", math.log10), ("exp", math.exp)],
)
@given(st.fractions(Fraction(1, 100), 50, max_denominator=100))
def test_inexact_functions_agree_with_floats(operation, reference, x):
    assert float(apply(operation, x).value) == pytest.approx(reference(x), rel=1e-13, abs=1e-13)


def test_exact_results_stay_exact_and_inexact_ones_settle():
    results = [apply("sqrt", Fraction(9, 16)).value, apply("log2", Fraction(1, 8)).value]
    assert [(each, type(each)) for each in results] == [(Fraction(3, 4), Fraction), (-3, Fraction)]
    root = apply("sqrt", 2)
    assert type(root.value) is Inexact
    assert root * root == 2
    assert decimal((root * root / 64).value, 4) == "0.0313"


def test_normal_distribution_matches_its_tables():
    assert decimal(apply("normal_cdf", Fraction("1.96")).value, 5) == "0.97500"
    assert decimal(apply("normal_quantile", Fraction("0.95")).value, 6) == "1.644854"


def test_undefined_spreads_with_its_reason():
    missing = ratio(0, 0, "nobody came")
    assert (apply("sqrt", 1 - missing) * 0).value == Undefined("nobody came")
    assert ratio(missing, 0, "another reason").value.reason == "nobody came"
    assert missing != 0


def test_only_a_positive_number_over_zero_is_unbounded():
    endless = apply("/", 3, 0)
    results = [endless, endless / 2, 1 / endless, apply("/", 0, 0), apply("/", -3, 0), endless * 0]
    assert [each.value.unbounded for each in results] == [True, True, False, False, False, False]


A, B = Quantity("a", 3, "a"), Quantity("b", -4, "b")


@pytest.mark.parametrize(
    ("formula", "tex"),
    [
        (A - (B + 1), "x = a - (b + 1) = 3 - (-4 + 1) = 6"),
        (B**2, "x = b^{2} = (-4)^{2} = 16"),
        (-(A**2), "x = -a^{2} = -3^{2} = -9"),
        ((A + 1) * B, r"x = (a + 1) \times b = (3 + 1) \times (-4) = -16"),
        (2 / A, r"x = \frac{2}{a} = \frac{2}{3} \approx 0.6667"),
        ((A / 2) ** 2, r"x = \left(\frac{a}{2}\right)^{2} = \left(\frac{3}{2}\right)^{2} = 2.2500"),
    ],
)
def test_a_worked_step_brackets_as_a_person_would(formula, tex):
    assert worked(Quantity("x", formula, "x"), 4) == tex
