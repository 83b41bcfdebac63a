"""Solve from a file of labels, with scores or predicted classes, or from scores that are typed in."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from quizgen import limits
from quizgen.errors import QuizgenError
from quizgen.exact import DEFAULT_PLACES, Quantity, plain, value_of
from quizgen.exact.numbers import places_needed
from quizgen.generate.solved import note, solved
from quizgen.model.figure import Figure
from quizgen.model.problem import Problem
from quizgen.subjects.classification.scores.case_charts import frequency_tree, score_strip
from quizgen.subjects.classification.scores.curve_charts import gain_chart, pr_chart, roc_chart
from quizgen.subjects.classification.scores.data_draws import ScoredCases, all_cases
from quizgen.subjects.classification.scores.scored_cases import SCORE_METRICS, Scores
from quizgen.subjects.classification.solve.counts import TREE_CAPTION
from quizgen.subjects.classification.solve.request import FROM_SCORES, Metrics, Typed, chosen_metrics, exact, score_list
from quizgen.system.files import as_text
from quizgen.text.markup import escape, paragraphs, series

if TYPE_CHECKING:
    from quizgen.subjects.classification.files.score_file import BadRows, ScoreFile

_USUAL_CUTOFF = Fraction(1, 2)
_AUC_OF_CHANCE = Fraction(1, 2)
_FOR_PROBABILITIES = ("brier", "log_loss")


def _range(cases: Scores) -> tuple[Fraction, Fraction]:
    low, high = cases.ranking.ends()
    return Fraction(low, cases.scale), Fraction(high, cases.scale)


def _are_probabilities(cases: Scores) -> bool:
    low, high = _range(cases)
    return low >= 0 and high <= 1


def _rule(cases: Scores, cutoff: Fraction, strict: bool) -> str:
    shown, tied = cases.show(cutoff), cases.tied_at(cutoff)
    rule = f"A case is flagged when its score is **{'above' if strict else 'at least'} {shown}**."
    if not tied:
        return f"{rule} No score is exactly {shown}."
    ties = "1 score is" if tied == 1 else f"{plain(tied)} scores are"
    return f"{rule} {ties} exactly {shown}, and so {'not flagged' if strict else 'flagged'}."


def _lacking_class(cases: Scores) -> Iterator[str]:
    if not cases.positives or not cases.negatives:
        yield f"Every case has the label “{cases.label(bool(cases.positives))}”, so the sample lacks one class."


def _notes(cases: Scores, cutoff_given: bool) -> Iterator[str]:
    if not _are_probabilities(cases):
        low, high = map(plain, _range(cases))
        advice = "" if cutoff_given else " The cutoff of 0.5 is only a default: choose one with `--threshold`."
        yield f"The scores run from {low} to {high}, but a Brier score or log loss needs probabilities.{advice}"
    yield from _lacking_class(cases)
    if isinstance(area := value_of(cases.auc), Fraction) and area < _AUC_OF_CHANCE:
        yield "The AUC is below 0.5: negatives tend to score higher. See that the scores are for the positive class."


def _figures(cases: Scores, cutoff: Fraction) -> Iterator[tuple[str, Figure]]:
    if cases.positives and cases.negatives:
        yield "ROC curve", roc_chart(cases)
    if cases.positives:
        yield "Precision-recall curve", pr_chart(cases)
        yield "Gain chart", gain_chart(cases)
    yield "Scores by actual class", score_strip(cases, cutoff)


def _preface(path: Path, read: "ScoreFile", cases: Scores, second_column: str) -> str:
    label, second = (escape(column) for column in read.columns)
    return (
        f"{escape(as_text(path.name))} has {cases.story.count(cases.n)}, with the actual class in {label} "
        f"and the {second_column} in {second}. The positive class is “{cases.label(True)}”."
    )


def _from_predictions(path: Path, read: "ScoreFile", metrics: Metrics, places: int, figures: bool) -> Problem:
    cases = all_cases(read.cases)
    matrix = cases.at_least(1)
    notes = [*map(escape, read.notes), *_lacking_class(cases)]
    return solved(
        "Metrics from actual and predicted classes",
        paragraphs(_preface(path, read, cases, "predicted class"), matrix.table(), *map(note, notes)),
        [getattr(matrix, id) for id in chosen_metrics(metrics)],
        places,
        figures=[(TREE_CAPTION, frequency_tree(matrix))] if figures else (),
    )


def _cutoff(threshold: Typed | None) -> Fraction | None:
    return None if threshold is None else exact(threshold, "the threshold", "0.5 or 50%")


def _from_scores(
    cases: Scores,
    preface: str,
    notes: list[str],
    *,
    cutoff: Fraction | None,
    strict: bool,
    metrics: Metrics,
    places: int,
    figures: bool,
) -> Problem:
    notes = [*notes, *_notes(cases, cutoff is not None)]
    cutoff = _USUAL_CUTOFF if cutoff is None else cutoff
    usable = [id for id in SCORE_METRICS if _are_probabilities(cases) or id not in _FOR_PROBABILITIES]
    matrix = cases.above(cutoff) if strict else cases.at_least(cutoff)
    quantities: list[Quantity] = [
        getattr(cases if id in FROM_SCORES else matrix, id) for id in chosen_metrics(metrics, usable)
    ]
    question = paragraphs(f"{preface} {_rule(cases, cutoff, strict)}", matrix.table(), *map(note, notes))
    drawn = list(_figures(cases, cutoff)) if figures else []
    return solved("Metrics from labels and scores", question, quantities, places, figures=drawn)


def solve_scores(
    file: str | PathLike[str],
    label: str | int,
    score: str | int | None = None,
    positive: str | None = None,
    threshold: Typed | None = None,
    strict: bool = False,
    metrics: Metrics = None,
    places: int = DEFAULT_PLACES,
    figures: bool = False,
    *,
    predicted: str | int | None = None,
    skip_bad_rows: bool = False,
) -> Problem:
    """Work out `metrics` from the columns `label` and `score`, or `label` and `predicted`, of a table.

    A column is given by its heading, or by its number from 1. A score is flagged when it is at least `threshold`
    (0.5 unless given), or above it if `strict`. `positive` may be left out where the labels are 1 and 0, yes and no,
    or the like. `figures` adds the curves. `skip_bad_rows` leaves out rows with a missing or unusable value.
    """
    from quizgen.subjects.classification.files.score_file import read_predictions, read_scores

    if (score is None) == (predicted is None):
        raise QuizgenError("Name one column of results: the scores with --score, or the classes with --predicted.")
    path, wanted = Path(file), "" if positive is None else str(positive)
    bad_rows: BadRows = "skip" if skip_bad_rows else "offer to skip"
    # A misspelt metric should not wait for a large file.
    metrics = metrics if metrics is None or isinstance(metrics, str) else list(metrics)
    chosen_metrics(metrics, SCORE_METRICS if predicted is None else ())
    if predicted is not None:
        if threshold is not None or strict:
            raise QuizgenError("Predicted classes have no threshold. Leave out --threshold and --strict.")
        read = read_predictions(path, str(label), str(predicted), wanted, bad_rows)
        return _from_predictions(path, read, metrics, places, figures)
    cutoff = _cutoff(threshold)
    read = read_scores(path, str(label), str(score), wanted, bad_rows=bad_rows)
    cases = all_cases(read.cases)
    preface, notes = _preface(path, read, cases, "score"), [escape(each) for each in read.notes]
    return _from_scores(
        cases, preface, notes, cutoff=cutoff, strict=strict, metrics=metrics, places=places, figures=figures
    )


def solve_score_lists(
    positive_scores: str | Iterable[Typed] = (),
    negative_scores: str | Iterable[Typed] = (),
    threshold: Typed | None = None,
    strict: bool = False,
    metrics: Metrics = None,
    places: int = DEFAULT_PLACES,
    figures: bool = False,
) -> Problem:
    """Work out `metrics` from each actual class's scores, as a list or as text such as "0.9, 0.8, 0.4"."""
    yes, no = score_list(positive_scores, "positives' scores"), score_list(negative_scores, "negatives' scores")
    if not yes and not no:
        raise QuizgenError("There are no scores. Give them as in --positive-scores 0.9,0.8 --negative-scores 0.4,0.1")
    scale = 10 ** max(places_needed(score, limits.NUMBER_DIGITS) or 0 for score in yes + no)
    labels = [index < len(yes) for index in range(len(yes + no))]
    cases = all_cases(
        ScoredCases("", labels, [int(score * scale) for score in yes + no], scale, ("positive", "negative"))
    )
    preface = " ".join(
        f"The actual {name} score {series(map(cases.show, scores))}."
        for name, scores in (("positives", yes), ("negatives", no))
        if scores
    )
    return _from_scores(
        cases, preface, [], cutoff=_cutoff(threshold), strict=strict, metrics=metrics, places=places, figures=figures
    )
