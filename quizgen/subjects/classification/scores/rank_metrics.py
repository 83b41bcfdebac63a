"""The metrics that depend only on the order of the scores: AUC, the Gini coefficient and average precision."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from quizgen.exact import (
    Formula,
    Inexact,
    Quantity,
    Undefined,
    WrongValue,
    declare_mistake,
    formula,
    given,
    ratio,
    total,
)
from quizgen.subjects.classification.scores.ranking import RankedCases, Tally
from quizgen.text import markup

TIES_AS_LOSSES = declare_mistake("tied-pair-as-loss", "Giving a tied pair no credit")
TIES_AS_WINS = declare_mistake("tied-pair-as-win", "Giving a tied pair full credit")
ALL_PAIRS = declare_mistake("all-pairs", "Counting pairs from the same class")
WRONG_SIDE_OF_CURVE = declare_mistake("auc-reversed", "Giving 1 − AUC for the AUC")
HALF_FOR_UNDEFINED = declare_mistake("half-for-undefined-auc", "Reporting an undefined AUC as 0.5")
CHANCE_FOR_AUC = declare_mistake("chance-for-auc", "Giving the AUC of a random order for the model's")
GINI_NOT_DOUBLED = declare_mistake("gini-not-doubled", "Taking the Gini coefficient to be AUC − 0.5")
AUC_FOR_GINI = declare_mistake("auc-for-gini", "Confusing the AUC with the Gini coefficient")
TRAPEZOIDS_FOR_STEPS = declare_mistake("trapezoids-for-steps", "Using trapezoids for average precision")
EVERY_CUTOFF_AVERAGED = declare_mistake("precision-over-all-cutoffs", "Averaging the precision over every cutoff")
CASES_FOR_PAIRS = declare_mistake("cases-for-pairs", "Counting cases where pairs are needed")
TIES_DROPPED = declare_mistake("tied-pair-dropped", "Leaving tied pairs out")
WINS_FOR_AUC = declare_mistake("wins-for-auc", "Confusing the pairs in the right order with what is asked")
GINI_MISSCALED = declare_mistake("gini-misscaled", "Rescaling the AUC wrongly for the Gini coefficient")
TIE_BROKEN = declare_mistake("tie-broken", "Ranking tied cases one after the other")
PRECISIONS_UNWEIGHTED = declare_mistake("precisions-unweighted", "Not weighting each precision by its rise in recall")
AUC_FOR_AVERAGE_PRECISION = declare_mistake("auc-for-average-precision", "Giving the AUC for the average precision")

MOST_WORKED = 12
_MOST_EXACT = 60
_SPARE_DIGITS = 10**45
_PAIR_RULE = "The AUC is the share of positive–negative pairs in which the positive scores higher; a tie counts half."


def _missing_class(cases: RankedCases) -> str:
    story = cases.story
    return f"the sample has no {story.negative_cases if cases.positives else story.positive_cases}"


def _wins_and_ties(cases: RankedCases) -> tuple[int, int]:
    won = sum(cases.ranking.negatives_below())
    return won, sum(cases.ranking.negatives_not_above()) - won


def pairs(cases: RankedCases) -> Quantity:
    story, hint = cases.story, "A pair is one actual positive and one actual negative."

    def wrong_values() -> Iterator[WrongValue]:
        n, size = cases.n, cases.positives * cases.negatives
        for every_pair in (n * (n - 1) // 2, n * (n - 1), n * n):
            yield ALL_PAIRS.gives(every_pair, f"That also pairs {story.cases} of the same class. {hint}")
        yield ALL_PAIRS.gives(2 * size, "That counts each pair twice, once in each order.")
        yield CASES_FOR_PAIRS.gives(n, f"That is the number of {story.cases}. {hint}")
        yield CASES_FOR_PAIRS.gives(
            min(cases.positives, cases.negatives),
            f"That uses each {story.case} only once. Every actual positive pairs with every actual negative.",
        )
        won, tied = _wins_and_ties(cases)
        yield TIES_DROPPED.gives(size - tied, "That leaves out the tied pairs. They count too.")
        yield WINS_FOR_AUC.gives(won, "That counts only the pairs in the right order. The AUC is taken over them all.")

    return Quantity(
        "number of pairs",
        given("positives", cases.positives, "P") * given("negatives", cases.negatives, "Q"),
        r"\text{pairs}",
        hint=hint,
        lead=lambda: (
            f"Each of the {story.positives(cases.positives)} pairs with each of the {story.negatives(cases.negatives)}."
            if min(cases.positives, cases.negatives) > 1
            else hint
        ),
        mistakes=wrong_values,
        bounds=(0, None),
        source=cases,
    )


def auc(cases: RankedCases, all_pairs: Quantity) -> Quantity:
    story, ranking, size = cases.story, cases.ranking, cases.positives * cases.negatives
    won, tied = _wins_and_ties(cases)
    wins, ties = given("wins", won), given("ties", tied)

    def lead() -> str:
        if not size:
            return _PAIR_RULE
        if cases.positives > MOST_WORKED:
            return f"{_PAIR_RULE} Ranking the scores gives wins = {wins} and ties = {ties}."
        below, level = list(ranking.negatives_below())[::-1], list(ranking.negatives_not_above())[::-1]
        rows: list[list[object]] = [
            [f"Score of the {story.positive_case}", *cases.listed(ranking.positives[::-1]), "Total"],
            [f"Wins: {story.negative_cases} below it", *below, wins],
            [f"Ties: {story.negative_cases} level with it", *map(int.__sub__, level, below), ties],
        ]
        return markup.paragraphs(
            _PAIR_RULE, markup.table(rows if len(below) <= 6 else [*zip(*rows, strict=True)], "lc")
        )

    def wrong_values() -> Iterator[WrongValue]:
        if not size:
            say = f"An AUC of 0.5 would be a measurement, but {_missing_class(cases)}, so there is no pair to compare."
            yield HALF_FOR_UNDEFINED.gives(Fraction(1, 2), say)
            return
        credit = won + Fraction(tied, 2)
        yield TIES_AS_LOSSES.gives(Fraction(won, size), "That gives a tied pair nothing. It counts as half a win.")
        yield TIES_AS_WINS.gives(Fraction(won + tied, size), "That counts a tied pair as a win. It is half of one.")
        yield WRONG_SIDE_OF_CURVE.gives(
            1 - credit / size, f"That counts the pairs in which the {story.negative_case} scores higher."
        )
        yield ALL_PAIRS.gives(
            2 * credit / (cases.n * (cases.n - 1)),
            f"That divides by every pair of {story.cases}. Only those with one from each class count.",
        )
        yield WINS_FOR_AUC.gives(credit, "That counts the pairs in the right order. Divide by the number of pairs.")
        yield CASES_FOR_PAIRS.gives(credit / cases.n, f"That divides by the number of {story.cases}, not of pairs.")
        yield CHANCE_FOR_AUC.may_give(
            Fraction(1, 2), "That is the AUC of a random order. Count the pairs that these scores put in order."
        )
        if 0 < tied < size:
            yield TIES_DROPPED.gives(Fraction(won, size - tied), "That drops the tied pairs. Each is half a win.")

    return Quantity(
        "AUC",
        ratio(wins + Fraction(1, 2) * ties, all_pairs, f"{_missing_class(cases)}, so there are no pairs"),
        hint=_PAIR_RULE,
        lead=lead,
        mistakes=wrong_values,
        bounds=(0, 1),
        source=cases,
        metric="auc",
    )


def gini(area: Quantity) -> Quantity:
    hint = "The Gini coefficient rescales the AUC, so that chance gives 0 and a perfect ranking gives 1."
    return Quantity(
        "Gini coefficient",
        2 * area - 1,
        r"\text{Gini}",
        hint=hint,
        lead=lambda: hint,
        mistakes=lambda: [
            GINI_NOT_DOUBLED.gives(
                area - Fraction(1, 2),
                "That is the area between the curve and the diagonal. Gini is twice that.",
            ),
            AUC_FOR_GINI.gives(area, "That is the AUC itself. The Gini coefficient is 2 × AUC − 1."),
            GINI_MISSCALED.gives(2 * area, "That doubles the AUC, but does not subtract 1."),
            GINI_MISSCALED.gives(1 - area, "That is the area above the curve. Gini is 2 × AUC − 1."),
            GINI_MISSCALED.gives(1 - 2 * area, "That has the wrong sign. Gini is 2 × AUC − 1."),
            GINI_MISSCALED.gives((area + 1) / 2, "That formula turns a Gini coefficient into an AUC."),
            GINI_MISSCALED.gives(
                2 * area * (1 - area), "That is the formula for a tree's Gini impurity, a different measure."
            ),
        ],
        bounds=(-1, 1),
        source=area.source,
    )


def _step_sum(cases: RankedCases, steps: list[tuple[Tally, Tally]]) -> Formula:
    if not cases.positives:
        return formula(Undefined(f"{_missing_class(cases)}, so recall is undefined at every cutoff"))
    if steps:
        return total(formula(new.tp - old.tp) / cases.positives * (formula(new.tp) / new.flagged) for old, new in steps)
    flags = cases.ranking.flags_at_positives()
    if cases.n <= _MOST_EXACT:
        summed = sum((Fraction(tp, flagged) for tp, flagged in flags), Fraction(0))
    else:
        # The exact sum's denominator would have thousands of digits.
        summed = Inexact(sum(tp * _SPARE_DIGITS // flagged for tp, flagged in flags), _SPARE_DIGITS)
    return given("sum of precisions", summed) / given("positives", cases.positives, "P")


def _with_ties_broken(steps: list[tuple[Tally, Tally]], positives_first: bool) -> Fraction:
    """The sum of the precisions at the positives, if cases with equal scores were flagged one at a time."""
    summed = Fraction(0)
    for old, new in steps:
        fp = old.fp if positives_first else new.fp
        summed += sum(Fraction(tp, tp + fp) for tp in range(old.tp + 1, new.tp + 1))
    return summed


def average_precision(cases: RankedCases) -> Quantity:
    story, positives = cases.story, cases.positives
    tallies = cases.ranking.tallies() if 0 < positives <= MOST_WORKED and cases.n <= _MOST_EXACT else []
    steps = [(old, new) for old, new in pairwise([Tally(0, 0, 0), *tallies]) if new.tp > old.tp]
    hint = "Lower the cutoff one distinct score at a time, and weight each precision by the rise in recall there."

    def lead() -> str:
        if not steps:
            mean = f"That is the mean, over the {story.positive_cases}, of the precision at each one's own score."
            return f"{hint} {mean}" if positives else hint
        header = ["Score at least", "Flagged", "TP", "Rise in recall", "Precision"]
        rows = (
            [
                *cases.listed([new.units]),
                new.flagged,
                new.tp,
                f"{new.tp - old.tp}/{positives}",
                f"{new.tp}/{new.flagged}",
            ]
            for old, new in steps
        )
        only = f"Recall rises only at the score of {story.a_positive_case}."
        return markup.paragraphs(f"{hint} {only}", markup.table([header, *rows], "c"))

    def precision(tally: Tally) -> Fraction:
        return Fraction(tally.tp, tally.flagged) if tally.flagged else Fraction(1)

    def wrong_values() -> Iterator[WrongValue]:
        if steps:
            yield TRAPEZOIDS_FOR_STEPS.gives(
                sum(Fraction(new.tp - old.tp, positives) * (precision(old) + precision(new)) / 2 for old, new in steps),
                "That joins the points with straight lines. Each rise in recall takes the precision at its end.",
            )
            yield EVERY_CUTOFF_AVERAGED.gives(
                Fraction(sum(map(precision, tallies)), len(tallies)),
                "That averages the precision over every cutoff. A cutoff at which recall does not rise has no weight.",
            )
            for first, case in ((True, story.positive_case), (False, story.negative_case)):
                yield TIE_BROKEN.gives(
                    _with_ties_broken(steps, positives_first=first) / positives,
                    f"That ranks tied {story.cases} one by one, with the {case} first. They are flagged together.",
                )
            summed = sum((precision(new) for _, new in steps), Fraction(0))
            weigh = "Weight each by its rise in recall."
            yield PRECISIONS_UNWEIGHTED.gives(summed, f"That adds up the precisions. {weigh}")
            yield PRECISIONS_UNWEIGHTED.gives(summed / len(steps), f"That is the plain mean of the precisions. {weigh}")
            yield PRECISIONS_UNWEIGHTED.gives(
                sum(Fraction(new.tp - old.tp, positives) * precision(old) for old, new in steps),
                "That gives each rise in recall the precision from before it. Take the precision at its end.",
            )
            if cases.negatives:
                yield AUC_FOR_AVERAGE_PRECISION.gives(auc(cases, pairs(cases)), "That is the area under the ROC curve.")

    return Quantity(
        "average precision",
        _step_sum(cases, steps),
        r"\text{AP}",
        hint=hint,
        lead=lead,
        mistakes=wrong_values,
        bounds=(0, 1),
        source=cases,
        metric="average_precision",
    )
