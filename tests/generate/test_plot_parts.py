import pytest

from quizgen import QuizgenError
from quizgen.model.problem import Plot

PLOTTED = """
    title: T
    question: "{{ bar_chart(['a'], [1]) }} {{ blank_grid(x_range=[0, 10], cells=5) }}"
    parts: [{ask: Mark them., model: There., plot: "POINTS"}]
"""


def test_points_are_counted_in_cells_of_the_blank_grid(draw):
    problem = draw(PLOTTED.replace("POINTS", "[[2, 0.6], [10, 1], [2, 0.6]]"))
    assert problem.parts[0].plot == Plot(figure=1, points=((1, 3), (5, 5)))


@pytest.mark.parametrize(("points", "message"), [("[[3, 0]]", "gridlines cross"), ("[1, 2]", "needs a list of")])
def test_a_point_that_cannot_be_marked_is_refused(draw, points, message):
    with pytest.raises(QuizgenError, match=message):
        draw(PLOTTED.replace("POINTS", points))
