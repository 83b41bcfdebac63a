import re
import subprocess
import sys
from pathlib import Path

import quizgen
from quizgen.render.html.writer import HtmlWriter

ROOT = """
    title: A secret title
    question: Take the root of 49.
    parts: [{ask: The root, answer: sqrt(49) + 1000}]
"""


def test_a_bare_question_comes_before_its_solution(run, write):
    assert run("show", write("root.yaml", ROOT), "-o", "slide.qmd").exit_code == 0
    question, solution = Path("slide.qmd").read_text("utf-8").split("## Solution")
    assert question == "## Question {.smaller .scrollable}\n\nTake the root of 49.\n\n**(a)** The root\n\n"
    assert re.search("1.{0,3}007", solution)


def test_figures_are_files_beside_the_markdown(run):
    assert run("show", "auc-by-trapezoids", "-o", "week 3/my talk.md").exit_code == 0
    names = re.findall(r"!\[\]\((.+?)\)\{fig-alt=", Path("week 3/my talk.md").read_text("utf-8"))
    assert names
    assert all(Path("week 3", name).read_bytes().startswith(b"\x89PNG") for name in names)


def test_a_notebook_shows_the_question_and_folds_the_solution_away(write):
    (problem,), _ = quizgen.sample(quizgen.load_bank(write("root.yaml", ROOT)))
    shown, folded = problem._repr_html_().split("<details>")
    assert ("Take the root of 49." in shown, "007" in shown, "007" in folded) == (True, False, True)


def test_the_model_loads_no_layout():
    code = "import sys, quizgen.model.problem; sys.exit('quizgen.render' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_roots_are_written_with_a_sign_that_needs_no_math_font():
    html = HtmlWriter().inline(r"$\sqrt{a + \sqrt[3]{\frac{b}{c}}}$")
    assert re.sub("<[^>]+>", "", html) == "√a+3√bc"
    assert html.count("border-top") == 2
