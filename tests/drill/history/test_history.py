import os
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from quizgen.drill.history import database as storage
from quizgen.drill.history.queries import History
from quizgen.drill.schedule.pace import ExamDay

KEYS = "36\n114\n0.24\n"


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_a_history_of_format_1_opens_whole(run, database, exported):
    database.parent.mkdir()
    execute(database, Path(__file__).with_name("history-format-1.sql").read_text(encoding="utf-8"))
    history = exported()
    assert history["format"] == 1
    assert [(each["problem"], each["mode"], each["rating"]) for each in history["attempts"]] == [
        ("screening", "practice", "again"),
        ("essay", "practice", "hard"),
        ("empty-sample", "exam", None),
    ]
    assert history["attempts"][0]["answers"][2] == {
        "part": "c",
        "typed": "0.6",
        "key": "0.2400",
        "status": "wrong",
        "points": 0,
        "possible": 1,
        "hints": 1,
        "second_try": "24%",
        "mistakes": ["sensitivity-for-precision"],
    }
    assert history["attempts"][1]["answers"][1]["typed"] == "Très bien.\nTwo lines."
    assert history["attempts"][0]["memory"]["due"] == "2031-03-03"
    assert history["progress"]["answers"] == 6
    assert history["mistakes"] == {"sensitivity-for-precision": "Giving the sensitivity for the precision"}
    with History() as opened:
        assert opened.exam_day().day == date(2031, 4, 15)
    result = run("drill", "empty-sample", input="0\n")
    assert list(database.parent.iterdir()) == [database]
    assert (result.stderr, exported()["progress"]["answers"]) == ("", 7)


def overwrite(start, content):
    def damage(path):
        with path.open("r+b") as file:
            file.seek(start)
            file.write(content)

    return damage


DAMAGE = {
    "text": (lambda path: path.write_text("My notes, saved here by accident.\n" * 50), "is damaged"),
    "one byte": (lambda path: path.write_text("x"), "is damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:6000]), "is damaged"),
    "a page of answers": (overwrite(4 * 4096, b"\xff" * 4096), "is damaged"),
    "a table dropped": (lambda path: execute(path, "DROP TABLE attempts"), "is damaged"),
    "a value": (lambda path: execute(path, "UPDATE attempts SET memory = '{'"), "is damaged"),
    "another program's": (lambda path: execute(path, "PRAGMA application_id = 7"), "is damaged"),
    "newer": (lambda path: execute(path, "PRAGMA user_version = 2"), "newer version"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_or_newer_history_is_left_untouched(run, screening, database, kind):
    run("drill", screening, "-n", 1, input=KEYS)
    damage, message = DAMAGE[kind]
    damage(database)
    before = database.read_bytes()
    drill = run("drill", screening, "-n", 2, "--until", "2999-01-01", input=KEYS * 2)
    assert "Score: 6/6" in drill.stdout
    assert drill.stderr.count(message) == drill.stderr.count("nothing is saved") == 1
    for options in ([], ["--json"], ["--reset"]):
        result = run("progress", *options, input="y\n")
        assert (result.exit_code, result.stdout) == (1, "")
        assert message in result.stderr and str(database) in result.stderr
    assert database.read_bytes() == before
    assert list(database.parent.iterdir()) == [database]


def test_a_history_opened_from_python_is_created_by_its_first_write(database):
    exam = ExamDay(date(2031, 4, 15), date(2031, 3, 3))
    with History() as history:
        assert not database.exists()
        history.set_exam_day(exam)
    with History() as history:
        assert history.exam_day() == exam


def test_a_home_that_cannot_be_made_still_allows_practice(run, screening, monkeypatch):
    monkeypatch.setenv("QUIZGEN_HOME", str(screening / "home"))
    result = run("drill", screening, "-n", 1, input=KEYS)
    assert (result.exit_code, result.stderr.count("nothing is saved")) == (0, 1)
    assert "Score: 3/3" in result.stdout
    assert "Next review" not in result.stdout


def with_pragma(monkeypatch, pragma):
    """Permissions do not hold back an administrator, so SQLite is told to refuse as the disk would."""
    connect = storage.connect

    def restricted(path, create):
        connection = connect(path, create)
        connection.execute(pragma)
        return connection

    monkeypatch.setattr(storage, "connect", restricted)


def test_a_read_only_history_still_chooses_the_problems(drill, sums, perfect, database, monkeypatch):
    folder = sums(1, 1, 3)
    drill(["sums/p2.yaml"], ["0"], 1)
    before = database.read_bytes()
    with_pragma(monkeypatch, "PRAGMA query_only = ON")
    held = drill(folder, perfect, 2)
    assert held.words.index("nothing is saved") < held.words.index("Problem 1")
    assert [pick.reason for pick in held.picks] == ["due", "new"]
    assert database.read_bytes() == before


def test_a_full_disk_loses_nothing_that_was_saved(run, essay, stored, monkeypatch):
    with_pragma(monkeypatch, "PRAGMA max_page_count = 1")
    result = run("drill", essay, "-n", 2, input=f"75\n{'word ' * 1900}\n75\nShort.\n")
    assert "disk is full" in result.stderr and result.stderr.count("nothing is saved") == 1
    assert "Score: 2/2" in result.stdout
    assert stored() == [("a", "75", "right")]


def test_a_history_that_stays_locked_is_reported(run, screening, database, monkeypatch):
    run("drill", screening, input="36\n")
    monkeypatch.setattr(storage, "_SECONDS_TO_WAIT_FOR_A_LOCK", 0.01)
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        result = run("drill", screening, "-n", 1, input=KEYS)
    assert "Close the program that has it open" in result.stderr
    assert "Score: 3/3" in result.stdout


def test_a_drill_that_overlaps_another_on_one_problem_counts_both(drill, screening, exported):
    def meanwhile():
        drill(screening, KEYS.split(), 1)
        return "114"

    drill(screening, ["36", meanwhile, "0.6"], 1)
    first, second = exported()["attempts"]
    assert (first["rating"], second["rating"]) == ("again", "good")
    # A first attempt that is right gives 2.3 days; this one comes after a miss.
    assert second["memory"]["stability"] < 1


def test_a_reset_in_mid_drill_keeps_the_problem_in_hand(drill, run, screening, stored):
    def reset():
        run("progress", "--reset", input="y\n")
        return "114"

    drill(screening, [*KEYS.split(), "36", reset], 2)
    assert stored() == [("a", "36", "right"), ("b", "114", "right")]


@pytest.mark.skipif(os.name == "nt", reason="Windows asks the system for the folder")
def test_the_history_lives_in_the_users_data_folder(run, screening, monkeypatch, tmp_path):
    monkeypatch.delenv("QUIZGEN_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "ada"))
    run("drill", screening, input="36\n")
    (found,) = (tmp_path / "ada").rglob("history.sqlite3")
    assert found.parent.name == "quizgen" and found.parent.parent.name in ("share", "Application Support")


def test_there_is_never_a_write_ahead_log_and_an_old_one_is_folded_in(drill, run, screening, database, stored):
    def journal_mode():
        with closing(sqlite3.connect(database)) as connection:
            return connection.execute("PRAGMA journal_mode").fetchone()[0]

    run("drill", screening, input="36\n")
    execute(database, "PRAGMA journal_mode = WAL")
    assert "> delete" in drill(screening, ["36", journal_mode], 1).words
    assert len(stored()) == 2
