from fractions import Fraction
from itertools import product

import pytest

from quizgen.exact import Undefined
from quizgen.exact.operations import calculate

VALUES = ["-7", "-1/3", "0", "1/1000", "9/4", "3", "55"]
CHANCES = ["-1", "0", "1/100000", "1/40", "1/2", "39/40", "1"]
FREEDOM = ["0", "1", "73/10", "400"]
ARGUMENTS = {
    "choose": (["0", "7", "60", "5/2"], ["-1", "0", "3", "30"]),
    "t_cdf": (VALUES, FREEDOM),
    "t_quantile": (CHANCES, FREEDOM),
    "chi2_cdf": (VALUES, FREEDOM),
    "chi2_quantile": (CHANCES, FREEDOM),
    "f_cdf": (VALUES, FREEDOM, FREEDOM),
    "f_quantile": (CHANCES, FREEDOM, FREEDOM),
    "binomial_pmf": (VALUES, ["0", "3", "5/2", "60", "3000"], CHANCES),
    "binomial_cdf": (VALUES, ["0", "3", "5/2", "60", "3000"], CHANCES),
    "poisson_pmf": (VALUES, VALUES),
    "poisson_cdf": (VALUES, VALUES),
}


def test_the_page_works_out_distributions_as_marking_does(export, visit, problem):
    recipes = [[operation, *numbers] for operation, lists in ARGUMENTS.items() for numbers in product(*lists)]
    page = visit(export("web", problem("answer: n")).content)
    results = page.evaluate("all => all.map(steps => follow(steps).value?.join('/') ?? null)", recipes)
    for (operation, *numbers), result in zip(recipes, results, strict=True):
        expected = calculate(operation, list(map(Fraction, numbers)))
        if isinstance(expected, Undefined):
            assert result is None, (operation, numbers)
        else:
            near = pytest.approx(float(expected), rel=1e-9, abs=1e-200)
            assert float(Fraction(result)) == near, (operation, numbers)
