import pytest

import quizgen
from quizgen.subjects.classification.matrix.confusion_matrix import ALIASES, METRICS

TERMS = quizgen.glossary()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("recall", "sensitivity"),
        ("True Positive Rate", "sensitivity"),
        ("positive predictive value", "precision"),
        ("what is accuracy?", "accuracy"),
        ("What does NPV mean?", "negative predictive value"),
        ("false positives", "false positive"),
        ("TP", "true positive"),
        ("N", "N"),
        ("LR+", "positive likelihood ratio"),
        ("lr-", "negative likelihood ratio"),
        ("LR−", "negative likelihood ratio"),
        ("LR", "likelihood ratio"),
        ("Youden’s J", "Youden's J"),
        ("f1", "F1 score"),
        ("threshold", "cutoff"),
        ("cut-off", "cutoff"),
        ("odds", "odds"),
        ("log odds", "log-odds"),
    ],
)
def test_any_name_finds_its_entry(typed, name):
    assert quizgen.explain(typed, TERMS).name == name


def test_every_name_in_the_glossary_leads_to_its_own_entry():
    for term in TERMS:
        assert {quizgen.explain(name, TERMS) for name in (term.name, *term.other_names)} == {term}


def test_every_declared_metric_is_explained_under_each_of_its_names():
    for name in (*METRICS, *ALIASES):
        term = quizgen.explain("lr-" if name == "lr_" else name, TERMS)
        assert term.name == METRICS[ALIASES.get(name, name)].name
        assert all([term.meaning, term.formula, term.undefined, term.example])


@pytest.mark.parametrize(
    ("name", "when", "value"),
    [
        # TP = 30, FP = 20, FN = 10 and TN = 140.
        ("sensitivity", "there are no actual positives", "0.7500"),
        ("specificity", "there are no actual negatives", "0.8750"),
        ("precision", "there are no predicted positives", "0.6000"),
        ("npv", "there are no predicted negatives", "0.9333"),
        ("accuracy", "there are no cases", "0.8500"),
        ("f1", "there are no cases other than true negatives", "0.6667"),
        ("lr+", "there are no false positives or no actual positives", "6.0000"),
    ],
)
def test_a_metric_says_when_it_is_undefined_and_works_an_example(name, when, value):
    term = quizgen.explain(name, TERMS)
    assert term.undefined == when
    assert term.example.endswith(f"{value}$$")


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("sensitivty", "Did you mean 'sensitivity'?"),
        ("recal", "Did you mean 'recall'?"),
        ("wilson", "Did you mean 'Wilson interval'?"),
        ("gini", "could mean 'Gini coefficient' or 'Gini index'"),
        ("zzzz", "lists the terms"),
        ("?", "lists the terms"),
    ],
)
def test_an_unknown_name_gets_the_nearest(typed, advice):
    with pytest.raises(quizgen.QuizgenError) as error:
        quizgen.explain(typed, TERMS)
    assert advice in str(error.value)


def test_the_command_defines_the_symbols_that_it_uses(run):
    printed = " ".join(run("explain", "false", "positive", "rate").stdout.split())
    assert "FPR = FP / (TN + FP)" in printed
    assert "FP the false positives (negative cases, flagged)" in printed
    assert "Brier score" in " ".join(run("explain").stdout.split())


def test_an_authors_terms_are_found_in_their_lessons(shapes, run):
    shapes()
    assert run("explain", "surface").exit_code == 1
    assert "A side of 3 gives 9." in run("explain", "surface", "--in", "shapes").stdout
