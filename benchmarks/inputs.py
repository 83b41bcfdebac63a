"""Seeded input files for the benchmark, written into the current folder."""

import csv
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import quizgen
from quizgen.render.pdf import papers as pdf


def scores(count: int) -> str:
    chance, name = random.Random(count), f"scores-{count}.csv"
    labels = (chance.random() < 0.2 for _ in range(count))
    rows = (f"{label:d},{chance.betavariate(2 + 2 * label, 4 - label):.15f}\n" for label in labels)
    Path(name).write_text("label,score\n" + "".join(rows))
    return name


def graded_class(what: list[str], count: int) -> list[str]:
    """A record and its responses, of which about three in ten are wrong."""
    students = [quizgen.Student(f"Student {index}", str(index)) for index in range(1, count + 1)]
    record = quizgen.make_papers(quizgen.load_bank(*what), 10, seed="benchmark", students=students)
    chance, rows = random.Random(count), []
    for paper in record.papers:
        rows.append({"code": paper.code})
        for number, problem in enumerate(paper.problems, 1):
            for part in problem.parts:
                wrong_values = [mistake.answer for mistake in part.mistakes] if chance.random() < 0.3 else []
                rows[-1][f"{number}{part.label}"] = chance.choice(wrong_values or [part.answer])
    names = [f"class-{count}.json", f"class-{count}.csv"]
    Path(names[0]).write_bytes(record.to_json())
    with Path(names[1]).open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return names


def history(answers: int) -> str:
    """A real drill over the whole bank, with its attempts then copied until there are enough answers."""
    home = Path(f"history-{answers}").absolute()
    drill = [sys.executable, "-m", "quizgen", "drill", "-n", "90", "--seed", "benchmark"]
    typed = "1\nA\n" * 500
    subprocess.run(drill, input=typed, text=True, capture_output=True, env=os.environ | {"QUIZGEN_HOME": str(home)})
    columns = "at, problem, variant, mode, rating, score, made, avoided, memory"
    details = "part, typed, key, status, points, possible, hints, second_try, mistakes"
    with closing(sqlite3.connect(home / "history.sqlite3")) as database, database:
        ((first, each),) = database.execute("SELECT max(attempt), count(*) FROM answers")
        for copy in range(1, answers // each + 1):
            values = (copy * first, first)
            database.execute(f"INSERT INTO attempts SELECT id + ?, {columns} FROM attempts WHERE id <= ?", values)
            database.execute(
                f"INSERT INTO answers SELECT attempt + ?, {details} FROM answers WHERE attempt <= ?", values
            )
    return str(home)


def typst_sources(what: list[str], n: int, versions: int) -> list[str]:
    """The finished sources that `worksheet` compiles for this job."""
    record = quizgen.make_papers(quizgen.load_bank(*what), n, seed="benchmark", versions=versions)
    sources = [*pdf.key_sources(record, versions == 1), *pdf.paper_sources(record, versions == 1)]
    names = [f"source-{index}.typ" for index in range(len(sources))]
    for name, source in zip(names, sources, strict=True):
        Path(name).write_text(source(), encoding="utf-8")
    return names


def text2qti_quiz(count: int) -> str:
    """Finished one-number questions, so text2qti draws nothing and writes no solution."""
    name = f"questions-{count}.txt"
    questions = (
        f"{i}. Of {i + 50} flagged claims, {i} were fraudulent. Find the precision.\n= {i / (i + 50):.4f} +- 0.0001\n"
        for i in range(1, count + 1)
    )
    Path(name).write_text("\n".join(questions))
    return name
