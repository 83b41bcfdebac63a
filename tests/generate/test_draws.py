import pickle
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

import quizgen
from quizgen.model.codes import draw_code, is_code
from quizgen.system import parallel
from quizgen.system.streams import Stream

CORE = ("all-negative-predictions", "rates-from-counts", "matrix-from-rates", "tie-at-threshold", "zero-or-undefined")
THREE = "title: T\ndraw: {x: 'pick(1, 2, 3)'}\nquestion: Double {{ x }}.\nparts: [{ask: Result, answer: 2 * x}]"
LOSSES = """
    title: T
    draw:
      premium: pick(0, 2000)
      losses: between(100, 900, step=100)
      expenses: 150
      outgo: losses + expenses
    question: Premium {{ premium }}, losses {{ losses }}, expenses {{ expenses }}.
    parts:
      - ask: Combined ratio
        id: ratio
        answer: outgo / premium
        places: 3
        mistakes: [{answer: premium / outgo, say: You divided the wrong way round.}]
"""


def papers(*what, n=None, **options):
    return quizgen.make_papers(quizgen.load_bank(*what), n, **{"seed": 1} | options).papers


def test_a_stream_is_pinned():
    # From hashlib alone: int.from_bytes(blake2b(b"7\x1e1").digest()) % 1000, and so on.
    stream = Stream("7")
    assert [stream.below(1000) for _ in range(3)] == [547, 210, 135]


def test_a_seed_gives_these_draws_on_every_machine():
    drawn = {problem.id: problem.drawn["m"] for problem in papers(*CORE, n=5, seed=7)[0].problems}
    assert drawn == {
        "rates-from-counts": "matrix(tp=23, fp=90, fn=15, tn=512)",
        "all-negative-predictions": "matrix(tp=0, fp=0, fn=7, tn=153)",
        "tie-at-threshold": "matrix(tp=3, fp=5, fn=1, tn=5)",
        "zero-or-undefined": "matrix(tp=5, fp=0, fn=13, tn=0)",
        "matrix-from-rates": "matrix(tp=832, fp=546, fn=208, tn=4914)",
    }


def test_one_core_and_many_draw_the_same_papers(monkeypatch):
    # A fresh process, since this one's threads would keep it from forking.
    words = ["worksheet", *CORE, "-n", "5", "--versions", "6", "--seed", "1", "-o", "many.json"]
    subprocess.run([sys.executable, "-m", "quizgen", *words], check=True, capture_output=True)
    monkeypatch.setattr(parallel, "cores", lambda: 1)
    assert papers(*CORE, n=5, versions=6) == quizgen.read_record("many.json").papers


@pytest.mark.parametrize("choices", [False, True])
def test_a_record_has_the_same_bytes_whether_or_not_workers_drew_it(choices):
    bank = quizgen.load_bank("rates-from-counts", "zero-or-undefined", "draw-the-roc-curve", "crossing-roc-curves")
    record = quizgen.make_papers(bank, 4, seed=1, choices=choices)
    assert replace(record, papers=pickle.loads(pickle.dumps(record.papers))).to_json() == record.to_json()


def test_rewording_or_adding_a_draw_keeps_the_other_numbers(draw):
    changed = LOSSES.replace("Premium", "The premium is").replace(
        "      premium:", "      z: between(1, 9)\n      premium:"
    )
    for seed in range(5):
        assert draw(LOSSES, seed).drawn.items() < draw(changed, seed).drawn.items()


def test_a_default_paper_mixes_topics_and_stories_from_easy_to_hard():
    for seed in range(5):
        problems = papers(seed=seed)[0].problems
        levels = [problem.difficulty for problem in problems]
        assert (len({problem.id for problem in problems}), levels) == (10, sorted(levels))
        assert len({problem.topic for problem in problems}) >= 5
        stories = [problem.drawn["s"] for problem in problems if "s" in problem.drawn]
        assert len(set(stories)) >= len(stories) - 1


def test_a_variant_never_repeats_on_a_paper(write):
    path = write("three.yaml", THREE)
    assert sorted(problem.parts[0].answer for problem in papers(path, n=3)[0].problems) == ["2", "4", "6"]
    with pytest.raises(quizgen.QuizgenError, match="only 3 variants"):
        papers(path, n=5)


def test_scarce_variants_are_spread_evenly_with_a_notice(write):
    record = quizgen.make_papers(quizgen.load_bank(write("three.yaml", THREE)), 1, seed=1, versions=9)
    assert Counter(paper.problems[0].parts[0].answer for paper in record.papers) == {"2": 3, "4": 3, "6": 3}
    assert "only 3 variants" in record.notices[0]
    assert len({paper.code for paper in record.papers}) == 9


def test_an_authors_formula_gets_a_worked_step_and_no_word_on_classifiers(draw):
    problem = draw(LOSSES.replace("pick(0, 2000)", "2000").replace("between(100, 900, step=100)", "500"))
    assert r"\text{outgo} = \text{losses} + \text{expenses} = 500 + 150 = 650" in problem.solution
    assert r"\frac{\text{outgo}}{\text{premium}} = \frac{650}{2000} = 0.325" in problem.solution
    assert "Answering 3.077 in (a). You divided the wrong way round." in problem.solution
    assert not re.search("flag|positive|matrix|Counts", problem.solution)


def test_an_answer_box_never_depends_on_the_draw(draw):
    texts = LOSSES, LOSSES.replace("outgo / premium", "0 if premium else outgo / 7").replace("places: 3", "")
    for text in texts:
        parts = [draw(text, seed).parts[0] for seed in range(8)]
        assert len({part.answer for part in parts} & {"undefined", "0.0000"}) == 1
        assert len({part.instruction for part in parts}) == 1


def test_the_focus_mistake_always_changes_an_answer(draw):
    text = """
        title: T
        draw: {m: "matrix(5, pick(2, 3), 3, 9)"}
        focus: sensitivity-for-precision
        question: Q
        parts: [m.precision]
    """
    assert {draw(text, seed).parts[0].counts["fp"] for seed in range(12)} == {2}


def test_choices_give_nothing_away():
    positions, ranks = Counter(), Counter()
    for paper in papers("rates-from-counts", n=1, versions=200, choices=True):
        for part in paper.problems[0].parts:
            texts = {choice.letter: choice.text for choice in part.choices}
            assert len(set(texts.values())) == 5
            assert "undefined" in texts.values()
            numbers = sorted(Fraction(text) for text in texts.values() if text != "undefined")
            assert abs(Fraction(texts[part.answer]) - Fraction(part.exact)) <= Fraction(1, 20000)
            assert 0 <= numbers[0] < numbers[-1] <= 1
            positions[part.answer] += 1
            ranks[numbers.index(Fraction(texts[part.answer]))] += 1
    assert min(positions.values()) > positions.total() / 5 * 0.6
    assert min(ranks[rank] for rank in range(4)) > ranks.total() / 4 * 0.6


def test_a_code_starts_with_a_letter_and_catches_any_one_typo():
    for seed in range(20):
        code = draw_code(Stream(str(seed)))
        assert code[0].isalpha()
        assert is_code(code)
        typos = {code[:i] + other + code[i + 1 :] for i in range(6) for other in "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
        assert [typo for typo in typos if is_code(typo)] == [code]


def test_the_values_behind_a_count_are_worked_out(draw):
    problem = draw("""
        title: T
        draw:
          n: 100
          ill: 20
          well: n - ill
          alarms: well // 10
          m: matrix(tp=ill, fp=alarms, fn=0, tn=well - alarms)
        question: Of {{ n }} people, {{ ill }} are ill. All of them are flagged, and a tenth of the rest.
        parts: [m.precision]
    """)
    assert r"\text{well} = n - \text{ill} = 100 - 20 = 80" in problem.solution
    assert r"\text{FP} = \text{alarms} = " in problem.solution


def test_the_instruction_does_not_tell_how_many_choices_are_right(draw):
    text = """
        title: T
        draw: {a: "between(1, 100)"}
        question: Take {{ a }}.
        parts:
          - ask: Which hold?
            choices: [{text: Positive, correct: true}, {text: Over 50, correct: a > 50}, Negative]
    """
    parts = [draw(text, seed).parts[0] for seed in range(10)]
    assert {len(part.key_letters) for part in parts} == {1, 2}
    assert {part.instruction for part in parts} == {"choose all that apply"}


@pytest.mark.parametrize("gap", [0, 3])
def test_a_whole_number_that_may_be_undefined_has_one_instruction(draw, gap):
    problem = draw(f"""
        title: T
        question: Q
        parts: [{{ask: A, answer: ceil(100 / {gap}), places: 0, or_undefined: true}}]
    """)
    assert problem.parts[0].answer == ("34" if gap else "undefined")
    assert problem.parts[0].instruction == "nearest whole number, or undefined"
