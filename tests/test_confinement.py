"""Problem and set files get passed around. None can run code or bring a file's content into any output."""

import io
import re
import zipfile
from fractions import Fraction
from pathlib import Path
from types import GeneratorType, MethodType

import pytest
from msgspec import Struct
from pypdf import PdfReader

import quizgen
from quizgen.bank import Entry
from quizgen.errors import FileError, Place, QuizgenError
from quizgen.exact import Formula, Scenario
from quizgen.generate.drawing import Failures, draws
from quizgen.language import Expression, Scope
from quizgen.render.formats import formats
from quizgen.system.streams import Stream

SECRET = "XYZZY4417"
AS_TEXT = [
    '#read("@") #include "@" #eval("6 * 7007")',
    '"]#read("@")[#" \\"]#read("@") \\\\"#read("@")',
    '`") #read("@") #raw("`',
    '$\\text{") #read("secret.txt") ("}$',
    "\\input{@} \\include{@} ^^5cinput{@} \\write18{touch ran}",
    "`\\end{printout}\\input{@}`",
    "[c](file://@) <file://@> [d](javascript:alert(1))",
    '[e](<https://example.org/")[#read("@")]}\\input{@}>)',
    '<img src="@"> <iframe src="@"></iframe> <script src="@"></script> <object data="@"></object>',
    ']]> <!DOCTYPE a [<!ENTITY e SYSTEM "@">]> &e; $\\text{\\&e; <script src="secret.txt">}$',
]
ACTIVE = re.compile(r"""<(img|iframe|script|object|a)\b[^<>]* (src|href|data)="[^"]*(secret|javascript:)|<!ENTITY""")


@pytest.fixture
def secret(tmp_path):
    """Beside the working folder, in every form that some reader would accept."""
    for name in ("secret.txt", "secret.tex", "work/secret.txt"):
        (tmp_path / name).write_text(SECRET)
    (tmp_path / "secret.csv").write_text(f"{SECRET}\n1\n")
    (tmp_path / "secret.png").write_bytes(b"\x89PNG\r\n\x1a\n" + SECRET.encode())
    return tmp_path / "secret.txt"


def quoted(text):
    return "'" + text.replace("'", "''") + "'"


@pytest.fixture
def hostile(write, secret):
    """A set with each attempt in each place that takes text."""
    lines = [line.replace("@", str(path)) for line in AS_TEXT for path in (secret, secret.name)]
    every, label = quoted(" ".join(lines)), repr(" ".join(lines[1::2])).replace("$", "")
    paragraphs = "".join(f"  {line}\n\n" for line in lines)
    write(
        "hostile.yaml",
        f"title: {every}\ntopic: {every}\ndraw:\n  label: {quoted(label)}\n"
        f"question: |\n{paragraphs}  ```\n  {' '.join(lines)}\n  ```\n\n"
        "  {{ line_chart([1, 2], [1, 2], x_label=label, alt=label) }}\n"
        f"parts:\n  - {{ask: {every}, answer: 1, explain: {every}}}\n"
        f"  - {{ask: Which, choices: [{every}, No], answer: No}}\n",
    )
    keys = "".join(f"{key}: {every}\n" for key in ("title", "course", "instructions", "formula_sheet"))
    return quizgen.load_bank(write("set.yaml", f"{keys}blanks: [{every}]\nproblems: [hostile.yaml]"))


def unpacked(content):
    if content.startswith(b"%PDF"):
        return "".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return "".join(archive.read(name).decode(errors="replace") for name in archive.namelist())
    return content.decode()


def assert_inert(text):
    assert "7007" in text
    assert SECRET not in text
    assert "42042" not in text
    assert not Path("ran").exists()


@pytest.mark.parametrize("format", formats())
def test_markup_stays_text_on_every_page(hostile, format):
    for document in quizgen.render_papers(quizgen.make_papers(hostile, seed=1), format):
        text = unpacked(document)
        assert_inert(text)
        if format == "tex":
            assert not re.search(r"\\(input|include|write18)\b|\^\^", text)
        elif format in ("html", "docx"):
            assert not ACTIVE.search(text)
            assert not re.search(r'Target="(file:|[^"h]*secret)', text)


@pytest.mark.parametrize("to", ["moodle", "canvas", "web"])
def test_markup_stays_text_in_every_export(hostile, monkeypatch, to):
    # The question holds the temporary folder's path many times, and on some systems that is long.
    monkeypatch.setattr("quizgen.export.canvas.qti.LONGEST_STEM", 10**6)
    text = unpacked(quizgen.export_bank(hostile, to, 1, seed=1).content)
    assert_inert(text)
    assert not ACTIVE.search(text)


def test_markup_stays_text_in_the_terminal(hostile, run):
    assert_inert(run("show", "hostile.yaml").stdout)


@pytest.mark.parametrize(
    "tex",
    [
        r"\input{@}",
        r"\text{\input{@}}",
        r"\includegraphics{@}",
        r"\href{file://@}{a}",
        r"\csname input\endcsname{@}",
        r"\newcommand{\a}{\input}\a{@}",
        r"\catcode`!=0 !input @",
        r"^^5cinput{@}",
        r"\begin{filecontents}{ran}a\end{filecontents}",
    ],
)
@pytest.mark.parametrize("format", ["tex", "docx"])
def test_tex_that_reads_or_defines_never_reaches_latex_or_pandoc(write, secret, tex, format):
    write("one.yaml", f"title: One\nquestion: |\n  ${tex.replace('@', str(secret))}$\nparts: [{{ask: A, answer: 1}}]")
    with pytest.raises(QuizgenError, match=r"Cannot (typeset|write)"):
        quizgen.render_papers(quizgen.make_papers(quizgen.load_bank("one.yaml"), 1), format)


@pytest.mark.parametrize("format", formats())
def test_tex_that_arrives_in_a_value_is_refused_too(write, format):
    value = quoted(r'"$\\input{secret.txt}$"')
    write("one.yaml", f"title: One\ndraw:\n  a: {value}\nquestion: See {{{{ a }}}}\nparts: [{{ask: A, answer: 1}}]")
    with pytest.raises(QuizgenError, match=r"Cannot (typeset|write)"):
        quizgen.render_papers(quizgen.make_papers(quizgen.load_bank("one.yaml"), 1), format)


@pytest.mark.parametrize("path", ["../secret.*", "..\\secret.*", "@/secret.*", "link.*", "up/secret.*"])
@pytest.mark.parametrize(
    ("ending", "text"),
    [
        ("csv", "title: A\ndata: {d: {file: '%s', text: [a]}}\nquestion: A\nparts: [{ask: A, answer: 1}]"),
        ("png", "logo: '%s'\nproblems: [empty-sample]"),
        ("txt", "stories: '%s'\nproblems: [empty-sample]"),
        ("txt", "problems: ['%s']"),
    ],
    ids=["data", "logo", "stories", "from"],
)
def test_a_path_in_a_file_reaches_no_secret(write, secret, link, path, ending, text):
    secret.write_text(f"{SECRET}: 1")
    if path.startswith(("link", "up")):
        link(f"link.{ending}", secret.with_suffix(f".{ending}"))
        link("up", secret.parent)
    source = write("one.yaml", text % path.replace("*", ending).replace("@", str(secret.parent)))
    with pytest.raises(FileError, match=r"^one\.yaml:\d") as error:
        quizgen.make_papers(quizgen.load_bank(source), 1)
    assert SECRET not in str(error.value)


def test_a_formula_reaches_only_values():
    """Follow every attribute, item and call without arguments, from each kind of value that the bank draws."""
    expressions, seen, scope = {}, set(), Scope()

    def reached(owner, text):
        expression = expressions.get(text) or expressions.setdefault(text, Expression(text, Place("a"), ["x"]))
        scope.names, scope.steps = {"x": owner}, 0
        try:
            return [expression(scope)]
        except FileError:
            return []

    def visit(value, route):
        if isinstance(value, list | tuple | dict):
            for item in value.values() if isinstance(value, dict) else value:
                visit(item, f"{route}[]")
        elif isinstance(value, Scenario | Formula):
            if type(value) not in seen:
                seen.add(type(value))
                for name in filter(str.isidentifier, dir(value)):
                    for found in reached(value, f"x.{name}"):
                        assert not name.startswith("_")
                        for each in reached(value, f"x.{name}()") if isinstance(found, MethodType) else [found]:
                            visit(each, f"{route}.{name}")
        elif not isinstance(value, str | int | Fraction | None):
            assert isinstance(value, Struct | GeneratorType) or type(value).__module__.startswith("quizgen."), route
            assert not isinstance(value, Scope | Stream), route
            assert [name for name in dir(value) if reached(value, f"x.{name}")] == [], route

    for source in quizgen.load_bank().problems:
        drawn, _ = next(draws(source, Entry((source,)), Stream("1"), Failures()))
        visit(drawn.names, source.id)
    assert len(seen) > 25


@pytest.mark.parametrize("address", ["@", "file://@", "../secret.png", "link.png", "secret.txt"])
def test_an_image_comes_only_from_the_problems_folder(draw, secret, link, address):
    picture = secret.with_suffix(".png")
    if address == "link.png":
        link(address, picture)
    question = quoted(f"![a]({address.replace('@', picture.as_posix())})")
    with pytest.raises(FileError, match=r"outside this problem's folder|must be a file|An image ends in"):
        draw(f"title: T\nquestion: {question}\nparts: [{{ask: A, answer: 1}}]")
