import re
from fractions import Fraction as F
from itertools import combinations
from types import SimpleNamespace
from xml.etree import ElementTree

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.errors import FormulaError
from quizgen.language.charts import bar_chart, line_chart, side_by_side
from quizgen.model.figure import Figure
from quizgen.render.figures.drawing import svg, text
from quizgen.render.figures.layout import drawing
from quizgen.render.figures.shapes import Label, Paths
from quizgen.subjects.statistics.charts.one_variable import box_plot, histogram, histogram_from
from quizgen.subjects.statistics.charts.trees import dendrogram, tree_chart
from quizgen.subjects.statistics.charts.two_variables import biplot, qq_plot, residual_plot, scatter_plot

X = list(range(1, 121))
FAN = [F((each * 37 % 21 - 10) * each, 100) for each in X]
SKEWED = [each**3 // 100 for each in X]
COMPONENTS = SimpleNamespace(
    names=["age", "cost"],
    scores=lambda k: [[-3, 1, 2], [1, -2, 1]][k - 1],
    loadings=lambda k: [[F(3, 5), F(4, 5)], [F(4, 5), F(-3, 5)]][k - 1],
)
TREE = {"split": "age < 30", "yes": {"value": F(3, 25), "note": "n = 120"}, "no": {"split": "urban", "yes": 1, "no": 0}}


def chain(leaves):
    return (
        "last" if leaves == 1 else {"split": f"vehicle value < {leaves}0,000", "yes": leaves, "no": chain(leaves - 1)}
    )


FIGURES = {
    "histogram": histogram(SKEWED, "Cost"),
    "one value": histogram([F(5, 2)]),
    "uneven bins": histogram_from([0, 1, 5], [3, 0], counts=True),
    "boxes": box_plot(SKEWED, "Cost", groups=["A long name for a group", "B"] * 60, y_label="Region"),
    "flat box": box_plot([4]),
    "scatter": scatter_plot(X, FAN, line=True, groups=["a", "b"] * 60),
    "named": scatter_plot([1, 2, 8], [2, 3, 9], names=["A", "B", "C"], line=[0, 1]),
    "residuals": residual_plot(X, FAN),
    "perfect fit": residual_plot([1, 2], [0, 0]),
    "q-q": qq_plot(SKEWED),
    "biplot": biplot(COMPONENTS, names=["P", "Q", "R"]),
    "tree": tree_chart(TREE),
    "deep tree": tree_chart(chain(8)),
    "dendrogram": dendrogram([["A", "B", 2], "C", 5], cut=3, heights=True),
    "long labels": dendrogram([["New South Wales and the islands", "Northern Territory", 2], "Victoria", 5]),
    "rows": bar_chart(["years_with_company", "age"], [100, -8], "Importance", horizontal=True),
    "errors": line_chart([1, 2, 3], [9, 5, 6], errors=[1, 1, 2], level=6),
    "text across": line_chart(["Young", "Old"], {"Smoker": [3, 9], "Other": [2, 3]}),
    "panels": side_by_side({"A": histogram(SKEWED), "B": qq_plot(SKEWED, "Cost"), "C": box_plot(X)}),
}
every_figure = pytest.mark.parametrize("figure", FIGURES.values(), ids=FIGURES)


@every_figure
@pytest.mark.parametrize("narrow", [False, True])
def test_everything_is_inside_a_picture_that_fits_its_page(figure, narrow):
    width, height, shapes = drawing(figure, narrow)
    points = [point for shape in shapes if isinstance(shape, Paths) for path in shape.paths for point in path]
    points += [(shape.x, shape.y) for shape in shapes if isinstance(shape, Label)]
    assert all(0 <= x <= width and 0 <= y <= height for x, y in points)
    assert width <= (240 if narrow and not figure.tree else 480)
    assert ElementTree.fromstring(svg(figure, narrow)).get("viewBox")


@every_figure
def test_it_survives_the_record_and_fits_the_terminal(figure):
    assert msgspec.json.decode(msgspec.json.encode(figure), type=Figure) == figure
    assert all(0 < max(map(len, text(figure, width).splitlines())) <= width for width in (40, 80))


@every_figure
def test_no_description_names_what_is_to_be_seen(figure):
    assert not re.search("skew|outlier|median|quartile|slope|intercept|correlat|funnel|cluster", figure.alt, re.I)


def test_a_bin_holds_its_left_edge():
    assert "0 to 10: 2; 10 to 20: 0; 20 to 30: 1; 30 to 40: 1." in histogram([0, F(99, 10), 20, 30], width=10).alt
    assert "for 0: 2; 1: 0; 2: 1." in histogram([0, 2, 0]).alt


@given(st.lists(st.fractions(-1000, 1000, max_denominator=20), min_size=1, max_size=60))
def test_a_histogram_loses_no_value(values):
    assert sum(height for _, height in histogram(values).series[0].points) == len(values)


def test_a_box_has_the_usual_quartiles_and_fences():
    # The quartiles are 3 and 7, so the upper fence is at 13.
    figure = box_plot([1, 2, 3, 4, 5, 6, 7, 13, 14])
    assert "from 1, a box from 3 to 7 with a line at 5, and a whisker to 13; separate points at 14." in figure.alt
    assert re.search(r"\|-+#+\|#+-+\| +o", text(figure, 80))


def test_a_fitted_line_is_described_no_closer_than_it_is_seen():
    # y = 2/3 + x/2.
    figure = scatter_plot([1, 2, 3], [1, 2, 2], line=True, x_range=[0, 6], y_range=[0, 6])
    assert figure.series[1].points == ((0, 0.666667), (6, 3.66667))
    assert "from (0, 0.7) to (6, 3.7)" in figure.alt


def test_a_fan_can_be_heard():
    spans = [
        float(high) - float(low) for low, high in re.findall(r"run from (\S+) to (\S+) up", FIGURES["residuals"].alt)
    ]
    assert len(spans) == 6
    assert spans == sorted(spans)


def test_normal_quantiles_are_at_bloms_positions_for_a_few_values():
    across = [x for x, _ in qq_plot([5, 1, 4, 2, 3]).series[0].points]
    assert across == pytest.approx([-1.17976, -0.49720, 0, 0.49720, 1.17976], abs=1e-5)


def test_arrows_keep_the_direction_of_their_loadings():
    _, (x, y), _, _ = FIGURES["biplot"].series[1].points
    assert y / x == pytest.approx(4 / 3)


def test_a_tree_can_be_followed_by_ear():
    assert FIGURES["tree"].alt.endswith(
        "At age < 30: yes leads to a leaf, 0.12 (n = 120); no leads to the split urban. "
        "After no, at urban: yes leads to a leaf, 1; no leads to a leaf, 0."
    )


def test_no_two_boxes_of_a_tree_overlap():
    for a, b in combinations(drawing(FIGURES["deep tree"]).shapes[0].paths, 2):
        assert a[0][1] != b[0][1] or a[1][0] < b[0][0]


def test_a_dendrogram_says_its_joins():
    assert (
        "At 2, A joins B. At 5, the branch of A and B joins C. A dashed level line is at 3."
        in FIGURES["dendrogram"].alt
    )


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: histogram([]), "from 1 to 1,000 numbers"),
        (lambda: histogram([1, 900], width=1), "at most 50 bins"),
        (lambda: histogram([1, 9], start=2), "leaves out the value 1"),
        (lambda: histogram_from([0, 2, 1], [1, 1]), "rising edges"),
        (lambda: box_plot([1, 2], groups=["a"]), "a label for each"),
        (lambda: scatter_plot([1, 2], [1]), "have 2 and 1"),
        (lambda: scatter_plot([1, 1], [1, 2], line=True), "does not vary"),
        (lambda: scatter_plot([1, 2], [1, 2], line=[50, 1]), "outside the plot"),
        (lambda: residual_plot([1, 2]), "needs a regression"),
        (lambda: tree_chart({"split": "a", "yes": 1}), "'split', 'yes' and 'no'"),
        (lambda: tree_chart(chain(9)), "at most 8 leaves"),
        (lambda: dendrogram([["A", "B", 5], "C", 2]), "cannot be lower"),
        (lambda: side_by_side({"A": FIGURES["tree"], "B": FIGURES["rows"]}), "2 to 4 plots"),
    ],
)
def test_an_authors_error_is_named(make, message):
    with pytest.raises(FormulaError, match=message):
        make()


def test_a_tree_is_written_in_yaml(draw):
    problem = draw("""
        title: T
        draw:
          cut: 30
          tree: {split: "age < {{ cut }}", yes: 0.25, no: {value: 0.5, note: n = 60}}
        question: "{{ tree_chart(tree) }}"
        parts: [{ask: A, answer: 1}]
    """)
    assert text(problem.figures[0], 80) == "  age < 30\n  |- yes: 0.25\n  `- no: 0.5 (n = 60)"


def test_charts_take_vectors_fits_components_and_hierarchies(draw):
    problem = draw("""
        title: T
        draw: {x: "vector([1, 2, 3, 6])", y: x * x, fit: "regression(y, x)"}
        question: |
          {{ residual_plot(fit) }} {{ qq_plot(fit) }} {{ biplot(principal_components(x, y)) }} {{ histogram(ln(y)) }}
          {{ dendrogram(hierarchy(distances([0, 1, 5]))) }}
        parts: [{ask: A, answer: 1}]
    """)
    assert len(problem.figures) == 5
    assert "At 1, A joins B. At 5, the branch of A and B joins C." in problem.figures[-1].alt
