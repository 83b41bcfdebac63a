"""What users have stored opens whole, and a later format is refused untouched.

Never write the files in `files` again: if a change breaks one, raise its format and add a new file. They are a quiz
whose keys are 1a 0.24, 1b A, 2a 15 and 2b 13, for 1, 1, 2 and 2 points. The written 1c has 2.
"""

import json
import re
from fractions import Fraction
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageDraw

import quizgen
from quizgen.errors import QuizgenError
from quizgen.model.page_layout import PageMark, read_mark

RECORD = "quiz-record.json"
MARK = "1LBD4D4OXH401L5U0QR0"


def scores():
    return {each.student.id: each.score or each.status for each in quizgen.grade(quizgen.read_record(RECORD)).results}


def answers_of(collection, id):
    (returned,) = (each for each in collection.returned if each.student.id == id)
    return [cell.text for cell in returned.cells]


def as_in(stored, saved):
    """What was saved, without the fields that have been added since."""
    if isinstance(stored, dict):
        return {key: as_in(value, saved[key]) for key, value in stored.items()}
    if isinstance(stored, list):
        return [as_in(*pair) for pair in zip(stored, saved, strict=True)]
    return saved


def test_problems_a_set_and_stories_of_format_1():
    record = quizgen.make_papers(quizgen.load_bank("set.yaml"), seed=1)
    flags, weights = record.papers[0].problems
    assert (record.settings.title, record.settings.pages, record.papers[0].worth) == ("Stored quiz", 1, 8)
    assert "36 of 60 cracked tiles" in flags.question
    assert [part.answer for part in (*flags.parts[:2], *weights.parts)] == ["0.2400", "A", "15", "13.0"]


def test_a_lesson_of_format_1():
    lesson = quizgen.draw_lesson(*quizgen.load_lessons("lesson.yaml"), seed=1)
    first, second = lesson.sections
    assert "Of 12 flags, 9 were right, says Zoë." in first.text
    assert "In 2050" in second.example.problem.question
    assert [term.name for term in lesson.terms] == ["precision", "flag count"]
    assert len(lesson.exercises) == 1


def test_a_record_of_format_2():
    record = quizgen.read_record(RECORD)
    # A default may be written or left out.
    stored = json.loads(Path(RECORD).read_bytes().replace(b'"shape":"square",', b""))
    assert stored.pop("format") == 2
    assert as_in(stored, json.loads(record.to_json())) == stored
    paper = quizgen.render_papers(record, "html").papers.decode()
    assert all(words in paper for words in ("Zoë Kim", "cracked tiles", "data:image/png", "weights-6f529ac1.csv"))


def test_a_collected_folder_of_format_1():
    Path("quiz-adjustments.yaml").unlink()
    collection = quizgen.Collection(RECORD)
    assert [student.id for student in collection.store.roster] == ["007", "121", "120"]
    assert answers_of(collection, "120") == ["0.6", "B", "", "15", "8.7"]
    assert answers_of(collection, "121") == ["0.24", "A", "", "15", "13.0"]
    assert [each.kind for each in collection.decisions] == ["owner", "answer", "points", "discard"]
    assert (len(collection.pages), collection.faults) == (3, [])
    assert scores() == {"007": "absent", "121": Fraction("7.5"), "120": 2}
    quizgen.write_grades(quizgen.grade(collection.record), "quiz.html")
    feedback = Path("quiz-feedback.html").read_text(encoding="utf-8")
    assert all(words in feedback for words in ("Give a count.", "data:image/jpeg"))


def test_adjustments_of_format_1():
    # Out of 6, Zoë has 5.5 and Raj 4.5. Those are doubled, and raised by a tenth. Raj loses a tenth, and both gain 1.
    assert scores() == {"007": "excused", "121": Fraction("13.1"), "120": Fraction("9.91")}


def test_a_typed_form():
    collection = quizgen.collect(RECORD, "form.pdf")
    assert answers_of(collection, "007") == ["36/150", "A", "Cracks are rare.", "15", "13.0"]


def test_a_mark_and_a_layout_of_format_1(monkeypatch):
    assert read_mark(MARK) == PageMark("LBD4D4", "OXH4", 1, "letter", 10.5, "0QR0")
    # As after an upgrade that sets pages otherwise.
    monkeypatch.setattr("quizgen.render.pdf.papers.page_layouts", lambda record: {})
    with pypdfium2.PdfDocument("form.pdf") as pdf:
        scan = pdf[0].render(scale=2.5, grayscale=True, draw_annots=False).to_pil().copy()
    ImageDraw.Draw(scan).ellipse([2.5 * edge for edge in (318, 266, 327, 275)], "black")
    scan.save("scan.png")
    assert answers_of(quizgen.collect(RECORD, "scan.png"), "007") == ["", "B", "", "", ""]


def test_a_later_mark_is_refused():
    with pytest.raises(QuizgenError, match=r"format 2\. Upgrade"):
        read_mark("2" + MARK[1:])
    assert read_mark("2" * 20) is None


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("flags.yaml", "worksheet set.yaml -o new.md"),
        ("set.yaml", "worksheet set.yaml -o new.md"),
        ("stories.yaml", "worksheet set.yaml -o new.md"),
        ("lesson.yaml", "learn lesson.yaml -o new.md"),
        ("quiz-adjustments.yaml", f"grade {RECORD} --void flags:a -o new.csv"),
        (RECORD, f"grade {RECORD} -o new.csv"),
        (RECORD, "worksheet set.yaml -o quiz.md --force"),
        ("quiz-pages.json", f"collect {RECORD} form.pdf"),
        ("quiz-collected/collection.json", f"collect {RECORD} form.pdf"),
    ],
)
def test_a_later_format_is_refused_untouched(run, name, command):
    text = re.sub(r'(format"?: ?)\d', r"\g<1>9", Path(name).read_text(encoding="utf-8"), count=1)
    # A later format may give anything another shape.
    Path(name).write_text(re.sub(r'"(papers|pages|roster)":', r'"\1":9,"was":', text), encoding="utf-8")
    before = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    result = run(*command.split())
    assert (result.exit_code, "format 9" in result.stderr, "Upgrade" in result.stderr) == (1, True, True)
    assert {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()} == before
