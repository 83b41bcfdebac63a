"""An author's image and a student's data file, from the problem to every output."""

import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image

import quizgen
from quizgen import limits

PROBLEM = """
    title: T
    draw: {n: "between(10, 99)"}
    question: |
      ![A red map](art/my map.png){width=5cm}

      Open {{ csv_file({"town": ["Zoë, Ltd", "=1+1"], "cost": [n, 12345.5]}, "claims") }}.
    parts: [{ask: 'Again: {{ csv_file({"town": ["Zoë, Ltd", "=1+1"], "cost": [n, 12345.5]}, "claims") }}', answer: n}]
"""


def csv_of(n):
    return f'town,cost\n"Zoë, Ltd",{n}\n\'=1+1,12345.5\n'.encode("utf-8-sig")


@pytest.fixture
def own(write, workspace):
    (workspace / "art").mkdir()
    Image.new("RGB", (300, 200), "red").save("art/my map.png")
    return write("own.yaml", PROBLEM)


def first(record="quiz-record.json"):
    return quizgen.read_record(record).papers[0].problems[0]


def test_the_record_holds_an_image_once_and_needs_no_file(own, run):
    run("worksheet", own, "-n", 1, "--versions", 5, "-o", "quiz.html")
    for name in ("quiz-record.json", "quiz.html"):
        assert Path(name).read_text("utf-8").count("iVBORw0KGgo") == 1
    Path("art/my map.png").unlink()
    assert run("worksheet", "quiz-record.json", "-o", "again.pdf").exit_code == 0
    page = pypdfium2.PdfDocument("again.pdf")[0].render().to_pil().convert("RGB")
    red = sum(count for count, color in page.getcolors(1 << 20) if color == (255, 0, 0))
    assert red == pytest.approx(141.7 * 94.5, rel=0.05)


def test_a_record_without_its_image_is_refused(own, run):
    run("worksheet", own, "-n", 1, "-o", "quiz.json")
    Path("quiz.json").write_text(re.sub(r',"pictures":\{.*?\}', "", Path("quiz.json").read_text("utf-8")), "utf-8")
    with pytest.raises(quizgen.QuizgenError, match="an image is missing"):
        quizgen.read_record("quiz.json")


def test_each_paper_names_its_own_data(own, run):
    run("worksheet", own, "-n", 1, "--versions", 3, "-o", "quiz.tex")
    tex = Path("quiz.tex").read_text("utf-8")
    names = dict.fromkeys(re.findall(r"claims-\w+\.csv", tex))
    papers = quizgen.read_record("quiz-record.json").papers
    assert [Path("quiz-data", name).read_bytes() for name in names] == [
        csv_of(paper.problems[0].parts[0].answer) for paper in papers
    ]
    assert Image.open(BytesIO(Path(re.search(r"includegraphics\[.*?\]\{(.*?)\}", tex)[1]).read_bytes())).size == (
        300,
        200,
    )


def test_a_pdf_of_one_paper_holds_its_data(own, run):
    run("worksheet", own, "-n", 1, "-o", "quiz.pdf")
    pdf = pypdfium2.PdfDocument("quiz.pdf")
    assert pdf.count_attachments() == 1
    assert bytes(pdf.get_attachment(0).get_data()) == csv_of(first().parts[0].answer)


def test_moodle_and_canvas_carry_both(own, export):
    xml = export("moodle", own, variants=1).content.decode()
    moodle = {name: b64decode(code) for name, code in re.findall(r'<file name="(.*?)".*?>(.*?)<', xml)}
    package = ZipFile(BytesIO(export("canvas", own, variants=1).content))
    canvas = {Path(name).name: package.read(name) for name in package.namelist() if name.startswith("quizgen/")}
    for files in (moodle, canvas):
        data, picture = (files[name] for name in sorted(files))
        assert data in map(csv_of, range(10, 100))
        assert Image.open(BytesIO(picture)).size == (300, 200)
    assert set(re.findall(r'@@PLUGINFILE@@/(.*?)"', xml)) == set(moodle)


def test_the_practice_page_shows_the_image_and_saves_the_data(own, export, visit):
    content = export("web", own, variants=3).content
    assert content.count(b"iVBORw0KGgo") == 1
    page = visit(content)
    shot = Image.open(BytesIO(page.get_by_role("img", name="A red map").screenshot())).convert("RGB")
    assert shot.getpixel((shot.width // 2, shot.height // 2)) == (255, 0, 0)
    with page.expect_download() as started:
        page.get_by_role("link", name="claims").first.click()
    assert Path(started.value.path()).read_bytes() in map(csv_of, range(10, 100))


def picture_in(draw, name):
    problem = draw(f"title: T\nquestion: '![A]({name})'\nparts: [{{ask: A, answer: 1}}]")
    return Image.open(BytesIO(problem.figures[0].picture.content))


def test_a_photograph_is_turned_upright_made_small_and_loses_its_notes(draw):
    notes = Image.Exif()
    notes[0x0112], notes[0x013B] = 6, "The artist"
    Image.new("CMYK", (2800, 1400)).save("photo.JPG", exif=notes)
    picture = picture_in(draw, "photo.JPG")
    assert (picture.size, dict(picture.getexif())) == ((700, 1400), {})


@pytest.mark.parametrize(("mode", "color", "level"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 0x8000, 128), ("1", 0, 0)])
def test_any_png_keeps_its_look(draw, mode, color, level):
    Image.new(mode, (9, 9), color).save("any.png")
    assert picture_in(draw, "any.png").getpixel((0, 0)) == (level, level, level)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("![A](gone.png)", r"problem.yaml:4: There is no file 'gone.png'"),
        ("{% if false %}![A](gone.png){% endif %}", "no file 'gone.png'"),
        ("![A]({{ 'gone' }}.png)", "no file 'gone.png'"),
        ("![A](../outside.png)", "outside this problem's folder"),
        ("![A](https://example.org/a.png)", "must be a file"),
        ("![A](problem.yaml)", "An image ends in"),
        ("![A](words.png)", "is not an image"),
        ("![A](cut.png)", "is damaged"),
        ("![A](wide.png)", "more than 5,000 pixels"),
        ("![](fine.png)", "needs a description"),
        ("![A][fine]", "Write an image as"),
        ("![A](fine.png){width=50%}", "from 1 to 16 cm"),
        ("{{ csv_file({'a': [1 / 3]}) }}", "cannot hold every digit"),
        ("{{ csv_file({'a': [1], 'b': []}) }}", "same number of values"),
        ("{{ csv_file({'a': [1]}, '../a') }}", "A file's name"),
    ],
)
def test_a_fault_is_never_silent(draw, monkeypatch, text, message):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 5_000)
    for name, size in (("fine.png", 60), ("../outside.png", 60), ("wide.png", 100)):
        Image.effect_mandelbrot((size, size), (-2, -1, 1, 1), 50).save(name)
    Path("words.png").write_text("words")
    Path("cut.png").write_bytes(Path("fine.png").read_bytes()[:200])
    with pytest.raises(quizgen.QuizgenError, match=message):
        draw(f"title: T\nquestion: |\n  Look.\n  {text}\nparts: [{{ask: A, answer: 1}}]")


def test_code_and_factorials_are_no_images(draw):
    assert not draw("title: T\nquestion: '`![A](a.png)`, $n![k](x)$ and n![k]'\nparts: [{ask: A, answer: 1}]").figures
