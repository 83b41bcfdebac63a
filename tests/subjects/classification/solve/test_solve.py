"""Solving from counts and from rates, and the reports."""

import json
from fractions import Fraction
from pathlib import Path

import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.subjects.classification.solve import solve_counts, solve_rates

COUNTS = ["--tp", 36, "--fp", 114, "--fn", 24, "--tn", "1,026"]
RATES = ["--prevalence", "5%", "--sensitivity", "3/5", "--specificity", "0,9"]
# 36/60, 1026/1140, 36/150, 1026/1050, 1062/1200 and 60/1200.
ANSWERS = {
    "sensitivity": "0.6000",
    "specificity": "0.9000",
    "precision": "0.2400",
    "npv": "0.9771",
    "accuracy": "0.8850",
    "prevalence": "0.0500",
}


def answers(printed):
    return {part["metric"]: part["answer"] for part in json.loads(printed)["parts"]}


@pytest.mark.parametrize("words", [COUNTS, RATES, [*RATES, "--total", "1 200"], [*RATES, "--total", 1250]])
def test_counts_and_rates_give_the_same_answers(run, words):
    assert answers(run("solve", *words, "--json").stdout) == ANSWERS


def test_only_a_real_sample_has_counts():
    assert solve_rates(0.05, 0.6, 0.9, 1200).parts[0].counts == {"tp": 36, "fp": 114, "fn": 24, "tn": 1026}
    assert {part.counts for part in solve_rates(0.05, 0.6, 0.9, metrics="all").parts} == {None}


def test_rates_that_give_no_whole_counts_are_said_to(run):
    printed = " ".join(run("solve", *RATES, "--total", 1250).stdout.split())
    assert "no whole counts for a total of 1250: TP = 37.5, FN = 25, FP = 118.75 and TN = 1068.75" in printed
    assert "a multiple of 200" in printed


def test_the_question_repeats_each_rate_exactly():
    question = solve_rates("0.000012", "2/3", 0.99995).question
    assert all(text in question for text in ("0.0012%", "2/3", "99.995%"))


@given(st.tuples(*[st.integers(0, 30)] * 4).filter(lambda c: c[0] + c[2] and c[1] + c[3]), st.booleans())
def test_the_rates_of_a_matrix_give_its_metrics_back(counts, with_total):
    tp, fp, fn, tn = counts
    n = sum(counts)
    rates = Fraction(tp + fn, n), Fraction(tp, tp + fn), Fraction(tn, tn + fp)
    found = solve_rates(*rates, n if with_total else None, "precision,npv,accuracy,f1,fpr")
    ratios = [(tp, tp + fp), (tn, tn + fn), (tp + tn, n), (2 * tp, 2 * tp + fp + fn), (fp, fp + tn)]
    assert [part.exact for part in found.parts] == [str(Fraction(a, b)) if b else None for a, b in ratios]


@pytest.mark.parametrize("rates", [(p, se, sp) for p in (0, 0.5, 1) for se in (0, 1) for sp in (0, 1)])
def test_extreme_rates_are_solved_with_figures(rates):
    p, se, sp = rates
    problem = solve_rates(*rates, metrics="precision,all", figures=True)
    assert (problem.parts[0].answer == "undefined") == (p * se + (1 - p) * (1 - sp) == 0)


def test_metrics_go_by_any_name_and_in_the_order_asked():
    parts = solve_counts(1, 31, 0, 0, "PPV, recall,npv,ppv", places=3).parts
    assert [(part.metric, part.answer) for part in parts] == [
        ("precision", "0.031"),
        ("sensitivity", "1.000"),
        ("npv", "undefined"),
    ]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "Give counts, rates or scores"),
        (COUNTS[:4], "give --fn and --tn as well"),
        ([*COUNTS, "--total", 5], "--tp does not go with --total"),
        ([*COUNTS, "--tp", "3.5"], "whole number"),
        ([*COUNTS, "--tp", "-1"], "whole number"),
        ([*COUNTS, "--tp", "200%"], "whole number"),
        ([*COUNTS, "--tp", "1.026"], "could mean 1026"),
        ([*COUNTS, "--tp", "1e99"], "the limit is"),
        ([*COUNTS, "--tp", "many"], "Cannot read 'many' as TP"),
        ([*COUNTS, "--metrics", "precison"], "Did you mean 'precision'"),
        ([*COUNTS, "--metrics", "auc"], "--scores"),
        ([*COUNTS, "-o", "report.xyz"], ".pdf, .html, .md, .json"),
        ([*COUNTS, "-o", ".."], "is a folder"),
        ([*RATES, "--prevalence", 12], "For 12%, type the percent sign"),
        ([*RATES, "--prevalence", "1/0"], "Cannot read '1/0' as the prevalence"),
        ([*RATES, "--total", 0], "A total of 0"),
        ([*RATES, "--metrics", "tp"], "--total"),
        ([*RATES, "--metrics", "tp", "--total", 1250], "no whole counts"),
    ],
)
def test_bad_requests_say_what_to_do(run, words, message):
    result = run("solve", *words)
    assert (bool(result.exit_code), result.stdout) == (True, "")
    assert message in result.stderr


@pytest.mark.parametrize("words", [COUNTS, RATES])
def test_a_report_has_the_answers_in_every_format(run, words):
    for name in ("r", "r.html", "r.md", "r.json"):
        assert run("solve", *words, "-o", name).exit_code == 0
    assert "0.9771" in pypdf.PdfReader("r.pdf").pages[0].extract_text()
    assert all(text in Path("r.html").read_text(encoding="utf-8") for text in ("0.9771", "<svg", "<math"))
    assert "| Negative predictive value | 0.9771 |" in Path("r.md").read_text(encoding="utf-8")
    assert answers(Path("r.json").read_bytes()) == ANSWERS


def test_a_report_replaces_another_only_with_force(run, write):
    path = write("r.md", "mine")
    assert "--force" in run("solve", *COUNTS, "-o", path).stderr
    assert path.read_text() == "mine"
    assert answers(run("solve", *COUNTS, "-o", path, "--force", "--json").stdout) == ANSWERS
    assert path.read_text(encoding="utf-8").startswith("# Metrics")
