"""Time each job through the command line and the API, at its usual size and at ten times it.

    python benchmarks/run.py [WORD...] [--usual-only]

Given words, it runs only the rows that hold one of them. Needs the `benchmark` extra, on Linux or macOS.
"""

import argparse
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import inputs
from inputs import RECORD, RESPONSES, RETURNED
from measure import Wait, a_prompt, run, the_end, the_first_page, typical

import quizgen

# These were written from the manual, and nothing is tuned to them.
OWN = str(Path(__file__).resolve().parent / "problems")
SEED = "the benchmark's seed"
SEEDED = f"--seed {shlex.quote(SEED)}"


class Job(NamedTuple):
    """One job as a command, and as Python in which `q` is the package. In all three texts, {n} is its size."""

    name: str
    usual: int
    command: str
    code: str = ""
    inputs: Callable[[int], Path | None] = lambda n: None
    until: Wait = the_end


def worksheet(name: str, what: str = "") -> Job:
    code = f"q.write_worksheet(q.make_papers(q.load_bank({what and repr(what)}), {{n}}, seed={SEED!r}), 'quiz.pdf')"
    return Job(f"worksheet, {{n}} {name}", 10, f"worksheet {what and shlex.quote(what)} -n {{n}} {SEEDED}", code)


def export(name: str, usual: int, to: str, what: str = "") -> Job:
    code = f"q.export_bank(q.load_bank({what and repr(what)}), {to!r}, {{n}}, seed={SEED!r})"
    return Job(name, usual, f"export {what and shlex.quote(what)} --to {to} --variants {{n}} {SEEDED}", code)


def grade(name: str, usual: int, output: str) -> Job:
    code = f"q.write_grades(q.grade(q.read_record({RECORD!r}), {RESPONSES!r}), {output!r})"
    return Job(name, usual, f"grade {RECORD} {RESPONSES} -o {output}", code, inputs.answered_class)


def collect(name: str, usual: int, papers: Callable[[int], Path]) -> Job:
    return Job(name, usual, f"collect {RECORD} {RETURNED}", f"q.collect({RECORD!r}, {RETURNED!r})", papers)


def check(name: str, what: str) -> Job:
    code = f"q.check_bank(q.load_bank({what!r}), {{n}}); q.check_lessons(q.named_lessons({what!r})[0], {{n}})"
    return Job(f"check, {name} × {{n}} draws", 20, f"check {shlex.quote(what)} --draws {{n}}", code)


JOBS = [
    worksheet("problems"),
    worksheet("statistics problems", "statistics"),
    Job(
        "worksheet, {n} papers of 5 own problems",
        30,
        f"worksheet {shlex.quote(OWN)} -n 5 --versions {{n}} {SEEDED}",
        f"q.write_worksheet(q.make_papers(q.load_bank({OWN!r}), 5, seed={SEED!r}, versions={{n}}), 'quiz.pdf')",
    ),
    grade("grade, {n} papers, grades alone", 30, "grades.csv"),
    grade("grade, {n} papers, with feedback and report", 30, "graded.pdf"),
    collect("collect, {n} typed forms", 30, inputs.typed_forms),
    collect("collect, scans of {n} papers", 3, inputs.scans),
    Job(
        "review, {n} papers, first page",
        30,
        f"review {RECORD} --no-browser",
        f"q.review({RECORD!r}, browser=False)",
        inputs.collected_forms,
        the_first_page,
    ),
    export("export to Moodle, 5 own problems × {n}", 50, "moodle", OWN),
    export("export to Canvas, 5 own problems × {n}", 50, "canvas", OWN),
    export("practice page, classification × {n} variants", 2, "web"),
    export("practice page, statistics × {n} variants", 2, "web", "statistics"),
    Job("drill, first question, {n} answers stored", 10_000, "drill", "", inputs.history, a_prompt),
    Job("progress, {n} answers stored", 10_000, "progress", "", inputs.history),
    Job(
        "learn, a PDF guide, lessons: {n}",
        1,
        f"learn {{topics}} -o guide.pdf {SEEDED}",
        f"q.write_guide(q.load_lessons()[:{{n}}], 'guide.pdf', seed={SEED!r})",
    ),
    Job(
        "solve, {n} scores",
        100_000,
        "solve --scores scores.csv --label label --score score",
        "q.solve_scores('scores.csv', 'label', 'score')",
        inputs.scores,
    ),
    check("5 own problems", OWN),
    check("classification", "classification"),
]


def row(job: Job, n: int) -> str:
    folder, topics = job.inputs(n), " ".join(lesson.topic for lesson in quizgen.load_lessons()[:n])
    command = typical(["-m", "quizgen", *shlex.split(job.command.format(n=n, topics=topics))], folder, job.until)
    api = "–"
    if job.code:
        api = f"{typical(['-c', f'import quizgen as q; {job.code.format(n=n)}'], folder, job.until).seconds:.2f}"
    return f"| {job.name.format(n=f'{n:,}')} | {command.seconds:.2f} | {api} | {command.megabytes:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", nargs="*")
    parser.add_argument("--usual-only", action="store_true")
    arguments = parser.parse_args()
    # This compiles most modules, as pip would have.
    run(["-m", "quizgen", "worksheet"])
    print("| Job | Command, s | API, s | Command, MB |\n|---|--:|--:|--:|")
    for job in JOBS:
        if any(word in job.name for word in arguments.words or [""]):
            for times in (1,) if arguments.usual_only else (1, 10):
                print(row(job, times * job.usual), flush=True)


if __name__ == "__main__":
    main()
