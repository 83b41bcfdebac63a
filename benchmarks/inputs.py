"""Seeded inputs for the benchmarks. Each function fills a folder of its own, once, and gives its path."""

import csv
import json
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from measure import THIS_CHECKOUT, environment

import quizgen

RECORD, RESPONSES, RETURNED = "quiz-record.json", "responses.csv", "returned"

_ALL_FOLDERS = tempfile.TemporaryDirectory()
_SEED = "the benchmark's inputs"


def _new_folder() -> Path:
    return Path(tempfile.mkdtemp(dir=_ALL_FOLDERS.name))


def _command(folder: Path, *words: object, checkout: Path = THIS_CHECKOUT, typed: str = "") -> None:
    arguments = [sys.executable, "-m", "quizgen", *map(str, words)]
    subprocess.run(
        arguments, cwd=folder, env=environment(checkout), input=typed, text=True, capture_output=True, check=True
    )


def _answers(paper: dict, chance: random.Random) -> dict[str, str]:
    """By box. About three in ten are wrong. Written parts get a mark, as a person would give."""
    answers = {}
    for number, problem in enumerate(paper["problems"], 1):
        for part in problem["parts"]:
            wrong = [mistake["answer"] for mistake in part["mistakes"]] if chance.random() < 0.3 else []
            if part["kind"] == "written":
                answers[f"{number}{part['label']} points"] = "0"
            else:
                answers[f"{number}{part['label']}"] = chance.choice(wrong or [part["answer"]])
    return answers


def _papers(folder: Path) -> list[dict]:
    """Read as plain JSON, so that another version's record will do."""
    return json.loads((folder / RECORD).read_bytes())["papers"]


@cache
def scores(count: int) -> Path:
    folder, chance = _new_folder(), random.Random(count)
    labels = (chance.random() < 0.2 for _ in range(count))
    rows = (f"{label:d},{chance.betavariate(2 + 2 * label, 4 - label):.15f}\n" for label in labels)
    (folder / "scores.csv").write_text("label,score\n" + "".join(rows))
    return folder


@cache
def answered_class(count: int, what: tuple[str, ...] = (), checkout: Path = THIS_CHECKOUT) -> Path:
    """A record of named papers of ten problems, and their responses."""
    folder, chance = _new_folder(), random.Random(count)
    (folder / "class.csv").write_text("name,id\n" + "".join(f"Student {id},{id}\n" for id in range(1, count + 1)))
    _command(folder, "worksheet", *what, "--roster", "class.csv", "--seed", _SEED, "-o", RECORD, checkout=checkout)
    rows = [{"code": paper["code"], **_answers(paper, chance)} for paper in _papers(folder)]
    with (folder / RESPONSES).open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        writer.writeheader()
        writer.writerows(rows)
    return folder


def _printed_quiz(count: int, split: bool) -> tuple[Path, quizgen.Record]:
    folder = _new_folder()
    students = [quizgen.Student(f"Student {id}", str(id)) for id in range(1, count + 1)]
    record = quizgen.make_papers(quizgen.load_bank(), 3, seed=_SEED, students=students)
    quizgen.write_worksheet(record, folder / "quiz.pdf", split=split)
    (folder / RETURNED).mkdir()
    return folder, record


@cache
def typed_forms(count: int) -> Path:
    """Papers of three problems, each a PDF with its text fields filled in."""
    import pikepdf

    (folder, _), chance = _printed_quiz(count, split=True), random.Random(count)
    answers = {
        f"{paper['code']}-{box}": answer for paper in _papers(folder) for box, answer in _answers(paper, chance).items()
    }
    for path in (folder / "quiz-papers").glob("*.pdf"):
        with pikepdf.open(path) as pdf:
            for field in pdf.Root.AcroForm.Fields:
                if field.get("/FT") == "/Tx":
                    field.V = answers.get(str(field.T), "Most flags are false alarms.")
            pdf.save(folder / RETURNED / path.name)
    return folder


@cache
def scans(count: int) -> Path:
    """Papers of three problems, filled in and put through a copier.

    A font's digits stand in for handwriting. That does for timing; read_back.py measures how well real ones are read.
    """
    import numpy as np
    from PIL import Image, ImageDraw, ImageFont
    from scanning.composing import composed
    from scanning.digits import Digits

    from quizgen.render.pdf.stored_layouts import read_layouts

    (folder, record), font, samples = _printed_quiz(count, split=False), ImageFont.load_default(24), []
    for digit in range(10):
        picture = Image.new("L", (28, 28))
        ImageDraw.Draw(picture).text((14, 14), str(digit), 255, font, anchor="mm")
        samples.append((digit, np.array(picture) / 255))
    (folder / "font.ttf").write_bytes(font.font_bytes)
    pdf, layouts = (folder / "quiz.pdf").read_bytes(), read_layouts(folder / "quiz-pages.json")
    pages = composed(pdf, layouts, record, "copier", [Digits("Printed", samples)], [folder / "font.ttf"], _SEED)
    for number, (_, _, jpeg) in enumerate(pages):
        (folder / RETURNED / f"{number}.jpg").write_bytes(jpeg)
    return folder


@cache
def collected_forms(count: int) -> Path:
    folder = _new_folder()
    shutil.copytree(typed_forms(count), folder, dirs_exist_ok=True)
    _command(folder, "collect", RECORD, RETURNED)
    return folder


@cache
def history(answers: int) -> Path:
    """A real drill, with its attempts then copied until there are enough answers."""
    folder = _new_folder()
    _command(folder, "drill", "-n", 90, "--seed", _SEED, typed="1\nA\n" * 500)
    with closing(sqlite3.connect(folder / "home" / "history.sqlite3")) as database, database:
        ((last, each),) = database.execute("SELECT max(attempt), count(*) FROM answers")
        for table, key in (("attempts", "id"), ("answers", "attempt")):
            columns = [name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", [table])]
            values = ", ".join(f"{name} + ?" if name == key else name for name in columns)
            copies = [(copy * last, last) for copy in range(1, answers // each)]
            database.executemany(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} <= ?", copies)
    return folder
