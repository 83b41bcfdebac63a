"""A matrix as R's caret and Python's scikit-learn print it, and the ways in which those are misread."""

from collections.abc import Collection, Iterable, Iterator
from decimal import Decimal
from math import isnan, nan

from quizgen.errors import FormulaError
from quizgen.exact import Numeric, Quantity, Undefined, count, declare_mistake
from quizgen.language import Scope, function
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix, Miscount, matrix_style
from quizgen.subjects.classification.matrix.flipping import WRONG_POSITIVE_CLASS

TRANSPOSED = declare_mistake("transposed", "Reading the rows as the columns")

_CARET_DIGITS = 4


def _block(lines: Iterable[str]) -> str:
    return "\n\n```\n" + "\n".join(lines) + "\n```\n\n"


def _other_way(m: ConfusionMatrix) -> ConfusionMatrix:
    tp, fp, fn, tn = m.counts.values()
    return ConfusionMatrix(tn, fn, fp, tp)


def _misreadings(m: ConfusionMatrix) -> Iterator[Miscount]:
    story, counts = m.story, m.counts
    say = f"That takes *{story.negative_label}* as the positive class, where *{story.positive_label}* is wanted."
    yield Miscount(WRONG_POSITIVE_CLASS, _other_way(m).counts, say)
    say = "That reads the output with the actual and the predicted class the wrong way around."
    yield Miscount(TRANSPOSED, {**counts, "fp": counts["fn"], "fn": counts["fp"]}, say)


@function
def matrix_from_output(scope: Scope, m: ConfusionMatrix) -> ConfusionMatrix:
    """The counts of `m`, for a student who reads them from software: it knows the wrong class and the transpose."""
    story, layout = matrix_style(scope)
    tp, fp, fn, tn = m.counts.values()
    return ConfusionMatrix(tp, fp, fn, tn, story, layout=layout, count_mistakes=_misreadings)


def _caret_statistics(m: ConfusionMatrix) -> dict[str, float | None]:
    """caret's class statistics.

    In binary, as R has them, with None for NA. caret gets the predictive values from Bayes' rule, so both are NA
    when a class is absent, and one is NaN when no case has its prediction.
    """
    se, sp, p = (
        None if isinstance(rate.value, Undefined) else float(rate.value)
        for rate in (m.sensitivity, m.specificity, m.prevalence)
    )
    precision = npv = balanced = None
    if se is not None and sp is not None and p is not None:
        precision = se * p / (se * p + (1 - sp) * (1 - p)) if m.flagged else nan
        npv = sp * (1 - p) / ((1 - se) * p + sp * (1 - p)) if m.unflagged else nan
        balanced = (se + sp) / 2
    return {
        "Sensitivity": se,
        "Specificity": sp,
        "Pos Pred Value": precision,
        "Neg Pred Value": npv,
        "Prevalence": p,
        "Detection Rate": _as_float(m.detection_rate),
        "Detection Prevalence": _as_float(m.share_flagged),
        "Balanced Accuracy": balanced,
    }


def _as_r_formats(values: Collection[float | None]) -> list[str]:
    """R gives all of a vector the decimals that show each member to four significant digits, and one width."""
    numbers = [Decimal(f"{value:.{_CARET_DIGITS}g}") for value in values if value is not None and not isnan(value)]
    decimals = max(-int(number.as_tuple().exponent) for number in numbers)
    digits = max(len(number.as_tuple().digits) for number in numbers)
    # Of the two notations R takes the narrower.
    style = min(f".{decimals}f", f".{digits - 1}e", key=lambda style: len(format(1.0, style)))
    texts = ["NA" if value is None else "NaN" if isnan(value) else format(value, style) for value in values]
    return [text.rjust(max(map(len, texts))) for text in texts]


@function
def caret_output(m: ConfusionMatrix, positive: str = "No") -> str:
    """The table and class statistics of caret's `confusionMatrix`. The positive class of `m` is the level Yes;
    caret's `positive` is its first level, No, unless it is told otherwise."""
    if positive not in ("No", "Yes"):
        raise FormulaError('The positive level must be "No" or "Yes".')
    if not m.n:
        raise FormulaError("caret's output needs at least one case.")
    tp, fp, fn, tn = m.counts.values()
    rows = [("Prediction", "No", "Yes"), ("No ", tn, fn), ("Yes", fp, tp)]
    width = len(str(max(tp, fp, fn, tn)))
    reported = m if positive == "Yes" else _other_way(m)
    statistics = _caret_statistics(reported)
    texts = _as_r_formats(statistics.values())
    return _block(
        [
            f"{'Reference':>19}",
            *(f"{label:>10} {no:>{max(width, 2)}} {yes:>{max(width, 3)}}" for label, no, yes in rows),
            "",
            *(f"{label:>23} : {text}" for label, text in zip(statistics, texts, strict=True)),
            "",
            f"       'Positive' Class : {positive}",
        ]
    )


@function
def sklearn_matrix(m: ConfusionMatrix) -> str:
    """What printing scikit-learn's `confusion_matrix` shows, with the positive class coded 1."""
    width = len(str(max(m.counts.values())))
    tp, fp, fn, tn = (f"{size:>{width}}" for size in m.counts.values())
    return _block([f"[[{tn} {fp}]", f" [{fn} {tp}]]"])


def _as_float(rate: Quantity) -> float:
    """scikit-learn prints 0 for an undefined value, and rounds in binary."""
    return 0 if isinstance(rate.value, Undefined) else float(rate.value)


@function
def sklearn_report(m: ConfusionMatrix, digits: Numeric = 2) -> str:
    """scikit-learn's `classification_report`, with the positive class coded 1."""
    shown, classes = min(count(digits, "The number of digits"), 6), (_other_way(m), m)
    rates = [[_as_float(rate) for rate in (each.precision, each.sensitivity, each.f1)] for each in classes]
    sizes = [each.size(("tp", "fn")) for each in classes]
    if not (n := sum(sizes)):
        raise FormulaError("A report needs at least one case.")

    def line(label: str, values: Iterable[float | None], support: int) -> str:
        cells = ("" if value is None else f"{value:.{shown}f}" for value in values)
        return f"{label:>12} " + "".join(f"{cell:>10}" for cell in (*cells, support))

    columns = list(zip(*rates, strict=True))
    return _block(
        [
            " " * 13 + "".join(f"{heading:>10}" for heading in ("precision", "recall", "f1-score", "support")),
            "",
            *(line(str(label), rates[label], sizes[label]) for label in (0, 1)),
            "",
            line("accuracy", (None, None, _as_float(m.accuracy)), n),
            line("macro avg", ((a + b) / 2 for a, b in columns), n),
            line("weighted avg", ((a * sizes[0] + b * sizes[1]) / n for a, b in columns), n),
        ]
    )
