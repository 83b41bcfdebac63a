import csv
from pathlib import Path

import pytest

import quizgen

# Every paper has the same numbers, so the tests can state the answers: 1a 36, 1b 114, 1c 0.24, 1d A, 2a 7.4074.
SCREENING = """
    title: Screening
    draw:
      year: between(1000, 9000)
      m: matrix(tp=36, fp=114, fn=24, tn=1026)
    question: In {{ year }}, a test found 36 of 60 cases, and raised 114 false alarms.
    parts:
      - m.tp
      - m.fp
      - {answer: m.precision, points: 2}
      - ask: Are most flags false?
        shuffle: false
        choices: [{text: "Yes", correct: true}, {text: "No", say: Count the false alarms.}]
"""
ESSAY = """
    title: Essay
    draw: {year: "between(1000, 9000)"}
    question: It is {{ year }}.
    parts:
      - {ask: Ratio, answer: 200 / 27}
      - {ask: Explain., model: A model answer., points: 4}
"""
RIGHT = {"1a": "36", "1b": "114", "1c": "0.24", "1d": "A", "2a": "7.4074", "2b points": "4"}


class Course:
    """A quiz of 10 points, handed out and ready to grade."""

    def __init__(self, run, *options):
        self._run = run
        assert run("worksheet", "set.yaml", *options, "-o", "quiz.md", "--seed", "s" * 20).exit_code == 0
        self.record = quizgen.read_record("quiz-record.json")
        self.codes = [paper.code for paper in self.record.papers]

    def row(self, index, changes=None, **who):
        """A row of right answers, but for `changes`."""
        return {"code": self.codes[index], **who, **RIGHT, **(changes or {})}

    def enter(self, *rows, name="responses.csv", delimiter=","):
        with Path(name).open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list({key: 0 for row in rows for key in row}), delimiter=delimiter)
            writer.writeheader()
            writer.writerows(rows)
        return name

    def grade(self, *words):
        """The command's result, and the rows of its grades file."""
        result = self._run("grade", "quiz-record.json", *words, "-o", "grades.csv", "--force")
        lines = Path("grades.csv").read_text("utf-8-sig").splitlines() if Path("grades.csv").exists() else []
        return result, list(csv.DictReader(lines))

    def scores(self, *words):
        return [row["score"] for row in self.grade(*words)[1]]


@pytest.fixture
def hand_out(run, write):
    write("screening.yaml", SCREENING)
    write("essay.yaml", ESSAY)
    write("set.yaml", "title: Quiz 1\nproblems: [screening.yaml, essay.yaml]")
    write("roster.csv", "name,id\nAnn Lee,007\nRaj Rao,120\nZoë Kim,121")
    return lambda *options: Course(run, *options)


@pytest.fixture
def course(hand_out):
    return hand_out("--roster", "roster.csv")
