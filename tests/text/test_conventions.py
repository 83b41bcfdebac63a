"""Text in a course's terms and with its decimal mark."""

import pytest

from quizgen.subjects.classification import SUBJECT
from quizgen.text.conventions import Conventions
from quizgen.text.terms import Terms

PPV = {"precision": "positive predictive value"}
RECALL = {"sensitivity": "recall"}
SENSITIVITY = {"sensitivity": "sensitivity"}


@pytest.mark.parametrize(
    ("terms", "text", "expected"),
    [
        (RECALL, "Sensitivity is low, and so is the sensitivity.", "Recall is low, and so is the recall."),
        (RECALL, "Both sensitivities", "Both recalls"),
        (SENSITIVITY, "The two recalls", "The two sensitivities"),
        (RECALL, "**Sensitivity** counts", "**Recall** counts"),
        (
            {"precision": "alarm yield"},
            "A precision of 1, or a **precision** of 0",
            "An alarm yield of 1, or an **alarm yield** of 0",
        ),
        ({"npv": "NPV"}, "a negative predictive\nvalue of 1", "an NPV of 1"),
        ({"accuracy": "hit share"}, "An accuracy, not a balanced accuracy", "A hit share, not a balanced accuracy"),
        ({"accuracy": "overall accuracy"}, "accuracy and overall accuracy", "overall accuracy and overall accuracy"),
        ({"precision": "alarm yield"}, "model A precision", "model A alarm yield"),
        (
            {"precision": "precision"},
            "PPV falls. The PPV is low. PPV matters.",
            "Precision falls. The precision is low. Precision matters.",
        ),
        (PPV, "the positive predictive value (PPV)", "the positive predictive value (PPV)"),
        (PPV, "The positive predictive value, or precision, falls", "The positive predictive value falls"),
        (RECALL, "Recall (sensitivity) is across", "Recall is across"),
        (
            PPV,
            "A precision-recall curve, and an average precision",
            "A precision-recall curve, and an average precision",
        ),
        (SENSITIVITY, "Recall that the recall that we want is 1.", "Recall that the sensitivity that we want is 1."),
        (RECALL, "a sensitivity analysis", "a sensitivity analysis"),
        (SENSITIVITY, "called *recall*, or “recall”, or `recall`", "called *recall*, or “recall”, or `recall`"),
        (RECALL, "```\nSensitivity : 0.9\n```\nSensitivity", "```\nSensitivity : 0.9\n```\nRecall"),
        (RECALL, "[sensitivity](https://x.org/sensitivity)", "[recall](https://x.org/sensitivity)"),
        (PPV, r"$\text{precision} = 1$, precision", r"$\text{PPV} = 1$, positive predictive value"),
        ({"sensitivity": "Sensitivität"}, "insensitivity, sensitivity", "insensitivity, Sensitivität"),
    ],
)
def test_terms(terms, text, expected):
    assert Conventions(Terms(terms, SUBJECT.vocabulary())).reword(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is 0.25, or 12.5%.", "It is 0,25, or 12,5%."),
        (r"\$12,345.60 for 20,000 cases", "\\$12\xa0345,60 for 20\xa0000 cases"),
        ("(0, 0), (0.2, 0.5) and (1, −0.5)", "(0; 0), (0,2; 0,5) and (1; −0,5)"),
        ("0.9, 0.8 and 0.7", "0,9; 0,8 and 0,7"),
        ("At 0.3, 12 are flagged", "At 0,3, 12 are flagged"),
        ("Groups 1, 2, 3 and 4", "Groups 1, 2, 3 and 4"),
        (r"$F_{0.5} = \frac{12{,}000}{1.5}$", r"$F_{0{,}5} = \frac{12\,000}{1{,}5}$"),
        (r"$(0.2,\, 0.4)$", r"$(0{,}2;\, 0{,}4)$"),
        ("`0.5` in version 1.2.3", "`0.5` in version 1.2.3"),
        ("1. First, take 0.5.", "1. First, take 0,5."),
    ],
)
def test_decimal_comma(text, expected):
    assert Conventions(decimal_comma=True).reword(text) == expected
