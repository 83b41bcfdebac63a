import os
import signal
from fractions import Fraction
from pathlib import Path
from queue import Queue
from urllib.request import url2pathname

import pytest

from quizgen.course.review.serving import review

UNSURE = {"readings": (("0.29", 0.9), ("0.240", 0.1))}
PROSE = {"has_prose": True}


def go(tab, key, typed=""):
    """Type, and press a key that leads to another screen."""
    tab.keyboard.type(typed)
    with tab.expect_navigation():
        tab.keyboard.press(key)
    # A field takes the focus only when the screen is first drawn.
    tab.evaluate("new Promise(requestAnimationFrame)")


def test_boxes_are_settled_by_keyboard_and_survive_a_kill(returns, serve, tab):
    quiz = returns()
    quiz.paper(0, {"1b": UNSURE, "1c": {"doubt": "Two bubbles are marked."}})
    server, address = serve()
    tab.goto(address)
    go(tab, "Enter")
    tab.keyboard.press("w")
    assert tab.get_by_role("img", name="The whole page").is_visible()
    for key, text in {"Enter": "0.29", "k": "0.2400", "s": "0.240", "x": ""}.items():
        go(tab, key)
        assert (quiz.cell(0, "1b").text, quiz.cell(0, "1b").doubt) == (text, "")
        assert tab.inner_text("h1") == "What does 1c say?"
        go(tab, "z")
        assert quiz.cell(0, "1b").doubt
    go(tab, "Enter", "0.2.4")
    assert "Type a number" in tab.get_by_role("alert").inner_text()
    tab.fill("#text", "")
    go(tab, "Enter", "undefined")
    go(tab, "Enter", "b")
    server.kill()
    server.wait()
    assert [quiz.cell(0, part).text for part in ("1b", "1c")] == ["undefined", "B"]
    tab.goto(serve()[1])
    assert tab.inner_text("h1") == "All done"


def test_a_held_key_decides_one_box(returns, serve, tab):
    quiz = returns()
    for paper in range(2):
        quiz.paper(paper, {"1b": UNSURE})
    tab.goto(serve()[1])
    go(tab, "Enter")
    with tab.expect_navigation():
        tab.keyboard.down("k")
    tab.keyboard.down("k")
    tab.keyboard.up("k")
    go(tab, "Home")
    assert len(quiz.store.decisions()) == 1


def test_written_parts_are_marked_by_keyboard(returns, serve, tab):
    quiz = returns()
    for paper in range(3):
        quiz.paper(paper, {"2b": PROSE})
    server, address = serve()
    tab.goto(address)
    go(tab, "Enter")
    tab.keyboard.type("13")
    assert tab.input_value("#points") == "1.33"
    go(tab, "Enter", "nGive the counts.")
    go(tab, "Enter", "mxa")
    go(tab, "Enter", "m")
    assert [(Fraction(each.points), each.ticks, each.text) for each in quiz.store.decisions()] == [
        (Fraction(4, 3), (0, 2), "Give the counts."),
        (0, (), "Give the counts."),
        (2, (0, 1, 2), ""),
    ]
    assert tab.inner_text(".command") == "quizgen grade quiz-record.json"
    if os.name == "nt":
        pytest.skip("Windows cannot send Ctrl-C to one process alone.")
    server.send_signal(signal.SIGINT)
    assert server.stdout.read().endswith("All done. Next:\n  quizgen grade quiz-record.json\n")
    assert server.wait() == 0


def test_a_written_name_is_found_in_the_roster(returns, serve, tab, write):
    quiz = returns(versions=2)
    quiz.paper(0)
    tab.goto(serve("--roster", write("class.csv", "name,id\nJosé Núñez,42\nJose Ruiz,43\n"))[1])
    go(tab, "Enter")
    go(tab, "Enter", "nunez")
    assert str(quiz.collection().returned[0]) == "José Núñez (42)"
    go(tab, "z")
    tab.keyboard.type("jose")
    tab.keyboard.press("Enter")
    assert quiz.store.decisions() == []
    tab.keyboard.press("ArrowDown")
    go(tab, "Enter")
    assert str(quiz.collection().returned[0]) == "Jose Ruiz (43)"


def test_with_no_roster_a_name_is_typed(returns, serve, tab):
    quiz = returns(versions=2)
    quiz.paper(0)
    tab.goto(serve()[1])
    go(tab, "Enter")
    tab.keyboard.type("Xu Mei")
    tab.keyboard.press("Tab")
    go(tab, "Enter", "007")
    assert str(quiz.collection().returned[0]) == "Xu Mei (007)"


def test_the_browser_is_opened_without_the_secret_on_its_command_line(returns, monkeypatch):
    quiz, opened = returns(), Queue()
    quiz.paper(0)
    monkeypatch.setattr("webbrowser.open", opened.put)

    def ready(address):
        assert address.startswith("http://127.0.0.1:")
        path = Path(url2pathname(opened.get().removeprefix("file://")))
        assert address in path.read_text() and address.split("/")[3] not in str(path)
        assert os.name == "nt" or path.parent.stat().st_mode & 0o077 == 0
        raise KeyboardInterrupt

    assert len(review(quiz.record_path, ready=ready).returned) == 1


def test_axe_finds_nothing_on_any_screen(returns, serve, tab, axe):
    quiz = returns()
    quiz.paper(0, {"1a": "35", "1b": UNSURE, "2b": PROSE})
    quiz.page(0, 1, id="second")
    quiz.page(1, 1)
    quiz.paper(2, {"2b": "<img src=x>"}, typed=True, sender=quiz.students[0])
    quiz.unread()
    quiz.marker().post("written/p2-2/2b", points="1", comment="<img src=y>")
    address = serve()[1]

    def check():
        tab.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert tab.locator("img, b, i").count() == 0
        for scheme, width in [("light", 1280), ("dark", 400)]:
            tab.set_viewport_size({"width": width, "height": 800})
            assert axe(tab, scheme) == [], (tab.url, scheme)
            assert tab.evaluate("document.documentElement.scrollWidth") <= width, tab.url

    tab.goto(f"{address}unread/odd")
    check()
    go(tab, "d")
    screens = """
        ./ papers paper/p0-1 questions question?problem=essay&label=b page/odd owner/p2-1 doubled/p0-1 missing/p1-1
        box/p2-1/1c written/p0-2/2b gone box/p0-1/1b
    """
    for path in screens.split():
        assert tab.goto(address + path).status == (404 if path == "gone" else 200)
        check()
    go(tab, "Enter", "1..")
    check()
