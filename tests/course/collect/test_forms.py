import zipfile
from pathlib import Path

import pikepdf
import pypdf
import pytest

import quizgen
from quizgen.course.collect.store import Decision


def archive(files, name="submissions.zip"):
    with zipfile.ZipFile(name, "w") as zipped:
        for member, path in files.items():
            zipped.write(path, member)
    return name


def test_a_paper_is_a_form_with_no_key_and_no_script(quiz):
    fields = pypdf.PdfReader(quiz.forms[0]).get_fields()
    parts = [*quiz.right, "2c.A", "2c.B", "2c.C", "2d"]
    assert sorted(fields) == sorted(f"{quiz.codes[0]}-{part}" for part in parts)
    assert [field["/V"] for field in fields.values() if "/V" in field] == []
    with pikepdf.open(quiz.forms[0]) as pdf:
        objects = b"".join(each.unparse(resolved=True) for each in pdf.objects if isinstance(each, pikepdf.Dictionary))
    assert [word for word in (b"/JS", b"/AA", b"/URI", b"0.2400", b"model answer") if word in objects] == []


def test_typed_answers_are_read_without_the_extra(quiz, monkeypatch):
    monkeypatch.setattr("quizgen.course.collect.reading.find_spec", lambda name: None)
    answers = quiz.right | {"1e": "36/150", "2d": "Most flags\nare false, Zoë."}
    _, (ann, raj) = quiz.collect(quiz.typed(0, answers, "a.pdf"), quiz.typed(1, {"1a": "abc", "1b": "=A1"}, "b.pdf"))
    assert ann == {"code": quiz.codes[0], "name": "Ann Lee", "id": "007", **answers}
    assert [raj[part] for part in ("1a", "1b", "1c", "1f", "2c", "2d")] == ["?", "?", "-", "-", "-", "-"]


def test_handwriting_without_the_extra_says_how_to_install_it(quiz, run, monkeypatch):
    monkeypatch.setattr("quizgen.course.collect.reading.find_spec", lambda name: None)
    result = run("collect", "quiz-record.json", quiz.stack(quiz.written(0, quiz.right)))
    assert (result.exit_code, '".[scan]"' in result.stderr) == (1, True)


def test_grading_needs_no_responses_file_and_scores_no_doubt(quiz):
    quiz.collect(quiz.typed(0, quiz.right, "a.pdf"), quiz.typed(1, quiz.right | {"1a": "3 or 4"}, "b.pdf"))
    assert quiz.scores() == {"Ann Lee": "9", "Raj Rao": "check", "Zoë Kim": "absent"}
    assert quiz.scores("read.csv") == quiz.scores()


def test_collecting_again_adds_papers_and_keeps_decisions(quiz):
    quiz.collect(quiz.typed(0, quiz.right | {"1a": "thirty-six", "2d": "Words."}, "in/a.pdf"))
    collection = quizgen.Collection("quiz-record.json")
    cells = {cell.name: cell for cell in collection.returned[0].cells}
    collection.decide(Decision("answer", cells["1a"].anchor, "1a", "36"))
    collection.decide(Decision("points", cells["2d"].anchor, "2d", "Give the counts.", points="3/2"))
    quiz.typed(2, quiz.right, "in/c.pdf")
    result, rows = quiz.collect("in")
    assert (rows[0]["1a"], rows[0]["2d points"], len(rows), "doubled" in result.stderr) == ("36", "1.5", 2, False)
    assert quiz.scores() == {"Ann Lee": "10.5", "Raj Rao": "absent", "Zoë Kim": "9"}


@pytest.mark.parametrize(
    "names",
    [
        ("leeann_4417_90210_quiz.pdf", "kimzoe_LATE_4419_90214_my quiz.pdf"),
        ("Ann Lee_71_assignsubmission_file/quiz.pdf", "Zoë Kim_73_assignsubmission_file_quiz.pdf"),
    ],
    ids=["Canvas", "Moodle"],
)
def test_someone_elses_paper_is_listed_until_a_person_says_whose_it_is(quiz, names):
    files = quiz.typed(0, quiz.right, "a.pdf"), quiz.typed(1, quiz.right | {"1f": "B"}, "b.pdf")
    result, _ = quiz.collect(archive(dict(zip(names, files, strict=True))))
    assert "handed in the paper of Raj Rao (120)" in result.stderr
    assert quiz.scores() == {"Ann Lee": "9", "Raj Rao": "check", "Zoë Kim": "absent"}
    collection = quizgen.Collection("quiz-record.json")
    for page in collection.returned[1].pages:
        collection.decide(Decision("owner", page.id, student=collection.record.papers[2].student))
    assert quiz.scores() == {"Ann Lee": "9", "Raj Rao": "absent", "Zoë Kim": "8"}


def test_a_resubmission_that_differs_goes_to_a_person(quiz):
    result, (row,) = quiz.collect(quiz.typed(0, quiz.right, "a.pdf"), quiz.typed(0, quiz.right | {"1a": "3"}, "b.pdf"))
    assert (row["1a"], row["1b"], "b.pdf, page 1: This page of Ann Lee (007) is doubled" in result.stderr) == (
        "?",
        "24",
        True,
    )


def test_an_untouched_paper_is_no_zero(quiz):
    result, _ = quiz.collect(quiz.forms[0], quiz.typed(1, quiz.right, "b.pdf"))
    assert ("Nothing is written" in result.stderr, quiz.scores()["Ann Lee"]) == (True, "check")


def test_students_who_share_a_version_are_told_apart_by_what_they_type(print_quiz):
    quiz = print_quiz("--versions", 1)
    quiz.typed(0, quiz.right | {"name": "ann lee"}, "in/a.pdf")
    quiz.typed(0, quiz.right | {"id": "120", "1f": "C"}, "in/b.pdf")
    quiz.typed(0, quiz.right, "in/c.pdf")
    _, rows = quiz.collect("in", "--roster", "roster.csv")
    assert sorted(row["id"] for row in rows) == ["007", "120", "?"]
    assert quiz.scores() == {"Ann Lee": "9", "Raj Rao": "8"}


def test_files_that_cannot_be_used_are_listed_and_stop_nobody(scan_extra, quiz, run):
    whole = Path(quiz.typed(0, quiz.right, "in/good.pdf")).read_bytes()
    Path("in/cut.pdf").write_bytes(whole[: len(whole) // 2])
    Path("in/empty.jpg").touch()
    Path("in/cut.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    Path("in/essay.docx").write_bytes(b"PK")
    Path("in/.DS_Store").write_bytes(b"x")
    with pikepdf.open("in/good.pdf") as pdf:
        pdf.save("in/locked.pdf", encryption=pikepdf.Encryption(user="secret", owner="secret"))
    run("worksheet", "counts.yaml", "-n", 1, "-o", "other.pdf")
    Path("other.pdf").rename("in/other.pdf")
    result, rows = quiz.collect("in")
    faults = {Path(line.split(":")[0].split(",")[0]).name: line for line in result.stderr.splitlines()}
    causes = {
        "cut.pdf": "cut short",
        "empty.jpg": "empty",
        "cut.png": "cut short",
        "essay.docx": "neither a PDF",
        "locked.pdf": "password",
        "other.pdf": "not in this record",
    }
    assert {name: causes[name] in line for name, line in faults.items()} == dict.fromkeys(causes, True)
    assert len(rows) == 1


@pytest.mark.parametrize(("limit", "words"), [("ARCHIVE_BYTES", "too large"), ("RETURNED_PAGES", "too many")])
def test_past_a_limit_nothing_is_read(quiz, run, monkeypatch, limit, words):
    monkeypatch.setattr(f"quizgen.limits.{limit}", 2)
    result = run("collect", "quiz-record.json", archive({path.name: path for path in quiz.forms}))
    assert (result.exit_code, words in result.stderr, Path("quiz-collected").exists()) == (1, True, False)


def test_a_decision_that_a_kill_cut_short_loses_no_other(quiz):
    quiz.collect(quiz.typed(0, quiz.right, "a.pdf"))
    collection = quizgen.Collection("quiz-record.json")
    page = collection.returned[0].pages[0].id
    collection.decide(Decision("answer", page, "1a", "1"))
    (log,) = Path("quiz-collected/decisions").iterdir()
    log.write_bytes(log.read_bytes() + b'\n{"kind":"answer","pa')
    collection.decide(Decision("answer", page, "1b", "2"))
    assert [cell.text for cell in quizgen.Collection("quiz-record.json").returned[0].cells[:3]] == ["1", "2", "114"]


def test_an_extended_record_shares_what_was_collected(quiz, run, write):
    quiz.collect(quiz.typed(0, quiz.right, "a.pdf"))
    write("roster.csv", "name,id\nAnn Lee,007\nMei Wu,400")
    run("worksheet", "set.yaml", "--roster", "roster.csv", "--extend", "quiz-record.json", "-o", "late.json")
    assert [str(each) for each in quizgen.Collection("late.json").returned] == ["Ann Lee (007)"]


def test_papers_from_moodle_go_back_to_moodle(quiz, run):
    quiz.collect(archive({"Ann Lee_71_assignsubmission_file/quiz.pdf": quiz.typed(0, quiz.right, "a.pdf")}))
    run("grade", "quiz-record.json", "--split", "-o", "quiz.html")
    with zipfile.ZipFile("quiz-feedback-moodle.zip") as zipped:
        assert zipped.namelist() == ["Ann-Lee_71_assignsubmission_file_quiz-feedback.html"]


def test_grading_before_the_writing_is_marked_points_to_review(quiz, run):
    quiz.collect(quiz.typed(0, quiz.right | {"2d": "Words."}, "a.pdf"), quiz.typed(1, quiz.right, "b.pdf"))
    said = run("grade", "quiz-record.json", "-o", "grades.csv").stderr
    assert "No score until their written answers are marked: Ann Lee (007). Run quizgen review." in said
    assert "Type a dash" not in said
