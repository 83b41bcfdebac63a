"""Studying with the practice page: the next step, sets, reviews, mock exams and lessons."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

import quizgen

RIGHT = {"a": "36", "b": "114", "c": "0.24", "d": "u"}
NOON = datetime(2031, 4, 14, 12)


def on_day(page, day):
    page.clock.set_fixed_time(NOON + timedelta(days=day))
    page.goto(page.url.partition("#")[0])


def test_a_set_has_positions_and_an_end_with_what_is_left(quiz, visit, press, answer):
    page = visit(quiz, home=True)
    press(page, "Start")
    expect(page.locator("h1")).to_contain_text("Problem 1 of 2")
    press(page, "Next problem")
    answer(page, a="7")
    press(page, "Finish")
    expect(page.locator(".result")).to_contain_text("1 of 2 solved")
    expect(page.locator(".result")).to_contain_text("1 left to do")
    page.go_back()
    expect(page.locator("[name=a]")).to_have_value("7")
    page.go_forward()
    press(page, "Go on with problem 1")
    expect(page.locator("#content")).to_contain_text("Clinic")


def test_a_set_takes_its_count_from_each_pool(export, visit, write):
    path = write("set.yaml", "problems: [{from: thresholds, count: 2}, {from: f1-score, count: 2}]")
    page = visit(export("web", path).content)
    expect(page.locator("h1")).to_contain_text("Problem 1 of 4")
    questions = set()
    for position in (3, 4):
        page.goto(page.url[:-1] + str(position))
        expect(page.locator("h1")).to_contain_text(f"Problem {position}")
        questions.add(page.inner_text("#content"))
    assert len(questions) == 2


def test_a_missed_problem_comes_back_with_new_numbers_today_and_tomorrow(export, visit, problem, press, answer):
    page = visit(export("web", problem("answer: 7"), variants=5).content, home=True)
    questions = set()
    steps = [(0, "Practice", "8"), (0, "Start the review", "7"), (1, "Start the review", "7")]
    for day, step, typed in steps:
        on_day(page, day)
        page.locator(".next").get_by_role("button", name=step).click()
        answer(page, a=typed)
        questions.add(page.inner_text("#content p"))
    assert len(questions) == 3
    for day, heading in [(1, "You are up to date"), (3, "You are up to date"), (4, "Review")]:
        on_day(page, day)
        expect(page.locator(".next h2")).to_have_text(heading)


def test_a_mistake_recurs_when_made_twice_until_it_is_avoided_three_times(quiz, visit, press, answer):
    page = visit(quiz)
    named = []
    for precision in ("0.6", "0.6", "0.24", "0.24", "0.24"):
        answer(page, **RIGHT | {"c": precision})
        press(page, "Home")
        named.append("Giving the sensitivity for the precision" in page.inner_text("#mistakes"))
        page.go_back()
        press(page, "New numbers")
    assert named == [False, True, True, True, False]


def test_a_mock_exam_marks_nothing_until_the_end_and_is_remembered(quiz, visit, press, answer):
    page = visit(quiz, home=True)
    press(page, "New mock exam")
    press(page, "Start the exam")
    answer(page, a="36", b="114", c="0.6", d="?", check=False)
    page.keyboard.press("Enter")
    expect(page.locator("#feedback-d")).to_have_attribute("data-status", "unreadable")
    expect(page.locator("#feedback-c")).to_be_empty()
    expect(page.locator(".help:visible")).to_have_count(0)
    press(page, "Next problem")
    answer(page, a="7", check=False)
    for name in ("Finish", "Hand in", "Hand in"):
        press(page, name)
    expect(page.locator(".result")).to_contain_text("3 of 5 points")
    press(page, "Review your answers")
    expect(page.locator("#feedback-c")).to_contain_text("That is the sensitivity")
    expect(page.locator("#solution")).to_be_visible()
    expect(page.locator("[name=c]")).to_be_disabled()
    press(page, "Home")
    page.reload()
    expect(page.get_by_role("link", name="Mock exam 1")).to_contain_text("60%")


def test_what_was_answered_on_paper_can_be_marked_after_an_exam(export, visit, problem, press):
    page = visit(export("web", problem("model: A hump., lines: 0")).content, home=True)
    for name in ("New mock exam", "Start the exam", "Finish", "Hand in", "Hand in", "Review your answers"):
        press(page, name)
    page.get_by_label("Says the same in substance").check()
    expect(page.locator("#outcome")).to_have_text("1 of 1 point.")


@pytest.mark.parametrize("is_reopened", [False, True])
def test_an_exam_is_handed_in_when_its_time_is_up(quiz, visit, press, answer, is_reopened):
    page = visit(quiz, home=True)
    on_day(page, 0)
    press(page, "New mock exam")
    page.fill("#minutes", "3")
    press(page, "Start the exam")
    expect(page.get_by_role("timer")).to_have_text("3:00 left")
    answer(page, a="36", check=False)
    page.clock.set_fixed_time(NOON + timedelta(minutes=4))
    if is_reopened:
        page.reload()
    expect(page.locator(".result")).to_contain_text("1 of 5 points, in 3 minutes. The time ran out.")


def test_a_newcomer_starts_with_the_first_lesson_and_goes_on_to_its_problems(export, visit, press):
    page = visit(export("web", "gini-and-auc", "rates-from-counts", variants=1).content, home=True)
    expect(page.locator(".rows b")).to_have_text(["Confusion matrix", "ROC curves"])
    press(page, "Read the lesson")
    asked = 0
    while page.inner_text("#onward") == "Next":
        asked += page.locator("#check").count()
        press(page, "Next")
    assert asked
    press(page, "Practice this topic")
    expect(page.locator("h1")).to_contain_text("Problem 1 of 1")


def test_a_term_and_a_wrong_answer_lead_to_teaching_in_the_courses_words(export, visit, write, press, answer):
    path = write("set.yaml", "terms: {sensitivity: recall}\nproblems: [rates-from-counts]")
    page = visit(export("web", path, variants=1).content)
    page.locator(".term", has_text="recall").click()
    expect(page.locator("dialog h2")).to_have_text("Recall")
    press(page, "Close")
    answer(page, a="0.0123")
    press(page, "Read the lesson")
    expect(page.locator(".eyebrow")).to_contain_text("The confusion matrix")
    press(page, "The problem")
    expect(page.locator("[name=a]")).to_have_value("0.0123")
    for name in ("Home", "Glossary"):
        press(page, name)
    page.fill("#search", "true positive rate")
    expect(page.locator("li:visible b")).to_have_text(["Recall"])


def test_an_everyday_word_is_a_term_only_in_topics_that_build_on_it(export, visit, write, press):
    for topic in ("trees", "roc-curves"):
        text = "title: T\nquestion: The score and the positive class.\nparts: [{ask: A, answer: 7}]"
        write(f"{topic}/own-{topic}.yaml", text)
    path = write("set.yaml", "problems: [trees/own-trees.yaml, roc-curves/own-roc-curves.yaml]")
    page = visit(export("web", path).content)
    expect(page.locator(".term")).to_have_text(["positive class"])
    press(page, "Next problem")
    expect(page.locator(".term")).to_have_text(["score", "positive class"])


def test_a_track_gives_its_title_order_and_length_of_exam(export, visit, press):
    bank = quizgen.load_bank("clinical")
    page = visit(export("web", "clinical", variants=1).content, home=True)
    expect(page.locator("h1")).to_have_text(bank.track.title)
    assert page.evaluate("DATA.problems.map((each) => each.topic)") == [each.topic for each in bank.problems]
    expect(page.locator(".rows b").nth(1)).to_have_text("Diagnostic tests")

    page.evaluate("keepLesson('confusion-matrix', {isRead: true}), showAddress()")
    press(page, "Practice")
    topics = page.evaluate("roundCalled('practice').items.map((item) => problemCalled(item.problem).topic)")
    assert set(topics) == {"confusion-matrix"}

    for name in ("Home", "New mock exam", "Start the exam"):
        press(page, name)
    expect(page.locator("h1")).to_contain_text(f"Problem 1 of {bank.track.count}")


def test_a_tracks_mock_exam_follows_its_weights(export, visit, write, press):
    for name in [f"{area}/{area}{number}.yaml" for area in ("heavy", "light") for number in range(5)]:
        write(name, "title: T\nquestion: Q\nparts: [{ask: A, answer: 7}]")
    areas = "[{area: H, weight: 80%, from: heavy}, {area: L, weight: 20%, from: light}]"
    page = visit(export("web", write("track.yaml", f"title: T\ncount: 5\nproblems: {areas}")).content, home=True)
    for name in ("New mock exam", "Start the exam"):
        press(page, name)
    expect(page.locator("h1")).to_contain_text("Problem 1 of 5")
    topics = page.evaluate("runningExam().items.map((item) => problemCalled(item.problem).topic)")
    assert sorted(topics) == ["heavy"] * 4 + ["light"]
