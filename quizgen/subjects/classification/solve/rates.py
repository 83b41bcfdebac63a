"""Solve from prevalence, sensitivity and specificity, with or without a number of cases."""

from fractions import Fraction

from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.exact import DEFAULT_PLACES, Quantity, plain
from quizgen.exact.numbers import places_needed
from quizgen.generate.solved import note, solved
from quizgen.language.wording import percent
from quizgen.model.figure import Figure
from quizgen.model.problem import Problem
from quizgen.subjects.classification.bayes.population import Population
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.subjects.classification.matrix.draws import class_totals, from_class_totals, smallest_total
from quizgen.subjects.classification.matrix.layout import ACTUAL_ROWS
from quizgen.subjects.classification.scores.case_charts import frequency_tree, prevalence_chart
from quizgen.subjects.classification.solve.counts import TREE_CAPTION
from quizgen.subjects.classification.solve.request import COUNTS, Metrics, Typed, chosen_metrics, rate, whole_number
from quizgen.subjects.classification.story import NO_STORY
from quizgen.text.markup import paragraphs, series

_TITLE = "Metrics from three rates"
_BY_BAYES = ("precision", "npv")
_STATED = ("prevalence", "sensitivity", "specificity")
_Rates = tuple[Fraction, Fraction, Fraction]


def _in_full(share: Fraction) -> str:
    places = places_needed(share * 100, 12)
    return str(share) if places is None else percent(share, places)


def _matrix(total: int, rates: _Rates) -> ConfusionMatrix:
    return from_class_totals(class_totals(total, rates[0]), rates[1], rates[2], NO_STORY, ACTUAL_ROWS)


def _no_whole_counts(total: int, rates: _Rates) -> str:
    p, se, sp = rates
    shares = {"TP": p * se, "FN": p * (1 - se), "FP": (1 - p) * (1 - sp), "TN": (1 - p) * sp}
    sizes = {cell: total * share for cell, share in shares.items()}
    cells = series(
        f"{cell} {'=' if places_needed(size, 12) is not None else '≈'} {plain(size)}" for cell, size in sizes.items()
    )
    return (
        f"These rates give no whole counts for a total of {plain(total)}: {cells}. They may have been rounded. "
        f"They give whole counts when the total is a multiple of {plain(smallest_total(*rates))}."
    )


def _figures(rates: _Rates) -> list[tuple[str, Figure]]:
    p, se, sp = rates
    if {se, sp} == {0, 1}:
        # Everything is flagged, or nothing is, so one of the two curves does not exist.
        return []
    return [("Precision and NPV at other prevalences", prevalence_chart(se, sp, p, npv=True))]


def _from_shares(question: str, rates: _Rates, ids: list[str], places: int, figures: bool) -> Problem:
    """Bayes' rule gives the predictive values. Every other metric is the same in any sample with these rates."""
    population, unit = Population(*rates, NO_STORY), smallest_total(*rates)
    total = next((10**power for power in range(2, 16) if 10**power % unit == 0), unit)
    sample = _matrix(total, rates)
    imagined = ConfusionMatrix(
        sample.counts["tp"],
        sample.counts["fp"],
        sample.counts["fn"],
        sample.counts["tn"],
        origin=lambda: f"Every sample with these rates has the same metrics, so imagine {plain(total)} cases:",
    )

    def quantity(id: str) -> Quantity:
        if id in _STATED:
            stated = rates[_STATED.index(id)]
            return Quantity(id, stated, lead=lambda: f"The {id} is given.", bounds=(0, 1), source=population, metric=id)
        found: Quantity = getattr(population if id in _BY_BAYES else imagined, id)
        return found

    # The imagined counts are no sample, so they have nothing to say to a decision-maker.
    prose = {"interpretation": population.interpretation()}
    problem = solved(_TITLE, question, map(quantity, ids), places, prose, _figures(rates) if figures else ())
    return replace(problem, parts=tuple(replace(part, counts=None) for part in problem.parts))


def solve_rates(
    prevalence: Typed,
    sensitivity: Typed,
    specificity: Typed,
    total: Typed | None = None,
    metrics: Metrics = None,
    places: int = DEFAULT_PLACES,
    figures: bool = False,
) -> Problem:
    """Work out `metrics` from three rates, each written as 0.12, "12%" or "3/25".

    A `total` gives the counts too. If they are not whole, the question says so, and the rates alone are used.
    """
    rates = rate(prevalence, "prevalence"), rate(sensitivity, "sensitivity"), rate(specificity, "specificity")
    n, ids = None if total is None else whole_number(total, "the total"), chosen_metrics(metrics)
    if n == 0:
        raise QuizgenError("A total of 0 has no rates. Give the number of cases, or leave out --total.")
    p, se, sp = map(_in_full, rates)
    question = f"A classifier has a sensitivity of {se} and a specificity of {sp}. The prevalence is {p}"
    question += "." if n is None else f", among {NO_STORY.count(n)}."
    if n is not None and n % smallest_total(*rates) == 0:
        matrix = _matrix(n, rates)
        drawn = [(TREE_CAPTION, frequency_tree(matrix)), *_figures(rates)] if figures else []
        return solved(_TITLE, question, [getattr(matrix, id) for id in ids], places, figures=drawn)
    fault = "" if n is None else _no_whole_counts(n, rates)
    if counts := [id for id in ids if id in COUNTS]:
        raise QuizgenError(f"'{counts[0]}' is a count. {fault or 'Give the number of cases with --total.'}")
    remark = fault and note(f"{fault} The answers come from the rates alone, which need no total.")
    return _from_shares(paragraphs(question, remark), rates, ids, places, figures)
