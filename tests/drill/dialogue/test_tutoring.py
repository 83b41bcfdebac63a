import pytest

OFFER = "This topic is new to you"
KEYS = ["36", "114", "0.24"]


@pytest.fixture
def taught(screening):
    """The screening problem, in a topic that has a lesson."""
    text = screening.read_text(encoding="utf-8")
    screening.write_text(
        f"topic: confusion-matrix\nsolution: Most flags are false. Retest them.\n{text}", encoding="utf-8"
    )
    return screening


def test_a_lesson_is_offered_before_a_topics_first_problem_only(drill, taught):
    words = drill(taught, KEYS * 2, 2).words
    assert words.count(OFFER) == 1
    assert words.index(OFFER) < words.index("Of 1200 people")
    assert OFFER not in drill(taught, KEYS, 1).words


def test_no_offer_in_an_exam_or_without_a_lesson(drill, screening):
    assert OFFER not in drill(screening, KEYS, 1).words + drill("thresholds", [], 1, exam=True).words


@pytest.mark.parametrize(("place", "rating"), [(0, "good"), (1, "hard")])
def test_a_lesson_returns_to_the_problem_and_is_a_hint_once_it_is_begun(drill, taught, place, rating):
    held = drill(taught, [*KEYS[:place], "lesson", "quit", *KEYS[place:]], 1, interactive=True)
    assert "Of 1200 people" in held.words.partition("Lesson: ")[2]
    assert "Score: 3/3" in held.words
    assert held.works[0].rating == rating


def test_new_problems_stay_on_the_topic_that_was_just_taught(drill):
    held = drill([], ["lesson", "next", "next", "next"], 4)
    assert [work.problem.topic == "confusion-matrix" for work in held.works] == [True, True, True, False]


def test_the_lesson_is_offered_again_when_a_mistake_recurs(drill, taught):
    words = drill(taught, ["36", "114", "0.6"] * 3, 3).words
    offer = "keeps coming back: Giving the sensitivity for the precision. To go over the topic, type lesson"
    assert words.count(offer) == 1
    assert words.index("Problem 2") < words.index(offer) < words.index("Problem 3")


@pytest.mark.parametrize("asked", ["explain PPV", "What is precision?", "what’s ppv", "precision?", "explain"])
def test_a_term_is_explained_and_counts_as_a_hint(drill, screening, exported, asked):
    held = drill(screening, ["36", "114", asked, "hint", "0.24"], 1)
    assert "positive predictive value" in held.words
    assert "Hint 1 of 3" in held.words and "Score: 3/3" in held.words
    assert exported()["attempts"][0]["answers"][2]["hints"] == 2


def test_an_unknown_term_costs_nothing(drill, screening):
    held = drill(screening, ["what is acuracy?", *KEYS], 1)
    assert "There is no term" in held.words
    assert held.works[0].rating == "good"


def test_a_courses_terms_and_decimal_mark_are_used_throughout(drill, screening, write):
    course = write("course.yaml", "terms: {precision: hit share}\ndecimal: comma\nproblems: [screening.yaml]")
    words = drill(course, ["36", "114", "what is hit share?", "0,6"]).words
    assert "Hit share. Of the flagged cases" in words
    assert "Answer: 0,2400" in words
    assert "Giving the sensitivity for the hit share (1c)" in words
    assert "course.yaml -n 2" in words


def test_an_exam_explains_nothing(drill, screening):
    assert "An exam has no glossary" in drill(screening, ["what is precision?"], 1, exam=True).words


def test_writing_may_begin_like_a_question(drill, essay, stored):
    drill(essay, ["75", "what is precision?", "What is missing is the cutoff."], 1)
    assert stored()[1] == ("b", "What is missing is the cutoff.", "written")


def test_full_marks_give_a_takeaway_and_the_solution_is_on_offer(drill, taught):
    first, second = drill(taught, [*KEYS, "solution", "", "last", *KEYS], 2, interactive=True).words.split("Problem 2")
    assert "Takeaway. Most flags are false. Press Enter" in first
    assert "Retest them." in first
    assert "Retest them." in second.partition("Back to the problem")[0]
    assert "Score: 6/6" in second


@pytest.mark.parametrize(("lines", "score"), [(["solution", *KEYS], "3/3"), (["solution", "solution"], "0/3")])
def test_giving_up_a_problem_takes_saying_so_twice(drill, screening, lines, score):
    words = drill(screening, lines, 1, interactive=True).words
    assert "That scores 0 for the 3 parts left" in words
    assert f"Score: {score}" in words
