"""Figures of the cases themselves: a strip of scores, a tree of counts, and precision against prevalence."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil
from typing import TypeVar

from quizgen.errors import FormulaError
from quizgen.exact import Number, Numeric, number, plain
from quizgen.language import function, items
from quizgen.language.charts import STYLES, axis, coordinates, described, drawable, unescaped
from quizgen.model.figure import Axis, Branch, Figure, Series
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.subjects.classification.matrix.draws import stated_rate
from quizgen.subjects.classification.matrix.groups import GROUPS
from quizgen.subjects.classification.matrix.rates import SHARES
from quizgen.subjects.classification.scores.scored_cases import Scores
from quizgen.text.markup import capitalised

_MOST_DOTS, _BINS = 60, 25
_ROW_HEIGHT, _DOT_HEIGHT = Fraction(7, 4), Fraction(7, 25)
_CURVE_STEPS = 40
_Rate = TypeVar("_Rate", float, Fraction)


def _middle(positive: bool) -> int:
    """The height of a class's row, in a strip of height 4."""
    return 3 if positive else 1


def _dots(cases: Scores, positive: bool) -> tuple[list[Series], str]:
    """One class's scores as dots, with equal ones stacked, and in words."""
    scores = cases.ranking.positives if positive else cases.ranking.negatives
    points = [
        (
            Fraction(units, cases.scale),
            _middle(positive) + min(_DOT_HEIGHT, _ROW_HEIGHT / tied) * Fraction(2 * place + 1 - tied, 2),
        )
        for units, tied in Counter(scores).items()
        for place in range(tied)
    ]
    series = [Series(drawable(points), label="", line="none", marker="dot" if positive else "ring")] if points else []
    return series, ", ".join(cases.listed(scores)) or "none"


def _histogram(cases: Scores, positive: bool, x: Axis) -> tuple[list[Series], str]:
    low, high = Fraction(repr(x.low)), Fraction(repr(x.high))
    edges = [low + (high - low) * index / _BINS for index in range(_BINS + 1)]
    tallies = (cases.ranking.tally(ceil(edge * cases.scale)) for edge in edges[:-1])
    sizes = [a - b for a, b in pairwise([*(tally.tp if positive else tally.fp for tally in tallies), 0])]
    base = _middle(positive) - _ROW_HEIGHT / 2
    heights = [base + _ROW_HEIGHT * size / (max(sizes) or 1) for size in sizes]
    tops = [(edge, height) for ends, height in zip(pairwise(edges), heights, strict=True) for edge in ends]
    words = f"counts in {_BINS} equal bands from {x.ticks[0]} to {x.ticks[-1]} are {', '.join(map(str, sizes))}"
    return [Series(drawable([(low, base), *tops, (high, base)]), shaded=True)], words


@function
def score_strip(cases: Scores, *cutoffs: Numeric) -> Figure:
    """Each class's scores along a line, with a rule at each cutoff. Many scores become a histogram for each class."""
    marks = [number(cutoff) for cutoff in items(*cutoffs)]
    if len(marks) >= len(STYLES):
        raise FormulaError(f"A strip can tell at most {len(STYLES) - 1} cutoffs apart.")
    ends: list[Number] = [*(Fraction(units, cases.scale) for units in cases.ranking.ends()), *marks]
    x = axis("Score") if 0 <= min(ends) <= max(ends) <= 1 else axis("Score", min(ends), max(ends))
    labels = [capitalised(unescaped(cases.label(positive))) for positive in (False, True)]
    series, sentences = [], ["Scores by actual class."]
    for positive in (True, False):
        drawn, words = _dots(cases, positive) if cases.n <= _MOST_DOTS else _histogram(cases, positive, x)
        series += drawn
        sentences.append(f"{labels[positive]}: {words}.")
    for cutoff, (line, _) in zip(marks, STYLES[1:], strict=False):
        series.append(Series(drawable([(cutoff, 0), (cutoff, 4)]), f"Cutoff {cases.show(cutoff)}", line))
    if marks:
        sentences.append(f"{'Cutoffs' if len(marks) > 1 else 'Cutoff'}: {', '.join(map(cases.show, marks))}.")
    y = Axis(high=4, ticks=("", labels[0], "", labels[1], ""), cells=1)
    return Figure(" ".join(sentences), x, y, series=tuple(series), shape="strip")


def _in_words(branch: Branch) -> str:
    parts = " and ".join(f"{each.heading} {each.caption}" for each in branch.branches)
    below = "".join(_in_words(each) for each in branch.branches if each.branches)
    return f" The {branch.heading} {branch.caption}: {parts}.{below}"


@function
def frequency_tree(m: ConfusionMatrix, hide: Sequence[str] = (), names: bool = True) -> Figure:
    """The cases split by actual class, then by flag. Counts and totals listed in `hide` show as "?", and
    `names=false` leaves out TP, FN and so on."""
    if unknown := set(hide := items(hide)) - {*m.counts, *GROUPS}:
        raise FormulaError(f"'{min(unknown)}' is no count. Choose from: n, positives, negatives, tp, fn, fp, tn.")

    def cell(id: str, caption: str) -> Branch:
        return Branch("?" if id in hide else plain(m.counts[id]), f"{caption} ({id.upper()})" if names else caption)

    def group(id: str, *branches: Branch) -> Branch:
        size, noun = m.size(GROUPS[id].cells), GROUPS[id].noun(m.story)
        heading, caption = ("?", noun.many) if id in hide else (plain(size), noun.for_(size))
        return Branch(heading, unescaped(caption), branches)

    tree = group(
        "n",
        group("positives", cell("tp", "flagged"), cell("fn", "not flagged")),
        group("negatives", cell("fp", "flagged"), cell("tn", "not flagged")),
    )
    return Figure(f"Tree of counts.{_in_words(tree)}", tree=tree)


def _predictive(se: _Rate, sp: _Rate, prevalences: Sequence[_Rate], positive: bool) -> list[tuple[_Rate, _Rate]]:
    """The precision, or else the NPV, at each prevalence where it is defined."""
    shares = ((p, p * se, (1 - p) * (1 - sp)) if positive else (p, (1 - p) * sp, p * (1 - se)) for p in prevalences)
    return [(p, right / (right + wrong)) for p, right, wrong in shares if right + wrong]


@function
def prevalence_chart(
    sensitivity: Numeric, specificity: Numeric, *marks: Numeric, up_to: Numeric = 1, npv: bool = False
) -> Figure:
    """Precision, and if asked the NPV, against prevalences from 0 `up_to` a limit, with a dot at each of `marks`."""
    se = Fraction(number(stated_rate("sensitivity", sensitivity)))
    sp = Fraction(number(stated_rate("specificity", specificity)))
    marked = [Fraction(number(stated_rate("prevalence", mark))) for mark in items(*marks)]
    x = axis("Prevalence", 0, max([number(stated_rate("prevalence", up_to)), *marked]), percent=True)
    y, end = (
        axis("Predictive value" if npv else capitalised(SHARES["precision"].symbol), percent=True),
        Fraction(repr(x.high)),
    )

    # Closer together at the ends, where the curves bend most. Floats will do for what is only drawn.
    shares = (index / _CURVE_STEPS for index in range(_CURVE_STEPS + 1))
    smooth = sorted({*(x.high * share * share * (3 - 2 * share) for share in shares), *map(float, marked)})
    spoken = sorted({*(end * tenth / 10 for tenth in range(11)), *marked})
    series, sentences = [], []
    for id, (line, marker) in zip(("precision", "npv") if npv else ("precision",), STYLES, strict=False):
        name, positive = capitalised(SHARES[id].symbol), id == "precision"
        if not (along := _predictive(float(se), float(sp), smooth, positive)):
            raise FormulaError(f"With these rates the {name} is undefined at every prevalence.")
        series.append(Series(drawable(along), name if npv else "", line))
        if dots := _predictive(se, sp, marked, positive):
            series.append(Series(drawable(dots), label="", line="none", marker=marker))
        sentences.append(f"{name}: {coordinates(_predictive(se, sp, spoken, positive), percent=(True, True))}.")
    return Figure(described("Line chart", x, y, sentences), x, y, series=tuple(series), shape="wide")
