"""The page's script, run in Chromium, must give the verdicts that Python gives."""

import json
import random
from fractions import Fraction
from pathlib import Path

import pytest

from quizgen import mark
from quizgen.exact import Undefined
from quizgen.marking import Unreadable, read_number
from quizgen.render.html_writer import HtmlWriter

TABLE = json.loads((Path(__file__).parents[1] / "marking/typed_answers.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def whole_bank(export):
    return export("web").content


def test_the_table_of_typed_answers(export, visit, problem):
    page = visit(export("web", problem(*(f"answer: {json.dumps(row['answer'])}" for row in TABLE))).content)
    statuses = page.evaluate(
        """rows => rows.map((typed, index) => typed.map(
            text => markNumber(current.attempt.variant.parts[index], text)[0]))""",
        [list(row["typed"]) for row in TABLE],
    )
    for row, found in zip(TABLE, statuses, strict=True):
        assert dict(zip(row["typed"], found, strict=True)) == row["typed"]


def test_any_text_is_read_alike(whole_bank, visit):
    pieces = [*"0011259..,,/ -+%$'e=u", "000", "026", "−", "\u202c", "\xa0", "½", "２", "inf", "n/a", "€", "E-1"]
    source = random.Random(1)
    texts = ["".join(source.choices(pieces, k=source.randint(0, 6))) for _ in range(4000)] + ["1" * 101]
    cases = [(text, whole) for text in texts for whole in (False, True)]
    readings = visit(whole_bank).evaluate(
        """cases => JSON.stringify(JSON.parse(cases).map(([text, whole]) => readNumber(text, whole)),
            (key, value) => key === "value" ? value.join("/") : value)""",
        json.dumps(cases),
    )
    for case, found in zip(cases, json.loads(readings), strict=True):
        expected = read_number(*case)
        if isinstance(expected, Unreadable):
            assert found == {"advice": expected.advice}, case
        elif isinstance(expected.value, Undefined):
            assert found == {"word": "infinite" if expected.value.unbounded else "undefined"}, case
        else:
            read = (Fraction(found["value"]), found.get("places"), found.get("percent", False))
            assert read == (expected.value, expected.places, expected.percent), case


def tries(part):
    if part.kind == "choice":
        return [part.answer, *(choice.letter for choice in part.choices)]
    typed = [part.answer, *part.early, *(each.answer for each in part.mistakes), "undefined", "inf", "0", "1", "0.123"]
    if part.answer != "undefined":
        typed += [f"{float(part.answer):.2f}", f"{float(part.answer) * 100:.2f}"]
    return typed


def test_the_whole_bank_gets_the_same_verdicts_and_feedback(whole_bank, visit, drawn, shown):
    problems = [variants[-1] for variants in drawn.values()]
    cases = [[[] if part.kind == "written" else tries(part) for part in each.parts] for each in problems]
    verdicts = visit(whole_bank).evaluate(
        """async cases => {
            const variants = (await Promise.all(DATA.problems.map(problem => unpack(problem.packed)))).flat();
            return JSON.stringify(JSON.parse(cases).map(([id, parts]) =>
                variants.find(variant => variant.id === id).parts.map((part, at) => parts[at].map(
                    text => part.kind === "choice" ? markChoice(part, text.split(",")) : markNumber(part, text)))));
        }""",
        json.dumps([[problem.variant, typed] for problem, typed in zip(problems, cases, strict=True)]),
    )
    for problem, typed, found in zip(problems, cases, json.loads(verdicts), strict=True):
        for part, texts, results in zip(problem.parts, typed, found, strict=True):
            for text, (status, html) in zip(texts, results, strict=True):
                verdict = mark(problem, part.label, {part.label: text}, interactive=True)
                expected = (verdict.status, shown(HtmlWriter().inline(verdict.feedback, problem.figures)))
                assert (status, shown(html)) == expected, (problem.id, part.label, text)


def test_every_problem_fits_a_phone(whole_bank, visit):
    too_wide = visit(whole_bank).evaluate(
        """async () => {
            const titles = [];
            for (const problem of DATA.problems) {
                await openProblem(problem);
                showSolution(true);
                if (document.documentElement.scrollWidth > innerWidth) titles.push(problem.title);
            }
            return titles;
        }"""
    )
    assert too_wide == []


def test_the_whole_bank_at_twenty_variants_is_under_five_megabytes(export, bank):
    sample = [problem.id for problem in bank.problems[::12]]
    assert len(export("web", *sample, variants=20).content) / len(sample) * len(bank.problems) < 5_000_000
