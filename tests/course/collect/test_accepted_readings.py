"""Handwriting that was wrong however it is read may come to matter once another answer is accepted."""

from pathlib import Path

import pytest

import quizgen
from quizgen.course.collect.store import Answer, Decision, Page
from quizgen.model.page_layout import Rect

PROBLEM = (
    "title: T\ndraw: {year: 'between(1000, 9000)'}\nquestion: In {{ year }}.\nparts: [{ask: Share, answer: 6 / 25}]"
)


@pytest.mark.parametrize(
    ("readings", "score"),
    [
        ({"0.63": 0.7, "0.68": 0.3}, None),
        ({"0.63": 0.95, "0.68": 0.05}, None),
        ({"0.68": 0.6, "0.63": 0.4}, None),
        ({"0.68": 0.99, "0.63": 0.01}, 1),
        ({"0.53": 0.7, "0.58": 0.3}, 0),
    ],
)
def test_a_reading_that_may_be_the_accepted_answer_goes_to_a_person(run, write, readings, score):
    write("one.yaml", PROBLEM)
    write("roster.csv", "name,id\nAnn Lee,007")
    run("worksheet", "one.yaml", "-n", 1, "--roster", "roster.csv", "-o", "quiz.md")
    collection = quizgen.Collection("quiz-record.json")
    answer = Answer("1a", Rect(0, 0, 1, 1), readings=tuple(readings.items()))
    collection.store.start()
    collection.store.add_page(Page("p", "scan.pdf", code=collection.record.papers[0].code, answers=(answer,)), b"")
    collection.load()
    quizgen.write_responses(collection, "read.csv")

    def scores():
        sources = ([], [collection], ["read.csv"])
        return [quizgen.grade(collection.record, *each).results[0].score for each in sources]

    assert scores() == [0, 0, 0]
    Path("quiz-adjustments.yaml").write_text("accept: [{part: one, answer: 0.68}]")
    assert scores() == [score] * 3
    collection.decide(Decision("answer", "p", "1a", "0.68"))
    assert scores()[:2] == [1, 1]
