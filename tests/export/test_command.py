import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

import quizgen
from quizgen.export.exporting import export_bank

TARGETS = [("moodle", "xml"), ("canvas", "zip"), ("web", "html")]


@pytest.mark.parametrize(("to", "extension"), TARGETS)
def test_a_seed_gives_the_same_bytes_in_another_process_and_is_not_among_them(export, awkward, to, extension):
    what = ["matrix-from-rates", str(awkward)]
    words = ["export", *what, "--to", to, "--variants", "2", "--seed", "open-sesame", "-o", "out"]
    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    subprocess.run([sys.executable, "-m", "quizgen", *words], check=True, capture_output=True, env=environment)
    content = Path(f"out.{extension}").read_bytes()
    assert content == export(to, *what, seed="open-sesame").content != export(to, *what, seed=2).content
    if to == "canvas":
        with ZipFile(BytesIO(content)) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    assert b"sesame" not in content


@pytest.mark.parametrize(("to", "extension"), TARGETS)
def test_too_few_variants_gives_them_all_and_a_notice(run, problem, to, extension):
    result = run("export", problem("answer: n", draw="n: between(1, 3)"), "--to", to, "--variants", 5, "-o", "out")
    assert f"Wrote out.{extension}: 1 problem, 3 variants" in result.stdout
    assert "fewer than 5 variants" in result.stderr
    assert "own (3)" in result.stderr


def test_the_instructor_is_told_that_the_page_holds_the_answers(run):
    assert "for practice" in run("export", "empty-sample", "--to", "web", "--variants", 1, "-o", "p.html").stderr


def test_a_file_is_replaced_only_with_force(run):
    words = ("export", "empty-sample", "--to", "moodle", "--variants", 1, "-o", "bank.xml")
    Path("bank.xml").write_text("mine")
    assert "--force" in run(*words).stderr
    assert Path("bank.xml").read_text() == "mine"
    assert run(*words, "--force").exit_code == 0
    assert Path("bank.xml").read_text(encoding="utf-8").startswith("<?xml")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("--to canvas -o quiz.xml", "Try -o quiz.zip"),
        ("--to web -o .", "is a folder"),
        ("--to blackboard -o quiz.zip", "moodle"),
        ("--to web --variants 0 -o quiz.html", "--variants"),
        ("--to web --variants 10000 -o quiz.html", "fewer variants"),
        ("no-such-topic --to web -o quiz.html", "no-such-topic"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(run, workspace, words, advice):
    result = run("export", *words.split())
    assert result.exit_code != 0
    assert advice in result.stderr
    assert list(workspace.iterdir()) == []


@pytest.mark.parametrize("to", ["moodle", "canvas", "web"])
def test_a_formula_that_cannot_be_typeset_names_its_file(export, problem, to):
    with pytest.raises(quizgen.QuizgenError, match=r"own\.yaml.*href"):
        export(to, problem("answer: n", question=r"See $\href{x}{y}$."))


def test_an_unknown_target_is_refused_from_python(bank):
    with pytest.raises(quizgen.QuizgenError, match="canvas, moodle, web"):
        export_bank(bank, "qti")
