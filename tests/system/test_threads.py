from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

import quizgen
from quizgen.drill.history.queries import History
from quizgen.drill.schedule.pace import ExamDay
from quizgen.render.pdf import typesetting
from quizgen.render.pdf.typesetting import compile_all, compile_pdf, joined


def test_threads_make_the_same_pdfs_as_one_does():
    record = quizgen.make_papers(quizgen.load_bank("rates-from-counts"), 1, seed=1, versions=2)
    with ThreadPoolExecutor(4) as threads:
        made = list(threads.map(lambda _: quizgen.render_papers(record), range(4)))
    assert made == [quizgen.render_papers(record)] * 4


def test_workers_make_the_same_pdfs_as_threads_do(monkeypatch, request):
    record = quizgen.make_papers(quizgen.load_bank("rates-from-counts"), 2, seed=1, versions=26)
    monkeypatch.setattr(typesetting, "can_fork", lambda: False)
    in_threads = quizgen.render_papers(record)
    request.getfixturevalue("spawning")
    assert quizgen.render_papers(record) == in_threads


def test_a_fault_in_a_thread_reaches_the_caller():
    pdfs = compile_all([(lambda: "Sound", False), (lambda: "#panic()", False)])
    assert next(pdfs).startswith(b"%PDF")
    with pytest.raises(quizgen.QuizgenError, match="could not be typeset"):
        next(pdfs)


def test_threads_join_pdfs_at_once():
    pages = [compile_pdf(f"Page {number}") for number in range(6)]
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(lambda _: joined(iter(pages)), range(100))) == {joined(iter(pages))}


@pytest.mark.parametrize("warn", [None, pytest.fail])
def test_threads_share_a_history(warn):
    exams = [ExamDay(date(2031, 4, day), date(2031, 3, 3)) for day in range(1, 21)]
    with History(warn=warn) as history, ThreadPoolExecutor(4) as threads:
        read = list(threads.map(lambda exam: history.set_exam_day(exam) or history.exam_day(), exams))
    with History() as history:
        assert all(exam in exams for exam in [*read, history.exam_day()])
