"""Problem files read what is declared, and all that the manual of 0.1.0 showed is declared."""

import re
from pathlib import Path

import pytest

from quizgen.errors import FormulaError, QuizgenError
from quizgen.exact import Scenario
from quizgen.language import FUNCTIONS, readable
from quizgen.language.attributes import DECLARATIONS, attribute, readable_names
from quizgen.model.subject import load_subjects
from quizgen.subjects.classification.scores import data_draws

MANUAL = "\n".join(
    page.read_text(encoding="utf-8") for page in sorted(Path(__file__).with_name("manual_0.1.0").iterdir())
)
MATRIX = "matrix(30, 20, 10, 340)"
CASES = "scores_from([0.9, 0.5, 0.2], [0.6, 0.1])"
TABLE = "cutoffs_from([0.2, 0.6], [9, 5], [20, 4], 10, 90)"

# A value, and the stretch of the manual whose `names` are its attributes. Then any names there that are not.
SHOWN = [
    (MATRIX, "| Counts | `tp`", "`m[name]`", ""),
    (f"{MATRIX}.precision", "over all cases also has", "| Use |", ""),
    (f"flipped({MATRIX})", "| `flipped(m)` |", "\n", ""),
    (f"wald({MATRIX}.npv)", "| `wald(rate, z=1.96)` |", "|", ""),
    (f"wilson({MATRIX}.npv)", "| `wilson(rate, z=1.96)` |", "|", ""),
    (f"reweighted({MATRIX}, 0.01)", "| `reweighted(m, prevalence)` |", "|", ""),
    ("population(0.1, 0.9, 0.8)", "| `population(prevalence, sensitivity, specificity)` |", "|", ""),
    ("post_test(0.1, 0.9, 0.8, true)", "specificity, flagged)` |", "|", ""),
    ("serial(0.9, 0.8, 0.7, 0.6)", "`parallel(se1, sp1, se2, sp2)` |", "|", ""),
    ("specificity_needed(0.1, 0.9, 0.5)", "(prevalence, sensitivity, precision)` |", "|", ""),
    ("prevalence_needed(0.9, 0.8, 0.5)", "(sensitivity, specificity, precision)` |", "|", ""),
    ("apparent_prevalence(0.3, 0.9, 0.8)", "(share_flagged, sensitivity, specificity)` |", "|", ""),
    ("corrected_score(0.6, 0.5, 0.1)", "trained_at, prevalence)` |", "|", ""),
    ("payoffs(tp=5, fp=-1)", "| On | Attribute |", "| `costs` |", "label"),
    ("costs(5, 1)", "| On | Attribute |", "## ", "label costs"),
    ('multiclass([[5, 1], [2, 7]], ["a", "b"])', "such as `claim`.", "A macro", ""),
    ("node(3, 4)", "| `node(positives, negatives, label)` |", "\n", ""),
    ("node(3, 4).split(1, 3)", "A split has", "The measure", ""),
    (CASES, "imperfect model.\n\n| Attribute", "The solution lists", ""),
    ("roc_through([[0.2, 0.6]])", "A curve has", "## ", ""),
    (TABLE, "A table has", "A chosen rule", ""),
    (f"cheapest_cutoff({TABLE}, costs(7, 1))", "A chosen rule has", "```", ""),
    ("gains_from(10, [5, 3, 1])", "number of groups from the top.", "## ", "k value cost"),
    ("logistic(-1, [0.5], [3])", "One case, with", "\n", "z"),
    ("bands_from([[0.2, 10, 3], [0.6, 10, 5]])", "Bands have", "## ", ""),
    ("story()", "| Of `s` |", "A [set]", ""),
]


def names_shown(after, before):
    passage = MANUAL.split(after, 1)[1].split(before, 1)[0]
    names = set(re.findall(r"`([a-z]\w*)(?:\([^`]*\))?`", passage))
    if "Likewise `negative_…`" in passage:
        names |= {name.replace("positive", "negative") for name in names}
    assert names
    return names


def problem(value, lines):
    return "\n".join(["title: t", "draw:", f"  x: {value}", *lines, "question: q", "parts: [{ask: a, answer: 1}]"])


@pytest.fixture
def drawn(draw, monkeypatch):
    """The value that a formula gives in a problem file."""

    def drawn(value):
        seen = []
        monkeypatch.setitem(FUNCTIONS, "seen", (lambda x: seen.append(x) or 0, False))
        draw(problem(value, ["  y: seen(x)"]))
        return seen[0]

    return drawn


@pytest.mark.parametrize(("value", "after", "before", "others"), SHOWN, ids=[each[0] for each in SHOWN])
def test_all_that_the_released_manual_shows_can_be_read(drawn, value, after, before, others):
    owner = drawn(value)
    for name in names_shown(after, before) - set(others.split()):
        assert attribute(owner, name) is not None


def test_a_data_file_keeps_what_the_released_manual_shows():
    assert names_shown("`claims` itself has", "\n") <= set(readable_names(data_draws.ScoredCases))


def test_the_released_manuals_dotted_names_are_declared():
    load_subjects()
    declared = {name for each in DECLARATIONS.values() for name in each.meanings}
    assert set(re.findall(r"\b(?:m|s|price|cases|parent|claims)\.(?!csv)([a-z_]+)", MANUAL)) <= declared


@pytest.mark.parametrize("value", [each[0] for each in SHOWN] + [f"roc_points({CASES})", 'score_change("scaled", 0.8)'])
def test_all_that_is_declared_exists(drawn, value):
    owner = drawn(value)
    assert [name for name in readable_names(type(owner)) if not hasattr(owner, name)] == []


@pytest.mark.parametrize(
    ("formula", "advice"),
    [
        (
            "x.precision.depth",
            "There is no '.depth' here. Choose from: denominator, name, numerator, summary, value, words.",
        ),
        ("x.precision.numerater", "Did you mean 'numerator'?"),
        ("x.precison", "Did you mean 'precision'?"),
        ('x["story"]', "There is no '.story' here."),
        ("x.working()", "There is no '.working' here."),
    ],
)
def test_anything_else_is_refused_with_advice(draw, formula, advice):
    with pytest.raises(QuizgenError, match=re.escape(advice)):
        draw(problem(MATRIX, [f"  y: {formula}"]))


def test_a_subclass_adds_to_what_its_base_declares(monkeypatch):
    monkeypatch.setattr("quizgen.language.attributes.DECLARATIONS", {})

    @readable("A shape", area="Its area")
    class Shape(Scenario):
        area, side, secret = 4, 2, 1

    @readable("A square", side="Its side")
    class Square(Shape):
        pass

    assert (attribute(Square(), "area"), attribute(Square(), "side")) == (4, 2)
    for owner, name in ((Shape(), "side"), (Square(), "secret")):
        with pytest.raises(FormulaError, match="There is no"):
            attribute(owner, name)


def test_readable_without_its_arguments_says_how_to_write_it():
    with pytest.raises(TypeError, match="Give a title and the attributes"):
        readable(Scenario)
