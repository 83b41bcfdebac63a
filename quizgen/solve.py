"""Solve a problem that the user brings."""

from collections.abc import Iterable

from quizgen.exact import DEFAULT_PLACES, Quantity, count
from quizgen.generate.number_parts import NumberParts
from quizgen.generate.solution import write_solution
from quizgen.markup import capitalised, paragraphs
from quizgen.metrics.matrix import METRICS, ConfusionMatrix, metric_id
from quizgen.problem import Problem, part_label

USUAL_METRICS = ("sensitivity", "specificity", "precision", "npv", "accuracy", "prevalence")


def _chosen(metrics: str | Iterable[str] | None) -> list[str]:
    names = [name for name in metrics.split(",") if name.strip()] if isinstance(metrics, str) else list(metrics or ())
    if [name.strip().lower() for name in names] == ["all"]:
        return list(METRICS)
    return list(dict.fromkeys(map(metric_id, names or USUAL_METRICS)))


def solved(question: str, quantities: Iterable[Quantity], places: int) -> Problem:
    """A problem that asks for each quantity in turn."""
    maker = NumberParts()
    parts = [
        maker.make(
            each,
            part_label(index),
            capitalised(each.name),
            places=None if type(each.value) is int else places,
        )
        for index, each in enumerate(quantities)
    ]
    solution = write_solution(parts, (), maker.quantities, {})
    return Problem("solve", "solve", "Your problem", 1, question, solution, tuple(parts), "", {})


def solve_counts(
    tp: int,
    fp: int,
    fn: int,
    tn: int,
    metrics: str | Iterable[str] | None = None,
    places: int = DEFAULT_PLACES,
) -> Problem:
    """Work out `metrics` (ids or other names, or "all") from four counts."""
    matrix = ConfusionMatrix(count(tp, "TP"), count(fp, "FP"), count(fn, "FN"), count(tn, "TN"))
    question = paragraphs("A classifier gave these counts.", matrix.table())
    return solved(question, (getattr(matrix, id) for id in _chosen(metrics)), places)
