import pytest

# The area is 12 and the perimeter 14.
RECTANGLE = """
title: A rectangle
draw: {w: 3, h: 4}
question: A rectangle is {{ w }} by {{ h }}.
parts:
  - {ask: Its area, id: area, answer: w * h}
  - {ask: Its perimeter, id: perimeter, answer: 2 * (w + h)}
"""
LESSON = """
title: Rectangles
draw:
  side: between(2, 9)
sections:
  - heading: How much does it cover?
    text: A square of side {{ side }} covers {{ side * side }}.
  - heading: Worked
    example: rectangle.yaml
    given: {w: 5}
  - heading: Your turn
    example: rectangle.yaml
    leave: 1
  - heading: Traps
    text: Do not add when you should multiply.
terms:
  - name: area
    also: [surface]
    meaning: How much a shape covers.
    formula: A = w h
    legend: $w$ is the width.
    example: A side of 3 gives {{ 3 * 3 }}.
exercises: [rectangle.yaml]
"""


@pytest.fixture
def shapes(write):
    """Write a topic that has nothing to do with classifiers, with one change to its lesson."""

    def shapes(old="", new=""):
        assert old in LESSON
        write("shapes/rectangle.yaml", RECTANGLE)
        return write("shapes/lesson.yaml", LESSON.replace(old, new, 1))

    return shapes
