"""Simulated students, to measure how often answers on the wrong paper are caught, and honest ones are doubted.

`python benchmarks/misplaced_answers.py QUIZ STUDENTS CLASSES` prints the figures in docs/reference/grading.md.
"""

import csv
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import quizgen

QUIZZES = {
    "short": "problems: [rates-from-counts]",
    "usual": "problems: [rates-from-counts, matrix-from-margins, natural-frequencies, zero-or-undefined]",
    "choices": "choices: true\nproblems: [rates-from-counts, matrix-from-margins, natural-frequencies, wald-interval]",
}


def draw(folder, quiz, papers, seed):
    (folder / "set.yaml").write_text(QUIZZES[quiz], encoding="utf-8")
    return quizgen.make_papers(quizgen.load_bank(folder / "set.yaml"), versions=papers, seed=seed)


def _wrong_answer(rng, part, stray):
    chance = rng.random()
    if chance < 0.15:
        return "-"
    if part.kind == "choice":
        return rng.choice([choice.letter for choice in part.choices if choice.letter != part.answer])
    if chance < 0.5 and part.mistakes:
        return rng.choice(part.mistakes).answer
    return stray.answer if stray.kind == "number" else "1"


def answers(rng, paper, strays, ability):
    """A wrong answer is blank, a known mistake, or the key of one of the `strays`, which are other draws.

    On one wrong problem in five, a student misreads the numbers and gives all the keys of another draw.
    """
    cells = {}
    for number, problem in enumerate(paper.problems, 1):
        others = [stray.problems[number - 1] for stray in rng.sample(strays, 8)]
        misread = rng.random() < 0.2 * (1 - ability)
        for index, part in enumerate(problem.parts):
            other = others[0] if misread else rng.choice(others)
            stray = other.parts[index % len(other.parts)]
            if part.kind == "written":
                cells[f"{number}{part.label} points"] = "0"
            elif misread and part.kind == stray.kind == "number":
                cells[f"{number}{part.label}"] = stray.answer
            else:
                cells[f"{number}{part.label}"] = (
                    part.answer if rng.random() < ability else _wrong_answer(rng, part, stray)
                )
    return cells


def statuses(folder, record, rows):
    """Each student's status, or None if the run stops. Row `n` is entered under the code of paper `n`."""
    rows = [{"code": paper.code, **row} for paper, row in zip(record.papers, rows, strict=True)]
    with (folder / "responses.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list({key: 0 for row in rows for key in row}))
        writer.writeheader()
        writer.writerows(rows)
    try:
        return [result.status for result in quizgen.grade(record, folder / "responses.csv").results]
    except quizgen.QuizgenError as error:
        if "do not fit these papers" not in str(error):
            raise
        return None


def measure(folder, quiz, students, classes):
    """Abilities are uniform from 0.1 to 1. In the swapped class, every tenth pair of rows has changed places."""
    rng, counts = random.Random(1), Counter()
    strays = list(draw(folder, quiz, 200, "strays").papers)
    for number in range(classes):
        record = draw(folder, quiz, students, f"class {number}")
        abilities = [rng.uniform(0.1, 1) for _ in record.papers]
        rows = [answers(rng, paper, strays, ability) for paper, ability in zip(record.papers, abilities, strict=True)]
        honest = statuses(folder, record, rows)
        counts["honest rows"] += students
        counts["honest classes stopped"] += honest is None
        counts["honest rows doubted"] += (honest or []).count("check")
        moved = {each: each ^ 1 for each in range(students - students % 2) if each % 20 < 2}
        swapped = statuses(folder, record, [rows[moved.get(each, each)] for each in range(students)])
        for row, author in moved.items():
            group = "strong" if abilities[author] >= 0.6 else "weak"
            counts[f"{group} rows swapped"] += 1
            counts[f"{group} rows caught"] += swapped is None or swapped[row] == "check"
        last_week = [answers(rng, rng.choice(strays), strays, ability) for ability in abilities]
        counts["wrong records stopped"] += statuses(folder, record, last_week) is None
    return counts


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name, count in sorted(measure(Path(scratch), sys.argv[1], *map(int, sys.argv[2:])).items()):
            sys.stdout.write(f"{name}: {count}\n")
