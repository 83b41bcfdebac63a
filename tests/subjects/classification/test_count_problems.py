"""The problems on counts and rates reward only the skill, and say only what is true of the box in hand."""

from collections import Counter
from fractions import Fraction

import pytest

import quizgen
from quizgen.bank import Entry
from quizgen.generate import draw_problem, draw_variants
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.subjects.classification.matrix.printouts import caret_output
from quizgen.subjects.classification.stories_file import built_in_stories, read_stories
from quizgen.system.streams import Stream

STORY = """
stories:
  cans:
    setting: A cannery flags dented cans.
    case: [can, cans]
    positive_case: [dented can, dented cans]
    negative_case: [sound can, sound cans]
    was_positive: [was dented, were dented]
    was_negative: [was sound, were sound]
    labels: [dented, sound]
    miss: a dented can is shipped
    false_alarm: a sound can is thrown away
"""


def variants(what, count):
    return draw_variants(quizgen.load_bank(what).problems[0], count, "counts")


def first_example(id):
    source = quizgen.load_bank(id).problems[0]
    pins = source.plan.pins(source.spec.examples[0].given, source.document, "examples", 0, "given")
    return draw_problem(source, Stream("example"), Entry((source,), given={id: pins}))


def feedback(problem, label, typed):
    return quizgen.mark(problem, label, {label: typed}).feedback


def test_a_message_is_about_the_box_in_hand():
    # TP 69, FN 21, FP 46 and TN 464: 90 actual positives, and 115 flags.
    problem = first_example("matrix-from-margins")
    assert "(TP + FN). This asks for the true positives" in feedback(problem, "a", "90")
    assert feedback(problem, "a", "115").startswith("That counts every flag as a true positive")
    assert feedback(problem, "c", "0").startswith("This follows from taking TP to be 115.")


@pytest.mark.parametrize(
    ("id", "metric"),
    [
        ("all-negative-predictions", "precision"),
        ("no-actual-positives", "sensitivity"),
        ("all-positive-predictions", "npv"),
        ("no-actual-negatives", "specificity"),
        ("empty-sample", "accuracy"),
    ],
)
def test_the_empty_group_is_always_there_but_not_always_in_one_place(id, metric):
    places = set()
    for problem in variants(id, 20):
        (empty,) = (part.label for part in problem.parts if part.metric == metric and part.answer == "undefined")
        places.add(empty)
    assert len(places) > 1


def test_no_single_rate_picks_the_best_test():
    ranks = Counter()
    for problem in variants("rule-in-or-rule-out", 90):
        rows = [line.split("|")[2:4] for line in problem.question.splitlines() if "% |" in line]
        rates = [[Fraction(cell.strip(" %")) / 100 for cell in row] for row in rows]
        confirms = "to confirm" in problem.question
        strengths = [se / (1 - sp) if confirms else sp / (1 - se) for se, sp in rates]
        best = rates["ABC".index(problem.parts[0].answer)]
        assert best == rates[strengths.index(max(strengths))]
        ranks[sorted(rates, reverse=confirms).index(best)] += 1
    assert max(ranks.values()) < 45


@pytest.mark.parametrize(
    ("counts", "printed"),
    [
        ((0, 0, 12, 41), "0.0000 1.0000 NaN 0.7736 0.2264 0.0000 0.0000 0.5000"),
        ((7, 0, 12, 0), "0.3684 NA NA NA 1.0000 0.3684 0.3684 NA"),
        ((0, 3, 12, 41), "0.00000 0.93182 0.00000 0.77358 0.21429 0.00000 0.05357 0.46591"),
        ((1, 2, 3, 30000), "2.500e-01 9.999e-01 3.333e-01 9.999e-01 1.333e-04 3.333e-05 9.998e-05 6.250e-01"),
    ],
)
def test_caret_statistics_are_those_of_caret_7(counts, printed):
    lines = caret_output(ConfusionMatrix(*counts), "Yes").splitlines()
    assert [line.split()[-1] for line in lines if " : " in line] == [*printed.split(), "Yes"]


def test_a_check_is_a_second_route_or_is_left_out():
    assert "**Check.**" not in first_example("error-rates").solution
    assert "**Check.** Bayes' rule gives the same precision" in first_example("matrix-from-rates").solution


def test_the_common_mistake_says_why_its_value_is_impossible(write):
    text = """
title: A share
question: One in four.
parts:
  - ask: The share
    answer: 1 / 4
    at_most: 1
    mistakes: [{answer: 4 / 1, say: That is upside down.}]
"""
    write("share.yaml", text)
    assert "That is upside down. This value is impossible" in variants("share.yaml", 1)[0].solution


def test_costs_suit_the_story(write):
    text = """
title: Costs
draw:
  s: story(cost_ratio=15)
  miss: cost_near(s.miss_cost)
question: '{{ s.intro }} A miss costs {{ miss | money }}.'
parts: [{ask: Two misses, answer: 2 * miss}]
"""
    write("costs.yaml", text)
    for problem in variants("costs.yaml", 30):
        story, miss = built_in_stories()[problem.drawn["s"]], int(problem.drawn["miss"])
        assert story.miss_cost / 2 <= miss <= story.miss_cost * 2
        assert 7.5 <= story.miss_cost / story.false_alarm_cost <= 30


def test_a_story_needs_no_costs_but_those_it_has_are_above_0(write, workspace):
    write("stories.yaml", STORY)
    story = read_stories(workspace / "stories.yaml")["cans"]
    assert (story.an_action, story.a_target, story.miss_cost) == ("a follow-up", "a dented can", 2000)
    write("stories.yaml", STORY + "    miss_cost: 0\n")
    with pytest.raises(quizgen.QuizgenError, match="above 0"):
        read_stories(workspace / "stories.yaml")
