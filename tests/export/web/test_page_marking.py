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
from quizgen.marking.answers import read_answer
from quizgen.marking.diagnosis import proven
from quizgen.marking.following import passed_on
from quizgen.marking.ranges import key_of
from quizgen.render.html.writer import HtmlWriter

TABLE = json.loads((Path(__file__).parents[2] / "marking/typed_answers.json").read_text(encoding="utf-8"))
COURSE = "decimal: comma\nrates: percent\nproblems: [rates-from-counts, likelihood-ratios, f1-score]"


@pytest.fixture(scope="module")
def whole_bank(export):
    return export("web").content


def test_the_table_of_typed_answers(export, visit, problem):
    page = visit(export("web", problem(*(f"answer: {json.dumps(row['answer'])}" for row in TABLE))).content)
    statuses = page.evaluate(
        """async rows => {
            const [{ parts }] = await unpack(DATA.problems[0].packed);
            const status = (part, text) => mark(parts, part, { [part.label]: [text] }).status;
            return rows.map((typed, index) => typed.map(text => status(parts[index], text)));
        }""",
        [list(row["typed"]) for row in TABLE],
    )
    for row, found in zip(TABLE, statuses, strict=True):
        assert dict(zip(row["typed"], found, strict=True)) == row["typed"]


def tries(part):
    if part.kind == "choice":
        pairs = [f"A,{choice.letter}" for choice in part.choices[1:] if part.several]
        return [part.answer, *(choice.letter for choice in part.choices), *pairs]
    if part.kind == "text":
        return [part.answer, part.answer.upper(), *(each.answer for each in part.mistakes), "something else"]
    typed = [part.answer, *part.early, *(each.answer for each in part.mistakes), "undefined", "inf", "0", "1", "0.123"]
    if part.answer != "undefined":
        key = float(parsed(part.answer))
        typed += [
            f"{key:.0f}",
            f"{key:.2f}",
            f"{key * 100:.2f}",
            f"{key}%",
            "-3",
            "0.0000",
            "1/3",
            f"{key:.3f}".replace(".", ","),
        ]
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
        if part.kind == "text":
            continue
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


def as_in_the_form(problem, answers):
    return {label: text.split(",") if problem.part(label).choices else [text] for label, text in answers.items()}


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
        json.dumps([(problem.variant, as_in_the_form(problem, answers)) for problem, answers in cases]),
    )
    seen = Counter()
    for (problem, answers), results in zip(cases, json.loads(verdicts), strict=True):
        for label, found in zip(answers, results, strict=True):
            part, status = problem.part(label), found["status"]
            verdict = mark(problem, label, answers, interactive=True)
            expected = (verdict.status, shown(HtmlWriter().inline(verdict.feedback, problem.figures)))
            assert (status, shown(found.get("said", ""))) == expected, (problem.id, label, answers)
            if status in ("wrong", "query"):
                points = float(mark(problem, label, answers).points)
                assert found.get("credit", 0) * part.points == pytest.approx(points), (problem.id, label, answers)
                made = {mistake.id for mistake in proven(part, verdict.mistakes)}
                assert set(found.get("made", [])) == made, (problem.id, label, answers)
            seen[status] += 1
    return seen


def test_the_whole_bank_gets_the_same_verdicts_and_feedback(whole_bank, visit, drawn, shown):
    seen = hold_together(visit(whole_bank), [variants[-1] for variants in drawn.values()], shown)
    assert seen["follow-through"] > 20


def test_the_statistics_problems_get_the_same_verdicts_and_feedback(export, visit, shown):
    problems = [batch.draw(1)[0] for batch in every_problem(load_bank("statistics"), "1")]
    seen = hold_together(visit(export("web", "statistics", variants=1).content), problems, shown)
    assert seen["right"] > 100


def test_every_option_of_a_part_gets_the_same_verdicts(export, visit, shown):
    path = Path(__file__).parents[2] / "marking/every-option.yaml"
    (batch,) = every_problem(load_bank(path), "1")
    seen = hold_together(visit(export("web", path, variants=12).content), batch.draw(12), shown)
    assert set(seen) == {"right", "follow-through", "wrong", "query", "unreadable"}


def test_a_courses_decimal_comma_and_percentages_get_the_same_verdicts(export, visit, shown, write):
    path = write("set.yaml", COURSE)
    problems = [batch.draw(1)[0] for batch in every_problem(load_bank(path), "1")]
    assert problems[0].parts[0].decimal_comma
    assert "right" in hold_together(visit(export("web", path, variants=1).content), problems, shown)


def test_the_page_knows_every_operation(export, visit, problem):
    page = visit(export("web", problem("answer: n")).content)
    assert set(page.evaluate("Object.keys(OPERATIONS)")) == set(OPERATIONS)


def test_a_corrected_answer_carries_nothing_forward(export, visit, problem):
    page = visit(export("web", problem("id: x, answer: 10 + 0 * n", "answer: x * 3")).content)

    def statuses(**typed):
        for label, text in typed.items():
            page.fill(f"#answer-{label}", text)
        page.click("#check")
        return [page.get_attribute(f"#feedback-{label}", "data-status") for label in "ab"]

    assert statuses(a="11", b="33") == ["wrong", "follow-through"]
    assert statuses(a="10") == ["right", "wrong"]


def test_every_problem_and_lesson_fits_a_small_phone(whole_bank, visit):
    faults = visit(whole_bank, home=True, viewport={"width": 320, "height": 600}).evaluate(
        """async () => {
            const faults = [];
            const overflows = (element) => element.scrollWidth > element.clientWidth + 1;
            const pixels = (text) => text.ownerSVGElement.getScreenCTM().a * 9;
            const look = (name) => {
                if (overflows(document.documentElement)) faults.push([name, "page"]);
                if (all(".wide:has(input)").some(overflows)) faults.push([name, "boxes"]);
                if (all("#screen :not(.scrolls):is(.wide, .step)").some(overflows)) faults.push([name, "no sign"]);
                if (all("svg text").some((text) => pixels(text) < 11)) faults.push([name, "small labels"]);
            };
            for (const problem of DATA.problems) {
                await showProblem({ key: "practice", title: "", items: [{ problem: problem.id }] }, 1);
                byId("solution").hidden = false;
                fitToScreen();
                look(problem.title);
            }
            for (const { id, lesson } of DATA.topics) {
                for (const index of (await unpack(lesson.packed)).keys()) {
                    await showLesson(id, index + 1);
                    for (const solution of all("#solution")) solution.hidden = false;
                    fitToScreen();
                    look(id);
                }
            }
            return faults;
        }"""
    )
    assert faults == []


def test_the_whole_bank_at_twenty_variants_is_under_five_megabytes(export):
    one, three = (len(export("web", variants=variants).content) for variants in (1, 3))
    assert one + 19 * (three - one) / 2 < 5_000_000
