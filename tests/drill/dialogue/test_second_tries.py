"""What a second try changes, and when there is none."""

import pytest

DOUBLING = """
    title: Doubling
    draw: {x: "pick(7)"}
    question: Take {{ x }}.
    parts:
      - {ask: Add 3, id: y, answer: x + 3}
      - {ask: Double that, answer: 2 * y}
"""
RATE = """
    title: Rate
    draw:
      m: matrix(tp=0, fp=0, fn=24, tn=1026)
    question: Nothing was flagged.
    parts: [%s]
"""


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        (["11", "10", "22"], "wrong"),
        (["11", "10", "20"], "right"),
        (["11", "12", "24"], "follow-through"),
        (["11", "12", "22"], "follow-through"),
        (["11", "skip", "22"], "follow-through"),
    ],
)
def test_nothing_is_carried_forward_from_a_corrected_answer(drill, write, stored, lines, status):
    drill(write("own.yaml", DOUBLING), lines, 1, interactive=True)
    assert stored() == [("a", "11", "wrong"), ("b", lines[-1], status)]


@pytest.mark.parametrize("choices", [False, True])
@pytest.mark.parametrize(
    ("part", "typed"), [("m.precision", "0.0000"), ("m.precision", "1.0000"), ("m.sensitivity", "undefined")]
)
def test_feedback_that_gives_the_answer_does_not_ask_for_it(drill, write, part, typed, choices):
    def student(problem, part):
        wrong = {choice.text: choice.letter for choice in part.choices if choice.letter != part.answer}
        return wrong.get(typed, min(wrong.values(), default=typed))

    path = write("own.yaml", RATE % part)
    first = drill(path, [], 1, seed="1", choices=choices).works[0].problem
    held = drill(path, [student(first, first.parts[0])], 1, interactive=True, seed="1", choices=choices)
    assert "Incorrect." in held.words
    assert "Answer:" in held.words
    assert "Try once more" not in held.words


@pytest.mark.parametrize(("say", "again"), [("It is 1,200 in all.", False), ("Add the other 200.", True)])
def test_feedback_that_quotes_the_key_ends_the_part(drill, write, say, again):
    text = f"{{title: T, question: Q, parts: [{{ask: A, answer: 1200, mistakes: [{{answer: 1000, say: '{say}'}}]}}]}}"
    held = drill(write("own.yaml", text), ["1000"], 1, interactive=True)
    assert say in held.words
    assert ("Try once more" in held.words) == again


def test_choice_and_written_parts_give_their_hints(drill, write, stored):
    text = """
        title: T
        question: Q
        parts:
          - {ask: Which, choices: [Red, Tan, Blue], answer: Red, hint: Think of blood.}
          - {ask: Why, model: Iron., hint: Think of rust.}
    """
    lines = ["?", "Red", "It holds", "hint", "iron.", "", "yes"]
    held = drill(write("own.yaml", text), lines, 1, interactive=True)
    assert "Hint 1 of 1. Think of blood." in held.words
    assert "Hint 1 of 1. Think of rust." in held.words
    assert stored()[1] == ("b", "It holds\niron.", "self-marked")
