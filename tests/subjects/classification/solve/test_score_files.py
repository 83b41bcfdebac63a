"""Files of scores and predictions as numpy, R, pandas and Weka write them."""

from pathlib import Path

import pytest
import xlsxwriter

from quizgen.errors import FileError, QuizgenError
from quizgen.subjects.classification.solve import solve_scores

FILES = Path(__file__).parent / "score_files"
CASES = [(1, 0.9), (0, 0.6), (1, 0.4), (0, 0.2)]


def solve(text, *columns, **options):
    Path("s.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return solve_scores("s.csv", *columns, **options)


def auc(problem):
    return next(part.answer for part in problem.parts if part.metric == "auc")


def counts(problem):
    return dict(problem.parts[0].counts)


def written(header, line):
    return header + "".join(
        line.format(n=n, y=y, p=p, comma=str(p).replace(".", ",")) for n, (y, p) in enumerate(CASES, 1)
    )


@pytest.mark.parametrize(
    ("file", "columns", "expected"),
    [
        ("numpy.csv", ("y", "p"), "0.7500"),
        ("numpy.csv", (1, 2), "0.7500"),
        ("no-header.csv", (1, 2), "0.7500"),
        ("r-write-table.txt", ("y", "p"), "0.7500"),
        ("r-write-table.txt", (1, 2), "0.7500"),
        ("weka-distribution.csv", ("actual", "distribution", "1:no"), "0.8889"),
        ("weka-distribution.csv", ("actual", "distribution", "2:yes"), "0.8889"),
    ],
)
def test_sample_files(file, columns, expected):
    assert auc(solve_scores(FILES / file, *columns)) == expected


@pytest.mark.parametrize(
    ("header", "line", "columns"),
    [
        ("", "{y:.18e} {p:.18e}\n", (1, 2)),
        ("# y p\n", "{y:.18e} {p:.18e}\n", ("y", "p")),
        ("# y p\n", "{y:.18e} {p:.18e}\n", (1, 2)),
        ("  y     p\n", "  {y}   {p} \n", ("y", "p")),
        ("y p\n", "{n} {y} {p}\n", ("y", "p")),
        ("y\tp\n", "{n}\t{y}\t{p}\n", ("y", "p")),
        ('"y","p"\n', '"{n}",{y},{p}\n', ("y", "p")),
        ('"";"y";"p"\n', '"{n}";{y};{comma}\n', ("y", "p")),
        ("", "{y};{comma}\n", (1, 2)),
        ("Test set\n\n", "{p},{y}\n", (2, 1)),
        ("y,p\n", "{y},{p}\n", (1, 2)),
        ("y,p\n", "{y},{p}\n", ("y", 2)),
        ("0,1\n", "{y},{p}\n", (0, 1)),
        (",0,1,2\n", "{n},x,{y},{p}\n", (1, 2)),
        ("2023,2024\n", "{y},{p}\n", (2023, 2024)),
    ],
)
def test_every_layout_gives_all_four_cases_and_the_tie(header, line, columns):
    problem = solve(written(header, line), *columns, threshold="0.6")
    assert (auc(problem), counts(problem)) == ("0.7500", {"tp": 1, "fp": 1, "fn": 1, "tn": 1})


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        (written("id,y,p\n", "{n},{y},{comma}\n"), ("y", "p"), "This row has 4 cells"),
        ("y x p\n1 a 0.5\n0 0.2\n", ("y", "p"), r"s.csv:3: With spaces between"),
        ("1,0.9\n0,0.1\n", ("y", "p"), "give the columns' numbers"),
        ("1,0.9\n0,0.1\n", (1, 3), "no column 3.* from 1 to 2"),
        ("1,2\n0,1\n", (1, 2), "could be a header or a case"),
        ("1,NA\n0,0.1\n", (1, 2), r"s.csv:1: .* missing"),
        ("y,p\n1,#DIV/0!\n#REF!,0.1\n", ("y", "p"), r"(?s):2: #DIV/0! .* error.*:3: The label .* missing"),
        ("y,p\n" + "".join(f"1,0.{n}\n" for n in range(30)), ("p", "y"), "over 20 different labels"),
        ("inst#,actual,predicted,error,prediction\n1,1:a,1:a,,0.9\n", ("actual", "prediction"), "not a score"),
        ("y,p\nболен,0.9\nздоров,0.1\n".encode("cp1251"), ("y", "p"), "encoding is neither"),
    ],
)
def test_what_is_ambiguous_is_named(text, columns, message):
    with pytest.raises(FileError, match=message):
        solve(text, *columns)


def test_one_message_lists_the_bad_rows_and_they_can_be_left_out(run):
    command = ["solve", "--scores", FILES / "ties-and-na.csv", "--label", "y", "--score", "p"]
    refused = run(*command)
    assert refused.exit_code == 1
    assert all(each in refused.stderr for each in ("csv:4: '0.5' is a third", "csv:6: The value", "--skip-bad-rows"))
    assert "2 rows left out" in run(*command, "--skip-bad-rows").stdout
    assert auc(solve_scores(FILES / "ties-and-na.csv", "y", "p", skip_bad_rows=True)) == "0.7500"


def test_a_stray_label_is_the_rare_one_wherever_it_comes():
    text = "y,p\nsik,0.5\n" + "sick,0.9\nwell,0.1\n" * 2 + "well,NA\n" * 60
    with pytest.raises(FileError, match=r"(?s):2: 'sik' is a third.*:7: .* rows 8, 9, .* and 9 more.*these 61 rows"):
        solve(text, "y", "p", "sick")
    assert counts(solve(text, "y", "p", "sick", skip_bad_rows=True)) == {"tp": 2, "fp": 0, "fn": 0, "tn": 2}


def test_skipping_every_row_is_refused():
    with pytest.raises(FileError, match="is missing"):
        solve("y,p\n1,NA\n", "y", "p", skip_bad_rows=True)


def test_a_sheet_that_was_not_read_is_named():
    with xlsxwriter.Workbook("s.xlsx") as book:
        for name, header in {"Train": ["y", "prob"], "Test": ["y", "p"]}.items():
            sheet = book.add_worksheet(name)
            for index, row in enumerate([header, *CASES]):
                sheet.write_row(index, 0, row)
    assert "'Test' was read, not 'Train'" in solve_scores("s.xlsx", "y", "p").question.replace("\\", "")


def test_predicted_classes(run):
    file = FILES / "predicted-labels.csv"
    assert counts(solve_scores(file, "obs", predicted="pred")) == {"tp": 1, "fp": 0, "fn": 1, "tn": 2}
    assert counts(solve_scores(file, "obs", predicted="pred", positive="no")) == {"tp": 2, "fp": 1, "fn": 0, "tn": 1}
    assert run("solve", "--scores", file, "--label", "obs", "--predicted", "pred", "-o", "r.html").exit_code == 0
    assert Path("r.html").read_text(encoding="utf-8").count("<svg") == 1


@pytest.mark.parametrize(
    ("text", "positive", "expected"),
    [
        ("y,g\n1,TRUE\n1,FALSE\n1,FALSE\n0,FALSE\n", None, (1, 0, 2, 1)),
        ("y,g\n1,TRUE\n1,FALSE\n1,FALSE\n0,FALSE\n", "0", (1, 2, 0, 1)),
        ("y,g\n0,1\n0,0\n0,0\n", None, (0, 1, 0, 2)),
        ("y,g\nwell,sick\nwell,well\n", "sick", (0, 1, 0, 1)),
        ("y,g\n1,0\n0,0\n", None, (0, 0, 1, 1)),
        ("Yes,No\nNo,No\nYes,Yes\n", None, (1, 0, 1, 1)),
        ("Yes,Yes\nNo,No\n", None, (1, 0, 0, 1)),
    ],
)
def test_predictions_by_hand(text, positive, expected):
    found = counts(solve(text, 1, predicted=2, positive=positive))
    assert found == dict(zip(["tp", "fp", "fn", "tn"], expected, strict=True))


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("y,g\n1,0.9\n0,0.2\n", {}, "for scores, use --score"),
        ("y,g\n1,1\n0,-1\n", {}, "'-1' is a third label in the column 'g'"),
        ("y,g\n1,1\n0,\n", {}, r":3: The label in the column 'g' is missing"),
        ("y,g\n1,1\n", {"threshold": 0.3}, "no threshold"),
        ("y,g\n1,1\n", {"metrics": "auc"}, "needs every case's score"),
        ("y,g\n1,1\n", {"score": "g"}, "Name one column"),
    ],
)
def test_predictions_that_will_not_do(text, options, message):
    with pytest.raises(QuizgenError, match=message):
        solve(text, "y", predicted="g", **options)
