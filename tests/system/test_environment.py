"""The command in a process of its own, on a machine that is not kind to it."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

import quizgen

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these conditions are set up in Linux's way")

PROBLEM = "title: Café\nquestion: Où est 1 − ½?\nparts: [{ask: Voilà, answer: 1 / 2}]\n"
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
SHEET = ("worksheet", "rates-from-counts", "-n", "1")


def command(words, before=""):
    return [sys.executable, "-c", f"from quizgen.cli import main\n{before}\nmain()", *words]


def finished(*words, before="", environment=None, stdout=subprocess.PIPE):
    """`before` is Python to run first."""
    done = subprocess.run(
        command(words, before), stdout=stdout, stderr=subprocess.PIPE, env=os.environ | (environment or {}), check=False
    )
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    assert b"Exception ignored" not in done.stderr
    return done


def contents():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.fixture
def earlier(run):
    """A worksheet, key and record that a failed run must leave as they are."""
    run(*SHEET, "-o", "quiz.html")
    return contents()


def test_a_full_disk_keeps_the_earlier_files(earlier):
    room = len(earlier[Path("quiz-key.html")]) // 2
    full = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    done = finished(*SHEET, "-o", "quiz.html", "--force", before=full, environment={"PYTHONDONTWRITEBYTECODE": "1"})
    assert done.returncode == 1
    assert b"Cannot write this file" in done.stderr
    assert contents() == earlier


def test_a_read_only_folder_is_named(workspace, earlier):
    # Root may write anywhere, so it gives up that right. Having no name for the folder's parents, it needs none.
    as_a_user = (
        "import os, quizgen.system.files as files\n"
        "write = files.write_files\n"
        "def as_a_user(*arguments, **options):\n"
        "    os.geteuid() or os.seteuid(65534)\n"
        "    return write(*arguments, **options)\n"
        "files.write_files = as_a_user"
    )
    workspace.chmod(0o555)
    done = finished(*SHEET, "-o", "new.html", before=as_a_user)
    workspace.chmod(0o755)
    assert done.returncode == 1
    assert b"Permission denied" in done.stderr
    assert b"use another folder" in done.stderr
    assert contents() == earlier


def test_a_key_that_is_open_in_a_viewer_keeps_its_worksheet(run, monkeypatch, earlier):
    replace = Path.replace

    def as_on_windows(source, target):
        if "quiz-key.html" in (source.name, target.name) and source.exists():
            raise PermissionError(13, "The file is being used by another process")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    result = run(*SHEET, "-o", "quiz.html", "--force")
    assert result.exit_code == 1
    assert "quiz-key.html: Cannot replace this file" in result.stderr
    assert "Close any program that has it open" in result.stderr
    assert contents() == earlier


@pytest.mark.parametrize("words", [("list",), ("show", "rates-from-counts")], ids=" ".join)
def test_a_closed_pipe_ends_the_command_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert finished(*words, stdout=pipe).stderr == b""


def test_output_to_a_full_disk_is_reported():
    with Path("/dev/full").open("wb") as full:
        done = finished("list", stdout=full)
    assert done.returncode == 1
    assert b"No space left" in done.stderr


def test_paths_with_spaces_and_accents(run, write):
    source = write("mes problèmes/café #1 [é].yaml", PROBLEM)
    roster = write("la classe/liste d'élèves.csv", "name,id\nJosé Núñez,1\n")
    result = run("worksheet", source, "-n", 1, "--roster", roster, "--split", "-o", "l'été 100%/contrôle.pdf")
    assert result.exit_code == 0, result.stderr
    (paper,) = Path("l'été 100%/contrôle-papers").iterdir()
    assert "Núñez" in paper.name
    assert paper.read_bytes().startswith(b"%PDF")
    assert quizgen.read_record("l'été 100%/contrôle-record.json").papers[0].problems[0].id == "café #1 [é]"


def test_files_are_the_same_in_an_ascii_locale(run, write):
    words = ("worksheet", str(write("café é.yaml", PROBLEM)), "-n", "1", "--seed", "été", "-o")
    run(*words, "usual/été.md")
    assert finished(*words, "ascii/été.md", environment=ASCII_LOCALE).returncode == 0
    assert {path.name: path.read_bytes() for path in Path("ascii").iterdir()} == {
        path.name: path.read_bytes() for path in Path("usual").iterdir()
    }


def test_a_terminal_that_lacks_a_sign_gets_a_stand_in(write):
    done = finished("show", write("one.yaml", PROBLEM), environment={"PYTHONIOENCODING": "cp1252"})
    assert "Où est 1 - ½?" in done.stdout.decode("cp1252")


def test_a_name_that_the_locale_cannot_spell_is_explained(write):
    roster = write("class.csv", "name,id\nJosé,1\n")
    done = finished(*SHEET, "--roster", roster, "--split", "-o", "quiz.md", environment=ASCII_LOCALE)
    assert b"Use a UTF-8 locale" in done.stderr
    assert list(contents()) == [roster]


def group(leader):
    """The processes that are alive in a process group."""
    members = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[2]) == leader:
                members.append(stat.parent.name)
    return members


@pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="one core has no workers")
@pytest.mark.parametrize("send", ["killpg", "kill"], ids=["from the terminal", "to the parent alone"])
def test_an_interrupted_class_build_leaves_no_worker_and_no_file(send):
    words = ("worksheet", "--versions", "5000", "-o", "class/quiz.pdf")
    with subprocess.Popen(command(words), stderr=subprocess.PIPE, start_new_session=True) as build:
        while len(group(build.pid)) < 3 and build.poll() is None:
            time.sleep(0.02)
        time.sleep(0.1)
        getattr(os, send)(build.pid, signal.SIGINT)
        assert build.communicate()[1].strip() == b"Aborted!"
    assert group(build.pid) == []
    assert contents() == {}
