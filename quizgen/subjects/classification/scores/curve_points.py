"""The points of an ROC or precision-recall curve, worked out by hand from a few scores."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from quizgen.errors import FormulaError
from quizgen.exact import MISTAKES, Quantity, Scenario, WrongValue, declare_mistake, formula, plain
from quizgen.language import Blank, Fillable, function, readable
from quizgen.model.problem import RATE
from quizgen.subjects.classification.matrix.rates import ANOTHER_RATE, COMPLEMENT, OVER_ALL_CASES, SHARES
from quizgen.subjects.classification.scores.rank_metrics import TIE_BROKEN
from quizgen.subjects.classification.scores.ranking import Tally
from quizgen.subjects.classification.scores.scored_cases import TIE_ON_WRONG_SIDE, Scores
from quizgen.text import markup

NOT_CUMULATIVE = declare_mistake("not-cumulative", "Counting one score or group without those above it")
AXES_SWAPPED = declare_mistake("axes-swapped", "Swapping a curve's two axes")
WRONG_GROUP = declare_mistake("point-over-wrong-group", "Taking a curve's rate over the wrong group")
WRONG_ROW = declare_mistake("wrong-cutoff", "Counting at another cutoff")
ALL_FLAGS_COUNTED = declare_mistake("both-classes-counted", "Counting both classes in one class's rate")
COUNT_FOR_POINT = declare_mistake("count-for-coordinate", "Giving a count where a curve needs a rate")

_MOST_POINTS = 20
_COUNTED = {
    "fpr": "Count the actual negatives that are flagged, not those that are cleared.",
    "sensitivity": "Count the actual positives that are flagged, not those that are missed.",
    "precision": "Count the flags that are right, not those that are wrong.",
}


@readable("A curve's points to fill in", table="The table, filled in")
class CurvePoints(Scenario):
    """A table of a curve's points, to fill in.

    A row for each distinct score but the lowest, which flags every case. `columns` maps metric ids to headings.
    """

    heading = "Counts."

    def __init__(self, cases: Scores, columns: dict[str, str]) -> None:
        if not cases.positives or not cases.negatives:
            raise FormulaError("A curve's points need both actual positives and actual negatives.")
        self._cases, self._columns = cases, columns
        self._tallies = cases.ranking.tallies()[:-1]
        if not 0 < len(self._tallies) <= _MOST_POINTS:
            raise FormulaError(f"A table of points needs from 2 to {_MOST_POINTS + 1} distinct scores.")
        self._cutoffs = cases.listed([tally.units for tally in self._tallies])
        self._cells = [[self._rate(id, row) for id in columns] for row in range(len(self._tallies))]

    def __str__(self) -> str:
        return f"points of {' and '.join(self._columns)}"

    def _counts(self, tp: int, fp: int) -> dict[str, int]:
        return {"tp": tp, "fp": fp, "fn": self._cases.positives - tp, "tn": self._cases.negatives - fp}

    def _sides(self, id: str, tp: int, fp: int) -> tuple[int, int]:
        counts, share = self._counts(tp, fp), SHARES[id]
        return sum(counts[cell] for cell in share.top), sum(counts[cell] for cell in share.group.cells)

    def _rate(self, id: str, row: int) -> Quantity:
        _, tp, fp = self._tallies[row]
        top, bottom = self._sides(id, tp, fp)
        share = SHARES[id]
        return Quantity(
            share.name,
            formula(top) / bottom,
            rf"\text{{{self._columns[id]}}}",
            hint=f"Flag every score of at least {self._cutoffs[row]}. The {share.name} is taken over the "
            f"{share.group.noun(self._cases.story).many}.",
            mistakes=partial(self._wrong_values, id, row),
            bounds=(0, 1),
            source=self,
            metric=id,
            counts=self._counts(tp, fp),
            unit=RATE,
        )

    def _wrong_values(self, id: str, row: int) -> Iterator[WrongValue]:
        (_, tp, fp), (_, higher_tp, higher_fp) = self._tallies[row], self._tallies[row - 1] if row else Tally(0, 0, 0)
        cutoff, name, other = self._cutoffs[row], self._columns[id], next(each for each in self._columns if each != id)
        top, bottom = self._sides(id, tp, fp)
        cases, story = self._cases, self._cases.story
        instead = f"The {name} is taken over the {SHARES[id].group.noun(story).many}."
        wrong = [
            (
                TIE_ON_WRONG_SIDE,
                self._sides(id, higher_tp, higher_fp),
                f"That leaves out the scores of exactly {cutoff}. They are all flagged together.",
            ),
            (
                NOT_CUMULATIVE,
                self._sides(id, tp - higher_tp, fp - higher_fp),
                f"That counts only the scores of exactly {cutoff}. Every higher score is flagged too.",
            ),
            (
                MISTAKES.get(f"{other}-for-{id}", AXES_SWAPPED),
                self._sides(other, tp, fp),
                f"That is the {self._columns[other]} at this cutoff. {instead}",
            ),
            (OVER_ALL_CASES, (top, cases.n), f"That divides by all {story.count(cases.n)}. {instead}"),
            (COMPLEMENT, (bottom - top, bottom), f"That is 1 minus the {name}. {_COUNTED[id]}"),
        ]
        if tp > higher_tp and fp > higher_fp:
            say = f"That flags only one class's scores of {cutoff}. No cutoff can separate equal scores."
            splits = (self._sides(id, tp, higher_fp), self._sides(id, higher_tp, fp))
            # Within one class, a split tie is the same as a tie left out.
            wrong += [(TIE_BROKEN, sides, say) for sides in splits if id == "precision"]
        if id != "precision" and other != "precision":
            wrong.append((WRONG_GROUP, (top, tp + fp), f"That divides by the number flagged. {instead}"))
            wrong.append((WRONG_GROUP, (top, cases.n - bottom), f"That divides by the other class's size. {instead}"))
        yield from (mistake.gives(Fraction(*sides), say) for mistake, sides, say in wrong if sides[1])
        yield from self._rarer_wrong_values(id, row, instead)

    def _rarer_wrong_values(self, id: str, row: int, instead: str) -> Iterator[WrongValue]:
        """The less likely mistakes in a point.

        With so few cases many mistakes give one answer, so these are named only where no likelier one fits.
        """
        _, tp, fp = self._tallies[row]
        top, bottom = self._sides(id, tp, fp)
        if id != "precision":
            say = f"That counts the flags of both classes. {instead} Count only their flags."
            yield ALL_FLAGS_COUNTED.may_give(Fraction(tp + fp, bottom), say)
        for other in ("sensitivity", "fpr", "precision"):
            if other not in self._columns:
                say = f"That is the {SHARES[other].name} at this cutoff. {instead}"
                yield ANOTHER_RATE.may_give(Fraction(*self._sides(other, tp, fp)), say)
        lower = self._cases.ranking.tallies()[row + 1]
        say = f"That flags the next score down as well. Flag only those of at least {self._cutoffs[row]}."
        yield WRONG_ROW.may_give(Fraction(*self._sides(id, lower.tp, lower.fp)), say)
        yield COUNT_FOR_POINT.may_give(top, f"That is a count, not a rate. {instead}")

    def blanks(self) -> Fillable:
        headings = [markup.capitalised(heading) for heading in self._columns.values()]
        rows: list[list[str | Blank]] = [
            [
                cutoff,
                *(Blank(f"{name} at a cutoff of {cutoff}", cell) for name, cell in zip(headings, cells, strict=True)),
            ]
            for cutoff, cells in zip(self._cutoffs, self._cells, strict=True)
        ]
        return Fillable("Give the curve's point for each cutoff.", [["Score at least", *headings], *rows])

    def method(self) -> str:
        return "Lower the cutoff one distinct score at a time, keeping running totals of the true and false positives."

    def derived(self) -> list[Quantity]:
        return [cell for cells in self._cells for cell in cells]

    def table(self) -> str:
        rows = [["Score at least", "TP", "FP", *map(markup.capitalised, self._columns.values())]]
        for cutoff, (_, tp, fp), cells in zip(self._cutoffs, self._tallies, self._cells, strict=True):
            sides = (self._sides(id, tp, fp) for id in self._columns)
            rates = (
                f"{top}/{bottom} {'≈' if 10_000 * top % bottom else '='} {plain(cell.value)}"
                for (top, bottom), cell in zip(sides, cells, strict=True)
            )
            rows.append([cutoff, str(tp), str(fp), *rates])
        return markup.table(rows, "c")

    def working(self) -> str:
        cases, story = self._cases, self._cases.story
        opening = (
            f"The sample has {story.positives(cases.positives)} and {story.negatives(cases.negatives)}. "
            "At each cutoff, count those of each class that score that much or more."
        )
        return markup.paragraphs(opening, self.table())


@function
def roc_points(cases: Scores) -> CurvePoints:
    """For `fill`: the FPR and TPR at each distinct score but the lowest."""
    return CurvePoints(cases, {"fpr": "FPR", "sensitivity": "TPR"})


@function
def pr_points(cases: Scores) -> CurvePoints:
    """For `fill`: the recall and precision at each distinct score but the lowest."""
    return CurvePoints(cases, {"sensitivity": "recall", "precision": "precision"})
