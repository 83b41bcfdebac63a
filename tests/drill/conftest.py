import json
import os
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

import quizgen
from quizgen.drill.dialogue.console import Console
from quizgen.drill.history.queries import History
from quizgen.drill.session import Drill
from quizgen.render.terminal.writer import TextWriter
from quizgen.system.streams import Stream

# TP = 36, FP = 114, precision 0.2400; the sensitivity would be 0.6000.
SCREENING = """
title: Screening
draw:
  m: matrix(tp=36, fp=114, fn=24, tn=1026)
question: Of 1200 people, 60 are ill. A test flags 36 of them, and 150 people in all.
parts: [m.tp, m.fp, m.precision]
"""
ESSAY = """
title: Essay
question: A test flags 150 people.
parts:
  - ask: Half of that
    answer: 75
  - ask: Explain it to a manager.
    points: 4
    model: Most flags are false alarms.
    checklist: [Gives the counts, Names the class, States the cutoff, Admits the limits]
"""


class Clock:
    def __init__(self):
        self.now = datetime(2021, 3, 3, 19, 0, tzinfo=timezone(timedelta(hours=-5)))

    def __call__(self):
        return self.now

    def pass_(self, **time):
        self.now += timedelta(**time)


class Script(Console):
    """`student` is a list of lines, in which a function is called for its line, or a function of a problem's part."""

    def __init__(self, student, interactive, width):
        super().__init__(TextWriter(width), interactive)
        self.student, self.text = student if callable(student) else list(student), ""

    def write(self, text):
        self.text += text

    def read(self, prompt):
        if callable(self.student):
            line = self.student(self.drill.works[-1].problem, self.drill.works[-1].remaining[0])
        elif self.student:
            line = self.student.pop(0)
            line = line() if callable(line) else line
        else:
            raise EOFError
        self.write(f"{prompt}{line}\n")
        return line


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def drill(clock):
    """Hold a drill. The result also has the `text` that was shown, and its `words` on one line."""

    def drill(what, student, n=None, interactive=False, width=79, **options):
        console = Script(student, interactive, width)
        stream = Stream(f"{clock.now} {options.pop('stream', '')}")
        with History(warn=console.write) as history:
            bank = quizgen.load_bank(*what if isinstance(what, list) else [what])
            console.drill = held = Drill(bank, history, console, n, clock=clock, stream=stream, **options)
            held.run()
        held.text, held.words = console.text, " ".join(console.text.split())
        return held

    return drill


@pytest.fixture
def perfect():
    return lambda problem, part: " ".join(part.answer.split())


@pytest.fixture
def screening(write):
    return write("screening.yaml", SCREENING)


@pytest.fixture
def essay(write):
    return write("essay.yaml", ESSAY)


@pytest.fixture
def sums(write):
    """A folder of small problems, p0 and on, of the given difficulties."""

    def sums(*difficulties):
        for index, level in enumerate(difficulties):
            draw = "draw:\n  x: between(1, 9999)\nquestion: Take {{ x }}.\nparts:\n  - {ask: Add 1, answer: x + 1}"
            write(f"sums/p{index}.yaml", f"title: Sum {index}\ndifficulty: {level}\n{draw}")
        return "sums"

    return sums


@pytest.fixture
def database():
    return Path(os.environ["QUIZGEN_HOME"], "history.sqlite3")


@pytest.fixture
def exported(run):
    return lambda: json.loads(run("progress", "--json").stdout)


@pytest.fixture
def stored(exported):
    """Each stored answer, as (part, typed, status)."""
    return lambda: [
        (answer["part"], answer["typed"], answer["status"])
        for attempt in exported()["attempts"]
        for answer in attempt["answers"]
    ]
