"""A record outlives the version that wrote it. Never write this one again: if a change breaks it, raise the format."""

import io
import json
from pathlib import Path

import pypdf

import quizgen
from quizgen.course.grading.grades import grade

RECORD = Path(__file__).with_name("record-format-1.json")


def without_figure_defaults(fields):
    """Format 1 could leave these out."""
    defaults = {"line": "solid", "marker": "none", "form": "curve", "shape": "square", "x": {}, "y": {}}
    defaults["ticks"] = ["0", "0.2", "0.4", "0.6", "0.8", "1"]
    return {name: value for name, value in fields.items() if (name, value) not in defaults.items()}


def test_a_record_of_format_1_is_saved_as_format_2_with_nothing_lost():
    record = quizgen.read_record(RECORD)
    saved = json.loads(record.to_json(), object_hook=without_figure_defaults)
    stored = json.loads(RECORD.read_bytes(), object_hook=without_figure_defaults)
    newer_settings = {"pages": None, "answer_sheet": False, "labels": {}}
    assert saved == stored | {"format": 2, "settings": stored["settings"] | newer_settings}


def test_a_record_of_format_1_prints():
    documents = quizgen.render_papers(quizgen.read_record(RECORD))
    paper, key = (" ".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages) for pdf in documents)
    assert all(words in paper for words in ("Hill College", "KBCLC4", "Ann Lee", "10,000 payments", "positive rate"))
    assert ("0.2130" in key, "0.2130" in paper) == (True, False)


def test_a_record_of_format_1_grades(write):
    # 1b should be 776, but 1c follows from it as 210 / 1000. In 2a, D is 0 for an undefined precision.
    responses = write("r.csv", "code,1a,1b,1c,2a,2b,2c,2d,3a points,3b\nKBCLC4,210,790,21%,D,C,D,D,2,19.5/25")
    (result,) = grade(quizgen.read_record(RECORD), responses).results
    assert ([question.score for question in result.questions], result.out_of) == ([2, 3, 4], 12)
    assert result.questions[0].marks["c"].status == "follow-through"
    assert [mistake.id for mistake in result.questions[1].marks["a"].mistakes] == ["zero-for-undefined"]
