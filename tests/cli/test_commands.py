import json
import re
from pathlib import Path

import pytest

OWN = """
    title: Ratio
    draw:
      a: between(0, 9)
    require: [a != 5]
    question: Divide 6 by {{ a }}.
    parts:
      - {ask: Quotient, answer: 6 / a}
      - {ask: Dividend, answer: 6}
    examples:
      - {given: {a: 4}, answers: [1.5, 6]}
"""


def test_two_runs_never_share_a_file_name(run, workspace):
    assert [run("worksheet", "-n", 1).exit_code for _ in range(2)] == [0, 0]
    names = sorted(re.sub(r"-[A-Z0-9]{6}", "-CODE", path.name) for path in workspace.iterdir())
    assert names == sorted(["worksheet-CODE.pdf", "worksheet-CODE-key.pdf", "worksheet-CODE-record.json"] * 2)


def test_the_record_keeps_its_public_shape(run, workspace):
    run("worksheet", "all-negative-predictions", "-n", 1, "--seed", 7, "-o", "quiz.json")
    assert [path.name for path in workspace.iterdir()] == ["quiz.json"]
    record = json.loads(Path("quiz.json").read_bytes())
    paper = record["papers"][0]
    precision, _, _, npv = paper["problems"][0]["parts"][-4:]
    assert (record["format"], record["seed"], paper["student"]) == (2, "7", None)
    expected = {"label": "e", "kind": "number", "prompt": "Precision in sample B", "points": 1, "metric": "precision"}
    assert precision.items() >= (expected | {"answer": "undefined", "exact": None}).items()
    assert precision["mistakes"][0].items() >= {"id": "zero-for-undefined", "answer": "0.0000"}.items()
    assert float(npv["answer"]) == pytest.approx(npv["counts"]["tn"] / sum(npv["counts"].values()), abs=5e-5)


@pytest.mark.parametrize("format", ["pdf", "html", "md"])
def test_a_record_prints_the_same_papers_with_the_bank_gone(run, write, format):
    own = write("own.yaml", OWN)
    run("worksheet", own, "tie-at-threshold", "-n", 2, "-o", f"first.{format}")
    own.unlink()
    assert run("worksheet", "first-record.json", "-o", f"again.{format}").exit_code == 0
    for ending in (f".{format}", f"-key.{format}", "-record.json"):
        assert Path(f"again{ending}").read_bytes() == Path(f"first{ending}").read_bytes()


def test_a_different_quiz_needs_force(run):
    run("worksheet", "-n", 1, "--seed", 1, "-o", "quiz.md")
    before = Path("quiz-key.md").read_bytes()
    refused = run("worksheet", "-n", 1, "--seed", 2, "-o", "quiz.md")
    assert (refused.exit_code, Path("quiz-key.md").read_bytes()) == (1, before)
    assert run("worksheet", "-n", 1, "--seed", 2, "-o", "quiz.md", "--force").exit_code == 0
    assert Path("quiz-key.md").read_bytes() != before


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("worksheet thresholdz", "Did you mean 'thresholds'"),
        ("worksheet missing.yaml", "no file or folder"),
        ("worksheet missing.json", "Cannot read"),
        ("worksheet -o quiz.odt", ".pdf"),
        ("worksheet -n 0", "whole number from 1 to 500"),
        ("workshet", "Did you mean 'worksheet'"),
        ("solve --tp -1 --fp 0 --fn 0 --tn 0", "whole number"),
        ("solve --tp 1 --fp 0 --fn 0 --tn 0 --metrics recal", "Did you mean 'recall'"),
    ],
)
def test_bad_input_gets_a_message_and_writes_nothing(run, workspace, words, message):
    result = run(*words.split())
    assert result.exit_code != 0
    assert message in result.stderr
    assert not list(workspace.iterdir())


def test_list_as_json(run):
    assert json.loads(run("list", "empty-sample", "--json").stdout) == [
        {"id": "empty-sample", "topic": "undefined-metrics", "title": "No cases at all", "difficulty": 1}
    ]


def test_show_gives_the_worksheets_variant_in_plain_text(run):
    run("worksheet", "matrix-from-rates", "-n", 1, "--seed", 3, "-o", "quiz.json")
    precision = json.loads(Path("quiz.json").read_bytes())["papers"][0]["problems"][0]["parts"][4]["answer"]
    shown = run("show", "matrix-from-rates", "--seed", 3).stdout
    assert precision in shown
    assert not re.search(r"[\\$|]|\*\*", shown)


def test_check_reports_variants_rejections_and_surprises(run, write):
    result = run("check", write("own.yaml", OWN))
    assert result.exit_code == 0
    assert "9 distinct variants in 200 draws, 1 example proved" in result.stdout
    assert re.search(r"redraws +\d+% of tries: a != 5", result.stdout)
    assert "(a) is undefined in" in result.stdout
    assert "(b) is always '6'" in result.stdout


def test_check_holds_formulas_to_their_examples(run, write):
    result = run("check", write("own.yaml", OWN.replace("6 / a", "a / 6")))
    assert result.exit_code == 1
    assert "own.yaml:10: The example gives 1.5 for (a), but the key is 0.6667" in result.stderr


def test_check_gives_the_seed_of_a_fault(run, write):
    result = run("check", write("own.yaml", OWN + "    expect: [a != 7]"))
    again = run(*re.search(r"quizgen (show .*)", result.stderr)[1].split())
    assert (result.exit_code, again.exit_code) == (1, 1)
    assert "Drawn: a = 7" in again.stderr


def test_check_holds_the_printed_key_to_the_exact_value(run, write, monkeypatch):
    monkeypatch.setattr("quizgen.model.problem.show_number", lambda value, places: "99")
    result = run("check", write("own.yaml", OWN))
    assert result.exit_code == 1
    assert "99, is not marked right" in result.stderr
