"""What the practice page stores: pages stay apart, updates and format 1 carry over, and a file restores it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

# What version 0.1.0's pages of quiz.yaml and of `thresholds`, with seed 1 and two variants, stored in Chromium.
FORMAT_1 = Path(__file__).with_name("format-1")
STORED = (FORMAT_1 / "local-storage.json").read_text(encoding="utf-8")
WITH_FORMAT_1 = f"Object.assign(localStorage, {STORED})"


def tally(page):
    page.goto(page.url.partition("#")[0])
    return page.inner_text("#tally")


@pytest.fixture
def sets(export, write):
    """Export a set of problems named by letters, each with the key 7."""

    def sets(name, letters, seed=1):
        for letter in letters:
            question = "draw: {n: 'between(1, 9999)'}\nquestion: Take {{ n }}."
            write(f"{letter}.yaml", f"title: T\n{question}\nparts: [{{ask: A, answer: 7}}]")
        listed = ", ".join(f"{letter}.yaml" for letter in letters)
        return export("web", write(name, f"title: Quiz\nproblems: [{listed}]"), seed=seed).content

    return sets


def test_a_topics_page_and_a_wider_one_keep_apart(export, visit, press, answer):
    narrow = visit(export("web", "thresholds", variants=1).content)
    answer(narrow, a="123456")
    wide = visit(export("web", "thresholds", "ranking", "decisions", variants=1, seed=2).content, beside=narrow)
    assert "missed" not in tally(wide)
    press(wide, "Start over")
    press(wide, "Erase")
    narrow.reload()
    expect(narrow.locator("[name=a]")).to_have_value("123456")


@pytest.mark.parametrize(
    ("name", "letters", "expected"),
    [
        ("quiz1.yaml", "abc", "1 of 3 solved"),
        ("quiz1.yaml", "dabce", "1 of 5 solved"),
        ("quiz2.yaml", "abc", "0 of 3 solved"),
        ("quiz1.yaml", "ade", "0 of 3 solved"),
    ],
)
def test_an_update_keeps_progress_and_another_quiz_with_its_title_does_not(
    sets, visit, answer, name, letters, expected
):
    first = visit(sets("quiz1.yaml", "abc"))
    answer(first, a="7")
    assert tally(visit(sets(name, letters, seed=2), home=True, beside=first)) == expected
    assert tally(first) == "1 of 3 solved"


def test_answers_to_numbers_that_an_update_withdrew_can_still_be_read(sets, visit, press, answer):
    first = visit(sets("quiz.yaml", "a"))
    answer(first, a="<b>my working</b>", check=False)
    updated = visit(sets("quiz.yaml", "a", seed=2), home=True, beside=first)
    press(updated, "Continue")
    expect(updated.locator(".typed")).to_have_text("(a) <b>my working</b>")
    press(updated, "New numbers")
    answer(updated, a="7")
    expect(updated.locator("#outcome")).to_contain_text("Solved")


def test_format_1_carries_over_and_is_left_as_it_was(export, visit, press):
    page = visit(export("web", FORMAT_1 / "quiz.yaml").content, before=WITH_FORMAT_1, home=True)
    assert tally(page) == "2 of 5 solved · 2 missed"
    for name in ("Sums", "Problem 2"):
        press(page, name)
    expect(page.locator("textarea")).to_have_value("My unfinished essay, naïve as it is")
    expect(page.locator("#feedback-a")).to_contain_text("Not yet")
    expect(page.locator(".hint")).to_contain_text("Count on")
    for name in ("Sums", "Doubling"):
        press(page, name)
    expect(page.locator("#outcome")).to_contain_text("Solved")

    topic = visit(export("web", "thresholds", seed=2).content, home=True, beside=page)
    assert tally(topic) == "1 of 9 solved"
    press(topic, "Start over")
    press(topic, "Erase")
    assert tally(topic) == "0 of 9 solved"
    assert topic.evaluate("({ ...localStorage })").items() >= json.loads(STORED).items()


def test_the_set_takes_up_work_from_format_1(export, visit, press):
    page = visit(export("web", FORMAT_1 / "quiz.yaml").content, before=WITH_FORMAT_1)
    expect(page.locator("textarea")).to_have_value("My unfinished essay, naïve as it is")
    press(page, "Overview")
    expect(page.locator(".result")).to_contain_text("2 of 5 solved")


def saved_from(page, press):
    press(page, "Home")
    with page.expect_download() as download:
        press(page, "Save to a file")
    return download.value.path().read_text(encoding="utf-8")


def restore(page, text):
    page.set_input_files("#saved-file", {"name": "saved.json", "mimeType": "text/plain", "buffer": text.encode()})
    page.locator("dialog[open]").wait_for()


def test_a_saved_file_restores_progress_in_another_browser(sets, visit, press, answer):
    page = visit(sets("quiz.yaml", "ab"))
    answer(page, a="14/2")
    saved = saved_from(page, press)
    assert json.loads(saved)["format"] == 2
    other = visit(sets("quiz.yaml", "ab"), home=True)
    restore(other, "\ufeff" + saved)
    press(other, "Restore")
    expect(other.locator("#tally")).to_have_text("1 of 2 solved")
    for name in ("Overview", "1. T"):
        press(other, name)
    expect(other.locator("[name=a]")).to_have_value("14/2")


def test_an_unusable_file_changes_nothing(sets, visit, press, answer):
    page = visit(sets("quiz.yaml", "ab"))
    answer(page, a="7")
    text = saved_from(page, press)
    saved = json.loads(text)
    files = {
        "": "not a whole file",
        "null": "not a whole file",
        text[:-9]: "not a whole file",
        json.dumps(saved | {"format": 3}): "newer version",
        json.dumps(saved | {"entries": {"problem/x": {"attempts": [7]}}}): "damaged",
        json.dumps(saved | {"entries": {"lesson/x": {"section": "two"}}}): "damaged",
        text.replace('"good"', '"Good"'): "damaged",
        json.dumps(saved | {"at": None}): "damaged",
        json.dumps(saved | {"page": "other", "title": "<i>Week 9"}): "another page, “<i>Week 9”",
        json.dumps(saved | {"problems": ["x", "y"]}): "another page",
    }
    for content, message in files.items():
        restore(page, content)
        expect(page.locator("dialog")).to_contain_text(message)
        press(page, "Close")
    assert tally(page) == "1 of 2 solved"


def test_blocked_storage_is_said_at_once_and_the_page_still_works(sets, visit, press, answer):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
    page = visit(sets("quiz.yaml", "ab"), before=blocked, home=True)
    expect(page.get_by_role("alert")).to_be_in_viewport()
    press(page, "Start")
    answer(page, a="7")
    assert '"solved":true' in saved_from(page, press)
    expect(page.locator("#tally")).to_have_text("1 of 2 solved")


def test_a_strange_address_leads_home(quiz, visit):
    page = visit(quiz)
    for address in ("#3", "#%", "#topic/none", "#lesson/one/1", "#round/none/1", "#constructor"):
        page.goto(page.url.partition("#")[0] + address)
        page.reload()
        expect(page.locator(".home")).to_be_visible()
