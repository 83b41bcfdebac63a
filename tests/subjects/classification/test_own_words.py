"""Keys and mistakes do not depend on what the metrics and the matrix's headings are called."""

import quizgen
from quizgen.subjects.classification.matrix import layout
from quizgen.subjects.classification.matrix.confusion_matrix import METRICS


def problems():
    bank = quizgen.load_bank()
    return quizgen.make_papers(bank, len(bank.problems), seed=5).papers[0].problems


def keys(problem):
    return [(part.exact, [(wrong.id, wrong.answer) for wrong in part.mistakes]) for part in problem.parts]


def test_the_bank_keeps_its_keys_under_other_words(monkeypatch):
    usual = problems()
    for letters, (id, metric) in enumerate(METRICS.items(), start=1):
        monkeypatch.setitem(METRICS, id, metric._replace(name="z" * letters))
    monkeypatch.setattr(layout, "TOTAL", "All")
    monkeypatch.setattr(layout, "actual_heading", lambda label: f"Truly {label}")
    monkeypatch.setattr(layout, "predicted_heading", lambda label: f"Called {label}")
    renamed = problems()
    assert [keys(each) for each in renamed] == [keys(each) for each in usual]
    assert all(words in repr(renamed) for words in ("zzz", "Truly ", "Called ", "| All |"))
