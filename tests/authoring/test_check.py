import pytest

import quizgen
from quizgen.authoring.check import check_problem


@pytest.mark.parametrize(
    ("keys", "expected", "proved"),
    [
        (["No, it is too small."], "No", True),
        (["No, it is too small."], "No, it is too small.", True),
        (["No, it is too small."], "No, it is too sm", True),
        (["Not enough is known"], "No", False),
        (["10"], "1", False),
        (["0.55"], "0.5", False),
        (["1.5"], "1", False),
        (["1,200"], "1", False),
        (["Anything"], "", False),
        (["Yes; it is"], "Yes; it", True),
        (["Recall rises", "Precision falls"], "Recall; Precision", True),
        (["Recall rises; slowly", "Precision falls"], "Recall; Precision", True),
        (["Recall rises", "Precision falls"], "Recall", False),
    ],
)
def test_an_example_names_a_choice_by_a_start_that_cannot_mislead(write, keys, expected, proved):
    options = "".join(f'{{text: "{key}", correct: true}}, ' for key in keys)
    text = f"""
        title: T
        question: Q
        parts: [{{ask: Which, choices: [{options}Other]}}]
        examples: [{{given: {{}}, answers: ["{expected}"]}}]
    """
    report = check_problem(quizgen.load_bank(write("own.yaml", text)).problems[0], 1)
    assert (report.examples, "but the key is" in report.fault) == (int(proved), not proved)


def test_a_set_that_keeps_some_parts_is_checked(write):
    def checked(parts):
        bank = quizgen.load_bank(write("set.yaml", f"problems: [{{from: rates-from-counts, parts: {parts}}}]"))
        return check_problem(bank.problems[0], 5, bank.entry_for(bank.problems[0]))

    report = checked("[b, d]")
    assert (report.fault, report.warnings) == ("", [])
    assert [part.prompt for part in report.sample.parts] == ["Sensitivity", "Precision"]
    assert "has no part (z)" in checked("[z]").fault


def test_keys_that_a_set_pins_get_one_warning_that_names_the_set(write):
    write(
        "sum.yaml",
        "{title: T, draw: {a: 'between(1, 99)', b: 'between(1, 99)'}, question: '{{ a }}, {{ b }}', "
        "parts: [{ask: A, answer: 2 * a}, {ask: B, answer: 3 * a}, {ask: C, answer: a + b}]}",
    )
    bank = quizgen.load_bank(write("set.yaml", "problems: [{from: sum.yaml, given: {a: 4}}]"))
    (report,) = quizgen.check_bank(bank, draws=20)
    assert report.warnings == [
        "With the set's 'given', every paper has the same key for (a) and (b). For new numbers, remove it."
    ]
