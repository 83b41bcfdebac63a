"""The practice page as a student uses it, in Chromium."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SCREENING = """
    title: The giveaway title
    draw:
      n: between(1, 50)
      m: matrix_from_rates(1200, 0.05, 0.6, 0.9)
      idle: matrix(tp=0, fp=0, fn=16, tn=224)
    question: Clinic {{ n }}.
    parts: [m.tp, m.fp, m.precision, idle.precision]
"""


@pytest.fixture
def content(export, write):
    write("one/screening.yaml", SCREENING)
    write("two/second.yaml", "title: T\nquestion: Second question.\nparts: [{ask: A, answer: 7}]")
    return export("web", write("set.yaml", "problems: [one/screening.yaml, two/second.yaml]")).content


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def answer(page, **answers):
    for label, text in answers.items():
        page.fill(f"[name={label}]", text)
    press(page, "Check answers")


def test_marking_hints_and_progress(content, visit):
    page = visit(content)
    answer(page, a="36", b="120", c="0.6")
    expect(page.locator("#feedback-a")).to_have_text("Right.")
    expect(page.locator("#feedback-c")).to_contain_text("That is the sensitivity")
    expect(page.locator("#feedback-c")).to_contain_text("This builds on (b)")
    press(page, "Hint for (c)")
    expect(page.locator(".hint:visible")).to_contain_text(["predicted positives"])
    page.fill("[name=b]", "114")
    expect(page.locator("#feedback-b")).to_be_empty()

    page.reload()
    expect(page.locator("[name=b]")).to_have_value("114")
    expect(page.locator("#feedback-c")).to_contain_text("That is the sensitivity")
    expect(page.locator(".hint:visible")).to_have_count(1)
    press(page, "Answer undefined to (d)")
    answer(page, c="24%")
    expect(page.locator("#outcome")).to_contain_text("Solved")
    assert "giveaway" not in page.inner_text("body")

    press(page, "Next problem")
    expect(page.locator("#content")).to_contain_text("Second question")
    page.reload()
    expect(page.locator("#content")).to_contain_text("Second question")
    expect(page.locator("#tally")).to_contain_text("1 of 2 solved")
    page.go_back()
    expect(page.locator("[name=c]")).to_have_value("24%")

    page.on("dialog", lambda dialog: dialog.accept())
    page.click("summary")
    press(page, "Start over")
    expect(page.locator("#tally")).to_contain_text("0 of 2 solved")
    expect(page.locator("[name=c]")).to_have_value("")


def test_answers_copied_from_the_solution_do_not_count_until_new_numbers(content, visit):
    page = visit(content)
    before = page.inner_text("#content p")
    press(page, "Solution")
    expect(page.locator("#solution")).to_contain_text("The giveaway title")
    expect(page.locator("#solution")).to_contain_text("0.2400")
    answer(page, a="36", b="114", c="0.24", d="u")
    expect(page.locator("#tally")).to_contain_text("0 of 2 solved")
    press(page, "New numbers")
    expect(page.locator("#solution")).to_be_hidden()
    assert page.inner_text("#content p") != before
    answer(page, a="36", b="114", c="0.24", d="u")
    expect(page.locator("#tally")).to_contain_text("1 of 2 solved")


def test_an_undefined_that_the_feedback_gave_away_does_not_count(content, visit):
    page = visit(content)
    answer(page, a="36", b="114", c="0.24", d="0")
    expect(page.locator("#feedback-d")).to_contain_text("no predicted positives")
    answer(page, d="u")
    expect(page.locator("#outcome")).to_contain_text("try new numbers")
    expect(page.locator("#tally")).to_contain_text("0 of 2 solved")


def test_the_keyboard_is_enough_and_verdicts_are_announced(content, visit):
    page = visit(content)
    for key in ("Tab", "Tab", "3", "6", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[name=b]")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("(a) Right.")
    page.keyboard.type("114\n24\n")
    expect(page.locator("[name=c]")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("Did you mean 24%?")
    page.keyboard.type("%\nundefined\n")
    expect(page.locator("#outcome")).to_be_focused()


def test_it_works_where_storage_is_blocked_and_a_topic_can_be_chosen(content, visit):
    page = visit(content, before="Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})")
    page.click("summary")
    page.select_option("#topic", "Two")
    expect(page.locator("#content")).to_contain_text("Second question")
    answer(page, a="7")
    expect(page.locator("#tally")).to_have_text("Two: 1 of 1 solved")
    expect(page.locator("#kept")).to_contain_text("will not keep")


def test_text_stays_text_in_every_kind_of_part(export, visit, write, awkward, awkward_text):
    write("awkward.yaml", awkward.read_text(encoding="utf-8"))
    title = "</script></title><!-- <script>"
    page = visit(export("web", write("set.yaml", f'title: "{title}"\nproblems: [awkward.yaml]')).content)
    assert page.title() == page.inner_text("h1") == title
    n = page.inner_text("#content p").split(" with ")[1].split()[0]
    page.check("[name=b][value=B]")
    page.check("[name=c][value=A]")
    answer(page, a=n)
    expect(page.locator("#model-d")).to_be_hidden()
    press(page, "Compare with a model answer")
    press(page, "Hint for (a)")
    for start in ("Question", "Item", "Prompt", "Feedback", "Hint", "=Right", "Said", "Model"):
        assert f"{start} {awkward_text}" in page.inner_text("#content")
    expect(page.locator("#feedback-c")).to_contain_text("only part")
    for box in ("[name=b][value=A]", "[name=c][value=C]", "[name=d-met][value='1']", "[name=d-met][value='2']"):
        page.check(box)
    answer(page, a=f"1/{n}")
    expect(page.locator("#outcome")).to_contain_text("Solved")
    press(page, "Solution")
    expect(page.locator("#solution")).to_contain_text("Title } # ~ ]]> [a] </script>")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(export, visit, write, awkward, pictured, scheme):
    parts = awkward.read_text(encoding="utf-8").partition("parts:\n")[2].partition("solution:")[0]
    text = pictured.read_text(encoding="utf-8").replace("solution:", f"{parts}solution:")
    write("all.yaml", text.replace("draw:", "draw:\n  n: 7\n  text: \"'words'\""))
    entries = "problems: [all.yaml, empty-sample]"
    page = visit(export("web", write("set.yaml", f"course: C\n{entries}"), variants=1).content, color_scheme=scheme)
    page.check("[name=f][value=B]")
    page.check("[name=h][value=A]")
    answer(page, a="abc", b="1", c="10", g="0.14", j="Mine")
    for button in ("Hint for (a)", "Hint for (a)", "Hint for (b)", "Solution"):
        press(page, button)
    page.click("summary")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_the_page_starts_with_the_foundations(export, visit):
    exported = export("web", "all-positive-predictions", "rates-from-counts", variants=1, seed=0)
    page = visit(exported.content)
    assert page.evaluate("DATA.problems.map((problem) => problem.topic)") == ["Confusion matrix", "Undefined metrics"]
