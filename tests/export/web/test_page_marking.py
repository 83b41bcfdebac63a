"""The page's script, run in Chromium, must give the verdicts that Python gives."""

import json
import random
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from quizgen import load_bank, mark
from quizgen.exact import Undefined
from quizgen.exact.numbers import parsed
from quizgen.exact.operations import OPERATIONS
from quizgen.exact.recipe import follow
from quizgen.export.batches import every_problem
from quizgen.marking import read_answer
from quizgen.marking.following import passed_on
from quizgen.marking.ranges import key_of
from quizgen.render.html.writer import HtmlWriter

TABLE = json.loads((Path(__file__).parents[2] / "marking/typed_answers.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def whole_bank(export):
    return export("web").content


def test_the_table_of_typed_answers(export, visit, problem):
    page = visit(export("web", problem(*(f"answer: {json.dumps(row['answer'])}" for row in TABLE))).content)
    statuses = page.evaluate(
        """rows => rows.map((typed, index) => typed.map(
            text => {
                const { parts } = current.attempt.variant;
                return mark(parts, parts[index], { [parts[index].label]: [text] })[0];
            }))""",
        [list(row["typed"]) for row in TABLE],
    )
    for row, found in zip(TABLE, statuses, strict=True):
        assert dict(zip(row["typed"], found, strict=True)) == row["typed"]


def tries(part):
    if part.kind == "choice":
        return [part.answer, *(choice.letter for choice in part.choices)]
    typed = [part.answer, *part.early, *(each.answer for each in part.mistakes), "undefined", "inf", "0", "1", "0.123"]
    if part.answer != "undefined":
        key = float(parsed(part.answer))
        typed += [f"{key:.0f}", f"{key:.2f}", f"{key * 100:.2f}", f"{key}%", "-3", "0.0000", "1/3"]
    return typed


def carried_on(problem, source):
    """The answers of a student who slips once, or not at all, and goes on from what is written down."""
    answers, marked = {}, [part for part in problem.parts if part.kind != "written"]
    spoiled = source.choice([None, *marked[:-1]])

    def written(label):
        part = problem.part(label)
        if part.kind == "choice":
            return follow(passed_on(part)[answers[label]], written)
        return read_answer(answers[label]).value

    for part in marked:
        value = follow(part.follows, written) if part.follows else key_of(part)
        if part.kind == "choice":
            follows = [each.letter for each in part.choices if each.follows and follow(each.follows, written) == 1]
            answers[part.label] = (
                source.choice(part.choices).letter if part is spoiled else (follows or [part.answer])[0]
            )
        elif isinstance(value, Undefined):
            answers[part.label] = "undefined"
        else:
            scale = source.choice([0, Fraction(1, 2), Fraction(9, 10), 2]) if part is spoiled else 1
            answers[part.label] = part.show(value * scale if part.places is not None else round(value * scale))
    return answers


def hold_together(page, problems, shown):
    """Mark many sets of answers in the page and in Python. Gives the statuses that were seen."""
    source, cases = random.Random(1), []
    for problem in problems:
        marked = [part for part in problem.parts if part.kind != "written"]
        cases += [(problem, {part.label: text}) for part in marked for text in tries(part)]
        cases += [(problem, carried_on(problem, source)) for _ in range(6)]
        numbers = [part.label for part in marked if part.kind == "number"]
        cases += [(problem, dict.fromkeys(numbers, constant)) for constant in ("0", "1", "0.5")]
    verdicts = page.evaluate(
        """async cases => {
            const variants = (await Promise.all(DATA.problems.map(problem => unpack(problem.packed)))).flat();
            return JSON.stringify(JSON.parse(cases).map(([id, answers]) => {
                const { parts } = variants.find(variant => variant.id === id);
                return parts.filter(part => part.label in answers).map(part => mark(parts, part, answers));
            }));
        }""",
        json.dumps([(problem.variant, {k: v.split(",") for k, v in answers.items()}) for problem, answers in cases]),
    )
    seen = Counter()
    for (problem, answers), results in zip(cases, json.loads(verdicts), strict=True):
        for label, (status, html) in zip(answers, results, strict=True):
            verdict = mark(problem, label, answers, interactive=True)
            expected = (verdict.status, shown(HtmlWriter().inline(verdict.feedback, problem.figures)))
            assert (status, shown(html)) == expected, (problem.id, label, answers)
            seen[status] += 1
    return seen


def test_the_whole_bank_gets_the_same_verdicts_and_feedback(whole_bank, visit, drawn, shown):
    seen = hold_together(visit(whole_bank), [variants[-1] for variants in drawn.values()], shown)
    assert seen["follow-through"] > 20


def test_every_option_of_a_part_gets_the_same_verdicts(export, visit, shown):
    path = Path(__file__).parents[2] / "marking/every-option.yaml"
    (batch,) = every_problem(load_bank(path), "1")
    seen = hold_together(visit(export("web", path, variants=12).content), batch.draw(12), shown)
    assert set(seen) == {"right", "follow-through", "wrong", "query"}


def test_the_page_knows_every_operation(export, visit, problem):
    page = visit(export("web", problem("answer: n")).content)
    assert set(page.evaluate("Object.keys(OPERATIONS)")) == set(OPERATIONS)


def test_a_corrected_answer_carries_nothing_forward(export, visit, problem):
    page = visit(export("web", problem("id: x, answer: 10 + 0 * n", "answer: x * 3")).content)

    def statuses(**typed):
        for label, text in typed.items():
            page.fill(f"#answer-{label}", text)
        page.evaluate("current.attempt.check(); current.attempt.show()")
        return [page.get_attribute(f"#feedback-{label}", "data-status") for label in "ab"]

    assert statuses(a="11", b="33") == ["wrong", "follow-through"]
    assert statuses(a="10") == ["right", "wrong"]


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
