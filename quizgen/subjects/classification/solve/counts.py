"""Solve from the four counts."""

from quizgen.exact import DEFAULT_PLACES
from quizgen.generate.solved import solved
from quizgen.model.problem import Problem
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.subjects.classification.scores.case_charts import frequency_tree
from quizgen.subjects.classification.solve.request import Metrics, Typed, chosen_metrics, whole_number
from quizgen.text.markup import paragraphs

TREE_CAPTION = "Where the cases fall"


def solve_counts(
    tp: Typed,
    fp: Typed,
    fn: Typed,
    tn: Typed,
    metrics: Metrics = None,
    places: int = DEFAULT_PLACES,
    figures: bool = False,
) -> Problem:
    """Work out `metrics` (ids or other names, or "all") from four counts. `figures` adds a tree of them."""
    matrix = ConfusionMatrix(
        whole_number(tp, "TP"), whole_number(fp, "FP"), whole_number(fn, "FN"), whole_number(tn, "TN")
    )
    return solved(
        "Metrics from a confusion matrix",
        paragraphs("A classifier gave these counts.", matrix.table()),
        [getattr(matrix, id) for id in chosen_metrics(metrics)],
        places,
        figures=[(TREE_CAPTION, frequency_tree(matrix))] if figures else (),
    )
