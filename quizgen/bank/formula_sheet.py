"""The standard formula sheet. It is the same for every set, so it says nothing about what is on a paper."""

from quizgen.exact.typeset import equation, stages
from quizgen.markup import capitalised, table
from quizgen.metrics.matrix import METRICS, ConfusionMatrix
from quizgen.resources import TEMPLATES

_LISTED = (
    *("prevalence", "accuracy", "sensitivity", "specificity", "precision", "npv", "fpr", "fnr", "fdr"),
    *("f1", "balanced_accuracy", "youden_j", "lr_pos", "lr_neg", "dor", "mcc", "chance_agreement", "kappa"),
)


def _cells(id: str) -> list[str]:
    """The formula is the one that the keys are worked out with."""
    name = METRICS[id].name
    symbol, formula, *_ = stages(getattr(ConfusionMatrix(4, 3, 2, 1), id))
    tex = equation([symbol * (name not in symbol), formula]).replace(r"\frac", r"\dfrac").replace(r") \times (", ")(")
    return [capitalised(name), f"${tex}$"]


def standard_formulas() -> str:
    rows = [["Metric", "Formula"], *map(_cells, _LISTED)]
    return (TEMPLATES / "formulas.md").read_text(encoding="utf-8").replace("{{ metrics }}", table(rows, "l")).strip()
