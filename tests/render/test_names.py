import pypdfium2
import pytest

import quizgen
from quizgen.model.record import Student
from quizgen.render.pdf import typesetting

LONG_EMAIL = "annabelle.featherstonehaugh.cholmondeley2027@postgraduate.students.example.ac.uk"
RIGHT_MARGIN = 612 - 2.1 / 2.54 * 72


def documents(name, id):
    students = [Student(name, id), Student("Bo Ng", "2")]
    record = quizgen.make_papers(quizgen.load_bank("rates-from-counts"), 1, seed=1, students=students)
    return quizgen.render_papers(record, "pdf")


def letters(pdf):
    """Each character of the first page, with its left, bottom, right and top."""
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        return [(text.get_text_range(index, 1), text.get_charbox(index)) for index in range(text.count_chars())]


@pytest.mark.parametrize(("name", "id"), [("Ann Lee", LONG_EMAIL), ("W" * 90, "9" * 60)])
def test_a_long_name_or_id_stays_within_the_margin(name, id):
    found = letters(documents(name, id)[0])
    assert id in "".join(letter for letter, _ in found if not letter.isspace())
    assert max(box[2] for _, box in found) <= RIGHT_MARGIN + 1


def test_a_right_to_left_name_keeps_its_place_in_the_marking_grid():
    found = letters(documents("דוד כהן", "###").key)
    name = [box for letter, box in found if letter in set("דוכהן")]
    id = [box for letter, box in found if letter == "#"]
    assert max(box[2] for box in name) < min(box[0] for box in id) < 612 / 2


def test_devanagari_is_set_in_a_font_that_joins_it():
    if "Noto Serif Devanagari" not in typesetting._fonts(True).families():
        pytest.skip("Noto Serif Devanagari is not installed")
    assert b"NotoSerifDevanagari" in documents("लक्ष्मी", "1")[0]


def test_devanagari_with_no_such_font_is_refused(monkeypatch):
    built_in = typesetting._fonts(False)
    monkeypatch.setattr(typesetting, "_fonts", lambda system: built_in)
    with pytest.raises(quizgen.QuizgenError, match="No font on this computer has 'लक्ष्मी'"):
        documents("लक्ष्मी", "1")


def test_latex_gets_no_direction_marks_which_its_fonts_lack(write):
    bank = quizgen.load_bank(write("set.yaml", "header: For {{ name }}.\nproblems: [empty-sample]"))
    record = quizgen.make_papers(bank, seed=1, students=[Student("דוד כהן", "1")])
    assert "For דוד כהן." in quizgen.render_papers(record, "tex").papers.decode()
