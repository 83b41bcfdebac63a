"""Signs of arithmetic print as they were typed, and Markdown's own markup keeps working."""

import html
import re
import zipfile

import pytest

from quizgen.cli.stand_ins import SPELL_OUT
from quizgen.render.html.writer import HtmlWriter
from quizgen.render.math.as_text import text_math
from quizgen.render.pdf.writer import TypstWriter
from quizgen.render.terminal.writer import TextWriter

AS_TYPED = [
    *["> 0.5", ">0.5", ">= 3", "> the mean", "< 0.5", "<b>", "- 5", "- x", "+ 3", "* 2", "# of claims", "1. One", "2)"],
    *["-", "+", "*", "#", ">", "_", "___", "***", "(___)(___)", "[1]: x", "[a + b](c+d)", "~~~"],
    *["2*3*4", "2**3**2", "a*b + c*d", "(a+b)*(c+d)*2", "price*count*rate", "x**2 + y**2", "5%*2*3", "2 * 3 * 4"],
    *["x_1 + x_2", "(a)_1 + b_{2}", "z* and t*", "$4*3*2"],
]


def shown(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup)).strip()


@pytest.mark.parametrize("text", AS_TYPED)
def test_one_line_prints_as_typed(text):
    for write in (HtmlWriter().inline, HtmlWriter().block):
        assert shown(write(text)) == text
    assert TextWriter().inline(text) == TextWriter().block(text) == text


def test_a_pdf_gives_a_negative_number_a_minus_sign_and_leaves_other_hyphens():
    assert "−2.87, (−1) and −$40" in TypstWriter().inline("-2.87, (-1) and -$40")
    assert "−0.15" in TypstWriter().block("| b |\n|--:|\n| -0.15 |")
    assert "−" not in TypstWriter().inline("COVID-19, ages 5-10, 2027-01-02, -x and `-1`")


@pytest.mark.parametrize("line", ["> 0.5", ">= the mean", "> $40", "- 5", "+ 3", "* 2", "# of claims", "2*3*4"])
def test_a_sign_survives_at_the_start_of_a_wrapped_line_a_list_item_or_a_paragraph(line):
    assert TextWriter().block(f"It is\n{line} here.") == f"It is {line} here."
    assert TextWriter().block(f"One.\n\n{line}") == f"One.\n\n{line}"
    assert TextWriter().block(f"1. One\n2. {line}") == f"  1. One\n  2. {line}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "*not* **so** _very_ ***bad***",
            "<em>not</em> <strong>so</strong> <em>very</em> <em><strong>bad</strong></em>",
        ),
        ("the *n*th, **F**alse", "the <em>n</em>th, <strong>F</strong>alse"),
        ("un**believ**able", "un<strong>believ</strong>able"),
        ("*so 2*3 is* 2*3*1", "<em>so 2*3 is</em> 2*3*1"),
        ("**a*b** and (*c*)", "<strong>a*b</strong> and (<em>c</em>)"),
        ("**24%**, **(a)**: 2*3*4", "<strong>24%</strong>, <strong>(a)</strong>: 2*3*4"),
        ("_snake_case_ 2*3*4", "<em>snake_case</em> 2*3*4"),
        ("`2*3*4`", "<code>2*3*4</code>"),
    ],
)
def test_emphasis_keeps_working(text, expected):
    assert HtmlWriter().inline(text) == expected


def test_blocks_keep_working():
    writer = HtmlWriter()
    assert writer.block("Counts:\n- 5 cats\n- 7 dogs").count("<li>") == 2
    assert shown(writer.block("# Part A")) == "Part A"
    assert shown(writer.inline("# Claims")) == "# Claims"
    assert shown(writer.block("She said:\n\n> It works.")) == "She said:It works."
    for code in ("Run\n\n```\n> 2*3*4\n```", "Run\n\n    > 2*3*4"):
        assert "&gt; 2*3*4" in writer.block(code)


@pytest.mark.parametrize("suffix", ["pdf", "html", "docx", "md"])
def test_options_print_as_typed_on_a_worksheet(run, write, workspace, suffix):
    options = ["> 0.5", "- 5", "+ 3", "# of claims", "1. One", "2*3*4"]
    write("own.yaml", f"{{title: T, question: Q, parts: [{{ask: '> 7*8*9', choices: {options}, answer: '- 5'}}]}}")
    assert run("worksheet", "own.yaml", "-n", 1, "-o", f"out.{suffix}").exit_code == 0
    if suffix == "pdf":
        from pypdf import PdfReader

        text = PdfReader("out.pdf").pages[0].extract_text()
    elif suffix == "docx":
        text = shown(zipfile.ZipFile("out.docx").read("word/document.xml").decode())
    else:
        text = shown((workspace / f"out.{suffix}").read_text(encoding="utf-8").replace("\\", ""))
    assert [typed for typed in [*options, "> 7*8*9"] if typed not in text] == []


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\overline{B}", "B\u0305"),
        (r"\bar{x}", "x\u0305"),
        (r"\overline{AB}", "A\u0305B\u0305"),
        (r"0.\overline{36}", "0.3\u03056\u0305"),
        (r"\underline{B}", "B\u0332"),
        (r"a_{\overline{n}|}", "a_(n\u0305|)"),
        (r"\ddot{a}", "a-double-dot"),
    ],
)
def test_a_line_stays_on_its_side_of_the_letter_in_the_terminal(tex, text):
    assert text_math(tex, False) == text


def test_a_terminal_without_unicode_names_the_bar():
    assert text_math(r"\bar{x}", False).encode("ascii", SPELL_OUT) == b"x-bar"
