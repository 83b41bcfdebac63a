"""Past each limit in docs/reference/limits.md there is a refusal, within a cap on memory and processor time."""

import os
import re
import sys
import traceback
from pathlib import Path

import pytest

import quizgen
from quizgen import limits
from quizgen.cli import main

resource = pytest.importorskip("resource")
pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]

SECONDS, MEGABYTES = 15, 500


@pytest.fixture(scope="module", autouse=True)
def imported():
    """Once here, and not in every child."""
    quizgen.render_papers(quizgen.make_papers(quizgen.load_bank("empty-sample"), 1, seed=1), "md")


def capped(*words):
    """The status and output of a command, run in a child that is killed at the caps."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        status = 70
        try:
            sys.stdout = sys.stderr = os.fdopen(writer, "w")
            in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
            resource.setrlimit(resource.RLIMIT_AS, (in_use + MEGABYTES * 2**20,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
            sys.argv = ["quizgen", *map(str, words)]
            main()
        except SystemExit as end:
            if isinstance(end.code, str):
                print(end.code)
            status = 1 if isinstance(end.code, str) else end.code
        except BaseException:
            traceback.print_exc()
        finally:
            sys.stdout.flush()
            os._exit(status)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        output = pipe.read()
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), output


def refusal(*words):
    before = set(Path().iterdir())
    status, output = capped(*words)
    assert status in (1, 2), output[-2000:]
    assert set(Path().iterdir()) == before
    return output


def problem(question="Find it.", draw=(), more=""):
    drawn = "".join(f"  {line}\n" for line in draw)
    text = question.replace("\n", "\n  ")
    return f"title: Large\ndraw:\n{drawn}question: |\n  {text}\nparts:\n  - {{ask: One, answer: 1}}\n{more}\n"


def chain(first, step, lines):
    """Each line uses the one above it as @."""
    return [f"a0: {first}", *(f"a{n + 1}: {step.replace('@', f'a{n}')}" for n in range(lines))]


def loop(body):
    return problem("{% set all = range(9999) %}{% for i in all %}" + body + "{% endfor %}")


STEPS = "too many steps: the limit is 100,000"
TOO_DEEP = "nested too deeply: the limit is 100 levels"
NEVER = "No draw met the conditions"
PAST_A_LIMIT = {
    "file size": (problem() + "#" * 1_000_000, "limit is 1 MB"),
    "aliases of text": (problem(draw=[f"a: [&a {'word ' * 9000}]", f"b: [{'*a,' * 9000}]"]), "aliases written out"),
    "aliases of lists": (problem(draw=[f"a: &a [{'1,' * 200}]", f"b: [{'*a,' * 200}]"]), "limit is 20,000"),
    "YAML depth": (problem(draw=["a: " + "[" * 500]), "limit is 20 levels"),
    "static text": (problem("word " * 20_001), "limit is 100,000 characters"),
    "names": (problem(draw=[f"a{n}: [word]" for n in range(5000)]), "limit is 500"),
    "formula length": (problem(draw=["a: " + "1+" * 1000 + "1"]), "limit is 2,000 characters"),
    "formula depth": (problem(draw=chain(1, "@ + 1", 200)), "100 levels"),
    "formula terms": (problem(draw=chain(1, "@ / 2 + @ / 2", 30)), "20,000 terms"),
    "exponent": (problem(draw=["a: 9 ** 9 ** 9"]), "limit is 100 digits"),
    "list length": (problem(draw=["a: range(10 ** 12)"]), "limit is 10,000 items"),
    "list depth": (problem(draw=chain("[1]", "[@]", 400)), "limit is 20 levels"),
    "doubling YAML lists": (problem(draw=chain("[1, 1]", "[@, @]", 18)), STEPS),
    "copies of a list": (problem(draw=chain("range(9999)", "@", 400)), STEPS),
    "powers in a loop": (loop("{% if " + "i ** 0.37 + " * 90 + "1 %}{% endif %}"), STEPS),
    "slices in a loop": (loop("{% if all[:] %}{% endif %}"), STEPS),
    "figures": (problem("{% for i in range(3000) %}{{ line_chart([1, 2], [i, 2]) }}{% endfor %}"), STEPS),
    "joined tables": (
        problem("{{ a12 }}", ["s: scores_from(several(900, 0, 1, step=0.001), [0.5])", *chain("[s]", "@ + @", 12)]),
        "limit is 100,000 characters",
    ),
    "attempts": (problem(draw=["a: between(1, 9)"], more="require: a < 0"), f"{NEVER} in 2,000 tries"),
    "slow attempts": (problem(draw=["a: range(9999)"], more="require: a[0] > 0"), NEVER),
    "parts": (problem(more="  - {ask: More, answer: 1}\n" * 100), "<= 100"),
    "choices": (problem(more=f"  - {{ask: Which, choices: {list(range(27))}}}"), "from 2 to 26"),
    "places": (problem(more="  - {ask: More, answer: 1, places: 13}"), "<= 12"),
    "lines": (problem(more="  - {ask: Why, model: So, lines: 31}"), "<= 30"),
    "TeX length": (problem("$" + "a+" * 10_000 + "a$"), "20,000 characters"),
    "TeX commands": (problem("$" + r"\sqrt" * 3900 + " a$"), "500 commands"),
    "TeX braces": (problem("$" + "{ " * 9000 + "a$"), TOO_DEEP),
    "TeX braces and comments": (
        problem(more='  - {ask: More, answer: 1, symbol: "' + r"_{%}\n" * 3900 + '"}'),
        TOO_DEEP,
    ),
    "TeX without braces": (problem("$" + r"\sqrt" * 400 + " a$"), TOO_DEEP),
    "TeX macros": (problem(r"$\def\a{\sqrt\sqrt\sqrt\sqrt\a}\a$"), "define none of your own"),
    "set entries": ("problems:\n" + "  - low-prevalence\n" * 19_000, "at most 500 problems"),
    "set count": ("problems:\n  - {from: low-prevalence, count: 501}", "<= 500"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_with_its_place(write, case):
    text, words = PAST_A_LIMIT[case]
    output = refusal("worksheet", write("large.yaml", text), "-o", "out.md")
    assert output.startswith("Error: large.yaml")
    assert words in output


def test_a_table_past_the_limit_is_refused(write):
    source = write("wide.yaml", problem("|a" * 300 + "|\n" + "|-" * 300 + "|\n" + "b\n" * 1000))
    assert "limit is 50,000 cells" in refusal("worksheet", source, "-n", 1, "-o", "out.tex")


def test_a_record_that_outgrows_the_memory_is_refused():
    with Path("large.json").open("wb") as sparse:
        sparse.truncate(1_900_000_000)
    assert "not enough memory" in refusal("worksheet", "large.json")


WITHIN_THE_LIMITS = {
    "a run of backticks": problem("$ " + "`" * 90_000),
    "unmatched backticks": problem("$ " + " ".join("`" * n for n in range(1, 400))),
    "dollars": problem("$a \\$" * 5000),
    "brackets": problem("[" * 20_000),
    "quotations": problem(">" * 5000 + " a"),
    "comments": problem(draw=[f"a: [{'1,' * 5000}]"]) + " #\n" * 200_000,
    "a long worked step": problem(
        draw=["x: several(600, 1, 9)"], more="  - {ask: Squares, answer: 'sum(products(x, x))'}"
    ),
    "a long table": problem(
        "| n | root |\n|-|-|\n{% for n in range(1000) %}\n| {{ n }} | {{ sqrt(n) }} |\n{% endfor %}"
    ),
}


@pytest.mark.parametrize("case", WITHIN_THE_LIMITS)
def test_awkward_text_within_the_limits_is_written(write, case):
    status, output = capped("worksheet", write("odd.yaml", WITHIN_THE_LIMITS[case]), "-n", 1, "-o", "out.html")
    assert status == 0, output
    assert Path("out-key.html").exists()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("worksheet -n 501", "500"),
        ("worksheet --versions 10001", "10000"),
        ("worksheet -n 11 --versions 10000", "100,000 problems"),
        ("check empty-sample --draws 100001", "100000"),
        ("export --to web -o a.html --variants 10001", "10000"),
        ("export --to web -o a.html --variants 10000", "100,000 in all"),
        ("solve --tp 1 --fp 1 --fn 1 --tn 1000000000000001", "1,000,000,000,000,000"),
        ("drill --minutes 1441", "1440"),
        ("worksheet huge.json", "2,000 MB"),
        ("solve --scores huge.csv --label y --score p", "200 MB"),
        ("show /dev/zero", "1 MB"),
    ],
)
def test_a_command_past_a_limit_is_refused(command, words):
    for name in ("huge.json", "huge.csv"):
        with Path(name).open("wb") as sparse:
            sparse.truncate(2_000_000_001)
    assert words in refusal(*command.split())


@pytest.mark.parametrize(
    ("rows", "words"),
    [([f"Student {n},{n}" for n in range(1, 10_002)], "10,000 students"), (["A" * 201 + ",1"], "200 characters")],
    ids=["students", "name"],
)
def test_a_roster_past_a_limit_is_refused(write, rows, words):
    assert words in refusal("worksheet", "--roster", write("class.csv", "\n".join(["name,id", *rows])))


@pytest.mark.parametrize(("limit", "ending"), [("FOLDER_ENTRIES", "txt"), ("FOLDER_YAML_FILES", "yaml")])
def test_a_huge_folder_is_refused_before_any_file_is_read(write, monkeypatch, limit, ending):
    monkeypatch.setattr(limits, limit, 20)
    for number in range(21):
        write(f"all/{number % 3}/{number}.{ending}", "[")
    assert "This folder is too large" in refusal("list", "all")


def test_hidden_folders_and_pipes_are_passed_over(write, monkeypatch):
    monkeypatch.setattr(limits, "FOLDER_ENTRIES", 20)
    for number in range(21):
        write(f"all/.git/{number}", "")
    write("all/old.yaml/one.yaml", problem())
    os.mkfifo("all/pipe.yaml")
    assert [each.id for each in quizgen.load_bank("all").problems] == ["one"]


def test_the_manual_states_every_limit():
    docs = Path(__file__).parent.parent / "docs/reference"
    stated = set(re.findall(r"\d[\d,]*\d(?: MB)?|\d MB", (docs / "limits.md").read_text(encoding="utf-8")))
    of_tables = set(re.findall(r"\d[\d,]*\d(?: MB)?", (docs / "solve.md").read_text(encoding="utf-8")))
    for name, value in vars(limits).items():
        if name.isupper():
            written = f"{value // 10**6:,} MB" if name.endswith("BYTES") else f"{value:,}"
            assert written in (of_tables if name.startswith("TABLE") else stated), name


def test_no_limit_takes_the_place_of_another():
    names = re.findall(r"^\w+(?= =)", Path(limits.__file__).read_text(encoding="utf-8"), re.MULTILINE)
    assert len(names) == len(set(names)) > 1
