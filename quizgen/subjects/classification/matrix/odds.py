"""Odds, the likelihood ratios that multiply them, and the way back to a probability."""

from collections.abc import Callable, Iterable

from quizgen.exact import Formula, Quantity, Scenario, WrongValue, declare_mistake, ratio
from quizgen.subjects.classification.explained import AMOUNT, explained
from quizgen.subjects.classification.matrix.confusion_matrix import metric_name

WRONG_RATE_IN_LR = declare_mistake("wrong-rate-in-lr", "Using the wrong rate in a likelihood ratio")
LR_SWAPPED = declare_mistake("lr-swapped", "Swapping LR+ and LR−")
LR_INVERTED = declare_mistake("lr-inverted", "Turning a likelihood ratio upside down")
LR_TOP_ONLY = declare_mistake("lr-top-only", "Stopping at the numerator of a likelihood ratio")
ODDS_FOR_PROBABILITY = declare_mistake("odds-for-probability", "Giving the odds as the probability")
PROBABILITY_FOR_ODDS = declare_mistake("probability-for-odds", "Using a probability where odds are needed")
ODDS_INVERTED = declare_mistake("odds-inverted", "Giving the odds against")


def likelihood_ratio(
    sensitivity: Formula, specificity: Formula, flagged: bool, others: Callable[[], Iterable[WrongValue]] = tuple
) -> Quantity:
    """LR+ for a case that is `flagged`, and otherwise LR−. `others` are mistakes made in getting the two rates."""
    se, sp = sensitivity, specificity
    if flagged:
        id, symbol, result = "lr_pos", r"\text{LR}^{+}", "LR+ compares the chance of a flag"
        definition = ratio(se, 1 - sp, "there are no false positives, so 1 − specificity is 0")
    else:
        id, symbol, result = "lr_neg", r"\text{LR}^{-}", "LR− compares the chance of no flag"
        definition = ratio(1 - se, sp, "there are no true negatives, so the specificity is 0")
    hint = f"{result} among actual positives with that among actual negatives."

    def wrong_values() -> Iterable[WrongValue]:
        yield from others()
        if flagged:
            say = "That divides by the specificity. A negative is flagged with chance 1 − specificity."
            yield WRONG_RATE_IN_LR.gives(se / sp, say)
            yield LR_SWAPPED.gives((1 - se) / sp, "That is LR−, the ratio for a case that is not flagged.")
        else:
            say = "That divides by 1 − specificity. A negative goes unflagged with chance equal to the specificity."
            yield WRONG_RATE_IN_LR.gives((1 - se) / (1 - sp), say)
            yield LR_SWAPPED.gives(se / (1 - sp), "That is LR+, the ratio for a case that is flagged.")
        top, bottom = (se, 1 - sp) if flagged else (1 - se, sp)
        yield LR_INVERTED.gives(bottom / top, "That is upside down. The chance among positives goes on top.")
        swapped = sp / (1 - se) if flagged else (1 - sp) / se
        yield WRONG_RATE_IN_LR.may_give(swapped, f"That swaps the sensitivity and the specificity. {hint}")
        for value in (se / sp, (1 - se) / (1 - sp), top / (1 - top)):
            yield WRONG_RATE_IN_LR.may_give(value, f"That divides the wrong pair of rates. {hint}")
        yield LR_TOP_ONLY.may_give(top, f"That is only the numerator. {hint}")

    return Quantity(
        metric_name(id), definition, symbol, hint=hint, lead=lambda: hint, mistakes=wrong_values, bounds=AMOUNT
    )


def odds_of(probability: Formula, name: str, source: Scenario) -> Quantity:
    return explained(
        name,
        rf"\text{{{name}}}",
        ratio(probability, 1 - probability, "the probability is 1"),
        "Odds set the chance of the positive class against the chance of the negative class.",
        (PROBABILITY_FOR_ODDS, probability, "That is the probability. Divide it by 1 minus itself to get the odds."),
        (ODDS_INVERTED, (1 - probability) / probability, "Those are the odds against. The positive class goes on top."),
        (PROBABILITY_FOR_ODDS, probability_of(probability), "That divides by 1 plus the probability, not 1 minus it."),
        source=source,
        bounds=AMOUNT,
    )


def probability_of(odds: Formula) -> Formula:
    return odds / (1 + odds)
