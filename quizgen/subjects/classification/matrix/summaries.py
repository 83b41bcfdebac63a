"""The metrics that sum a whole matrix up in one number, and the mistakes made with them."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial

from quizgen.exact import Formula, Mistake, Number, Quantity, WrongValue, apply, declare_mistake, ratio
from quizgen.model.problem import RATE
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix, declare_metric, metric_name
from quizgen.subjects.classification.matrix.groups import EVERYONE, GROUPS
from quizgen.subjects.classification.matrix.odds import likelihood_ratio
from quizgen.subjects.classification.matrix.rates import ANOTHER_RATE, COMPLEMENT

COUNTS_IN_LR = declare_mistake("counts-in-lr", "Dividing counts instead of rates in a likelihood ratio")
_PRODUCT = declare_mistake("product-for-mean", "Multiplying two rates instead of taking their mean")
_GEOMETRIC = declare_mistake("geometric-mean", "Taking a geometric mean where another is needed")
_WRONG_PAIR = declare_mistake("wrong-pair-of-rates", "Combining the wrong two rates")
_SUM_ONLY = declare_mistake("stopped-at-the-sum", "Stopping at the sum of sensitivity and specificity")
_NOT_DIVIDED = declare_mistake("dor-not-a-ratio", "Multiplying or subtracting the likelihood ratios")
_SIGN = declare_mistake("mcc-sign", "Getting a sign wrong in the MCC's numerator")
_HALF = declare_mistake("chance-agreement-half", "Taking chance agreement to be 0.5")
_HALF_SAY = "That takes chance agreement to be 0.5. It comes from the row and column totals."
_ONE_CLASS = declare_mistake("chance-agreement-one-class", "Counting chance agreement on one class only")
_ONE_MARGIN = declare_mistake("chance-agreement-one-margin", "Taking chance agreement from one set of totals")
_UNSCALED = declare_mistake("kappa-wrong-scale", "Not dividing kappa by 1 minus chance agreement")

Wrong = tuple[Mistake, Callable[[ConfusionMatrix], Formula], str]


def summary(
    id: str,
    *,
    name: str,
    symbol: str,
    hint: str,
    definition: Callable[[ConfusionMatrix], Formula],
    wrong: Iterable[Wrong],
    bounds: tuple[Number | None, Number | None] = (0, 1),
    route: Callable[[ConfusionMatrix], Formula] | None = None,
    aliases: str = "",
    unit: str = "",
    meaning: str = "",
) -> None:
    """Declare a metric: its formula, then each mistake as a wrong formula with a sentence of feedback."""

    def build(m: ConfusionMatrix) -> Quantity:
        def wrong_values() -> Iterable[WrongValue]:
            return [
                *m.wrong_values_in(id),
                *(mistake.gives(formula(m), say) for mistake, formula, say in wrong),
            ]

        return Quantity(
            metric_name(id),
            definition(m),
            symbol,
            hint=hint,
            lead=lambda: hint,
            mistakes=wrong_values,
            routes=lambda: [route(m)] if route else [],
            bounds=bounds,
            unit=unit,
        )

    declare_metric(id, name, build, aliases, meaning)


def _likelihood_ratio(m: ConfusionMatrix, flagged: bool) -> Quantity:
    id = "lr_pos" if flagged else "lr_neg"

    def wrong_values() -> Iterable[WrongValue]:
        counts = m.tp / m.fp if flagged else m.fn / m.tn
        say = "That divides the two counts. Take each as a share of its own actual class first."
        return [*m.wrong_values_in(id), COUNTS_IN_LR.gives(counts, say)]

    return likelihood_ratio(m.sensitivity, m.specificity, flagged, wrong_values)


summary(
    "f1",
    name="F1 score",
    symbol="F_1",
    hint="The F1 score is the harmonic mean of precision and sensitivity, which can be written in counts.",
    definition=lambda m: ratio(
        2 * m.tp,
        2 * m.tp + m.fp + m.fn,
        "there are no actual positives and no predicted positives (TP + FP + FN = 0)",
    ),
    wrong=[
        (
            declare_mistake("plain-mean-for-f1", "Averaging precision and sensitivity for F1"),
            lambda m: (m.precision + m.sensitivity) / 2,
            "That is the plain mean of precision and sensitivity. F1 is their harmonic mean.",
        ),
        (
            declare_mistake("f1-without-the-2", "Dropping the 2 from F1"),
            lambda m: m.tp / (2 * m.tp + m.fp + m.fn),
            "That is half of F1: the factor 2 in the numerator is missing.",
        ),
        (
            declare_mistake("f1-without-either-2", "Dropping the 2 from both sides of F1"),
            lambda m: m.tp / (m.tp + m.fp + m.fn),
            "That drops the 2 from both the top and the bottom. F1 counts the true positives twice.",
        ),
        (
            declare_mistake("f1-one-2-below", "Dropping the 2 from the denominator of F1"),
            lambda m: 2 * m.tp / (m.tp + m.fp + m.fn),
            "That counts TP only once in the denominator. It counts twice there too.",
        ),
        (
            _PRODUCT,
            lambda m: m.precision * m.sensitivity,
            "That is the product of precision and sensitivity. Double it, and divide by their sum.",
        ),
        (
            _GEOMETRIC,
            lambda m: apply("sqrt", m.precision * m.sensitivity),
            "That is the geometric mean of precision and sensitivity. F1 is their harmonic mean.",
        ),
        (
            _WRONG_PAIR,
            lambda m: 2 * m.sensitivity * m.specificity / (m.sensitivity + m.specificity),
            "That combines the sensitivity with the specificity. F1 combines it with the precision.",
        ),
        (ANOTHER_RATE, lambda m: m.accuracy, "That is the accuracy. F1 makes no use of the true negatives."),
    ],
    route=lambda m: 2 * m.precision * m.sensitivity / (m.precision + m.sensitivity),
    aliases="f1_score",
    meaning="One number, from 0 to 1, that is high only if few positives are missed and few flags are false.",
)
summary(
    "balanced_accuracy",
    name="balanced accuracy",
    unit=RATE,
    symbol=r"\text{balanced accuracy}",
    hint="Balanced accuracy gives the two actual classes equal weight, whatever their sizes.",
    definition=lambda m: (m.sensitivity + m.specificity) / 2,
    wrong=[
        (
            declare_mistake("accuracy-for-balanced", "Giving plain accuracy for balanced accuracy"),
            lambda m: m.accuracy,
            "That is the plain accuracy, which weights each class by its size.",
        ),
        (
            _WRONG_PAIR,
            lambda m: (m.sensitivity + m.precision) / 2,
            "That averages the sensitivity with the precision. Average it with the specificity.",
        ),
        (
            _WRONG_PAIR,
            lambda m: (m.precision + m.npv) / 2,
            "That averages the two predictive values. Take each rate over an actual class.",
        ),
        (
            _SUM_ONLY,
            lambda m: m.sensitivity + m.specificity,
            "That is the sum of the sensitivity and the specificity. Halve it.",
        ),
        (_PRODUCT, lambda m: m.sensitivity * m.specificity, "That multiplies the two rates. Take their plain mean."),
        (
            _GEOMETRIC,
            lambda m: apply("sqrt", m.sensitivity * m.specificity),
            "That is the geometric mean of the two rates. Take their plain mean.",
        ),
    ],
    meaning="The average of the two classes' rates of correct prediction, so that a rare class counts in full.",
)
summary(
    "youden_j",
    name="Youden's J",
    symbol="J",
    hint="Youden's J is how far the sensitivity exceeds the false positive rate.",
    definition=lambda m: m.sensitivity + m.specificity - 1,
    wrong=[
        (
            declare_mistake("balanced-for-youden", "Giving balanced accuracy for Youden's J"),
            lambda m: m.balanced_accuracy,
            "That is the balanced accuracy. For J, subtract 1 from the sum instead of halving it.",
        ),
        (_SUM_ONLY, lambda m: m.sensitivity + m.specificity, "That is the sum of the two rates. Subtract 1 from it."),
        (
            _WRONG_PAIR,
            lambda m: m.sensitivity - m.specificity,
            "That subtracts the specificity. Subtract the false positive rate, which is 1 − specificity.",
        ),
        (
            _WRONG_PAIR,
            lambda m: m.precision + m.npv - 1,
            "That uses the two predictive values. Take each rate over an actual class.",
        ),
        (
            _WRONG_PAIR,
            lambda m: m.sensitivity + m.precision - 1,
            "That uses the precision in place of the specificity.",
        ),
        (COMPLEMENT, lambda m: m.fnr + m.fpr, "That is the sum of the two error rates. J is 1 minus that."),
    ],
    bounds=(-1, 1),
    route=lambda m: 2 * m.balanced_accuracy - 1,
    aliases="youden informedness",
    meaning="How much more often a positive case is flagged than a negative one: 0 for guessing, and 1 at best.",
)
declare_metric(
    "lr_pos",
    "positive likelihood ratio",
    partial(_likelihood_ratio, flagged=True),
    "lr+",
    meaning="How many times as likely a flag is for a positive case as for a negative one. If large, it rules in.",
)
declare_metric(
    "lr_neg",
    "negative likelihood ratio",
    partial(_likelihood_ratio, flagged=False),
    "lr_",
    meaning="How many times as likely an all-clear is for a positive case as for a negative one. Near 0, it rules out.",
)
summary(
    "dor",
    name="diagnostic odds ratio",
    symbol=r"\text{DOR}",
    hint="The diagnostic odds ratio sets the two likelihood ratios against each other.",
    definition=lambda m: ratio(m.lr_pos, m.lr_neg, "there are no false negatives, so LR− is 0"),
    wrong=[
        (
            declare_mistake("dor-inverted", "Inverting the diagnostic odds ratio"),
            lambda m: m.lr_neg / m.lr_pos,
            "That is upside down: LR+ goes on top.",
        ),
        (
            _NOT_DIVIDED,
            lambda m: m.lr_pos * m.lr_neg,
            "That multiplies the two likelihood ratios. Divide LR+ by LR−.",
        ),
        (_NOT_DIVIDED, lambda m: m.lr_pos - m.lr_neg, "That subtracts LR− from LR+. Divide instead."),
        (
            _WRONG_PAIR,
            lambda m: m.precision / m.false_omission_rate,
            "That is the relative risk, a ratio of two probabilities. This is a ratio of two odds.",
        ),
    ],
    bounds=(0, None),
    meaning="How many times greater the odds of a flag are for a positive case than for a negative one.",
)


def _margins(m: ConfusionMatrix) -> Formula:
    return (m.tp + m.fp) * (m.tp + m.fn) * (m.tn + m.fp) * (m.tn + m.fn)


def _empty_margin(m: ConfusionMatrix) -> str:
    return next((m.why_empty(group) for group in GROUPS.values() if not m.size(group.cells)), "")


summary(
    "mcc",
    name="Matthews correlation coefficient",
    symbol=r"\text{MCC}",
    hint="The MCC is the correlation between the actual and the predicted class. It needs all four margins.",
    definition=lambda m: ratio(m.tp * m.tn - m.fp * m.fn, apply("sqrt", _margins(m)), _empty_margin(m)),
    wrong=[
        (
            declare_mistake("mcc-without-root", "Leaving the square root out of the MCC"),
            lambda m: (m.tp * m.tn - m.fp * m.fn) / _margins(m),
            "That leaves out the square root in the denominator.",
        ),
        (
            _SIGN,
            lambda m: (m.tp * m.tn + m.fp * m.fn) / apply("sqrt", _margins(m)),
            "That adds the two products in the numerator. Subtract FP × FN.",
        ),
        (_SIGN, lambda m: -m.mcc, "That has the wrong sign. The MCC has the sign of TP × TN − FP × FN."),
    ],
    bounds=(-1, 1),
    meaning="The correlation between actual and predicted class: 1 if all are right, 0 for guessing, −1 at worst.",
)
summary(
    "chance_agreement",
    name="chance agreement",
    symbol="p_e",
    hint="Chance agreement is the accuracy of flagging at random, with the same totals in each row and column.",
    definition=lambda m: ratio(
        (m.tp + m.fn) * (m.tp + m.fp) + (m.tn + m.fp) * (m.tn + m.fn), m.n**2, m.why_empty(EVERYONE)
    ),
    wrong=[
        (
            _HALF,
            lambda m: Formula(Fraction(1, 2)),
            _HALF_SAY,
        ),
        (
            _ONE_CLASS,
            lambda m: m.prevalence * m.share_flagged,
            "That is the chance of agreeing on the positive class only. Add that of agreeing on the negative class.",
        ),
        (
            _ONE_CLASS,
            lambda m: (1 - m.prevalence) * (1 - m.share_flagged),
            "That is the chance of agreeing on the negative class only. Add that of agreeing on the positive class.",
        ),
        (
            _ONE_MARGIN,
            lambda m: m.prevalence**2 + (1 - m.prevalence) ** 2,
            "That squares the actual shares. Multiply each class's actual share by its predicted share.",
        ),
        (_ONE_MARGIN, lambda m: m.baseline, "That is the larger class's share. The predicted totals count too."),
        (
            COMPLEMENT,
            lambda m: 1 - m.chance_agreement,
            "That is the chance of disagreeing. Pair each class with itself.",
        ),
        (
            declare_mistake("chance-agreement-as-count", "Giving chance agreement as a count"),
            lambda m: m.chance_agreement * m.n,
            "That is the expected number of agreements. Divide by N once more.",
        ),
    ],
    meaning="The accuracy to be expected from handing out the same number of flags at random.",
)
summary(
    "kappa",
    name="Cohen's kappa",
    symbol=r"\kappa",
    hint="Kappa is the share of the possible gain over chance agreement that is achieved.",
    definition=lambda m: ratio(
        m.accuracy - m.chance_agreement,
        1 - m.chance_agreement,
        "chance agreement is 1: every case falls in the same cell",
    ),
    wrong=[
        (_HALF, lambda m: 2 * m.accuracy - 1, _HALF_SAY),
        (
            _UNSCALED,
            lambda m: m.accuracy - m.chance_agreement,
            "That is only the gain over chance. Divide it by the most that could be gained, 1 minus chance agreement.",
        ),
        (
            _UNSCALED,
            lambda m: (m.accuracy - m.chance_agreement) / m.chance_agreement,
            "That divides by chance agreement. Divide by 1 minus it.",
        ),
        (
            _UNSCALED,
            lambda m: (m.accuracy - m.chance_agreement) / (1 - m.accuracy),
            "That divides by 1 minus the observed agreement. Divide by 1 minus chance agreement.",
        ),
        (
            _ONE_CLASS,
            lambda m: (m.accuracy - m.prevalence * m.share_flagged) / (1 - m.prevalence * m.share_flagged),
            "That takes chance agreement from the positive class only. Both classes can agree by chance.",
        ),
        (ANOTHER_RATE, lambda m: m.accuracy, "That is the observed agreement, with no allowance for chance."),
    ],
    bounds=(-1, 1),
    meaning="How far the accuracy has come from chance agreement toward 1: 0 for guessing, and 1 at best.",
)
summary(
    "no_information_rate",
    name="majority baseline",
    unit=RATE,
    symbol=r"\text{baseline}",
    hint="The majority baseline is the accuracy of always predicting the larger actual class.",
    definition=lambda m: ratio(apply("max", m.tp + m.fn, m.tn + m.fp), m.n, m.why_empty(EVERYONE)),
    wrong=[
        (
            declare_mistake("baseline-half", "Taking the baseline accuracy to be 0.5"),
            lambda m: Formula(Fraction(1, 2)),
            "That is a coin toss. Always predicting the larger class does better.",
        ),
        (
            declare_mistake("minority-for-baseline", "Giving the smaller class's share as the baseline"),
            lambda m: apply("min", m.tp + m.fn, m.tn + m.fp) / m.n,
            "That is the smaller class's share. The baseline always predicts the larger class.",
        ),
        (
            declare_mistake("baseline-from-predictions", "Taking the baseline from the predicted totals"),
            lambda m: apply("max", m.tp + m.fp, m.tn + m.fn) / m.n,
            "That is the share of the larger predicted class. The baseline uses the actual classes.",
        ),
        (ANOTHER_RATE, lambda m: m.accuracy, "That is the accuracy of the predictions. The baseline ignores them."),
    ],
    aliases="baseline",
    meaning="The accuracy of always predicting the larger actual class, with no model at all.",
)
