import pytest


@pytest.mark.parametrize(
    ("formula", "printed"),
    [
        ("32650 | roughly", "33,000"),
        ("(-1250) | roughly", "-1300"),
        ("0.04567 | roughly(3)", "0.0457"),
        ("0 | roughly", "0"),
    ],
)
def test_roughly_keeps_the_first_figures(draw, formula, printed):
    problem = draw(f"{{title: T, question: '{{{{ {formula} }}}}', parts: [{{ask: A, answer: 1}}]}}")
    assert problem.question == printed
