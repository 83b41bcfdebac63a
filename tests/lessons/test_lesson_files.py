import json
import re
from pathlib import Path

import jsonschema
import msgspec
import pytest
import yaml

import quizgen

MANUAL = (Path(__file__).parents[2] / "docs/reference/lessons.md").read_text(encoding="utf-8")


def drawn(*what, seed=1):
    [source] = quizgen.load_lessons(*what)
    return quizgen.draw_lesson(source, seed)


def test_numbers_are_drawn_and_computed(shapes):
    path = shapes()
    texts = [drawn(path, seed=seed).sections[0].text for seed in range(8)]
    for text in texts:
        side, area = map(int, re.findall(r"\d+", text))
        assert area == side**2
    assert len(set(texts)) > 1
    assert drawn(path, seed=3) == drawn(path, seed=3)


def test_an_example_is_worked_with_its_given_values(shapes):
    example = drawn(shapes()).sections[1].example
    assert example.left == ()
    assert "5 by 4" in example.worked
    assert "= 20" in example.worked
    assert "= 18" in example.worked


def test_the_steps_that_are_left_are_not_given_away(shapes):
    example = drawn(shapes()).sections[2].example
    assert example.left == ("b",)
    assert "= 12" in example.worked
    assert "14" not in example.worked


def test_a_drawn_lesson_is_plain_data():
    lesson = drawn("roc-curves")
    assert msgspec.json.decode(msgspec.json.encode(lesson), type=quizgen.Lesson) == lesson


@pytest.mark.parametrize("what", ["shapes", "shapes/lesson.yaml", "shapes/rectangle.yaml"])
def test_a_folder_and_its_problems_lead_to_their_lesson(shapes, what):
    shapes()
    assert drawn(what).title == "Rectangles"


def test_a_lesson_is_never_taken_for_a_problem(shapes, run):
    path = shapes()
    assert [problem.id for problem in quizgen.load_bank("shapes").problems] == ["rectangle"]
    assert "lesson" not in {problem.id for problem in quizgen.load_bank().problems}
    assert "This is a lesson, not a problem" in run("show", path).stderr


def test_a_problem_may_still_be_called_lesson(write):
    write("mine/lesson.yaml", "title: Sum\nquestion: Add.\nparts: [{ask: One and one, answer: 1 + 1}]")
    assert [problem.id for problem in quizgen.load_bank("mine").problems] == ["lesson"]
    with pytest.raises(quizgen.QuizgenError, match="have no lesson"):
        quizgen.load_lessons("mine")


def test_a_subject_brings_its_lessons_in_the_order_to_read_them():
    topics = [source.topic for source in quizgen.load_lessons("classification")]
    assert (len(topics), topics[0], topics[-1]) == (13, "confusion-matrix", "case-studies")


def test_a_folders_lessons_come_in_their_order(write):
    for name, order in [("a", 2), ("b", 1)]:
        write(f"course/{name}/lesson.yaml", f"title: {name}\norder: {order}\nsections: [{{heading: Hi, text: Hello}}]")
    assert [source.title for source in quizgen.load_lessons("course")] == ["b", "a"]


def test_a_set_brings_its_topics_lessons_in_reading_order(write):
    path = write("quiz.yaml", "problems: [auc-by-pairs, tie-at-threshold, gini-and-auc]")
    assert [source.topic for source in quizgen.load_lessons(path)] == ["thresholds", "roc-curves"]


def test_a_set_brings_its_words_but_not_its_choice_of_parts(write):
    path = write("quiz.yaml", "terms: {sensitivity: recall}\nproblems: [{from: rates-from-counts, parts: [b]}]")
    lesson = drawn(path)
    assert "That is the **recall**" in "".join(section.text for section in lesson.sections)
    assert len(next(section.example for section in lesson.sections if section.example).problem.parts) == 5
    term = quizgen.explain("sensitivity", quizgen.glossary(quizgen.load_lessons(path)))
    assert (term.name, term.formula.partition(" =")[0]) == ("recall", r"\text{recall}")
    assert term in lesson.terms


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("{{ side }}", "{{ sdie }}", 6, "side"),
        ("leave: 1", "leave: 3", 12, "only 2 parts"),
        ("example: rectangle.yaml", "example: rectangel.yaml", 8, "Did you mean 'rectangle.yaml'"),
        ("example: rectangle.yaml", "example: thresholds", 8, "several problems"),
        ("{w: 5}", "{x: 5}", 9, "draws no 'x'"),
        ("    example: rectangle.yaml\n    leave", "    text: Hello\n    leave", 10, "needs an 'example'"),
        ("sections:", "section:", 4, "Did you mean 'sections'"),
        ("title:", "format: 2\ntitle:", 1, "has format 2"),
        ("title:", "builds_on: [treshold]\ntitle:", 1, "Did you mean 'thresholds'"),
        ("title:", "expect: side < 9\ntitle:", 1, "is expected"),
        ("terms:", "terms:\n  - sensitivty", 16, "Did you mean 'sensitivity'"),
        ("A = w h", r"\nope", 19, "Cannot typeset"),
        ("A side of 3", '"{{ bar_chart([1], [2]) }}" #', 16, "cannot hold a chart"),
    ],
)
def test_check_names_the_line_of_a_fault(shapes, run, old, new, line, message):
    result = run("check", shapes(old, new), "--draws", 40)
    assert result.exit_code == 1
    assert f"lesson.yaml:{line}: " in result.stderr
    assert message in result.stderr


def test_check_covers_a_folders_lesson_with_its_problems(shapes, run):
    shapes()
    result = run("check", "shapes", "--draws", 5)
    assert "ok    shapes/lesson" in result.stdout
    assert "Checked: 2. Faults: 0." in result.stdout


def test_the_schema_takes_every_built_in_lesson_and_no_problem(run):
    validator = jsonschema.Draft202012Validator(json.loads(run("schema", "lesson").stdout))
    for source in quizgen.load_lessons():
        validator.validate(yaml.safe_load(source.path.read_bytes()))
    assert not validator.is_valid(yaml.safe_load(quizgen.load_bank("f1-score").problems[0].path.read_bytes()))


def test_the_manuals_examples_work(write):
    lesson, code = re.findall(r"^```(?:yaml|python)\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)
    [report] = quizgen.check_lessons(quizgen.load_lessons(write("lesson.yaml", lesson)), draws=10)
    assert (report.fault, report.draws) == ("", 10)
    exec(code, {})
