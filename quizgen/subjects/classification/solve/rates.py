"""Solve from the sensitivity and specificity, with the prevalence or the size of each class."""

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


def in_full(share: Fraction) -> str:
    places = places_needed(share * 100, 12)
    return str(share) if places is None else percent(share, places)


def two_rates(sensitivity: Fraction, specificity: Fraction) -> str:
    return f"A classifier has a sensitivity of {in_full(sensitivity)} and a specificity of {in_full(specificity)}."


def without_counts(problem: Problem) -> Problem:
    return replace(problem, parts=tuple(replace(part, counts=None) for part in problem.parts))


def _matrix(total: int, rates: _Rates) -> ConfusionMatrix:
    return from_class_totals(class_totals(total, rates[0]), rates[1], rates[2], NO_STORY, ACTUAL_ROWS)


def _no_whole_counts(total: int, rates: _Rates) -> str:
    p, se, sp = rates
    shares = {"TP": p * se, "FN": p * (1 - se), "FP": (1 - p) * (1 - sp), "TN": (1 - p) * sp}
    sizes = {cell: total * share for cell, share in shares.items()}
    cells = series(
        f"{cell} {'=' if places_needed(size, 12) is not None else '≈'} {plain(size)}" for cell, size in sizes.items()
    )
    return f"These rates give no whole counts for a total of {plain(total)}: {cells}. They may have been rounded."


def _figures(rates: _Rates) -> list[tuple[str, Figure]]:
    p, se, sp = rates
    if {se, sp} == {0, 1}:
        # Everything is flagged, or nothing is, so one of the two curves does not exist.
        return []
    return [("Precision and NPV at other prevalences", prevalence_chart(se, sp, p, npv=True))]


def imagined_sample(rates: _Rates) -> ConfusionMatrix:
    """A sample with just these rates, of a round size if one will do."""
    unit = smallest_total(*rates)
    total = next((10**power for power in range(2, 16) if 10**power % unit == 0), unit)
    sample = _matrix(total, rates)
    return ConfusionMatrix(
        sample.counts["tp"],
        sample.counts["fp"],
        sample.counts["fn"],
        sample.counts["tn"],
        origin=lambda: f"Every sample with these rates has the same metrics, so imagine {plain(total)} cases:",
    )


def _from_shares(question: str, rates: _Rates, ids: list[str], places: int, figures: bool) -> Problem:
    """Bayes' rule gives the predictive values. Every other metric is the same in any sample with these rates."""
    population, imagined = Population(*rates, NO_STORY), imagined_sample(rates)

    def quantity(id: str) -> Quantity:
        if id in _STATED:
            stated = rates[_STATED.index(id)]
            return Quantity(id, stated, lead=lambda: f"The {id} is given.", bounds=(0, 1), source=population, metric=id)
        found: Quantity = getattr(population if id in _BY_BAYES else imagined, id)
        return found

    # The imagined counts are no sample, so they have nothing to say to a decision-maker.
    prose = {"interpretation": population.interpretation()}
    problem = solved(_TITLE, question, map(quantity, ids), places, prose, _figures(rates) if figures else ())
    return without_counts(problem)


def _from_counts(
    question: str, matrix: ConfusionMatrix, rates: _Rates, ids: list[str], places: int, figures: bool
) -> Problem:
    drawn = [(TREE_CAPTION, frequency_tree(matrix)), *_figures(rates)] if figures else []
    return solved(_TITLE, question, [getattr(matrix, id) for id in ids], places, figures=drawn)


def _question_without_counts(question: str, fault: str, ids: list[str]) -> str:
    """The question, with a note on the `fault` that leaves it without counts. None of the `ids` may then be one."""
    if counts := [id for id in ids if id in COUNTS]:
        raise QuizgenError(f"'{counts[0]}' is a count. {fault or 'Give the number of cases with --total.'}")
    return paragraphs(question, fault and note(f"{fault} The answers come from the rates alone, which need no total."))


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
    question = f"{two_rates(rates[1], rates[2])} The prevalence is {in_full(rates[0])}"
    question += "." if n is None else f", among {NO_STORY.count(n)}."
    fault, unit = "", smallest_total(*rates)
    if n is not None:
        if n % unit == 0:
            return _from_counts(question, _matrix(n, rates), rates, ids, places, figures)
        fault = f"{_no_whole_counts(n, rates)} They give whole counts when the total is a multiple of {plain(unit)}."
    return _from_shares(_question_without_counts(question, fault, ids), rates, ids, places, figures)


def solve_totals(
    positives: Typed,
    negatives: Typed,
    sensitivity: Typed,
    specificity: Typed,
    metrics: Metrics = None,
    places: int = DEFAULT_PLACES,
    figures: bool = False,
) -> Problem:
    """Work out `metrics` from the size of each actual class and two rates.

    If the counts are not whole, the question says so, and the rates alone are used.
    """
    yes, no = whole_number(positives, "the positives"), whole_number(negatives, "the negatives")
    if not yes or not no:
        raise QuizgenError(
            f"With no {'negatives, the specificity' if yes else 'positives, the sensitivity'} is undefined. "
            "Give the four counts instead, with --tp, --fp, --fn and --tn."
        )
    se, sp = rate(sensitivity, "sensitivity"), rate(specificity, "specificity")
    rates, ids = (Fraction(yes, yes + no), se, sp), chosen_metrics(metrics)
    question = f"{two_rates(se, sp)} It is used on {NO_STORY.positives(yes)} and {NO_STORY.negatives(no)}."
    if (yes + no) % smallest_total(*rates):
        question = _question_without_counts(question, _no_whole_counts(yes + no, rates), ids)
        return _from_shares(question, rates, ids, places, figures)
    totals = {"positives": Quantity("actual positives", yes), "negatives": Quantity("actual negatives", no)}
    return _from_counts(question, from_class_totals(totals, se, sp, NO_STORY, ACTUAL_ROWS), rates, ids, places, figures)
