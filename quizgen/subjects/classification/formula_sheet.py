"""The standard formula sheet. It is the same for every set, so it says nothing about what is on a paper."""

from quizgen.exact.typeset import equation, stages
from quizgen.subjects.classification.matrix.confusion_matrix import METRICS, ConfusionMatrix
from quizgen.system.resources import TEMPLATES
from quizgen.text.markup import capitalised, paragraphs, table

_IN_THE_TABLE = (
    *("prevalence", "accuracy", "sensitivity", "specificity", "precision", "npv", "fpr", "fnr", "fdr"),
    *("f1", "balanced_accuracy", "youden_j", "lr_pos", "lr_neg", "dor"),
)
_TOO_WIDE_FOR_IT = ("mcc", "kappa", "chance_agreement")


def _tex(id: str) -> str:
    """A metric's formula: the very one that keys are worked out with."""
    symbol, formula, *_ = stages(getattr(ConfusionMatrix(4, 3, 2, 1), id))
    tex = formula if METRICS[id].name in symbol else equation([symbol, formula])
    return tex.replace(r"\frac", r"\dfrac").replace(r") \times (", ")(")


def standard_formulas() -> str:
    rows = [["Metric", "Formula"], *([capitalised(METRICS[id].name), f"${_tex(id)}$"] for id in _IN_THE_TABLE)]
    metrics = paragraphs(table(rows, "l"), *(f"$${_tex(id)}$$" for id in _TOO_WIDE_FOR_IT))
    return (TEMPLATES / "formulas.md").read_text(encoding="utf-8").replace("{{ metrics }}", metrics).strip()
