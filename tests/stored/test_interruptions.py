"""Whatever stops collect or review, what was saved stays, nothing half done is graded, and the next run works."""

import errno
import os
import shutil
import time
from itertools import count
from pathlib import Path

import pytest

import quizgen
from quizgen.course.collect.store import Decision
from quizgen.errors import QuizgenError

RECORD = "quiz-record.json"


class Killed(BaseException):
    pass


def answers():
    return {
        each.student.id: [(cell.text, cell.points) for cell in each.cells]
        for each in quizgen.Collection(RECORD).returned
    }


def stop_at_write(patch, number, error):
    """Make that write stop halfway."""
    write, writes = Path.write_bytes, count()

    def cut_short(path, content):
        if next(writes) == number:
            write(path, content[: len(content) // 2])
            raise error
        return write(path, content)

    patch.setattr(Path, "write_bytes", cut_short)


@pytest.mark.parametrize("is_kill", [True, False], ids=["killed", "disk full"])
@pytest.mark.parametrize("write", [0, 1])
def test_collect_stopped_at_each_write(monkeypatch, run, write, is_kill):
    before = answers()
    with monkeypatch.context() as patch:
        stop_at_write(patch, write, Killed if is_kill else OSError(errno.ENOSPC, "No space left on device"))
        if is_kill:
            patch.setattr(Path, "unlink", lambda path, missing_ok: None)
        with pytest.raises(Killed if is_kill else QuizgenError):
            quizgen.collect(RECORD, "form.pdf")
    assert answers() == before
    assert bool(list(Path().rglob("*.new"))) == is_kill
    if write:
        assert "has not finished reading form.pdf" in run("grade", RECORD, "-o", "grades.csv").stderr
        assert "has not finished reading form.pdf" in run("collect", RECORD, "-o", "read.csv").stderr
    assert quizgen.collect(RECORD, "form.pdf").faults == []
    assert answers() == before | {"007": [(text, None) for text in ("36/150", "A", "Cracks are rare.", "15", "13.0")]}


def test_decisions_that_fail_to_be_saved_leave_nothing_behind(monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    collection = quizgen.Collection(RECORD)
    page = collection.returned[0].pages[0].id
    collection.decide(Decision("answer", page, "1a", "1"))
    before = answers()
    with monkeypatch.context() as patch, pytest.raises(QuizgenError, match="No space"):
        patch.setattr(os, "fsync", fail)
        collection.decide(Decision("answer", page, "1a", "2"), Decision("answer", page, "2a", "3"))
    assert answers() == before
    collection.decide(Decision("answer", page, "2b", "4"))
    assert [text for text, _ in answers()["121"]] == ["1", "A", "", "15", "4"]


def test_a_decision_overrules_one_from_a_clock_that_is_ahead():
    page = quizgen.Collection(RECORD).returned[0].pages[0].id
    quizgen.Collection(RECORD).decide(Decision("answer", page, "1a", "1", at=time.time_ns() * 2))
    quizgen.Collection(RECORD).decide(Decision("answer", page, "1a", "2"))
    assert answers()["121"][0] == ("2", None)


def test_a_run_without_a_roster_keeps_the_one_that_another_has_just_given():
    earlier = quizgen.Collection(RECORD).store
    quizgen.Collection(RECORD).store.start([quizgen.Student("Mei Wu", "400")])
    earlier.start()
    assert [student.id for student in quizgen.Collection(RECORD).store.roster] == ["400"]


def test_a_copy_that_was_set_aside_stays_so_as_more_files_come():
    shutil.copy("form.pdf", "form 2.pdf")
    collection = quizgen.collect(RECORD, "form.pdf", "form 2.pdf")
    collection.decide(Decision("discard", collection.returned[0].pages[1].id))
    Path("a.txt").touch()
    assert quizgen.collect(RECORD, "a.txt", "form.pdf", "form 2.pdf").faults == ["a.txt: This file is empty."]
