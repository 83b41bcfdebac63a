import io
import re
from collections import Counter
from html.parser import HTMLParser

import pypdf
import pypdfium2
import pytest

import quizgen
from quizgen.render.html.writer import HtmlWriter
from quizgen.render.layouts import fill
from quizgen.render.pdf.typesetting import compile_pdf
from quizgen.render.pdf.writer import TypstWriter

SEED = "a-seed-that-must-not-leak"
STYLE = fill("pdf/style.typ.j2", TypstWriter())
AWKWARD = r"""
    title: T
    question: |
      It costs $40 or $50, or $40-$50. <b>x</b> #read("secret.txt") @ref // c ]] O'Neil & </script>

      photo [link](javascript:alert(1)) $\text{#read("secret.txt")} + 5% + 12,000$
    parts: [{ask: A, answer: 1 / 7}]
"""


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(io.BytesIO(pdf)).pages]


def visible(document, format):
    if format == "pdf":
        return " ".join(pages(document))
    if format == "md":
        return re.sub(r"\\(.)", r"\1", document.decode())
    pieces = []
    parser = HTMLParser()
    parser.handle_data = pieces.append
    parser.feed(document.decode())
    return "".join(pieces)


@pytest.fixture(scope="module")
def record():
    bank = quizgen.load_bank("undefined-metrics", "rates-from-counts", "matrix-from-rates", "write-the-report")
    return quizgen.make_papers(bank, 12, seed=SEED)


@pytest.mark.parametrize("format", ["pdf", "html", "md"])
def test_the_key_has_every_answer_and_the_students_copy_none(record, format):
    documents = quizgen.render_papers(record, format)
    student, key = (visible(document, format) for document in documents)
    assert record.papers[0].code in student
    assert SEED not in student + key
    assert SEED.encode() not in documents.papers + documents.key
    for problem in record.papers[0].problems:
        assert problem.title in key
        assert not [text for text in (problem.title, problem.id, problem.topic) if text in student]
        for part in problem.parts:
            if part.places:
                assert part.answer in key
                assert part.answer == "undefined" or part.answer not in student


def test_pages_are_numbered_and_each_part_is_under_its_questions_number(record):
    texts, found = pages(quizgen.render_papers(record).papers), []
    for number, text in enumerate(texts, 1):
        assert f"Page {number} of {len(texts)}" in text
        before, *pieces = re.split(r"Question (\d+)", text)
        assert "[1 point" not in before
        for question, words in zip(pieces[::2], pieces[1::2], strict=True):
            found += [question + label for label in re.findall(r"\(([a-z])\)", words)]
    assert {name for name, _, _ in record.papers[0].named_parts()} == set(found)
    assert any(", continued" in text for text in texts)


def test_a_question_taller_than_a_page_loses_nothing(write):
    parts = "".join(f"\n  - {{ask: Item {i}, answer: {i}}}" for i in range(40))
    bank = quizgen.load_bank(write("long.yaml", f"title: T\nquestion: Q\nparts:{parts}"))
    texts = pages(quizgen.render_papers(quizgen.make_papers(bank, 1)).papers)
    assert re.findall(r"Item (\d+)", " ".join(texts)) == [str(i) for i in range(40)]
    assert all("Item" in text for text in texts)


@pytest.mark.parametrize(("size", "points"), [("letter", (612, 792)), ("a4", (595, 842))])
def test_paper_size(record, size, points):
    box = pypdf.PdfReader(io.BytesIO(quizgen.render_papers(record.on_paper(size)).papers)).pages[0].mediabox
    assert (round(box.width), round(box.height)) == points


def test_a_batched_class_keeps_its_order_its_whole_sheets_and_its_bytes(monkeypatch):
    monkeypatch.setattr("quizgen.render.pdf.papers._PROBLEMS_IN_A_BATCH", 2)
    record = quizgen.make_papers(quizgen.load_bank("rates-from-counts"), 1, seed=1, versions=5)
    documents = quizgen.render_papers(record)
    texts = pages(documents.papers)
    assert [re.search(r"Paper (\w{6})", text)[1] for text in texts[::2]] == [paper.code for paper in record.papers]
    assert all("left blank" in text for text in texts[1::2])
    assert quizgen.render_papers(record) == documents


def test_each_paper_of_a_class_counts_its_own_pages():
    record = quizgen.make_papers(quizgen.load_bank("undefined-metrics"), 6, seed=1, versions=3)
    for document in quizgen.render_papers(record):
        footers = re.findall(r"Paper (\w{6}) ?Page (\d+) of (\d+)", visible(document, "pdf"))
        counts = Counter(code for code, _, _ in footers)
        assert list(counts) == [paper.code for paper in record.papers]
        assert min(counts.values()) > 1
        assert footers == [(code, str(page + 1), str(n)) for code, n in counts.items() for page in range(n)]


def test_a_sum_keeps_its_signs_and_its_order():
    source = TypstWriter().block(r"So $\text{net gain} = 1,200 - 3 \times 4.5 + 1 \approx 1188$.")
    assert pages(compile_pdf(f"{STYLE}\n{source}")) == ["So net gain = 1,200 − 3 × 4.5 + 1 ≈ 1188."]


@pytest.mark.parametrize("format", ["pdf", "html", "md"])
def test_an_authors_text_stays_text(write, format):
    write("secret.txt", "hidden words")
    record = quizgen.make_papers(quizgen.load_bank(write("awkward.yaml", AWKWARD)), 1)
    document = quizgen.render_papers(record, format).papers
    text = visible(document, format)
    for piece in ("$40 or $50, or $40-$50", "<b>x</b>", "#read(", "@ref // c ]]", "& </script>", "photo"):
        assert piece in text
    assert "hidden words" not in text
    assert not re.search(rb"javascript:|<img|(?<!\\)<b>" if format != "pdf" else rb"javascript:", document)


def test_a_page_needs_nothing_beside_it(record):
    key = quizgen.render_papers(record, "html").key.decode()
    assert "<mfrac>" in key
    assert "@media print" in key
    assert not re.search(r"<script|<link|src=|url\(|\\frac", key)


@pytest.mark.parametrize(
    "tex",
    [
        r"\sqrt[3]{x} + \binom{n}{k} + \frac12 + x^23 + \log_2 8",
        r"\hat p_1 \pm 1.96 \sqrt{\bar x} \cdot \sum_{i=1}^{n} \Phi(z_i)",
        r"a_{\overline{n}|} + \ddot{a} + \underbrace{a + b}_{c} + \mathbf{x}' + {}^{2}A",
        r"\begin{aligned} a &= b \\ c &= d \end{aligned}",
        r"\begin{cases} 1 & x > 0 \\ 0 & \text{otherwise} \end{cases} \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}",
        r"P(A \mid B), \quad [0, 1); \left\{ \frac{a}{b} \right. \lim_{n \to \infty} \$5 \& \_",
    ],
)
def test_math_is_typeset_with_every_digit(tex):
    source = f"{STYLE}\n" + TypstWriter().block(f"$${tex}$$ and ${tex}$")
    digits = sorted(re.findall(r"\d", tex) * 2)
    assert sorted(re.findall(r"[0-9]", " ".join(pages(compile_pdf(source))))) == digits
    assert sorted(re.findall(r"\d", re.sub(r"<.*?>", "", HtmlWriter().block(f"$${tex}$$ and ${tex}$")))) == digits


def test_a_character_that_no_font_has_is_named():
    with pytest.raises(quizgen.QuizgenError, match="No font on this computer has '\U00018b00'"):
        compile_pdf(TypstWriter().block("A name with \U00018b00"))


def test_a_step_wider_than_the_page_stays_on_it():
    terms = " + ".join(str(1000 + i) for i in range(16))
    step = TypstWriter().block(rf"$$x = \frac{{{terms}}}{{16}} = {terms} + {terms}$$")
    page = pypdf.PdfReader(io.BytesIO(compile_pdf(f"{STYLE}\n{step}"))).pages[0]
    starts = []
    page.extract_text(visitor_text=lambda text, matrix, *_: starts.append(matrix[4]) if text.strip() else None)
    assert 70 <= min(starts) < max(starts) < page.mediabox.width - 70


@pytest.mark.parametrize(
    "tex",
    [
        "+".join("abcdefghijklmnopqrstuvwxyzAB"),
        r" \times ".join([r"\alpha"] * 30),
        *(rf"\frac{{{'W' * count}}}{{2}}" for count in (20, 33, 35, 39, 60)),
        r"\frac{a" + r"\qquad " * 24 + "b}{2}",
        r"x = 1 + \frac{" + " + ".join(["1,000"] * 20) + "}{2}",
    ],
)
def test_a_step_of_any_shape_stays_inside_the_margin(tex):
    source = f"{STYLE}\n" + TypstWriter().block(f"$${tex}$$")
    with pypdfium2.PdfDocument(compile_pdf(source)) as document:
        page = document[0]
        text = page.get_textpage()
        assert max(text.get_rect(index)[2] for index in range(text.count_rects())) < page.get_width() - 70
