"""Odds, the likelihood ratios that multiply them, and the way back to a probability."""

from collections.abc import Callable, Iterable

from quizgen.exact import Formula, Quantity, Scenario, Slip, declare_mistake, ratio
from quizgen.metrics.explained import AMOUNT, explained

WRONG_RATE_IN_LR = declare_mistake("wrong-rate-in-lr", "Using the wrong rate in a likelihood ratio")
LR_SWAPPED = declare_mistake("lr-swapped", "Swapping LR+ and LR−")
ODDS_FOR_PROBABILITY = declare_mistake("odds-for-probability", "Giving the odds as the probability")
PROBABILITY_FOR_ODDS = declare_mistake("probability-for-odds", "Using a probability where odds are needed")
ODDS_INVERTED = declare_mistake("odds-inverted", "Giving the odds against")


def likelihood_ratio(
    sensitivity: Formula, specificity: Formula, flagged: bool, others: Callable[[], Iterable[Slip]] = tuple
) -> Quantity:
    """LR+ for a case that is `flagged`, and otherwise LR−. `others` are slips made in getting the two rates."""
    se, sp = sensitivity, specificity
    if flagged:
        name, symbol, result = "positive likelihood ratio", r"\text{LR}^{+}", "LR+ compares the chance of a flag"
        definition = ratio(se, 1 - sp, "there are no false positives, so 1 − specificity is 0")
    else:
        name, symbol, result = "negative likelihood ratio", r"\text{LR}^{-}", "LR− compares the chance of no flag"
        definition = ratio(1 - se, sp, "there are no true negatives, so the specificity is 0")
    hint = f"{result} among actual positives with that among actual negatives."

    def slips() -> Iterable[Slip]:
        yield from others()
        if flagged:
            say = "That divides by the specificity. A negative is flagged with chance 1 − specificity."
            yield WRONG_RATE_IN_LR.gives((se / sp).value, say)
            yield LR_SWAPPED.gives(((1 - se) / sp).value, "That is LR−, the ratio for a case that is not flagged.")
        else:
            say = "That divides by 1 − specificity. A negative goes unflagged with chance equal to the specificity."
            yield WRONG_RATE_IN_LR.gives(((1 - se) / (1 - sp)).value, say)
            yield LR_SWAPPED.gives((se / (1 - sp)).value, "That is LR+, the ratio for a case that is flagged.")

    return Quantity(name, definition, symbol, hint=hint, lead=lambda: hint, mistakes=slips, bounds=AMOUNT)


def odds_of(probability: Formula, name: str, source: Scenario) -> Quantity:
    return explained(
        name,
        rf"\text{{{name}}}",
        ratio(probability, 1 - probability, "the probability is 1"),
        "Odds set the chance of the positive class against the chance of the negative class.",
        (PROBABILITY_FOR_ODDS, probability, "That is the probability. Divide it by 1 minus itself to get the odds."),
        (ODDS_INVERTED, (1 - probability) / probability, "Those are the odds against. The positive class goes on top."),
        source=source,
        bounds=AMOUNT,
    )


def probability_of(odds: Formula) -> Formula:
    return odds / (1 + odds)
