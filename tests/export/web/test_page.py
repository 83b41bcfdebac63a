"""Working one problem on the practice page, in Chromium."""

import pytest
from playwright.sync_api import expect

RIGHT = {"a": "36", "b": "114", "c": "0.24", "d": "u"}
ESSAY = "model: Because., checklist: [One, Two, Three, Four, Five]"


def test_marking_and_hints_outlast_a_reload(quiz, visit, press, answer):
    page = visit(quiz)
    answer(page, a="36", b="120", c="0.6")
    expect(page.locator("#feedback-a")).to_have_text("Right.")
    expect(page.locator("#feedback-c")).to_contain_text("That is the sensitivity")
    expect(page.locator("#feedback-c")).to_contain_text("This builds on (b)")
    press(page, "Hint for (c)")
    expect(page.locator(".hint")).to_contain_text(["predicted positives"])
    page.fill("[name=b]", "114")
    expect(page.locator("#feedback-b")).to_be_empty()

    page.reload()
    expect(page.locator("[name=b]")).to_have_value("114")
    expect(page.locator("#feedback-c")).to_contain_text("That is the sensitivity")
    expect(page.locator(".hint")).to_have_count(1)
    assert "giveaway" not in page.inner_text("body")


@pytest.mark.parametrize(
    ("first", "outcome"),
    [
        ({}, "Solved!"),
        ({"c": "24"}, "Solved!"),
        ({"c": "what?"}, "Solved!"),
        ({"c": "0.6"}, "3 of 4 points on the first try"),
        ({"d": "0"}, "3 of 4 points on the first try"),
    ],
)
def test_the_first_try_counts_and_a_slip_of_form_is_no_try(quiz, visit, answer, first, outcome):
    page = visit(quiz)
    expect(page.locator(".card")).to_contain_text("The first try at each part counts")
    answer(page, **RIGHT | first)
    answer(page, **RIGHT)
    expect(page.locator("#outcome")).to_contain_text(outcome)
    expect(page.locator("#outcome")).to_be_in_viewport()


def test_answers_copied_from_the_solution_do_not_count_until_new_numbers(quiz, visit, press, answer):
    page = visit(quiz)
    before = page.inner_text("#content p")
    press(page, "Solution")
    press(page, "Cancel")
    expect(page.locator("#solution")).to_be_hidden()
    answer(page, a="36", check=False)
    press(page, "Solution")
    press(page, "Show it")
    expect(page.locator("#solution")).to_contain_text("The giveaway title")
    answer(page, **RIGHT)
    expect(page.locator("#outcome")).to_contain_text("1 of 4 points")
    press(page, "New numbers")
    expect(page.locator("#content p").first).not_to_have_text(before)
    answer(page, **RIGHT)
    expect(page.locator("#outcome")).to_contain_text("Solved")


def test_new_numbers_keep_what_was_typed(export, visit, problem, press):
    page = visit(export("web", problem(ESSAY)).content)
    page.fill("textarea", "A long essay")
    for _ in range(3):
        press(page, "New numbers")
        expect(page.locator("textarea")).to_have_value("")
    press(page, "Earlier work")
    expect(page.locator("textarea")).to_have_value("A long essay")


def test_a_double_tap_does_one_thing(export, visit):
    page = visit(export("web", "thresholds", variants=1).content)
    page.locator("#onward").hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(page.locator("h1")).to_contain_text("Problem 2 of 5")
    page.reload()
    expect(page.locator("h1")).to_contain_text("Problem 2 of 5")
    expect(page.locator("#solution")).to_be_hidden()


def test_checking_brings_what_needs_attention_into_view(export, visit, problem, answer):
    page = visit(export("web", problem(*["answer: 1"] * 12)).content)
    page.click("#check")
    expect(page.locator("#so-far", has_text="Give an answer first")).to_be_in_viewport()
    answer(page, **dict.fromkeys("abcdefghijkl", "1") | {"b": "2"})
    expect(page.locator("#feedback-b")).to_be_in_viewport(ratio=1)


def test_only_a_count_gets_a_number_pad(quiz, visit):
    page = visit(quiz)
    assert [page.get_attribute(f"[name={label}]", "inputmode") for label in "ac"] == ["numeric", "text"]


def test_the_keyboard_is_enough_and_verdicts_are_announced(quiz, visit):
    page = visit(quiz)
    for key in ("Tab", "3", "6", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[name=b]")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("(a) Right.")
    page.keyboard.type("114\n24\n")
    expect(page.locator("[name=c]")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("Did you mean 24%?")
    page.keyboard.type("%\nundefined\n")
    expect(page.locator("#outcome")).to_be_focused()


def test_a_self_mark_gives_a_result_and_an_empty_essay_earns_nothing(export, visit, problem, press):
    page = visit(export("web", problem(f"{ESSAY}, points: 5")).content)
    page.fill("textarea", "Mine")
    press(page, "Compare with a model answer")
    for item in ("One", "Two", "Three", "Four"):
        page.get_by_label(item, exact=True).check()
    expect(page.locator("#outcome")).to_contain_text("4 of 5 points")
    press(page, "New numbers")
    press(page, "Compare with a model answer")
    press(page, "Show it")
    expect(page.locator("#outcome")).to_contain_text("0 of 5 points")
    expect(page.get_by_label("Two")).to_be_disabled()


def test_enter_in_another_box_leaves_an_essay_open(export, visit, problem):
    page = visit(export("web", problem("answer: 7", ESSAY)).content)
    page.fill("textarea", "Half a th")
    page.fill("[name=a]", "7")
    page.keyboard.press("Enter")
    expect(page.locator("#feedback-a")).to_have_text("Right.")
    expect(page.locator("textarea")).to_be_editable()
    expect(page.locator("#model-b")).to_be_hidden()


def test_no_hint_is_offered_for_a_part_that_is_right(quiz, visit, answer):
    page = visit(quiz)
    answer(page, c="0.24", d="0")
    expect(page.get_by_label("Hint for (c)")).to_be_hidden()
    expect(page.get_by_label("Hint for (d)")).to_be_visible()


def test_of_several_ticks_only_the_wrong_one_is_red(export, visit, problem):
    options = "several: true, shuffle: false, choices: [{text: P, correct: true}, {text: Q, correct: true}, R]"
    page = visit(export("web", problem(options)).content)
    page.check("[value=A]")
    page.check("[value=C]")
    page.click("#check")
    assert [page.get_attribute(f"[value={letter}]", "data-status") for letter in "ABC"] == ["right", "", "wrong"]


def test_a_curve_is_plotted_by_touch_and_by_keyboard(export, visit, write, press):
    given = "{cases: 'scores_from([.9, .8, .8, .6, .4], [.7, .6, .3, .2, .2])'}"
    path = write("set.yaml", f"problems: [{{from: draw-the-roc-curve, given: {given}}}]")
    page = visit(export("web", path).content, has_touch=True)
    points = ["(0, 0.6)", "(0.2, 0.6)", "(0.4, 0.8)", "(0.4, 1)", "(0.6, 1)", "(1, 1)"]
    page.get_by_label("(0, 0)", exact=True).focus()
    for key in ("Space", "ArrowLeft", "ArrowUp", "ArrowUp", "Space"):
        page.keyboard.press(key)
    for point in [*points, "(0.5, 0.5)"]:
        page.get_by_label(point, exact=True).tap()
    page.click("#check")
    expect(page.locator("#feedback-a")).to_contain_text("hollow points")
    expect(page.locator("[name=a][data-status=wrong]")).to_have_attribute("aria-label", "(0.5, 0.5)")
    page.get_by_label("(0.5, 0.5)").tap()
    page.click("#check")
    expect(page.locator("#feedback-a")).to_contain_text("Right.")
    expect(page.locator("#content .figure")).to_have_count(0)


def test_text_stays_text_in_every_kind_of_part(export, visit, write, awkward, awkward_text, press, answer):
    write("awkward.yaml", awkward.read_text(encoding="utf-8"))
    title = "</script></title><!-- <script>"
    page = visit(export("web", write("set.yaml", f'title: "{title}"\nproblems: [awkward.yaml]')).content, home=True)
    assert page.title() == page.inner_text("h1") == title
    press(page, "Start")
    n = page.inner_text("#content p").split(" with ")[1].split()[0]
    page.check("[name=b][value=B]")
    page.check("[name=c][value=A]")
    answer(page, a=n, d="<img src=x>")
    press(page, "Hint for (a)")
    for start in ("Question", "Item", "Prompt", "Feedback", "Hint", "=Right", "Said", "Model"):
        assert f"{start} {awkward_text}" in page.inner_text("#content")
    expect(page.locator("#feedback-c")).to_contain_text("only part")
    press(page, "Solution")
    expect(page.locator("#solution")).to_contain_text("Title } # ~ ]]> [a] </script>")


def test_axe_finds_nothing_on_any_screen(export, visit, write, awkward, pictured, press, answer, axe):
    parts = awkward.read_text(encoding="utf-8").partition("parts:\n")[2].partition("solution:")[0]
    text = pictured.read_text(encoding="utf-8").replace("solution:", f"{parts}solution:")
    write("all.yaml", text.replace("draw:", "draw:\n  n: 7\n  text: \"'words'\""))
    path = write("set.yaml", "course: C\nproblems: [all.yaml, draw-the-roc-curve]")
    page = visit(export("web", path, variants=1).content)
    page.check("[name=f][value=B]")
    page.check("[name=h][value=A]")
    answer(page, a="abc", b="1", c="10", g="0.14", j="Mine")
    tours = [
        ["Hint for (a)", "Solution"],
        ["Show it"],
        ["Next problem"],
        ["Finish"],
        ["Home", "ROC curves"],
        ["Read the lesson"],
        ["ROC curves", "Home", "Glossary"],
        ["Home", "New mock exam"],
        ["Start the exam"],
        ["Overview", "Hand in", "Hand in"],
        ["Home"],
    ]
    for tour in tours:
        for name in tour:
            press(page, name)
        for scheme in ("light", "dark"):
            assert axe(page, scheme) == [], (tour, scheme)
