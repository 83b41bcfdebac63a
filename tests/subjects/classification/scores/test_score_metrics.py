import random
from fractions import Fraction as F

import pytest
from sklearn import metrics as sklearn

from quizgen.exact import Undefined, decimal, number
from quizgen.subjects.classification.scores.roc import roc_of
from quizgen.subjects.classification.scores.scored_cases import SCORE_METRICS, Scores

FAWCETT = ".9 .8 .7 .6 .55 .54 .53 .52 .51 .505 .4 .39 .38 .37 .36 .35 .34 .33 .30 .1"
SKLEARN = {
    "auc": sklearn.roc_auc_score,
    "average_precision": sklearn.average_precision_score,
    "brier": sklearn.brier_score_loss,
    "log_loss": sklearn.log_loss,
}


def cases(labels, scores):
    return Scores.of([label == "1" for label in labels], [F(score) for score in scores.split()])


def random_cases(seed, n, scale):
    chance = random.Random(seed)
    labels = [True, False, *(chance.random() < 0.35 for _ in range(n - 2))]
    units = [(max if label else min)(chance.randrange(1, scale), chance.randrange(1, scale)) for label in labels]
    return Scores(labels, units, scale), labels, [each / scale for each in units]


@pytest.mark.parametrize(
    ("labels", "scores", "metric", "published"),
    [
        # Fawcett 2006, Fig. 3, as quoted in a public test suite.
        ("11011100101010001010", FAWCETT, "auc", "0.68"),
        # The docstrings of scikit-learn 1.9.1.
        ("0011", ".1 .4 .35 .8", "average_precision", "0.83"),
        ("0110", ".1 .9 .8 .3", "brier", "0.0375"),
        ("1001", ".9 .1 .2 .65", "log_loss", "0.21616"),
    ],
)
def test_published_values(labels, scores, metric, published):
    quantity = getattr(cases(labels, scores), metric)
    assert decimal(quantity.value, len(published) - 2) == published
    assert quantity.metric == metric


@pytest.mark.parametrize(("n", "scale"), [(2, 4), (7, 5), (12, 10), (25, 10), (60, 20), (400, 30), (3000, 10**15)])
def test_agrees_with_scikit_learn_with_ties(n, scale):
    for seed in range(12 if n < 100 else 2):
        ours, labels, scores = random_cases(seed, n, scale)
        for metric in SCORE_METRICS:
            assert float(number(getattr(ours, metric))) == pytest.approx(SKLEARN[metric](labels, scores), abs=1e-11)


@pytest.mark.parametrize("seed", range(20))
def test_roc_points_and_trapezoids_agree_with_scikit_learn(seed):
    ours, labels, scores = random_cases(seed, 14, 8)
    fpr, tpr, _ = sklearn.roc_curve(labels, scores, drop_intermediate=False)
    curve = roc_of(ours)
    assert [0, *map(float, curve.fpr), 1] == pytest.approx(list(fpr))
    assert [0, *map(float, curve.tpr), 1] == pytest.approx(list(tpr))
    assert float(curve.auc.value) == pytest.approx(sklearn.auc(fpr, tpr))


@pytest.mark.parametrize("scale", [6, 10**9])
def test_a_thinned_curve_is_short_and_keeps_its_area(scale):
    ours, labels, scores = random_cases(1, 20_000, scale)
    flags = [(0, 0), *ours.sweep().flags]
    area = sklearn.auc([fp / ours.negatives for _, fp in flags], [tp / ours.positives for tp, _ in flags])
    assert len(flags) < 400
    assert flags[-1] == (ours.positives, ours.negatives)
    assert area == pytest.approx(sklearn.roc_auc_score(labels, scores), abs=2e-4)


@pytest.mark.parametrize(
    ("labels", "scores", "undefined"),
    [
        ("", "", {"auc", "average_precision", "brier", "log_loss"}),
        ("00", ".2 .7", {"auc", "average_precision"}),
        ("11", ".2 .7", {"auc"}),
        ("10", "3.5 -1", {"brier", "log_loss"}),
        ("10", "0 .5", {"log_loss"}),
        ("10", ".5 1", {"log_loss"}),
        ("10", "1 0", set()),
    ],
)
def test_what_is_undefined(labels, scores, undefined):
    ours = cases(labels, scores)
    assert {id for id in SCORE_METRICS if isinstance(getattr(ours, id).value, Undefined)} == undefined
    for id in SCORE_METRICS:
        quantity = getattr(ours, id)
        assert quantity.lead()
        assert all(wrong_value.say for wrong_value in quantity.mistakes())


def test_log_loss_is_never_clipped():
    assert cases("10", "0 .5").log_loss.value.unbounded
    # -ln(1e-40) / 2 = 20 ln 10.
    assert decimal(cases("10", "1e-40 0").log_loss.value, 4) == "46.0517"


def test_auc_may_be_below_a_half_and_a_tie_is_half():
    assert cases("10", ".2 .7").auc == 0
    assert cases("1100", ".5 .5 .5 .5").auc == F(1, 2)
    assert cases("10", ".2 .7").gini == -1


def test_mistakes_give_the_numbers_that_students_get():
    # Against .7, .45, .3 and .1, the positives win 4, 3 and 2 pairs, and tie one.
    wrong = {
        wrong_value.mistake.id: wrong_value.value
        for wrong_value in cases("1110000", ".85 .6 .45 .7 .45 .3 .1").auc.mistakes()
    }
    assert wrong == {
        "tied-pair-as-loss": F(9, 12),
        "tied-pair-as-win": F(10, 12),
        "auc-reversed": F(5, 24),
        "all-pairs": F(19, 42),
        "wins-for-auc": F(19, 2),
        "cases-for-pairs": F(19, 14),
        "tied-pair-dropped": F(9, 11),
        "chance-for-auc": F(1, 2),
    }


def test_small_samples_are_worked_case_by_case_and_large_ones_are_not():
    assert "| 0.35 | 3 | 2 | 1/2 | 2/3 |" in cases("0011", ".1 .4 .35 .8").average_precision.lead()
    large, _, _ = random_cases(0, 5000, 10**6)
    assert all(len(getattr(large, id).lead()) < 400 for id in SCORE_METRICS)
    assert len(str(large)) < 100


@pytest.mark.parametrize(
    ("cutoff", "shown"), [("0.5", "0.50"), ("0.125", "0.125"), ("1/3", "1/3"), ("1e-28", f"0.{'0' * 27}1")]
)
def test_a_cutoff_is_shown_exactly(cutoff, shown):
    assert cases("10", ".2 .7").show(F(cutoff)) == shown
