import pytest

import quizgen
from quizgen.model.record import Settings
from quizgen.render.math.as_text import text_math
from quizgen.render.math.tree import numeric_mathml
from quizgen.render.page import pages_of
from quizgen.render.pdf.totals import ends_with_totals
from quizgen.text.labels import Labels

PROBLEM = """
title: Two sums
topic: sums
question: Add them up.
parts:
  - {ask: One and one, answer: 1 + 1, places: 1}
  - {ask: Two and two, answer: 2 + 2, places: 2, points: 2}
solution: Count on your fingers.
"""


def test_boxes_are_named_by_question_and_part_in_the_words_given(write):
    record = quizgen.make_papers(quizgen.load_bank(write("sums.yaml", PROBLEM)), 1)
    labels = Labels(question="Frage", point="{} Punkt", points="{} Punkte", decimal="{} Stelle", decimals="{} Stellen")
    (page,) = pages_of(record.papers, Settings(labels=labels))
    (question,) = page.questions
    assert (question.heading, page.points) == ("Frage 1", "3 Punkte")
    boxes = [(box.name, box.points, box.instruction.split(",")[0]) for box in question.blocks]
    assert boxes == [("1a", "1 Punkt", "1 Stelle"), ("1b", "2 Punkte", "2 Stellen")]


@pytest.mark.parametrize(
    ("table", "has_totals"),
    [
        ("|Ja|Nein|Summe / Krank|?|2|3 / Gesund|4|5|9 / Summe|5|7|12", True),
        ("|Ja|Nein|Summe / Ja|1|2|3 / Nein|4|5|9 / Summe|5|7|12", True),
        ("Town|Claims / Leeds|1,200 / York|300 / All|1,500", True),
        ("p|Class|Loss / 0.5|yes|0.69 / 0.5|no|0.69 / Sum||1.39", True),
        ("Town|Claims / Leeds|1,200 / York|300 / Hull|200", False),
        ("|Yes|No / Yes|1|2 / No|3|4", False),
        ("Week|Claims / 1|1 / 2|2 / 3|3", False),
    ],
)
def test_a_row_of_totals_is_known_by_its_shape(table, has_totals):
    assert ends_with_totals([row.split("|") for row in table.split(" / ")]) == has_totals


def test_grouped_digits_are_one_number():
    assert "<mfrac><mn>1,026.5</mn><mn>2,000,000</mn></mfrac>" in numeric_mathml(
        r"\frac{1,026.5}{2{,}000{,}000}", False
    )
    assert text_math("f(1, 026) + 1,026^{2}", False) == "f(1, 026) + 1,026²"


def test_a_decimal_index_follows_its_letter():
    assert text_math("F_{0.5}", False) == "F0.5"
