import runpy
from datetime import timedelta
from pathlib import Path

import pytest

import quizgen
from quizgen.drill.progress.as_text import progress_text
from quizgen.render.terminal.writer import TextWriter

SIMULATION = Path(__file__).parents[3] / "benchmarks" / "readiness.py"


@pytest.fixture
def report(clock):
    def report(*what):
        with quizgen.History() as history:
            return quizgen.progress_report(history, clock.now, quizgen.load_bank(*what) if what else None)

    return report


def test_simulated_students_are_told_the_truth():
    simulation = runpy.run_path(str(SIMULATION))
    topics = ("thresholds", "low-prevalence", "ranking")
    outcomes = [simulation["simulate"](number, "test", topics, days=[7]) for number in range(16)]
    accuracy = simulation["accuracy"](outcomes)
    assert accuracy["within 10 of the mean mock"] >= 0.85
    assert accuracy["mocks in the range"] >= 0.85
    when_on_pace = [score for each in outcomes for on_track, score, _ in each.verdicts if on_track]
    assert when_on_pace and min(when_on_pace) > 0.6
    assert {each.verdicts[-1][0] for each in outcomes if each.ability == "lost"} == {False}


def test_a_few_answers_or_one_topic_predict_nothing(drill, perfect, report, exported):
    drill("ranking", perfect, 7)
    assert report("ranking").readiness.predicted is None
    drill("ranking", perfect, 3)
    assert report("ranking").readiness.predicted > 0.85
    readiness = exported()["progress"]["readiness"]
    assert (readiness["predicted"], readiness["on_track"]) == (None, None)


def test_a_student_who_misses_everything_is_behind_however_steady(drill, sums, clock, report):
    folder, exam = sums(*[1] * 10), clock.now.date() + timedelta(days=5)
    for _ in range(5):
        words = drill(folder, lambda *_: "0", until=exam).words
        assert "Today's share is done. You are behind: your scores are under 70%." in words.replace("’", "'")
        clock.pass_(days=1)
    readiness = report(folder).readiness
    assert readiness.on_track is False and readiness.predicted < 0.05


def test_good_scores_with_a_backlog_are_behind_until_the_share_clears_it(drill, sums, clock, perfect, report):
    folder = sums(*[1] * 30)
    assert "You are on pace." in drill(folder, perfect, 30, until=clock.now.date() + timedelta(days=30)).words
    clock.pass_(days=4)
    assert "You are behind: 25 reviews are overdue." in drill(folder, perfect, 5).words
    assert "You are on pace." in drill(folder, perfect).words
    assert report(folder).due == ()


def test_mastering_a_corner_of_the_exam_is_not_being_on_pace(drill, sums, clock, perfect):
    drill(sums(1, 1, 1), lambda *_: "0", 3, until=clock.now.date() + timedelta(days=5))
    words = drill("sums/p0.yaml", perfect, 20).words
    assert "on pace" not in words and "only some of the problems" in words


def test_answers_given_with_help_do_not_raise_the_prediction(drill, screening, report):
    drill(screening, ["hint", "36", "hint", "114", "hint", "0.24"] * 8, 8)
    assert report(screening).readiness.predicted < 0.2


def test_the_weakest_topic_would_raise_it_most(drill, perfect, report):
    topics = ["ranking", "probabilities"]
    drill(topics, lambda problem, part: "skip" if problem.topic == "ranking" else perfect(problem, part), 20)
    first, second = report(*topics).readiness.gains
    assert (first.topic, second.topic) == ("ranking", "probabilities")
    assert first.lost == pytest.approx(0.5, abs=0.2)


@pytest.mark.parametrize(("knows_the_matrix", "first"), [(False, "confusion-matrix"), (True, "low-prevalence")])
def test_a_topic_is_suggested_only_after_what_it_builds_on(drill, report, write, perfect, knows_the_matrix, first):
    basics = "[count-the-flags, error-rates, rates-from-counts]"
    pools = f"[{{from: low-prevalence, weight: 4}}, {{from: {basics}, weight: 1}}]"
    file = write("mine.yaml", f"count: 5\nstart: {basics}\nproblems: {pools}")

    def student(problem, part):
        return perfect(problem, part) if knows_the_matrix and problem.topic == "confusion-matrix" else "skip"

    drill(file, student, 8)
    assert report().readiness.gains[0].topic == "low-prevalence"
    assert f"with quizgen learn {first}," in progress_text(report(), TextWriter(200))


def test_a_mock_is_listed_out_of_the_whole_paper(drill, screening, run, report):
    drill(screening, [], 1, exam=True)
    drill(screening, ["36", "114"], 1, exam=True)
    assert [(mock.problems, mock.points, mock.possible) for mock in report().mocks] == [(1, 2, 3)]
    assert "2021-03-03 work 1 67%" in " ".join(run("progress").stdout.split()).partition("Mocks")[2]


def test_a_track_is_remembered_and_says_what_it_leaves_out(run):
    track = quizgen.load_bank("clinical").track
    assert "quizgen drill clinical -n 2" in run("drill", "clinical", input="skip\n").stdout
    run("drill", "thresholds", input="")
    assert track.title in run("drill", input="").stdout
    assert "What this track leaves out" in run("progress").stdout
    assert track.title not in run("drill", "--seed", 1, input="").stdout
    assert track.title not in run("drill", "--no-track", input="").stdout + run("progress").stdout


def test_a_track_of_ones_own_is_remembered_by_its_file_and_weighs_the_prediction(drill, run, write, perfect, report):
    file = write(
        "mine.yaml", "count: 5\nproblems:\n  - {from: ranking, weight: 9}\n  - {from: probabilities, weight: 1}"
    )
    drill(file, lambda problem, part: perfect(problem, part) if problem.topic == "ranking" else "skip", 24)
    assert report().readiness.predicted > report("ranking", "probabilities").readiness.predicted + 0.2
    file.unlink()
    assert "quizgen drill --no-track" in run("drill", input="").stderr
    assert run("drill", "--no-track", input="").exit_code == 0
