"""Confusion matrices and the evaluation of classifiers."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from quizgen.model.subject import DataFile, Key, Subject, YamlFile, load_subject

if TYPE_CHECKING:
    from quizgen.text.terms import Vocabulary

_FIRST_TOPICS = ("confusion-matrix", "undefined-metrics", "low-prevalence", "thresholds")
_Layout = Literal["actual-rows", "predicted-rows"]


def _stories_spec() -> type:
    from quizgen.subjects.classification.stories_file import StoriesSpec

    return StoriesSpec


def _read_stories(path: Path) -> object:
    from quizgen.subjects.classification.stories_file import read_stories

    return read_stories(path)


def _read_cases(path: Path, label: str, score: str, positive: str) -> object:
    from quizgen.subjects.classification.files.score_file import read_scores

    return read_scores(path, label, score, positive, "'positive:'").cases


def _formula_sheet() -> str:
    from quizgen.subjects.classification.formula_sheet import standard_formulas

    load_subject("classification")
    return standard_formulas()


def _check_field(options: Mapping[str, Any]) -> None:
    from quizgen.subjects.classification.story_draws import check_field

    check_field(options)


def _vocabulary() -> "Vocabulary":
    from quizgen.subjects.classification.vocabulary import vocabulary

    load_subject("classification")
    return vocabulary()


SUBJECT = Subject(
    topics=(
        *_FIRST_TOPICS,
        "summary-metrics",
        "diagnostic-tests",
        "roc-curves",
        "ranking",
        "probabilities",
        "decisions",
        "reporting",
        "written-answers",
        "case-studies",
    ),
    first_topics=_FIRST_TOPICS,
    topic_names={"roc-curves": "ROC curves"},
    options={
        "layout": Key(_Layout | None, None, "Which class is in the rows of a confusion matrix."),
        "field": Key(str, "", "Take stories from this field only, such as health.", _check_field),
    },
    yaml_files={
        "stories": YamlFile("A stories file to use in place of the built-in settings.", _stories_spec, _read_stories)
    },
    data_files=(
        DataFile(
            keys={
                "label": Key(str, "", "The heading of the column of actual classes, for cases_from()."),
                "score": Key(str, "", "The heading of the column of scores, for cases_from()."),
                "positive": Key(str, "", "The positive label, unless the labels are 1 and 0 or the like."),
            },
            needed=("label", "score"),
            read=_read_cases,
        ),
    ),
    formula_sheet=_formula_sheet,
    vocabulary=_vocabulary,
    on_demand=("files", "solve"),
    is_default=True,
)
