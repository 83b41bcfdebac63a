import re

import pytest

import quizgen
from quizgen.model.subject import subjects

SOURCES = quizgen.load_lessons(*subjects())
each_lesson = pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.topic)


def test_every_topic_has_a_lesson_which_comes_after_those_it_builds_on():
    topics = [source.topic for source in SOURCES]
    assert set(topics) == {problem.topic for problem in quizgen.load_bank(*subjects()).problems}
    for index, source in enumerate(SOURCES):
        assert set(source.spec.builds_on) <= set(topics[:index])


@each_lesson
def test_it_checks_clean(source):
    [report] = quizgen.check_lessons([source], draws=20)
    assert report.fault == ""
    assert report.variants > 1


@each_lesson
def test_it_has_all_that_a_lesson_needs(source):
    lesson = quizgen.draw_lesson(source, 1)
    examples = [section.example for section in lesson.sections if section.example]
    text = "\n".join(section.text for section in lesson.sections)
    assert [bool(example.left) for example in examples] == [False, True]
    assert "![" in text or "|:" in text or "|--" in text
    assert "\n2. " in text
    assert "Traps" in [section.heading for section in lesson.sections]
    assert lesson.terms
    assert lesson.exercises
    for label in examples[1].left:
        assert examples[1].problem.part(label).working not in examples[1].worked


@pytest.mark.parametrize(
    ("symbol", "definition"),
    [("TP", "True positive"), ("FN", "False negative"), ("FP", "False positive"), ("N", "number of cases")],
)
def test_the_first_lesson_defines_a_symbol_where_it_first_appears(symbol, definition):
    lines = "\n".join(section.text for section in quizgen.draw_lesson(SOURCES[0], 1).sections).splitlines()
    assert definition in next(line for line in lines if re.search(rf"\b{symbol}\b", line))
