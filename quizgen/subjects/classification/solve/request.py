"""Read what the user asks: numbers as people type them, and the list of metrics."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeAlias

from quizgen import limits
from quizgen.errors import QuizgenError, nearest
from quizgen.exact import plain
from quizgen.exact.numbers import places_needed
from quizgen.marking.reading import Reading, read_number
from quizgen.subjects.classification.matrix.confusion_matrix import ALIASES, METRICS, as_id
from quizgen.subjects.classification.matrix.groups import CELL_NAMES, GROUPS
from quizgen.subjects.classification.scores.scored_cases import SCORE_METRICS

Typed: TypeAlias = str | int | float | Fraction
Metrics: TypeAlias = str | Iterable[str] | None

USUAL_METRICS = ("sensitivity", "specificity", "precision", "npv", "accuracy", "prevalence")
COUNTS = (*CELL_NAMES, *GROUPS)
FROM_SCORES = (*SCORE_METRICS, "gini")
MOST_CASES = 10**15

_NUMBER_WITH_A_COMMA = re.compile(r"(?<![\d,])\d+,\d+(?!,?\d)")
_SCORE_ALIASES = {
    "roc_auc": "auc",
    "auroc": "auc",
    "ap": "average_precision",
    "brier_score": "brier",
    "logloss": "log_loss",
}


def exact(typed: Typed, name: str, examples: str = "0.12, 12% or 3/25", whole: bool = False) -> Fraction:
    """Read a number exactly. A float counts as the decimal that it prints as, so 0.7 is 7/10."""
    reading = read_number(str(typed), whole)
    if not isinstance(reading, Reading) or not isinstance(reading.value, Fraction):
        advice = f"Give a number such as {examples}."
        if not isinstance(reading, Reading) and reading.ambiguous:
            advice = reading.advice
        raise QuizgenError(f"Cannot read '{str(typed)[:60]}' as {name}. {advice}")
    return reading.value


def whole_number(typed: Typed, name: str) -> int:
    value = exact(typed, name, "1026", whole=True)
    if value.denominator != 1 or value < 0 or "%" in str(typed):
        raise QuizgenError(f"Cannot use {typed} as {name}: a count must be a whole number, 0 or more.")
    if value > MOST_CASES:
        raise QuizgenError(f"Cannot use {typed} as {name}: the limit is {MOST_CASES:,}.")
    return int(value)


def rate(typed: Typed, name: str) -> Fraction:
    value = exact(typed, f"the {name}")
    if not 0 <= value <= 1:
        may_be_percent = 1 < value <= 100 and "%" not in str(typed)
        advice = f" For {plain(value)}%, type the percent sign." if may_be_percent else ""
        raise QuizgenError(f"The {name} is {typed}, but a rate lies between 0 and 1.{advice}")
    return value


def score_list(typed: str | Iterable[Typed], name: str) -> list[Fraction]:
    """Read decimals that have spaces, commas or semicolons between them."""
    if isinstance(typed, str):
        if "." not in typed and (unclear := _NUMBER_WITH_A_COMMA.search(typed)):
            raise QuizgenError(
                f"'{unclear[0]}' could be one score or two. Write decimals with a point, and put spaces between scores."
            )
        typed = re.findall(r"[^\s,;()\[\]]+", typed)
    scores = [exact(each, f"one of the {name}", "0.85") for each in typed]
    if any(places_needed(score, limits.NUMBER_DIGITS) is None for score in scores):
        raise QuizgenError(f"Write the {name} as decimals, such as 0.85.")
    return scores


def _metric_id(name: str, has_scores: bool) -> str:
    aliases = ALIASES | _SCORE_ALIASES
    name = as_id(name)
    if (id := aliases.get(name, name)) not in (known := [*METRICS, *COUNTS, *FROM_SCORES]):
        advice = nearest(name, [*known, *aliases]) or " `--metrics all` gives every one."
        raise QuizgenError(f"There is no metric '{name}'.{advice}")
    if id in FROM_SCORES and not has_scores:
        raise QuizgenError(f"'{name}' needs every case's score. Give a file of them with --scores and --score.")
    return id


def chosen_metrics(
    metrics: Metrics,
    from_scores: Sequence[str] = (),
    usual: Sequence[str] = USUAL_METRICS,
    every: Iterable[str] = METRICS,
) -> list[str]:
    """Ids, in the order asked. `from_scores` join the `usual` metrics, and `every` one that "all" stands for."""
    names = [name.strip() for name in (metrics.split(",") if isinstance(metrics, str) else metrics or ())]
    ids: list[str] = []
    for name in filter(None, names):
        ids += [*every, *from_scores] if name.lower() == "all" else [_metric_id(name, bool(from_scores))]
    return list(dict.fromkeys(ids or [*usual, *from_scores]))
