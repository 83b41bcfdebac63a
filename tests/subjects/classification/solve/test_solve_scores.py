"""Solving from a file of labels and scores."""

import random
from pathlib import Path

import pypdf
import pytest
import xlsxwriter

from quizgen.errors import FileError
from quizgen.subjects.classification.solve import solve_scores

CLEAN = "y,p\n1,0.9\n1,0.7\n1,0.35\n0,0.7\n0,0.125\n0,0.05\n"
COMMAND = ["solve", "--scores", "s.csv", "--label", "y", "--score", "p"]


def solve(text, **options):
    Path("s.csv").write_text(text, encoding="utf-8")
    return solve_scores("s.csv", "y", "p", **options)


def answers(problem):
    return {part.metric: part.answer for part in problem.parts}


def cells(problem):
    return tuple(problem.parts[0].counts.values())


def test_a_small_file_by_hand():
    found = answers(solve(CLEAN))
    # Of 9 pairs, 7 are won and 1 is tied. The precisions at the positives are 1, 2/3 and 3/4.
    assert (found["precision"], found["auc"], found["average_precision"]) == ("0.6667", "0.8333", "0.8056")
    # (0.01 + 0.09 + 0.4225 + 0.49 + 0.015625 + 0.0025) / 6
    assert found["brier"] == "0.1718"


@pytest.mark.parametrize("seed", range(3))
def test_random_files_with_ties_agree_with_scikit_learn(seed):
    from sklearn import metrics

    draw = random.Random(seed)
    y = [draw.randrange(2) for _ in range(300)]
    p = [round(draw.uniform(0.01 + 0.2 * each, 0.8 + 0.19 * each), draw.choice([2, 2, 17])) for each in y]
    found = answers(solve("y,p\n" + "".join(f"{a},{b}\n" for a, b in zip(y, p, strict=True)), places=10))
    expected = {
        "precision": metrics.precision_score(y, [each >= 0.5 for each in p]),
        "auc": metrics.roc_auc_score(y, p),
        "average_precision": metrics.average_precision_score(y, p),
        "brier": metrics.brier_score_loss(y, p),
        "log_loss": metrics.log_loss(y, p),
    }
    assert {id: float(found[id]) for id in expected} == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("threshold", ["0.7", "70%", "7/10", "0,70", 0.7])
def test_a_tie_follows_the_stated_rule(threshold):
    at_least, above = solve(CLEAN, threshold=threshold), solve(CLEAN, threshold=threshold, strict=True)
    assert (cells(at_least), cells(above)) == ((2, 1, 1, 2), (1, 0, 2, 3))
    assert "2 scores are exactly 0.700, and so flagged" in at_least.question
    assert "and so not flagged" in above.question


def test_the_cutoff_is_compared_beyond_a_float_s_digits():
    text = "y,p\n1,0.29999999999999999999\n1,0.3\n1,0.30000000000000000001\n0,1e-320\n"
    assert cells(solve(text, threshold="0.3")) == (2, 0, 1, 1)
    assert cells(solve(text, threshold="0.3", strict=True)) == (1, 0, 2, 1)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t").replace(".", ","),
        'y,p\n1,90%\n1,70 %\n1,35.0%\n0,"70,0%"\n0,12.5%\n0,5%\n',
        "y,p\n1.0,9e-1\n1,.7\n+1,+0.35\n-1,7.0E-01\n−1,0.125\u202c\n-1.0,5e-2\n",
        "y,p\nYes,0.9\nYES,0.7\n yes ,0.35\nNo\u200b,0.7\nno,0.125\nNO,0.05\n",
        CLEAN.replace("1,", "TRUE,").replace("0,", "False,"),
        "Test set, March\n\n" + CLEAN.replace("y,p", "Y,P,notes").replace("\n0,0.7", "\n\n0,0.7,checked"),
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_result(text):
    assert answers(solve(text, places=12)) == answers(solve(CLEAN, places=12))


def test_a_workbook_gives_the_clean_result():
    with xlsxwriter.Workbook("s.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["y", True, True, True, False, False, False])
        sheet.write_column("B1", ["p", 0.9, 0.7, 0.35, 0.7, 0.125, 0.05], book.add_format({"num_format": "0%"}))
    assert answers(solve_scores("s.xlsx", "y", "p", threshold=0.7)) == answers(solve(CLEAN, threshold=0.7))


@pytest.mark.parametrize(
    ("text", "above_100"),
    [
        ("y,p\n1,1.234\n0,2\n", 0),
        ("y;p\n1;1,234\n0;2\n", 0),
        ("y;p\n1;1.234\n0;0.5\n", 0),
        ("y;p\n1;1.234\n0;0,5\n", 1),
        ('y,p\n1,"1,234"\n0,0.5\n', 1),
        ('y,p\n1,"1,234"\n0,"0,5"\n', 0),
        ('y,p\n1,"1,234"\n1,"2,000.50"\n0,7\n', 2),
        ('y,p\n1,"$1,234"\n0,$7\n', 1),
    ],
)
def test_the_column_settles_whether_a_mark_groups_thousands(text, above_100):
    assert cells(solve(text, threshold=100))[0] == above_100


@pytest.mark.parametrize(
    ("text", "positive", "message"),
    [
        (CLEAN + "2,0.5\n", None, r"s.csv:8: '2' is a third label .* beside '1' and '0'"),
        (CLEAN + "1,\n", None, r"s.csv:8: The value in the column 'p' is missing"),
        (CLEAN + "1,NA\n", None, r"s.csv:8: .* is missing \(NA\)"),
        (CLEAN + "1\n", None, r"s.csv:8: .* is missing"),
        ("y,p\n1,0.5\nNA,0.5\n", "1", r"s.csv:3: The label in the column 'y' is missing"),
        (CLEAN + "1,high\n", None, r"s.csv:8: 'high' .* is not a number"),
        (CLEAN + "1,inf\n", None, r"s.csv:8: 'inf' .* is not a number"),
        (CLEAN + "1,0.1_0\n", None, r"s.csv:8: .* is not a number"),
        (CLEAN + "1,25-Jun\n", None, r"s.csv:8: .* is a date"),
        (CLEAN + "1,1e-999\n", None, r"s.csv:8: .* limit"),
        (CLEAN + "1,1e340\n", None, r"s.csv:8: .* limit"),
        (CLEAN + "1,0." + "1" * 5000, None, r"s.csv:8: .* is not a number"),
        (CLEAN + "1,0,5\n", None, r"s.csv:8: This row has 3 cells"),
        ('y,p\n1,"1,234"\n0,7\n', None, r"s.csv:2: '1,234' .* could mean 1234 or a decimal"),
        ("y,p\nsick,0.5\nwell,0.1\n", None, "Which class is positive.* --positive: 'sick' or 'well'"),
        ("y,p\n1,0.5\n2,0.1\n", None, "Which class is positive"),
        ("y,p\nsick,0.5\nwell,0.1\n", "ill", "No label .* is 'ill'.* 'sick' or 'well'"),
        ("y,p\n1,0.5\n", "yes", "No label .* is 'yes'"),
        ("y,p\n", None, "no cases"),
        ("y,prob\n1,0.5\n", None, "no column 'p'.* prob, y"),
    ],
)
def test_nothing_is_guessed_or_dropped(text, positive, message):
    with pytest.raises(FileError, match=message):
        solve(text, positive=positive)


def test_the_other_class_can_be_positive_and_a_low_auc_is_noted():
    problem = solve(CLEAN, positive="0")
    assert (cells(problem), answers(problem)["auc"]) == ((1, 2, 2, 1), "0.1667")
    assert "AUC is below 0.5" in problem.question


@pytest.mark.parametrize(("label", "undefined"), [("0", "sensitivity"), ("1", "specificity")])
def test_one_class_leaves_metrics_undefined(label, undefined):
    problem = solve(f"y,p\n{label},0.6\n{label},0.6\n", figures=True)
    assert (answers(problem)["auc"], answers(problem)[undefined]) == ("undefined", "undefined")
    assert "lacks one class" in problem.question


def test_scores_that_are_no_probabilities_have_no_losses():
    problem = solve("y,p\n1,720\n0,-3.5\n", figures=True)
    assert list(answers(problem))[-2:] == ["auc", "average_precision"]
    assert "only a default" in problem.question


def test_a_report_has_curves_and_keeps_text_as_text(run):
    label = "O'Neil & <b>#1_$x$ | *"
    Path("s.csv").write_text(CLEAN.replace("1,", f"{label},"))
    for name in ("r.pdf", "r.html"):
        assert run(*COMMAND, "--positive", label, "-o", name).exit_code == 0
    text = " ".join(page.extract_text() for page in pypdf.PdfReader("r.pdf").pages)
    assert all(each in text for each in ("& <b>#1_$x$ | *", "ROC curve", "False positive rate", "0.8333"))
    page = Path("r.html").read_text(encoding="utf-8")
    assert (page.count("<svg"), "<b>" in page) == (4, False)


def test_the_score_file_is_never_replaced(run):
    Path("s.md").write_text(CLEAN)
    assert "is an input" in run(*COMMAND, "--scores", "s.md", "-o", "s.md", "--force").stderr
    assert Path("s.md").read_text() == CLEAN
