"""Worksheets as Word and LaTeX. The Word file is read as XML, and the LaTeX is compiled where TeX is installed."""

import re
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import pypdfium2
import pytest

import quizgen
from quizgen.render.math.portable import portable
from quizgen.system.resources import TEMPLATES

PROBLEMS = Path(__file__).parents[1] / "export/problems"
AWKWARD = "a}b #1 ~x ]]> [a] [part_a] </script> <!x <b> & &x; {1:SA:=x} {#1} @@PLUGINFILE@@ 5% ^^5c é ≥ α"
STUDENTS = [quizgen.Student("O'Neil & <b>#1_$x$", "007"), quizgen.Student("Zoe\u0308 \\input{x}", "8")]


@pytest.fixture(scope="session")
def latex():
    """TeX is often installed in part, so each package that the templates use is looked for."""
    if not (shutil.which("pdflatex") and shutil.which("kpsewhich")):
        pytest.skip("Compiling LaTeX needs pdflatex and kpsewhich on PATH.")
    preamble = "".join(path.read_text(encoding="utf-8") for path in (TEMPLATES / "latex").glob("*.tex"))
    used = {name for names in re.findall(r"\\usepackage(?:\[.*?])?{(.*?)}", preamble) for name in names.split(", ")}
    needed = {f"{name}.sty" for name in used - {"fontspec"}}  # pdflatex does not load that one.
    found = subprocess.run(["kpsewhich", *needed], capture_output=True, text=True, check=False).stdout
    if missing := needed - {Path(line).name for line in found.splitlines()}:
        pytest.skip(f"This LaTeX lacks {', '.join(sorted(missing))}.")


@pytest.fixture(scope="module")
def awkward():
    bank = quizgen.load_bank(PROBLEMS / "awkward.yaml", PROBLEMS / "pictured.yaml")
    return quizgen.make_papers(bank, 2, seed=1, students=STUDENTS).on_paper("a4")


@pytest.fixture(scope="module")
def whole_bank():
    bank = quizgen.load_bank()
    return quizgen.make_papers(bank, len(bank.problems), seed=1)


def parts_of(docx):
    with ZipFile(BytesIO(docx)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return {name: fromstring(each) if name.endswith((".xml", ".rels")) else each for name, each in files.items()}


def text_of(element):
    return " ".join("".join(each.text or "" for each in element.findall(".//{*}t")).split())


def values(element, *tags):
    return [value for tag in tags for each in element.findall(f".//{{*}}{tag}") for value in each.attrib.values()]


def compiled(source):
    Path("quiz.tex").write_bytes(source)
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "quiz.tex"]
    done = subprocess.run(command, capture_output=True, check=False)
    assert done.returncode == 0, done.stdout.decode(errors="replace")[-1500:]
    with pypdfium2.PdfDocument("quiz.pdf") as document:
        return "\n".join(page.get_textpage().get_text_range() for page in document)


def test_word_has_native_equations_tables_and_figures_and_text_stays_text(awkward):
    paper, key = map(parts_of, quizgen.render_papers(awkward, "docx"))
    document = paper["word/document.xml"]
    text = text_of(document)
    assert text.count(AWKWARD) == 2 * 4
    assert all(student.name in text for student in STUDENTS)
    assert f"Model {AWKWARD}" in text_of(key["word/document.xml"])
    assert "Model a" not in text
    assert len(document.findall(".//{*}oMath")) == 2 * 2
    assert key["word/document.xml"].find(".//{*}oMathPara//{*}f") is not None
    assert values(document, "tblStyle").count("TableToFill") == 2
    assert len(document.findall(".//{*}drawing")) == 2 * 2
    assert all(each.get("descr") for each in document.findall(".//{*}docPr"))
    for files in (paper, key):
        defined = set(values(files["word/styles.xml"], "style"))
        assert set(values(files["word/document.xml"], "pStyle", "rStyle", "tblStyle")) <= defined
    targets = {each.get("Id"): each.get("Target") for each in paper["word/_rels/document.xml.rels"]}
    footers = [text_of(paper[f"word/{targets[id]}"]) for id in values(document, "footerReference") if id != "default"]
    assert [footer.split()[-3] for footer in footers] == [each.code for each in awkward.papers]
    assert values(document, "pgSz") == ["11906", "16838"] * 2
    assert text_of(key["word/document.xml"]).startswith("Marking grid")
    assert len(key["word/document.xml"].findall(".//{*}sectPr")) == sum("footer" in name for name in key) == 3


def test_a_power_in_word_has_the_whole_bracket_as_its_base(write):
    path = write("p.yaml", "title: T\nquestion: $(p - y)^2$\nparts: [{ask: A, answer: 1}]")
    paper = quizgen.render_papers(quizgen.make_papers(quizgen.load_bank(path), 1), "docx").papers
    assert "p−y" in text_of(parts_of(paper)["word/document.xml"].find(".//{*}sSup/{*}e"))


@pytest.mark.parametrize(("joint", "lines"), [(" = ", 2), (r" \quad y = ", 1)])
def test_a_long_chain_of_equalities_in_word_starts_again_from_its_left_side(write, joint, lines):
    terms = " + ".join(["1000"] * 9)
    path = write("p.yaml", f"title: T\nquestion: $$x = {terms}{joint}{terms}$$\nparts: [{{ask: A, answer: 1}}]")
    paper = quizgen.render_papers(quizgen.make_papers(quizgen.load_bank(path), 1), "docx").papers
    assert [text_of(each)[:2] for each in parts_of(paper)["word/document.xml"].findall(".//{*}oMath")] == ["x="] * lines


def test_the_whole_bank_in_word_has_a_box_for_each_number_and_no_solution(whole_bank):
    paper, key = (parts_of(each)["word/document.xml"] for each in quizgen.render_papers(whole_bank, "docx"))
    problems = whole_bank.papers[0].problems
    styles = values(paper, "pStyle")
    numbers = [part for problem in problems for part in problem.parts if part.kind == "number"]
    assert styles.count("AnswerBox") + styles.count("CellBox") == len(numbers)
    assert len(paper.findall(".//{*}cantSplit")) >= styles.count("AnswerBox")
    assert "Common mistake" not in text_of(paper)
    assert "Common mistake" in text_of(key)
    assert "\\frac" not in text_of(key)


@pytest.mark.parametrize("format", ["docx", "tex"])
def test_a_students_copy_does_not_depend_on_the_answers(write, format):
    def paper(answer):
        text = f"title: T{len(answer)}\nquestion: Q\nparts: [{{ask: A, answer: {answer}}}]"
        return quizgen.render_papers(quizgen.make_papers(quizgen.load_bank(write("p.yaml", text)), 1, seed=1), format)

    one, other = paper("0/0"), paper("36 / 150")
    assert one.papers == other.papers
    assert one.key != other.key


def test_without_pandoc_word_says_how_to_get_it_and_latex_still_works(run, monkeypatch, workspace):
    monkeypatch.setitem(sys.modules, "pypandoc", None)
    result = run("worksheet", "empty-sample", "-n", 1, "-o", "quiz.docx")
    assert result.exit_code == 1
    assert "pip install pypandoc-binary" in result.stderr
    assert list(workspace.iterdir()) == []
    assert run("worksheet", "empty-sample", "-n", 1, "-o", "quiz.tex").exit_code == 0
    assert r"\numberpart" in Path("quiz.tex").read_text(encoding="utf-8")


def test_text_is_escaped_for_latex(awkward):
    source = quizgen.render_papers(awkward, "tex").papers.decode()
    assert r"O'Neil \& \textless{}b\textgreater{}\#1\_\$x\$" in source
    assert source.count(r"\end{document}") == 1
    assert "\\input" not in source
    assert "^^" not in source


def test_awkward_text_compiles_and_stays_text(latex, awkward):
    paper, key = ("".join(compiled(each).split()) for each in quizgen.render_papers(awkward, "tex"))
    assert "Questiona}b#1~x]]>[a][part_a]</script><!x<b>&&x;{1:SA:=x}{#1}" in paper
    assert "Zoë\\input{x}" in paper
    assert "Falsepositiverate" in paper
    assert "Modela}b" in key
    assert key.startswith("Markinggrid")
    assert "Modela}b" not in paper


def test_the_whole_bank_compiles(latex, whole_bank):
    count = len(whole_bank.papers[0].problems)
    for source in quizgen.render_papers(whole_bank, "tex"):
        assert set(re.findall(r"Question (\d+)", compiled(source))) == {str(n) for n in range(1, count + 1)}


@pytest.mark.parametrize(
    "tex",
    [
        r"\input{notes}",
        r"\newcommand{\x}{\input{notes}} 1",
        r"\newcommand{\input}{a}\input{notes}",
        r"\def\x{1}\x",
        r"\let\x\frac",
        r"\text{^^5cinput{notes}}",
        r"\label{^^5cinput notes}",
        "a \\\\% \r \\input{notes}",
        r"\begin{input}{notes}\end{input}",
        r"\begin {filecontents}{x}\end{filecontents}",
        r"\csname input\endcsname",
        r"\directlua{print(1)}",
        r"x \) y",
        r"x } {",
    ],
)
def test_a_formula_cannot_read_files_or_run_code(tex):
    with pytest.raises(quizgen.QuizgenError):
        portable(tex)


@pytest.mark.parametrize("format", ["docx", "tex"])
def test_such_a_formula_stops_the_worksheet(run, write, workspace, format):
    path = write("p.yaml", "title: T\nquestion: $\\newcommand{\\x}{\\input{p.yaml}} 1$\nparts: [{ask: A, answer: 1}]")
    result = run("worksheet", path, "-n", 1, "-o", f"quiz.{format}")
    assert "newcommand" in result.stderr
    assert list(workspace.iterdir()) == [workspace / path]


@pytest.mark.parametrize(
    ("tex", "written"),
    [
        (r"\binom{n}{2} \ge 1,026", r"\binom{n}{2} \ge 1{,}026"),
        (r"a \lt 5%", r"a < 5\%"),
        (r"\begin{align} a &= b \\ c &= d \end{align}", r"\begin{aligned} a &= b \\ c &= d \end{aligned}"),
    ],
)
def test_ordinary_formulas_stay_as_written(tex, written):
    assert portable(tex) == written
