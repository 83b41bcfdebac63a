from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pycm import ConfusionMatrix as Reference

from quizgen import solve_counts
from quizgen.exact import Undefined
from quizgen.language import FUNCTIONS, Scope
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.system.streams import Stream

COUNT = st.integers(0, 3) | st.integers(0, 10**6)
PYCM_NAMES = {
    "sensitivity": "TPR", "specificity": "TNR", "precision": "PPV", "npv": "NPV", "prevalence": "PRE",
    "accuracy": "ACC", "error_rate": "ERR", "fpr": "FPR", "fnr": "FNR", "fdr": "FDR", "false_omission_rate": "FOR",
    "f1": "F1", "balanced_accuracy": "AUC", "youden_j": "Y", "lr_pos": "PLR", "lr_neg": "NLR", "dor": "DOR",
    "mcc": "MCC",
}  # fmt: skip

# TP, FP, FN, TN, and the values printed in the source named.
PUBLISHED = {
    "ISLP labs, chapter 4": ((507, 457, 141, 145), "accuracy=0.5216 error_rate=0.478"),
    "Wikipedia, diagnostic testing example": (
        (20, 180, 10, 1820),
        "accuracy=0.9064 f1=0.174 sensitivity=0.667 fnr=0.333 fpr=0.090 specificity=0.91 prevalence=0.0148 "
        "precision=0.10 false_omission_rate=0.0055 lr_pos=7.41 lr_neg=0.366 fdr=0.900 npv=0.9945 dor=20.2",
    ),
    "a public README, all flagged": ((95, 5, 0, 0), "accuracy=0.95 f1=0.9744 mcc=undefined"),
    "a public README, none flagged": ((0, 0, 95, 5), "f1=0.0"),
    "caret's test snapshot": (
        (8, 1, 2, 9),
        "accuracy=0.85 no_information_rate=0.5 kappa=0.7 sensitivity=0.8000 specificity=0.9000 precision=0.8889 "
        "npv=0.8182 prevalence=0.5000 detection_rate=0.4000 detection_prevalence=0.4500 balanced_accuracy=0.8500",
    ),
    "scikit-learn, matthews_corrcoef": ((2, 1, 1, 0), "mcc=-0.33"),
    "scikit-learn, balanced_accuracy_score": ((1, 1, 1, 3), "balanced_accuracy=0.625"),
    "scikit-learn, class_likelihood_ratios": ((1, 1, 1, 2), "lr_pos=1.5 lr_neg=0.75"),
}


def call(name, seed, *arguments, **keywords):
    scope = Scope()
    scope.drawing = Stream(str(seed))
    return FUNCTIONS[name].call(scope, *arguments, **keywords)


@pytest.mark.parametrize(("counts", "values"), PUBLISHED.values(), ids=PUBLISHED)
def test_published_values(counts, values):
    for metric, printed in (pair.split("=") for pair in values.split()):
        places = len(printed.partition(".")[2])
        assert solve_counts(*counts, metrics=metric, places=places).parts[0].answer == printed, metric


def test_agrees_with_pycm_on_every_small_matrix():
    for tp, fp, fn, tn in product(range(5), repeat=4):
        if tp + fp + fn + tn == 0:
            continue
        ours = ConfusionMatrix(tp, fp, fn, tn)
        theirs = Reference(matrix={1: {1: tp, 0: fn}, 0: {1: fp, 0: tn}})
        expected = {id: theirs.class_stat[name][1] for id, name in PYCM_NAMES.items()} | {"kappa": theirs.Kappa}
        for id, reference in expected.items():
            value = getattr(ours, id).value
            found = "None" if isinstance(value, Undefined) else pytest.approx(float(value))
            assert reference == found, (id, ours.counts)


@given(COUNT, COUNT, COUNT, COUNT)
def test_counts_add_up_and_a_rate_is_undefined_exactly_when_its_group_is_empty(tp, fp, fn, tn):
    m = ConfusionMatrix(tp, fp, fn, tn)
    assert m.positives + m.negatives == m.flagged + m.unflagged == m.n == tp + fp + fn + tn
    groups = {
        "sensitivity": (tp, tp + fn),
        "specificity": (tn, tn + fp),
        "precision": (tp, tp + fp),
        "npv": (tn, tn + fn),
        "accuracy": (tp + tn, tp + fp + fn + tn),
        "f1": (2 * tp, 2 * tp + fp + fn),
    }
    for id, (top, bottom) in groups.items():
        value = getattr(m, id).value
        assert value == Fraction(top, bottom) if bottom else "there are no" in value.reason


def test_an_empty_sample_has_no_metric():
    assert {part.answer for part in solve_counts(0, 0, 0, 0, "all").parts} == {"undefined"}


@given(st.integers(1, 99), st.integers(0, 20), st.integers(0, 20), st.integers())
def test_stated_rates_give_whole_counts_that_give_the_rates_back(percent, se, sp, seed):
    rates = Fraction(percent, 100), Fraction(se, 20), Fraction(sp, 20)
    n = call("total_for", seed, *rates)
    tp, fp, fn, tn = (call("matrix_from_rates", seed, n, *rates).counts[cell] for cell in ("tp", "fp", "fn", "tn"))
    assert (Fraction(tp + fn, n), Fraction(tp, tp + fn), Fraction(tn, tn + fp)) == rates


def test_matrices_are_built_to_order():
    for seed in range(20):
        counts = call("matrix_where", seed, undefined=["precision", "specificity"], defined="recall").counts
        assert (counts["tp"], counts["fp"], counts["tn"]) == (0, 0, 0)
        assert counts["fn"] > 0
    patterns = {tuple(map(bool, call("matrix_where", seed).counts.values())) for seed in range(200)}
    assert len(patterns) == 16


def test_a_tie_is_drawn_and_compared_exactly():
    for seed in range(20):
        cases = call("scores", seed, 4, 6, tie_at=Fraction("0.7"))
        assert cases.at_least(Fraction(7, 10)).flagged - cases.above(Fraction(7, 10)).flagged == 1


@pytest.mark.parametrize(
    ("tp", "fp", "words"),
    [
        (0, 0, "no case was flagged"),
        (1, 0, "the only flagged case was positive"),
        (0, 1, "the only flagged case was negative"),
        (2, 0, "both flagged cases were positive"),
        (0, 3, "none of the 3 flagged cases was positive"),
        (1, 2, "1 of the 3 flagged cases was positive"),
        (2, 1, "2 of the 3 flagged cases were positive"),
    ],
)
def test_words_agree_with_their_numbers(tp, fp, words):
    assert ConfusionMatrix(tp, fp, 1, 1).precision.words == words
