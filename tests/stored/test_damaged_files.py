"""A stored file that has been damaged or edited gives a result or a message, and never another file's answers."""

import json
import re
import shutil
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import quizgen
from quizgen.course.responses.student_writing import Writing
from quizgen.errors import FileError, QuizgenError
from quizgen.model.page_layout import Rect, read_mark
from quizgen.render.pdf.stored_layouts import Layouts

RECORD = "quiz-record.json"
MARK = "1LBD4D4OXH401L5U0QR0"
JSON_VALUE = re.compile(r'(?<=[:,\[])("[^"]*"|[\d.]+)(?=[,\]}])')
JSON_VALUES = ["0", "-1", "1e308", "-1e308", '""', '"z"', '"1/0"', '"../a"', '"points"', "[]", "{}", "null", "]"]
YAML_VALUE = re.compile(r"(?<=: )\S.*|(?<=[ (\[=])[\w.%]+")
YAML_VALUES = ["0", "-1", "9" * 30, "%", "1/0", "x", "[]", "[[]]", "{a: b}", "''", "²", "2b", "flags", ".", "'{{ z }}'"]

in_a_folder = settings(max_examples=25, suppress_health_check=list(HealthCheck))
RANDOM = st.randoms(use_true_random=False)


@contextmanager
def one_value_changed(path, pattern, value, random):
    text = path.read_text(encoding="utf-8")
    spot = random.choice(list(pattern.finditer(text)))
    path.write_text(text[: spot.start()] + value + text[spot.end() :], encoding="utf-8")
    try:
        yield
    finally:
        path.write_text(text, encoding="utf-8")


@in_a_folder
@given(RANDOM, st.sampled_from(JSON_VALUES))
def test_any_value_in_a_collected_folder(random, value):
    path = random.choice(sorted(Path("quiz-collected").rglob("*.json*")))
    with one_value_changed(path, JSON_VALUE, value, random), suppress(QuizgenError):
        for result in quizgen.grade(quizgen.read_record(RECORD)).results:
            assert (result.score is None) == (result.status != "graded")
            assert all(each.address() for each in result.writing.values() if each.picture)


@in_a_folder
@given(RANDOM, st.sampled_from(YAML_VALUES))
def test_any_value_in_adjustments(random, value):
    with one_value_changed(Path("quiz-adjustments.yaml"), YAML_VALUE, value, random):
        try:
            assert all(each.score >= 0 for each in quizgen.grade(quizgen.read_record(RECORD)).graded)
        except FileError as error:
            assert (Path(error.place.file).name, bool(error.place.line)) == ("quiz-adjustments.yaml", True)


@in_a_folder
@given(RANDOM, st.sampled_from(YAML_VALUES))
def test_any_value_in_a_lesson(random, value):
    with one_value_changed(Path("lesson.yaml"), YAML_VALUE, value, random):
        try:
            assert quizgen.draw_lesson(*quizgen.load_lessons("lesson.yaml"), seed=1).sections
        except QuizgenError as error:
            assert "lesson.yaml" in str(error)


def test_a_changed_layout_is_never_used(monkeypatch):
    monkeypatch.setattr("quizgen.render.pdf.papers.page_layouts", lambda record: {})
    record, path = quizgen.read_record(RECORD), Path("quiz-pages.json")
    whole, text = Layouts(record, Path()).find(read_mark(MARK)), path.read_text(encoding="utf-8")
    assert [box.name for box in whole.boxes] == ["name", "id", "1a", "1b", "1b", "1c", "2a", "2b"]
    for damaged in (text.replace('"2a"', '"2b"'), text.replace("612.0", "1e9"), text[:300], '{"a":' + "[" * 10**5):
        path.write_text(damaged, encoding="utf-8")
        assert Layouts(record, Path()).find(read_mark(MARK)) is None


@given(st.integers(1, len(MARK) - 1), st.text("019ALZa ٣\n", max_size=2))
def test_a_mark_is_read_as_it_was_written_or_not_at_all(index, piece):
    text = MARK[:index] + piece + MARK[index + 1 :]
    assert str(read_mark(text)) in (text, "None")


@pytest.mark.parametrize("rect", [(300, 300, 100, 100), (-1e308, 0, 1e308, 9), (900, 900, 950, 950)], ids=str)
def test_writing_is_shown_wherever_its_field_was_put(rect):
    (picture,) = Path("quiz-collected/pages").glob("*.jpg")
    assert Writing("", picture, 612, Rect(*rect)).address().startswith("data:image/jpeg")


@pytest.mark.parametrize(("old", "new"), [('"3/2"', '"3/0"'), ('"text":"15"', '"text":15"')])
def test_a_damaged_decision_is_not_passed_over(old, new):
    (log,) = Path("quiz-collected/decisions").iterdir()
    log.write_text(log.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(FileError, match=r"jsonl:\d: This decision is damaged"):
        quizgen.Collection(RECORD)


def test_another_programs_collection_file_is_left_alone(write):
    write("requests/collection.json", json.dumps({"info": {"name": "Mine"}}))
    assert len(quizgen.Collection(RECORD).returned) == 2


def test_a_second_copy_of_the_folder_is_not_taken_for_the_first():
    shutil.copytree("quiz-collected", "backup")
    with pytest.raises(FileError, match="backup holds the same papers"):
        quizgen.Collection(RECORD)
