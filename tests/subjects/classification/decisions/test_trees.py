import random

import pytest
from sklearn.tree import DecisionTreeClassifier

from quizgen.errors import FormulaError
from quizgen.exact import decimal
from quizgen.language import Scope
from quizgen.subjects.classification.decisions.trees import node, split_into


def test_published_split():
    # Outlook in Mitchell's tennis data, as worked on a public tutorial page.
    split = split_into(Scope(), [[2, 3], [4, 0], [3, 2]])
    assert [decimal(split.gain(measure).value, 4) for measure in ("entropy", "gini")] == ["0.2467", "0.1163"]


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("measure", ["gini", "entropy"])
def test_agrees_with_a_fitted_tree(seed, measure):
    draw = random.Random(seed)
    sizes = [draw.randint(20, 40), draw.choice([0, 3, 9]), draw.randint(0, 12), draw.randint(20, 60)]
    fitted = DecisionTreeClassifier(criterion=measure).fit([[0], [0], [1], [1]], [1, 0, 1, 0], sample_weight=sizes)
    split = node(Scope(), sizes[0] + sizes[2], sizes[1] + sizes[3]).split(*sizes[:2])
    ours = [float(getattr(each, measure).value) for each in (split.parent, *split.children)]
    assert ours == pytest.approx(list(fitted.tree_.impurity))
    gain = fitted.tree_.compute_feature_importances(normalize=False)[0]
    assert float(split.gain(measure).value) == pytest.approx(gain)


def test_a_split_that_changes_no_prediction_gains_nothing_in_error():
    split = node(Scope(), 20, 80).split(20, 30)
    assert split.gain("error") == 0
    assert split.gain("gini") > 0


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: node(Scope(), 0, 0), "at least one case"),
        (lambda: node(Scope(), 5, 5).split(6, 1), "whole number, 0 or more"),
        (lambda: node(Scope(), 5, 5).split(1, 2).gain("entrpy"), "entropy"),
    ],
)
def test_impossible_requests_say_why(attempt, message):
    with pytest.raises(FormulaError, match=message):
        attempt()
