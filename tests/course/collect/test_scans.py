import shutil
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageDraw

import quizgen
from quizgen.course.collect.store import Decision

pytestmark = pytest.mark.usefixtures("scan_extra")


def answers_in(row):
    return {part: text for part, text in row.items() if part[0].isdigit() and text != "-"}


def test_a_stack_in_any_order_comes_back_as_grades_and_feedback(quiz, run, spawning):
    raj = quiz.right | {"1c": "120", "1e": "3/13", "1f": "B", "2a": "", "2b": "75%", "2d": "Most flags are false"}
    (a1, a2), (r1, r2) = quiz.written(0, quiz.right), quiz.written(1, raj)
    blank = Image.new("L", a1.size, 250)
    skewed = r1.resize((1740, 2250)).rotate(2, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    result, rows = quiz.collect(quiz.stack([r2.rotate(180), blank, a1, skewed, a2.rotate(90, expand=True)]))
    assert result.stderr == ""
    assert answers_in(rows[0]) == quiz.right
    assert answers_in(rows[1]) == {part: text for part, text in raj.items() if text} | {"2d": "?"}
    collection = quizgen.Collection("quiz-record.json")
    essay = collection.returned[1].cells[-1]
    collection.decide(Decision("points", essay.anchor, "2d", "Give <the> counts.", points="2"))
    # Raj loses 1c, 1f, 2a, 2b and a point of 2d. His 1e follows from his 1c.
    assert quiz.scores() == {"Ann Lee": "9", "Raj Rao": "7", "Zoë Kim": "absent"}
    for ending in ("html", "pdf"):
        assert run("grade", "quiz-record.json", "-o", f"out.{ending}", "--force").exit_code == 0
    page = Path("out-feedback.html").read_text("utf-8")
    assert (page.count("data:image/jpeg"), "Give &lt;the&gt; counts." in page) == (18, True)


@pytest.mark.parametrize(("ending", "turns"), [("jpg", 1), ("png", 2)])
def test_photos_at_an_angle_and_in_shadow(quiz, ending, turns):
    Path("photos").mkdir()
    for number, picture in enumerate(quiz.written(2, quiz.right)):
        quiz.photo(picture, turns).save(f"photos/{number}.{ending}", compress_level=1)
    _, (row,) = quiz.collect("photos")
    assert (row["id"], answers_in(row)) == ("121", quiz.right)


def test_unsafe_writing_goes_to_a_person(quiz):
    unsafe = {"1a": "~36", "1e": ">0.2400", "1f": "A,B", "2a": "0.25", "2b": "maybe", "2c": ""}
    _, (row,) = quiz.collect(quiz.stack(quiz.written(0, quiz.right | unsafe)))
    assert [part for part, text in row.items() if text == "?"] == list(unsafe)


def test_a_missing_unreadable_or_foreign_page_is_listed_and_is_no_zero(quiz, run):
    first, second = quiz.written(0, quiz.right)
    torn = second.crop((0, 0, second.width, second.height - 200))
    run("worksheet", "counts.yaml", "-n", 1, "-o", "other.pdf")
    with pypdfium2.PdfDocument("other.pdf") as pdf:
        foreign = pdf[0].render(scale=3, grayscale=True).to_pil().copy()
    result, (row,) = quiz.collect(quiz.stack([first, torn, foreign]))
    assert [line[:50] for line in result.stderr.splitlines()[:2]] == [
        "stack.pdf, page 2: No mark can be read on this pag",
        f"stack.pdf, page 3: This page is from paper {quizgen.read_record('other-record.json').papers[0].code},",
    ]
    assert "stack.pdf, page 1: Ann Lee (007) is missing page 2" in result.stderr
    assert (row["1a"], row["2a"], row["2d"], quiz.scores()["Ann Lee"]) == ("36", "?", "?", "check")


def test_a_staple_may_hide_a_corner(quiz):
    pictures = quiz.written(0, quiz.right)
    for picture in pictures:
        ImageDraw.Draw(picture).rectangle((0, 0, 130, 130), 255)
    assert answers_in(quiz.collect(quiz.stack(pictures))[1][0]) == quiz.right


def test_a_form_with_both_typing_and_a_stylus(quiz):
    name = quiz.typed(0, {part: text for part, text in quiz.right.items() if part != "1a"}, "a.pdf")
    with pikepdf.open(name) as pdf:
        left, bottom, *_ = map(float, pdf.pages[0].Annots[0].Rect)
        stroke = f"1.2 w {left + 20} {bottom + 20} m {left + 30} {bottom + 20} l {left + 23} {bottom + 5} l S"
        look = pdf.make_stream(stroke.encode(), Subtype=pikepdf.Name.Form, BBox=pdf.pages[0].MediaBox)
        ink = {"/Subtype": pikepdf.Name.Ink, "/Rect": pdf.pages[0].MediaBox, "/AP": {"/N": look}, "/F": 4}
        pdf.pages[0].Annots.append(pdf.make_indirect(pikepdf.Dictionary(ink)))
        pdf.save("inked.pdf")
    assert answers_in(quiz.collect("inked.pdf")[1][0]) == quiz.right | {"1a": "7"}


def test_a_drawing_on_a_typed_form_goes_to_its_marker(print_quiz, write, monkeypatch):
    write(
        "others.yaml", "title: T\nquestion: Q\nparts: [{ask: Half, answer: 1 / 2}, {ask: Sketch., model: M, lines: 0}]"
    )
    quiz = print_quiz("--roster", "roster.csv")
    result, (row,) = quiz.collect(quiz.typed(0, {"1f": "A", "2a": "0.5"}, "a.pdf"))
    assert (answers_in(row), result.stderr) == ({"1f": "A", "2a": "0.5", "2b": "?"}, "")
    monkeypatch.setattr("quizgen.course.collect.reading.find_spec", lambda name: None)
    result, (_, row) = quiz.collect(quiz.typed(1, {"2a": "0.5"}, "b.pdf"))
    assert (row["2b"], "no field for a drawing" in result.stderr, "missing" in result.stderr) == ("?", True, False)


def test_a_flattened_form(quiz):
    with pikepdf.open(quiz.typed(0, quiz.right, "a.pdf")) as pdf:
        pdf.flatten_annotations()
        for page in pdf.pages:
            page.obj.Annots = []
        pdf.save("flat.pdf")
    assert answers_in(quiz.collect("flat.pdf")[1][0]) == quiz.right


def test_pages_are_read_after_an_upgrade_that_sets_them_otherwise(quiz, monkeypatch):
    stack = quiz.stack(quiz.written(0, quiz.right))
    monkeypatch.setattr("quizgen.render.pdf.papers.page_layouts", lambda record: {})
    Path("quiz-pages.json").rename("moved")
    assert "-pages.json" in quiz.collect(stack)[0].stderr
    Path("moved").rename("quiz-pages.json")
    assert answers_in(quiz.collect(stack)[1][0]) == quiz.right


def test_a_reprint_on_other_paper_needs_only_the_record(quiz, run):
    run("worksheet", "quiz-record.json", "--paper", "a4", "--split", "-o", "elsewhere/again.pdf")
    quiz.forms = [next(Path("elsewhere/again-papers").glob("Ann*"))]
    stack = quiz.stack(quiz.written(0, quiz.right))
    shutil.rmtree("elsewhere")
    assert answers_in(quiz.collect(stack)[1][0]) == quiz.right


@pytest.mark.parametrize(("order", "papers"), [((0, 1, 2, 3), 2), ((0, 2, 1, 3), 4)], ids=["whole", "interleaved"])
def test_unnamed_copies_are_joined_only_if_the_stack_is_in_order(print_quiz, order, papers):
    quiz = print_quiz("--versions", 1)
    pages = [*quiz.written(0, quiz.right), *quiz.written(0, quiz.right | {"1a": "50", "2a": "9.5"})]
    _, rows = quiz.collect(quiz.stack([pages[index] for index in order]))
    assert [row["name"] for row in rows] == ["?"] * papers
    assert ("36", "9.5") not in [(row["1a"], row["2a"]) for row in rows]


def test_a_picture_past_the_limit_is_not_decoded(quiz):
    Image.new("1", (12_000, 8_000)).save("huge.png")
    assert "80 megapixels" in quiz.collect("huge.png")[0].stderr


def test_a_word_stands_if_typed_and_goes_to_a_person_if_handwritten(print_quiz, write):
    write("others.yaml", "title: T\nquestion: Q\nparts: [{ask: Method, answer: '\"OLS\"'}]")
    quiz = print_quiz("--roster", "roster.csv")
    _, rows = quiz.collect(quiz.typed(0, {"2a": "OLS"}, "a.pdf"), quiz.stack(quiz.written(1, {"2a": "OLS"})))
    assert [row["2a"] for row in rows] == ["OLS", "?"]
