"""Solve with likelihood ratios: find them from a test's two rates, or apply one to a pre-test probability."""

from fractions import Fraction

from quizgen.errors import QuizgenError
from quizgen.exact import DEFAULT_PLACES, Quantity, Scenario, plain
from quizgen.generate.solved import solved
from quizgen.language.wording import percent
from quizgen.model.problem import Problem
from quizgen.subjects.classification.explained import AMOUNT, explained
from quizgen.subjects.classification.matrix.draws import stated_rate
from quizgen.subjects.classification.matrix.odds import likelihood_ratio, odds_of, probability_of
from quizgen.subjects.classification.solve.rates import imagined_sample, in_full, two_rates, without_counts
from quizgen.subjects.classification.solve.request import Metrics, Typed, chosen_metrics, exact, rate

_RATIOS = ("lr_pos", "lr_neg")
_SAME_AT_ANY_PREVALENCE = (*_RATIOS, "sensitivity", "specificity", "fpr", "fnr", "balanced_accuracy", "youden_j", "dor")


def solve_test(
    sensitivity: Typed, specificity: Typed, metrics: Metrics = None, places: int = DEFAULT_PLACES
) -> Problem:
    """Work out the likelihood ratios, or other `metrics` that need no prevalence, from a test's two rates."""
    se, sp = rate(sensitivity, "sensitivity"), rate(specificity, "specificity")
    ids = chosen_metrics(metrics, usual=_RATIOS, every=_SAME_AT_ANY_PREVALENCE)
    if needy := [id for id in ids if id not in _SAME_AT_ANY_PREVALENCE]:
        raise QuizgenError(
            f"'{needy[0]}' depends on the sizes of the classes. Give --prevalence, or --positives and --negatives."
        )
    sample = imagined_sample((Fraction(1, 2), se, sp))

    def quantity(id: str) -> Quantity:
        found: Quantity = getattr(sample, id)
        if id in _RATIOS:
            found = likelihood_ratio(stated_rate("sensitivity", se), stated_rate("specificity", sp), id == "lr_pos")
            found.metric = id
        return found

    prose = {
        "method": "These measures look within each actual class, so they need no prevalence.",
        "interpretation": "A flag multiplies the odds of the positive class by LR+, and no flag multiplies them by "
        "LR−. How likely a flagged case is to be positive depends on the prevalence as well.",
    }
    problem = solved("Metrics from two rates", two_rates(se, sp), map(quantity, ids), places, prose)
    return without_counts(problem)


def solve_post_test(prevalence: Typed, lr: Typed, places: int = DEFAULT_PLACES) -> Problem:
    """Work out the probability after a result, from its likelihood ratio `lr` and the `prevalence` before it."""
    prior, ratio = rate(prevalence, "pre-test probability"), exact(lr, "the likelihood ratio", "6 or 0.25")
    if prior == 1:
        raise QuizgenError("A pre-test probability of 1 has no odds, and no result can change it.")
    if ratio < 0 or "%" in str(lr):
        raise QuizgenError(f"The likelihood ratio is {lr}, but it must be a plain number, 0 or more.")
    scenario = Scenario()
    before = odds_of(stated_rate("pre-test probability", prior, "p"), "pre-test odds", scenario)
    after = explained(
        "post-test odds",
        r"\text{post-test odds}",
        before * Quantity("likelihood ratio", ratio, r"\text{LR}"),
        "The likelihood ratio multiplies the odds, not the probability.",
        source=scenario,
        bounds=AMOUNT,
    )
    probability = explained(
        "post-test probability",
        r"\text{post-test probability}",
        probability_of(after),
        "Turn the odds back into a probability.",
        source=scenario,
    )
    return solved(
        "From pre-test to post-test probability",
        f"The pre-test probability is {in_full(prior)}. The result has a likelihood ratio of {plain(ratio)}.",
        [before, after, probability],
        places,
        {"interpretation": f"The result takes the probability from {percent(prior)} to {percent(probability)}."},
    )
