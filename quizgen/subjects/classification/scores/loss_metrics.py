"""The metrics that read each score as a probability: the Brier score and log loss."""

from collections.abc import Iterator
from decimal import MAX_EMAX, Context, Decimal
from fractions import Fraction
from functools import reduce

from quizgen.exact import (
    Formula,
    Inexact,
    Quantity,
    Undefined,
    WrongValue,
    apply,
    decimal,
    declare_mistake,
    formula,
    given,
    number,
    plain,
    total,
)
from quizgen.subjects.classification.scores.rank_metrics import MOST_WORKED
from quizgen.subjects.classification.scores.ranking import RankedCases
from quizgen.text import markup

THRESHOLDED_FIRST = declare_mistake("thresholded-first", "Turning probabilities into classes before scoring them")
SUM_FOR_MEAN = declare_mistake("loss-not-averaged", "Giving the total loss for the mean")
NOT_SQUARED = declare_mistake("errors-not-squared", "Leaving the errors unsquared")
WRONG_LOG = declare_mistake("log-loss-base-10", "Using the wrong base of logarithm for log loss")
WRONG_CLASS = declare_mistake("probability-of-wrong-class", "Using p where a negative case needs 1 − p")
ZERO_DROPPED = declare_mistake("certain-miss-dropped", "Counting no loss for a probability of 0")
LOSS_SIGN = declare_mistake("loss-sign-dropped", "Giving the mean log-likelihood for the log loss")
LOG_NOT_TAKEN = declare_mistake("log-not-taken", "Averaging probabilities in place of their logarithms")
NEGATIVES_LEFT_OUT = declare_mistake("negatives-not-scored", "Scoring only the actual positives")
ROOT_TAKEN = declare_mistake("brier-root-taken", "Taking the square root of the Brier score")
OUTCOMES_REVERSED = declare_mistake("outcomes-reversed", "Coding the two outcomes the wrong way around")
LOSS_AS_MERIT = declare_mistake("one-minus-brier", "Giving 1 minus the Brier score")
ONE_CASE_FEWER = declare_mistake("loss-over-n-minus-1", "Dividing a total loss by N − 1")

_DIGITS = Context(prec=50, Emax=MAX_EMAX)
_HALF = Fraction(1, 2)


def _unusable(cases: RankedCases) -> Undefined | None:
    low, high = cases.ranking.ends()
    if low < 0 or high > cases.scale:
        return Undefined(f"the scores are not probabilities: they run from {' to '.join(cases.listed([low, high]))}")
    return None if cases.n else Undefined("the sample is empty")


def _on_the_truth(cases: RankedCases) -> list[int]:
    """The probability that each case gave to its actual class, in the scores' units."""
    return [*cases.ranking.positives, *(cases.scale - units for units in cases.ranking.negatives)]


def _worked(cases: RankedCases) -> list[tuple[bool, Fraction]]:
    return cases.outcomes() if cases.n <= MOST_WORKED and _unusable(cases) is None else []


def _mean(cases: RankedCases, summed: Quantity) -> Formula:
    return summed / given("cases", cases.n, "N")


def _wrongly_averaged(cases: RankedCases, summed: Quantity, of_positives: Formula) -> Iterator[WrongValue]:
    story = cases.story
    divide = f"Divide the total by the {story.count(cases.n)}."
    yield SUM_FOR_MEAN.gives(summed, f"That is the total, not the mean. {divide}")
    if cases.n > 1:
        yield ONE_CASE_FEWER.gives(summed / (cases.n - 1), f"That divides by {cases.n - 1}. {divide}")
    if cases.positives:
        say = f"That scores only the {story.positive_cases}. Each {story.negative_case} counts too."
        for size in (cases.positives, cases.n):
            yield NEGATIVES_LEFT_OUT.gives(of_positives / size, say)


def brier(cases: RankedCases) -> Quantity:
    story, scale, outcomes, unusable = cases.story, cases.scale, _worked(cases), _unusable(cases)
    hint = f"The Brier score is the mean of $(p - y)^2$, where $y$ is 1 for {story.a_positive_case} and 0 otherwise."
    squares = [(p - label) ** 2 for label, p in outcomes]
    summed = Quantity(
        "sum of squares",
        total(squares)
        if outcomes
        else Fraction(sum([(scale - units) ** 2 for units in _on_the_truth(cases)]), scale**2),
    )

    def lead() -> str:
        rows = (
            [cases.show(p), int(label), plain(square)] for (label, p), square in zip(outcomes, squares, strict=True)
        )
        return markup.paragraphs(hint, markup.table([["$p$", "$y$", "$(p - y)^2$"], *rows], "c") if outcomes else "")

    def wrong_values() -> Iterator[WrongValue]:
        if outcomes:
            yield THRESHOLDED_FIRST.gives(
                Fraction(sum((p >= _HALF) != label for label, p in outcomes), cases.n),
                "That rounds each probability to 0 or 1 first, which gives the error rate. Use them as they are.",
            )
            yield NOT_SQUARED.gives(
                Fraction(sum(abs(p - label) for label, p in outcomes), cases.n),
                "That is the mean size of the errors. Square each one first.",
            )
            yield from _wrongly_averaged(cases, summed, total((1 - p) ** 2 for label, p in outcomes if label))
            yield OUTCOMES_REVERSED.gives(
                Fraction(sum((p - (not label)) ** 2 for label, p in outcomes), cases.n),
                f"That codes the outcomes the wrong way around. For {story.a_positive_case}, $y = 1$.",
            )
            mean = _mean(cases, summed)
            yield ROOT_TAKEN.gives(apply("sqrt", mean), "That takes a square root. Stop at the mean square.")
            yield LOSS_AS_MERIT.gives(1 - mean, "That is 1 minus the mean squared error. Give the error itself.")

    return Quantity(
        "Brier score",
        unusable or _mean(cases, summed),
        r"\text{Brier}",
        hint=hint,
        lead=lead,
        mistakes=wrong_values,
        bounds=(0, 1),
        source=cases,
        metric="brier",
    )


def _total_loss(cases: RankedCases) -> Inexact | Undefined:
    """One logarithm of the product does for all the cases."""
    truth = _on_the_truth(cases)
    if 0 in truth:
        story = cases.story
        case = story.a_positive_case if truth.index(0) < cases.positives else story.a_negative_case
        return Undefined(f"{case} was given probability 0 of being one, so the loss is ln(1/0)", unbounded=True)
    product = reduce(_DIGITS.multiply, truth, Decimal(1))
    return Inexact(_DIGITS.ln(_DIGITS.divide(_DIGITS.power(cases.scale, cases.n), product)))


def _loss(chance: Fraction) -> Quantity:
    return Quantity("loss", -apply("ln", chance))


def log_loss(cases: RankedCases) -> Quantity:
    story, outcomes = cases.story, _worked(cases)
    hint = (
        "Log loss is the mean of $-\\ln q$, where $q$ is the probability given to the actual class: "
        f"$p$ for {story.a_positive_case}, and $1 - p$ for {story.a_negative_case}."
    )
    chances = [p if label else 1 - p for label, p in outcomes]
    losses = [_loss(q) for q in chances if q]
    value = _unusable(cases) or _total_loss(cases)
    summed = given("total loss", value)

    def lead() -> str:
        shown = (decimal(number(loss), 6) for loss in losses)
        rows = [
            [cases.show(p), cases.label(label), cases.show(q), next(shown) if q else "undefined"]
            for (label, p), q in zip(outcomes, chances, strict=True)
        ]
        rows.append(["Total", "", "", plain(value) if isinstance(value, Undefined) else decimal(value, 6)])
        header = ["$p$", "Actual class", "$q$", "$-\\ln q$"]
        return markup.paragraphs(hint, markup.table([header, *rows], "clcr") if outcomes else "")

    def wrong_values() -> Iterator[WrongValue]:
        if outcomes and isinstance(value, Undefined):
            say = f"That counts no loss where $q = 0$, which is the worst forecast there can be: {value.reason}."
            yield ZERO_DROPPED.gives(total(losses) / cases.n, say)
        elif outcomes:
            if all(p for _, p in outcomes):
                yield WRONG_CLASS.gives(
                    total(_loss(p) for _, p in outcomes) / cases.n,
                    f"That uses $p$ for every {story.case}. For {story.a_negative_case}, use $1 - p$.",
                )
            mean = _mean(cases, summed)
            yield LOSS_SIGN.gives(-mean, "That is the mean of $\\ln q$. The loss is its negative.")
            for base in (10, 2):
                say = f"That uses logarithms to base {base}. Use ln."
                yield WRONG_LOG.gives(mean / _loss(Fraction(1, base)), say)
            yield from _wrongly_averaged(cases, summed, total(_loss(p) for label, p in outcomes if label))
            if 1 not in chances:
                yield OUTCOMES_REVERSED.gives(
                    total(_loss(1 - q) for q in chances) / cases.n,
                    "That uses the probability of what did not happen. Use the one given to the actual class.",
                )
            typical = Fraction(sum(chances), cases.n)
            yield LOG_NOT_TAKEN.gives(typical, "That is the mean of $q$. Take $-\\ln q$ for each one first.")
            yield LOG_NOT_TAKEN.gives(_loss(typical), "That averages $q$ first. Take each logarithm, then average.")

    return Quantity(
        "log loss",
        formula(value) if isinstance(value, Undefined) else _mean(cases, summed),
        hint=hint,
        lead=lead,
        mistakes=wrong_values,
        routes=lambda: [total(losses) / cases.n] if losses else [],
        bounds=(0, None),
        source=cases,
        metric="log_loss",
    )
