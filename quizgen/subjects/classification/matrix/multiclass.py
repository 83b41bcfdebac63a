"""A confusion matrix with more than two classes: one class against the rest, and averages over the classes."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from quizgen.errors import FormulaError, nearest
from quizgen.exact import Formula, Numeric, Quantity, Scenario, count, declare_mistake, formula, given, ratio, total
from quizgen.language import readable
from quizgen.model.problem import RATE
from quizgen.subjects.classification.explained import Wrong, explained, subscripted
from quizgen.subjects.classification.headings import class_headings
from quizgen.subjects.classification.matrix.confusion_matrix import (
    PART_FOR_TOTAL,
    ConfusionMatrix,
    Miscount,
    metric_id,
    metric_name,
)
from quizgen.subjects.classification.matrix.layout import laid_out
from quizgen.subjects.classification.matrix.margins import OVERLAP_TAKEN_TWICE
from quizgen.subjects.classification.matrix.printouts import TRANSPOSED
from quizgen.subjects.classification.matrix.rates import ANOTHER_RATE, COMPLEMENT, OVER_ALL_CASES
from quizgen.subjects.classification.story import Forms, Story
from quizgen.text import markup

TN_AS_DIAGONAL = declare_mistake("tn-as-diagonal", "Counting only the other diagonal cells as true negatives")
WRONG_AVERAGE = declare_mistake("wrong-average", "Mixing up the macro, micro and weighted averages")
ALL_ERRORS_AS_FP = declare_mistake("all-errors-as-fp", "Counting every error as one class's false positive")
SUM_FOR_AVERAGE = declare_mistake("sum-for-average", "Adding the classes' rates without dividing")
PREDICTED_WEIGHTS = declare_mistake("predicted-totals-as-weights", "Weighting the classes by their predicted totals")
F1_OF_AVERAGES = declare_mistake("f1-of-averages", "Taking F1 of the averages instead of averaging F1")

_AVERAGED = {"precision": "precision", "sensitivity": "recall", "f1": "F1"}
_AVERAGES = {
    "macro": "gives every class the same weight",
    "weighted": "weights each class by its actual size",
    "micro": "adds up the counts of all the classes before dividing",
}


@readable(
    "A matrix of more than two classes",
    n="The number of cases",
    labels="The classes, as a list",
    case="The noun for one case",
    cases="Its plural",
    accuracy="The share of cases on the diagonal",
    kappa="Cohen's kappa",
    against_rest="A two-class matrix, with all that a matrix has",
    of='One class\'s `"precision"`, `"recall"` or `"f1"`',
    average='Their `"macro"`, `"weighted"` or `"micro"` average',
    table="The table of counts",
)
class Multiclass(Scenario):
    """A matrix of any number of classes, in which `rows[actual][predicted]` is a count."""

    heading = "Counts."

    def __init__(self, rows: Sequence[Sequence[Numeric]], labels: Sequence[str], noun: Forms, layout: str) -> None:
        if len(set(labels)) < max(2, len(labels)) or {len(rows), *map(len, rows)} != {len(labels)}:
            raise FormulaError("Give two or more different labels, with a row and a column of counts for each.")
        self._rows = [[count(cell, "A cell") for cell in row] for row in rows]
        self.labels, self._noun, self._layout = list(labels), noun, layout
        self.case, self.cases = noun
        self._actual = [sum(row) for row in self._rows]
        self._predicted = [sum(column) for column in zip(*self._rows, strict=True)]
        self._right = [row[index] for index, row in enumerate(self._rows)]
        self.n = given("number of cases", sum(self._actual), "N")
        self._matrices: dict[int, ConfusionMatrix] = {}
        self._rates: dict[tuple[int | str, str], Quantity] = {}

    def __str__(self) -> str:
        return f"multiclass({self._rows})"

    def _index(self, label: str) -> int:
        if label not in self.labels:
            raise FormulaError(f"There is no class '{label}'.{nearest(label, self.labels)}")
        return self.labels.index(label)

    def _story(self, label: str) -> Story:
        one, many = self._noun
        return Story(
            label,
            case=self._noun,
            positive_case=Forms(f"{label} {one}", f"{label} {many}"),
            negative_case=Forms(f"{one} of another class", f"{many} of other classes"),
            was_positive=Forms(f"was {label}", f"were {label}"),
            was_negative=Forms(f"was not {label}", f"were not {label}"),
            labels=(label, f"not {label}"),
        )

    def against_rest(self, label: str) -> ConfusionMatrix:
        """The two-class matrix in which `label` is positive and all the other classes are negative."""
        if (index := self._index(label)) not in self._matrices:
            positives, flagged = (
                given("actual positives", self._actual[index]),
                given("flagged", self._predicted[index]),
            )
            tp = given("tp", self._right[index])
            fp, fn = Quantity("fp", flagged - tp), Quantity("fn", positives - tp)
            self._matrices[index] = ConfusionMatrix(
                tp=tp,
                fp=fp,
                fn=fn,
                tn=self.n - tp - fp - fn,
                story=self._story(label),
                layout=self._layout,
                totals={"n": self.n, "positives": positives, "flagged": flagged},
                origin=lambda: markup.paragraphs(
                    self.opening(),
                    self.working(),
                    f"Here “flagged” means predicted to be {label}. The diagonal cell of that class is TP = {tp}.",
                ),
                count_mistakes=self._misreadings,
            )
        return self._matrices[index]

    def _misreadings(self, m: ConfusionMatrix) -> Iterator[Miscount]:
        counts, label = m.counts, m.story.positive_label
        yield Miscount(
            TN_AS_DIAGONAL,
            {**counts, "tn": sum(self._right) - counts["tp"]},
            f"That counts only the other diagonal cells as true negatives. A mix-up between two other classes is a "
            f"true negative too, since the {self.case} is not {label} and was not predicted to be.",
            ("tn",),
        )
        mix_ups = counts["tn"] - (sum(self._right) - counts["tp"])
        yield Miscount(
            TN_AS_DIAGONAL,
            {**counts, "fp": counts["fp"] + mix_ups, "tn": counts["tn"] - mix_ups},
            f"That counts mix-ups between the other classes as false positives. They are true negatives, since those "
            f"{self.cases} are not {label} and were not predicted to be.",
        )
        say = "That takes both of the class's totals from N, so its diagonal cell comes off twice."
        yield Miscount(OVERLAP_TAKEN_TWICE, {**counts, "tn": counts["tn"] - counts["tp"]}, say, ("tn",))
        say = f"That counts every error in the table. False positives are the {self.cases} wrongly called {label}."
        yield Miscount(ALL_ERRORS_AS_FP, {**counts, "fp": sum(self._actual) - sum(self._right)}, say, ("fp",))
        say = "That reads the table with the actual and the predicted class the wrong way around."
        yield Miscount(TRANSPOSED, {**counts, "fp": counts["fn"], "fn": counts["fp"]}, say)
        yield from self._single_cells(m)

    def _single_cells(self, m: ConfusionMatrix) -> Iterator[Miscount]:
        """One other class's errors, taken for those of all the other classes."""
        label = m.story.positive_label
        index = self._index(label)
        for other, name in enumerate(self.labels):
            if other == index:
                continue
            if size := self._rows[other][index]:
                say = f"That counts only the {name} {self.cases} called {label}. Add those from every other class."
                counts = {**m.counts, "fp": size, "tn": m.size(("fp", "tn")) - size}
                yield Miscount(PART_FOR_TOTAL, counts, say, ("fp",))
            if size := self._rows[index][other]:
                say = f"That counts only the {label} {self.cases} called {name}. Add those put in every other class."
                yield Miscount(PART_FOR_TOTAL, {**m.counts, "fn": size}, say, ("fn",))

    def _by_class(self, id: str, right: int, actual: int, predicted: int, label: str) -> Formula:
        if id == "f1":
            reason = f"no {self.case} is {label} or was predicted to be"
            return ratio(2 * formula(right), formula(actual) + predicted, reason)
        if id == "precision":
            return ratio(right, predicted, f"no {self.case} was predicted to be {label}")
        return ratio(right, actual, f"no {self.case} is {label}")

    def of(self, label: str, metric: str) -> Quantity:
        """One class's precision, recall or F1."""
        if (key := (self._index(label), _averaged(metric))) not in self._rates:
            index, id = key
            right, actual, predicted = self._right[index], self._actual[index], self._predicted[index]
            group = {"precision": "predicted total", "sensitivity": "actual total"}.get(id, "mean of its two totals")
            self._rates[key] = explained(
                f"{_AVERAGED[id]} of the {label} class",
                subscripted(rf"\text{{{_AVERAGED[id]}}}", label),
                self._by_class(id, right, actual, predicted, label),
                f"Divide the class's diagonal cell by the {group}.",
                (
                    TRANSPOSED,
                    self._by_class(id, right, predicted, actual, label),
                    "That mixes up the totals. Recall is over the actual class, and precision over the predicted one.",
                ),
                (
                    OVER_ALL_CASES,
                    ratio(right, self.n, ""),
                    f"That divides by all {self.cases}, not by the {group}.",
                ),
                (
                    COMPLEMENT,
                    1 - self._by_class(id, right, actual, predicted, label),
                    f"That is 1 minus the {_AVERAGED[id]}. The diagonal cell goes on top.",
                ),
                source=self,
                unit="" if id == "f1" else RATE,
            )
        return self._rates[key]

    def _averages(self, id: str) -> dict[str, Formula]:
        rates = [self.of(label, id) for label in self.labels]
        # A class with no cases has no weight, so its undefined recall does no harm.
        weighted = total(size * rate for size, rate in zip(self._actual, rates, strict=True) if size)
        return {
            "macro": total(rates) / len(rates),
            "weighted": ratio(weighted, self.n, "the sample is empty"),
            # Each error is one class's FP and another's FN, so all three pooled metrics are the accuracy.
            "micro": ratio(total(self._right), self.n, "the sample is empty"),
        }

    def average(self, kind: str, metric: str) -> Quantity:
        """The "macro", "weighted" or "micro" average of precision, recall or F1."""
        if kind not in _AVERAGES:
            raise FormulaError(f"There is no average '{kind}'.{nearest(kind, _AVERAGES)}")
        if (key := (kind, id := _averaged(metric))) not in self._rates:
            averages, why = self._averages(id), f"The {kind} average {_AVERAGES[kind]}."
            wrong: list[Wrong] = [
                (WRONG_AVERAGE, value, f"That is the {other} average, which {_AVERAGES[other]}. {why}")
                for other, value in averages.items()
                if other != kind
            ]
            if kind == "macro":
                wrong.append((SUM_FOR_AVERAGE, averages[kind] * len(self.labels), "Divide by the number of classes."))
            if kind == "weighted":
                say = "The weights already add up to 1, so do not divide by the number of classes."
                wrong.append((WRONG_AVERAGE, averages[kind] / len(self.labels), say))
            if kind == "weighted" and id == "precision":
                say = "That weights each class by its predicted total. The weights are the actual class sizes."
                wrong.append((PREDICTED_WEIGHTS, averages["micro"], say))
            if kind != "micro" and id != "f1":
                other = "precision" if id == "sensitivity" else "sensitivity"
                say = f"That averages the {_AVERAGED[other]}, which divides by each class's other total."
                wrong.append((ANOTHER_RATE, self._averages(other)[kind], say))
            if id == "f1":
                precision, recall = (self._averages(each)[kind] for each in ("precision", "sensitivity"))
                say = "That is F1 of the averages of precision and recall. Average the classes' own F1 scores."
                wrong.append((F1_OF_AVERAGES, 2 * precision * recall / (precision + recall), say))
            pooled = " Each error is one class's FP and another's FN, so the denominator is $N$."
            self._rates[key] = explained(
                f"{kind} average of the {_AVERAGED[id]}",
                rf"\text{{{kind} {_AVERAGED[id]}}}",
                averages[kind],
                why + pooled if kind == "micro" else why,
                *wrong,
                source=self,
                unit="" if id == "f1" else RATE,
            )
        return self._rates[key]

    @cached_property
    def accuracy(self) -> Quantity:
        definition = ratio(total(self._right), self.n, "the sample is empty")
        return explained(
            metric_name("accuracy"),
            "",
            definition,
            "The correct predictions lie on the diagonal.",
            source=self,
            unit=RATE,
        )

    @cached_property
    def kappa(self) -> Quantity:
        products = total(formula(a) * b for a, b in zip(self._actual, self._predicted, strict=True))
        chance = Quantity("chance agreement", ratio(products, self.n**2, "the sample is empty"), "p_e")
        definition = ratio(self.accuracy - chance, 1 - chance, "chance agreement is 1")
        why = "Kappa is the share of the possible gain over chance agreement that is achieved."
        return explained(metric_name("kappa"), r"\kappa", definition, why, source=self, bounds=(-1, 1))

    def table(self, layout: str = "", totals: bool = False) -> str:
        cells = [*([*row, sum(row)] for row in self._rows), [*self._predicted, sum(self._actual)]]
        return markup.table(laid_out(class_headings(self.labels), cells, layout or self._layout, totals), "lc")

    def method(self) -> str:
        return "Treat each class in turn as the positive one. Its diagonal cell and its two totals give its rates."

    def opening(self) -> str:
        return "Add up each actual class and each predicted class."

    def working(self) -> str:
        return self.table(totals=True)


def _averaged(metric: str) -> str:
    if (id := metric_id(metric)) not in _AVERAGED:
        raise FormulaError(f"Choose precision, recall or f1. For the {metric} of one class, use against_rest().")
    return id
