"""What must hold for every built-in problem."""

import re
from fractions import Fraction
from functools import cache
from statistics import fmean
from unittest.mock import patch

import pytest
from msgspec.structs import replace

import quizgen
from quizgen.authoring import check
from quizgen.authoring.guessing import usual_choice
from quizgen.generate import draw_variants
from quizgen.generate.variants import draw_problem
from quizgen.model.subject import subjects
from quizgen.subjects.classification.stories_file import built_in_stories
from quizgen.system.streams import Stream

BANK = quizgen.load_bank(*subjects())
CORE = """
    all-negative-predictions no-actual-positives all-positive-predictions no-actual-negatives two-undefined-metrics
    empty-sample zero-or-undefined tiny-denominator software-says-zero rates-from-counts count-the-flags
    matrix-from-rates matrix-from-class-totals low-prevalence-screening precision-from-prevalence accuracy-paradox
    tie-at-threshold at-least-or-above write-the-report spot-the-error
"""
NOUNS = "|".join({story.cases for story in built_in_stories().values()} | {"flags", "misses", "false alarms", "errors"})
BAD_ENGLISH = re.compile(
    rf"(?<![\d.,/=])1 (?:were|{NOUNS})\b|\b(\w{{3,}}) \1\b|\ba [aeio]\w{{3}}|[a-z] [.,] |\bNone\b(?! of| was)"
)


@cache
def checked(source):
    """The report of `check`, and the 30 variants that it drew, which are too costly to draw again."""
    with patch.object(check, "surprises", wraps=check.surprises) as surprises:
        report = check.check_problem(source, draws=30)
    return report, surprises.call_args.args[1] if surprises.called else []


def test_the_core_problems_are_there():
    assert set(CORE.split()) <= {problem.id for problem in BANK.problems}
    assert len(built_in_stories()) >= 15


@pytest.mark.parametrize("source", BANK.problems, ids=lambda source: source.id)
def test_problem(source):
    report, _ = checked(source)
    assert (report.fault, report.warnings) == ("", [])
    assert report.examples >= 1
    assert not source.spec.id
    assert not source.spec.topic
    typed = draw_variants(source, 8, "bank")
    lettered = draw_variants(source, 8, "bank", replace(BANK.entry_for(source), choices=True))
    for problem, with_choices in zip(typed, lettered, strict=True):
        sections = re.findall(r"^\*\*([A-Z][a-z ]+)\.\*\*", problem.solution, re.MULTILINE)
        assert {"Method", "Interpretation", "Common mistake"} <= set(sections)
        assert not BAD_ENGLISH.search(problem.question + "\n" + problem.solution)
        assert not any("{{" in part.instruction for part in problem.parts)
        for constant in ("0", "1", "0.5", "100"):
            answers = {part.label: constant for part in problem.parts if part.kind == "number"}
            assert all(quizgen.mark(problem, label, answers).status != "follow-through" for label in answers)
        for part, offered in zip(problem.parts, with_choices.parts, strict=True):
            if part.kind == "number":
                check_wrong_answers(problem, part, offered)


def test_remembering_the_usual_answer_to_a_choice_scores_at_most_half():
    shares = {}
    for source in BANK.problems:
        if any(plan.kind == "choice" for plan in source.plan.parts):
            problems = checked(source)[1] + [draw_problem(source, Stream(str(seed))) for seed in range(30)]
            for part in problems[0].parts:
                if part.kind == "choice":
                    shares[source.id, part.label] = usual_choice([each.part(part.label) for each in problems]).share
    assert [name for name, share in shares.items() if share > 0.8] == []
    assert fmean(shares.values()) <= 0.5


def check_wrong_answers(problem, part, offered):
    wrong = [mistake.answer for mistake in part.mistakes]
    wrong += [choice.text for choice in offered.choices if choice.letter != offered.answer]
    assert len(offered.choices) >= (2 if part.among else 4)
    for answer in wrong:
        assert quizgen.mark(problem, part.label, {part.label: answer}).status != "right", (part.label, answer)
    if part.counts and part.metric == "precision" and part.exact:
        assert Fraction(part.exact) == Fraction(part.counts["tp"], part.counts["tp"] + part.counts["fp"])
