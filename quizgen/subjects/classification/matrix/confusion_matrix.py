"""A confusion matrix. Each metric declared with `declare_metric` is one of its attributes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from quizgen.errors import FormulaError, nearest
from quizgen.exact import (
    Formula,
    Mistake,
    Number,
    Numeric,
    Quantity,
    Scenario,
    Value,
    WrongValue,
    count,
    declare_mistake,
    plain,
    total,
    worked,
)
from quizgen.exact.typeset import groundwork
from quizgen.language import Blank, Fillable, Scope, readable
from quizgen.language.attributes import DECLARATIONS
from quizgen.subjects.classification.matrix.groups import CELL_NAMES, GROUPS, Group, cell_meaning, cell_words
from quizgen.subjects.classification.matrix.layout import ACTUAL_ROWS, laid_out
from quizgen.subjects.classification.story import NO_STORY, Story, current_story, share
from quizgen.text import markup

_GRID = (("tp", "fn", "positives"), ("fp", "tn", "negatives"), ("flagged", "unflagged", "n"))
# The words for a count depend on its story alone, so all the draws of a story share them.
_WORDINGS_KEPT = 1024

TOTAL_FOR_PART = declare_mistake("total-for-part", "Giving a total for one of its parts")
PART_FOR_TOTAL = declare_mistake("part-for-total", "Giving one cell for a total")
ANOTHER_COUNT = declare_mistake("another-count", "Giving a count that belongs elsewhere in the matrix")


class Metric(NamedTuple):
    id: str
    name: str
    build: Callable[[ConfusionMatrix], Quantity]
    meaning: str


METRICS: dict[str, Metric] = {}
ALIASES: dict[str, str] = {}
OTHER_NAMES = {
    "recall": ("recall", "recall"),
    "power": ("power", "power"),
    "hit_rate": ("hit rate", "hit rate"),
    "base_rate": ("base rate", "base rate"),
    **dict.fromkeys(("tpr", "true_positive_rate"), ("true positive rate", "TPR")),
    **dict.fromkeys(("tnr", "true_negative_rate"), ("true negative rate", "TNR")),
    **dict.fromkeys(("ppv", "positive_predictive_value"), ("positive predictive value", "PPV")),
}
"""The aliases that are printed as they are asked for, each with its name and its word in formulas."""


def declare_metric(
    id: str, name: str, build: Callable[[ConfusionMatrix], Quantity], aliases: str = "", meaning: str = ""
) -> None:
    """Make `m.<id>` available to problem files and to `solve`. `explain` gives its `meaning`, or else its hint."""
    METRICS[id] = Metric(id, name, build, meaning)
    ALIASES.update(dict.fromkeys(aliases.split(), id))
    for each in (id, *aliases.split()):
        _offer(each, name)


def metric_name(id: str) -> str:
    """What students see a metric called."""
    return METRICS[id].name


def as_id(name: str) -> str:
    """A metric's name, however it was typed, in the form that ids and aliases have."""
    return name.strip().lower().replace("-", "_").replace(" ", "_")


def metric_id(name: str) -> str:
    """The id that a metric's id or other name stands for."""
    name = as_id(name)
    if (id := ALIASES.get(name, name)) not in (known := [*METRICS, *CELL_NAMES, *GROUPS]):
        raise FormulaError(f"There is no metric '{name}'.{nearest(name, [*known, *ALIASES])}")
    return id


@readable(
    "A confusion matrix",
    words="Two sentences from which the four counts follow, for a question with no table",
    as_given="The same counts with no worked steps. The caption tells two matrices apart in a solution",
    table='The table. `names` adds "TP =" and so on; cells in `hide` show as "?"',
)
class ConfusionMatrix(Scenario):
    """Four counts, and the totals and metrics that follow from them.

    Counts may be formulas, which then appear in the solution as the way each count is obtained.
    `totals` gives groups whose size is known before the cells, such as `n`; others are sums of cells.
    `origin` is Markdown on where the counts come from, and `count_mistakes` the mistakes made in getting them.
    """

    heading = "Counts."

    def __init__(
        self,
        tp: Numeric,
        fp: Numeric,
        fn: Numeric,
        tn: Numeric,
        story: Story = NO_STORY,
        *,
        layout: str = ACTUAL_ROWS,
        totals: Mapping[str, Quantity] | None = None,
        origin: Callable[[], str] = str,
        count_mistakes: Callable[[ConfusionMatrix], Iterable[Miscount]] = lambda matrix: (),
    ) -> None:
        self._cells = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        self.counts = {"tp": count(tp, "TP"), "fp": count(fp, "FP"), "fn": count(fn, "FN"), "tn": count(tn, "TN")}
        for cell, value in self._cells.items():
            # An author's `tp` is the TP of the worked steps.
            if isinstance(value, Quantity) and value.name == cell:
                value.symbol = rf"\text{{{cell.upper()}}}"
        self.story = story
        self._layout = layout
        self._renamed: dict[str, Quantity] = {}
        self._totals = totals or {}
        self._origin = origin
        self._count_mistakes = count_mistakes
        self._miscounts: list[tuple[Miscount, ConfusionMatrix | None]] | None = None

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Quantity: ...

    def _build(self, name: str) -> Quantity:
        if name in ALIASES:
            quantity: Quantity = getattr(self, ALIASES[name])
            if name in OTHER_NAMES:
                quantity = self._renamed[ALIASES[name]] = quantity.called(*OTHER_NAMES[name])  # type: ignore[attr-defined]
            return quantity
        if name in METRICS:
            quantity = METRICS[name].build(self)
            quantity.metric, quantity.counts, quantity.source = name, self.counts, self
            return quantity
        if name in CELL_NAMES:
            return self._count(name, self._cells[name])
        return self._count(name, self._totals[name] if name in self._totals else self.sum_of(GROUPS[name].cells))

    def __str__(self) -> str:
        return f"matrix({', '.join(f'{cell}={size}' for cell, size in self.counts.items())})"

    def _count(self, id: str, definition: Numeric) -> Quantity:
        name, symbol, hint = _about_count(id, self.story)
        return Quantity(
            name,
            definition,
            symbol,
            hint=hint,
            lead=lambda: hint,
            mistakes=lambda: [*self._other_counts(id), *self.wrong_values_in(id)],
            bounds=(0, None if id == "n" else sum(self.counts.values())),
            source=self,
            metric=id,
            counts=self.counts,
        )

    def as_given(self, caption: str = "") -> ConfusionMatrix:
        """The same counts with no working behind them. `caption` tells its table from others in a solution."""
        tp, fp, fn, tn = self.counts.values()
        return ConfusionMatrix(tp, fp, fn, tn, self.story, layout=self._layout, origin=lambda: caption)

    def size(self, cells: Iterable[str]) -> int:
        return sum(map(self.counts.__getitem__, cells))

    def sum_of(self, cells: Iterable[str]) -> Formula:
        return total([getattr(self, cell) for cell in cells])

    def why_empty(self, group: Group) -> str:
        """A clause that follows "because"."""
        sizes = " + ".join(cell.upper() for cell in group.cells) if len(group.cells) == 2 else "N"
        return f"there are no {group.name}: {group.empty(self.story)} ({sizes} = 0)"

    def wrong_values_in(self, id: str, value: Callable[[ConfusionMatrix], Value] | None = None) -> list[WrongValue]:
        """What each mistake in getting the counts does to one count or metric. `value` is a quick way to it."""
        if self._miscounts is None:
            self._miscounts = [(miscount, miscount.matrix()) for miscount in self._count_mistakes(self)]
        if id in CELL_NAMES:
            return [miscount.in_box(id, miscount.counts[id]) for miscount, _ in self._miscounts]
        return [
            miscount.in_box(id, value(matrix) if value else getattr(matrix, id).value)
            for miscount, matrix in self._miscounts
            if matrix is not None
        ]

    def _other_counts(self, id: str) -> Iterator[WrongValue]:
        """The cells and totals that get written in this count's place."""
        for mistake, cells, say in _mistaken_counts(id, self.story):
            yield mistake.may_give(self.size(cells), say)

    def _rows(self, cell: Callable[[str], str | Blank], layout: str, totals: bool) -> list[list[str | Blank]]:
        return laid_out(
            self.story.headings, [[cell(id) for id in row] for row in _GRID], layout or self._layout, totals
        )

    def table(self, layout: str = "", totals: bool = False, names: bool = False, hide: Iterable[str] = ()) -> str:
        """The matrix in Markdown. `names` labels the cells TP, FN and so on; those in `hide` show as "?"."""

        def cell(id: str) -> str:
            if id in hide:
                return "?"
            if id in GROUPS:
                return plain(self.size(GROUPS[id].cells))
            return f"{id.upper()} = {plain(self.counts[id])}" if names else plain(self.counts[id])

        return markup.table(self._rows(cell, layout, totals), "lc")

    def blanks(self, layout: str = "") -> Fillable:
        def cell(id: str) -> str | Blank:
            if id in GROUPS:
                return ""
            name = markup.capitalised(CELL_NAMES[id])
            return Blank(f"{name} ({cell_meaning(id, self.story)})", getattr(self, id))

        return Fillable("Complete the confusion matrix.", self._rows(cell, layout, totals=False))

    @property
    def words(self) -> str:
        """Two sentences from which all four counts follow, for a question that shows no table."""
        story, (tp, fp, fn, tn) = self.story, self.counts.values()
        if not (n := tp + fp + fn + tn):
            return f"There were no {story.cases}."
        if not tp + fp:
            flags = f"no {story.cases} at all"
        elif not fn + tn:
            flags = f"every {story.case}"
        elif tp and fp:
            flags = f"{story.positives(tp)} and {story.negatives(fp)}"
        else:
            flags = f"{story.positives(tp) if tp else story.negatives(fp)}, and no other {story.cases}"
        classes = share(tp + fn, n, story.noun, story.positive_verb, story.negative_verb)
        return f"{markup.capitalised(classes)}. The {story.tool} flagged {flags}."

    def method(self) -> str:
        return (
            "Get the four counts first. Then, for each rate, name the group that it is taken over, "
            "and see that the group is not empty before dividing."
        )

    def opening(self) -> str:
        if any(quantity.definition is not None for quantity in self.derived()):
            return "Get the counts that are not stated from those that are."
        return "Name each cell, and add the totals."

    def derived(self) -> list[Quantity]:
        return [getattr(self, id) for id in (*self._totals, *CELL_NAMES)]

    def working(self) -> str:
        # A count that others are taken from comes before them.
        computed = sorted((q for q in self.derived() if q.definition is not None), key=_derivation_depth)
        if not (origin := self._origin()):
            # Nothing else explains the author's own values that the counts are built on.
            shown = {id(alias) for quantity in self.derived() for alias in quantity.aliases()}
            computed = [each for quantity in computed for each in (*groundwork(quantity, shown), quantity)]
        # Later steps may call a count by the name that its author gave it.
        steps = [f"$${worked(quantity, also=quantity.aliases()[-1].symbol)}$$" for quantity in computed]
        return markup.paragraphs(origin, *steps, self.table(totals=True, names=True))

    def interpretation(self) -> str:
        if not self.n:
            return f"With no {self.story.cases}, this sample says nothing about the {self.story.tool}."
        rates = [self._renamed.get(id, getattr(self, id)) for id in ("sensitivity", "precision")]
        sentences = [markup.capitalised(rate.summary) + "." for rate in rates]  # type: ignore[union-attr]
        return " ".join([*sentences, "These rates describe this sample; another one may differ."])


class _OnFirstUse:
    """Builds a matrix's quantity once and keeps it, since follow-through recognises an earlier answer by identity."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, matrix: ConfusionMatrix | None, owner: type) -> object:
        if matrix is None:
            return self
        setattr(matrix, self._name, quantity := matrix._build(self._name))
        return quantity


def _offer(id: str, name: str) -> None:
    """Make a count or a metric an attribute of every matrix, which problem files may read."""
    # A `__getattr__` would slow down every other attribute of a matrix.
    setattr(ConfusionMatrix, id, _OnFirstUse(id))
    DECLARATIONS[ConfusionMatrix].meanings[id] = markup.capitalised(name)


for _id, _name in CELL_NAMES.items():
    _offer(_id, f"number of {_name}")
for _group in GROUPS.values():
    _offer(_group.id, f"number of {_group.name}")


@lru_cache(maxsize=_WORDINGS_KEPT)
def _about_count(id: str, story: Story) -> tuple[str, str, str]:
    """The name, the symbol and the hint of a cell or a group."""
    if group := GROUPS.get(id):
        hint = f"Add up the {markup.series(CELL_NAMES[cell] for cell in group.cells)}."
        return f"number of {group.noun(story).many}", group.symbol, hint
    cases, verdict = cell_words(id, story)
    hint = f"Among the {cases}, the {CELL_NAMES[id]} are those that were {verdict}."
    return f"number of {CELL_NAMES[id]}", rf"\text{{{id.upper()}}}", hint


def _cells_of(id: str) -> tuple[str, ...]:
    return GROUPS[id].cells if id in GROUPS else (id,)


def _described(id: str, story: Story) -> str:
    """A count in words: "true positives (fraudulent claims, flagged)", or "flagged claims (TP + FP)"."""
    if group := GROUPS.get(id):
        return f"{group.noun(story).many} ({' + '.join(group.cells).upper()})"
    return f"{CELL_NAMES[id]} ({cell_meaning(id, story)})"


@lru_cache(maxsize=_WORDINGS_KEPT)
def _mistaken_counts(id: str, story: Story) -> list[tuple[Mistake, set[str], str]]:
    """For each count that gets written in this one's place: the mistake, its cells, and what to say."""
    wanted, own, found = f"This asks for the {_described(id, story)}.", set(_cells_of(id)), []
    for other in (*GROUPS, *CELL_NAMES):
        cells = set(_cells_of(other))
        if other == "n" and id in CELL_NAMES:
            continue
        if own < cells:
            mistake = TOTAL_FOR_PART
        elif cells < own:
            mistake = PART_FOR_TOTAL
        elif other != id and len(cells) == len(own):
            mistake = ANOTHER_COUNT
        else:
            continue
        found.append((mistake, cells, f"That is the number of {_described(other, story)}. {wanted}"))
    return found


def _derivation_depth(quantity: Quantity) -> int:
    return quantity.aliases()[-1].depth


class Miscount(NamedTuple):
    """A mistake in getting the counts, with all four counts as it leaves them.

    `say` is about `cells`, where the mistake is made. With none listed, it must fit every count and rate.
    """

    mistake: Mistake
    counts: Mapping[str, Number]
    say: str
    cells: tuple[str, ...] = ()

    def in_box(self, id: str, value: Value) -> WrongValue:
        """The mistake as it shows in one count or metric, which it may reach only through an earlier count."""
        if not self.cells or id in self.cells:
            return self.mistake.gives(value, self.say)
        cell = self.cells[0]
        say = f"This follows from taking {cell.upper()} to be {plain(self.counts[cell])}. {self.say}"
        return self.mistake.may_give(value, say) if id in CELL_NAMES else self.mistake.gives(value, say)

    def matrix(self) -> ConfusionMatrix | None:
        """The matrix with these counts, if they are possible."""
        if any(size < 0 or size.denominator != 1 for size in self.counts.values()):
            return None
        tp, fp, fn, tn = (int(self.counts[cell]) for cell in ("tp", "fp", "fn", "tn"))
        return ConfusionMatrix(tp, fp, fn, tn)


def matrix_style(scope: Scope) -> tuple[Story, str]:
    """The story and the layout that a matrix drawn in this scope should have."""
    return current_story(scope), scope.options.get("layout") or ACTUAL_ROWS
