"""Matrices pieced together, F scores, printouts, costs and oversampling, against scikit-learn and plain counting."""

import random
from fractions import Fraction
from textwrap import dedent

import pytest
from sklearn import metrics

import quizgen
from quizgen.errors import FormulaError
from quizgen.exact import Undefined
from quizgen.language import Scope
from quizgen.subjects.classification.bayes.oversampling import corrected_score, reweighted
from quizgen.subjects.classification.decisions.costs import costs, payoffs
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.subjects.classification.matrix.draws import any_layout
from quizgen.subjects.classification.matrix.f_beta import f_beta
from quizgen.subjects.classification.matrix.flipping import flipped
from quizgen.subjects.classification.matrix.margins import (
    matrix_from_margins,
    matrix_from_precision,
    matrix_with_unknown,
)
from quizgen.subjects.classification.matrix.printouts import caret_output, sklearn_matrix, sklearn_report

_random = random.Random(4)
MATRICES = [tuple(_random.randint(1, 150) for _ in range(4)) for _ in range(25)]
each_matrix = pytest.mark.parametrize("counts", MATRICES, ids=str)


def cases(tp, fp, fn, tn):
    return [1] * tp + [0] * fp + [1] * fn + [0] * tn, [1] * (tp + fp) + [0] * (fn + tn)


def close(quantity):
    return pytest.approx(float(quantity.value))


def code(markdown):
    return markdown.strip().removeprefix("```\n").removesuffix("\n```")


@each_matrix
def test_a_matrix_comes_back_from_any_sufficient_facts(counts):
    tp, fp, fn, _ = counts
    cells, n = dict(zip(("tp", "fp", "fn", "tn"), counts, strict=True)), sum(counts)
    for cell, size in cells.items():
        assert matrix_from_margins(Scope(), n, tp + fn, tp + fp, cell, size).counts == cells
    assert matrix_from_precision(Scope(), n, tp + fn, Fraction(tp, tp + fn), Fraction(tp, tp + fp)).counts == cells
    for cell, rate in [("tp", "recall"), ("fn", "sensitivity"), ("fp", "precision"), ("tn", "npv"), ("tn", "fpr")]:
        assert matrix_with_unknown(Scope(), ConfusionMatrix(*counts), cell, rate).counts == cells


@each_matrix
def test_f_scores_and_flipping_agree_with_scikit_learn(counts):
    m, labels = ConfusionMatrix(*counts), cases(*counts)
    for beta in (Fraction(1, 2), 3):
        assert metrics.fbeta_score(*labels, beta=float(beta)) == close(f_beta(m, beta))
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(*labels, labels=[0, 1], average=None)
    other = flipped(m)
    assert (precision[0], recall[0], f1[0]) == (close(other.precision), close(other.sensitivity), close(other.f1))
    assert (precision[1], recall[1]) == (close(other.npv), close(other.specificity))


def test_f_beta_follows_f1_at_the_edges():
    assert f_beta(ConfusionMatrix(0, 0, 5, 9), 2) == 0
    assert isinstance(f_beta(ConfusionMatrix(0, 0, 0, 9), 2).value, Undefined)


@pytest.mark.parametrize("counts", [*MATRICES, (0, 0, 16, 224), (1, 0, 7, 1200)], ids=str)
def test_printouts_are_scikit_learns_to_the_character(counts):
    m, labels = ConfusionMatrix(*counts), cases(*counts)
    assert code(sklearn_matrix(m)) == str(metrics.confusion_matrix(*labels))
    assert code(sklearn_report(m, 3)) == metrics.classification_report(*labels, digits=3, zero_division=0).rstrip()


def test_caret_output():
    # The statistics are those in caret's tests/testthat/_snaps/confusionMatrix.md, at commit 418ff66.
    m = ConfusionMatrix(tp=8, fp=1, fn=2, tn=9)
    assert code(caret_output(m, "Yes")) == dedent("""\
                  Reference
        Prediction No Yes
               No   9   2
               Yes  1   8

                    Sensitivity : 0.8000
                    Specificity : 0.9000
                 Pos Pred Value : 0.8889
                 Neg Pred Value : 0.8182
                     Prevalence : 0.5000
                 Detection Rate : 0.4000
           Detection Prevalence : 0.4500
              Balanced Accuracy : 0.8500

               'Positive' Class : Yes""")
    first_level = caret_output(m)
    assert "Sensitivity : 0.9000" in first_level
    assert "Pos Pred Value : 0.8182" in first_level


@each_matrix
def test_costs_are_sums_over_the_cases(counts):
    m, (actual, predicted) = ConfusionMatrix(*counts), cases(*counts)
    worth = {(1, 1): 70, (0, 1): -30, (1, 0): -11, (0, 0): 2}
    value = payoffs(Scope(), tp=70, fp=-30, fn=-11, tn=2)
    assert value.total(m) == sum(worth[pair] for pair in zip(actual, predicted, strict=True))
    assert value.flag_all(m) == sum(worth[label, 1] for label in actual)
    assert value.flag_none(m) == sum(worth[label, 0] for label in actual)
    errors = (label * 900 + flag * 40 for label, flag in zip(actual, predicted, strict=True) if label != flag)
    assert costs(Scope(), miss=900, false_alarm=40).total(m) == sum(errors)


def test_the_cheaper_action_changes_at_the_break_even_cutoff():
    price = costs(Scope(), miss=900, false_alarm=100)
    assert price.break_even == Fraction(1, 10)
    for hundredths in range(101):
        p = Fraction(hundredths, 100)
        assert (price.if_flagged(p) < price.if_unflagged(p)) == (hundredths > 10)


def test_two_models_tie_at_one_cost_of_a_miss():
    a, b = ConfusionMatrix(85, 150, 15, 750), ConfusionMatrix(55, 30, 45, 870)
    price = costs(Scope(), 2000, 250)
    assert price.tie(a, b) == price.tie(b, a) == 1000
    assert isinstance(price.tie(a, a).value, Undefined)


@each_matrix
def test_reweighting_agrees_with_scikit_learns_sample_weights(counts):
    tp, fp, fn, tn = counts
    labels, real = cases(*counts), reweighted(ConfusionMatrix(*counts), Fraction(3, 100))
    weights = [0.03 / (tp + fn) if label else 0.97 / (fp + tn) for label in labels[0]]
    precision = metrics.precision_score(*labels, sample_weight=weights, average=None)
    assert list(precision) == [close(real.npv), close(real.precision)]
    assert metrics.accuracy_score(*labels, sample_weight=weights) == close(real.accuracy)


def test_a_corrected_score_is_the_rate_in_the_population():
    # Of 40 positives and 960 negatives, training keeps every positive and 1 negative in 8: a share of 40/160.
    # A segment with 12 positives and 24 negatives then shows 12 against 3.
    assert corrected_score(Fraction(12, 15), Fraction(40, 160), Fraction(40, 1000)).probability == Fraction(12, 36)


def test_a_set_decides_the_layout():
    assert any_layout(Scope({"layout": "predicted-rows"})) == "predicted-rows"


M = ConfusionMatrix(8, 1, 2, 9)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: matrix_from_margins(Scope(), 100, 20, 30, "tp", 25), "false negatives is -5"),
        (lambda: matrix_from_margins(Scope(), 100, 20, 30, "hits", 5), "not a cell"),
        (lambda: matrix_from_precision(Scope(), 100, 20, Fraction(1, 2), Fraction(3, 10)), "whole number"),
        (lambda: matrix_with_unknown(Scope(), M, "tn", "sensitivity"), "cannot be found"),
        (lambda: matrix_with_unknown(Scope(), ConfusionMatrix(5, 1, 0, 1), "tp", "recall"), "of 0 or 1"),
        (lambda: f_beta(M, 0), "above 0"),
        (lambda: caret_output(M, "yes"), "positive level"),
        (lambda: sklearn_report(ConfusionMatrix(0, 0, 0, 0)), "at least one case"),
        (lambda: costs(Scope(), -5, 1), "payoffs"),
        (lambda: reweighted(ConfusionMatrix(3, 0, 1, 0), Fraction(1, 10)), "both classes"),
        (lambda: corrected_score(1, Fraction(1, 2), Fraction(1, 10)), "below 1"),
    ],
)
def test_impossible_requests_say_why(attempt, message):
    with pytest.raises(FormulaError, match=message):
        attempt()


def test_a_wrong_count_follows_through_to_the_cost(draw):
    problem = draw("""
        title: Cost
        draw:
          m: matrix_from_margins(100, 20, 30, "fp", 14)
          price: costs(500, 10)
        question: Find them.
        parts: [m.fn, price.total(m)]
    """)
    assert [part.answer for part in problem.parts] == ["4", "2140"]
    assert quizgen.mark(problem, "b", {"a": "5", "b": "2640"}).status == "follow-through"


@pytest.mark.parametrize(
    ("part", "key", "typed"),
    [
        ("matrix(13, 12, 12, 459).youden_j", "0.4945", 2 * 0.7473 - 1),
        ("flipped(matrix(9, 7, 4, 2)).f1", "0.2667", 2 * 0.3333 * 0.2222 / (0.3333 + 0.2222)),
    ],
    ids=["J from the balanced accuracy", "flipped F1 from its two rates"],
)
def test_a_summary_from_rounded_rates_is_right(draw, part, key, typed):
    problem = draw(f"{{title: Rounding, question: Text., parts: [{{ask: Value, answer: '{part}'}}]}}")
    assert problem.parts[0].answer == key != f"{typed:.4f}"
    assert quizgen.mark(problem, "a", {"a": f"{typed:.4f}"}).status == "right"
