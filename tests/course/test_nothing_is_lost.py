import shlex
from pathlib import Path

import pytest
import xlsxwriter

NEW_PAPERS = "worksheet", "set.yaml", "--roster", "roster.csv"


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_another_format_is_printed_from_the_record(course, run):
    before = snapshot()
    refused = run(*NEW_PAPERS, "-o", "quiz.html")
    assert (refused.exit_code, "--force" in refused.stderr, snapshot()) == (1, False, before)
    advised = next(line for line in refused.stderr.splitlines() if line.startswith("  quizgen"))
    assert run(*shlex.split(advised)[1:]).exit_code == 0
    assert before.items() <= snapshot().items()
    assert all(code in Path("quiz.html").read_text("utf-8") for code in course.codes)


def test_forced_papers_set_the_old_record_and_sheet_aside(course, run):
    for number in (1, 2):
        old = {name: Path(name).read_bytes() for name in ("quiz-record.json", "quiz-responses.xlsx")}
        result = run(*NEW_PAPERS, "-o", "quiz.html", "--force")
        for name, content in old.items():
            kept = Path("quizgen-replaced", str(number), name)
            assert (kept.read_bytes(), str(kept) in result.stderr) == (content, True)


@pytest.mark.parametrize(
    "tabs",
    [
        [[["code", "1a"]], [["code", "1a"], ["ABC", "36"]]],
        [[["code", "1a", "notes"], ["ABC", "", "Ask about the make-up"]]],
        [[["code", "1a", "1a"], ["ABC", "", "36"]]],
    ],
    ids=["second tab", "only notes", "doubled heading"],
)
def test_a_sheet_that_was_typed_in_stays(course, run, tabs):
    with xlsxwriter.Workbook("quiz-responses.xlsx") as book:
        for rows in tabs:
            sheet = book.add_worksheet()
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, row)
    before = snapshot()
    assert run(*NEW_PAPERS, "-o", "quiz.md", "--force").exit_code == 1
    assert run("worksheet", "quiz-record.json", "-o", "quiz.md", "--force").exit_code == 0
    assert snapshot() == before


def test_grades_that_were_edited_are_set_aside(course, write):
    responses = course.enter(*map(course.row, range(3)))
    write("grades.csv", "name,score\nAnn Lee,10 after her appeal")
    course.grade(responses)
    assert Path("quizgen-replaced/1/grades.csv").read_text() == "name,score\nAnn Lee,10 after her appeal"


def test_a_record_of_format_1_is_printed_beside_itself_unchanged(run):
    stored = (Path(__file__).parents[1] / "model/record-format-1.json").read_bytes()
    Path("old-record.json").write_bytes(stored)
    assert run("worksheet", "old-record.json", "-o", "old.md").exit_code == 0
    assert Path("old-record.json").read_bytes() == stored
