"""Tracks, and selection by a metric or a mistake."""

import json
import re
from collections import Counter
from fractions import Fraction

import pytest

import quizgen
from quizgen.bank.problems.index import indexed
from quizgen.bank.tracks import track_names
from quizgen.errors import QuizgenError
from quizgen.generate import draw_variants
from quizgen.subjects.classification.stories_file import stories_for_fields

OWN = """\
about: For us.
start: [likelihood-ratios]
count: 4
problems:
  - {area: Counts, from: confusion-matrix, weight: 3}
  - {from: [serial-tests, likelihood-ratios, rates-from-counts], weight: 1, choices: true}
"""


def drawn(bank, n=None, seed=1):
    return quizgen.make_papers(bank, n, seed=seed).papers[0].problems


def test_a_set_with_weights_is_a_track(write):
    bank = quizgen.load_bank(write("ours.yaml", OWN))
    assert [(area.name, area.weight) for area in bank.track.areas] == [
        ("Counts", Fraction(3, 4)),
        ("diagnostic-tests", Fraction(1, 4)),
    ]
    assert bank.weights()["serial-tests"] == Fraction(1, 8)
    assert bank.problems[0].id == "likelihood-ratios"
    for n, expected in ((None, [3, 1]), (8, [6, 2])):
        assert [count for _, count in Counter(each.topic for each in drawn(bank, n)).most_common()] == expected
    kinds = {part.kind for each in drawn(bank, 8) if each.topic == "diagnostic-tests" for part in each.parts}
    assert kinds == {"choice"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("problems: [{from: ranking, weight: 1}, thresholds]", "Each entry of a track"),
        ("problems: [{from: ranking, weight: 0}]", "above 0"),
        ("problems: [{from: ranking, weight: 1}, {from: gain-and-lift, weight: 1}]", "Earlier entries"),
        ("start: [log-loss]\nproblems: [{from: ranking, weight: 1}]", "has no problem 'log-loss'"),
        ("count: 3\nproblems: [ranking]", "put 'count' under its 'from'"),
    ],
)
def test_a_faulty_track(write, text, message):
    with pytest.raises(QuizgenError, match=re.escape(message)):
        quizgen.load_bank(write("ours.yaml", text))


@pytest.mark.parametrize("name", track_names())
def test_a_built_in_tracks_mock_follows_its_weights(name):
    bank = quizgen.load_bank(name)
    assert bank.track.leaves_out
    assert sum(bank.weights().values()) == 1
    ids = [problem.id for problem in drawn(bank)]
    assert len(set(ids)) == bank.track.count
    for area in bank.track.areas:
        taken = sum(problem.id in ids for problem in area.entry.pool)
        assert abs(taken - area.weight * len(ids)) <= 1


def test_clinical_keeps_to_health_and_its_words():
    bank = quizgen.load_bank("clinical")
    problems = drawn(bank, len(bank.problems))
    assert len({each.id for each in problems}) == len(bank.problems)
    assert {stories_for_fields()[each.drawn["s"]].field for each in problems if "s" in each.drawn} == {"health"}
    text = " ".join(each.question + each.solution for each in problems).lower()
    assert "positive predictive value" in text
    assert "precision" not in text
    assert sum([part.kind for part in each.parts] == ["choice"] for each in problems) >= 5


def test_exam_pa_leans_on_writing_and_meets_a_case_study_early():
    bank = quizgen.load_bank("exam-pa")
    assert "case-studies" in [problem.topic for problem in bank.problems[:5]]
    written = [each.id for each in bank.problems if any(plan.kind == "written" for plan in each.plan.parts)]
    assert sum(bank.weights()[id] for id in written) >= Fraction(2, 5)


def test_exam_pa_weights_and_its_mocks_points_lie_in_the_syllabus_ranges():
    bank = quizgen.load_bank("exam-pa")
    weights = {area.name: 100 * area.weight for area in bank.track.areas}
    area_of = {problem.id: area.name for area in bank.track.areas for problem in area.entry.pool}
    points = Counter()
    for problem in drawn(bank):
        points[area_of[problem.id]] += sum(part.worth for part in problem.parts)
    for name, (low, high) in {
        "Defining the problem": (10, 20),
        "Exploring data": (20, 30),
        "Unsupervised learning": (10, 20),
        "Generalized linear models": (25, 35),
        "Trees": (10, 20),
    }.items():
        assert low <= weights[name] <= high
        assert low <= round(100 * points[name] / points.total()) <= high


def test_a_track_goes_on_its_own_but_can_be_a_sets_pool(write):
    with pytest.raises(QuizgenError, match="goes on its own"):
        quizgen.load_bank("clinical", "ranking")
    bank = quizgen.load_bank(write("set.yaml", "problems: [{from: clinical, count: 2}]"))
    assert bank.problems == quizgen.load_bank("clinical").problems


def test_a_folder_of_papers_does_not_hide_a_track(write):
    write("clinical/paper.md", "")
    assert quizgen.load_bank("clinical").track


def test_a_metric_selects_the_problems_that_ask_for_it(run):
    ids = {each["id"] for each in json.loads(run("list", "precision", "--json").stdout)}
    assert {"rates-from-counts", "precision-from-prevalence"} <= ids
    assert not ids & {"log-loss", "auc-by-pairs"}
    assert indexed("Positive predictive value") == indexed("PPV") == indexed("precision")
    assert "auc-by-pairs" in indexed("auc")


def test_a_mistake_selects_problems_that_bring_it_out():
    for source in quizgen.load_bank("sensitivity-for-precision").problems:
        parts = [part for problem in draw_variants(source, 12, "seed") for part in problem.parts]
        assert "sensitivity-for-precision" in {mistake.id for part in parts for mistake in part.mistakes}


def test_list_says_what_a_track_weighs_and_leaves_out(run):
    printed = run("list", "machine-learning").stdout
    assert "Thresholds and costs (15%)" in printed
    assert "leaves out" in printed


def test_risk_and_treatment_is_clinical_and_not_in_the_default_selection():
    assert "risk-and-treatment" in {problem.topic for problem in quizgen.load_bank("clinical").problems}
    assert "risk-and-treatment" not in {problem.topic for problem in quizgen.load_bank().problems}


@pytest.mark.parametrize("source", quizgen.load_bank("risk-and-treatment").problems, ids=lambda source: source.id)
def test_a_comparison_of_risks_is_undefined_in_some_draws(source):
    undefined = [any(part.answer == "undefined" for part in each.parts) for each in draw_variants(source, 20, "seed")]
    assert 0 < sum(undefined) <= 10
