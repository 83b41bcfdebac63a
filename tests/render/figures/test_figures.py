import re
from fractions import Fraction as F
from itertools import pairwise
from xml.etree import ElementTree

import msgspec
import pytest

from quizgen.errors import FormulaError
from quizgen.language.charts import axis, bar_chart, blank_grid, line_chart
from quizgen.model.figure import Figure
from quizgen.render.figures.drawing import png, svg, text
from quizgen.render.figures.layout import drawing
from quizgen.render.figures.shapes import Discs, Label, Paths
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.subjects.classification.scores.case_charts import frequency_tree, prevalence_chart, score_strip
from quizgen.subjects.classification.scores.curve_charts import gain_chart, lift_chart, pr_chart, roc_chart
from quizgen.subjects.classification.scores.scored_cases import Scores

# From the top: a positive, a tie of one from each class, a negative, a positive.
FEW = Scores([True, True, False, False, True], [9, 6, 6, 4, 2], 10)
MANY = Scores([i % 3 == 0 for i in range(5000)], [i * 7919 % 5003 + 900 * (i % 3 == 0) for i in range(5000)], 1)
MATRIX = ConfusionMatrix(36, 114, 24, 1026)
FIGURES = {
    **{
        f"{chart.__name__} of {cases.n}": chart(cases)
        for chart in (roc_chart, pr_chart, gain_chart, lift_chart, score_strip)
        for cases in (FEW, MANY)
    },
    "two curves": roc_chart(FEW, MANY, shade=True),
    "strip with cutoffs": score_strip(FEW, F(1, 2), F(7, 10)),
    "strip of one class": score_strip(Scores([True], [5], 1), 5),
    "tree": frequency_tree(MATRIX),
    "prevalence": prevalence_chart(F(9, 10), F(9, 10), F(1, 50), npv=True),
    "grid": blank_grid("x", "y"),
    "lines": line_chart([1, 2, 3], {"a": [-5, 0, 30_000], "b": [1, 1, 1]}, "Year", "Profit"),
    "one point": line_chart([0], [0], joined=False),
    "bars": bar_chart(["a", "b"], [0, 7], "Grade", "Students"),
}
every_figure = pytest.mark.parametrize("figure", FIGURES.values(), ids=FIGURES)


@every_figure
def test_svg_is_small_self_contained_and_in_the_pages_colour(figure):
    source = svg(figure)
    elements = list(ElementTree.fromstring(source).iter())
    assert {element.tag.partition("}")[2] for element in elements} <= {"svg", "g", "path", "text"}
    assert not {name for element in elements for name in element.attrib} & {"id", "style", "class", "font-family"}
    assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', source)) == {"currentColor", "none"}
    assert len(source) < 10_000


@every_figure
def test_everything_is_inside_the_picture_and_the_picture_fits_a_page(figure):
    width, height, shapes = drawing(figure)
    points = [point for shape in shapes if isinstance(shape, Paths) for path in shape.paths for point in path]
    points += [(shape.x, shape.y) for shape in shapes if isinstance(shape, Label)]
    assert all(0 <= x <= width and 0 <= y <= height for x, y in points)
    assert width < 470


@every_figure
def test_a_figure_survives_the_record(figure):
    assert msgspec.json.decode(msgspec.json.encode(figure), type=Figure) == figure


@every_figure
@pytest.mark.parametrize("width", [24, 40, 80])
def test_text_fits_the_terminal(figure, width):
    assert 0 < max(map(len, text(figure, width).splitlines())) <= width


@pytest.mark.parametrize("name", ["two curves", "tree", "strip with cutoffs", "bars"])
def test_typst_draws_it(name):
    assert png(FIGURES[name]).startswith(b"\x89PNG")


def test_a_tie_is_one_diagonal_and_the_points_land_on_the_axes():
    figure = roc_chart(FEW)
    assert "(0, 0), (0, 0.333), (0.5, 0.667), (1, 0.667), (1, 1)" in figure.alt
    shapes = drawing(figure).shapes
    centres = next(shape for shape in shapes if isinstance(shape, Discs)).centres
    zero, one = (next(each.x for each in shapes if isinstance(each, Label) and each.text == tick) for tick in "01")
    assert [(x - zero) / (one - zero) for x, _ in centres] == [0, 0, 0.5, 1, 1]
    assert [y for _, y in centres] == sorted((y for _, y in centres), reverse=True)


def test_the_steps_of_a_precision_recall_chart_enclose_the_average_precision():
    # The precision is 2/3, falls to 2/4, and comes back to 4/6.
    cases = Scores([True, True, False, False, True, True], [9, 9, 9, 7, 5, 5], 10)
    steps = pr_chart(cases).series[0].points
    assert all(before[0] == after[0] or before[1] == after[1] for before, after in pairwise(steps))
    area = sum((after[0] - before[0]) * after[1] for before, after in pairwise(steps))
    assert area == pytest.approx(2 / 3, abs=1e-5)


def test_gain_lift_and_prevalence_values():
    assert "(20%, 33.3%), (60%, 66.7%), (80%, 66.7%), (100%, 100%)" in gain_chart(FEW).alt
    assert "(20%, 1.667), (60%, 1.111), (80%, 0.833), (100%, 1)" in lift_chart(FEW).alt
    # 0.018 / (0.018 + 0.098).
    assert "(2%, 15.5%)" in FIGURES["prevalence"].alt


def test_a_terminal_of_any_width_has_the_exact_points():
    for width in (24, 80):
        assert "(0.5, 0.667)" in text(roc_chart(FEW), width)
        assert "Positive: 0.20, 0.60, 0.90." in " ".join(text(score_strip(FEW), width).split())


def test_a_hidden_count_is_nowhere_in_the_figure():
    figure = frequency_tree(MATRIX, hide=["fp", "negatives"])
    words = [shape.text for shape in drawing(figure).shapes if isinstance(shape, Label)]
    assert words.count("?") == 2
    assert "1026" in words
    assert "114" not in msgspec.json.encode(figure).decode() + text(figure, 80)


def test_labels_stay_text():
    label = '</text><b> & "#x" $y$'
    figure = line_chart([0, 1], [0, 1], label)
    assert label in ElementTree.fromstring(svg(figure)).itertext()
    assert png(figure).startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [
        (0, 1, "0 0.2 0.4 0.6 0.8 1"),
        (0, F(12, 5), "0 0.5 1 1.5 2 2.5"),
        (-3, 17, "−5 0 5 10 15 20"),
        (2020, 2025, "2020 2021 2022 2023 2024 2025"),
        (F(1, 1000), F(4, 1000), "0.001 0.0015 0.002 0.0025 0.003 0.0035 0.004"),
        (0, 0, "0 0.2 0.4 0.6 0.8 1"),
    ],
)
def test_ticks_are_round(low, high, ticks):
    assert " ".join(axis("", low, high).ticks) == ticks


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: line_chart([1, 2], [1]), "a value of y for each"),
        (lambda: line_chart([1, 2], [1, 9], y_range=[0, 5]), "outside the range"),
        (lambda: line_chart([1], {name: [1] for name in "abcde"}), "at most 4 curves"),
        (lambda: blank_grid(x_range=[1, 1]), "low end and a higher one"),
        (lambda: roc_chart(Scores([True], [1], 1)), "undefined without"),
        (lambda: roc_chart(FEW, labels=["a", "b"]), "a name for each curve"),
        (lambda: frequency_tree(MATRIX, hide=["tpp"]), "'tpp' is no count"),
    ],
)
def test_an_authors_error_is_named(make, message):
    with pytest.raises(FormulaError, match=message):
        make()


def test_a_record_with_a_flat_axis_is_refused():
    with pytest.raises(msgspec.ValidationError, match="must end above"):
        msgspec.json.decode(b'{"alt": "", "x": {"low": 1, "high": 1}}', type=Figure)


def test_a_strip_in_text_loses_no_dot():
    stacked = Scores([True] * 7 + [False], [5] * 6 + [9, 5], 10)
    rows = [line.partition("|")[2].split() for line in text(score_strip(stacked), 80).splitlines() if "ive |" in line]
    assert rows == [["6", "1"], ["1"]]
