"""Each wrong number here was worked out from the mistake's description, for the problem's first example."""

import pytest

import quizgen
from quizgen.bank import Entry
from quizgen.generate import draw_problem
from quizgen.system.streams import Stream

MISTAKES = """
    matrix-from-margins              a 115     all-flags-as-tp
    matrix-from-margins              a 90      total-for-part
    matrix-from-margins              a 44      cell-from-wrong-total
    matrix-from-margins              d 395     overlap-taken-twice
    matrix-from-rates                d 4500    specificity-times-n
    matrix-from-rates                a 540     sensitivity-specificity-swapped
    rates-from-counts                a 0.15    complement
    rates-from-counts                a 0.7     one-cell-on-top
    rates-from-counts                b 0.875   another-rate
    rates-from-counts                d 1.5     over-the-rest
    all-negative-predictions         c undefined undefined-for-empty-cell
    empty-sample                     f 0.55    monthly-rates-averaged
    software-says-zero               b undefined undefined-for-zero
    precision-from-prevalence        a 0.2647  error-rate-unweighted
    parallel-tests                   c 0.239   error-rate-unweighted
    pre-test-to-post-test            b 0.2     probability-for-odds
    pre-test-to-post-test            c 0.68    probability-for-odds
    cohens-kappa                     b 0.05    chance-agreement-one-class
    wald-interval                    b 0.0784  margin-for-standard-error
    matrix-from-precision-and-recall c 828     precision-on-negatives
    the-missing-count                a 51      rate-on-cell
    error-rates                      a 0.5200  fdr-for-fpr
    error-rates                      a 0.2000  fnr-for-fpr
    flip-the-positive-class          a 0.8000  wrong-positive-class
    read-caret-output                b 0.9083  wrong-positive-class
    read-sklearn-matrix              b 14      transposed
    move-to-a-new-population         b 0.8000  sensitivity-for-precision
    move-to-a-new-population         b 0.0300  prior-for-posterior
    move-to-a-new-population         b 0.0240  joint-for-conditional
    move-to-a-new-population         b 0.8889  prevalence-ignored
    specificity-for-a-target         b 0.9550  over-n
    prevalence-for-a-target          b 0.1875  odds-for-probability
    true-prevalence                  a 0.1400  apparent-as-true-prevalence
    likelihood-ratios                a 0.9333  wrong-rate-in-lr
    pre-test-to-post-test            c 1.7000  probability-times-ratio
    serial-tests                     c 0.7600  serial-parallel-swapped
    parallel-tests                   a 0.5600  serial-parallel-swapped
    majority-baseline                a 0.5000  baseline-half
    majority-baseline                a 0.2400  minority-for-baseline
    f1-score                         c 0.6400  plain-mean-for-f1
    f1-score                         c 0.3000  f1-without-the-2
    f-beta                           a 0.6986  beta-not-squared
    cohens-kappa                     c 0.7000  chance-agreement-half
    matthews-correlation             a 0.0001  mcc-without-root
    one-against-the-rest             b 151     tn-as-diagonal
    macro-micro-weighted             b 0.7958  wrong-average
    macro-micro-weighted             c 0.7958  predicted-totals-as-weights
    one-against-the-rest             a 15      part-for-total
    one-against-the-rest             d 0.8389  tn-as-diagonal
    accuracy-paradox                 a 0.93    one-error-only
    the-missing-count                b 0.9795  unknown-cell-left-out
    pre-test-to-post-test            d 0.17    joint-for-conditional
    rule-in-or-rule-out              b 0.9846  one-rate-for-the-ratio
    wald-interval                    b 0.0126  interval-over-n
    wilson-interval                  b 1.000   wald-for-wilson
    cost-of-errors                   a 183000  costs-swapped
    break-even-cutoff                c 0.9000  costs-swapped
    reweight-an-oversampled-matrix   b 0.8163  sample-value-kept
    reweight-an-oversampled-matrix   b 0.9816  weights-inverted
    correct-an-oversampled-score     b 0.970   weights-inverted
    node-impurity                    c 0.562   log-base
    best-split                       c 0.0525  children-unweighted
    matrix-from-score-bands          b 20      not-cumulative
    brier-score                      b 0.16    one-class-scored
    cost-of-errors                   b 120000  payoff-left-out
    auc-within-groups                c 0.5     chance-for-auc
    roc-points-with-ties             d 0.75    both-classes-counted
    case-second-review               b 504     rate-for-its-complement
    crossing-roc-curves              c 0.2     share-for-count
    ranking-from-an-roc-curve        c 0.8     share-for-count
"""


@pytest.mark.parametrize("line", [line.split() for line in MISTAKES.strip().splitlines()], ids=" ".join)
def test_the_mistake_is_recognized(line):
    id, label, typed, mistake = line
    source = quizgen.load_bank(id).problems[0]
    pins = source.plan.pins(source.spec.examples[0].given, source.document, "examples", 0, "given")
    problem = draw_problem(source, Stream("example"), Entry((source,), given={id: pins}))
    verdict = quizgen.mark(problem, label, {label: typed})
    assert verdict.status == "wrong"
    assert mistake in [each.id for each in verdict.mistakes]
