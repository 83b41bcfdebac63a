import random

import pytest
from sklearn import metrics

from quizgen.errors import FormulaError
from quizgen.exact import Undefined, decimal
from quizgen.language import Scope
from quizgen.subjects.classification.matrix.multiclass_draws import multiclass


def of(rows):
    return multiclass(Scope(), rows, list("abcde"[: len(rows)]))


def test_pycm_readme():
    # github.com/sepandhaghighi/pycm, README.md at commit 88b1f69.
    m = of([[3, 0, 0], [0, 1, 2], [2, 1, 3]])
    found = [m.accuracy, m.kappa, *(m.average("macro", id) for id in ("f1", "precision", "sensitivity"))]
    found += [m.of(label, "f1") for label in "abc"]
    assert " ".join(decimal(each.value, 5) for each in found) == (
        "0.58333 0.35484 0.56515 0.56667 0.61111 0.75000 0.40000 0.54545"
    )


def test_scikit_learn_docstring():
    # scikit-learn 1.9.1, classification_report.
    m = of([[1, 0, 0], [1, 0, 0], [0, 1, 2]])
    averages = [m.average(kind, id) for kind in ("macro", "weighted") for id in ("precision", "recall", "f1")]
    assert " ".join(decimal(each.value, 2) for each in [m.accuracy, *averages]) == "0.60 0.50 0.56 0.49 0.70 0.60 0.61"


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_scikit_learn(seed):
    draw = random.Random(seed)
    size = draw.randint(2, 5)
    rows = [[draw.randint(actual == predicted, 12) for predicted in range(size)] for actual in range(size)]
    pairs = [(a, p) for a, row in enumerate(rows) for p, cell in enumerate(row) for _ in range(cell)]
    m, labels = of(rows), list(zip(*pairs, strict=True))
    for kind in ("macro", "weighted", "micro"):
        ours = [float(m.average(kind, id).value) for id in ("precision", "recall", "f1")]
        assert ours == pytest.approx(metrics.precision_recall_fscore_support(*labels, average=kind)[:3])
    assert float(m.kappa.value) == pytest.approx(metrics.cohen_kappa_score(*labels))
    for label, ((tn, fp), (fn, tp)) in zip(m.labels, metrics.multilabel_confusion_matrix(*labels), strict=True):
        assert m.against_rest(label).counts == {"tp": tp, "fp": fp, "fn": fn, "tn": tn}


def test_an_average_over_an_undefined_class_is_undefined():
    m = of([[5, 1, 0], [2, 4, 0], [1, 1, 0]])
    for kind in ("macro", "weighted"):
        assert m.average(kind, "precision").value == Undefined("no case was predicted to be c")
    assert m.average("micro", "precision") == m.accuracy


def test_a_class_with_no_cases_has_no_weight():
    m = of([[5, 1, 1], [2, 4, 0], [0, 0, 0]])
    assert isinstance(m.average("macro", "recall").value, Undefined)
    assert m.average("weighted", "recall") == m.accuracy


def test_the_other_layout_is_the_transpose():
    assert "| Predicted: a | 1 | 3 |" in of([[1, 2], [3, 4]]).table("predicted-rows")


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: of([[1, 2], [3]]), "a row and a column"),
        (lambda: multiclass(Scope(), [[1, 2], [3, 4]], ["a", "a"]), "different labels"),
        (lambda: of([[1, 2], [3, -4]]), "whole number"),
        (lambda: of([[1, 2], [3, 4]]).against_rest("z"), "no class 'z'"),
        (lambda: of([[1, 2], [3, 4]]).average("marco", "f1"), "macro"),
        (lambda: of([[1, 2], [3, 4]]).of("a", "npv"), "against_rest"),
    ],
)
def test_impossible_requests_say_why(attempt, message):
    with pytest.raises(FormulaError, match=message):
        attempt()
