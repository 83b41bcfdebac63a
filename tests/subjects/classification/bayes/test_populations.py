"""Bayes' rule forward and backward, and two tests together, against counted populations."""

import random
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from sklearn.metrics import class_likelihood_ratios

from quizgen.errors import FormulaError
from quizgen.language import Scope
from quizgen.subjects.classification.bayes.apparent_prevalence import apparent_prevalence
from quizgen.subjects.classification.bayes.missing_rates import prevalence_needed, specificity_needed
from quizgen.subjects.classification.bayes.population import population
from quizgen.subjects.classification.bayes.post_test import post_test
from quizgen.subjects.classification.bayes.two_tests import parallel, retested, serial
from quizgen.subjects.classification.matrix.draws import matrix_from_rates

_random = random.Random(5)
MATRICES = [tuple(_random.randint(*ends) for ends in ((30, 90), (1, 60), (1, 25), (200, 900))) for _ in range(20)]


def percents(*numbers):
    return [Fraction(number, 100) for number in numbers]


@pytest.mark.parametrize("counts", MATRICES, ids=str)
def test_rates_give_back_what_was_counted(counts):
    tp, fp, fn, tn = counts
    p, se, sp = Fraction(tp + fn, sum(counts)), Fraction(tp, tp + fn), Fraction(tn, tn + fp)
    precision, flagged = Fraction(tp, tp + fp), Fraction(tp + fp, sum(counts))
    rates = population(Scope(), p, se, sp)
    assert (rates.precision, rates.npv, rates.share_flagged) == (precision, Fraction(tn, tn + fn), flagged)
    ratios = class_likelihood_ratios([1, 0, 1, 0], [1, 1, 0, 0], sample_weight=counts)
    assert ratios == pytest.approx((float(rates.lr_pos.value), float(rates.lr_neg.value)))

    assert post_test(Scope(), p, se, sp, flagged=True).probability == precision
    assert post_test(Scope(), p, se, sp, flagged=False).post_odds == Fraction(fn, tn)
    needed = specificity_needed(Scope(), p, se, precision)
    assert (needed.false_alarms, needed.specificity) == (Fraction(fp, sum(counts)), sp)
    assert prevalence_needed(Scope(), se, sp, precision).prevalence == p
    survey = apparent_prevalence(flagged, se, sp)
    assert (survey.prevalence, survey.precision) == (p, precision)


def test_two_stage_screening_as_published():
    # Gordis, Epidemiology, chapter 5.
    p, se1, sp1, se2, sp2 = percents(5, 70, 80, 90, 90)
    m = retested(Scope(), matrix_from_rates(Scope(), 10_000, p, se1, sp1), se2, sp2)
    assert (m.tp, m.fp, m.tn) == (315, 190, 9310)
    for net in (m, serial(se1, sp1, se2, sp2)):
        assert [net.sensitivity, net.specificity] == percents(63, 98)


@pytest.mark.parametrize(("combine", "rule"), [(serial, all), (parallel, any)])
def test_two_tests_agree_with_listing_every_pair_of_results(combine, rule):
    def chance_of_flag(*chances):
        return sum(
            prod(chance if positive else 1 - chance for chance, positive in zip(chances, results, strict=True))
            for results in product((True, False), repeat=2)
            if rule(results)
        )

    for se1, sp1, se2, sp2 in product(percents(0, 65, 92, 100), repeat=4):
        net = combine(se1, sp1, se2, sp2)
        assert (net.sensitivity, net.specificity) == (chance_of_flag(se1, se2), 1 - chance_of_flag(1 - sp1, 1 - sp2))


def test_recurring_shares_are_shown_exactly():
    rates = population(Scope(), Fraction(1, 3), Fraction(2, 7), Fraction(1, 2))
    assert r"$p = \frac{1}{3}$" in rates.working()
    assert r"TP = $\frac{2}{21}$" in rates.working()


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: apparent_prevalence(*percents(5, 90, 90)), "No one prevalence"),
        (lambda: apparent_prevalence(*percents(50, 50, 50)), "No one prevalence"),
        (lambda: specificity_needed(Scope(), *percents(50, 90, 10)), "Every specificity"),
        (lambda: prevalence_needed(Scope(), *percents(90, 100, 50)), "below 1"),
        (lambda: post_test(Scope(), *percents(20, 90, 100), flagged=True), "infinite"),
        (lambda: post_test(Scope(), *percents(20, 90, 80), flagged="negative"), "true for a positive"),
        (lambda: serial(*percents(90, 120, 80, 80)), "between 0 and 1"),
    ],
)
def test_impossible_requests_say_why(attempt, message):
    with pytest.raises(FormulaError, match=message):
        attempt()
