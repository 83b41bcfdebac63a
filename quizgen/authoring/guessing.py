"""What a student scores on one part, over many draws, without working it out.

Each function takes the same part from every draw, and gives the share of them that its trick gets right.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from quizgen.model.problem import Part

_WORD = re.compile(r"\w+|[<>=≤≥]")
_DRAWS_REMEMBERED = 6
_STANDARD_ERRORS = 3

_Wording = frozenset[str | tuple[str, str]]


class Usual(NamedTuple):
    answer: str
    share: float


class _Option(NamedTuple):
    wording: _Wording
    is_right: bool


def clearly_above(share: float, limit: float, draws: int) -> bool:
    """Whether the luck of the draws is too small to explain the excess."""
    return share > limit + _STANDARD_ERRORS * sqrt(limit * (1 - limit) / draws)


def chance(parts: Sequence[Part]) -> float:
    """What a blind guess at a choice part scores."""
    return fmean(1 / (2 ** len(part.choices) - 1 if part.several else len(part.choices)) for part in parts)


def usual_key(parts: Sequence[Part]) -> Usual:
    """The commonest key as it is typed: a number, or the letters of a choice."""
    [(answer, times)] = Counter(part.answer for part in parts).most_common(1)
    return Usual(answer, times / len(parts))


def _best_is_right(scores: Sequence[float], rights: Sequence[bool]) -> float:
    """The chance of being right by picking the highest score, with ties broken at random."""
    best = max(scores)
    tied = [right for score, right in zip(scores, rights, strict=True) if score == best]
    return sum(tied) / len(tied)


def by_length(parts: Sequence[Part], longest: bool) -> float:
    """What picking the longest option scores, or the shortest."""
    sign = 1 if longest else -1
    return fmean(
        _best_is_right(
            [sign * len(choice.text) for choice in part.choices],
            [choice.letter == part.answer for choice in part.choices],
        )
        for part in parts
    )


def _options(part: Part) -> frozenset[_Option]:
    options = []
    for choice in part.choices:
        words = _WORD.findall(choice.text.lower())
        options.append(_Option(frozenset([choice.text, *words, *pairwise(words)]), choice.letter in part.key_letters))
    return frozenset(options)


def _likeness(one: _Option, other: _Option) -> float:
    shared = len(one.wording & other.wording)
    return shared / (len(one.wording) + len(other.wording) - shared)


def _from_memory(remembered: frozenset[_Option], offered: frozenset[_Option], several: bool) -> float:
    """The chance of being right by repeating the remembered answer, or whatever reads most like it."""
    if several:
        agreeing = 1.0
        for option in offered:
            likenesses = [_likeness(option, old) for old in remembered]
            agreeing *= _best_is_right(likenesses, [old.is_right == option.is_right for old in remembered])
        return agreeing
    keys = [old for old in remembered if old.is_right]
    likenesses = [sum(_likeness(option, key) for key in keys) for option in offered]
    return _best_is_right(likenesses, [option.is_right for option in offered])


def usual_choice(parts: Sequence[Part]) -> Usual:
    """The answer to a choice part that is most worth remembering.

    Options are matched by their wording, so that new numbers or another story do not hide an old answer.
    """
    drawn = [_options(part) for part in parts]
    offers, part_with = Counter(drawn), dict(zip(drawn, parts, strict=True))
    several = any(part.several for part in parts)
    found = []
    for remembered, _ in offers.most_common(_DRAWS_REMEMBERED):
        wins = sum(times * _from_memory(remembered, offered, several) for offered, times in offers.items())
        part = part_with[remembered]
        answer = "; ".join(choice.text for choice in part.choices if choice.letter in part.key_letters)
        found.append(Usual(answer, wins / len(parts)))
    return max(found, key=lambda usual: usual.share)
