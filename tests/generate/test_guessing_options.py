"""No trick of a test-wise student beats chance by more than 5 points on the bank's number parts as multiple choice.

A trick names the options that it would pick from. It is scored only on the parts where it narrows the numbers down.
"""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from math import sqrt
from statistics import fmean, median
from typing import NamedTuple

import pytest
from msgspec.structs import replace

import quizgen
from quizgen.generate import draw_variants

VARIANTS = 15
MARGIN = 0.05


class Offer(NamedTuple):
    """`numbers` are in order, and `key` is None for undefined. `stated` holds the numbers in the question."""

    problem: str
    numbers: list[Fraction]
    key: Fraction | None
    options: int
    stated: set[Fraction]


def value(text):
    return Fraction(text.rstrip("%").replace(",", "")) / (100 if text.endswith("%") else 1)


def offers_in(problem):
    for part in problem.parts:
        if part.exact or part.value or part.reason:  # once a number part
            texts = {choice.letter: choice.text for choice in part.choices}
            numbers = {letter: value(text) for letter, text in texts.items() if text != "undefined"}
            stated = re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?%?", f"{problem.question} {part.prompt}")
            key = numbers.get(part.answer)
            yield Offer(problem.id, sorted(numbers.values()), key, len(texts), set(map(value, stated)))


def least(numbers, score):
    scores = [score(number) for number in numbers]
    return [number for number, each in zip(numbers, scores, strict=True) if each == min(scores)]


def digits(number):
    return f"{float(abs(number)):.6f}".replace(".", "").strip("0")


def alone(numbers, feature):
    """The odd one out, when all the others agree."""
    counts = Counter(map(feature, numbers))
    return [number for number in numbers if counts[feature(number)] == 1] if len(counts) == 2 else []


def commonest(numbers, feature):
    counts = Counter(map(feature, numbers))
    return least(numbers, lambda number: -counts[feature(number)])


def gap(number, numbers):
    return min(abs(number - other) for other in numbers if other != number)


def adding_to_one(offer):
    return [pair for pair in combinations(offer.numbers, 2) if sum(pair) == 1]


def related(offer, relation):
    return list({each for pair in permutations(offer.numbers, 2) if all(pair) and relation(*pair) for each in pair})


def simplicity(number):
    near = number.limit_denominator(40)
    return near.denominator if abs(near - number) <= Fraction(1, 20000) else 41


TRICKS = {
    "the smallest": lambda offer: offer.numbers[:1],
    "the second smallest": lambda offer: offer.numbers[1:2],
    "the second largest": lambda offer: offer.numbers[-2:-1],
    "the largest": lambda offer: offer.numbers[-1:],
    "a middle one": lambda offer: offer.numbers[1:-1],
    "nearest the mean": lambda offer: least(offer.numbers, lambda x: abs(x - sum(offer.numbers) / len(offer.numbers))),
    "furthest from the median": lambda offer: least(offer.numbers, lambda x: -abs(x - median(offer.numbers))),
    "in the closest pair": lambda offer: least(offer.numbers, lambda x: gap(x, offer.numbers)),
    "the most isolated": lambda offer: least(offer.numbers, lambda x: -gap(x, offer.numbers)),
    "nearest a half": lambda offer: least(offer.numbers, lambda x: abs(2 * x - 1)),
    "nearest 0.75": lambda offer: least(offer.numbers, lambda x: abs(4 * x - 3)),
    "the larger of two that add to 1": lambda offer: [pair[1] for pair in adding_to_one(offer)],
    "the smaller of two that add to 1": lambda offer: [pair[0] for pair in adding_to_one(offer)],
    "one of two that add to 1": lambda offer: related(offer, lambda x, y: x + y == 1),
    "one of two that differ in sign": lambda offer: related(offer, lambda x, y: x == -y),
    "one of two reciprocals": lambda offer: related(offer, lambda x, y: abs(x * y - 1) < 0.002),
    "one of a number and its double": lambda offer: related(offer, lambda x, y: abs(x / y - 2) < 0.001),
    "the fewest digits": lambda offer: least(offer.numbers, lambda x: len(digits(x))),
    "the most digits": lambda offer: least(offer.numbers, lambda x: -len(digits(x))),
    "the odd one out in digits": lambda offer: alone(offer.numbers, lambda x: len(digits(x))),
    "the commonest number of digits": lambda offer: commonest(offer.numbers, lambda x: len(digits(x))),
    "the commonest first digit": lambda offer: commonest(offer.numbers, lambda x: digits(x)[:1]),
    "the commonest last digit": lambda offer: commonest(offer.numbers, lambda x: digits(x)[-1:]),
    "the simplest fraction": lambda offer: least(offer.numbers, simplicity),
    "0 or 1": lambda offer: [x for x in offer.numbers if x in (0, 1)],
    "in the question": lambda offer: [x for x in offer.numbers if x in offer.stated],
    "1 less something in the question": lambda offer: [x for x in offer.numbers if 1 - x in offer.stated],
    "no larger than anything stated": lambda offer: [x for x in offer.numbers if x <= max(offer.stated, default=0)],
    "whole": lambda offer: [x for x in offer.numbers if x.denominator == 1],
    "from 0 to 1": lambda offer: [x for x in offer.numbers if 0 <= x <= 1],
    "not negative": lambda offer: [x for x in offer.numbers if x >= 0],
}


def picking(trick, avoid):
    def pick(offer):
        picks = [number for number in offer.numbers if (number in named) != avoid] if (named := trick(offer)) else []
        return picks if len(picks) < len(offer.numbers) else []

    return pick


def undefined_if(condition):
    return lambda offer: [None] if offer.options > len(offer.numbers) and condition(offer) else []


ALL_TRICKS = {
    **{name: picking(trick, avoid=False) for name, trick in TRICKS.items()},
    **{f"anything but {name}": picking(trick, avoid=True) for name, trick in TRICKS.items()},
    "any number": lambda offer: offer.numbers,
    "undefined": undefined_if(lambda offer: True),
    "undefined beside a 0": undefined_if(lambda offer: 0 in offer.numbers),
    "undefined beside a 1": undefined_if(lambda offer: 1 in offer.numbers),
    "undefined beside a 0 and a 1": undefined_if(lambda offer: {0, 1} <= set(offer.numbers)),
}


def measure(trick, offers):
    """The trick's score, chance's score on the same parts, and how many those are."""
    used = [(offer, picks) for offer in offers if (picks := trick(offer))]
    if not used:
        return 0, 0, 0
    score = fmean((offer.key in picks) / len(picks) for offer, picks in used)
    return score, fmean(1 / offer.options for offer, _ in used), len(used)


def bank_offers():
    bank, offers = quizgen.load_bank(), []
    for source in bank.problems:
        for problem in draw_variants(source, VARIANTS, "tricks", replace(bank.entry_for(source), choices=True)):
            offers += offers_in(problem)
    return offers


def test_no_trick_scores_more_than_chance():
    """One test for all, since each process that ran one would have to draw the bank again."""
    offers, winning = bank_offers(), {}
    for name, trick in ALL_TRICKS.items():
        score, chance, parts = measure(trick, offers)
        luck = 3 * sqrt(chance * (1 - chance) / max(parts, 1))
        if score > chance + MARGIN + luck:
            winning[name] = score, chance
    assert offers
    assert winning == {}


def offered(draw, text, seed):
    [part] = draw(text, seed, choices=True).parts
    return {choice.text for choice in part.choices}


@pytest.mark.parametrize("seed", range(8))
def test_an_answer_that_is_picked_from_a_list_is_offered_among_that_list(draw, seed):
    text = """
        title: T
        draw: {rows: "[0.2, 0.35, 0.5, 0.65, 0.8]", best: "pick(0.2, 0.5, 0.65)"}
        question: Q
        parts: [{ask: Which, answer: best, among: rows, places: 2, or_undefined: false}]
    """
    options = offered(draw, text, seed)
    assert len(options) == 4
    assert options <= {"0.20", "0.35", "0.50", "0.65", "0.80"}


@pytest.mark.parametrize("seed", range(8))
def test_a_count_that_is_read_off_the_question_is_offered_among_its_counts(draw, seed):
    text = "{title: T, draw: {m: 'matrix(36, 114, 24, 826)'}, question: '{{ m | table }}', parts: [m.fp]}"
    assert offered(draw, text, seed) <= {"36", "114", "24", "826", "150", "850", "60", "940", "1000"}


@pytest.mark.parametrize(
    ("keys", "form"),
    [
        ("answer: 0.0731, unit: percent, or_undefined: false", r"\d+\.\d\d%"),
        ("answer: 6.02 * 10 ** 23, significant: 3, or_undefined: false", r"\d\.\d\de2\d"),
        ("answer: 164100, tolerance: 10%", r"\d+00"),
        ("answer: 0", r"\d+"),
        ("answer: -12.5, places: 1, or_undefined: false", r"-\d+\.\d"),
    ],
)
def test_four_options_have_the_form_of_the_key(draw, keys, form):
    for seed in range(5):
        options = offered(draw, f"{{title: T, question: Q, parts: [{{ask: A, {keys}}}]}}", seed)
        assert len(options) == 4
        assert all(re.fullmatch(form, option) for option in options), options
