def test_nothing_is_given_away_until_the_review(drill, screening):
    lines = ["hint", "solution", "36", "114", "0.6", "", ""]
    exam, review = drill(screening, lines, 1, exam=True, interactive=True).words.split("Score: 2/3. The review")
    assert not any(word in exam for word in ("Hint 1", "orrect", "sensitivity", "0.2400", "Screening"))
    assert "An exam has no hints." in exam
    assert "You answered: 0.6 Incorrect. That is the sensitivity" in review
    assert "The answer is 0.2400." in review
    assert "Solution Method." in review


def test_a_slip_of_form_is_not_queried(drill, screening):
    words = drill(screening, ["36", "114", "24"], 1, exam=True, interactive=True).words
    assert "Did you mean" not in words
    assert "Score: 2/3 Mistakes - Leaving the % off" in words


def test_the_whole_paper_is_scored_but_only_answers_are_stored(drill, sums, stored):
    held = drill(sums(1, 1, 1), ["skip"], 3, exam=True)
    assert "Score: 0/3 Finished 1 of 3 problems." in held.words
    assert stored() == [("a", "", "skipped")]


def test_going_back_replaces_an_answer_and_marks_later_ones_again(drill, screening, stored, exported):
    lines = ["back", "36", "120", "0.2308", "back", "back", "114", "skip", ""]
    words = drill(screening, lines, 1, exam=True, interactive=True).words
    assert "You answered: 120 Type another answer" in words
    assert stored() == [("a", "36", "right"), ("b", "114", "right"), ("c", "0.2308", "wrong")]
    assert len(exported()["attempts"]) == 1


def test_returning_to_a_skipped_problem_before_handing_in(drill, sums, exported):
    folder = sums(1, 1, 1)
    keys = [work.problem.parts[0].answer for work in drill(folder, [], 3, exam=True, seed="s").works]
    lines = ["skip", "0", "back", keys[1], keys[2], "9", "1", keys[0], "", "quit"]
    words = drill(folder, lines, 3, exam=True, seed="s", interactive=True).words
    assert "Parts are unanswered in problem 1." in words
    assert "Score: 3/3" in words
    assert [attempt["rating"] for attempt in exported()["attempts"]] == ["good"] * 3


def test_a_late_answer_does_not_count(drill, screening, clock, stored):
    def late():
        clock.pass_(minutes=2, seconds=1)
        return "114"

    words = drill(screening, ["36", late], 1, exam=True, minutes=2).words
    assert "[2:00 left] > 36" in words
    assert "Time is up." in words
    assert "Score: 1/3" in words
    assert stored() == [("a", "36", "right")]


def test_writing_is_self_marked_in_the_review(drill, essay):
    lines = ["75", "My report.", "", "", "", "all"]
    exam, review = drill(essay, lines, 1, exam=True, interactive=True).words.split("Review of problem 1")
    assert "Most flags" not in exam
    assert "Score: 1/1 Self-marked: 4/4" in review
