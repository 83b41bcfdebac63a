"""Matrices that must be pieced together: from the margins, from a precision, or around one unknown cell."""

from collections.abc import Iterator

from quizgen.errors import FormulaError
from quizgen.exact import Numeric, Quantity, declare_mistake, given, number, rounded
from quizgen.language import Scope, function
from quizgen.language.wording import percent
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix, Miscount, matrix_style, metric_id
from quizgen.subjects.classification.matrix.draws import FP_FROM_ALL, TP_FROM_ALL, stated_rate, whole_count
from quizgen.subjects.classification.matrix.groups import CELL_NAMES
from quizgen.subjects.classification.matrix.rates import SHARES

ALL_FLAGS_TRUE = declare_mistake("all-flags-as-tp", "Counting every flag as a true positive")
ALL_UNFLAGGED_TRUE = declare_mistake("all-unflagged-as-tn", "Counting every unflagged case as a true negative")
PRECISION_ON_NEGATIVES = declare_mistake("precision-on-negatives", "Applying the precision to the actual negatives")
RATE_ON_CELL = declare_mistake("rate-on-cell", "Applying a rate to one cell instead of its whole group")
OVERLAP_TAKEN_TWICE = declare_mistake("overlap-taken-twice", "Subtracting the true positives twice")
WRONG_TOTAL = declare_mistake("cell-from-wrong-total", "Subtracting a cell from a total that does not hold it")
GAP_BETWEEN_TOTALS = declare_mistake("gap-between-totals", "Taking the gap between two totals for a count of errors")
PRECISION_ON_POSITIVES = declare_mistake("precision-on-positives", "Applying the precision to the actual positives")
UNKNOWN_LEFT_OUT = declare_mistake("unknown-cell-left-out", "Leaving the unknown cell out")
GROUP_FROM_WRONG_RATE = declare_mistake("group-from-wrong-rate", "Dividing a cell by the other cell's rate")


def _cell(id: str, definition: Numeric) -> Quantity:
    return whole_count(CELL_NAMES[id], rf"\text{{{id.upper()}}}", definition)


def _class_sizes(n: Numeric, positives: Numeric) -> dict[str, Quantity]:
    everyone, actual = whole_count("cases", "N", n), whole_count("actual positives", "", positives)
    return {"n": everyone, "positives": actual, "negatives": whole_count("actual negatives", "", everyone - actual)}


def _margin_wrong_values(m: ConfusionMatrix, stated: str) -> Iterator[Miscount]:
    tp, fp, fn, tn = m.counts.values()
    yield Miscount(
        ALL_FLAGS_TRUE,
        {"tp": tp + fp, "fp": 0, "fn": fn - fp, "tn": tn + fp},
        f"That counts every flag as a true positive, but the flags include {m.story.negative_cases} too.",
        ("tp",),
    )
    yield Miscount(
        ALL_UNFLAGGED_TRUE,
        {"tp": tp + fn, "fp": fp - fn, "fn": 0, "tn": tn + fn},
        f"That counts every unflagged {m.story.case} as a true negative, but some {m.story.were_positive}.",
        ("tn",),
    )
    yield Miscount(
        OVERLAP_TAKEN_TWICE,
        {**m.counts, "tn": tn - tp},
        "That takes both the flags and the actual positives from the total, so the true positives come off twice.",
        ("tn",),
    )
    if stated == "fp":
        say = f"That takes the false alarms from the {m.story.positive_cases}. They are among the flags."
        yield Miscount(WRONG_TOTAL, {**m.counts, "tp": tp + fn - fp, "fn": fp}, say, ("tp",))
    if stated == "fn":
        say = f"That takes the misses from the flags. They are among the {m.story.positive_cases}."
        yield Miscount(WRONG_TOTAL, {**m.counts, "tp": tp + fp - fn, "fp": fn}, say, ("tp",))
    gap = "fp" if fp > fn else "fn"
    whole = "flagged" if gap == "fp" else f"of {m.story.positive_cases}"
    say = (
        f"That is the gap between the number flagged and the number of {m.story.positive_cases}. "
        f"{gap.upper()} is the number {whole} minus TP."
    )
    yield Miscount(GAP_BETWEEN_TOTALS, {**m.counts, gap: abs(fp - fn)}, say, (gap,))


@function
def matrix_from_margins(
    scope: Scope, n: Numeric, positives: Numeric, flagged: Numeric, cell: str, size: Numeric
) -> ConfusionMatrix:
    """A matrix from the numbers of cases, actual positives and flags, and the `size` of any one `cell`."""
    if cell not in CELL_NAMES:
        raise FormulaError(f"'{cell}' is not a cell. Choose from: {', '.join(CELL_NAMES)}.")
    totals = {**_class_sizes(n, positives), "flagged": whole_count("flagged", "", flagged)}
    # The cells form a chain, in which each pair of neighbours adds up to a known total.
    chain, sums = ("fn", "tp", "fp", "tn"), (totals["positives"], totals["flagged"], totals["negatives"])
    cells, start = {cell: _cell(cell, size)}, chain.index(cell)
    for index in range(start, 0, -1):
        cells[chain[index - 1]] = _cell(chain[index - 1], sums[index - 1] - cells[chain[index]])
    for index in range(start, len(sums)):
        cells[chain[index + 1]] = _cell(chain[index + 1], sums[index] - cells[chain[index]])
    story, layout = matrix_style(scope)
    return ConfusionMatrix(
        tp=cells["tp"],
        fp=cells["fp"],
        fn=cells["fn"],
        tn=cells["tn"],
        story=story,
        layout=layout,
        totals=totals,
        origin=lambda: (
            f"One cell is stated: {cell.upper()} = {cells[cell]}. Each of the others is a total minus a cell."
        ),
        count_mistakes=lambda m: _margin_wrong_values(m, cell),
    )


@function
def matrix_from_precision(
    scope: Scope, n: Numeric, positives: Numeric, sensitivity: Numeric, precision: Numeric
) -> ConfusionMatrix:
    """A matrix from the numbers of cases and actual positives, the sensitivity and the precision."""
    story, layout = matrix_style(scope)
    totals, right = _class_sizes(n, positives), stated_rate("precision", precision)
    tp = _cell("tp", stated_rate("sensitivity", sensitivity) * totals["positives"])
    totals["flagged"] = whole_count("flagged", "", tp / right)
    fp = _cell("fp", totals["flagged"] - tp)

    def wrong_values(m: ConfusionMatrix) -> Iterator[Miscount]:
        actual, negatives, wrong = m.size(("tp", "fn")), m.size(("fp", "tn")), 1 - number(right)
        for mistake, size, group in [
            (PRECISION_ON_NEGATIVES, negatives, story.negatives(negatives)),
            (RATE_ON_CELL, m.counts["tp"], "true positives"),
            (PRECISION_ON_POSITIVES, actual, story.positives(actual)),
            (FP_FROM_ALL, actual + negatives, story.count(actual + negatives)),
        ]:
            say = f"That takes {percent(wrong)} of the {group}. But 1 − precision is a share of all the flags."
            yield Miscount(mistake, {**m.counts, "fp": wrong * size, "tn": negatives - wrong * size}, say, ("fp",))
        found = actual * number(right)
        say = f"That applies the precision to the {story.positive_cases}. The share of them found is the recall."
        yield Miscount(PRECISION_ON_POSITIVES, {**m.counts, "tp": found, "fn": actual - found}, say, ("tp",))
        found = (actual + negatives) * number(sensitivity)
        say = f"That applies the recall to all the {story.cases}. It applies to the {story.positives(actual)}."
        yield Miscount(TP_FROM_ALL, {**m.counts, "tp": found}, say, ("tp",))

    return ConfusionMatrix(
        tp=tp,
        fp=fp,
        fn=totals["positives"] - tp,
        tn=totals["negatives"] - fp,
        story=story,
        layout=layout,
        totals=totals,
        origin=lambda: (
            "The sensitivity gives TP. The precision is TP over the number flagged, so dividing TP by it gives "
            "the number flagged."
        ),
        count_mistakes=wrong_values,
    )


@function
def matrix_with_unknown(scope: Scope, m: ConfusionMatrix, cell: str, rate: str) -> ConfusionMatrix:
    """The matrix `m`, with one `cell` worked out from the name of a `rate` and the other cell in that rate."""
    share = SHARES.get(id := metric_id(rate))
    if share is None or len(share.group.cells) != 2 or cell not in share.group.cells:
        raise FormulaError(f"'{cell}' cannot be found from the {rate}. Name a rate of two cells that includes it.")
    if not all(m.counts[each] for each in share.group.cells):
        raise FormulaError(f"'{cell}' cannot be found from a {share.name} of 0 or 1, or one that is undefined.")
    (other,) = set(share.group.cells) - {cell}
    known, stated = _cell(other, m.counts[other]), given(share.name, getattr(m, id), rf"\text{{{share.symbol}}}")
    own, others = (stated, 1 - stated) if cell in share.top else (1 - stated, stated)
    size = whole_count(share.group.name, share.group.symbol, known / others)
    cells: dict[str, Numeric] = {**m.counts, other: known, cell: _cell(cell, size - known)}
    story, layout = matrix_style(scope)
    group = share.group.noun(story).many
    why = f"The known cell, {other.upper()} = {known}, is {percent(others)} of all the {group}."
    wrong = [
        (RATE_ON_CELL, known * own, f"That takes {percent(own)} of the known cell."),
        (RATE_ON_CELL, known * others, f"That takes {percent(others)} of the known cell."),
        (GROUP_FROM_WRONG_RATE, known / own, f"That divides the known cell by {percent(own)}."),
        (GROUP_FROM_WRONG_RATE, known / own - known, f"That takes the known cell to be {percent(own)} of its group."),
        (UNKNOWN_LEFT_OUT, 0 * known, "That leaves the unknown cell out."),
    ]
    return ConfusionMatrix(
        tp=cells["tp"],
        fp=cells["fp"],
        fn=cells["fn"],
        tn=cells["tn"],
        story=story,
        layout=layout,
        totals={share.group.id: size},
        origin=lambda: (
            f"The {share.name} is taken over the {group}, and it says that the known cell, {other.upper()}, "
            f"is {percent(others)} of them."
        ),
        count_mistakes=lambda _: [
            Miscount(mistake, {**m.counts, cell: typed}, f"{say} {why}", (cell,))
            for mistake, value, say in wrong
            # Some students round such a count, and some leave it as it comes.
            for typed in dict.fromkeys([rounded(number(value), 0), number(value)])
        ],
    )
