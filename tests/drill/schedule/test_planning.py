from collections import defaultdict
from datetime import timedelta

import pytest

import quizgen
from quizgen.drill.history.queries import History
from quizgen.drill.progress.report import progress_report


def reasons(held):
    return [pick.reason for pick in held.picks]


def ids(held):
    return [pick.id for pick in held.picks]


def missing(*wrong):
    return lambda problem, part: "0" if problem.id in wrong else part.answer


def missing_parts(labels):
    return lambda problem, part: "0" if part.label in labels else part.answer


def test_new_problems_go_from_easy_to_hard(drill, sums, perfect):
    held = drill(sums(3, 1, 2, 3, 1, 2), perfect, 6)
    assert [work.problem.difficulty for work in held.works] == [1, 1, 2, 2, 3, 3]
    assert len(set(ids(held))) == 6


def test_a_beginner_starts_with_the_confusion_matrix(drill, perfect):
    assert [work.problem.topic for work in drill([], perfect, 2).works] == ["confusion-matrix", "undefined-metrics"]


def test_what_is_due_comes_before_what_is_new(drill, sums, clock, perfect):
    folder = sums(1, 1, 3, 3)
    drill(["sums/p2.yaml"], perfect, 1)
    clock.pass_(days=1)
    drill(["sums/p3.yaml"], missing("p3"), 1)
    clock.pass_(days=1, hours=-6)
    held = drill(folder, perfect, 5)
    assert ids(held)[:2] == ["p3", "p2"]
    assert reasons(held) == ["due", "due", "new", "new", "ahead"]


def test_intervals_are_those_of_fsrs(drill, sums, clock, perfect):
    """Checked against a card taken through the library directly."""
    import fsrs

    scheduler, card = fsrs.Scheduler(learning_steps=(), enable_fuzzing=False), fsrs.Card(1)
    folder, gaps = sums(1), []
    for _ in range(4):
        card, _ = scheduler.review_card(card, fsrs.Rating.Good, clock.now.astimezone(card.due.tzinfo))
        gaps.append((card.due - clock.now).days)
        assert f"Next review in {gaps[-1]} days" in drill(folder, perfect, 1).words
        clock.pass_(days=gaps[-1])
    assert gaps == sorted(set(gaps))


def test_one_wrong_part_of_five_comes_back_at_once_but_is_not_forgetting(drill, write, clock, perfect):
    parts = "".join(f"\n  - {{ask: Add {n}, answer: x + {n}}}" for n in range(1, 6))
    intervals = {}
    for wrong in ("e", "de"):
        file = write(
            f"{wrong}.yaml", f"title: Sums\ndraw:\n  x: between(1, 999)\nquestion: Take {{{{ x }}}}.\nparts:{parts}"
        )
        drill(file, perfect, 1)
        clock.pass_(days=2)
        assert "It will come back." in drill(file, missing_parts(wrong), 1).words
        drill(file, perfect, 1)
        with History() as history:
            intervals[wrong] = (history.memories([wrong])[wrong].due - clock.now.date()).days
    assert intervals["de"] <= 2 < intervals["e"]


def test_a_missed_problem_returns_once_after_others_with_new_numbers(drill, sums):
    held = drill(sums(1, *[2] * 9), missing("p0"), 10)
    assert [index for index, id in enumerate(ids(held)) if id == "p0"] == [0, 4]
    assert held.works[0].problem.question != held.works[4].problem.question
    assert "Problem 5 of 10: again, with new numbers" in held.words


def test_numbers_are_not_repeated_from_one_drill_to_the_next(drill, write, perfect):
    file = write("few.yaml", "title: T\ndraw: {x: 'between(1, 4)'}\nquestion: '{{ x }}'\nparts: [{ask: X, answer: x}]")
    assert len({drill(file, perfect, 1, stream=day).works[0].problem.question for day in range(3)}) == 3


def test_a_problem_left_unfinished_is_scheduled_only_if_something_was_missed(drill, screening, exported):
    drill(screening, ["36"], 1)
    assert exported()["progress"]["due"] == []
    drill(screening, ["35"], 1)
    assert exported()["progress"]["due"] == ["screening"]


def holding(mistake):
    """A student who makes one mistake wherever it can be made."""

    def student(problem, part):
        return next((each.answer for each in part.mistakes if each.id == mistake), " ".join(part.answer.split()))

    return student


def inviting(works, mistake):
    return sum(any(each.id == mistake for part in work.problem.parts for each in part.mistakes) for work in works)


@pytest.mark.parametrize(
    ("mistake", "name", "topic"),
    [
        ("tie-on-wrong-side", "tie", "thresholds"),
        ("zero-for-undefined", "Reporting an undefined value as 0", "undefined-metrics"),
    ],
)
def test_a_misconception_is_named_and_steered_towards_until_it_is_dropped(
    drill, run, clock, perfect, monkeypatch, mistake, name, topic
):
    def week(student):
        drill(topic, student, 6)
        works = []
        for _ in range(3):
            clock.pass_(days=1)
            works += drill([], student).works
        return works

    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("QUIZGEN_HOME", "control")
        control = week(perfect)
    clock.pass_(days=-3)
    works = week(holding(mistake))
    assert inviting(works, mistake) >= max(15, inviting(control, mistake) + 5)
    listed = " ".join(run("progress").stdout.split()).partition("Most frequent mistakes - ")[2].partition(" Due ")[0]
    assert name in listed and listed.endswith("still recurring)") and " - " not in listed

    clock.pass_(days=1)
    assert "chosen to test a mistake" in drill([], perfect, 16).words
    clock.pass_(days=1)
    assert "habit" not in reasons(drill([], perfect))
    assert "still recurring" not in run("progress").stdout


def test_an_answer_that_fits_two_mistakes_proves_neither(drill, write, exported):
    mistakes = "[{id: one, name: One, answer: 5, say: A.}, {id: two, name: Two, answer: 5, say: B.}]"
    file = write("both.yaml", f"title: T\nquestion: Q\nparts:\n  - {{ask: X, answer: 7, mistakes: {mistakes}}}")
    held = drill(file, ["5"] * 4, 4)
    assert "One of these: One; Two (1a, 2a, 3a, 4a)" in held.words
    history = exported()
    assert history["progress"]["mistakes"] == []
    assert history["attempts"][0]["answers"][0]["mistakes"] == ["one", "two"]


@pytest.mark.parametrize(("days", "problems"), [(2, 14), (3, 25), (7, 40)])
@pytest.mark.parametrize("able", [True, False])
def test_every_problem_is_met_and_revisited_before_the_exam(drill, sums, clock, perfect, days, problems, able):
    folder, exam = sums(*[1, 2, 3] * 14), clock.now.date() + timedelta(days=days)
    files = [f"{folder}/p{index}.yaml" for index in range(problems)]
    visits = defaultdict(set)
    for day in range(days):
        held = drill(files, perfect if able else lambda *_: "0", until=None if day else exam)
        assert "share is done." in held.words
        assert len(held.works) <= problems + 3
        for id in ids(held):
            visits[id].add(day)
        clock.pass_(days=1)
    assert len(visits) == problems
    assert min(map(len, visits.values())) >= 2


def test_problems_learned_long_ago_are_revisited_before_the_exam(drill, sums, clock, perfect):
    folder = sums(*[1] * 12)
    for gap in (2, 11, 1):
        drill(folder, perfect, 12)
        clock.pass_(days=gap)
    held = drill(folder, perfect, until=clock.now.date() + timedelta(days=1))
    assert "share: revisit 12 problems." in held.words
    assert len(set(ids(held))) == 12


def test_the_exam_day_is_forgotten_on_request_or_once_it_has_passed(drill, sums, clock):
    folder = sums(1, 1)
    drill(folder, [], until=clock.now.date() + timedelta(days=5))
    assert "Your exam is in 5 days" in drill(folder, []).words
    clock.pass_(days=6)
    assert "exam" not in drill(folder, []).words
    clock.pass_(days=-6)
    assert "exam" not in drill(folder, [], until="none").words
    with History() as history:
        assert progress_report(history, clock.now).exam is None


@pytest.mark.parametrize("hours", [-1, 1])
def test_the_hour_of_study_changes_no_interval(drill, sums, clock, perfect, hours):
    """FSRS's own intervals for a card that is always recalled, exactly when it is due."""
    folder = sums(1)
    for days in (2, 11, 46, 163):
        assert f"Next review in {days} days" in drill(folder, perfect, 1).words
        clock.pass_(days=days, hours=hours)


def test_slips_of_form_bring_nothing_back(drill, screening, exported):
    held = drill(screening, ["36", "114", "24"] * 3, 3)
    assert "Score: 6/9" in held.words and "Leaving the % off a percentage" in held.words
    assert reasons(held) == ["new", "ahead", "ahead"]


def test_a_habit_is_tested_on_many_problems_and_not_always_the_easiest(drill, clock):
    chosen = []
    for _ in range(6):
        held = drill("undefined-metrics", holding("zero-for-undefined"), 4)
        chosen += [pick.id for pick in held.picks if pick.reason == "habit"]
        clock.pass_(days=1)
    assert max(map(chosen.count, chosen)) < len(chosen) / 2


@pytest.mark.parametrize("what", [[], ["clinical"]])
@pytest.mark.parametrize("exam", [False, True])
def test_difficulty_narrows_the_problems(drill, perfect, what, exam):
    assert {work.problem.difficulty for work in drill(what, perfect, 4, difficulty=[3], exam=exam).works} == {3}


def test_a_track_is_met_in_its_own_order(drill, perfect):
    assert ids(drill("exam-pa", perfect, 5)) == [source.id for source in quizgen.load_bank("exam-pa").problems[:5]]
