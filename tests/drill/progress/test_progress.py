import pytest

from quizgen.drill.history.queries import History
from quizgen.drill.progress.as_text import progress_text
from quizgen.drill.progress.report import Day, progress_report
from quizgen.render.terminal.writer import TextWriter


@pytest.fixture
def report(clock):
    def report():
        with History() as history:
            return progress_report(history, clock.now)

    return report


def test_with_no_history_nothing_is_created(run, exported, database):
    assert "No answers yet" in run("progress").stdout
    assert "no history" in run("progress", "--reset").stdout
    assert exported()["attempts"] == []
    assert not database.parent.exists()


def test_mastery_trend_mistakes_and_what_is_due(drill, screening, clock, report):
    first = clock.now.date()
    drill(screening, ["30", "114", "0.6", "36", "114", "0.6"], 2)
    clock.pass_(days=1)
    drill(screening, ["36", "114", "0.6"], 1)
    found = report()
    (topic,) = (each for each in found.topics if each.met)
    assert (topic.topic, topic.problems, topic.due, topic.mastery) == ("work", 1, 1, 0.6667)
    assert found.trend == (Day(first, 6, 3, 6), Day(clock.now.date(), 3, 2, 3))
    words = " ".join(progress_text(found, TextWriter(79)).split())
    assert "work 1/1 1 67%" in words
    assert "Up: 67% on your last day of practice, after 50% before." in words
    assert "Giving the sensitivity for the precision (3 problems, still recurring)" in words
    assert "1 problem now: screening." in words
    assert max(map(len, progress_text(found, TextWriter(39)).splitlines())) <= 39


def test_mastery_fades_with_time(drill, sums, clock, report, perfect):
    drill(sums(1), perfect, 1)
    levels = []
    for days in (0, 2, 60):
        clock.pass_(days=days)
        levels += [each.mastery for each in report().topics if each.topic == "sums"]
    # FSRS makes a problem due when the chance of recall has fallen to about 90%.
    assert levels[:2] == [1, pytest.approx(0.9, abs=0.02)]
    assert levels[2] < 0.7


def test_the_trend_keeps_the_last_ten_days_of_practice(drill, sums, clock, report, perfect):
    folder, days = sums(1), []
    for _ in range(12):
        clock.pass_(days=3)
        drill(folder, perfect, 1)
        days.append(clock.now.date())
    assert [day.day for day in report().trend] == days[2:]


def test_what_narrows_the_report(run, screening):
    run("drill", screening, input="1\n")
    output = run("progress", "thresholds").stdout
    assert "thresholds" in output
    assert "screening" not in output and "undefined-metrics" not in output


def test_a_renamed_problem_keeps_its_answers_and_is_no_longer_due(run, screening, exported):
    run("drill", screening, "-n", 1, input="36\n114\n0.6\n")
    screening.rename("renamed.yaml")
    assert "1 problem since renamed or removed" in " ".join(run("progress").stdout.split())
    assert "Score: 3/3" in run("drill", "renamed.yaml", "-n", 1, input="36\n114\n0.24\n").stdout
    progress = exported()["progress"]
    assert (progress["answers"], progress["due"], progress["gone"]) == (6, [], ["screening"])
    assert progress["mistakes"][0]["id"] == "sensitivity-for-precision"


@pytest.mark.parametrize(("reply", "left"), [("n\n", 1), ("\n", 1), ("", 1), ("y\n", 0)])
def test_resetting_asks_first(run, screening, stored, reply, left):
    run("drill", screening, input="36\n")
    assert "Erase 1 answer" in run("progress", "--reset", input=reply).stdout
    assert len(stored()) == left


def test_resetting_is_never_partial(run, screening, stored):
    run("drill", screening, input="36\n")
    assert run("progress", "thresholds", "--reset", input="y\n").exit_code != 0
    assert len(stored()) == 1
