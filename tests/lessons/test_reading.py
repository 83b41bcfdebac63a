import re

import pytest
from pypdf import PdfReader

import quizgen
from quizgen.render.terminal.writer import TextWriter


class Reader(quizgen.Console):
    """A student at a terminal, who types these lines and then Ctrl-D."""

    def __init__(self, *lines):
        super().__init__(TextWriter(80), interactive=True)
        self.lines, self.text = list(lines), ""

    def write(self, text):
        self.text += text

    def read(self, prompt):
        if not self.lines:
            raise EOFError
        self.text += f"{prompt}{self.lines[0]}\n"
        return self.lines.pop(0)


@pytest.fixture
def read(shapes, monkeypatch):
    monkeypatch.setenv("LINES", "40")
    sources = quizgen.load_lessons(shapes())

    def read(*lines):
        reader = Reader(*lines)
        return quizgen.teach(quizgen.draw_lesson(sources[0], 1), reader, quizgen.glossary(sources)), reader.text

    return read


def test_a_lesson_waits_after_each_section(read):
    finished, text = read("")
    assert not finished
    assert re.findall(r"\d/4", text) == ["1/4", "2/4"]


def test_the_steps_that_are_left_are_asked_and_marked(read, tmp_path):
    finished, text = read("", "", "", "7", "14", "", "")
    assert finished
    assert re.search(r"\(b\) Its perimeter.*> 7\nIncorrect.*> 14\nCorrect.*4/4 Traps", text, re.DOTALL)
    assert "(a)" not in text.partition("Now you")[2]
    assert not (tmp_path / "home").exists()


def test_a_reader_can_go_back_look_a_term_up_and_quit(read):
    finished, text = read("back", "", "back", "explain surface", "surfase", "quit", "")
    assert not finished
    assert re.findall(r"\d/4", text) == ["1/4", "1/4", "2/4", "1/4"]
    assert "How much a shape covers." in text
    assert "Did you mean ‘surface’?" in text


def test_several_lessons_are_offered_in_turn(write):
    for name in ("One", "Two", "Three"):
        write(f"{name}/lesson.yaml", f"title: {name}\nsections: [{{heading: Hi, text: Hello}}]")
    reader = Reader("7", "2", "", "", "")
    quizgen.learn(quizgen.load_lessons("One", "Two", "Three"), reader)
    assert re.findall(r"Lesson: (\w+)", reader.text) == ["Two", "Three"]
    assert "quizgen drill Two" in reader.text


def test_no_screen_is_taller_than_the_terminal(monkeypatch):
    monkeypatch.setenv("LINES", "24")
    reader = Reader(*[""] * 12)
    quizgen.teach(quizgen.draw_lesson(quizgen.load_lessons("confusion-matrix")[0], 1), reader)
    screens = reader.text.split("[Enter: more]")[1:12]
    assert max(screen.count("\n") for screen in screens) <= 24


def test_a_formula_stays_with_the_sentence_that_leads_to_it(shapes, monkeypatch):
    monkeypatch.setenv("LINES", "10")
    file = shapes(
        "A square of side {{ side }} covers {{ side * side }}.", '"Do not add.\\n\\nMultiply:\\n\\n$$A = 6$$"'
    )
    reader = Reader("")
    quizgen.teach(quizgen.draw_lesson(quizgen.load_lessons(file)[0], 1), reader)
    assert "Do not add.\n\n[Enter: more] \n\nMultiply:\n\n    A = 6" in reader.text


def test_with_piped_input_it_prints_the_lesson_with_the_answers_last(shapes, run):
    result = run("learn", shapes(), input="quit\n")
    lesson, answers = result.stdout.split("Answers: Your turn")
    assert result.exit_code == 0
    assert "Do not add" in lesson
    assert "= 14" in answers
    assert "= 14" not in lesson


@pytest.mark.parametrize("name", ["guide.pdf", "guide.html", "guide.md"])
def test_a_guide_has_all_its_parts_on_any_subject(shapes, run, workspace, name):
    assert run("learn", shapes(), "-o", name).stdout == f"Wrote {name}\n"
    if name.endswith("pdf"):
        text = "\n".join(page.extract_text() for page in PdfReader(name).pages)
    else:
        text = (workspace / name).read_text(encoding="utf-8").split("</style>")[-1]
    contents = "Rectangles.*Formula sheet.*Glossary.*Answers"
    body = "Rectangles.*Now you.*Exercise 1.1.*Formula sheet.*the width.*Glossary.*shape covers.*Answers.*Exercise 1.1"
    assert re.search(f"{contents}.*{body}", text, re.DOTALL)
    assert not re.search("classif|flag|positive|matrix", text, re.IGNORECASE)


def test_a_guides_glossary_has_the_terms_that_its_lessons_build_on():
    glossary = quizgen.render_guide(quizgen.load_lessons("roc-curves"), "md").decode().partition("## Glossary")[2]
    assert "**AUC.**" in glossary
    assert "**True positive.**" in glossary
    assert "**Entropy.**" not in glossary


def test_an_authors_text_stays_text(shapes):
    sources = quizgen.load_lessons(shapes("title: Rectangles", "title: '<script>#panic() $x'"))
    assert b"<script>" not in quizgen.render_guide(sources, "html")
    page = PdfReader(quizgen.write_guide(sources, "guide", paper="a4")).pages[0]
    assert "<script>#panic() $x" in page.extract_text()
    assert round(page.mediabox.width) == 595


def test_a_guide_replaces_nothing_unasked(shapes, run, write):
    path, mine = shapes(), write("notes.md", "mine")
    assert run("learn", path, "-o", mine).exit_code == 1
    assert mine.read_text() == "mine"
    assert ".pdf, .html, .md" in run("learn", path, "-o", "guide.docx").stderr
