"""Time each command and the API, at the usual size and at ten times it: `python benchmarks/run.py [GROUP...]`.

Needs the `benchmark` extra, on Linux or macOS. Prints a Markdown table for each group.
"""

import compileall
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import inputs
from measure import Measured, in_a_terminal, measure

import quizgen

CORE = [
    *("all-negative-predictions", "rates-from-counts", "matrix-from-rates", "low-prevalence-screening"),
    *("tie-at-threshold", "no-actual-positives", "count-the-flags", "accuracy-paradox", "zero-or-undefined"),
    "precision-from-prevalence",
]
FIGURES = ["roc-curves"]
OWN = [str(Path(__file__).absolute().parent / "problems")]
SEEDED = ["--seed", "benchmark", "--force"]
FLOOR = """
import sys, typst
compiler = typst.Compiler(ignore_system_fonts=True)
for name in sys.argv[2:]:
    compiler.compile(open(name, "rb").read(), pdf_tags=sys.argv[1] == "1")
"""

Rows = Iterator[tuple[str, Measured]]


def program(name: str) -> str:
    return shutil.which(name, path=str(Path(sys.executable).parent)) or name


def command(*words: object, closely: bool = False) -> Measured:
    return measure([program("quizgen"), *map(str, words)], closely=closely)


def api(code: str) -> Measured:
    return measure([sys.executable, "-c", f"from quizgen import load_bank\nimport quizgen as q\n{code}"])


def floor(what: list[str], n: int, versions: int) -> Measured:
    return measure(
        [sys.executable, "-c", FLOOR, str(versions), *inputs.typst_sources(what, n, versions)], closely=versions == 30
    )


def worksheets() -> Rows:
    for name, what in (("core problems", CORE), ("problems on ROC curves", FIGURES), ("own problems", OWN)):
        for n in (10, 100):
            yield f"{n} {name}, PDF", command("worksheet", *what, "-n", n, *SEEDED, "-o", "one.pdf")
    yield "10 from the whole bank, PDF", command("worksheet", *SEEDED, "-o", "one.pdf")
    yield "10 core problems, Typst alone", floor(CORE, 10, 1)
    for format in ("html", "md", "json", "docx", "tex"):
        yield f"10 core problems, .{format}", command("worksheet", *CORE, *SEEDED, "-o", f"one.{format}")
    for n in (10, 100):
        code = f"q.write_worksheet(q.make_papers(load_bank(*{CORE}), {n}, seed=1), 'api.pdf', force=True)"
        yield f"{n} core problems, PDF, API", api(code)


def classes() -> Rows:
    for name, what in (("core", CORE), ("own", OWN)):
        for size in (30, 300):
            options = ("--versions", size, *SEEDED, "-o", "class.pdf")
            yield f"{size} papers, {name}", command("worksheet", *what, *options, closely=size == 30)
            yield f"{size} papers, {name}, Typst alone", floor(what, 10, size)
    yield "1000 papers, core", command("worksheet", *CORE, "--versions", 1000, *SEEDED, "-o", "class.pdf")
    for size in (30, 300):
        code = f"q.write_worksheet(q.make_papers(load_bank(*{CORE}), seed=1, versions={size}), 'api.pdf', force=True)"
        yield f"{size} papers, core, API", api(code)


def grading() -> Rows:
    for size in (100, 1000):
        files = inputs.graded_class(CORE, size)
        yield f"{size} papers, grades", command("grade", *files, "--force", "-o", "grades.csv")
        yield f"{size} papers, grades, API", api(f"q.grade(q.read_record({files[0]!r}), {files[1]!r})")
        yield f"{size} papers, with feedback and report", command("grade", *files, "--force", "-o", "graded.pdf")


def exports() -> Rows:
    for variants in (100, 1000):
        for to, ending in (("moodle", "xml"), ("canvas", "zip")):
            options = ("--to", to, "--variants", variants, *SEEDED, "-o", f"bank.{ending}")
            yield f"5 core problems × {variants}, {to}", command("export", *CORE[:5], *options, closely=variants == 100)
            yield f"5 own problems × {variants}, {to}", command("export", *OWN, *options)
        code = f"q.export_bank(load_bank(*{CORE[:5]}), 'moodle', {variants}, seed='1')"
        yield f"5 core problems × {variants}, moodle, API", api(code)
        quiz = inputs.text2qti_quiz(5 * variants)
        yield f"{5 * variants} questions, text2qti", measure([program("text2qti"), quiz])
    for variants in (20, 200):
        options = ("--to", "web", "--variants", variants, *SEEDED, "-o", "page.html")
        measured = command("export", *options)
        yield f"whole bank × {variants}, web ({Path('page.html').stat().st_size / 1e6:.1f} MB)", measured


def drills() -> Rows:
    for answers in (0, 10_000, 100_000):
        os.environ["QUIZGEN_HOME"] = inputs.history(answers) if answers else "empty"
        drill = [program("quizgen"), "drill"]
        yield f"first question, {answers:,} answers stored", measure(drill, in_a_terminal)
        answering = partial(in_a_terminal, answer=b"0.5")
        yield f"feedback, {answers:,} answers stored", measure([*drill, "rates-from-counts"], answering)
        yield f"progress, {answers:,} answers stored", command("progress")


def tools() -> Rows:
    yield "list", command("list")
    yield "show", command("show", "matrix-from-rates")
    yield "schema", command("schema")
    yield "solve, four counts", command("solve", "--tp", 36, "--fp", 114, "--fn", 24, "--tn", 1026, "--metrics", "all")
    for count in (100_000, 1_000_000):
        file = inputs.scores(count)
        yield f"solve, {count:,} scores", command("solve", "--scores", file, "--label", "label", "--score", "score")
        yield f"solve, {count:,} scores, API", api(f"q.solve_scores({file!r}, 'label', 'score')")
    for draws in (20, 200):
        yield f"check, whole bank, {draws} draws", command("check", "--draws", draws)
    for draws in (200, 2000):
        yield f"check, own problems, {draws} draws", command("check", *OWN, "--draws", draws)


GROUPS: dict[str, Callable[[], Rows]] = {
    group.__name__: group for group in (worksheets, classes, grading, exports, drills, tools)
}

if __name__ == "__main__":
    # As after `pip install`, whatever the checkout's state.
    compileall.compile_dir(Path(quizgen.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[1:] or GROUPS:
            print(f"\n### {name.capitalize()}\n\n| Job | Seconds | MB |\n|---|--:|--:|")
            for job, (seconds, megabytes) in GROUPS[name]():
                places = 3 if seconds < 0.1 else 2 if seconds < 10 else 1
                print(f"| {job} | {seconds:.{places}f} | {megabytes:.0f} |", flush=True)
