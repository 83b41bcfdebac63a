"""A glossary entry for each metric of a matrix, made from its declaration."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from quizgen.exact import Quantity, Undefined, worked
from quizgen.exact.typeset import equation, groundwork, stages
from quizgen.language import Scope
from quizgen.language.glossary import defines_terms
from quizgen.model.lesson import Term
from quizgen.subjects.classification.matrix.confusion_matrix import ALIASES, METRICS, ConfusionMatrix
from quizgen.subjects.classification.matrix.groups import CELL_NAMES, GROUPS, cell_meaning
from quizgen.subjects.classification.matrix.rates import Rate
from quizgen.text.markup import paragraphs, series

_EXAMPLE = {"tp": 30, "fp": 20, "fn": 10, "tn": 140}
_LONGEST_INITIALS = 3


def _as_words(alias: str) -> str:
    """In an alias, _ stands for a space or, at the end, for a minus sign."""
    words = re.sub("_$", "−", alias).replace("_", " ")
    return words.upper() if len(words) <= _LONGEST_INITIALS else words


def _other_names(id: str, name: str) -> tuple[str, ...]:
    aliases = (*(alias for alias, of in ALIASES.items() if of == id), id)
    return tuple(words for words in map(_as_words, aliases) if words.lower() != name.lower())


@cache
def _emptied(cells: frozenset[str]) -> ConfusionMatrix:
    tp, fp, fn, tn = (0 if cell in cells else count for cell, count in _EXAMPLE.items())
    return ConfusionMatrix(tp, fp, fn, tn)


@cache
def _undefined_when(id: str) -> str:
    """Found by emptying cells, so that it cannot disagree with the formula."""
    fatal: list[set[str]] = []
    for size in range(1, len(_EXAMPLE) + 1):
        for cells in map(set, combinations(CELL_NAMES, size)):
            is_news = not any(fewer <= cells for fewer in fatal)
            if is_news and isinstance(getattr(_emptied(frozenset(cells)), id).value, Undefined):
                fatal.append(cells)
    return "there are " + series((f"no {_name_of(cells)}" for cells in fatal), "or")


def _name_of(cells: set[str]) -> str:
    if group := next((group for group in GROUPS.values() if set(group.cells) == cells), None):
        return group.name
    if len(others := [name for cell, name in CELL_NAMES.items() if cell not in cells]) == 1:
        return f"cases other than {others[0]}"
    return series((name for cell, name in CELL_NAMES.items() if cell in cells), "or")


def _legend(matrix: ConfusionMatrix) -> str:
    cells = (f"{cell.upper()} the {name} ({cell_meaning(cell, matrix.story)})" for cell, name in CELL_NAMES.items())
    return f"A case is flagged if it is predicted to be positive. $N$ counts all the cases, {series(cells)}."


def _example(metric: Quantity, matrix: ConfusionMatrix) -> str:
    counts = series(f"{cell.upper()} = {count}" for cell, count in matrix.counts.items())
    words = f" Then {metric.words}." if isinstance(metric, Rate) else ""
    steps = (f"$${worked(each)}$$" for each in groundwork(metric, set()))
    return paragraphs(f"Take {counts}.{words}", *steps, f"$${worked(metric, 4)}$$")


@defines_terms
def metric_terms(scope: Scope) -> Iterator[Term]:
    tp, fp, fn, tn = _EXAMPLE.values()
    matrix = ConfusionMatrix(tp, fp, fn, tn)
    for id, declared in METRICS.items():
        metric = getattr(matrix, id)
        yield Term(
            name=metric.name,
            meaning=declared.meaning or metric.hint,
            other_names=_other_names(id, metric.name),
            formula=equation(stages(metric)[:2]),
            legend=_legend(matrix),
            undefined=_undefined_when(id),
            example=_example(metric, matrix),
        )
