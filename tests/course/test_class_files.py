import html
import re
import zipfile
from pathlib import Path

import pypdf
import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook

import quizgen
from quizgen.course.grading.grades import grade
from quizgen.course.reports.class_report import class_report

NAMES = ["O'Neil & <b>#1_$x$", "=SUM(A1)", "../x"]


def pages(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


def text(path):
    if str(path).endswith(".pdf"):
        return " ".join(pages(path))
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", Path(path).read_text("utf-8"))).split())


def cells(path):
    return CalamineWorkbook.from_path(str(path)).get_sheet_by_index(0, load_merged_cells=False).to_python()


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def fill_the_sheet(course, name="quiz-responses.xlsx"):
    with xlsxwriter.Workbook(name) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, course.row(0))
        sheet.write_row(1, 0, course.row(0).values())


def test_papers_grid_key_and_sheet_share_one_order(course, run):
    assert run("worksheet", "quiz-record.json", "-o", "again.pdf").exit_code == 0
    starts = [(number, page) for number, page in enumerate(pages("again.pdf")) if "Page 1 of" in page]
    assert [number % 2 for number, _ in starts] == [0, 0, 0]
    assert [re.search(r"Paper (\w{6})", page)[1] for _, page in starts] == course.codes
    grid, *key = pages("again-key.pdf")
    assert re.findall("|".join(course.codes), grid) == course.codes
    assert grid.count("a 36 b 114 c 0.2400 d A") == 3
    assert [re.search(r"Paper (\w{6})", page)[1] for page in key if "Page 1 of" in page] == course.codes
    header, *rows = cells("again-responses.xlsx")
    assert header[:9] == ["code", "name", "id", "1a", "1b", "1c", "1d", "2a", "2b points"]
    assert [row[:3] for row in rows][::2] == [[course.codes[0], "Ann Lee", "007"], [course.codes[2], "Zoë Kim", "121"]]


def test_every_column_of_the_sheet_is_text(course):
    with zipfile.ZipFile("quiz-responses.xlsx") as book:
        styles, sheet = (book.read(f"xl/{name}.xml").decode() for name in ("styles", "worksheets/sheet1"))
    formats = re.findall(r'<xf numFmtId="(\d+)"', styles.partition("<cellXfs")[2])
    columns = re.findall(r'<col min="\d+" max="(\d+)"[^>]*style="(\d+)"', sheet)
    # 49 is the format that Excel calls Text.
    assert {formats[int(style)] for _, style in columns} == {"49"}
    assert int(columns[-1][0]) == len(cells("quiz-responses.xlsx")[0])


def test_a_filled_sheet_and_its_record_survive_force(course, run):
    fill_the_sheet(course)
    before = snapshot()
    for words in (["--versions", 2, "-o", "quiz.md"], ["-o", "quiz.html"], ["-o", "quiz-record.json"]):
        result = run("worksheet", "set.yaml", *words, "--force")
        assert (result.exit_code, "has been filled in" in result.stderr) == (1, True)
    assert run("worksheet", "quiz-record.json", "-o", "quiz.md", "--force").exit_code == 0
    assert snapshot() == before


def test_an_empty_sheet_is_replaced_with_force(course, run):
    assert run("worksheet", "set.yaml", "--versions", 2, "-o", "quiz.md", "--force").exit_code == 0
    assert len(cells("quiz-responses.xlsx")) == 3


@pytest.mark.parametrize("output", ["responses.csv", "quiz-responses.xlsx"])
def test_grades_never_replace_responses(course, run, output):
    fill_the_sheet(course)
    name, before = course.enter(course.row(0)), snapshot()
    assert run("grade", "quiz-record.json", name, "-o", output, "--force").exit_code == 1
    assert snapshot() == before


def test_a_roster_is_never_replaced(course, run):
    Path("late-responses.xlsx").write_bytes(Path("quiz-responses.xlsx").read_bytes())
    result = run("worksheet", "set.yaml", "--roster", "late-responses.xlsx", "-o", "late.md", "--force")
    assert (result.exit_code, "is an input" in result.stderr) == (1, True)


@pytest.mark.parametrize("format", ["pdf", "html"])
def test_names_stay_text_everywhere(hand_out, run, write, format):
    write("roster.csv", "name,id\n" + "\n".join(f"{name},{index}" for index, name in enumerate(NAMES, 1)))
    write("set.yaml", "header: For {{ name }}\nproblems: [screening.yaml, essay.yaml]")
    course = hand_out("--roster", "roster.csv")
    run("worksheet", "quiz-record.json", "-o", f"out.{format}", "--split")
    run("grade", "quiz-record.json", course.enter(*map(course.row, range(3))), "-o", f"out.{format}", "--split")
    stems = [f"{name}_{code}" for name, code in zip(["ONeil-b-1-x_1", "SUM-A1_2", "x_3"], course.codes, strict=True)]
    for folder in ("out-papers", "out-feedback"):
        assert sorted(path.stem for path in Path(folder).iterdir()) == sorted(stems)
    for name, stem in zip(NAMES, stems, strict=True):
        paper = text(f"out-papers/{stem}.{format}")
        assert (paper.replace("’", "'").count(name), "0.2400" in paper) == (2, False)
        assert name in text(f"out-feedback/{stem}.{format}")
        assert name in text(f"out-key.{format}")
    assert [row[1] for row in cells("out-responses.xlsx")[1:]] == NAMES
    run("grade", "quiz-record.json", "responses.csv", "-o", "grades.xlsx")
    assert [row[1:4] for row in cells("grades.xlsx")[1:]] == [[name, str(i), 10] for i, name in enumerate(NAMES, 1)]
    assert ",'=SUM(A1)," in Path("out-grades.csv").read_text()


def test_the_students_folder_may_hold_nothing_else(course, run, write):
    for hidden in (".DS_Store", "desktop.ini"):
        write(f"out-papers/{hidden}", "")
    write("out-papers/old-key.html", "answers")
    result = run("worksheet", "quiz-record.json", "-o", "out.html", "--split", "--force")
    assert (result.exit_code, "old-key.html" in result.stderr) == (1, True)


@pytest.fixture
def mixed(course):
    """Scores of 10, 4 and 7. Raj and Zoë give the sensitivity, 0.6, for the precision."""
    raj, zoe = {"1c": "0.6", "1d": "B", "2b points": "1"}, {"1c": "0.6", "1c points": "0", "1a": "-"}
    return course.enter(course.row(0), course.row(1, raj), course.row(2, zoe))


@pytest.mark.parametrize("format", ["pdf", "html"])
def test_feedback_and_report(course, mixed, run, format):
    assert run("grade", "quiz-record.json", mixed, "-o", f"quiz.{format}").exit_code == 0
    ann, raj, zoe = re.split("Ann Lee|Raj Rao|Zoë Kim", text(f"quiz-feedback.{format}"))[1:]
    assert ["That is the sensitivity" in sheet for sheet in (ann, raj, zoe)] == [False, True, True]
    assert ["Method." in sheet for sheet in (ann, raj, zoe)] == [False, True, True]
    assert ["A model answer." in sheet for sheet in (ann, raj, zoe)] == [False, True, False]
    assert "Count the false alarms." in raj
    report = text(f"quiz-report.{format}")
    assert "70.0% 70.0% 24.5% 40.0% 100.0%" in report
    assert "Giving the sensitivity for the precision 2 0 screening" in report
    assert "Precision 33% 1 0 1 0 1" in report


def test_two_wrong_ticks_prove_two_mistakes(write):
    options = "{text: One, correct: true}, {text: Two, name: First slip}, {text: Three, name: Second slip}"
    part = f"{{ask: Which ones, several: true, shuffle: false, choices: [{options}]}}"
    record = quizgen.make_papers(quizgen.load_bank(write("ticks.yaml", f"title: T\nquestion: Q\nparts: [{part}]")), 1)
    report = class_report(grade(record, write("ticks.csv", f"code,1a\n{record.papers[0].code},B C")))
    assert [each[:3] for each in report.mistakes] == [("First slip", 1, 0), ("Second slip", 1, 0)]


def test_the_histogram_counts_each_student_once(course, mixed):
    (bars,) = class_report(grade(course.record, mixed)).histogram.series
    assert [height for _, height in bars.points] == [0, 0, 0, 0, 1, 0, 0, 1, 0, 1]


@pytest.mark.parametrize("format", ["pdf", "html"])
def test_pages_cope_with_no_points_at_all(course, mixed, run, format):
    voids = ["--void", "screening", "--void", "essay"]
    assert run("grade", "quiz-record.json", mixed, *voids, "-o", f"quiz.{format}").exit_code == 0
    assert "0.2400" not in text(f"quiz-feedback.{format}")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: record[:200], "damaged"),
        (lambda record: record.replace('"format":2,', '"format":3,'), "has format 3"),
        (lambda record: record.replace('"style":{}', '"style":{"font":"\\")#read(\\"x"}'), "damaged"),
    ],
)
def test_a_changed_record_is_refused(course, write, change, message):
    with pytest.raises(quizgen.QuizgenError, match=message):
        quizgen.read_record(write("changed.json", change(Path("quiz-record.json").read_text("utf-8"))))
