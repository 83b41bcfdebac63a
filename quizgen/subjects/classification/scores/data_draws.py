"""Ways for a problem file to draw from a file of labels and scores."""

from fractions import Fraction
from functools import cached_property

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact import Numeric, Scenario, count
from quizgen.exact.numbers import in_units
from quizgen.language import Scope, function, readable
from quizgen.language.data_rows import sample_rows
from quizgen.subjects.classification.matrix.confusion_matrix import matrix_style
from quizgen.subjects.classification.scores.scored_cases import Scores
from quizgen.subjects.classification.story import Story, with_course_headings
from quizgen.text import markup


@readable(
    "A data file of labels and scores",
    n="The number of cases",
    positives="The number of actual positives",
    negatives="The number of actual negatives",
    positive_label="As written in the file",
    negative_label="As written in the file",
)
class ScoredCases(Scenario):
    """A file's labels and scores. `classes` are the positive label and the negative one, as written."""

    def __init__(self, name: str, labels: list[bool], units: list[int], scale: int, classes: tuple[str, str]) -> None:
        self._name, self._labels, self._units, self._scale = name, labels, units, scale
        self.positive_label, self.negative_label = map(markup.escape, classes)
        self.n, self.positives = len(labels), sum(labels)
        self.negatives = self.n - self.positives

    def __str__(self) -> str:
        return self._name

    @cached_property
    def _by_class(self) -> tuple[list[int], ...]:
        return tuple([index for index, label in enumerate(self._labels) if label == each] for each in (True, False))


def _own_story(data: ScoredCases) -> Story:
    return Story("data", labels=(data.positive_label, data.negative_label))


def all_cases(data: ScoredCases) -> Scores:
    return Scores(data._labels, data._units, data._scale, _own_story(data))


@function
def cases_from(
    scope: Scope,
    data: ScoredCases,
    size: Numeric | None = None,
    positives: Numeric | None = None,
    negatives: Numeric | None = None,
    places: Numeric | None = None,
) -> Scores:
    """Scored cases from a data file: `size` of them, or so many `positives` and `negatives`, or else all.
    With `places`, the scores are rounded before anything is worked out from them."""
    if not isinstance(data, ScoredCases):
        raise FormulaError("cases_from() needs a name from 'data:' that has 'label' and 'score'.")
    if positives is None and negatives is None:
        rows = sample_rows(scope, range(data.n), size, "cases")
    elif size is None and positives is not None and negatives is not None:
        yes, no = data._by_class
        rows = scope.stream.shuffled(
            sample_rows(scope, yes, positives, "positives") + sample_rows(scope, no, negatives, "negatives")
        )
    else:
        raise FormulaError("Give cases_from() either a size, or both positives and negatives.")
    units, scale = [data._units[row] for row in rows], data._scale
    if places is not None:
        if (wanted := count(places, "The number of places")) > limits.PLACES:
            raise FormulaError(f"Scores can be rounded to at most {limits.PLACES} places.")
        units, scale = [in_units(Fraction(each, scale), wanted) for each in units], 10**wanted
    story, layout = matrix_style(scope)
    labels = [data._labels[row] for row in rows]
    if "story" not in scope.memory:
        story = with_course_headings(_own_story(data), scope)
    return Scores(labels, units, scale, story, layout)
