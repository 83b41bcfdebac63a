"""Damaged records, problems, sets and answers give a result or a message, all the way to the page."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import quizgen
from quizgen.errors import FileError, QuizgenError
from quizgen.marking.judging import mark_problem
from quizgen.system.resources import PROBLEM_BANK, TEMPLATES

in_a_folder = settings(max_examples=80, suppress_health_check=list(HealthCheck))
FORMATS = st.sampled_from(["html", "md", "tex"])


@cache
def stored(id, choices=False):
    return quizgen.make_papers(quizgen.load_bank(id), 1, seed=1, choices=choices).to_json()


def read(data):
    Path("record.json").write_text(json.dumps(data), encoding="utf-8")
    return quizgen.read_record("record.json")


@pytest.mark.parametrize(
    ("choices", "field", "value"),
    [
        (False, "answer", ""),
        (False, "answer", "undefined"),
        (False, "exact", "1/0"),
        (False, "high", "1e999999999"),
        (False, "tolerance", "wide"),
        (False, "early", ["x"]),
        (False, "places", 10**9),
        (False, "places", -1),
        (False, "lines", 10**9),
        (False, "points", -1),
        (False, "label", "a"),
        (False, "kind", "choice"),
        (False, "follows", ["+"]),
        (False, "follows", ["/", "a", "z"]),
        (False, "follows", ["open", "a"]),
        (False, "mistakes", [{"id": "a", "answer": "A", "name": "", "say": ""}]),
        (True, "answer", "Z"),
        (True, "answer", "A,B"),
    ],
    ids=str,
)
def test_an_edited_part_is_named(choices, field, value):
    data = json.loads(stored("matrix-from-rates", choices))
    data["papers"][0]["problems"][0]["parts"][3][field] = value
    with pytest.raises(FileError, match=r"damaged.*part"):
        read(data)


def test_a_box_outside_its_table_is_refused():
    data = json.loads(stored("matrix-from-rates"))
    data["papers"][0]["problems"][0]["grids"][0]["boxes"]["b"] = [99, 99]
    with pytest.raises(FileError, match="a table does not fit"):
        read(data)


@pytest.mark.parametrize("choices", [False, True])
def test_no_built_in_problem_is_taken_for_damaged(choices):
    bank = quizgen.load_bank()
    record = quizgen.make_papers(bank, len(bank.problems), seed=2, choices=choices)
    assert read(json.loads(record.to_json())) == record


def slots(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


JSON_VALUES = [0, -1, 10**9, 1e308, 0.5, "", "z", "1/0", "undefined", "choice", r"$\foo$", [], ["+"], [[]], {}, None]


@in_a_folder
@given(
    st.sampled_from(["matrix-from-rates", "draw-the-roc-curve", "natural-frequencies"]),
    st.booleans(),
    st.randoms(use_true_random=False),
    st.sampled_from(JSON_VALUES),
    FORMATS,
)
def test_any_edit_of_a_record(id, choices, random, value, format):
    data = json.loads(stored(id, choices))
    owner, key = random.choice(list(slots(data)))
    owner[key] = value
    with suppress(QuizgenError):
        record = read(data)
        (problem,) = record.papers[0].problems
        assert len(mark_problem(problem, {part.label: "3" for part in problem.parts})) == len(problem.parts)
        assert quizgen.render_papers(record, format).key


ARGUMENT = re.compile(r"(?:(?<=[(=\[])|(?<=, ))[\w.]+(?=[,)\]])|(?<=: )[\w.]+$", re.MULTILINE)
CONDITIONS = re.compile(r"^(require|expect|focus|examples):.*\n(  .*\n)*", re.MULTILINE)
ODD_VALUES = ["0", "-1", "0.5", "10**99", "10**-99", "(0/0)", "x", "[]", "[1, 2]", "none", "true", "sqrt(2)", "'$'"]
FILES = sorted(PROBLEM_BANK.glob("*/*.yaml"))


@in_a_folder
@given(
    st.sampled_from(FILES) | st.just(TEMPLATES / "sets/quiz.yaml"),
    st.randoms(use_true_random=False),
    st.sampled_from(ODD_VALUES),
    st.booleans(),
    FORMATS,
)
def test_any_value_in_a_problem_or_a_set(path, random, value, choices, format):
    text = CONDITIONS.sub("", path.read_text(encoding="utf-8"))
    spot = random.choice(list(ARGUMENT.finditer(text)))
    Path("odd.yaml").write_text(text[: spot.start()] + value + text[spot.end() :], encoding="utf-8")
    try:
        bank = quizgen.load_bank("odd.yaml")
        record = quizgen.make_papers(bank, None if bank.entries else 1, seed=1, choices=choices)
    except FileError as error:
        assert error.place.file
    else:
        assert quizgen.render_papers(read(json.loads(record.to_json())), format).key


TYPED = [*"0159.,/%-+e $'()½²−∞٣\0\u200b", "e99", "e-99", "9" * 45, "undefined", "A", "and"]


@settings(max_examples=200)
@given(st.booleans(), st.lists(st.lists(st.sampled_from(TYPED), max_size=6).map("".join), min_size=6, max_size=6))
def test_any_typed_answers_get_verdicts(choices, typed):
    (problem,) = decoded("matrix-from-rates", choices).papers[0].problems
    answers = dict(zip((part.label for part in problem.parts), typed, strict=False))
    for label, verdict in mark_problem(problem, answers).items():
        assert verdict.points in (0, problem.part(label).worth)


@cache
def decoded(id, choices):
    return read(json.loads(stored(id, choices)))
