"""Keys and mistakes do not depend on what the metrics and the matrix's headings are called."""

import quizgen
from quizgen.subjects.classification.matrix.confusion_matrix import METRICS

EVERYTHING = "problems: [{from: classification, weight: 1}]\n"


def problems(bank):
    return quizgen.make_papers(bank, len(bank.problems), seed=5).papers[0].problems


def keys(problem):
    return [(part.exact, [(wrong.id, wrong.answer) for wrong in part.mistakes]) for part in problem.parts]


def test_the_bank_keeps_its_keys_under_other_words(monkeypatch, tmp_path):
    (tmp_path / "usual.yaml").write_text(EVERYTHING)
    (tmp_path / "own.yaml").write_text(
        EVERYTHING + "terms: {total: All, actual_positive: Truly, predicted_negative: Called}"
    )
    usual = problems(quizgen.load_bank(tmp_path / "usual.yaml"))
    for letters, (id, metric) in enumerate(METRICS.items(), start=1):
        monkeypatch.setitem(METRICS, id, metric._replace(name="z" * letters))
    renamed = problems(quizgen.load_bank(tmp_path / "own.yaml"))
    assert [keys(each) for each in renamed] == [keys(each) for each in usual]
    assert all(words in repr(renamed) for words in ("zzz", "Truly ", "Called ", "| All |"))
