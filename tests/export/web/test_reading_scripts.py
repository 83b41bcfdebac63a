"""The practice page's scripts, run in Chromium, must read every text as Python does."""

import json
import random
from fractions import Fraction
from pathlib import Path

import pytest

from quizgen.exact import Undefined
from quizgen.marking.answers import read_answer, vocabulary
from quizgen.marking.reading import Unreadable
from quizgen.render.layouts import static

FORMS = json.loads((Path(__file__).parents[2] / "marking/typed_forms.json").read_text(encoding="utf-8"))
TEXTS = [typed for group in FORMS.values() for typed in group]
PIECES = [*"0011259..,,/ -+%$'e=u*^():x|²½−√≈", "000", "026", "\u202c", "\xa0", "２", "inf", "ln", " cases", " or "]
NUMBERS = ["0", "1", "2", "3", "7", "36", "114", "0.5", ".85", "0,7", "1,200", "24%", "2e-3", "1.96"]
SHAPES = [
    *(f"{{}}{sign}{{}}" for sign in ("+", " - ", "*", " × ", "/", "^")),
    *(f"{name}({{}})" for name in ("", "-", "2", "sqrt", "exp", "ln", "log2", "log10", "abs", "floor", "ceil")),
    "max({}, {})",
    "min({}; {})",
]


def arithmetic(source, depth):
    if not depth or source.random() < 0.2:
        return source.choice(NUMBERS)
    return source.choice(SHAPES).format(arithmetic(source, depth - 1), arithmetic(source, depth - 1))


def damaged(source):
    text = source.choice(TEXTS)
    at = source.randint(0, len(text))
    return text[:at] + source.choice([*PIECES, f" = {source.choice(TEXTS)}"]) + text[at + source.randint(0, 2) :]


def random_texts(seed, count):
    source = random.Random(seed)
    for _ in range(count):
        yield "".join(source.choices(PIECES, k=source.randint(0, 7)))
        yield arithmetic(source, 3)
        yield damaged(source)


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page()
    page.set_content(f'<script id="data" type="application/json">{json.dumps({"vocabulary": vocabulary()})}</script>')
    scripts = ("reading", "operations", "arithmetic", "answers")
    page.add_script_tag(content="\n".join(static(f"practice/{name}.js") for name in scripts))
    return page


def alike(found, expected):
    if isinstance(expected, Unreadable):
        return found.get("advice") == expected.advice
    if isinstance(expected.value, Undefined):
        return found == {"word": "infinite" if expected.value.unbounded else "undefined"}
    # Roots and logarithms are held to 50 digits, so those of a very large number differ in the decimals.
    close = "value" in found and abs(Fraction(found["value"]) - expected.value) <= abs(expected.value) / 10**40
    return close and (found.get("places"), found.get("percent", False)) == (expected.places, expected.percent)


@pytest.mark.parametrize("texts", [TEXTS, list(random_texts(1, 1500))], ids=["table", "random"])
def test_texts_are_read_alike(page, texts):
    cases = [(text, whole) for text in texts for whole in (False, True)]
    readings = page.evaluate(
        """cases => JSON.stringify(JSON.parse(cases).map(([text, whole]) => readAnswer(text, whole)),
            (key, value) => key === "value" ? value.join("/") : value)""",
        json.dumps(cases),
    )
    pairs = zip(cases, json.loads(readings), strict=True)
    assert [(case, found, read_answer(*case)) for case, found in pairs if not alike(found, read_answer(*case))] == []
