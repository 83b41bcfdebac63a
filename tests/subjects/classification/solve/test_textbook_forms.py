import json

import pytest

import quizgen


@pytest.fixture
def answers(run):
    return lambda line: [part["answer"] for part in json.loads(run("solve", *line.split(), "--json").stdout)["parts"]]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        # TP = 36 and FP = 114.
        ("--positives 60 --negatives 1,140 --sensitivity 60% --specificity .9 --metrics tp,fp,ppv", "36 114 0.2400"),
        # 5.6 true flags and 9.3 false ones.
        ("--positives 7 --negatives 93 --sensitivity 0.8 --specificity 0.9 --metrics ppv,prevalence", "0.3758 0.0700"),
        ("--sensitivity 0.6 --specificity 0.9", "6.0000 0.4444"),
        ("--sensitivity 0.6 --specificity 1", "undefined 0.4000"),
        ("--sensitivity 0.6 --specificity 0.9 --metrics fpr,youden_j,dor", "0.1000 0.5000 13.5000"),
        ("--pretest 20% --lr 6", "0.2500 1.5000 0.6000"),
        ("--prevalence 0.5 --lr 0.25 --places 2", "1.00 0.25 0.20"),
        ("--pretest 0 --lr 6", "0.0000 0.0000 0.0000"),
        # Four wins, a tie and a loss in six pairs.
        ("--positive-scores 0.9,0.8,0.4 --negative-scores .6;.40 --metrics auc,tp,fp", "0.7500 2 1"),
        ("--positive-scores 9,8,4 --negative-scores 6;-1 --threshold 8 --strict --metrics auc,tp", "0.8333 1"),
    ],
)
def test_answers(answers, line, expected):
    assert answers(line) == expected.split()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--positives 60 --sensitivity 0.6 --specificity 0.9", "give --negatives as well"),
        ("--positives 0 --negatives 9 --sensitivity 0.6 --specificity 0.9", "the sensitivity is undefined"),
        ("--positives 7 --negatives 93 --sensitivity 0.8 --specificity 0.9 --metrics tp", "TP = 5.6"),
        ("--positives 7 --prevalence 5%", "--prevalence does not go with --positives"),
        ("--sensitivity 0.6 --specificity 0.9 --metrics ppv", "Give --prevalence"),
        ("--sensitivity 0.6 --specificity 0.9 --total 100", "give --prevalence as well"),
        ("--pretest 1 --lr 6", "has no odds"),
        ("--pretest 0.2 --lr -1", "0 or more"),
        ("--pretest 20 --lr 6", "type the percent sign"),
        ("--positive-scores 0,9;0,8 --negative-scores 0.1", "could be one score or two"),
        ("--positive-scores 1/3 --negative-scores 0.1", "as decimals"),
        ("--positive-scores high --negative-scores 0.1", "Cannot read 'high'"),
    ],
)
def test_what_cannot_be_solved_is_named(run, line, message):
    result = run("solve", *line.split())
    assert result.exit_code != 0
    assert message in " ".join(result.stderr.split())


def test_two_rates_say_nothing_of_a_precision():
    problem = quizgen.solve_test(0.6, 0.9, metrics="all")
    assert "precision" not in problem.solution
    assert {part.counts for part in problem.parts} == {None}


def test_scores_from_python_may_lack_a_class():
    problem = quizgen.solve_score_lists([0.7, 0.2], metrics="sensitivity,auc", threshold=0.7)
    assert [part.answer for part in problem.parts] == ["0.5000", "undefined"]
