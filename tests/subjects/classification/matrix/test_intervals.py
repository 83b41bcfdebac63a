import random

import pytest
from pycm import ConfusionMatrix as Reference
from scipy.stats import binomtest, norm

from quizgen.errors import FormulaError
from quizgen.exact import Undefined, decimal
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.subjects.classification.matrix.intervals import wald, wilson


def sensitivity(found, size):
    return ConfusionMatrix(found, 7, size - found, 300).sensitivity


# Newcombe 1998, Statistics in Medicine 17:857, as quoted in public test suites.
@pytest.mark.parametrize(("found", "size", "limits"), [(81, 263, "0.2553 0.3662"), (0, 20, "0.0000 0.1611")])
def test_published_wilson_intervals(found, size, limits):
    interval = wilson(sensitivity(found, size))
    assert f"{decimal(interval.low.value, 4)} {decimal(interval.high.value, 4)}" == limits


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_scipy_and_pycm(seed):
    draw = random.Random(seed)
    size = draw.randint(1, 200)
    found = draw.choice([0, size, draw.randint(0, size), draw.randint(0, size)])
    ours = wilson(sensitivity(found, size))
    theirs = binomtest(found, size).proportion_ci(2 * norm.cdf(1.96) - 1, "wilson")
    assert (float(ours.low.value), float(ours.high.value)) == pytest.approx(tuple(theirs))
    ours = wald(sensitivity(found, size))
    error, limits = Reference(matrix={1: {1: found, 0: size - found}, 0: {1: 7, 0: 300}}).CI("TPR")[1]
    assert [float(each.value) for each in (ours.standard_error, ours.low, ours.high)] == pytest.approx([error, *limits])


@pytest.mark.parametrize("method", [wald, wilson])
def test_an_undefined_rate_has_no_interval(method):
    limit = method(sensitivity(0, 0)).low.value
    assert isinstance(limit, Undefined)
    assert "no actual positives" in limit.reason


def test_only_a_share_of_a_group_has_an_interval():
    with pytest.raises(FormulaError, match="needs a rate"):
        wald(ConfusionMatrix(1, 2, 3, 4).f1)
