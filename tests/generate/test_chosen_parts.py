"""A set's `parts` keeps some of a problem's parts."""

import re

import pytest
from msgspec.structs import replace

import quizgen
from quizgen.bank import Entry
from quizgen.errors import FileError
from quizgen.generate import draw_problem
from quizgen.system.streams import Stream

OWN = """\
title: Price
draw: {net: 80}
question: A thing costs {{ net }} before tax of 25%.
parts:
  - {ask: Tax, id: tax, answer: net * 0.25}
  - ask: Price with tax
    id: gross
    answer: net + tax
    hint: [Add (a) to the price., It is more than 80.]
  - ask: Price of three
    answer: 3 * gross
    explain: Multiply (b) by 3. The tax in (a) is already in it.
  - {ask: Half of (c), answer: 1.5 * gross}
solution: {check: Take (a) from (b)., interpretation: Part (c) is what is paid.}
"""


@pytest.fixture
def kept(write):
    def kept(parts, source="own.yaml"):
        write("own.yaml", OWN)
        bank = quizgen.load_bank(write("set.yaml", f"problems:\n  - from: {source}\n    parts: {parts}"))
        return quizgen.make_papers(bank, seed=1).papers[0].problems[0]

    return kept


def test_kept_parts_are_lettered_afresh_and_their_solution_stands_alone(kept):
    problem = kept("[c, B]")
    assert [(part.label, part.exact) for part in problem.parts] == [("a", "100"), ("b", "300")]
    assert r"\text{tax} = " in problem.parts[0].working
    assert problem.parts[0].hints[0] == "It is more than 80."
    assert "Multiply (a) by 3.\n" in problem.solution
    assert "Part (b) is what is paid." in problem.solution
    assert "Check" not in problem.solution
    assert quizgen.mark(problem, "b", {"a": "90", "b": "270"}).status == "follow-through"


@pytest.mark.parametrize(
    ("parts", "message"),
    [("[d]", "refers to (c). Add it"), ("[e]", "has no part (e). Its last is (d)"), ("[2]", "Give the letters")],
)
def test_parts_that_will_not_do(kept, parts, message):
    with pytest.raises(FileError, match=rf"set\.yaml:[23].*{re.escape(message)}"):
        kept(parts)


def test_a_table_is_kept_whole(kept):
    problem = kept("b, f", "matrix-from-rates")
    assert [part.metric for part in problem.parts] == ["tp", "fn", "fp", "tn", "accuracy"]


def test_a_pick_that_is_left_out_is_stated_in_the_solution(kept):
    assert re.search(r"Which metric answers this question\? \w", kept("b", "choose-the-metric").solution)


def test_each_last_part_of_the_bank_keeps_its_key_or_names_what_it_needs():
    needy = []
    for source in quizgen.load_bank().problems:
        entry = Entry((source,))
        last = draw_problem(source, Stream("1"), entry).parts[-1]
        try:
            alone = draw_problem(source, Stream("1"), replace(entry, parts=(last.label,)))
        except FileError:
            needy.append(re.search(r"\([a-z]\)", last.prompt))
            continue
        assert (alone.parts[-1].exact, alone.parts[-1].value) == (last.exact, last.value)
        assert set(re.findall(r"(?<= )\(([a-h])\)", alone.solution)) <= {part.label for part in alone.parts}
    assert all(needy)
