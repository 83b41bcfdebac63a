"""Ways for a problem file to get a matrix: from counts, from stated rates, or built to order."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import lcm

from quizgen.errors import FormulaError, Redraw
from quizgen.exact import Number, Numeric, Quantity, Undefined, count, declare_mistake, number, plain
from quizgen.language import Scope, function, items
from quizgen.subjects.classification.matrix.confusion_matrix import (
    METRICS,
    ConfusionMatrix,
    Miscount,
    matrix_style,
    metric_id,
    metric_name,
)
from quizgen.subjects.classification.matrix.groups import CELL_NAMES
from quizgen.subjects.classification.matrix.layout import ACTUAL_ROWS, LAYOUTS
from quizgen.subjects.classification.story import RARE, Story, current_story
from quizgen.system.streams import Stream

TP_FROM_ALL = declare_mistake("sensitivity-times-n", "Applying the sensitivity to all cases")
FP_FROM_SPECIFICITY = declare_mistake("specificity-for-fpr-count", "Using the specificity to count false positives")
FP_FROM_ALL = declare_mistake("fpr-times-n", "Applying the false positive rate to all cases")
TN_FROM_ALL = declare_mistake("specificity-times-n", "Applying the specificity to all cases")
FP_FROM_POSITIVES = declare_mistake("fpr-times-positives", "Applying the false positive rate to the actual positives")
RATES_SWAPPED = declare_mistake("sensitivity-specificity-swapped", "Swapping the sensitivity and the specificity")


@function
def matrix(scope: Scope, tp: Numeric, fp: Numeric, fn: Numeric, tn: Numeric) -> ConfusionMatrix:
    """A matrix from its four counts. A count given as a formula gets a worked step."""
    story, layout = matrix_style(scope)
    return ConfusionMatrix(tp, fp, fn, tn, story, layout=layout)


@function
def any_layout(scope: Scope) -> str:
    """A layout for `table`. In a set it is the set's, or else the usual one. Elsewhere it is either, and the same on
    all of a class's papers."""
    if layout := scope.options.get("layout"):
        return str(layout)
    # A problem that stands in for this one on another paper may have no other layout.
    if scope.options.get("is_assignment"):
        return ACTUAL_ROWS
    class_seed = scope.options.get("class_seed")
    return (Stream(class_seed).child("layout") if class_seed else scope.stream).choice(LAYOUTS)


def _called(name: str) -> str:
    return metric_name(name) if name in METRICS else name


def stated_rate(name: str, rate: Numeric, symbol: str = "") -> Quantity:
    """A rate that the student is told. `name` is a metric's id, or else any words for it."""
    name = _called(name)
    if not 0 <= number(rate) <= 1:
        raise FormulaError(f"The {name} is {plain(number(rate))}, but a rate lies between 0 and 1.")
    return Quantity(name, rate, symbol, bounds=(0, 1))


def inner_rate(name: str, rate: Numeric, symbol: str) -> Quantity:
    """A stated rate that cannot be 0 or 1, since formulas divide by it and by 1 minus it."""
    name = _called(name)
    if not 0 < number(rate) < 1:
        raise FormulaError(f"The {name} must be above 0 and below 1.")
    return Quantity(name, rate, symbol, bounds=(0, 1))


def whole_count(name: str, symbol: str, definition: Numeric) -> Quantity:
    quantity = Quantity(name, definition, symbol)
    # A rate times a count is a Fraction even when it is whole.
    quantity.value = count(quantity, f"The number of {name}")
    return quantity


def _rate_wrong_values(m: ConfusionMatrix, sensitivity: Number, specificity: Number) -> Iterator[Miscount]:
    story, counts = m.story, m.counts
    positives, negatives = counts["tp"] + counts["fn"], counts["fp"] + counts["tn"]
    n = positives + negatives
    tp, fp = n * sensitivity, n * (1 - specificity)
    actual = story.positives(positives)
    too_many = ", and TP cannot exceed that number" if tp > positives else ""
    say = f"That applies the sensitivity to all {story.count(n)}. It applies to the {actual}{too_many}."
    fn = positives - tp if tp <= positives else n - tp
    yield Miscount(TP_FROM_ALL, {**counts, "tp": tp, "fn": fn}, say, ("tp",) if tp <= positives else ("tp", "fn"))
    others = story.negatives(negatives)
    say = f"That swaps FP and TN. The specificity is the share of the {others} left unflagged."
    yield Miscount(FP_FROM_SPECIFICITY, {**counts, "fp": counts["tn"], "tn": counts["fp"]}, say, ("fp", "tn"))
    say = f"That applies 1 − specificity to all {story.count(n)}. It applies to the {others}."
    yield Miscount(FP_FROM_ALL, {**counts, "fp": fp, "tn": negatives - fp}, say, ("fp",))
    say = f"That applies the specificity to all {story.count(n)}. It applies to the {others}."
    yield Miscount(TN_FROM_ALL, {**counts, "tn": n - fp}, say, ("tn",))
    tp, tn = positives * specificity, negatives * sensitivity
    say = f"That gives each class the other's rate. The sensitivity is for the {actual}, the specificity for the rest."
    yield Miscount(RATES_SWAPPED, {"tp": tp, "fp": negatives - tn, "fn": positives - tp, "tn": tn}, say)
    fp = positives * (1 - specificity)
    say = f"That applies 1 − specificity to the {actual}. False positives come from the {others}."
    yield Miscount(FP_FROM_POSITIVES, {**counts, "fp": fp, "tn": negatives - fp}, say, ("fp",))


def from_class_totals(
    totals: dict[str, Quantity], sensitivity: Numeric, specificity: Numeric, story: Story, layout: str
) -> ConfusionMatrix:
    """A matrix from the class sizes and two rates. `totals` holds the positives and the negatives, and may hold n."""
    positives, negatives = totals["positives"], totals["negatives"]
    tp = whole_count(CELL_NAMES["tp"], r"\text{TP}", stated_rate("sensitivity", sensitivity) * positives)
    fp = whole_count(CELL_NAMES["fp"], r"\text{FP}", (1 - stated_rate("specificity", specificity)) * negatives)
    return ConfusionMatrix(
        tp,
        fp,
        positives - tp,
        negatives - fp,
        story,
        layout=layout,
        totals=totals,
        origin=lambda: (
            f"The sensitivity applies to the {story.positive_cases} only, "
            f"and the specificity to the {story.negative_cases} only."
        ),
        count_mistakes=lambda m: _rate_wrong_values(m, number(sensitivity), number(specificity)),
    )


@function
def matrix_from_totals(
    scope: Scope, positives: Numeric, negatives: Numeric, sensitivity: Numeric, specificity: Numeric
) -> ConfusionMatrix:
    """A matrix from the two class sizes and two rates. Draw the sizes with `size_for`."""
    totals = {
        "positives": whole_count("actual positives", "", positives),
        "negatives": whole_count("actual negatives", "", negatives),
    }
    return from_class_totals(totals, sensitivity, specificity, *matrix_style(scope))


def class_totals(n: Numeric, prevalence: Numeric) -> dict[str, Quantity]:
    everyone = whole_count("cases", "N", n)
    positives = whole_count("actual positives", "", stated_rate("prevalence", prevalence) * everyone)
    return {
        "n": everyone,
        "positives": positives,
        "negatives": Quantity("actual negatives", everyone - positives),
    }


@function
def matrix_from_rates(
    scope: Scope, n: Numeric, prevalence: Numeric, sensitivity: Numeric, specificity: Numeric
) -> ConfusionMatrix:
    """A matrix from the number of cases and three rates. Draw `n` with `total_for`."""
    return from_class_totals(class_totals(n, prevalence), sensitivity, specificity, *matrix_style(scope))


def smallest_total(prevalence: Number, sensitivity: Number, specificity: Number) -> int:
    """The least number of cases at which the rates give whole counts."""
    shares = (prevalence, prevalence * sensitivity, (1 - prevalence) * specificity)
    return lcm(*(share.denominator for share in shares))


def _multiple(scope: Scope, unit: int, low: Numeric, high: Numeric) -> int:
    first, last = max(1, -(-number(low) // unit)), number(high) // unit
    if last < first:
        raise Redraw(f"the rates give whole counts for no size from {plain(number(low))} to {plain(number(high))}")
    return unit * scope.stream.between(first, last)


@function
def total_for(
    scope: Scope,
    prevalence: Numeric,
    sensitivity: Numeric,
    specificity: Numeric,
    low: Numeric = 200,
    high: Numeric = 10_000,
    step: Numeric = 100,
) -> int:
    """A number of cases, a multiple of `step`, at which the three rates give whole counts."""
    unit = smallest_total(number(prevalence), number(sensitivity), number(specificity))
    return _multiple(scope, lcm(unit, count(step, "The step")), low, high)


@function
def size_for(scope: Scope, rate: Numeric, low: Numeric, high: Numeric, step: Numeric = 1) -> int:
    """A group size, a multiple of `step`, of which `rate` is a whole number."""
    return _multiple(scope, lcm(number(rate).denominator, count(step, "The step")), low, high)


def _percentages(story: Story, low: Number, high: Number) -> tuple[int, int]:
    least, most = (min(max(end, low), high) for end in (story.lowest, story.highest))
    first = max(1, -(-100 * least // 1))
    return first, max(first, 100 * most // 1)


@function
def typical_prevalence(scope: Scope, low: Numeric = 0, high: Numeric = 1) -> Fraction:
    """A whole percentage that suits the story, as near as it can be to the range from `low` to `high`."""
    return Fraction(scope.stream.between(*_percentages(current_story(scope), number(low), number(high))), 100)


@function
def typical_matrix(scope: Scope, low: Numeric = 200, high: Numeric = 1000) -> ConfusionMatrix:
    """A useful but imperfect classifier, at the story's prevalence, on `low` to `high` cases.
    No cell is empty, and FP differs from FN."""
    stream = scope.stream
    n = _multiple(scope, 10 if number(low) >= 50 else 1, low, high)
    positives = int(n * typical_prevalence(scope, low=RARE)) + stream.between(0, 3)
    tp = positives * stream.between(55, 90) // 100
    fp = (n - positives) * stream.between(4, 22) // 100
    fn, tn = positives - tp, n - positives - fp
    if min(tp, fp, fn, tn) < 1 or fp == fn:
        raise Redraw("typical_matrix() needs more cases to fill every cell")
    return matrix(scope, tp, fp, fn, tn)


@function
def matrix_with_empty(scope: Scope, cells: list[str], low: Numeric = 2, high: Numeric = 60) -> ConfusionMatrix:
    """A matrix in which just the listed cells ("tp", "fp", "fn", "tn") are 0."""
    if unknown := set(cells) - set(CELL_NAMES):
        raise FormulaError(f"'{min(unknown)}' is not a cell. Choose from: {', '.join(CELL_NAMES)}.")
    least, most = max(1, count(low, "low")), count(high, "high")
    return matrix(scope, **{cell: 0 if cell in cells else scope.stream.between(least, most) for cell in CELL_NAMES})


# There are only 16 patterns of empty cells, and a matrix keeps its metrics.


@function
def matrix_where(
    scope: Scope,
    undefined: list[str] | str = "",
    defined: list[str] | str = "",
    low: Numeric = 2,
    high: Numeric = 60,
) -> ConfusionMatrix:
    """A matrix in which the named metrics are `undefined`, and others `defined`. With no names, any of the 16
    patterns of empty cells."""
    wanted = {metric_id(name): False for name in items(defined) if name}
    wanted |= {metric_id(name): True for name in items(undefined) if name}
    for tp, fp, fn, tn in scope.stream.shuffled(product((0, 1), repeat=4)):
        probe = ConfusionMatrix(tp, fp, fn, tn)
        if all(isinstance(getattr(probe, id).value, Undefined) == state for id, state in wanted.items()):
            return matrix_with_empty(scope, [cell for cell, size in probe.counts.items() if not size], low, high)
    raise FormulaError("No matrix has just these metrics undefined and defined.")
