import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

import quizgen
from quizgen.exact import Undefined
from quizgen.export.batches import every_problem
from quizgen.marking.answers import read_answer
from quizgen.marking.ranges import accepts
from quizgen.marking.reading import Reading, Unreadable, read_number
from quizgen.render.terminal.writer import TextWriter

FORMS = json.loads(Path(__file__).with_name("typed_forms.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("typed", "expected"), [case for group in FORMS.values() for case in group.items()])
def test_typed_forms(typed, expected):
    reading = read_answer(typed)
    if expected == "unreadable":
        assert isinstance(reading, Unreadable)
    elif expected in ("undefined", "infinite"):
        assert isinstance(reading.value, Undefined)
        assert reading.value.unbounded == (expected == "infinite")
    elif expected.startswith("~"):
        assert float(reading.value) == pytest.approx(float(expected[1:]), abs=1e-14)
    else:
        assert reading.value == Fraction(expected)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("0.24 or 0.6", "one answer"),
        ("29/599 = 0.0485", "do not agree"),
        ("log(2)", "ln, log2 or log10"),
        ("9^9^9", "too large"),
        ("#N/A", "spreadsheet"),
        ("7,407 dollars", "could mean 7407"),
    ],
)
def test_advice_names_the_cause(typed, advice):
    assert advice in read_answer(typed).advice


def test_a_count_is_the_whole_number_that_the_working_ends_in():
    assert read_answer("0.35 * 103 = 36", whole=True) == Reading(36, places=0)
    assert read_answer("1,026 cases", whole=True).value == 1026


@pytest.mark.parametrize("typed", ["2-1", "1:2", "5 cases", "a = 1"])
def test_cells_and_options_hold_no_arithmetic(typed):
    assert isinstance(read_number(typed), Unreadable)


def test_the_working_in_every_hint_is_a_right_answer():
    writer, tried, refused = TextWriter(width=1000), 0, []
    for batch in every_problem(quizgen.load_bank(), "1"):
        for part in (part for problem in batch.draw(2) for part in problem.parts if part.kind == "number"):
            if not (part.hints and re.fullmatch(r"\$\$[^$]*\$\$", part.hints[-1])):
                continue
            line = " ".join(writer.block(part.hints[-1], ()).split())
            for typed in (line, line.rpartition("=")[2]):
                reading = read_answer(typed, not part.places)
                tried += 1
                if isinstance(reading, Unreadable) or not accepts(part, reading.value):
                    refused.append((batch.source.id, typed, reading, part.answer))
    assert not refused, refused
    assert tried > 200
